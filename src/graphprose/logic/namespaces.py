"""The vocabularies of logic."""

import re

from graphprose.facts import Entity, Value
from graphprose.facts.naming import PREFIXES, local_name
from graphprose.lazy_patterns import lazy_pattern

RDF, RDFS, OWL, XSD = (PREFIXES[prefix] for prefix in ("rdf", "rdfs", "owl", "xsd"))
SH, SWRL = "http://www.w3.org/ns/shacl#", "http://www.w3.org/2003/11/swrl#"
TYPE = RDF + "type"

ABOVE_ALL = frozenset(
    [OWL + "Thing", RDFS + "Resource", OWL + "topObjectProperty", OWL + "topDataProperty"]
    + [f"{scheme}://schema.org/Thing" for scheme in ("http", "https")]
)
"""That a term is below one of these tells nothing."""


_UUID = lazy_pattern(r"[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}", re.IGNORECASE)


def code_of(entity: Entity) -> str:
    """The local name of a term that is known by a UUID alone."""
    name = "" if entity.label or entity.blank else local_name(entity.term)
    return name if _UUID.search(name) else ""


def iri_of(value: Value) -> str:
    return value.iri or value.term if type(value) is Entity else ""
