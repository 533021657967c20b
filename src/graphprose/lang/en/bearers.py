"""Whether something of no known kind is a person, as far as its name and its predicates show. In doubt, neither."""

from collections.abc import Sequence

from graphprose.lang.en.morphology import head_noun, parts_of_speech, singular
from graphprose.lang.en.names import is_role, may_be_person
from graphprose.lang.en.words import word_set
from graphprose.lazy_patterns import lazy_pattern

_OF_THINGS = word_set("bearers", "of_things")
_GIVEN_NAMES = word_set("bearers", "given_names")
_FIRMS = word_set("bearers", "firms")
_PERSONAL_NAME = lazy_pattern(r"(?:(?:Dr|Mrs?|Ms|Prof)\.? )?(?:[^\W\d_][^\W\d_A-Z]+[ -]|[A-Z]\. ?){1,3}[^\W\d_]{2,}")
_WORD = lazy_pattern(r"[^\W\d_]+")
_LONGEST_PERSONAL_NAME = 7


def is_said_of_things(words: Sequence[str]) -> bool:
    """No person has a version or a file format."""
    phrase = singular(" ".join(words).lower().removeprefix("has "))
    return head_noun(phrase) in _OF_THINGS or " ".join(phrase.split()[-2:]) in _OF_THINGS


def names_a_thing(name: str) -> bool:
    """ "Country Code", "message 7" and a long title do. "Grace Church" and "Baker 7" may be people."""
    words = [word.lower() for word in _WORD.findall(name)]
    if "://" in name or "@" in name or not words or words[0] in _GIVEN_NAMES:
        return False
    if len(words) > _LONGEST_PERSONAL_NAME and "," not in name:
        return True
    nouns = [word for word in words if len(word) > 2]
    is_numbered = any(map(str.isdigit, name))
    if not (nouns and (is_numbered or nouns[1:]) and all(map(parts_of_speech, nouns))):
        return False
    return not any(is_role(word) for word in nouns) and not may_be_person(" ".join(nouns))


def names_a_person(name: str, role: str) -> bool:
    """For the holder of a role that a firm or a device may have too, as a "driver" is."""
    words = [word.lower() for word in _WORD.findall(name)]
    if head_noun(role) in _FIRMS or not (is_role(role) and name.istitle() and _PERSONAL_NAME.fullmatch(name)):
        return False
    is_common = [bool(parts_of_speech(word)) and word not in _GIVEN_NAMES for word in words]
    return not is_common[0] and _FIRMS.isdisjoint(words) and head_noun(role) not in words
