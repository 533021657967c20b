"""German grammar: case, tense, and the place of the verb."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Look
from graphprose.facts.tracing import BEGIN, CLOSE, OPEN, untraced
from graphprose.facts.values import Name
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar, Tense, spaced
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import COMMA, SPACE, Agreement, Determiner, Link, Phrase, Predicate, Word
from graphprose.lang.de.declension import Declension
from graphprose.lang.de.glosses import Glosses
from graphprose.lang.de.labels import Labels
from graphprose.lang.de.names import Names
from graphprose.lang.de.nouns import GermanNouns
from graphprose.lang.de.prose import Prose
from graphprose.lang.de.verbs import Verbs
from graphprose.lang.notation import Slot
from graphprose.meaning.messages import Referent
from graphprose.planning.plans import Shape

_COPULAS = ("ist", "wird", "heißt", "bleibt", "lautet")
_AUXILIARIES = ("ist", "sind", "war", "waren", "hat", "haben", "hatte", "hatten")
_BEFORE_A_DATE = ("erstmals", "zuletzt")
_FIGURE = re.compile(f"(?:{OPEN}[0-9,]+{BEGIN})*[0-9]")
_PLAIN = re.compile(r"[\w -]+")
_AS_A_NOUN = re.compile(r"als [A-ZÄÖÜ][\w-]+")
_WHOLE_QUOTATION = re.compile(f" ?„(?=[^„]*[.!?]{CLOSE}*“$)")
_THERE = ("dort" + CLOSE, "dort" + CLOSE * 2)
_YEAR_OF_A_WORK = re.compile(r"(?i)^([^()]*(?:film|album|roman|spiel|lied|single|buch|gemälde)\b[^()]*) \((\d{4})\)$")
_ONLY_ONE = re.compile(r"\d+\.|(?:erst|zweit|dritt|letzt|einzig|größt|(?!fest|west)\w{3,}(?<![aeoun])st|\w+test)e[rs]?")


class German(Grammar):
    capitalises_nouns = implies_owner = gaps = time_comes_first = fronts_places = True

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self._nouns, self._verbs = GermanNouns(lexicon), Verbs(lexicon)
        self._names, self._declension = Names(lexicon, self._nouns), Declension(self._nouns, lexicon.lists)
        self._glossed = lru_cache(8192)(Glosses(lexicon, self._nouns, self._names, self._declension).word)
        self._sharing = lru_cache(8192)(self._can_share)
        self._labels = Labels(lexicon, self._nouns, self._verbs)
        self._prose = Prose(lexicon, self._nouns, self._verbs, self._declension)

    def noun(self, text: str) -> Word:
        return self._nouns.noun(text)

    def head(self, text: str) -> str:
        return self._nouns.parts(text).head

    def last_part(self, noun: str) -> str:
        return self._nouns.last_part(noun)

    def is_listed(self, text: str) -> bool:
        return bool(self._nouns.entry(self.head(text))) or self.head(text).lower() in self.lexicon.lists["roles"]

    def plural(self, word: Word) -> str:
        return self._nouns.plural(word)

    def is_role(self, text: str) -> bool:
        return self._nouns.is_role(text)

    def role(self, word: Word, gender: str) -> Word:
        return self._nouns.role(word, gender)

    def name(self, name: Name, kind: Kind | None) -> Phrase:
        return self._names.phrase(name, kind)

    def name_of_sort(self, name: Name, kind: Kind | None, sort: str) -> Phrase:
        return self._names.phrase(name, kind, sort)

    def gender_of_bare_name(self, name: Name, kind: Kind) -> str:
        """A name that takes no article is neuter. A German noun has a gender of its own, and a band may be plural."""
        is_doubtful = (name.is_native and kind is Kind.THING) or (kind is Kind.GROUP and name.text.startswith("The "))
        return "" if is_doubtful or kind is Kind.TERM or name.text[:1].islower() else "n"

    def borrowed(self, english: str) -> Word | None:
        return self._glossed(english)

    def as_class_noun(self, label: str) -> str:
        return self._nouns.in_lower_case(label)

    def is_own_prose(self, words: Sequence[str]) -> bool:
        return len(self.lexicon.lists["function"].intersection(words) - {"the", "in", "an", "die"}) > 1

    def has_main_verb(self, words: Sequence[str]) -> bool:
        return self._prose.has_main_verb(words)

    def continuation(self, note: str, kind: Kind | None) -> tuple[str, str] | None:
        return self._prose.continuation(note, kind)

    def placement(self, description: str, subject: Referent) -> str:
        return self._prose.placement(description, subject)

    def label_in(self, words: Sequence[str]) -> str:
        return self._labels.of_identifier(words)

    def inverse(self, frame: Frame) -> str:
        if not (frame.fronting and frame.noun):
            return ""
        phrase = Phrase(frame.noun.text, (), Determiner.DEFINITE, frame.noun.gender, frame.noun.is_plural, True)
        words = self.governed(frame.fronting, [phrase])[0].replace(SPACE, " ")
        return spaced("{o}", frame.verb, words, "+G {s}", frame.after)

    def gender_of_place(self, noun: Word | None) -> str:
        """Towns and lands are neuter, whatever they are called."""
        is_settled = not noun or self.head(noun.text).lower().endswith(tuple(self.lexicon.lists["settlements"]))
        return "n" if is_settled else ""

    def governed(self, link: Link, phrases: Sequence[Phrase]) -> list[str]:
        return self._declension.governed(link, phrases)

    def as_label(self, noun: Word) -> str:
        phrase = Phrase(noun.text, gender=noun.gender, plural=noun.is_plural, is_common=True)
        return self.governed(Link(), [phrase])[0].replace(SPACE, " ")

    def demonym(self, adjective: str) -> str:
        return adjective + "e"

    def epithet(self, description: str, subject: Agreement) -> Phrase:
        description = _YEAR_OF_A_WORK.sub(r"\1 aus dem Jahr \2", description)
        word, (modifiers, head, rest) = self.noun(description), self._nouns.parts(description)
        is_unique = any(map(_ONLY_ONE.fullmatch, modifiers))
        is_unique |= head.lower().endswith(tuple(self.lexicon.lists["unique"])) and not self.is_role(description)
        # An office takes no article: "war König von Frankreich".
        is_office = self.is_role(description) and not modifiers and rest.startswith((" von ", " der ", " des "))
        determiner = Determiner.DEFINITE if is_unique else Determiner.NONE if is_office else Determiner.INDEFINITE
        return Phrase(description, (), determiner, word.gender, word.is_plural, is_common=True)

    def calls_it(self, description: str, noun: str) -> bool:
        """A "Hansestadt" is a "Stadt", and a "französische Gemeinde" is a "Gemeinde in Frankreich"."""
        if not self.lexicon.lists["former"].isdisjoint(description.split()):
            return False
        if super().calls_it(description, noun):
            return True
        synonyms, (_, own, others) = self.lexicon.tables["synonyms"], self._nouns.parts(description)
        called = [own, *re.findall(r"^ und (\S+)", others)]
        modifiers, head, rest = ((), noun, "") if noun in synonyms else self._nouns.parts(noun)
        place = rest.split(" ")[-1]
        adjective = self.lexicon.demonym(place) or self.lexicon.demonym(re.sub(r".* (\w+e)n ", r"\1 ", rest))
        is_placed = not rest or rest in description or place.lower() in description.lower()
        if not (head and (is_placed or (adjective and adjective in description))):
            return False
        heads = [head, *synonyms.get(head, "").split()]
        heads += [self.role(self.noun(each), "f").text for each in heads if self.is_role(each)]
        is_called = any(
            one == each or (one.endswith(each.lower()) and self.is_listed(each)) for each in heads for one in called
        )
        return is_called and all(each[:-2] in description for each in modifiers)

    def completed(self, frame: Frame) -> Frame:
        """An object with no preposition is in the accusative, unless its verb says what the subject is."""
        if frame.shape is Shape.NOUN and frame.slot is Slot.CODE and frame.exhaustive and frame.noun:
            return self._having(frame, frame.noun)
        if (
            frame.is_fallback
            and frame.slot is Slot.FLAG
            and (noun := frame.noun)
            and noun.gender
            and not noun.is_plural
        ):
            [one] = self.governed(
                Link("", "A"), [Phrase(noun.text, (), Determiner.INDEFINITE, noun.gender, is_common=True)]
            )
            return replace(frame, before="k" + one)
        if frame.link != Link() or frame.shape is Shape.NOUN or frame.is_inverted or not frame.verb:
            return frame
        return frame if self._verbs.forms(frame.verb).present in _COPULAS else replace(frame, link=Link("", "A"))

    def _having(self, frame: Frame, noun: Word) -> Frame:
        """ "hat die Vorwahl 040" can join other verbs, as "seine Vorwahl lautet 040" cannot."""
        many = self.plural(noun)
        phrases = [
            Phrase(text, (), Determiner.DEFINITE, noun.gender, plural, is_common=True)
            for text, plural in ((noun.text, noun.is_plural), (many or noun.text, bool(many)))
        ]
        forms = [self.governed(Link("", "A"), [each])[0].replace(SPACE, " ") for each in phrases]
        if not all(map(_PLAIN.fullmatch, forms)):
            return frame
        before = "//".join(each.replace(" ", "_") for each in forms)
        return replace(frame, shape=Shape.VERB, verb="hat", before=before, link=Link("", "A"))

    def label_frame(self, label: str, look: Look) -> str:
        return self._labels.frame(label, look)

    def is_past(self, frame: Frame) -> bool:
        return bool(frame.verb) and self._verbs.is_past(frame.verb)

    def conjugated(self, frame: Frame, tense: Tense, plural: bool) -> Frame:
        finite, forms = self._verbs.finite, self._verbs.forms(frame.verb)
        if self.is_past(frame) or tense is Tense.PAST or tense is Tense.PRESENT or frame.stretches:
            return replace(frame, verb=finite(frame.verb, tense is Tense.PAST, plural))
        if tense is Tense.FUTURE:
            infinitive = "sein" if frame.verb == "ist" else forms.plural
            return replace(frame, verb=finite("wird", False, plural), after=self._closed(frame.after, infinitive))
        if frame.ever and frame.verb not in ("ist", "wird"):
            return replace(frame, verb=finite("hat", False, plural), after=self._closed(frame.after, forms.participle))
        return replace(frame, verb=f"{finite(frame.verb, False, plural)} oder {finite(frame.verb, True, plural)}")

    def _closed(self, words: str, verb: str) -> str:
        """With the verb at the end, where a separable one is whole again."""
        particle = words.rpartition(" ")[2]
        if particle in self.lexicon.lists["particles"] and verb:
            return words + verb.replace(" oder ", f" oder {particle}")
        return spaced(words, verb)

    def has_relative(self, subject: Agreement) -> bool:
        return bool(subject.gender or subject.plural) and not subject.is_borrowed

    def opening(self, predicate: Predicate) -> str:
        """Two figures side by side would read as one."""
        if predicate.before not in ("", "sich") or not _FIGURE.match(predicate.objects):
            return ""
        if not (time := untraced(predicate.time))[-1:].isdigit():
            return ""
        return f"im Jahr {predicate.time}" if time.isdigit() else predicate.time

    def other_opening(self, predicate: Predicate, is_alone: bool) -> str:
        if " " in predicate.verb or predicate.also or predicate.before.startswith(("außerdem", "auch")):
            return ""
        if predicate.time and is_alone and predicate.before not in _BEFORE_A_DATE:
            opening, predicate.time = self.opening(predicate) or predicate.time, ""
            return opening
        adds = self._verbs.forms(untraced(predicate.verb)).present in self.lexicon.lists["additive"]
        return "zudem" if adds and not predicate.time and predicate.verb not in ("wurde", "wurden") else ""

    def verb_phrase(self, predicate: Predicate, subordinate: bool) -> str:
        p, reflexive, before = predicate, "", predicate.before
        if before and p.objects.endswith(_THERE) and untraced(p.objects) == "dort" and not before.startswith("sich"):
            before, p.objects = spaced(p.objects, before), ""
        if not (subordinate or p.time or p.also or p.details or before == "sich" or p.verb.startswith("laute")):
            return spaced(p.verb, before, p.objects, p.after) + p.closing
        if before == "sich" or before.startswith("sich "):
            reflexive, before = "sich", before[len("sich ") :]
        time = p.time and (self.opening(p) or p.time)
        early, late = (before, time) if before in _BEFORE_A_DATE else (time, before)
        middle = spaced(reflexive, p.also, early, late, p.objects, p.details)
        if subordinate:
            return spaced(middle, self._closed(p.after, p.verb)) + p.closing
        if p.verb.startswith("laute") and not p.closing:
            return _WHOLE_QUOTATION.sub(": „", spaced(p.verb, middle), 1)
        return spaced(p.verb, middle, p.after) + p.closing

    def standing_for(self, words: str) -> str:
        return {"ein": "eines", "eine": "eine", "einen": "einen"}.get(words.partition(" ")[0], "")

    def shares_verb(self, first: Frame, second: Frame) -> bool:
        return self._sharing(first, second)

    def _can_share(self, first: Frame, second: Frame) -> bool:
        tails = [each.after.rpartition(" ")[2].islower() for each in (first, second)]
        if first.before in _BEFORE_A_DATE or second.before in _BEFORE_A_DATE:
            return bool(first.after and second.after) and first.after != second.after
        if first.after == second.after and first.after in self.lexicon.lists["particles"]:
            return True
        if (
            first.before.startswith("vom ")
            or Slot.FLAG in (first.slot, second.slot)
            or first.after == second.after != ""
        ):
            return False
        if first.slot is Slot.ANY and first.after and not tails[0]:
            return False
        would_absorb = first.link.word and not (tails[0] or second.before or second.link.word)
        is_alike = tails[0] == tails[1] and first.before.startswith("sich") == second.before.startswith("sich")
        has_own_words = second.before or second.link.word or second.after or first.verb in _AUXILIARIES
        return bool(is_alike and has_own_words) and not (would_absorb or second.stretches or first.stretches)

    def verb_phrases(self, predicates: Sequence[tuple[Frame, Predicate]], subordinate: bool) -> list[str]:
        if subordinate:
            # The last verb serves for both: "die A als Büro und B als Lager nutzt".
            for (first, own), (second, _) in pairwise(predicates):
                is_alike = (first.verb, first.before, first.link) == (second.verb, second.before, second.link)
                if is_alike and not own.closing and all(_AS_A_NOUN.fullmatch(each.after) for each in (first, second)):
                    own.verb = ""
            return [self.verb_phrase(each, True) for _, each in predicates]
        if len(predicates) == 1:
            return [self.verb_phrase(predicates[0][1], False)]
        for (first, own), (second, _) in pairwise(predicates):
            if first.verb == second.verb and first.after == second.after and self.shares_verb(first, second):
                own.after = ""
        # One "und" is enough for a sentence.
        runs = self.by_verb(predicates, False)
        if len(runs) == 1:
            return runs[0]
        last = runs.pop() if predicates[-1][0].after.islower() else []
        return [*(", ".join(run[:-1]) + " sowie " * (len(run) > 1) + run[-1] for run in runs), *last]

    def clause(self, subject: str, verb_phrase: str, opening: str = "") -> str:
        """The verb comes second."""
        if not opening:
            return f"{subject} {verb_phrase}"
        verb, _, rest = verb_phrase.partition(" ")
        if rest.startswith("sich ") and untraced(subject) not in ("er", "sie", "es"):
            verb, rest = verb + " sich", rest[len("sich ") :]
        return spaced(opening, verb, subject, rest)

    def relative(self, clauses: str, restrictive: bool) -> str:
        return f", {clauses}{COMMA}"
