"""Whether a graph has any logic in it. Most have none, and need not load what reads it."""

from graphprose.facts import Entity
from graphprose.logic.namespaces import OWL, RDF, RDFS, SH, SWRL, TYPE, XSD, iri_of
from graphprose.logic.sorts import TermSort
from graphprose.meaning.graph import Graph
from graphprose.meaning.statements import Statement

NAMESPACES = (OWL, SH, SWRL)
DECLARING = {
    **dict.fromkeys([OWL + "Class", RDFS + "Class"], TermSort.CLASS),
    OWL + "ObjectProperty": TermSort.RELATION,
    OWL + "DatatypeProperty": TermSort.ATTRIBUTE,
    **dict.fromkeys([OWL + "AnnotationProperty", RDF + "Property"], TermSort.PROPERTY),
}

_PLAIN = frozenset([OWL + "sameAs", OWL + "versionInfo"])
_NESTING = frozenset(RDFS + name for name in ("subClassOf", "subPropertyOf", "domain", "range"))
_BOUNDING = (RDFS + "domain", RDFS + "range")
_ANNOTATION, _CLASS = OWL + "Axiom", OWL + "Class"


def is_bounded_by_a_class(statement: Statement) -> bool:
    """A domain or a range then has the same noun as it has in axioms."""
    value = statement.fact.object
    return statement.predicate.iri in _BOUNDING and type(value) is Entity and _CLASS in value.types


def has_logic(graph: Graph) -> bool:
    for node in graph.nodes.values():
        types = node.referent.entity.types
        if _ANNOTATION in types or (not DECLARING.keys().isdisjoint(types) and node.term == graph.focus):
            return True
        for each in node.statements:
            if not each.predicate.is_of_w3c:
                continue
            iri = each.predicate.iri
            if iri == TYPE:
                if each.fact.object.term.endswith("Property") and iri_of(each.fact.object).startswith(OWL):
                    return True
            elif iri in _NESTING:
                if each.target or iri_of(each.fact.object).startswith((OWL + "Nothing", XSD)):
                    return True
                if _CLASS in types or is_bounded_by_a_class(each):
                    return True
            elif iri.startswith(NAMESPACES) and iri not in _PLAIN:
                return True
    return False
