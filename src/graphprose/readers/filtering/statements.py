"""Nodes that spell a statement out: reifications, annotations, axioms and `owl:hasValue` restrictions."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from graphprose.readers.filtering.lookup import Lookup
from graphprose.readers.graph.names import plain_name
from graphprose.readers.graph.prefixes import COMMON_PREFIXES, expanded
from graphprose.readers.graph.rows import POINTERS, RDF, REIFIES, Row, quoted_levels, unquote

SUBJECT, PREDICATE, VALUE = range(3)
# By local name, since a table may write `rdf:predicate`, or just `predicate`.
_PARTS = {
    **dict.fromkeys(["subject", "annotatedsource", "sourceindividual"], SUBJECT),
    **dict.fromkeys(["predicate", "annotatedproperty", "assertionproperty", "onproperty", "propertyid"], PREDICATE),
    **dict.fromkeys(["object", "annotatedtarget", "targetindividual", "hasvalue", "value"], VALUE),
}


@lru_cache(maxsize=1 << 14)
def part_of(predicate: str) -> int | None:
    """Which part of a statement the predicate gives, if its subject is one."""
    return _PARTS.get(plain_name(predicate))


@lru_cache(maxsize=1 << 14)
def mentions(predicate: str) -> bool:
    """Whether the predicate is sure to have a statement as its subject, as `dcterms:subject` is not."""
    iri = expanded(predicate)
    is_standard = iri.startswith((RDF, COMMON_PREFIXES["owl"])) and iri != RDF + "value"
    return is_standard and part_of(predicate) in (SUBJECT, VALUE)


def naming_predicates(predicates: Iterable[str]) -> set[str]:
    """Those whose object is the predicate of a statement."""
    return {each for each in predicates if part_of(each) == PREDICATE}


def reifiers(quoting: Iterable[Row]) -> set[str]:
    return {row[0] for row in quoting if row[1] == REIFIES}


def spelt_out(lookup: Lookup, naming: Collection[str], excluded: Collection[str]) -> Iterator[tuple[str, list[Row]]]:
    """Each node that spells out a statement with an excluded predicate, and that statement if it points at a node."""
    found = {row[0]: row for row in lookup.having(naming, excluded)}
    parts: dict[tuple[str, int | None], list[Row]] = defaultdict(list)
    for row in lookup.about(found) if found else ():
        parts[row[0], part_of(row[1])].append(row)
    for node, (_, says, predicate, _, _) in found.items():
        # A restriction on the number or the class of values gives none away.
        if parts[node, VALUE] or plain_name(says) != "onproperty":
            subject = min((row[2] for row in parts[node, SUBJECT]), default=node)
            yield node, [(subject, predicate, row[2], row[3], "") for row in parts[node, VALUE] if row[3] in POINTERS]


def quoted_links(row: Row, excluded: Collection[str]) -> Iterator[Row]:
    """The triples with an excluded predicate that a row quotes, if they point at a node."""
    for subject, predicate, value, tag in quoted_levels(unquote(row[2])):
        if predicate in excluded and tag in POINTERS:
            yield subject, predicate, value, tag, ""
