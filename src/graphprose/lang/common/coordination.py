"""The clauses of one subject, joined so that nothing is said twice."""

from collections.abc import Hashable, Sequence
from functools import cache
from typing import cast

from graphprose.facts.tracing import stated_in, trace, untraced
from graphprose.lang.common.clauses import Clauses
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar, spaced
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.common.phrase import NO_LINK, Agreement, Determiner, Link, Phrase, Predicate
from graphprose.lang.common.tenses import in_agreement
from graphprose.lang.common.values import Values
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Clause, Mention, Object, Shape, runs_of
from graphprose.planning.value_lists import share_object

_OWNING = {Determiner.PRONOUN: Determiner.POSSESSIVE, Determiner.WHO: Determiner.WHOSE}
_DYING, _RETIRING = ("deathDate", "deathPlace"), ("dateOfRetirement",)
_PRONOUN = Determiner.PRONOUN
_VERB, _NOUN, _OBJECT_FIRST = Shape.VERB, Shape.NOUN, Shape.OBJECT_FIRST


def can_gap(first: Frame, second: Frame) -> bool:
    """Can the second do without its verb: "her father is A, her mother B"?"""
    is_plain = first.exhaustive and second.exhaustive and not (first.after or first.fronting or second.fronting)
    return is_plain and first.shape is second.shape is _NOUN and first.verb == second.verb


def _is_again(before: Clause, clause: Clause) -> bool:
    """Is its one object all that the clause before has named?"""
    message = clause.messages[0]
    if not message.entity or message.arguments or clause.parts or clause.setting or len(clause.messages) > 1:
        return False
    if not before.parts and before.messages[0].entity not in ("", message.entity):
        return False
    named = [each for own in (before, *(part for _, part in before.parts)) for each in own.messages if each.entity]
    is_verbal = before.frame.shape is clause.frame.shape is _VERB
    return is_verbal and len(named) == 1 and named[0].entity == message.entity and not named[0].arguments


def _is_implied(clause: Clause, has_ended: bool) -> bool:
    if clause.messages[0].arguments or len(clause.messages) > 1:
        return False
    is_retired = clause.sense.id == "inState" and clause.messages[0].value.text.lower() == "retired"
    return clause.sense.id == "inFinalState" if has_ended else is_retired


def _with_facts_of(words: str, unsaid: str) -> str:
    return trace(words, sorted(stated_in(unsaid)[1]))


