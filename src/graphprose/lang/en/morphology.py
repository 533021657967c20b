"""Word forms: plurals, tenses, "a" or "an", ordinals."""

import re
from enum import StrEnum
from functools import lru_cache

from graphprose.lang.en.words import ADVERBS, MODALS, PREPOSITIONS, word_rows, word_set

_IRREGULAR_VERBS = {base: (past, participle) for base, past, participle in word_rows("verbs", "irregular")}
_DOUBLING = word_set("verbs", "doubling")
VERBS = word_set("verbs", "regular") | _DOUBLING | _IRREGULAR_VERBS.keys()
IRREGULAR_PASTS = frozenset(past for past, _ in _IRREGULAR_VERBS.values())
_PAST_OF_PARTICIPLE = {participle: past for past, participle in _IRREGULAR_VERBS.values()} | {
    "been": "was",
    "born": "bore",
}

COPULAS = {"is": "is", "are": "is", "was": "was", "were": "was"}
HAVE = ("has", "have", "had")
DETERMINERS = word_set("function", "determiners")
_ADJECTIVES = word_set("adjectives", "plain")
_ADJECTIVE_ENDINGS = tuple(word_set("adjectives", "endings"))
_NOT_ADJECTIVES = word_set("adjectives", "nouns")

_PLURALS = dict(word_rows("nouns", "irregular"))
_SINGULARS = {many: one for one, many in _PLURALS.items()}
_INVARIANT = word_set("nouns", "invariant")
_MASS = word_set("nouns", "mass")
_SINGULAR_IN_S = word_set("nouns", "singular_in_s")
_POSTMODIFIERS = PREPOSITIONS | {"Celsius", "Fahrenheit", "sterling", "that", "used", "served", "held", "won"}

_VOWEL_SOUNDS = tuple(word_set("sounds", "vowel"))
_CONSONANT_SOUNDS = tuple(word_set("sounds", "consonant"))
_SPOKEN = word_set("sounds", "spoken")
_FIRST_WORD = re.compile(r"[^\W\d_]+-?|[0-9]+")

_CARDINALS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]


class Tense(StrEnum):
    PRESENT = "present"
    PAST = "past"
    PERFECT = "perfect"
    """Begun and not ended: "has been married since 1991"."""
    ONGOING = "ongoing"
    """With an end that is still to come, so that even a frame in the past takes the present."""
    FUTURE = "future"


def _with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"


def _without_s(word: str) -> str:
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes", "zzes", "atuses")) else word[:-1]


def _head(words: list[str]) -> int:
    """Where the noun is that a phrase is about: "place" in "place of birth"."""
    return next((at - 1 for at, word in enumerate(words) if at and word in _POSTMODIFIERS), len(words) - 1)


def head_noun(phrase: str) -> str:
    words = phrase.split(" ")
    return words[_head(words)]


@lru_cache(maxsize=4096)
def is_plural(phrase: str) -> bool:
    word = head_noun(phrase)
    if word in _MASS or word in _INVARIANT or word in _SINGULAR_IN_S:
        return False
    return word in _SINGULARS or (len(word) > 2 and word.endswith("s") and not word.endswith(("ss", "us", "is", "ics")))


@lru_cache(maxsize=4096)
def is_countable(phrase: str) -> bool:
    return head_noun(phrase) not in _MASS and not is_plural(phrase)


@lru_cache(maxsize=4096)
def plural(phrase: str) -> str:
    words = phrase.split(" ")
    at = _head(words)
    word = words[at]
    if word in _INVARIANT or not is_countable(phrase) or not word[-1:].isalpha() or word.endswith("ics"):
        return phrase
    if word.endswith("man") and word not in ("human", "German", "Roman"):
        words[at] = word[:-3] + "men"
    else:
        words[at] = _PLURALS.get(word) or (word + "s" if word.isupper() else _with_s(word))
    return " ".join(words)


def singular(phrase: str) -> str:
    if not is_plural(phrase):
        return phrase
    words = phrase.split(" ")
    at = _head(words)
    words[at] = _SINGULARS.get(words[at]) or _without_s(words[at])
    return " ".join(words)


