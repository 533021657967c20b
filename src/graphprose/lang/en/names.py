"""The words of identifiers and classes, and what a name or a noun shows about its bearer."""

import re
from functools import lru_cache

from graphprose.facts import Entity
from graphprose.facts.identifiers import split_identifier
from graphprose.facts.kinds import Kind
from graphprose.facts.memo import memoised
from graphprose.facts.naming import local_name
from graphprose.facts.tracing import printable
from graphprose.facts.values import Name
from graphprose.lang.en.dictionary import usage_letters
from graphprose.lang.en.morphology import VERBS, head_noun, is_adjective, parts_of_speech, singular
from graphprose.lang.en.words import PREPOSITIONS, country_adjectives, proper_adjectives, word_rows, word_set
from graphprose.lazy_patterns import lazy_pattern

_WHOLE, _LAST, _HEADS = (word_set("names", name) for name in ("whole", "last", "heads"))
_FIRST = tuple(word_set("names", "first"))
_STATES = word_set("names", "states")
_NOT_REALLY = tuple(word + " " for word in word_set("adjectives", "privative"))
_TEAMS = word_set("names", "teams")
_PLURALS = word_set("names", "plurals") | _TEAMS
_KIND_OF_LAST_WORD = dict.fromkeys(word_set("names", "places"), Kind.PLACE) | dict.fromkeys(
    word_set("names", "groups"), Kind.GROUP
)
_CONTINENTS = word_set("names", "continents")
_ROLES, _NOT_ROLES = word_set("nouns", "roles"), word_set("nouns", "not_roles")
_PEOPLE = word_set("nouns", "people")
_ROLE_ENDINGS = tuple(word_set("nouns", "role_endings"))
_ABSTRACT_ENDINGS = tuple(word_set("nouns", "abstract_endings"))
_ABBREVIATIONS = word_set("nouns", "abbreviations")
_ACRONYMS = word_set("nouns", "acronyms")
_SUMS = word_set("nouns", "always_plural")
_ACTIONS = dict(word_rows("nouns", "actions"))
_HYPHENATED = lazy_pattern(rf"\b(?:{'|'.join(word_set('nouns', 'hyphenated')).replace('-', ' ')}|co|non) (?=\w\w)")
_FINITE, _SUBORDINATING = word_set("names", "finite"), word_set("names", "subordinating")

_LINKS = frozenset(["of", "for", "in"])
_BODIES = (" Development Bank", " Central Bank", " Broadcasting Corporation", " Orthodox Church", " Catholic Church")
_SHORT = ("age", "has", "in", "is", "job", "key", "of", "sex", "tag", "won")

SYNSET = lazy_pattern(r"wordnet_(\w+)_[0-9]{9}")
"""How YAGO names a common noun."""
_STANDARD = lazy_pattern(r"[A-Z]{2,}-(?:[0-9]+|[A-Z])(?:-[A-Z0-9]+)*")
_CONSONANTS = lazy_pattern(r"[b-df-hj-np-tv-xz]{3,4}")
_DATED = lazy_pattern(r"(?:18|19|20)[0-9]{2}(?:[–-][0-9]{2,4})?")
_ONTOLOGY_CODE = lazy_pattern(r"(?:[A-Z]{1,3}[0-9]+[a-z]?[_.])+(?=[A-Za-z]{2})")


@lru_cache(maxsize=8192)
def analyse_name(text: str) -> Name:
    countries = country_adjectives()
    country = text in countries
    extent = 2 if text in _CONTINENTS else 1 if country else None if " and " in text or " or " in text else 0
    if " " not in text:
        return Name(text, text, Kind.PLACE if country else None, text in _WHOLE, False, "", extent)
    words = text.partition(", ")[0].partition(" (")[0].split(" ")
    links = () if _LINKS.isdisjoint(words) else [at for at, word in enumerate(words) if at and word in _LINKS]
    head = words[links[0] - 1] if links else words[-1]
    region = text.rpartition(", ")[2]
    placed = region in countries or (region in _STATES and region != text)
    kind = Kind.PLACE if placed else _KIND_OF_LAST_WORD.get(head)
    if len(words) > 2 and _is_clause(words):
        return Name(text, text, is_clause=True)
    return Name(text, text, kind, _takes_the(text, words, head, bool(links)), head in _PLURALS, "", extent)


def _is_clause(words: list[str]) -> bool:
    """ "Printer does not work", "Fix the login page". Capitals throughout already set a title apart."""
    if words[1] in ("the", "a", "an", "all") and words[2].islower() and words[0].istitle():
        return words[0].lower() in VERBS
    if _FINITE.isdisjoint(words[1:-1]) or not words[0][:1].isupper():
        return False
    return next(word for word in words[1:] if word in _FINITE or word in _SUBORDINATING) in _FINITE


