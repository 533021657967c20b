"""A planned clause as a predicate: its objects, its qualifiers, and all that has been folded into it."""

from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate, pairwise
from typing import cast

from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import BEGIN, OPEN, trace
from graphprose.facts.values import Amount, Date, Epithet, Form, Name, Noun, Number, Text
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar, spaced
from graphprose.lang.common.mentions import Mentions
from graphprose.lang.common.phrase import COMMA, SPACE, Agreement, Determiner, Link, Phrase, Predicate, sealed
from graphprose.lang.common.places import Places
from graphprose.lang.common.tenses import in_agreement
from graphprose.lang.common.values import OFFICES, Values
from graphprose.lang.language import language
from graphprose.lang.notation import Slot
from graphprose.meaning.messages import Argument, Referent, When
from graphprose.planning.plans import Clause, Conjunction, Join, Relative, Shape

_MOST_IN_TURN, _REMEMBERED = 4, 50_000
_FIGURES = frozenset([Amount, Date, Number, Text])
_INERT = (Link(), Link("", "A"))
"""No language changes a figure after one of these."""
_FLAG, _WHEN, _COMMON, _VERB, _NOUN = Slot.FLAG, Slot.WHEN, Slot.COMMON, Shape.VERB, Shape.NOUN
_ADJECTIVE, _EVENT, _MODIFIER, _OR = Join.ADJECTIVE, Join.EVENT, Join.MODIFIER, Conjunction.OR


def _has_no_moment(frame: Frame, arguments: Sequence[Argument]) -> bool:
    """Nobody "is known for X on 3 May"."""
    return frame.timeless and any(each.role is Role.MOMENT for each in arguments)