@lru_cache(maxsize=4096)
def indefinite_article(phrase: str) -> str:
    """ "a" or "an", by the first sound."""
    found = _FIRST_WORD.search(phrase)
    if not found:
        return "a"
    word = found[0]
    if word.isdigit():
        vowel = word[0] == "8" or (word[:2] in ("11", "18") and len(word) in (2, 4, 5, 8))
    elif (letters := word.rstrip("-")) not in _SPOKEN and (len(letters) == 1 or (word.isupper() and len(letters) < 6)):
        vowel = word[0].upper() in "AEFHILMNORSX"
    else:
        word = word.lower()
        vowel = word.startswith(_VOWEL_SOUNDS) or (
            word[0] in "aeiouàáâäåæèéêíîóôöøü" and word != "one" and not word.startswith(_CONSONANT_SOUNDS)
        )
    return "an" if vowel else "a"


def indefinite(phrase: str) -> str:
    return f"{indefinite_article(phrase)} {phrase}" if is_countable(phrase) else phrase


def third_person(base: str) -> str:
    return {"have": "has", "do": "does", "go": "goes", "undergo": "undergoes"}.get(base) or _with_s(base)


def base_form(verb: str) -> str | None:
    """The infinitive of a verb in the third person of the present, or None for any other form."""
    if not verb.endswith("s") or verb.endswith("ss") or verb in ("is", "was"):
        return None
    if verb == "has":
        return "have"
    known = (base for base in (verb[:-1], verb[:-2], verb[:-3] + "y") if base in VERBS and third_person(base) == verb)
    return next(known, _without_s(verb))


def is_participle(word: str) -> bool:
    return word in _PAST_OF_PARTICIPLE or (len(word) > 3 and word.endswith("ed") and not word.endswith("eed"))


def is_gerund(word: str) -> bool:
    return word.endswith("ing") and not VERBS.isdisjoint([word[:-3], word[:-3] + "e", word[:-4]])


def is_adjective(word: str) -> bool:
    return (
        word in _ADJECTIVES
        or is_participle(word)
        or (word.endswith(_ADJECTIVE_ENDINGS) and word not in _NOT_ADJECTIVES)
    )


def simple_past(participle: str) -> str:
    return _PAST_OF_PARTICIPLE.get(participle, participle)


def _past_and_participle(base: str) -> tuple[str, str]:
    if base in _IRREGULAR_VERBS:
        return _IRREGULAR_VERBS[base]
    if base in _DOUBLING:
        form = f"{base}{base[-1]}ed"
    elif base.endswith("y") and base[-2:-1] not in "aeiou":
        form = base[:-1] + "ied"
    else:
        form = base.removesuffix("e") + "ed"
    return form, form


def _infinitive(verb: str) -> str:
    if verb in COPULAS:
        return "be"
    past = next((base for base in sorted(VERBS) if verb in _past_and_participle(base)), None)
    return past or base_form(verb) or verb.removesuffix("ed")


@lru_cache(maxsize=4096)
def inflect(verb: str, tense: Tense, many: bool) -> str:
    """A finite verb, perhaps after an adverb, in another tense or number. One in the past stays there."""
    adverb, _, rest = verb.partition(" ")
    if rest and adverb in ADVERBS:
        return f"{adverb} {inflect(rest, tense, many)}"
    have = "have" if many else "has"
    if tense in (Tense.FUTURE, Tense.ONGOING) and verb not in MODALS:
        plain = _infinitive(verb)
        if tense is Tense.FUTURE:
            return f"will {plain}"
        return inflect("is", Tense.PRESENT, many) if plain == "be" else plain if many else third_person(plain)
    if verb in ("was", "were") or (verb in ("is", "are") and tense is Tense.PAST):
        return "were" if many else "was"
    if verb in ("is", "are"):
        return f"{have} been" if tense is Tense.PERFECT else "are" if many else "is"
    if verb in MODALS:
        return "could" if verb == "can" and tense is Tense.PAST else verb
    base = verb if verb in ("include", "have") else base_form(verb)
    if base is None:
        return verb
    if tense is Tense.PRESENT:
        return base if many else third_person(base)
    past, participle = _past_and_participle(base)
    return past if tense is Tense.PAST else f"{have} {participle}"


def cardinal(number: int) -> str:
    return _CARDINALS[number] if number < len(_CARDINALS) else f"{number:,}"


def numbered(number: int) -> str:
    """ "21st"."""
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if number <= len(_ORDINALS) else numbered(number)
