"""The headings that make a table one of edges."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from graphprose.readers.tables.headings import Heading
from graphprose.readers.tables.table import CLASS, FROM, TO

# The likeliest first, so that `head` wins over a `source` beside it.
_PAIRS = [
    pair.split("/")
    for pair in """subject/object subj/obj sub/obj subjekt/objekt sujet/objet sujeto/objeto head/tail
    headentity/tailentity entity1/entity2 node1/node2 source/target src/dst src/tgt src/dest source/destination
    sourcenode/targetnode fromnode/tonode startnode/endnode from/to s/o h/t""".split()  # noqa: SIM905
]
_SUBJECTS = [*(pair[0] for pair in _PAIRS), "entity", "item"]
_OBJECTS = [*(pair[1] for pair in _PAIRS), "value"]
_PREDICATES = "predicate relation relationship pred rel property prop attribute edge verb interaction".split()  # noqa: SIM905
_PREDICATES += ["prädikat", "praedikat", "prédicat", "predicado"]
_LOOSE_PREDICATES = ("label", "type", "p", "r")
"""These could as well be data, or a column of things, so they count only between a pair of ends."""
_END_SUFFIXES = ("", "id", "iri", "uri", "name")
_ROW_IDS = ("id", "key", "edgeid", "humanreadableid", "index", "column1", "unnamed0")
_DATE = re.compile(r"\d{4}-\d\d.*|\d\d?[./]\d\d?[./]\d+|\d\d?:\d\d.*")
DIRECTIONS = ("directed", "undirected", "mutual")
"""The values of Gephi's `Type`."""


class Ends(NamedTuple):
    subject: int
    predicate: int | None
    object: int
    stems: tuple[str, str] = ("", "")
    """What the other headings about each end start with, as `head` in `head_type`."""


def find_ends(headings: Sequence[Heading], columns: Sequence[Sequence[str]] = ()) -> Ends | None:
    """`columns` has some values of each column, where they are known."""
    roles, words = [each.role for each in headings], [each.word for each in headings]
    if FROM in roles and TO in roles:
        named = roles.index(CLASS) if CLASS in roles else _predicate(words, columns, is_paired=True)
        return Ends(roles.index(FROM), named, roles.index(TO))
    for first, second in _PAIRS:
        subject, value = _find(words, [first], _END_SUFFIXES), _find(words, [second], _END_SUFFIXES)
        if subject is None or value is None:
            continue
        predicate = _predicate(words, columns, is_paired=True)
        # A sales target has a source too, and `from` and `to` may be dates.
        is_period = bool(columns and columns[subject]) and all(map(_DATE.fullmatch, columns[subject]))
        is_leading = all(word in _ROW_IDS for word in words[: min(subject, value)])
        is_thing = predicate is None or (
            words[predicate] in _LOOSE_PREDICATES and {"name", "title"} & {*words[:subject]}
        )
        if not is_period and (is_leading or not (is_thing or first == "from")):
            return Ends(subject, predicate, value, (first, second))
    subject, value = _find(words, _SUBJECTS, _END_SUFFIXES), _find(words, _OBJECTS, _END_SUFFIXES)
    predicate = _predicate(words, columns, is_paired=False)
    if subject is not None and predicate is not None and value is not None:
        return Ends(subject, predicate, value)
    # In `Person, Relation, Value` two headings are in their usual places, and vouch for the third.
    return Ends(0, 1, 2) if len(words) == 3 and predicate == 1 and (subject == 0 or value == 2) else None


def _predicate(words: Sequence[str], columns: Sequence[Sequence[str]], is_paired: bool) -> int | None:
    words = ["" if columns and is_direction(columns[at]) else word for at, word in enumerate(words)]
    found = _find(words, _PREDICATES, (*_END_SUFFIXES, "type", "label"), but="edgeid")
    return _find(words, _LOOSE_PREDICATES, [""]) if found is None and is_paired else found


def is_direction(values: Sequence[str]) -> bool:
    return bool(values) and all(value.lower() in DIRECTIONS for value in values)


def _find(words: Sequence[str], stems: Sequence[str], suffixes: Sequence[str], but: str = "") -> int | None:
    wanted = (stem + suffix for stem in stems for suffix in suffixes if stem + suffix != but)
    return next((words.index(word) for word in wanted if word in words), None)
