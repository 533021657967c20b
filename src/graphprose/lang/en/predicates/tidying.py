"""A predicate's name without what programmers add to it: prefixes, the names of types, and abbreviations."""

from collections.abc import Sequence

from graphprose.facts.values import Form
from graphprose.lang.en.compounds import separated
from graphprose.lang.en.morphology import base_form, is_adjective, is_only, is_participle, is_plural, parts_of_speech
from graphprose.lang.en.words import PREPOSITIONS, word_rows, word_set
from graphprose.lazy_patterns import lazy_pattern

Words = Sequence[str]

_IN_FULL = dict(word_rows("predicates", "abbreviations"))
_IN_FULL_FIRST = dict(word_rows("predicates", "first_abbreviations"))
_IN_FULL_LAST = dict(word_rows("predicates", "last_abbreviations"))
_PREFIXES = word_set("predicates", "prefixes")
_TYPES = word_set("predicates", "types")
_FLAG_TYPES = word_set("predicates", "flag_types")
_ELLIPTIC: dict[Form, dict[str, str]] = {
    Form.NAME: dict(word_rows("predicates", "elliptic")),
    Form.DATE: dict(word_rows("predicates", "bounds")),
}
_CHOICE = lazy_pattern(r"[a-z]{2,}(?:/[a-z]{2,})+")
_BOUND_PREFIX = lazy_pattern(r"\b(co|non|^by(?= products?$)) (?=[a-z]{3})")
_NUMBERED = lazy_pattern(r"([a-z]{4,})([0-9]+)")
_SELF = lazy_pattern(r" (?:of|for) this \w+$")


def tidied(name: Words, form: Form) -> list[str]:
    words = [part for word in name for part in _alternatives(word.removesuffix("(s)") or word)]
    words = [part for word in words for part in separated(word)]
    words = _without_type(_spelt_out(_without_prefix(words)), form)
    phrase = " ".join(words)
    phrase = _BOUND_PREFIX.sub(r"\1-", phrase if phrase.startswith("number of") else _SELF.sub("", phrase))
    if form is Form.DATE and len(words) == 1 and is_adjective(phrase) and not is_participle(phrase):
        return [phrase, "date"]
    if form is Form.DATE and len(words) > 1 and words[-1] in ("from", "to") and is_only("noun", words[-2]):
        phrase = " ".join([*words[:-1], _ELLIPTIC[form][words[-1]]]).removeprefix("date ")
    return _ELLIPTIC.get(form, {}).get(phrase, phrase).split()


def lookup_names(words: Words) -> list[str]:
    """The names to look a predicate up by: `hasAuthor` is `author`, `isLocatedIn` is `locatedIn`, `desc` is in full."""
    names = []
    for each in (words, tidied(words, Form.UNKNOWN)):
        first, rest = " ".join(each[:1]).lower(), " ".join(each[1:])
        prefixed = (first == "has" and len(rest) > 2) or (first == "is" and " " in rest)
        names += [" ".join(each), rest] if prefixed else [" ".join(each)]
    return list(dict.fromkeys(names))


def path_words(hops: Sequence[Sequence[str]]) -> list[str]:
    """A Freebase property repeats its type, and a second hop is a property of a node in between."""
    *_, (domain, owner, name) = hops
    own = name.removesuffix("_s").split("_")
    shared = own[0] in (domain, owner.rpartition("_")[2]) and len(own) > 1 and own[1] not in PREPOSITIONS
    words = own[shared and not is_participle(own[1]) :]
    if len(hops) == 1:
        return words
    # A dated amount or an address is better called by what it is to the subject.
    is_general = domain == "measurement_unit" or owner == "mailing_address"
    node = path_words(hops[:1]) if is_general else dict.fromkeys(owner.split("_"))
    return [*node, "whose", *words]


def without_remark(words: Words) -> tuple[Words, str]:
    """ "located in" and "(present day)"."""
    start = next((at for at, word in enumerate(words) if at and word.startswith("(")), None)
    return (words[:start], " ".join(words[start:])) if start and words[-1].endswith(")") else (words, "")


def _alternatives(word: str) -> list[str]:
    """ "in or on" for "in/on", but "km/h" stays."""
    parts = word.split("/")
    if not _CHOICE.fullmatch(word) or not all(part in PREPOSITIONS or parts_of_speech(part) for part in parts):
        return [word]
    return " or ".join(parts).split()


def _without_prefix(words: list[str]) -> list[str]:
    """`fk_customer`, and a family's letters before a verb or a preposition, as in `sfWithin`."""
    if len(words) < 2:
        return words
    first, second = words[:2]
    is_code = len(first) == 2 and first.islower() and not parts_of_speech(first) and first not in PREPOSITIONS
    is_verbal = second in PREPOSITIONS - {"of"} or (base_form(second) and "verb" in parts_of_speech(second))
    lettered = is_code and first not in ("co", "no", "re", "un") and len(words) == 2 and is_verbal
    return words[1:] if first.lower() in _PREFIXES or lettered else words


def _spelt_out(words: list[str]) -> list[str]:
    if words and (numbered := _NUMBERED.fullmatch(words[-1])) and parts_of_speech(numbered[1]):
        words = [*words[:-1], *numbered.groups()]
    full = [_IN_FULL.get(word, word) for word in words]
    if len(full) > 1:
        full[0] = _IN_FULL_FIRST.get(full[0], full[0])
        full[-1] = _IN_FULL_LAST.get(full[-1], full[-1])
        # `numRooms`.
        if words[0] in ("num", "nb", "nbr", "nr", "n", "qty") and words[1] != "of" and is_plural(full[-1]):
            full[0] = "number of"
    return " ".join(full).split()


def _without_type(words: list[str], form: Form) -> list[str]:
    if len(words) < 2:
        return words
    stem, last = words[:-1], words[-1].lower()
    if words[-2:] == ["codeable", "concept"]:
        return words[:-2] or words
    # A connection string is a string, and a value string is a value.
    is_typed = last == "string" and (stem[-1] == "value" or is_participle(stem[-1]))
    is_flagged = form is Form.FLAG and last in _FLAG_TYPES and (is_adjective(stem[-1]) or stem[0] in ("is", "has"))
    if last in _TYPES or is_typed or is_flagged or (stem == ["value"] and last == "quantity"):
        return stem
    return stem if words[-2:] == ["date", "time"] and len(words) > 2 else words