class Coordination:
    def __init__(self, grammar: Grammar, nouns: Nouns, values: Values, clauses: Clauses) -> None:
        self._grammar, self._formats, self._phrases = grammar, grammar.lexicon.formats, grammar.lexicon.phrases
        self._nouns, self._values, self._clauses = nouns, values, clauses
        self._possessions: dict[Hashable, str] = {}
        self._pronoun = cache(self._personal)

    def main(
        self, subject: Phrase, again: Phrase, clauses: Sequence[Clause], opening: str, before: Clause | None
    ) -> str:
        """`again` stands for the subject, if it is needed twice. `before` is its clause in the sentence before."""
        if again is subject:
            return self._run(subject, clauses, False, opening, True, before)
        first, *others = runs_of(clauses)
        parts = [self._run(subject, first, False, opening, not others, before)]
        for previous, run in zip([first, *others], others, strict=False):
            is_gapped = self._grammar.gaps and can_gap(cast(Frame, previous[0].frame), cast(Frame, run[0].frame))
            if is_gapped:
                words = self._clauses.predicate(run[0])
                words.verb = ""
                owned = self._owned(cast(Frame, run[0].frame), again)
                parts.append(spaced(owned, self._grammar.verb_phrase(words, False)))
                if len(others) == 1:
                    return ", ".join(parts)
            else:
                parts.append(self._run(again, run, False))
        # After a list, a comma shows where the next clause starts.
        is_crowded = len(parts) > 1 and f" {self._formats.conjunctions['and']} " in parts[-2]
        return self._formats.series(parts, "and", serial=is_crowded)

    def subordinate(self, who: Phrase, clauses: Sequence[Clause]) -> str:
        return self._formats.series([self._run(who, run, True) for run in runs_of(clauses)], "and")

    def _run(
        self,
        topic: Phrase,
        run: Sequence[Clause],
        subordinate: bool,
        opening: str = "",
        is_all: bool = False,
        before: Clause | None = None,
    ) -> str:
        grammar, frame = self._grammar, cast(Frame, run[0].frame)
        if frame.shape is _OBJECT_FIRST:
            return self._object_first(topic, run[0], subordinate)
        if len(run) == 1:
            is_again = before is not None and bool(run[0].messages[0].entity) and _is_again(before, run[0])
            predicates = [(frame, self._clauses.predicate(run[0], None, is_again))]
        else:
            predicates = self._predicates(run, before)
        is_all = is_all and bool(predicates[0][1].time)
        if is_all and len(run) > 1:
            # A date that opens the sentence holds for all of it.
            is_all = len({each.messages[0].circumstances for each in run}) == 1
            is_all &= bool(run[0].messages[0].arguments) and not any(words.time for _, words in predicates[1:])
        if is_all and not opening and (opening := grammar.opening(predicates[0][1])):
            predicates[0][1].time = ""
        elif topic.repeats and not opening:
            opening = grammar.other_opening(predicates[0][1], is_all)
        if frame.shape is _NOUN:
            subject = self._owned(frame, topic)
        elif topic.determiner is not _PRONOUN or topic.facts or topic.after:
            subject = grammar.governed(NO_LINK, [topic])[0]
        else:
            subject = self._pronoun(topic.gender, topic.plural, topic.is_person)
        parts = grammar.verb_phrases(predicates, subordinate)
        verb_phrases = parts[0] if len(parts) == 1 else self._formats.series(parts, "and")
        # A language that drops its pronouns leaves the verb to stand for the subject.
        return grammar.clause(subject, verb_phrases if subject else trace(verb_phrases, topic.facts), opening)

    def _personal(self, gender: str, plural: bool, is_person: bool) -> str:
        return self._grammar.governed(NO_LINK, [Phrase("", (), _PRONOUN, gender, plural, is_person=is_person)])[0]

    def _predicates(self, run: Sequence[Clause], before: Clause | None) -> list[tuple[Frame, Predicate]]:
        # The verb of "died in Oslo" also says that someone is dead.
        death, facts, subject = None, [], run[0].messages[0].subject
        endings = _DYING if subject.ended else _RETIRING if subject.retired else ()
        if endings and (death := next((own for own in run if own.sense.id in endings), None)):
            implied = [each for each in run if _is_implied(each, subject.ended)]
            facts = [at for each in implied for message in each.messages for at in message.facts]
            run = [each for each in run if each not in implied]
        said: list[tuple[Frame, Predicate]] = []
        for clause in run:
            frame, is_again = cast(Frame, clause.frame), before is not None and _is_again(before, clause)
            is_shared = before is not None and is_again and share_object(before, clause)
            words, before = self._clauses.predicate(clause, again=is_again), clause
            if facts and clause is death:
                words.verb = trace(words.verb, facts)
            if said and is_shared and self._shares_agent(*said[-1], frame, words):
                continue
            if said and is_again and self._grammar.gaps and self._is_only_there(said[-1][1], words):
                words.objects, said[-1][1].objects = _with_facts_of(words.objects, said[-1][1].objects), ""
            if said and words.time and untraced(words.time) == untraced(said[-1][1].time):
                self._date_once(said[-1][1], words, frame)
            said.append((frame, words))
        return said

    def _shares_agent(self, first: Frame, host: Predicate, second: Frame, words: Predicate) -> bool:
        """Fold "and produced by Ann" into "written by Ann", if they differ in one word."""
        part = "after" if first.before == second.before else "before" if first.after == second.after else ""
        one, other = (getattr(each, part, "") for each in (first, second))
        is_alike = (first.verb, first.link) == (second.verb, second.link) and first.link.word
        if not (is_alike and one.isalpha() and other.isalpha() and other.islower()) or words.closing or words.also:
            return False
        conjunction = f" {self._formats.conjunctions['and']} "
        setattr(host, part, getattr(host, part).replace(conjunction, ", ") + conjunction + other)
        host.objects = _with_facts_of(host.objects, words.objects)
        return True

    def _is_only_there(self, first: Predicate, second: Predicate) -> bool:
        """ "worked and died there"."""
        is_bare = not (first.time or first.details or first.after or first.closing or second.time)
        return is_bare and untraced(first.objects) == untraced(second.objects) == self._phrases.get("there")

    def _date_once(self, first: Predicate, second: Predicate, frame: Frame) -> None:
        """Two figures of one date share it, and a second event is on "the same day"."""
        if first.verb == second.verb and frame.slot is Slot.NUMBER and self._grammar.time_comes_first:
            first.time, second.time = _with_facts_of(first.time, second.time), ""
        elif same := self._phrases.get("same_" + self._values.dates.span_of(untraced(second.time))):
            second.time = _with_facts_of(same, second.time)

    def _owned(self, frame: Frame, owner: Phrase) -> str:
        """ "its capital", "whose capital", "the capital of Peru", "among its children"."""
        if owner.facts or not (owner.is_implied or owner.determiner in _OWNING):
            return self._with_owner(frame, owner)
        key = frame, owner.is_implied, owner.determiner, owner.gender, owner.plural, owner.is_person
        if (words := self._possessions.get(key)) is None:
            words = self._possessions[key] = self._with_owner(frame, owner)
        return words

    def _with_owner(self, frame: Frame, owner: Phrase) -> str:
        assert frame.noun
        phrase = self._nouns.common(frame.noun, determiner=Determiner.DEFINITE)
        if owner.is_implied:
            phrase.facts = owner.facts
        elif owner.determiner in _OWNING:
            phrase.determiner, phrase.facts = _OWNING[owner.determiner], owner.facts
            phrase.owner = Agreement(owner.gender, owner.plural, owner.is_person)
        else:
            phrase.after = " " + self._values.governed(Link.of(self._phrases["of"]), [owner])
        link = frame.fronting or (Link() if frame.exhaustive else Link.of(self._phrases["among"]))
        return self._values.governed(link, [phrase])

    def _agreement_of(self, objects: Sequence[Object]) -> Agreement:
        referents = [each.referent if isinstance(each, Mention) else None for each in objects]
        is_feminine = all(each and self._nouns.agreement(each).gender == "f" for each in referents)
        return Agreement("f" if is_feminine else "m", len(objects) > 1)

    def _object_first(self, topic: Phrase, clause: Clause, subordinate: bool) -> str:
        grammar, frame = self._grammar, cast(Frame, clause.frame)
        said = self._clauses.predicate(clause, Link.of(self._phrases["of"]) if frame.is_inverted else Link())
        if "*" in frame.words or "|" in frame.words:
            own = self._agreement_of(clause.objects)
            said.verb, said.before, said.after = (
                in_agreement(each, own, grammar) for each in (frame.verb, frame.before, frame.after)
            )
        if subordinate:
            subject, said.objects = said.objects, ""
            return spaced(self._phrases["where"], grammar.clause(subject, grammar.verb_phrase(said, True)))
        place = self._values.governed(frame.link, [topic])
        if topic.is_place and grammar.fronts_places and is_placing(frame, self._phrases):
            subject, said.objects = said.objects, ""
            place = trace(self._phrases["there"], topic.facts) if topic.repeats else place
            return grammar.clause(subject, grammar.verb_phrase(said, False), place)
        subject, said.objects = said.objects, place
        if frame.is_inverted and frame.noun:
            noun = self._nouns.common(frame.noun, determiner=Determiner.DEFINITE)
            subject = spaced(
                self._values.governed(Link() if frame.exhaustive else Link.of(self._phrases["among"]), [noun]), subject
            )
        return grammar.clause(subject, grammar.verb_phrase(said, False))


def is_placing(frame: Frame, phrases: dict[str, str]) -> bool:
    """Does it say what is done in its subject, as "O is spoken in S" does?"""
    is_plain = frame.shape is _OBJECT_FIRST and bool(frame.after) and not (frame.before or frame.is_inverted)
    return is_plain and frame.link.word == phrases["within"]
