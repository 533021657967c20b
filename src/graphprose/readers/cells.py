"""Terms in formats that do not mark their kind: tables, entries and tuples."""

import re

from graphprose.facts import Entity, Literal
from graphprose.lazy_patterns import lazy_pattern

XSD = "http://www.w3.org/2001/XMLSchema#"

SYNTAX = frozenset('<"_')
"""What a cell in N-Triples syntax can start with."""

_IRI = lazy_pattern(r"<([a-zA-Z][a-zA-Z0-9+.-]*:[^\s<>]*)>")
_BLANK = lazy_pattern(r"_:[\w.-]+")
_LITERAL = lazy_pattern(r'"(.*)"(?:@([a-zA-Z]{2,8}(?:-[a-zA-Z0-9]+)*)|\^\^(?:<([^\s<>]+)>|xsd:(\w+)))', re.DOTALL)
_ESCAPE = lazy_pattern(r"""\\(?:[tnr"'\\]|u(?![dD][89a-fA-F])[0-9a-fA-F]{4}|U000[1-9a-fA-F][0-9a-fA-F]{4})""")


def cell_value(cell: str) -> Entity | Literal:
    """An entity spelt as the cell is, unless the cell is plainly in N-Triples syntax."""
    if cell[:1] in SYNTAX:
        if iri := _IRI.fullmatch(cell):
            return Entity(iri[1])
        if _BLANK.fullmatch(cell):
            return Entity(cell, blank=True)
        if literal := _LITERAL.fullmatch(cell):
            text = _ESCAPE.sub(lambda escape: escape[0].encode().decode("unicode_escape"), literal[1])
            datatype = literal[3] or (literal[4] and XSD + literal[4])
            return Literal(text, None if datatype == XSD + "string" else datatype, literal[2] and literal[2].lower())
    return Entity(cell) if cell else Literal("")
