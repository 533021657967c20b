"""A language, as the planner and the engine see it. Each language's `realiser.py` gives this its grammar."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import cast

from msgspec.structs import asdict, replace

from graphprose.errors import UsageError
from graphprose.facts.senses import Sense
from graphprose.facts.tracing import untraced
from graphprose.facts.values import Datum, Unit
from graphprose.lang.common.analyser import Analyser
from graphprose.lang.common.frames import Frame, forms_of
from graphprose.lang.common.grammar import Grammar, spaced
from graphprose.lang.common.joins import Joins
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Link
from graphprose.lang.common.sentences import Logic, Sentences
from graphprose.lang.common.tenses import counted, inflected
from graphprose.lang.en.sentences import capitalised
from graphprose.lang.language import language
from graphprose.lang.notation import Forms, Slot
from graphprose.logic.outline import Item
from graphprose.meaning.analyser import Guess
from graphprose.meaning.messages import Referent, When
from graphprose.planning import plans
from graphprose.planning.plans import Mention, SentencePlan, Shape
from graphprose.planning.syntax import Variant


class CommonRealiser(Analyser):
    def __init__(self, code: str, grammar: type[Grammar]) -> None:
        super().__init__(grammar(Lexicon(language(code))))
        self.sentences = Sentences(self.grammar, self.nouns, self.frames, lambda: self.logic)
        self._inflected = lru_cache(1 << 15)(partial(inflected, self.frames, self.grammar))
        joins = Joins(self.grammar, self.nouns, self.head_noun)
        # These are asked of every fact, so they are bound directly.
        self.frame, self.can_join, self.can_be_relative = self.frames.of_message, joins.can_join, joins.can_be_relative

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

    def inflect(self, frame: plans.Frame, when: When, several: bool, plural: bool, variant: Variant) -> Frame:
        """The frame already knows its subject's number, which is that of the name in this language."""
        return self._inflected(frame, when, several, variant)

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
