"""The vocabularies of logic."""

from graphprose.facts import Entity, Value
from graphprose.facts.naming import PREFIXES

RDF, RDFS, OWL, XSD = (PREFIXES[prefix] for prefix in ("rdf", "rdfs", "owl", "xsd"))
SH, SWRL = "http://www.w3.org/ns/shacl#", "http://www.w3.org/2003/11/swrl#"
TYPE = RDF + "type"


def iri_of(value: Value) -> str:
    return value.iri or value.term if type(value) is Entity else ""
