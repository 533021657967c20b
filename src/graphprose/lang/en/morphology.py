"""Word forms: plurals, tenses, parts of speech, "a" or "an", ordinals."""

from enum import StrEnum
from functools import lru_cache

from graphprose.lang.en import dictionary, regular
from graphprose.lang.en.words import ADVERBS, MODALS, PREPOSITIONS, word_rows, word_set
from graphprose.lang.tables import WordLists
from graphprose.lazy_patterns import lazy_pattern

_EXCEPTIONS = WordLists(dictionary.FOLDER / "exceptions.toml")
_PARTS = {"n": "noun", "u": "noun", "v": "verb", "a": "adjective", "r": "adverb"}

_THIRD_PERSONS: dict[str, str] = dict(_EXCEPTIONS.rows("forms", "third_person"))
_BASE_OF_THIRD_PERSON = {form: base for base, form in _THIRD_PERSONS.items()}
_PASTS: dict[str, tuple[str, str]] = {
    row[0]: (row[1], row[-1]) for row in (*_EXCEPTIONS.rows("forms", "past"), *word_rows("verbs", "irregular"))
}
_BASE_OF_PAST = {form: base for base, forms in _PASTS.items() for form in forms} | {"born": "bear"}
_PAST_OF_PARTICIPLE = {participle: past for past, participle in _PASTS.values()} | {"been": "was", "born": "bore"}

VERBS = word_set("verbs", "common")
# Only of the common verbs, since "ground", "input" and "cast" are more often nouns.
_STRONG = [_PASTS[base] for base in VERBS & _PASTS.keys() if _PASTS[base][1] != f"{base}{base[-1]}ed"]
IRREGULAR_PASTS = frozenset(past for past, _ in _STRONG)
_IRREGULAR_PARTICIPLES = {participle for _, participle in _STRONG} | {"been", "born"}

COPULAS = {"is": "is", "are": "is", "was": "was", "were": "was"}
HAVE = ("has", "have", "had")
DETERMINERS = word_set("function", "determiners")
_ADJECTIVES = word_set("adjectives", "plain")
_ADJECTIVE_ENDINGS = tuple(word_set("adjectives", "endings"))
_NOT_ADJECTIVES = word_set("adjectives", "nouns")

_CORRECTED: dict[str, str] = dict(word_rows("nouns", "irregular"))
_PLURALS: dict[str, str] = dict(_EXCEPTIONS.rows("forms", "plurals")) | _CORRECTED
_SINGULARS: dict[str, str] = dict(_EXCEPTIONS.rows("forms", "singulars")) | {v: k for k, v in _CORRECTED.items()}
_INVARIANT = word_set("nouns", "invariant")
_MASS, _MODERN = word_set("nouns", "mass"), word_set("nouns", "modern")
_SINGULAR_IN_S = word_set("nouns", "singular_in_s")
_POSTMODIFIERS = PREPOSITIONS | {"Celsius", "Fahrenheit", "sterling", "that", "used", "served", "held", "won"}

_VOWEL_SOUNDS = tuple(word_set("sounds", "vowel"))
_CONSONANT_SOUNDS = tuple(word_set("sounds", "consonant"))
_SPOKEN = word_set("sounds", "spoken")
_FIRST_WORD = lazy_pattern(r"[^\W\d_]+-?|[0-9]+")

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


def _head(words: list[str]) -> int:
    """Where the noun is that a phrase is about: "place" in "place of birth"."""
    return next((at - 1 for at, word in enumerate(words) if at and word in _POSTMODIFIERS), len(words) - 1)


@lru_cache(maxsize=4096)
def head_noun(phrase: str) -> str:
    words = phrase.split(" ")
    return words[_head(words)]


def _singular(noun: str) -> str:
    if noun in _MASS or noun in _INVARIANT or noun in _SINGULAR_IN_S:
        return noun
    return _SINGULARS.get(noun) or regular.singular(noun)


@lru_cache(maxsize=4096)
def is_plural(phrase: str) -> bool:
    word = head_noun(phrase)
    return _singular(word) != word


@lru_cache(maxsize=4096)
def is_countable(phrase: str) -> bool:
    noun = head_noun(phrase)
    # A class may be named by an adjective: "is organic".
    if _letters(noun) == "a" and not noun.endswith(("able", "ible")):
        return False
    is_invariant = noun in _INVARIANT or regular.is_invariant(noun)
    return noun not in _MASS and not is_plural(phrase) and (is_invariant or "u" not in _letters(noun))


@lru_cache(maxsize=4096)
def plural(phrase: str) -> str:
    words = phrase.split(" ")
    if len(words) == 3 and words[1] == "or" and not is_adjective(words[0]):
        return f"{plural(words[0])} or {plural(words[2])}"
    at = _head(words)
    word = words[at]
    if word in _INVARIANT or not is_countable(phrase) or not word[-1:].isalpha():
        return phrase
    words[at] = _PLURALS.get(word) or regular.plural(word)
    return " ".join(words)


@lru_cache(maxsize=4096)
def singular(phrase: str) -> str:
    words = phrase.split(" ")
    at = _head(words)
    words[at] = _singular(words[at])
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
    elif _is_spelt_out(word):
        vowel = word[0].upper() in "AEFHILMNORSX"
    else:
        word = word.lower()
        vowel = word.startswith(_VOWEL_SOUNDS) or (
            word[0] in "aeiouàáâäåæèéêíîóôöøü" and word != "one" and not word.startswith(_CONSONANT_SOUNDS)
        )
    return "an" if vowel else "a"


