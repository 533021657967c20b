"""English, as the planner and the engine see it."""

from collections.abc import Iterator, Sequence
from typing import cast

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense
from graphprose.facts.tracing import untraced
from graphprose.facts.values import Datum, Epithet, Name, Noun, Unit
from graphprose.lang.en import phrases
from graphprose.lang.en.analyser import EnglishAnalyser, guess_from
from graphprose.lang.en.coordination import is_possession
from graphprose.lang.en.descriptions import takes_a_place, takes_more_nouns
from graphprose.lang.en.frames import PLACING, Frame
from graphprose.lang.en.languages import language_of
from graphprose.lang.en.morphology import is_countable, singular
from graphprose.lang.en.names import is_a_kind_of
from graphprose.lang.en.numbers import unit_words
from graphprose.lang.en.sentences import Sentences, capitalised, finished
from graphprose.lang.en.templates import template
from graphprose.lang.notation import Forms, Slot
from graphprose.logic.outline import Item
from graphprose.meaning.analyser import Guess
from graphprose.meaning.messages import Referent
from graphprose.planning import plans
from graphprose.planning.aggregation import is_dated
from graphprose.planning.plans import Clause, Join, Mention, SentencePlan, Shape
from graphprose.planning.syntax import LogicSyntax

_COORDINATION, _SERIES, _VERB, _CODE = Join.COORDINATION, Join.SERIES, Shape.VERB, Slot.CODE


class Realiser(EnglishAnalyser):
    def __init__(self) -> None:
        super().__init__()
        self._sentences = Sentences(self._frames)
        # These are asked of every fact, so they are bound directly.
        self.frame, self.inflect, self.pronoun_class = self._frames.of_message, template, phrases.pronouns_of

    def learn(self, sense: str, forms: Forms) -> Guess:
        return guess_from(self._frames.learn(sense, forms))

    def can_join(self, first: Clause, second: Clause, how: Join, subject: Referent) -> bool:
        one, other = first.frame, second.frame
        if how is _COORDINATION and one.head != other.head:
            return True
        if how is _SERIES:
            alike = one.shape is other.shape and how in one.joins and how in other.joins
            if not alike or one.shape is _VERB or self.pronoun_class(subject):
                return alike
            return _gives_figures(first) and _gives_figures(second) and is_possession(first) and is_possession(second)
        assert isinstance(one, Frame) and isinstance(other, Frame)
        if how is _COORDINATION:
            # A date at the end of two like clauses would seem to hold for both.
            dated = is_dated(second)
            if other.attribute and first.messages[-1].arguments and not (dated or second.messages[-1].arguments):
                return False
            return one.shape is not other.shape or dated == is_dated(first) or not (dated or other.attribute)
        match how:
            case Join.SHARED_AGENT:
                return how in one.joins
            case Join.CONTINUATION:
                return one.governs == other.governs
            case Join.APPOSITION:
                texts = [message.value.text for message in second.messages]
                crowded = len(texts) > 2 or any(", " in text or (" and " in text and texts[1:]) for text in texts)
                return one.shape is Shape.VERB and second.topic == "names" and not crowded
            case Join.CLASSES:
                nouns = all(
                    isinstance(each.value, Name | Noun) and is_countable(each.value.text) for each in second.messages
                )
                return nouns and takes_more_nouns(first.messages[0].value.text)
            case Join.MODIFIER if type(epithet := first.messages[0].value) is Epithet:
                place = second.messages[0].value
                return other.before == " in " and takes_a_place(epithet.text, type(place) is Name and place.extent == 1)
            case Join.MODIFIER if other.shape is Shape.NOUN:
                return subject.kind is not Kind.PERSON and len(second.messages) == 1
            case Join.MODIFIER:
                made = subject.kind is not Kind.PERSON and second.topic in ("making", "origin")
                return made or other.before in PLACING
        return True

    def can_be_relative(self, clause: Clause, kind: Kind | None) -> bool:
        """ "whose" suits anything, but "who" and "which" need the kind."""
        frame = cast(Frame, clause.frame)
        if frame.shape is Shape.OBJECT_FIRST:
            ends_in_place = frame.before.endswith(" in ") and not frame.after
            return (
                kind is Kind.PLACE
                and ends_in_place
                and not (len(clause.messages) == 1 and clause.messages[0].arguments)
            )
        return frame.shape is Shape.NOUN or kind is not None or frame.classifies

    def is_kind_of(self, narrower: Datum, broader: Datum) -> bool:
        return is_a_kind_of(narrower.text.lower(), broader.text.lower())

    def restates(self, frame: plans.Frame, referent: Referent) -> bool:
        english = cast(Frame, frame)
        is_had = english.verb == "has" and english.before.startswith(" the ") and not english.after
        role = english.before.removeprefix(" the ").strip() if is_had else singular(english.noun)
        is_nominal = is_had or frame.shape is Shape.NOUN
        return is_nominal and referent.noun is not None and f" {referent.noun.text}".endswith(f" {role}")

    def restates_class(self, frame: plans.Frame, value: Datum) -> bool:
        noun = cast(Frame, frame).before.split()[-1]
        return noun.lower() in value.text.lower().split()

    @property
    def logic(self) -> LogicSyntax:
        return self._sentences.logic

    def realise(self, plan: SentencePlan) -> str:
        return finished(self._sentences.sentence(plan))

    def outline(self, plan: SentencePlan) -> Item:
        item = self._sentences.logic.outline(plan) if plan.axioms else None
        return Item(capitalised(item.text), item.children) if item and item.children else Item(self.realise(plan))

    def realise_as_one(self, plans: Sequence[SentencePlan]) -> str:
        return finished(self._sentences.as_one(plans))

    def headed(self, subject: Mention, passage: str) -> str:
        return f"{capitalised(untraced(self._sentences.mention(subject)))}: {passage}"

    def words_for(self, sense: Sense) -> Iterator[str]:
        frame = self._frames.of_sense(sense)
        for form in filter(None, (frame, frame.many, frame.past, frame.inverse, frame.none)):
            yield " ".join(f"{form.noun * (form.shape is Shape.NOUN)} {form.verb}{form.before}{form.after}".split())
        yield frame.noun
        yield from (piece for stretch in frame.stretches for piece in stretch.pieces if isinstance(piece, str))
        yield unit_words(sense.unit)[0] if sense.unit else ""

    def notation(self, sense: Sense) -> str:
        frame = self._frames.of_sense(sense)
        slot = "" if frame.slot is Slot.ANY else f":{frame.slot} {frame.unit}".rstrip()
        value = "" if frame.slot is Slot.FLAG else f"{{o{slot}}}"
        first, second = (value, "{s}") if frame.shape is Shape.OBJECT_FIRST else ("{s}", value)
        noun = f"'s {frame.noun}" if frame.shape is Shape.NOUN else ""
        return f"{first}{noun} {frame.verb}{frame.before}{second}{frame.after}"

    def unit_words(self, unit: Unit) -> tuple[str, str]:
        return unit_words(unit)

    def language_named(self, value: Datum) -> str:
        return language_of(value)


def _gives_figures(clause: Clause) -> bool:
    """ "has the number 12" reads well, and "has the hobby chess" does not."""
    text = clause.messages[0].value.text
    return cast(Frame, clause.frame).slot is _CODE or (
        not text.replace(" ", "").isalpha() and any(map(str.isdigit, text))
    )
