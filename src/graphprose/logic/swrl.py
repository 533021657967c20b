"""SWRL rules, by the RDF syntax in section 5 of the W3C submission."""

from collections.abc import Iterator

from graphprose.facts import Entity
from graphprose.facts.values import Facts, Part
from graphprose.logic.axioms import Argument, Atom, BuiltInAtom, ClassAtom, PropertyAtom, Rule, Variable
from graphprose.logic.namespaces import OWL, SWRL, TYPE
from graphprose.logic.owl import Reading
from graphprose.logic.owl_classes import expression, path
from graphprose.logic.triples import MALFORMED, Link, Triples, Unreadable, facts_of, is_true

_ENABLED = "http://swrl.stanford.edu/ontologies/3.3/swrla.owl#isRuleEnabled"
"""Protégé's switch."""
_IDENTITIES = {SWRL + "SameIndividualAtom": OWL + "sameAs", SWRL + "DifferentIndividualsAtom": OWL + "differentFrom"}


def readings(triples: Triples, node: Entity, naming: Facts) -> Iterator[Reading]:
    if links := triples.all(node, SWRL + "body", SWRL + "head"):
        yield links + triples.all(node, _ENABLED), lambda: [_Reader(triples).rule(node, naming)]


class _Reader:
    def __init__(self, triples: Triples) -> None:
        self._triples = triples
        self._variables: dict[str, int] = {}

    def rule(self, node: Entity, naming: Facts) -> Rule:
        triples = self._triples
        body, body_facts = triples.members(triples.required(node, SWRL + "body"))
        head, head_facts = triples.members(triples.required(node, SWRL + "head"))
        if not (body or head):
            raise Unreadable(MALFORMED)
        switch, name = triples.one(node, _ENABLED), Part(triples.terms.name(node), naming) if node.label else None
        atoms, facts = [tuple(map(self._atom, each)) for each in (body, head)], body_facts + head_facts
        return Rule(facts + facts_of([switch]), atoms[0], atoms[1], name=name, is_active=not switch or is_true(switch))

    def _atom(self, link: Link) -> Atom:
        triples, node = self._triples, link.object
        with triples.inside(node):
            if function := triples.one(node, SWRL + "builtin"):
                members, facts = triples.members(triples.required(node, SWRL + "arguments"))
                name, facts = triples.terms.name(triples.entity(function)), link.facts + function.facts + facts
                if not members:
                    raise Unreadable(MALFORMED)
                return BuiltInAtom(facts, tuple(map(self._argument, members)), function.target, name)
            first = self._argument(triples.required(node, SWRL + "argument1"))
            if predicate := triples.one(node, SWRL + "classPredicate", SWRL + "dataRange"):
                return ClassAtom(link.facts, (first,), expression(triples, predicate))
            both = first, self._argument(triples.required(node, SWRL + "argument2"))
            for each in triples.all(node, TYPE):
                if iri := _IDENTITIES.get(each.target):
                    return BuiltInAtom(link.facts + each.facts, both, iri, triples.terms.name(Entity(iri)))
            return PropertyAtom(link.facts, both, path(triples, triples.required(node, SWRL + "propertyPredicate")))

    def _argument(self, link: Link) -> Argument:
        value = link.object
        if type(value) is Entity and SWRL + "Variable" in value.types:
            self._triples.entered.update([value.term] * value.blank)
            return Variable(self._variables.setdefault(value.term, len(self._variables)), link.facts)
        return self._triples.part(link)
