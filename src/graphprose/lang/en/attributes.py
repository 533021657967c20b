"""A name after "its NOUN is", where the noun shows it to be a grade or a kind, and no proper name."""

from graphprose.facts.values import Name
from graphprose.lang.en.iris import names_kinds
from graphprose.lang.en.morphology import DETERMINERS, is_countable, is_participle, parts_of_speech, singular
from graphprose.lang.en.names import common_noun
from graphprose.lang.en.words import PREPOSITIONS, word_set
from graphprose.lazy_patterns import lazy_pattern

_GRADED = tuple(word_set("names", "graded"))
_ENUMERATED = (*word_set("names", "enumerations"), *_GRADED)
_CONSTANT = lazy_pattern(r"[A-Z]{2,}(?:_[A-Z]{2,})+")


def respelt(name: Name, noun: str) -> str | None:
    """None for a name that stands as it is."""
    if "_" in name.text and noun.endswith(_ENUMERATED) and _CONSTANT.fullmatch(name.text):
        words = name.text.lower().split("_")
        return " ".join(words) if all(len(word) < 4 or parts_of_speech(word) for word in words) else None
    return name.text.lower() if noun.endswith(_GRADED) and _is_a_grade(name.text) else _after_noun(name, noun)


def is_one_of(name: Name, noun: str) -> bool:
    """ "Its engine is a diesel engine", but "its type is wild type"."""
    is_common = name.text.islower() and name.text.endswith(" " + noun) and not (name.definite or name.is_phrase)
    is_bare = DETERMINERS.isdisjoint(name.text.split()) and name.text.replace(" ", "").replace("-", "").isalpha()
    return is_common and is_bare and is_countable(noun) and not (names_kinds(noun) or noun.endswith(_ENUMERATED))


def _after_noun(name: Name, noun: str) -> str | None:
    """ "Its error code is P10" and "its tier is stable", where a name repeats the noun. A bare number is a count."""
    lead, _, code = name.text.rpartition(" ")
    if lead and not code.isalpha() and any(map(str.isdigit, code)):
        return code if not code.isdigit() and f" {singular(noun)}".endswith(f" {lead}") else None
    if not ("://" in name.written and name.text.islower()):
        return None
    first, _, rest = name.text.partition(" ")
    return rest if first in noun.split() and rest and rest.partition(" ")[0] not in PREPOSITIONS else None


def _is_a_grade(text: str) -> bool:
    """ "Low" and "Very High" are no names, whatever their capitals."""
    *degree, grade = text.lower().split(" ")
    is_adjective = "adjective" in parts_of_speech(grade) or (is_participle(grade) and bool(parts_of_speech(grade)))
    return text.istitle() and is_adjective and degree in ([], ["very"], ["not"]) and common_noun(grade.title()) == grade
