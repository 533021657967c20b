"""Several values in one string, as a program prints a list or a person types one."""

import re

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sort
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.predicates import Predicate

_ITEM = r"""'([^'\\]+)'|"([^"\\]+)\""""
_PRINTED = lazy_pattern(rf"\[ *(?:{_ITEM})(?: *, *(?:{_ITEM}))* *\]")
_TYPED = lazy_pattern(r"[^\W\d_]+(?:[ -][^\W\d_]+){0,2}(?:[,;] [^\W\d_]+(?:[ -][^\W\d_]+){0,2})+")
_WHOLE = frozenset([Sort.TEXT, Sort.CODE, Sort.LINK])


def items_in(text: str, predicate: Predicate, is_plural: bool) -> list[str]:
    """Empty for one value. A comma may as well part a town from its country, or a surname from a given name."""
    general = predicate.general
    if predicate.may_name or (general and general.sort in _WHOLE):
        return []
    if text.startswith("["):
        return [one or other for one, other in re.findall(_ITEM, text)] if _PRINTED.fullmatch(text) else []
    if predicate.object_kind in (Kind.PLACE, Kind.PERSON) or not _TYPED.fullmatch(text):
        return []
    items = re.split("[,;] ", text)
    has_conjunction = not {"and", "or"}.isdisjoint(text.split())
    return items if not has_conjunction and (items[2:] or ";" in text) and (is_plural or text.islower()) else []
