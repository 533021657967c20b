"""The grammar of a Romance language. All that differs between French and Spanish is in their tables."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Look
from graphprose.facts.tracing import OPEN, untraced
from graphprose.facts.values import Name
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar, Tense, spaced
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Agreement, Determiner, Link, Phrase, Predicate, Word
from graphprose.lang.common.tenses import in_agreement
from graphprose.lang.notation import Slot
from graphprose.lang.romance.endings import Endings
from graphprose.lang.romance.glosses import Glosses
from graphprose.lang.romance.labels import Labels
from graphprose.lang.romance.names import Names
from graphprose.lang.romance.nouns import RomanceNouns
from graphprose.lang.romance.phrases import BARE, DEFINITE, LANGUAGE, OBJECT, Phrases
from graphprose.lang.romance.predicates import EnglishPredicates
from graphprose.lang.romance.prose import Prose
from graphprose.lang.romance.verbs import Verbs
from graphprose.meaning.messages import Referent
from graphprose.planning.plans import Shape

_LONGEST_HOMOGRAPH = 7


class Romance(Grammar):
    has_plain_possessive = has_unmarked_gender = True

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self.endings = Endings(lexicon.tables["endings"])
        self.nouns, self.verbs = RomanceNouns(lexicon, self.endings), Verbs(lexicon, self.endings)
        self.names = Names(lexicon, self.nouns, self.endings)
        self.phrases = Phrases(lexicon, self.nouns, self.names)
        self._glossed = lru_cache(8192)(Glosses(lexicon, self.nouns, self.names, self.phrases).word)
        self._labels, self._predicates = Labels(self), EnglishPredicates(lexicon, self._glossed, self.nouns.plural)
        self._prose = Prose(lexicon, self.nouns, self.phrases, self._labels.is_verb)
        self._continued = lru_cache(64)(self._prose.continuation)
        patterns = lexicon.tables["patterns"]
        self._bounded, self._only_one = re.compile(patterns["bounded"]), re.compile(patterns["only_one"])
        self._passive_relative: re.Pattern[str] = re.compile(patterns["passive_relative"])
        self._participle = re.compile(patterns.get("participle", "(?!)"))
        has, tenses = lexicon.phrases["has"], ("present", "past")
        self._having = {self.verbs.conjugated(has, tense, plural) for tense in tenses for plural in (False, True)}

    def noun(self, text: str) -> Word:
        """A label that claims to be in the language may be a copy of the English one."""
        word = self.nouns.noun(text)
        is_copy = not word.gender and (" of " in text or (len(text) > _LONGEST_HOMOGRAPH and text.islower()))
        return (is_copy and self._glossed(text)) or word

    def head(self, text: str) -> str:
        head = "" if self._labels.has_subject(text) else self.nouns.parts(text).head
        return "" if self._participle.fullmatch(head) and not self.noun(text).gender else head

    def is_listed(self, text: str) -> bool:
        return bool(self.nouns.entry(self.head(text)))

    def plural(self, word: Word) -> str:
        return self.nouns.plural(word)

    def is_role(self, text: str) -> bool:
        return self.nouns.is_role(text)

    def role(self, word: Word, gender: str) -> Word:
        return self.nouns.role(word, gender)

    def is_for_men(self, text: str) -> bool:
        return self.is_role(text) and self.noun(text).gender == "m" and not self.nouns.is_epicene(self.head(text))

    def name(self, name: Name, kind: Kind | None) -> Phrase:
        return self.name_of_sort(name, kind, "")

    def name_of_sort(self, name: Name, kind: Kind | None, sort: str) -> Phrase:
        return self.names.phrase(name, kind, sort)

    def borrowed(self, english: str) -> Word | None:
        return self._glossed(english)

    def governed(self, link: Link, phrases: Sequence[Phrase]) -> list[str]:
        return self.phrases.governed(link, phrases)

    def of_a_country(self, clause: str) -> str:
        """ "en Inde, pays dirigé par", since "qui" cannot well follow a name that has lost its article."""
        return self._passive_relative.sub(self.lexicon.phrases["country_that_is"], clause)

    def polished(self, sentence: str) -> str:
        return self.phrases.polished(sentence)

    def agreeing(self, word: str, subject: Agreement) -> str:
        return self.nouns.agreeing(word, subject.gender, subject.plural)

    def demonym(self, adjective: str) -> str:
        """It goes with the noun for nationality, which is feminine."""
        return self.nouns.agreeing(adjective, "f", False)

    def epithet(self, description: str, subject: Agreement) -> Phrase:
        description = self._in_lower_case(description, True)
        word, head = self.noun(description), self.head(description)
        gender = subject.gender if self.nouns.is_epicene(head) else word.gender
        is_unique = self._only_one.match(description)
        # An office takes no article, and nor does a noun whose article would give someone a gender.
        is_office = head in self.lexicon.lists["offices"] and description.startswith(head) and subject.is_person
        is_bare = not gender or (is_office and not is_unique)
        determiner = Determiner.NONE if is_bare else Determiner.DEFINITE if is_unique else Determiner.INDEFINITE
        return Phrase(word.text, (), determiner, gender, word.is_plural, is_common=True)

    def as_class_noun(self, label: str) -> str:
        return self._in_lower_case(label, bool(self.noun(label).gender))

    def _in_lower_case(self, text: str, is_noun: bool = False) -> str:
        """A label may open with a capital that a common noun loses inside a sentence."""
        first, _, rest = text.partition(" ")
        is_common = first.istitle() and not rest[:1].isupper() and first not in self.lexicon.lists["capitalised"]
        is_noun |= bool(self.nouns.entry(first.lower().rstrip(","))) or first.lower() in self.lexicon.lists["preposed"]
        return text[0].lower() + text[1:] if is_common and is_noun else text

    def has_main_verb(self, words: Sequence[str]) -> bool:
        return self._prose.has_main_verb(words)

    def is_own_prose(self, words: Sequence[str]) -> bool:
        return len(self.lexicon.lists["function"].intersection(words) - {"the", "of", "and", "no", "on"}) > 2

    def continuation(self, note: str, kind: Kind | None) -> tuple[str, str] | None:
        return self._continued(note, kind)

    def placement(self, description: str, subject: Referent) -> str:
        return self._prose.placement(description, subject)

    def calls_it(self, description: str, noun: str) -> bool:
        forms = {noun, *(self.role(self.noun(noun), gender).text for gender in "mf")} if self.is_role(noun) else {noun}
        head, _, country = noun.replace("d'", "de ").partition(f" {self.lexicon.phrases['of']} ")
        if adjective := self.lexicon.demonym(country):
            forms.add(f"{head} {self.nouns.agreeing(adjective, self.noun(head).gender, False)}")
        forms.update(self.lexicon.tables.get("synonyms", {}).get(noun, ()))
        return any(Grammar.calls_it(self, description.lower(), form.lower()) for form in forms)

    def label_in(self, words: Sequence[str]) -> str:
        return self._labels.spelt_by(words)

    def label_frame(self, label: str, look: Look) -> str:
        return self._labels.frame(label, look)

    def identifier_frame(self, words: Sequence[str], look: Look) -> str:
        return self._predicates.frame(words, look)

    def completed(self, frame: Frame) -> Frame:
        """A participle joins its auxiliary, and an object with no preposition is marked as one."""
        if past := self.verbs.past_part(words := spaced(frame.verb, frame.before)):
            frame = replace(frame, verb=past, before=words[len(past) :].strip())
        if frame.agrees and not (frame.neutral or frame.stretches) and self._suits_either_gender(frame):
            return replace(own := self.completed(replace(frame, neutral=frame)), neutral=replace(own, neutral=None))
        if frame.slot is Slot.DATE and frame.link == Link("", BARE):
            return replace(frame, link=Link())
        links = self.lexicon.tables["links"]
        takes_article = (
            frame.slot in links.get("with_article", ()) and frame.link.word not in links["never_with_article"]
        )
        if takes_article and not frame.link.mark:
            return replace(frame, link=frame.link._replace(mark=LANGUAGE if frame.slot is Slot.LANGUAGE else DEFINITE))
        is_predicative = frame.shape is Shape.NOUN or frame.verb in self.lexicon.lists["copulas"] or frame.before
        return frame if frame.link != Link() or is_predicative else replace(frame, link=Link("", OBJECT))

    def _suits_either_gender(self, frame: Frame) -> bool:
        return in_agreement(frame.words, Agreement("m"), self) == in_agreement(frame.words, Agreement("f"), self)

    def in_full(self, written: str) -> str:
        for clitic in self.lexicon.lists["clitics"] & self.lexicon.tables["elisions"].keys():
            written = re.sub(rf"(?<=\}} ){clitic[0]}['’]", clitic + " ", written)
        elided = re.match(r"[Ll]['’](.+?)(?= de \{|$)", written)
        word = elided and self.noun(elided[1])
        return (
            self.lexicon.entry(word._replace(gender=word.gender or "m")) + written[elided.end() :]
            if word and elided
            else written
        )

    def inverse(self, frame: Frame) -> str:
        if frame.slot is not Slot.ANY or frame.stretches or (frame.noun and not frame.exhaustive):
            return ""
        words = frame.words
        if frame.shape is Shape.NOUN and frame.noun:
            # The noun for a role would have to agree with whoever holds it.
            words = "" if self.is_role(frame.noun.text) else f"{words} {self.lexicon.entry(frame.noun)} ="
        found = (re.fullmatch(pattern, words) for pattern in self.lexicon.tables["inverses"])
        match = next(filter(None, found), None)
        return match.expand(self.lexicon.tables["inverses"][match.re.pattern]) if match else ""

    def is_past(self, frame: Frame) -> bool:
        opening = frame.stretches[0].pieces[0] if frame.stretches else frame.before
        return bool(self.verbs.past_part(spaced(frame.verb, str(opening).strip())))

    def conjugated(self, frame: Frame, tense: Tense, plural: bool) -> Frame:
        name = tense.name.lower()
        if self.is_past(frame):
            name = "present"
        elif tense is Tense.PAST and frame.ever:
            name = "ended"
        elif tense is Tense.PERFECT and not frame.ever:
            name = "open"
        verb = self.verbs.conjugated(frame.verb, name, plural)
        bounded = {verb: self.verbs.conjugated(frame.verb, "ended", plural)} if name == "past" else {}
        return replace(frame, verb=verb, bounded=bounded)

    def further_classes(self, said: str, nouns: Sequence[Phrase]) -> list[str]:
        """A role has an article if the noun before it has, unless all are roles, which follow "also" without one."""
        is_bare = said.startswith(OPEN) or all(each.is_role for each in nouns)
        return self.governed(Link(), [replace(each, is_role=each.is_role and is_bare) for each in nouns])

    def shares_verb(self, first: Frame, second: Frame) -> bool:
        """They have to be built alike: two things that it has, two participles, or two that open with one word."""
        if first.stretches or second.stretches or first.verb.count(" ") > 1:
            return False
        openings = {spaced(each.before, each.link.word).partition(" ")[0] for each in (first, second)}
        is_alike = len(openings) == 1 or openings <= {"", *self.lexicon.lists["counting"]}
        if first.after and not (first.before or second.before or first.link.word or second.link.word):
            return first.after.partition(" ")[0] == second.after.partition(" ")[0] == self.lexicon.phrases["among"]
        if first.verb in self._having:
            return is_alike
        are_participles = all(self._participle.fullmatch(each.before) for each in (first, second))
        return are_participles or bool(first.before and second.before and len(openings) == 1)

    def verb_phrases(self, predicates: Sequence[tuple[Frame, Predicate]], subordinate: bool) -> list[str]:
        unknown = self.lexicon.phrases["unknown"]
        for frame, predicate in predicates:
            if (
                unknown in predicate.objects
                and frame.shape is Shape.NOUN
                and frame.noun
                and untraced(predicate.objects) == unknown
            ):
                agreed = self.nouns.agreeing(unknown, frame.noun.gender, frame.noun.is_plural)
                predicate.objects = predicate.objects.replace(unknown, agreed)
            if " " in frame.before:
                self._predicates.without_its_noun(frame, predicate)
            if frame.event and predicate.time:
                predicate.before, predicate.time = spaced(predicate.before, predicate.time), ""
        if len(predicates) == 1:
            return [self.verb_phrase(predicates[0][1], subordinate)]
        if len(predicates) == 2 and not subordinate and self._narrows_its_class(*predicates):
            noun, clause = (self.verb_phrase(each, False) for _, each in predicates)
            return [f"{noun} {self.lexicon.phrases['that']} {clause}"]
        return super().verb_phrases(predicates, subordinate)

    def _narrows_its_class(self, first: tuple[Frame, Predicate], second: tuple[Frame, Predicate]) -> bool:
        """ "est une période qui a commencé". After a longer noun, the clause could belong to that one's last word."""
        (one, noun), (other, clause) = first, second
        if not one.classifies or one.agreement.is_person or one.agreement.plural or one.verb == other.verb:
            return False
        is_plain = not (noun.time or noun.details or noun.closing or noun.also or clause.also)
        agrees = other.agrees or other.neutral or other.stretches
        return is_plain and not agrees and len(untraced(noun.objects).replace(SPACE, " ").split()) == 2

    def bounded(self, predicate: Predicate) -> Predicate:
        """What held for a stated time is told in the tense of events, and not in that of states."""
        if predicate.verb in predicate.bounded and self._bounded.match(untraced(predicate.time)):
            return replace(predicate, verb=predicate.bounded[predicate.verb])
        return predicate

    def verb_phrase(self, predicate: Predicate, subordinate: bool) -> str:
        return super().verb_phrase(self.bounded(predicate) if predicate.time else predicate, subordinate)