def _takes_the(text: str, words: list[str], head: str, linked: bool) -> bool:
    if text in _WHOLE or text.startswith(_FIRST):
        return " v. " not in text
    if words[0] in ("The", "the", "A", "An") or (words[0].endswith("'s") and words[0] != "People's") or ":" in text:
        return False
    if (head in _TEAMS and not linked) or text.endswith(_BODIES):
        return True
    if "License" in words[1:] or "Licence" in words[1:]:
        return words[0][:1].isupper()
    if len(words) > 2 and words[0][:1] in "12" and _DATED.fullmatch(words[0]):
        return words[1][:1].isalpha()
    return head in _HEADS or head in _LAST if linked else head in _LAST and len(words) > 1 and words[-2] != "the"


def split_words(identifier: str) -> list[str]:
    """The words of a predicate's or a class's name in any casing, in lower case but for acronyms and proper names."""
    text = printable(_ONTOLOGY_CODE.sub("", identifier, count=1) if _ONTOLOGY_CODE.match(identifier) else identifier)
    spaced = " " in text
    if _STANDARD.fullmatch(text):
        return [text]
    if _is_shouted(text):
        text = text.lower()
    words = text.split() if spaced or len(text) <= 2 else split_identifier(text)
    # A label such as "Twitter username" has the capitals that its author meant.
    if spaced and not all(word[0].isupper() or word in PREPOSITIONS for word in words):
        return words
    return [_cased(word) for word in words]


def _is_shouted(text: str) -> bool:
    """`OWNS` and `WORKS_AT` are words in capitals, and `ISIN` is an acronym."""
    word = text.lower()
    if not text.isupper() or (any(map(str.isdigit, text)) and "_" not in text):
        return False
    is_word = bool(parts_of_speech(word)) if len(word) > 3 else word in VERBS or is_adjective(word) or word in _SHORT
    return is_word or len(word) > 6 or "_" in word or " " in word or word == "email"


@lru_cache(maxsize=8192)
def _cased(word: str) -> str:
    lower = word.lower()
    if lower in _ACRONYMS or (_CONSONANTS.fullmatch(lower) and lower not in _ABBREVIATIONS):
        return word.upper()
    if word[1:] != lower[1:]:
        return word
    return lower.capitalize() if _is_proper(lower) else lower


def _is_proper(word: str) -> bool:
    return word.lower() in proper_adjectives() or word.capitalize() in proper_adjectives()


@lru_cache(maxsize=8192)
def common_noun(name: str) -> str:
    """A title such as "Test pilot" as it stands inside a sentence."""
    words = name.split(" ")
    if all(word.islower() or not word.isalpha() for word in words[1:]) or is_role(name):
        return " ".join(
            word if _is_proper(word.partition("-")[0]) or not word[1:].islower() else word.lower() for word in words
        )
    return name


@lru_cache(maxsize=8192)
def class_noun(entity: Entity) -> str:
    """The noun for a member of a class that no lexicon has."""
    name = entity.label or local_name(entity.iri or entity.term).rpartition(":")[2].strip('"')
    if entity.label and entity.iri:
        return printable(name)
    if not entity.label:
        name = synset[1] if (synset := SYNSET.fullmatch(name)) else name
        name = name.rpartition("/")[2] if name.startswith("/") else name
    titled = "_" in name and name[0].isupper() and name[1].islower()
    noun = common_noun(" ".join(split_words(name.replace("_", " ") if titled else name)))
    if " " not in noun and noun != singular(noun) and "noun" in parts_of_speech(singular(noun)) and noun not in _SUMS:
        noun = singular(noun)
    return _ACTIONS.get(noun) or _HYPHENATED.sub(_with_hyphens, noun) or printable(entity.term)


def _with_hyphens(found: re.Match[str]) -> str:
    joined = found[0].replace(" ", "-")
    return joined if found[0] in ("co ", "non ") else joined[:-1] + " "


def is_a_kind_of(fuller: str, noun: str) -> bool:
    """A "large city" and a "city in Peru" are cities, and a "former city" is none."""
    modified = fuller.endswith(" " + noun) and not fuller.startswith(_NOT_REALLY) and " of " not in fuller
    return modified or fuller == noun or fuller.startswith((noun + " in ", noun + " of "))


@memoised
def is_role(name: str) -> bool:
    """Is it a noun for a person, as "singer" is and "singing" is not?"""
    noun = head_noun(name).lower().rpartition("-")[2]
    if (" of " in name and not name.islower()) or noun in _NOT_ROLES:
        return False
    if noun in _ROLES or "p" in usage_letters(noun):
        return True
    # The dictionary lacks new words and many compounds: "podcaster", "defenseman".
    return noun.endswith(_ROLE_ENDINGS) and not parts_of_speech(noun)


def may_be_person(noun: str) -> bool:
    head = singular(head_noun(noun)).lower()
    if head in _NOT_ROLES:
        return False
    unheard_of = "noun" not in parts_of_speech(head) and not head.endswith(_ABSTRACT_ENDINGS)
    return is_role(head) or head in _PEOPLE or "m" in usage_letters(head) or unheard_of
