"""What Spanish adds to the grammar that it shares with French."""

import re
from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import BEGIN, CLOSE, OPEN, untraced
from graphprose.facts.values import Name
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Tense
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import COMMA, Agreement, Determiner, Link, Phrase, Predicate, Word
from graphprose.lang.es.identifiers import Identifiers
from graphprose.lang.notation import Slot
from graphprose.lang.romance.grammar import Romance
from graphprose.lang.romance.phrases import BARE, DEFINITE, LANGUAGE, OBJECT
from graphprose.planning.plans import Shape

_BEFORE_A_BRACKET = re.compile(rf"{COMMA}(?={CLOSE}* \()")
_BEFORE_A_PERCENTAGE = re.compile(rf" de (?=(?:{OPEN}[0-9,]+{BEGIN})*−?[0-9,]+\u00a0%)")


class Spanish(Romance):
    has_unmarked_gender = False
    drops_subjects = True

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self._identifiers = Identifiers(lexicon)

    def label_in(self, words: Sequence[str]) -> str:
        label = self._identifiers.label(words)
        is_verbal = any(pattern.fullmatch(label) for pattern, _ in self._label_frames)
        return label if is_verbal or self.is_listed(label) else ""

    def as_class_noun(self, label: str) -> str:
        return self._in_lower_case(label, bool(self.noun(label).gender))

    def pronoun_class(self, subject: Agreement) -> Hashable:
        """Neither a verb nor "su" shows a gender."""
        return subject.is_person, subject.plural

    def is_for_men(self, text: str) -> bool:
        return self.is_role(text) and self.noun(text).gender == "m" and not self.nouns.is_epicene(self.head(text))

    def noun(self, text: str) -> Word:
        return super().noun(self._in_lower_case(text))

    def epithet(self, description: str, subject: Agreement) -> Phrase:
        """Only a person decides the gender of a noun such as "miembro"."""
        return super().epithet(self._in_lower_case(description, True), subject if subject.is_person else Agreement("m"))

    def calls_it(self, description: str, noun: str) -> bool:
        return super().calls_it(self._in_lower_case(description, True), noun)

    def _in_lower_case(self, text: str, is_noun: bool = False) -> str:
        """A label may open with a capital that a common noun loses inside a sentence."""
        first, _, rest = text.partition(" ")
        is_common = first.istitle() and not rest[:1].isupper() and first not in self.lexicon.lists["capitalised"]
        is_noun |= bool(self.nouns.entry(first.lower().rstrip(","))) or first.lower() in self.lexicon.lists["preposed"]
        return text[0].lower() + text[1:] if is_common and is_noun else text

    def name(self, name: Name, kind: Kind | None) -> Phrase:
        """A comma closes the second part of a place's name: "Austin, Texas, tiene"."""
        phrase = super().name(name, kind)
        return replace(phrase, after=COMMA) if kind is Kind.PLACE and ", " in name.text else phrase

    def polished(self, sentence: str) -> str:
        sentence = _BEFORE_A_PERCENTAGE.sub(" del ", sentence) if "%" in sentence else sentence
        return super().polished(_BEFORE_A_BRACKET.sub("", sentence) if COMMA in sentence else sentence)

    def completed(self, frame: Frame) -> Frame:
        """A noun that names its whole kind takes the definite article: "su deporte es el tenis"."""
        is_owned = frame.shape is Shape.NOUN and frame.noun and frame.link == Link()
        is_kind = is_owned and frame.noun and self.head(frame.noun.text) not in self.lexicon.lists["bare_values"]
        if frame.slot is Slot.LANGUAGE and (is_owned or frame.link.mark == DEFINITE):
            return replace(frame, link=Link(frame.link.word, LANGUAGE))
        if frame.slot is Slot.COMMON and is_kind:
            return replace(frame, link=Link("", DEFINITE))
        if frame.slot in (Slot.COMMON, Slot.NAME) and frame.link in (Link("de"), Link("como")):
            return replace(frame, link=Link(frame.link.word, BARE))
        return super().completed(frame)

    def governed(self, link: Link, phrases: Sequence[Phrase]) -> list[str]:
        """One preposition serves a whole list."""
        if link.mark == BARE:
            phrases = [self._bare(each) for each in phrases]
        if len(phrases) == 1 or not (link.word or link.mark == OBJECT):
            return self.phrases.governed(link, phrases)
        rest = Link("", "" if link.mark == OBJECT else link.mark)
        return self.phrases.governed(link, phrases[:1]) + self.phrases.governed(rest, phrases[1:])

    @staticmethod
    def _bare(phrase: Phrase) -> Phrase:
        is_named = phrase.determiner is Determiner.DEFINITE and not phrase.is_common
        return replace(phrase, determiner=Determiner.NONE) if is_named else phrase

    def verb_phrase(self, predicate: Predicate, subordinate: bool) -> str:
        """These verbs agree with a plural that follows them: "su disciplina son las matemáticas"."""
        agrees = predicate.verb in self.lexicon.lists["agreeing_forwards"] and not predicate.before
        if agrees and untraced(predicate.objects).startswith(("los ", "las ")):
            predicate = replace(predicate, verb=self.endings.form("verb_plural", predicate.verb))
        return super().verb_phrase(predicate, subordinate)

    def conjugated(self, frame: Frame, tense: Tense, plural: bool) -> Frame:
        """What someone was is told in the preterite, "fue una escritora", and what they were like is not."""
        is_what = frame.shape is Shape.VERB and frame.verb == "es" and not f"{frame.words} ".startswith("es de ")
        is_summed_up = tense is Tense.PAST and is_what and "*" not in frame.before
        return super().conjugated(replace(frame, ever=True) if is_summed_up else frame, tense, plural)
