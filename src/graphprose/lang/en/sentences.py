"""A sentence plan in words: its mentions, its clauses with all that is folded into them, and its punctuation."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, cast

from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import BEGIN, CLOSE, OPEN, trace, untraced
from graphprose.facts.values import Name
from graphprose.lang.en import adjuncts, coordination, episodes, phrases
from graphprose.lang.en.articles import subject_article
from graphprose.lang.en.coordination import Words, restrictive
from graphprose.lang.en.descriptions import with_more_nouns
from graphprose.lang.en.entry_values import as_one_list, in_entry
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.morphology import is_countable, parts_of_speech
from graphprose.lang.en.qualifiers import figure, qualifying_words, shared_details, sole_measure
from graphprose.lang.en.senses import Frames
from graphprose.lang.en.slots import in_slot
from graphprose.lang.en.templates import noun_frame
from graphprose.lang.notation import Hole, Slot
from graphprose.lazy_patterns import lazy_pattern
from graphprose.logic.expressions import ClassExpression
from graphprose.meaning.messages import Argument, Message, Referent, When
from graphprose.planning.plans import (
    Clause,
    Conjunction,
    Enumeration,
    Filling,
    Join,
    Mention,
    Object,
    Quote,
    Reference,
    SentencePlan,
    Shape,
    arguments_of,
)

if TYPE_CHECKING:
    from graphprose.lang.en.logic.wording import Wording

_LOWER_CASE_START = lazy_pattern(
    f"((?:{OPEN}[0-9,]+{BEGIN})*)(a|[a-zà-ÿ](?=[a-zà-ÿ-]))(?=[a-zà-ÿ'/-]*(?:[ ,{CLOSE}]|$))"
)
_COMMON_STARTS = ("it ", "its ", "the ", "he ", "she ", "his ", "her ")
_PROGRAM = lazy_pattern(r"([a-z]+) v?[0-9]+\.[0-9]")
_CLOSED = lazy_pattern(f'[.!?]{CLOSE}*["”]?{CLOSE}*$')
_FLAG, _PRONOUN, _NAME, _NEW = Slot.FLAG, Reference.PRONOUN, Reference.NAME, Reference.NEW
_ADJECTIVE, _EVENT = Join.ADJECTIVE, Join.EVENT
_LEAD_IN = 20
_PLAIN = noun_frame("")


def capitalised(words: str) -> str:
    """A word such as "iPhone", "m", "n17" or "ffmpeg 8.1" keeps its spelling."""
    if words.startswith(_COMMON_STARTS):
        return words[0].upper() + words[1:]
    start = _LOWER_CASE_START.match(words)
    if start and (program := _PROGRAM.match(words, start.start(2))) and not parts_of_speech(program[1]):
        return words
    return f"{start[1]}{start[2].upper()}{words[start.end() :]}" if start else words


def finished(words: str) -> str:
    closed = words.rstrip(CLOSE)[-1] in '.!?"”' and _CLOSED.search(words[-12:])
    return capitalised(words) + ("" if closed else ".")


class Sentences:
    def __init__(self, frames: Frames) -> None:
        self._frames = frames

    @cached_property
    def logic(self) -> "Wording":
        """Loaded on use, since few graphs have axioms."""
        from graphprose.lang.en.logic.wording import Wording

        return Wording(self._frames)

    def sentence(self, plan: SentencePlan) -> str:
        """Without its capital and its full stop."""
        if plan.clauses and (setting := (first := plan.clauses[0]).setting):
            when = qualifying_words(setting, cast(Frame, first.frame).since, alone=True)
            return f"{when.lstrip()}, {self._main_clauses(plan)}"
        return self._main_clauses(plan)

    def _main_clauses(self, plan: SentencePlan) -> str:
        subject, referent = plan.subject, plan.subject.referent
        assert referent
        if plan.axioms:
            return self.logic.sentence(plan)
        clauses = list(map(self._clause, plan.clauses))
        if clauses and not clauses[0].verb:
            words = clauses[0].objects + clauses[0].after
            return self._about(subject, words) if clauses[0].frame.is_sentence else words
        if len(clauses) == 1 and referent.encyclopedic:
            own = phrases.pronouns_of(referent) if subject.how is _PRONOUN and not subject.incoming else None
            if own and (turned := episodes.without_subject(clauses[0], own[1])):
                return turned
            lead, alone = episodes.standing_alone(clauses[0])
            return lead + self._with_subject(subject, referent, [alone])
        return self._with_subject(subject, referent, clauses)

    def _with_subject(self, subject: Mention, referent: Referent, clauses: list[Words]) -> str:
        pronouns = phrases.pronouns_of(referent)
        if subject.how is _PRONOUN and pronouns:
            if facts := subject.incoming:
                pronouns = (trace(pronouns[0], facts), trace(pronouns[1], facts), trace(pronouns[2], facts))
            return coordination.pronoun_sentence(clauses, pronouns)
        name = self.mention(subject)
        unheard_of = subject.how is _NEW and not referent.links
        if not clauses or (unheard_of and clauses[0].frame.shape is not Shape.OBJECT_FIRST):
            return f"there is {name}{restrictive(clauses, referent.kind)}"
        if subject.lifespan:
            name += episodes.lifespan(subject.lifespan)
        if subject.apposition:
            name += episodes.apposition(self._clause(subject.apposition))
        return coordination.named_sentence(clauses, name, pronouns, referent.kind, referent.plural, subject.familiar)

    def _about(self, subject: Mention, sentence: str) -> str:
        """A sentence from the data, which has to be told whom it is about if it opens a passage and does not say."""
        if subject.how is _PRONOUN:
            return trace(sentence, subject.incoming)
        name = self.mention(subject)
        names_it = untraced(name).lower().removeprefix("the ") in untraced(sentence)[: len(name) + _LEAD_IN].lower()
        return trace(sentence, subject.facts + subject.incoming) if names_it else f"{name}: {sentence}"

    def as_one(self, plans: Sequence[SentencePlan]) -> str:
        return ", and ".join([self.sentence(plan) for plan in plans])

    def mention(self, mention: Mention) -> str:
        referent, how, facts = mention.referent, mention.how, mention.facts + mention.incoming
        if referent is None:
            message = mention.message
            assert message and isinstance(message.value, Name)
            kind = None if message.inverse else message.sense.object_kind
            return phrases.named(message.value, kind, facts, mention.glossed)
        if how is _NAME and referent.name:
            words, noun = phrases.named(referent.name, referent.kind, facts, mention.glossed), mention.classifier
            if not noun and referent.name.text.isdecimal() and len(referent.name.text) < 3:
                # Bare, it would read as a quantity: "9 is a rating".
                return phrases.quoted(words)
            if noun:
                return phrases.introduced(trace(noun.value.text, noun.facts), words)
            return subject_article(referent) + words if referent.encyclopedic else words
        if how is Reference.SURNAME:
            return trace(referent.surname, facts)
        if mention.quote:
            return trace(self._quote(mention.quote), facts)
        text = referent.noun.text if referent.noun else phrases.generic_noun(referent.kind)
        if how in (Reference.THIS, Reference.ONE_OF):
            lead = "this" if how is Reference.THIS else "another" if mention.another else "one"
            return f"{lead} {trace(text if is_countable(text) or lead == 'this' else f'{text} entry', facts)}"
        if how is not Reference.NEW:
            return phrases.later_mention(text, facts, mention.number)
        words = phrases.first_mention(text, facts, mention.number, mention.count, mention.another, mention.unnamed)
        if mention.alike:
            each = ["one" + restrictive([self._clause(one) for one in own], referent.kind) for own in mention.alike]
            return f"{words}: {phrases.listed(each)}"
        if mention.values:
            values = [self._object(_PLAIN, each) for each in mention.values]
            return phrases.each_with(words, self._frames.noun(mention.values[0].sense), values)
        return words + restrictive([self._clause(each) for each in mention.clauses], referent.kind)

    def _quote(self, quote: Quote) -> str:
        return phrases.statement([trace(self.as_one(plans), facts) for plans, facts in quote.triples])

    def _object(self, frame: Frame, value: Object, adjective: str = "") -> str:
        if type(value) is Message:
            if type(value.value) is ClassExpression:
                return self.logic.as_object(value.value.expression)
            if not (value.subject.encyclopedic or value.arguments):
                return in_slot(frame, value, adjective)
            return in_entry(frame, value, adjective)
        if isinstance(value, Mention):
            return self.mention(value)
        if isinstance(value, Filling):
            return trace(self._filled(frame, value), value.message.facts)
        if isinstance(value, Enumeration):
            members = [self._object(_PLAIN, member) + _aside(_PLAIN, member) for member in value.members]
            return trace(phrases.inner_list(members or ["…"]), value.message.facts)
        assert isinstance(value, Quote) and value.message
        return trace(self._quote(value), value.message.facts)

    def _filled(self, frame: Frame, filling: Filling) -> str:
        words = []
        for stretch in frame.stretches:
            if all(piece.role in filling.roles for piece in stretch.pieces if isinstance(piece, Hole)):
                words += [piece if isinstance(piece, str) else self._hole(piece, filling) for piece in stretch.pieces]
        return "".join(words).strip()

    def _hole(self, hole: Hole, filling: Filling) -> str:
        frame, objects = noun_frame("", hole.slot), filling.roles[hole.role]
        if isinstance(objects[0], Filling):
            frame = self._frames.of_sense(objects[0].message.sense)
        if len(objects) == 1 and isinstance(objects[0], Enumeration):
            return trace(self._listed(frame, objects[0].members), objects[0].message.facts)
        return self._listed(frame, objects)

    def _listed(self, frame: Frame, objects: Sequence[Object]) -> str:
        return phrases.listed([self._object(frame, each) + _aside(frame, each) for each in objects] or ["…"])

    def _clause(self, clause: Clause) -> Words:
        frame, first = clause.frame, clause.messages[0]
        assert isinstance(frame, Frame)
        if frame.slot is _FLAG:
            words = coordination.flag_words(clause, frame)
        elif len(clause.messages) == 1 and not (first.arguments or clause.parts or clause.whole or clause.resumes):
            words = Words(clause, frame, frame.verb, frame.before, self._object(frame, clause.objects[0]), frame.after)
        else:
            after = frame.after
            if first.arguments and len(clause.messages) == 1 and not adjuncts.limits_of_date(frame, first):
                after += qualifying_words(first.arguments, frame.since, alone=True)
            verb = episodes.with_also(frame) if clause.resumes else frame.verb
            words = Words(clause, frame, verb, frame.before, self._objects(clause, frame), after)
        if clause.parts:
            self._fold_parts(words)
        if clause.relative:
            ending = clause.sense.object_kind is Kind.PLACE
            words.after += coordination.relative(
                [self._clause(each) for each in clause.relative.clauses], clause.relative.kind, ending
            )
        return words

    def _objects(self, clause: Clause, frame: Frame) -> str:
        adjective, objects = "", clause.objects
        if clause.parts and clause.parts[0][0] is _ADJECTIVE:
            adjective = self._clause(clause.parts[0][1]).objects
        if len(clause.messages) == 1:
            words_of_one = self._object(frame, objects[0], adjective)
            if clause.messages[0].arguments:
                words_of_one = adjuncts.as_kin(clause.messages[0], several=False) + words_of_one
            return trace(words_of_one, clause.whole.facts) if clause.whole else words_of_one
        if clause.runs:
            return episodes.in_runs(clause, frame, lambda each: self._object(frame, each))
        if frame.slot is Slot.ANY and clause.conjunction is Conjunction.AND and not (adjective or clause.whole):
            names = [each for each in objects if type(each) is Message and type(each.value) is Name]
            is_plain = len(names) == len(objects) and not any(each.arguments for each in names)
            if is_plain and (shared := phrases.numbered_alike([(each.value.text, each.facts) for each in names])):
                return shared
        words: list[str] = []
        measure = for_all = ""
        is_entry = clause.messages[0].subject.encyclopedic
        since = frame.since or (is_entry and clause.when is When.PRESENT)
        details: Sequence[Sequence[Argument]] = list(map(arguments_of, objects))
        if len(details) > 2 and all(details) and clause.conjunction is Conjunction.AND:
            common, details = shared_details(details)
            if common:
                for_all = qualifying_words(common, frame.since, False).replace("(", "(in each case, ", 1)
        for each, arguments in zip(objects, details, strict=True):
            aside = qualifying_words(arguments, since, False) if arguments else ""
            if aside:
                # A measure that comes again needs no second introduction.
                before, measure = measure, sole_measure(arguments)
                if measure and measure == before:
                    aside = f" ({figure(arguments[0])})"
            kin = adjuncts.as_kin(each, several=False) if arguments and type(each) is Message else ""
            words.append(kin + self._object(frame, each, "" if words else adjective) + aside)
        if clause.conjunction is Conjunction.WITHIN:
            return phrases.within(words, as_address=bool(frame.event))
        if is_entry and not adjective:
            words = as_one_list(words, clause.messages)
        if owner := _shared_owner(objects):
            words = [each.replace(owner, "") for each in words[:-1]] + words[-1:]
        listed = phrases.listed(words, choice=clause.conjunction is Conjunction.OR) + for_all
        return trace(listed, clause.whole.facts) if clause.whole else listed

    def _fold_parts(self, words: Words) -> None:
        continued = []
        for how, clause in words.clause.parts:
            part = self._clause(clause)
            if how is _EVENT:
                # A place such as "Paris, Texas" closes its comma first.
                comma = "," if ", " in words.rest and " and " not in words.rest else ""
                words.after += comma + part.frame.link + part.objects + part.after
            elif how is Join.CLASSES:
                nouns = [self._object(part.frame, each) for each in clause.objects]
                words.objects = with_more_nouns(words.objects, nouns, clause.messages[0].subject.kind is Kind.PERSON)
            elif how is Join.SHARED_AGENT:
                words.before = f" {words.before.split()[0]} and{part.before}"
                words.objects = trace(part.objects, words.clause.messages[0].facts)
            elif how is Join.CONTINUATION:
                continued.append(part.rest.removeprefix(part.frame.governs).lstrip())
            elif how is Join.ATTRIBUTE:
                words.after += (
                    "," * (", in " in words.objects + words.after) + " with " + coordination.as_attribute(part)
                )
            elif how is Join.MODIFIER:
                words.after += "," * (words.clause.rank < 0 and " in " in words.objects)
                words.after += (
                    " at" + part.rest if part.frame.shape is Shape.NOUN else part.rest.removeprefix(" located")
                )
        if continued:
            words.objects, words.after = phrases.listed([words.objects + words.after, *continued]), ""


def _shared_owner(objects: Sequence[Object]) -> str:
    """It is said once: "the sensor and the setpoint for zone 4"."""
    owners = set()
    for each in objects:
        if not (type(each) is Message and type(each.value) is Name and each.value.owner):
            return ""
        owners.add(each.value.owner)
    return owners.pop() if len(owners) == 1 else ""


def _aside(frame: Frame, value: Object) -> str:
    """What qualifies one of several objects."""
    return qualifying_words(arguments, frame.since, False) if (arguments := arguments_of(value)) else ""
