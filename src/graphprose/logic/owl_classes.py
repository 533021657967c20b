"""OWL's class expressions, data ranges and property expressions, by "Mapping to RDF Graphs", tables 11 to 15."""

from graphprose.facts import Entity
from graphprose.logic.expressions import (
    Anything,
    Complement,
    Count,
    Datatype,
    Expression,
    Facet,
    HasSelf,
    HasValue,
    Inverse,
    Nothing,
    OneOf,
    Only,
    Path,
    Steps,
    all_of,
    any_of,
    stating,
)
from graphprose.logic.namespaces import OWL, RDF, RDFS, XSD, iri_of
from graphprose.logic.triples import MALFORMED, Link, Triples, Unreadable, facts_of, is_true

COMBINING = tuple(OWL + name for name in ("intersectionOf", "unionOf", "complementOf", "datatypeComplementOf", "oneOf"))
_QUANTIFYING = tuple(
    OWL + name
    for name in (
        *("someValuesFrom", "allValuesFrom", "hasValue", "hasSelf"),
        *("cardinality", "minCardinality", "maxCardinality"),
        *("qualifiedCardinality", "minQualifiedCardinality", "maxQualifiedCardinality"),
    )
)
_QUALIFYING = (OWL + "onClass", OWL + "onDataRange")
_RESTRICTING = (OWL + "onProperty", OWL + "onProperties", *_QUALIFYING, *_QUANTIFYING)
_FACETED = (OWL + "onDatatype", OWL + "withRestrictions")
DEFINING = frozenset([*COMBINING, *_RESTRICTING, *_FACETED])
"""A node with one of these is an expression."""

_DATATYPES = frozenset(
    [RDFS + "Literal", OWL + "real", OWL + "rational"]
    + [RDF + name for name in ("PlainLiteral", "langString", "XMLLiteral", "HTML", "JSON")]
)


def named(triples: Triples, entity: Entity) -> Expression:
    iri = iri_of(entity)
    if iri in (OWL + "Thing", RDFS + "Resource"):
        return Anything(())
    if iri == OWL + "Nothing":
        return Nothing(())
    if iri.startswith(XSD) or iri in _DATATYPES or RDFS + "Datatype" in entity.types:
        return Datatype((), iri, triples.terms.name(entity))
    return triples.terms.named_class(entity)


def is_expression(triples: Triples, link: Link) -> bool:
    return link.is_blank and any(
        each.iri in DEFINING or each.target == OWL + "Restriction" for each in triples.of(link.object)
    )


def expression(triples: Triples, link: Link) -> Expression:
    node = triples.entity(link)
    if not node.blank or (node.label and not is_expression(triples, link)):
        return stating(named(triples, node), link.facts)
    with triples.inside(node):
        return stating(spelt_out(triples, node), link.facts)


def spelt_out(triples: Triples, node: Entity) -> Expression:
    """What a node with no name stands for."""
    found = definitions(triples, node)
    if len(found) != 1:
        raise Unreadable(MALFORMED)
    return found[0]


def definitions(triples: Triples, node: Entity) -> list[Expression]:
    """The expressions that a node's own triples spell out. Only a named class may have several."""
    found = [_combination(triples, link) for link in triples.all(node, *COMBINING)]
    if triples.all(node, *_RESTRICTING):
        found.append(_restriction(triples, node))
    if triples.all(node, *_FACETED):
        found.append(_faceted(triples, node))
    return found


def path(triples: Triples, link: Link) -> Path:
    if not link.is_blank:
        return triples.property(link)
    with triples.inside(link.object):
        # OWL 2's drafts put a chain on a node of its own, and some ontologies still do.
        if chain := triples.one(link.object, OWL + "propertyChain"):
            members, facts = triples.members(chain)
            return Steps((*link.facts, *facts), tuple(path(triples, each) for each in members))
        return Inverse(link.facts, path(triples, triples.required(link.object, OWL + "inverseOf")))


def _combination(triples: Triples, link: Link) -> Expression:
    if link.iri.endswith("omplementOf"):
        return Complement((), expression(triples, link))
    members, facts = triples.members(link)
    if link.iri == OWL + "oneOf":
        return OneOf(facts, tuple(map(triples.part, members))) if members else Nothing(facts)
    combine = any_of if link.iri == OWL + "unionOf" else all_of
    return combine([expression(triples, each) for each in members], facts)


def _restriction(triples: Triples, node: Entity) -> Expression:
    link, facts = triples.required(node, OWL + "onProperty", OWL + "onProperties"), facts_of([])
    if link.iri == OWL + "onProperties":
        # Every datatype of OWL 2 has one argument.
        members, facts = triples.members(link)
        if len(members) != 1:
            raise Unreadable(MALFORMED)
        link = members[0]
    on, counted = stating(path(triples, link), facts), triples.one(node, *_QUALIFYING)
    quantifiers = triples.all(node, *_QUANTIFYING)
    # OWL 1 let one node have both bounds. Any other pair has no agreed meaning.
    bounds = sorted(each.iri[len(OWL) :][:3] for each in quantifiers)
    if len(quantifiers) != 1 and bounds != ["max", "min"]:
        raise Unreadable(MALFORMED)
    first = quantifiers[0]
    if first.iri.endswith("ardinality"):
        if counted is None and any("ualified" in each.iri for each in quantifiers):
            raise Unreadable(MALFORMED)
        least = [triples.count(each) for each in quantifiers if not each.iri.startswith(OWL + "max")]
        most = [triples.count(each) for each in quantifiers if not each.iri.startswith(OWL + "min")]
        filler = expression(triples, counted) if counted else Anything(())
        return Count(facts_of(quantifiers), on, max(least, default=0), min(most, default=None), filler)
    if counted or (first.iri == OWL + "hasSelf" and not is_true(first)):
        raise Unreadable(MALFORMED)
    match first.iri.removeprefix(OWL):
        case "someValuesFrom":
            return Count((), on, 1, None, expression(triples, first))
        case "allValuesFrom":
            return Only((), on, expression(triples, first))
        case "hasValue":
            return HasValue((), on, triples.part(first))
    return HasSelf(first.facts, on)


def _faceted(triples: Triples, node: Entity) -> Expression:
    operands = [expression(triples, triples.required(node, _FACETED[0]))]
    members, facts = triples.members(triples.required(node, _FACETED[1]))
    for member in members:
        with triples.inside(member.object):
            facets = [each for each in triples.of(member.object) if each.iri.startswith((XSD, RDF + "langRange"))]
        if not facets:
            raise Unreadable(MALFORMED)
        operands += [Facet(member.facts, each.iri.rpartition("#")[2], (triples.part(each),)) for each in facets]
    return all_of(operands, facts)
