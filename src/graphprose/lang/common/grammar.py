"""What a language has to know beside its words. The defaults suit one that puts the verb after the subject."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from enum import Enum, auto
from itertools import pairwise

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Look
from graphprose.facts.values import Name
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import COMMA, Agreement, Link, Phrase, Predicate, Word
from graphprose.meaning.messages import Referent


class Tense(Enum):
    PRESENT = auto()
    PAST = auto()
    PERFECT = auto()
    """It has held, and may still."""
    FUTURE = auto()


def spaced(*parts: str) -> str:
    return " ".join(filter(None, parts))


class Grammar(ABC):
    has_plain_possessive = False
    """Its possessive is the same for an owner of any gender."""
    has_unmarked_gender = False
    """The name of a thing that shows no gender takes the masculine, which then says nothing about it."""
    drops_subjects = False
    """The verb stands for a pronoun, and shows no gender."""
    implies_owner = False
    """What a thing has takes the definite article, where the thing is plainly the topic: "the capital is Lima"."""
    capitalises_nouns = False
    gaps = False
    """No sentence has a verb twice: "her father is A, her mother B". Clauses that cannot share it stay apart."""
    time_comes_first = False
    """A date goes before the object, and holds for all that follows it."""
    fronts_places = False
    """ "In Peru is spoken O", and "Peru, where O is spoken"."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    @abstractmethod
    def noun(self, text: str) -> Word:
        """A label such as "large city in Peru", with the gender of its head if that is listed or safe."""

    @abstractmethod
    def head(self, text: str) -> str:
        """The noun that a label or a description is built on. Empty if it is no noun phrase."""

    @abstractmethod
    def is_listed(self, text: str) -> bool:
        """Is its head surely a noun of this language?"""

    @abstractmethod
    def plural(self, word: Word) -> str:
        """Empty if it cannot be known."""

    @abstractmethod
    def is_role(self, text: str) -> bool:
        """Is it a noun for a person?"""

    @abstractmethod
    def role(self, word: Word, gender: str) -> Word:
        """A noun for a person, in the form for one of this gender."""

    @abstractmethod
    def name(self, name: Name, kind: Kind | None) -> Phrase:
        """A proper name with its article, and its gender and number where those are clear. The result is cached."""

    @abstractmethod
    def governed(self, link: Link, phrases: Sequence[Phrase]) -> list[str]:
        """Each phrase of a list, inflected and traced. The first has the link, and so has any other that needs it."""

    @abstractmethod
    def conjugated(self, frame: Frame, tense: Tense, plural: bool) -> Frame:
        """A frame is written in the singular. One that is written in the past tense stays there."""

    @abstractmethod
    def is_past(self, frame: Frame) -> bool: ...

    @abstractmethod
    def demonym(self, adjective: str) -> str:
        """A country's adjective, in the form that frames with `{o:demonym}` need."""

    @abstractmethod
    def epithet(self, description: str, subject: Agreement) -> Phrase:
        """A description such as "capital of Peru", with the determiner that it takes after "is"."""

    def name_of_sort(self, name: Name, kind: Kind | None, sort: str) -> Phrase:
        """As `name`, for a thing of one of the sorts of `sorts.toml`."""
        return self.name(name, kind)

    def borrowed(self, english: str) -> Word | None:
        """An English noun that the lexicon lacks, if the language uses it as its own: "sludge metal"."""
        return None

    def placement(self, description: str, subject: Referent) -> str:
        """ "in Lima", for the description "museum in Lima" of what is named as a museum."""
        return ""

    def label_in(self, words: Sequence[str]) -> str:
        """The label that the words of an identifier make, if they are this language's."""
        return ""

    def as_class_noun(self, label: str) -> str:
        """A class's label, as it is written inside a sentence."""
        return label

    def is_for_men(self, text: str) -> bool:
        """Would "is" before this noun for a person say that they are a man?"""
        return False

    def completed(self, frame: Frame) -> Frame:
        """A frame that has just been read, with whatever its notation leaves to the language, such as a case."""
        return frame

    def in_full(self, written: str) -> str:
        """A frame from a user's lexicon, without the elision that would hide its article or its pronoun."""
        return written

    def inverse(self, frame: Frame) -> str:
        """A frame's `inverse`, where that follows from its words, as an active verb does from a passive one."""
        return ""

    def gender_of_place(self, noun: Word | None) -> str:
        """For a place whose name shows none, and whose class has this noun. Empty if only the noun can tell."""
        return ""

    def gender_of_bare_name(self, name: Name, kind: Kind) -> str:
        """For a thing whose name shows none, and that the text calls by no noun."""
        return ""

    def is_own_prose(self, words: Sequence[str]) -> bool:
        """Are these words, in lower case, surely this language's, though some of them are English?"""
        return False

    def has_main_verb(self, words: Sequence[str]) -> bool:
        """Do the words of a note's first clause make it a sentence?"""
        return not self.lexicon.lists["finite"].isdisjoint(words[1:])

    def continuation(self, note: str, kind: Kind | None) -> tuple[str, str] | None:
        """A verb and the words after it, for a note that is a sentence without its subject."""
        return None

    def last_part(self, noun: str) -> str:
        """The simple noun that a compound ends in."""
        return noun

    def as_label(self, noun: Word) -> str:
        """As it stands with no article."""
        return noun.text

    def agreeing(self, word: str, subject: Agreement) -> str:
        """For a word that a frame marks with `*`."""
        return word

    def label_frame(self, label: str, look: Look) -> str:
        """The frame for a predicate whose label is no noun, as "lives in" is. Empty if there is no safe one."""
        return ""

    def identifier_frame(self, words: Sequence[str], look: Look) -> str:
        """The frame for an English name that is no noun, as `isInDistrict` is. Empty if there is no safe one."""
        return ""

    def pronoun_class(self, subject: Agreement) -> Hashable:
        """Equal for those that one pronoun could stand for."""
        return subject.gender, subject.plural

    def has_relative(self, subject: Agreement) -> bool:
        """Is there a relative pronoun for it, though its gender may be unknown?"""
        return True

    def verb_phrase(self, predicate: Predicate, subordinate: bool) -> str:
        """With no `verb`, it shares that of its neighbour."""
        p = predicate
        # A relative clause has to follow its name.
        early, late = (p.time, "") if p.closing.startswith(",") else ("", p.time)
        return spaced(p.verb, p.also, early, p.before, p.objects, p.after, p.details, late) + p.closing

    def opening(self, predicate: Predicate) -> str:
        """Its time, if that has to open a sentence that has no other clause."""
        return ""

    def other_opening(self, predicate: Predicate, is_alone: bool) -> str:
        """What to put first, and take out of the predicate, so that two sentences do not open alike."""
        return ""

    def further_classes(self, said: str, nouns: Sequence[Phrase]) -> list[str]:
        """More of what the subject is, after the words that have been `said`."""
        return self.governed(Link(), nouns)

    def standing_for(self, words: str) -> str:
        """What does for a noun and its article the second time: "an area of 3 in 1990 and one of 4 in 2000"."""
        return ""

    def shares_verb(self, first: Frame, second: Frame) -> bool:
        """Can the second of two clauses with the same verb do without it: "was built by A and sold to B"?"""
        return False

    def verb_phrases(self, predicates: Sequence[tuple[Frame, Predicate]], subordinate: bool) -> list[str]:
        """Those of one subject, ready to be joined by "and"."""
        return [self.lexicon.formats.series(run, "and") for run in self.by_verb(predicates, subordinate)]

    def by_verb(self, predicates: Sequence[tuple[Frame, Predicate]], subordinate: bool) -> list[list[str]]:
        """Their verb phrases, in runs that share a verb."""
        runs = [[self.verb_phrase(predicates[0][1], subordinate)]]
        for (first, _), (second, own) in pairwise(predicates):
            if first.verb == second.verb and not own.also and self.shares_verb(first, second):
                own.verb = ""
            else:
                runs.append([])
            runs[-1].append(self.verb_phrase(own, subordinate))
        return runs

    def clause(self, subject: str, verb_phrase: str, opening: str = "") -> str:
        """`opening` is a date that comes first."""
        return f"{opening}, {spaced(subject, verb_phrase)}" if opening else spaced(subject, verb_phrase)

    def relative(self, clauses: str, restrictive: bool) -> str:
        """With its punctuation."""
        return f" {clauses}" if restrictive else f", {clauses}{COMMA}"

    def of_a_country(self, clause: str) -> str:
        """The one relative clause after a country's name, which may do without its pronoun."""
        return clause

    def polished(self, sentence: str) -> str:
        """With elision and contraction. `phrase.SPACE` stands for each space of the data's, and traces are in place."""
        return sentence

    def calls_it(self, description: str, noun: str) -> bool:
        """Is this one of the things that the description calls its subject, in either gender?"""
        words = description.replace(",", " ,").split()
        end = next((at for at, word in enumerate(words) if word in self.lexicon.lists["prepositions"]), len(words))
        if not self.lexicon.lists["former"].isdisjoint(words):
            return False
        forms = (noun, self.role(self.noun(noun), "f").text) if self.is_role(noun) else (noun,)
        # An adjective may part a noun from its complement: "club inglés de fútbol".
        if end > 1 and words[end:] and f"{' '.join([words[0], *words[end:]])} ".startswith(noun + " "):
            return "," not in words[:end] or noun == words[0]
        return any(
            f" {form} " in f" {' '.join(words[:end])} " or f"{description} ".startswith(form + " ") for form in forms
        )
