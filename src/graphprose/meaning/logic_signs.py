"""Whether a graph has any logic in it. Most have none, and need not load what reads it."""

from graphprose.logic.namespaces import OWL, RDFS, SH, SWRL, TYPE, XSD, iri_of
from graphprose.meaning.graph import Graph

NAMESPACES = (OWL, SH, SWRL)

_PLAIN = frozenset([OWL + "sameAs", OWL + "versionInfo"])
_NESTING = frozenset(RDFS + name for name in ("subClassOf", "subPropertyOf", "domain", "range"))
_ANNOTATION = OWL + "Axiom"


def has_logic(graph: Graph) -> bool:
    for node in graph.nodes.values():
        if _ANNOTATION in node.referent.entity.types:
            return True
        for each in node.statements:
            iri = each.predicate.iri
            if iri == TYPE:
                if each.fact.object.term.endswith("Property") and iri_of(each.fact.object).startswith(OWL):
                    return True
            elif iri in _NESTING:
                if each.target or iri_of(each.fact.object).startswith((OWL + "Nothing", XSD)):
                    return True
            elif iri.startswith(NAMESPACES) and iri not in _PLAIN:
                return True
    return False
