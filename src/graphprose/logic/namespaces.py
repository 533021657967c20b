"""The vocabularies of logic."""

from graphprose.facts import Entity, Value
from graphprose.facts.naming import PREFIXES

RDF, RDFS, OWL, XSD = (PREFIXES[prefix] for prefix in ("rdf", "rdfs", "owl", "xsd"))
SH, SWRL = "http://www.w3.org/ns/shacl#", "http://www.w3.org/2003/11/swrl#"
TYPE = RDF + "type"

ABOVE_ALL = frozenset(
    [OWL + "Thing", RDFS + "Resource", OWL + "topObjectProperty", OWL + "topDataProperty"]
    + [f"{scheme}://schema.org/Thing" for scheme in ("http", "https")]
)
"""That a term is below one of these tells nothing."""


def iri_of(value: Value) -> str:
    return value.iri or value.term if type(value) is Entity else ""
