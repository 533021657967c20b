"""A language, as the planner and the engine see it. Each language's `realiser.py` gives this its grammar."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import cast

from msgspec.structs import asdict, replace

from graphprose.errors import UsageError
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense
from graphprose.facts.tracing import untraced
from graphprose.facts.values import Datum, Epithet, Name, Unit
from graphprose.lang.common.analyser import Analyser
from graphprose.lang.common.coordination import can_gap, is_placing
from graphprose.lang.common.frames import Frame, forms_of
from graphprose.lang.common.grammar import Grammar, spaced
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Link
from graphprose.lang.common.sentences import Logic, Sentences
from graphprose.lang.common.tenses import counted, inflected
from graphprose.lang.en.sentences import capitalised
from graphprose.lang.language import language
from graphprose.lang.notation import Forms, Slot
from graphprose.logic.outline import Item
from graphprose.meaning.analyser import Guess
from graphprose.meaning.messages import Message, Referent, When
from graphprose.planning import plans
from graphprose.planning.aggregation import is_dated
from graphprose.planning.plans import Clause, Join, Mention, SentencePlan, Shape
from graphprose.planning.syntax import Variant

# One preposition serves for "by" and "of", so "a portrait by Bo" would read as a portrait of Bo.
_OF_SOMETHING = frozenset(
    """biography copy drawing edition image part photograph portrait recording review sample sculpture translation
    version""".split()  # noqa: SIM905
)


class CommonRealiser(Analyser):
    def __init__(self, code: str, grammar: type[Grammar]) -> None:
        super().__init__(grammar(Lexicon(language(code))))
        self.sentences = Sentences(self.grammar, self.nouns, self.frames, lambda: self.logic)
        self._inflected = lru_cache(1 << 15)(partial(inflected, self.frames, self.grammar))

    @cached_property
    def logic(self) -> Logic:
        """Loaded on use, since few graphs have axioms."""
        code = self.lexicon.code
        if not language(code).has("logic.toml"):
            raise UsageError(f"graphprose cannot say OWL or SHACL in {code!r}. Leave out --lang.")
        from graphprose.lang.common.logic.wording import Wording

        return Wording(self.grammar, self.frames, self.sentences)

    def learn(self, sense: str, forms: Forms) -> Guess:
        frame = self.frames.learn(sense, asdict(forms))
        return Guess(frame.slot.sort, frame.shape is Shape.NOUN, frame.classifies, str(frame.event))

    def frame(self, message: Message) -> Frame:
        return self.frames.of_message(message)

    def inflect(self, frame: plans.Frame, when: When, several: bool, plural: bool, variant: Variant) -> Frame:
        """The frame already knows its subject's number, which is that of the name in this language."""
        return self._inflected(frame, when, several, variant)

    def can_join(self, first: Clause, second: Clause, how: Join, subject: Referent) -> bool:
        one, other = cast(Frame, first.frame), cast(Frame, second.frame)
        match how:
            case Join.COORDINATION:
                # A date in one of two like clauses would seem to hold for both.
                is_clear = one.head != other.head or is_dated(first) == is_dated(second)
                has_subject = self.nouns.has_pronoun(subject) or one.shape is other.shape is Shape.VERB
                has_subject |= self.grammar.has_plain_possessive and other.shape is Shape.NOUN
                if one.drops_subject:
                    has_subject = one.shape is Shape.VERB or one.shape is other.shape is Shape.NOUN
                    has_subject &= other.shape is not Shape.OBJECT_FIRST
                elif Shape.NOUN in (one.shape, other.shape):
                    # "It has a depth of 3 and its owner is Bo" joins two things that do not belong together.
                    has_subject &= one.shape is other.shape and (not self.grammar.gaps or self._gaps(first, second))
                elif self.grammar.gaps and one.verb == other.verb and self.nouns.has_pronoun(subject):
                    is_clear &= self.grammar.shares_verb(one, other)
                is_clear &= not (one.is_note or other.is_note)
                return is_clear and has_subject and one.exhaustive and not (second.setting or one.stretches)
            case Join.RELATIVE:
                # Two unlike clauses after one name read as a heap.
                return one.shape is other.shape is Shape.VERB and one.head == other.head and not one.brief.word
            case Join.SERIES:
                return how in one.joins and how in other.joins
            case Join.APPOSITION:
                return one.shape is Shape.VERB and len(second.messages) <= 2
            case Join.ADJECTIVE:
                value = first.messages[0].value
                is_known = bool(self.lexicon.demonym(second.messages[0].value.text))
                return (
                    is_known and subject.kind is Kind.PERSON and self.grammar.is_role(self.nouns.of_value(value).text)
                )
            case Join.CLASSES:
                return other.slot in (Slot.A, Slot.ROLE) and self._takes_more_nouns(
                    first.messages[0].value.text, subject
                )
            case Join.MODIFIER if type(epithet := first.messages[0].value) is Epithet:
                words = epithet.text.replace(",", " , ").split()
                links, place = self.lexicon.lists["prepositions"].intersection(words), second.messages[0].value
                # After a place only its country can follow.
                is_country = type(place) is Name and place.extent == 1 and len(second.messages) == 1
                is_open = not links or (is_country and links == {self.lexicon.phrases["within"]})
                return is_open and not (first.parts or "," in words or "(" in epithet.text)
            case Join.MODIFIER:
                noun = self.head_noun(self.nouns.of_value(first.messages[-1].value).text)
                is_unclear = second.topic == "making" and noun in _OF_SOMETHING
                return subject.kind is not Kind.PERSON and not (is_unclear or second.messages[0].arguments)
        return False

    @staticmethod
    def _gaps(first: Clause, second: Clause) -> bool:
        is_short = all(len(each.messages) == 1 and not each.messages[0].arguments for each in (first, second))
        is_bare = "," not in first.messages[0].value.text and cast(Frame, first.frame).slot is not Slot.TEXT
        return is_short and is_bare and not second.mentions and can_gap(*cast(list[Frame], [first.frame, second.frame]))

    def _takes_more_nouns(self, description: str, subject: Referent) -> bool:
        """After "of" or "former", a further noun would seem to fall under that word."""
        lists, words = self.lexicon.lists, description.split(" ")
        is_simple = all(lists[name].isdisjoint(words) for name in ("prepositions", "placing", "former"))
        is_simple &= "(" not in description and not self.grammar.placement(description, subject)
        return is_simple and (subject.kind is Kind.PERSON or "," not in description)

    def can_be_relative(self, clause: Clause, kind: Kind | None) -> bool:
        frame = cast(Frame, clause.frame)
        if frame.shape is Shape.OBJECT_FIRST:
            is_bare = not (clause.mentions or any(each.arguments for each in clause.messages))
            has_words = self.grammar.fronts_places and is_placing(frame, self.lexicon.phrases)
            return kind is Kind.PLACE and is_bare and has_words
        is_plain = not (frame.stretches or frame.is_note or clause.setting)
        return is_plain and self.grammar.has_relative(frame.agreement)

    def pronoun_class(self, referent: Referent) -> Hashable | None:
        own = self.nouns.agreement(referent)
        return self.grammar.pronoun_class(own) if self.nouns.has_pronoun(referent) else None

    def is_kind_of(self, narrower: Datum, broader: Datum) -> bool:
        one, other = self.nouns.of_value(narrower).text, self.nouns.of_value(broader).text
        return one == other or self.grammar.calls_it(one, other)

    def restates(self, frame: plans.Frame, referent: Referent) -> bool:
        noun = cast(Frame, frame).noun
        if not (frame.shape is Shape.NOUN and noun and referent.noun) or cast(Frame, frame).has_own_verb:
            return False
        return referent.noun.written == noun.text or self.grammar.calls_it(referent.noun.written, noun.text)

    def restates_class(self, frame: plans.Frame, value: Datum) -> bool:
        return False

    def realise(self, plan: SentencePlan) -> str:
        return self.sentences.finished(self.sentences.sentence(plan))

    def outline(self, plan: SentencePlan) -> Item:
        item = self.logic.outline(plan) if plan.axioms else None
        return Item(capitalised(item.text), item.children) if item and item.children else Item(self.realise(plan))

    def realise_as_one(self, plans: Sequence[SentencePlan]) -> str:
        return self.sentences.finished(self.sentences.as_one(plans))

    def headed(self, subject: Mention, passage: str) -> str:
        name = self.sentences.plain(self.sentences.nominative(self.sentences.mentions.mention(subject)))
        return f"{self.lexicon.phrases['named_value'].format(capitalised(untraced(name)))} {passage}"

    def words_for(self, sense: Sense) -> Iterator[str]:
        frame = self.frames.of_sense(sense)
        for form in forms_of(frame):
            if "//" in form.words:
                yield from (counted(form.words, is_one).replace(SPACE, " ") for is_one in (True, False))
            yield spaced(form.noun.text if form.noun and form.shape is Shape.NOUN else "", form.words).replace(
                SPACE, " "
            )
        yield frame.noun.text if frame.noun else ""
        yield from (piece for stretch in frame.stretches for piece in stretch.pieces if isinstance(piece, str))
        yield self.unit_words(sense.unit)[0] if sense.unit else ""

    def notation(self, sense: Sense) -> str:
        frame = self.frames.of_sense(sense)
        slot = "" if frame.slot is Slot.ANY else f":{frame.slot} {frame.unit}".rstrip()
        value = "" if frame.slot is Slot.FLAG else f"{{o{slot}}}"
        if frame.shape is Shape.NOUN and frame.noun and frame.has_own_verb:
            lead = spaced("+".join(frame.fronting or ()), self.lexicon.entry(frame.noun), self.lexicon.phrases["owner"])
            return spaced(lead, "{s}", frame.verb, frame.before, frame.link.word, value, frame.after)
        if frame.shape is Shape.NOUN and frame.noun:
            return self.lexicon.phrases["noun_frame"].format(self.lexicon.entry(frame.noun), "{s}", value)
        first, second = (value, "{s}") if frame.shape is Shape.OBJECT_FIRST else ("{s}", value)
        is_default = self.grammar.completed(replace(frame, link=Link(frame.link.word))).link == frame.link
        link = frame.link.word if is_default else "+".join(frame.link)
        return counted(spaced(first, frame.verb, frame.before, link, second, frame.after), True).replace(SPACE, " ")

    def unit_words(self, unit: Unit) -> tuple[str, str]:
        return self.sentences.values.numbers.unit_words(unit)

    def language_named(self, value: Datum) -> str:
        return self.sentences.values.language_named(value)
