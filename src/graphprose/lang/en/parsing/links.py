"""A link is the words between a subject and its value, cut down so that the forms of one wording are equal."""

from enum import Flag, auto
from functools import lru_cache

from graphprose.lang import language
from graphprose.lang.en import regular
from graphprose.lang.en.morphology import base_form, infinitive, is_gerund, is_verb_base, may_be_participle, singular
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.lang.tables import words_in

Link = tuple[str, ...]


class Time(Flag):
    NOW = auto()
    PAST = auto()
    ANY = NOW | PAST


SYNTAX = language("en").checking_words.syntax
WORDS = {kind: words_in(words) for kind, words in SYNTAX["words"].items()}
PHRASES = {kind: [tuple(each.split()) for each in phrases.split(";")] for kind, phrases in SYNTAX["phrases"].items()}
PHRASES["clause_joiners"].append((";",))
OWNS, BE, HAVE, PASSIVE = "'s", "be", "have", "+ed"
IDLE = WORDS["idle"] | WORDS["articles"] | WORDS["possessives"]

_SYNONYMS: dict[str, str] = SYNTAX["synonyms"]
_COPULAS = {
    **dict.fromkeys(["is", "are"], Time.NOW),
    **dict.fromkeys(["was", "were"], Time.PAST),
    **dict.fromkeys(["being", ":"], Time.ANY),
}
_LISTING = {"include": "is", "includes": "is", "included": "was"}


@lru_cache(maxsize=1 << 14)
def plain(word: str) -> str:
    """A word that is not its link's verb."""
    word = _SYNONYMS.get(word, word)
    return word if word in PREPOSITIONS or word == OWNS else _SYNONYMS.get(singular(word), singular(word))


@lru_cache(maxsize=1 << 14)
def stems(word: str) -> tuple[str, str]:
    """What a link would make of a word, as a noun and as a verb."""
    return plain(word), _base(_SYNONYMS.get(word, word))


@lru_cache(maxsize=1 << 16)
def plain_words(said: tuple[str, ...]) -> Link:
    """Words among which there is no verb."""
    return tuple(map(plain, _trimmed(said)))


def _trimmed(said: tuple[str, ...]) -> list[str]:
    """ "is one of the names of the runways" says what "is a runway" does."""
    words = [_SYNONYMS.get(word, word) for word in said if word not in IDLE]
    for at in range(len(words) - 2):
        if tuple(words[at : at + 2]) in PHRASES["padding"] and words[at + 2 :]:
            del words[at : at + 2]
    return words


@lru_cache(maxsize=1 << 16)
def link_of(said: tuple[str, ...]) -> tuple[Link, Time]:
    """The link, and the time that its verb tells of. The perfect suits any, as does a verb with no tense."""
    words = _trimmed(said[:-1] if said[-1:] in ((",",), (":",)) and not _COPULAS.keys().isdisjoint(said[:-1]) else said)
    if words[:1] != [OWNS]:
        return _verb_phrase(words)
    verb = next((at for at, word in enumerate(words) if word in _COPULAS or word in _LISTING), len(words))
    rest, time = _verb_phrase([_LISTING.get(word, word) for word in words[verb:]])
    return (*map(plain, words[:verb]), *rest), time


def _verb_phrase(words: list[str]) -> tuple[Link, Time]:
    if not words:
        return (), Time.ANY
    verb, *rest = words
    if verb in ("has", "have") and rest[:1] == ["been"]:
        return _copular(rest[1:]), Time.ANY
    if verb in _COPULAS:
        return _copular(rest), _COPULAS[verb]
    if verb in ("has", "have") and rest and may_be_participle(rest[0]) and PREPOSITIONS.issuperset(rest[1:2]):
        return (_base(rest[0]), *map(plain, rest[1:])), Time.ANY
    if verb in PREPOSITIONS:
        return ("", *map(plain, words)), Time.ANY
    base = _base(verb)
    time = Time.ANY if is_gerund(verb) else Time.NOW if base in (verb, base_form(verb)) else Time.PAST
    return (base, *map(plain, rest)), time


def _copular(words: list[str]) -> Link:
    return BE, *(_base(word) + PASSIVE if may_be_participle(word) else plain(word) for word in words)


@lru_cache(maxsize=1 << 14)
def _base(verb: str) -> str:
    if is_gerund(verb):
        return max(filter(is_verb_base, regular.stems(verb, "ing")), key=len, default=verb)
    return infinitive(verb)