def _is_spelt_out(word: str) -> bool:
    """An FBI agent, but a NUTS region."""
    letters = word.rstrip("-")
    is_a_word = letters in _SPOKEN or (len(letters) > 3 and bool(parts_of_speech(letters.lower())))
    return not is_a_word and (len(letters) == 1 or (word.isupper() and len(letters) < 6))


def indefinite(phrase: str) -> str:
    return f"{indefinite_article(phrase)} {phrase}" if is_countable(phrase) else phrase


def third_person(base: str) -> str:
    return _THIRD_PERSONS.get(base) or regular.with_s(base)


def base_form(verb: str) -> str | None:
    """The infinitive of a verb in the third person of the present, or None for any other form."""
    if not verb.endswith("s") or verb.endswith("ss") or verb in ("is", "was") or regular.is_invariant(verb):
        return None
    known = (base for base in (verb[:-1], verb[:-2], verb[:-3] + "y") if base in VERBS and third_person(base) == verb)
    return next(known, None) or _BASE_OF_THIRD_PERSON.get(verb) or regular.without_s(verb)


def is_participle(word: str) -> bool:
    if word.endswith("eed"):
        return word.endswith(("agreed", "decreed", "guaranteed", "refereed"))
    return word in _IRREGULAR_PARTICIPLES or (len(word) > 3 and word.endswith("ed"))


def is_gerund(word: str) -> bool:
    return word.endswith("ing") and len(word) > 4 and any(map(_is_verb, regular.stems(word, "ing")))


def is_adjective(word: str) -> bool:
    return (
        word in _ADJECTIVES
        or is_participle(word)
        or (word.endswith(_ADJECTIVE_ENDINGS) and word not in _NOT_ADJECTIVES)
    )


def may_name_class(phrase: str) -> bool:
    """Could one thing be called this, as it can be "a ship" and not "a water", "a flying" or "an electric"?"""
    noun = head_noun(phrase := phrase.lower())
    is_quality = is_adjective(noun) or (is_gerund(noun) and noun not in ("building", "painting", "drawing", "meeting"))
    return is_countable(phrase) and not is_quality


def simple_past(participle: str) -> str:
    return _PAST_OF_PARTICIPLE.get(participle, participle)


def _past_and_participle(base: str) -> tuple[str, str]:
    return _PASTS.get(base) or (regular.past(base),) * 2


def _base_of_past(word: str) -> str | None:
    """Of a past or a participle of a verb that we know."""
    stems = regular.stems(word, "ed") if word.endswith("ed") else []
    # The second test admits American spellings such as "labeled".
    bases = [base for base in stems if word in _past_and_participle(base) or (base + "ed" == word and base[-1:] == "l")]
    known = [base for base in bases if base in VERBS] or list(filter(_is_verb, bases))
    return known[0] if known else _BASE_OF_PAST.get(word)


def infinitive(verb: str) -> str:
    if verb in COPULAS:
        return "be"
    if base := _base_of_past(verb) or base_form(verb):
        return base
    return regular.infinitive(verb) if verb.endswith("ed") and not _is_verb(verb) else verb


@lru_cache(maxsize=4096)
def inflect(verb: str, tense: Tense, many: bool) -> str:
    """A finite verb, perhaps after an adverb, in another tense or number. One in the past stays there."""
    adverb, _, rest = verb.partition(" ")
    if rest and adverb in ADVERBS:
        return f"{adverb} {inflect(rest, tense, many)}"
    have = "have" if many else "has"
    if tense in (Tense.FUTURE, Tense.ONGOING) and verb not in MODALS:
        plain = infinitive(verb)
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


def _letters(lemma: str) -> str:
    return dictionary.part_letters(lemma) + "v" * (lemma in VERBS) + "n" * (lemma in _CORRECTED or lemma in _MODERN)


def _is_verb(lemma: str) -> bool:
    return "v" in _letters(lemma)


@lru_cache(maxsize=4096)
def parts_of_speech(word: str) -> frozenset[str]:
    """Which of "noun", "verb", "adjective" and "adverb" a word can be, in any of its forms. Empty if it is unknown."""
    word = word.lower()
    parts = {_PARTS[letter] for letter in _letters(word)}
    if "n" in _letters(_singular(word)):
        parts.add("noun")
    bases = [base_form(word), _base_of_past(word), *(regular.stems(word, "ing") if word.endswith("ing") else ())]
    if word in COPULAS or word in ("be", "been", "being") or any(base and _is_verb(base) for base in bases):
        parts.add("verb")
    return frozenset(parts)


def is_only(part: str, word: str) -> bool:
    return parts_of_speech(word) == {part}


def is_intransitive(verb: str) -> bool:
    """Of a verb in any form but the one in "ing". Such a verb has no passive."""
    return "i" in dictionary.usage_letters(infinitive(verb))


def is_verb_base(word: str) -> bool:
    return _is_verb(word) and word not in _BASE_OF_PAST


def may_be_participle(word: str) -> bool:
    """Also of the rarer strong verbs, for where the words around it show a verb: "woven by"."""
    return is_participle(word) or word in _PAST_OF_PARTICIPLE