class Clauses:
    def __init__(
        self,
        grammar: Grammar,
        values: Values,
        mentions: Mentions,
        relative: Callable[[Referent, Sequence[Clause], bool], str],
    ) -> None:
        self._grammar, self._lexicon, self._phrases = grammar, grammar.lexicon, grammar.lexicon.phrases
        self._lists, self._places = grammar.lexicon.lists, Places(grammar, values)
        self._worded: dict[Hashable, list[str]] = {}
        self._values, self._mentions, self._qualifiers, self._relative = values, mentions, mentions.qualifiers, relative

    def _denies(self, verb: str) -> bool:
        return " " in verb and not language(self._lexicon.code).checking_words.negations.isdisjoint(verb.split())

    def predicate(self, clause: Clause, link: Link | None = None, again: bool = False) -> Predicate:
        """With `link`, its objects take that in place of the frame's own. With `again`, they were named just before."""
        frame, messages = cast(Frame, clause.frame), clause.messages
        words, slot = Predicate(frame.verb, frame.before, "", frame.after, frame.bounded), frame.slot
        if clause.resumes:
            words.also = self._phrases["also"]
        if slot is _FLAG:
            facts = [at for message in messages for at in message.facts]
            # The span of a denial has its "not", which Spanish puts before the verb.
            if frame.before and (messages[0].holds or not self._denies(frame.verb)):
                words.before = trace(frame.before, facts)
            else:
                words.verb = trace(frame.verb, facts)
            arguments = tuple(each for message in messages for each in message.arguments)
        elif len(messages) == 1 and not (messages[0].arguments or again or clause.whole or frame.is_note):
            words.objects, arguments = self._object(clause, frame, frame.link if link is None else link), ()
        else:
            link = frame.link if link is None else link
            is_spread = len(messages) > 1 and messages[0].arguments and not self._is_one_run(clause)
            if is_spread and (in_turn := self._in_turn(clause, frame, link)):
                words.objects = in_turn
                words.before *= not self._grammar.time_comes_first or frame.before in self._lists["reflexive"]
            else:
                words.objects = (again and self._again(clause, frame)) or self._objects(clause, frame, link)
            arguments = messages[0].arguments if len(messages) == 1 or self._is_one_run(clause) else ()
        if slot is _WHEN and frame.shape is _VERB and not (frame.link.word or frame.before[-1:] == ":"):
            words.time, words.objects = words.objects, ""
        if arguments:
            own = self._qualifiers.words(arguments, frame.since)
            if (own.time and (words.time or _has_no_moment(frame, arguments))) or frame.shape is Shape.OBJECT_FIRST:
                words.closing = own.bracketed
            else:
                words.time, words.details, words.closing = words.time or own.time, own.details, own.closing
        for how, part in clause.parts:
            self._fold(words, how, part, clause)
        if (relative := clause.relative) and (around := self._around(relative)):
            words.objects += around
        elif relative:
            words.closing += self._relative(relative.referent, relative.clauses, False)
        return words

    def _object(self, clause: Clause, frame: Frame, link: Link) -> str:
        """For one plain value. The words for a name or a class are kept, with a gap for the number of their fact."""
        message = clause.messages[0]
        value, subject = message.value, message.subject
        if clause.objects[0] is not message or (clause.parts and clause.parts[0][0] is _ADJECTIVE):
            return self._objects(clause, frame, link)
        if (
            type(value) in _FIGURES
            and frame.slot is not _COMMON
            and link.mark != "L"
            and message.sense.topic != "location"
        ):
            phrase = self._values.in_slot(message, frame.slot, link, frame.unit)
            if link in _INERT and not (phrase.is_common or phrase.gender):
                return phrase.before + trace(phrase.text, phrase.facts) + phrase.after
            return self._grammar.governed(link, [phrase])[0]
        is_named = type(value) is Noun or (type(value) is Name and not value.literal)
        if not is_named or len(message.facts) != 1 or message.sense.id in OFFICES:
            return self._objects(clause, frame, link)
        own = subject.kind, subject.gender, subject.generic
        key = frame, link, clause.sense, message.sense, value, message.inverse, own
        mark = f"{OPEN}{message.facts[0]}{BEGIN}"
        if (pieces := self._worded.get(key)) is None:
            if len(self._worded) >= _REMEMBERED:
                self._worded.clear()
            pieces = self._worded[key] = self._objects(clause, frame, link).split(mark)
        return mark.join(pieces)

    def _around(self, relative: Relative) -> str:
        """ ", in Peru" does for ", which lies in Peru"."""
        [clause, *others], frame = relative.clauses, cast(Frame, relative.clauses[0].frame)
        is_one = len(clause.messages) == 1 or clause.conjunction is Conjunction.WITHIN
        is_plain = is_one and clause.when is When.PRESENT and not any(each.arguments for each in clause.messages)
        is_placing = clause.topic == "location" and frame.brief.word and relative.kind is Kind.PLACE
        if others or clause.relative or clause.parts or not (is_plain and is_placing):
            return ""
        lead = self._phrases["between_places"]
        return lead + self.predicate(clause, Link.of(self._phrases["within"])).objects + COMMA * ("," in lead)

    def _again(self, clause: Clause, frame: Frame) -> str:
        """ "there" or a pronoun for one object, if the language has words that leave no doubt."""
        if len(clause.messages) > 1 or clause.relative or not frame.link.word or "there" not in self._phrases:
            return ""
        phrase = self._mentions.phrase(clause.objects[0], frame.slot, frame.link, frame)
        # A language whose word for "in" has other uses, as French "à" has, needs to be sure of a place.
        is_place = "in" not in self._phrases or frame.link.mark == "L" or clause.sense.object_kind is Kind.PLACE
        if is_place and frame.link.word == self._phrases.get("in", self._phrases["within"]) and frame.link.mark != "A":
            return trace(self._phrases["there"], phrase.facts)
        if not (phrase.gender and frame.link.word == self._phrases["owner"]) or phrase.is_place:
            return ""
        return self._values.governed(frame.link, [replace(phrase, determiner=Determiner.PRONOUN, after="")])

    @staticmethod
    def _is_one_run(clause: Clause) -> bool:
        """Its values share their arguments: "A and B in 1990"."""
        return len(clause.runs) == 1 and all(each.arguments == clause.messages[0].arguments for each in clause.messages)

    def _fold(self, words: Predicate, how: Join, clause: Clause, host: Clause) -> None:
        if how is _EVENT:
            part = self.predicate(clause)
            if part.before in self._lists.get("circumstantial", ()):
                part.objects = spaced(part.before, part.objects)
            if words.before in self._lists.get("circumstantial", ()):
                words.before, words.objects = "", spaced(words.before, words.objects)
            # The place comes before the cause, unless a relative clause needs it last.
            is_first = clause.sense.object_kind is Kind.PLACE and not (words.closing or host.relative)
            objects = (part.objects, words.objects) if is_first else (words.objects, part.objects)
            words.time, words.objects = spaced(words.time, part.time), spaced(*objects)
            words.details, words.closing = spaced(words.details, part.details), words.closing + part.closing
        elif how is Join.CLASSES:
            nouns = [self._mentions.phrase(each, cast(Frame, clause.frame).slot, Link()) for each in clause.objects]
            said, conjunction = (
                self._grammar.further_classes(words.objects, nouns),
                self._lexicon.formats.conjunctions["and"],
            )
            are_roles = all(each.is_role for each in nouns) and not words.objects.startswith(OPEN)
            if are_roles and (besides := self._phrases.get("besides")):
                words.objects += f"{besides} {self._values.listed(said)}{COMMA}"
            elif f"{SPACE}{conjunction}{SPACE}" in words.objects:
                words.objects += f" {self._phrases.get('as_well_as', conjunction)} {self._values.listed(said)}"
            else:
                words.objects = self._values.listed([words.objects, *said])
        elif how is _MODIFIER:
            part = self.predicate(clause, self._agreeing(cast(Frame, clause.frame).brief, host))
            words.objects, words.closing = (
                spaced(words.objects, part.objects, part.details),
                words.closing + part.closing,
            )

    def _agreeing(self, link: Link, host: Clause) -> Link:
        """A modifier may open with a participle, which agrees with the noun before it: "une ville située en France"."""
        if "*" not in link.word:
            return link
        value = host.messages[-1].value
        noun = self._grammar.noun(value.text) if type(value) is Epithet else self._values.noun(value)
        return link._replace(word=in_agreement(link.word, Agreement(noun.gender, noun.is_plural), self._grammar))

    def apposition(self, clause: Clause) -> str:
        """Another name, to follow the first."""
        lead = cast(Frame, clause.frame).brief.word
        part = self.predicate(clause, Link())
        return f", {spaced(lead, part.objects, part.time, part.details)}{part.closing}{COMMA}"

    def _objects(self, clause: Clause, frame: Frame, link: Link) -> str:
        mentions, slot = self._mentions, frame.slot
        if len(clause.messages) == 1 or self._is_one_run(clause):
            phrases = [mentions.phrase(each, slot, link, frame) for each in clause.objects]
        elif clause.runs:
            phrases = self._in_runs(clause, frame, link)
        else:
            phrases = [mentions.qualified(each, slot, link, frame) for each in clause.objects]
        if clause.parts and clause.parts[0][0] is _ADJECTIVE:
            country = clause.parts[0][1].messages[0]
            adjective = self._lexicon.demonym(country.value.text)
            phrases[0] = replace(phrases[0], adjective=adjective, adjective_facts=country.facts)
        if self._grammar.capitalises_nouns and not link.word and (noun := frame.before.rpartition(" ")[2]).istitle():
            phrases = [self._after_noun(noun, each) for each in phrases]
        if slot is _COMMON and frame.shape is _NOUN:
            # A noun after an adjective cannot stand bare: "die konstitutionelle Monarchie".
            for phrase in phrases:
                if phrase.gender and not phrase.text.startswith(self._grammar.head(phrase.text)):
                    phrase.determiner = Determiner.DEFINITE
        if clause.sense.topic == "location" or link.mark == "L":
            for phrase in phrases:
                phrase.is_place = not phrase.is_person
        if len(phrases) > 1 and (words := self._places.together(clause, phrases, link)):
            return words
        words = self._values.governed(link, phrases, clause.conjunction is _OR)
        return trace(words, clause.whole.facts) if clause.whole else words

    def _after_noun(self, noun: str, phrase: Phrase) -> Phrase:
        """A name does not say the frame's noun again: "hat die Stelle 12 inne", for "Stelle 12"."""
        first, _, rest = sealed(phrase.text).partition(SPACE)
        if not rest or rest.partition(SPACE)[0] in self._lists["function"]:
            return phrase
        word = (first.islower() and self._lexicon.translated(first)) or self._grammar.noun(first)
        is_said = noun == word.text or (noun.startswith(word.text) and noun == self._grammar.plural(word))
        return Phrase(rest, phrase.facts, after=phrase.after) if is_said else phrase

    def _in_turn(self, clause: Clause, frame: Frame, link: Link) -> str:
        """Each run with its own qualifiers, and no brackets. Empty if they would blur."""
        runs = list(pairwise(accumulate(clause.runs or [1] * len(clause.messages), initial=0)))
        said = [self._qualifiers.words(each.arguments, frame.since) for each in clause.messages]
        dated = {bool(each.time) for each in said}
        is_list = clause.conjunction is Conjunction.AND and len(clause.objects) == len(said)
        if not clause.runs and not (is_list and dated == {True} and not (clause.whole or clause.parts)):
            return ""
        is_figure = frame.slot in (Slot.NUMBER, Slot.WHEN) or clause.messages[0].value.form is not Form.NAME
        is_measure = frame.slot is Slot.NUMBER and bool(link.word and frame.before)
        is_figure &= not is_measure
        # A date at the head of a list would seem to hold for all of it.
        is_blurred = (
            len(dated) > 1 or (is_figure and True in dated) or _has_no_moment(frame, clause.messages[0].arguments)
        )
        if is_blurred or len(runs) > _MOST_IN_TURN or frame.shape is not Shape.VERB:
            return ""
        lead = frame.before if self._grammar.time_comes_first and frame.before not in self._lists["reflexive"] else ""
        if lead and lead not in self._lists["repeatable"] and not is_measure:
            return ""
        stretches = []
        for start, end in runs:
            own, first = said[start:end], said[start]
            phrases = [self._mentions.phrase(each, frame.slot, link, frame) for each in clause.objects[start:end]]
            if any((each.details, each.asides) != (first.details, first.asides) for each in own):
                return ""
            times = list(dict.fromkeys(each.time for each in own))
            if len({each.entity or id(each) for each in clause.messages[start:end]}) == 1:
                phrases = [replace(phrases[0], facts=tuple(at for each in phrases for at in each.facts))]
            elif len(times) > 1:
                return ""
            for phrase in phrases:
                phrase.is_place |= link.mark == "L" and not phrase.is_person
            words, time = spaced(lead, self._values.governed(link, phrases), first.details), self._values.listed(times)
            lead = self._grammar.standing_for(frame.before) if is_measure and lead else lead
            stretches.append(
                (spaced(time, words) if self._grammar.time_comes_first else spaced(words, time)) + first.closing
            )
        return self._lexicon.formats.series(stretches, "and")

    def _in_runs(self, clause: Clause, frame: Frame, link: Link) -> list[Phrase]:
        """A value that held several times is named once: "A (1990 and 1994)"."""
        phrases = []
        for start, end in pairwise(accumulate(clause.runs, initial=0)):
            messages, objects = clause.messages[start:end], clause.objects[start:end]
            if all(each.arguments == messages[0].arguments for each in messages):
                phrases += [self._mentions.qualified(each, frame.slot, link, frame) for each in objects]
                continue
            phrase = self._mentions.phrase(objects[0], frame.slot, link, frame)
            phrase.facts += tuple(at for each in messages[1:] for at in each.facts)
            times = [self._qualifiers.words(each.arguments, frame.since).bracketed[2:-1] for each in messages]
            phrase.after += f" ({self._values.listed(said)})" if (said := list(filter(None, times))) else ""
            phrases.append(phrase)
        return phrases
