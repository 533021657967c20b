"""What Spanish adds to the grammar that it shares with French."""

import re
from collections.abc import Hashable, Sequence
from operator import itemgetter

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import BEGIN, CLOSE, OPEN, untraced
from graphprose.facts.values import Name
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Tense, spaced
from graphprose.lang.common.phrase import SPACE, Agreement, Determiner, Link, Phrase, Predicate, Word
from graphprose.lang.notation import Slot
from graphprose.lang.romance.grammar import Romance
from graphprose.lang.romance.phrases import BARE, DEFINITE, LANGUAGE
from graphprose.planning.plans import Shape

_BEFORE_A_PERCENTAGE = re.compile(rf" de (?=(?:{OPEN}[0-9,]+{BEGIN})*−?[0-9,]+\u00a0%)")
# The full stop comes after a quotation. One inside a short quotation may end an abbreviation, and stays.
_STOP_IN_QUOTES = re.compile(rf"(«[^«»]{{25,}}[^.«»])\.(?={CLOSE}*»)")
_CLOSING_QUOTE = re.compile(rf"[.!?]{CLOSE}*»{CLOSE}*$")
_LONGEST_CLOSE, _first_group = 12, itemgetter(1)
_AMOUNT = re.compile(rf"−?[0-9][0-9.,\u00a0]*[ {SPACE}][^\W\dA-Z]")
_DEMONYM = "G"
"""The mark for the word for a people, which is quoted and has no capital."""
_PASSIVE = re.compile(r"fue(?:ron)? \w+")


class Spanish(Romance):
    has_unmarked_gender = False
    drops_subjects = True

    def pronoun_class(self, subject: Agreement) -> Hashable:
        """Neither a verb nor "su" shows a gender."""
        return subject.is_person, subject.plural

    def noun(self, text: str) -> Word:
        return super().noun(self._in_lower_case(text))

    def epithet(self, description: str, subject: Agreement) -> Phrase:
        """Only a person decides the gender of a noun such as "miembro"."""
        return super().epithet(description, subject if subject.is_person else Agreement("m"))

    def name_of_sort(self, name: Name, kind: Kind | None, sort: str) -> Phrase:
        """A country has a gender with no article too."""
        phrase = self.names.phrase(name, kind, sort)
        if kind is Kind.PLACE and name.extent and not phrase.gender:
            phrase.gender = self.endings.feature("country", name.text.partition(" ")[0])
        return phrase

    def gender_of_bare_name(self, name: Name, kind: Kind) -> str:
        """A town or a region that ends in -a is feminine."""
        return "f" if kind is Kind.PLACE and name.is_native and name.text.partition(",")[0].endswith("a") else ""

    def polished(self, sentence: str) -> str:
        if "»" in sentence:
            sentence = _STOP_IN_QUOTES.sub(_first_group, sentence)
            sentence += "." * bool(_CLOSING_QUOTE.search(sentence, max(0, len(sentence) - _LONGEST_CLOSE)))
        sentence = _BEFORE_A_PERCENTAGE.sub(" del ", sentence) if "%" in sentence else sentence
        return super().polished(sentence)

    def completed(self, frame: Frame) -> Frame:
        """A noun that names its whole kind takes the definite article: "su deporte es el tenis"."""
        is_owned = frame.shape is Shape.NOUN and frame.noun and frame.link == Link()
        is_kind = is_owned and not (frame.exhaustive and self._head_of(frame) in self.lexicon.lists["bare_values"])
        if frame.slot is Slot.LANGUAGE and (is_owned or frame.link.mark == DEFINITE):
            return replace(frame, link=Link(frame.link.word, LANGUAGE))
        if frame.slot is Slot.COMMON and is_kind:
            return replace(frame, link=Link("", DEFINITE))
        if frame.slot in (Slot.COMMON, Slot.NAME, Slot.ROLE) and frame.link in (Link("de"), Link("como")):
            return replace(frame, link=Link(frame.link.word, BARE))
        return super().completed(frame)

    def _head_of(self, frame: Frame) -> str:
        return self.head(frame.noun.text) if frame.noun else ""

    def governed(self, link: Link, phrases: Sequence[Phrase]) -> list[str]:
        if link.mark == _DEMONYM:
            quotation = self.lexicon.formats.quotation
            phrases = [replace(each, text=quotation.format(each.text[:1].lower() + each.text[1:])) for each in phrases]
        elif link.mark == BARE:
            phrases = [self._bare(each) for each in phrases]
        return self.phrases.governed(link, phrases)

    @staticmethod
    def _bare(phrase: Phrase) -> Phrase:
        is_named = phrase.determiner is Determiner.DEFINITE and not phrase.is_common
        return replace(phrase, determiner=Determiner.NONE) if is_named else phrase

    def verb_phrases(self, predicates: Sequence[tuple[Frame, Predicate]], subordinate: bool) -> list[str]:
        """Passives share their auxiliary: "fue escrito por Ann y publicado por Acme"."""
        for frame, predicate in predicates:
            if frame.noun and frame.shape is Shape.NOUN and frame.exhaustive and not frame.link.word:
                predicate.objects = self._after_the_copula(frame, predicate)
        if predicates[1:] and all(_PASSIVE.fullmatch(each.verb) and not each.also for _, each in predicates):
            for _, predicate in predicates[1:]:
                predicate.verb = predicate.verb.partition(" ")[2]
        return super().verb_phrases(predicates, subordinate)

    def _after_the_copula(self, frame: Frame, predicate: Predicate) -> str:
        """An amount takes "de": "su motor es de 1,2 litros"."""
        is_measured = " " not in predicate.verb and self._head_of(frame) in self.lexicon.lists["measured"]
        takes_de = is_measured and not predicate.before and _AMOUNT.match(untraced(predicate.objects))
        return spaced(self.lexicon.phrases["of"], predicate.objects) if takes_de else predicate.objects

    def verb_phrase(self, predicate: Predicate, subordinate: bool) -> str:
        """These verbs agree with a plural that follows them: "su disciplina son las matemáticas"."""
        agrees = predicate.verb in self.lexicon.lists["agreeing_forwards"] and not predicate.before
        if agrees and "s " in predicate.objects and untraced(predicate.objects).startswith(("los ", "las ")):
            predicate = replace(predicate, verb=self.endings.form("verb_plural", predicate.verb))
        return super().verb_phrase(predicate, subordinate)

    def conjugated(self, frame: Frame, tense: Tense, plural: bool) -> Frame:
        """What someone was is told in the preterite, "fue una escritora", and what they were like is not."""
        is_what = frame.shape is Shape.VERB and frame.verb == "es" and not f"{frame.words} ".startswith("es de ")
        is_summed_up = tense is Tense.PAST and is_what and "*" not in frame.before
        if plural and frame.verb == "es" and frame.shape is not Shape.NOUN and not frame.is_inverted:
            frame = replace(frame, before=self._in_the_plural(frame.before, frame.shape is Shape.OBJECT_FIRST))
        return super().conjugated(replace(frame, ever=True) if is_summed_up else frame, tense, plural)

    def _in_the_plural(self, words: str, are_several: bool) -> str:
        """ "Son miembros", and "son versiones" of several things, though one with a plural name is "una versión"."""
        first, _, rest = words.partition(" ")
        if first in self.lexicon.lists["predicative"]:
            return spaced(self.endings.form("plural", first), rest)
        is_counted = are_several and first in ("un", "una") and " más " not in rest
        return (is_counted and self.plural(self.noun(rest))) or words
