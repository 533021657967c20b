"""The units and signs that go with a text's numbers, which an entailment model overlooks."""

import unicodedata
from collections.abc import Iterator

from graphprose.checking.words import LISTS, NUMBER, Words, singular


def changed_units(draft: str, text: str) -> Iterator[str]:
    given, written = _units(draft), _units(text)
    yield from (f"it adds {words!r}" for unit, words in written.items() if unit not in given)
    yield from (f"it drops {words!r}" for unit, words in given.items() if unit not in written)


def strange_units(prose: str, text: str) -> Iterator[str]:
    """Each number that has a unit or a sign where the prose has none or another, or a noun in place of its unit."""
    given, words = Words(prose), Words(text)
    places = [(at, key) for at, key in enumerate(given.keys) if key[0] == NUMBER]
    dressed = {key for at, key in places if _signs(given, at) or _has_noun(given, at)}
    units = {(key, unit) for at, key in places if (unit := _unit_after(given, at))}
    measured = {key for key, _ in units}
    named = {_unit(key) for at, key in enumerate(given.keys) if given.key(at - 1)[:1] != NUMBER} - {None}
    for at, key in enumerate(words.keys):
        if key[0] != NUMBER or key not in given.positions:
            continue
        after, has_unit = words.key(at + 1), _unit_after(words, at) or _signs(words, at)
        is_other_noun = _has_noun(words, at) and singular(after) != after and singular(after) not in given.singulars
        # A predicate such as `waitMinutes` gives its unit apart from the number.
        unit = _unit_after(words, at)
        is_given = (
            (key, unit) in units
            if unit and key in measured
            else key in dressed or (unit or LISTS.units.get(_signs(words, at))) in named
        )
        if not is_given if has_unit else key in measured and is_other_noun:
            yield _signs(words, at) + words.text[slice(*words.span((at, at + 1 + _has_noun(words, at))))]


def _has_noun(words: Words, at: int) -> bool:
    return words.gap(at + 1) in ("", " ", "-") and words.key(at + 1) not in ("", *LISTS.function)


def _signs(words: Words, at: int) -> str:
    return "".join(filter(_is_sign, words.gap(at)[-1:] + words.gap(at + 1).strip()[:1]))


def _is_sign(character: str) -> bool:
    return unicodedata.category(character)[0] == "S" or character in "%‰"


def _unit_after(words: Words, at: int) -> str | None:
    is_raised = words.key(at + 1) in LISTS.raising
    return _unit(words.key(at + 1 + is_raised)) if words.gap(at + 1).strip() in "-(" else None


def _unit(key: str) -> str | None:
    """ "has" is no plural of the hectare's "ha"."""
    return LISTS.units.get(key if key in LISTS.function else singular(key))


def _units(text: str) -> dict[tuple[str, str], str]:
    """Each sign, and each number with the unit after it."""
    words = Words(text)
    found = {("", sign): sign for sign in text if _is_sign(sign)}
    for at, key in enumerate(words.keys):
        if key[0] == NUMBER and (unit := _unit_after(words, at)):
            found[key, unit] = text[slice(*words.span((at, at + 2)))]
    return found
