"""OWL's axioms. One between two names alone, such as a named range, is left as a fact for `meaning/terms.py`."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from graphprose.facts import Entity
from graphprose.facts.naming import local_name
from graphprose.facts.values import Facts, Part
from graphprose.logic.axioms import (
    Axiom,
    Characteristic,
    Declaration,
    Definition,
    Different,
    Disjoint,
    DisjointProperties,
    Domain,
    Exclusion,
    Key,
    Partition,
    PropertyAtom,
    Range,
    Rule,
    Subclass,
    Subsumption,
    Variable,
)
from graphprose.logic.expressions import Complement, Expression, HasValue, Inverse, Named, OneOf, Path, Steps, stating
from graphprose.logic.namespaces import ABOVE_ALL, OWL, RDFS, TYPE, code_of, iri_of
from graphprose.logic.owl_classes import DEFINING, definitions, expression, is_expression, named, path, spelt_out
from graphprose.logic.triples import MALFORMED, Link, Triples, Unreadable, facts_of

Reading = tuple[list[Link], Callable[[], list[Axiom]]]
"""Some of a node's triples, and how to read them. Each can fail by itself."""

_CHARACTERISTICS = {
    f"{OWL}{name}Property": name
    for name in ("Functional", "InverseFunctional", "Transitive", "Symmetric", "Asymmetric", "Reflexive", "Irreflexive")
}
_SUBCLASS, _EQUIVALENT, _DISJOINT = RDFS + "subClassOf", OWL + "equivalentClass", OWL + "disjointWith"
_OF_CLASSES = (_SUBCLASS, _EQUIVALENT, _DISJOINT, OWL + "disjointUnionOf", OWL + "hasKey")
_SUBPROPERTY, _INVERSE, _CHAIN = RDFS + "subPropertyOf", OWL + "inverseOf", OWL + "propertyChainAxiom"
_ALWAYS_OF_PROPERTIES = (_CHAIN, OWL + "propertyDisjointWith")
_OF_PROPERTIES = (_SUBPROPERTY, _INVERSE, OWL + "equivalentProperty", RDFS + "domain", RDFS + "range")
_DENYING = tuple(OWL + name for name in ("sourceIndividual", "assertionProperty", "targetIndividual", "targetValue"))
ANNOTATING = tuple(f"{OWL}annotated{part}" for part in ("Source", "Property", "Target"))
_LISTING = (OWL + "members", OWL + "distinctMembers")
_MANY_SIBLINGS = 4


def readings(triples: Triples, node: Entity, naming: Facts) -> Iterator[Reading]:
    """`naming` are the facts that the node's name states."""
    reader, links = _Reader(triples, node, naming), triples.of(node)
    defining = [each for each in links if each.iri in DEFINING]
    if not reader.is_named:
        defining += [each for each in links if each.iri in (_INVERSE, OWL + "propertyChain")]
    elif defining:
        yield defining, reader.definitions
    own: list[Link] = [] if reader.is_named else defining
    asserted = False
    for link in links:
        if link not in own and (read := reader.reading(link, bool(own))):
            asserted = True
            yield [link, *own], partial(read, link)
    if not asserted and any(each.iri in DEFINING for each in own):
        yield own, lambda: [Declaration((), reader.as_class())]
    if denying := triples.all(node, *_DENYING):
        yield denying, reader.denial
    for link in triples.all(node, *_LISTING):
        yield [link], partial(reader.listing, link)


def annotated(triples: Triples, node: Entity) -> list[Axiom]:
    """The axiom that an `owl:Axiom` spells out, unless it is a plain fact."""
    source, predicate, target = (triples.required(node, iri) for iri in ANNOTATING)
    subject = triples.entity(source)
    is_spelt_out = is_expression(triples, source)
    link = Link(target.facts, predicate.target, target.object, triples.entity(predicate))
    read = _Reader(triples, subject, source.facts).reading(link, is_spelt_out)
    return read(link) if read else []


class _Reader:
    def __init__(self, triples: Triples, node: Entity, naming: Facts) -> None:
        self._triples, self._node, self._naming = triples, node, naming
        self.is_named = not node.blank or bool(node.label)

    def reading(self, link: Link, is_spelt_out: bool) -> Callable[[Link], list[Axiom]] | None:
        if not (self.is_named or is_spelt_out):
            return None
        if link.iri == _SUBCLASS and not is_spelt_out and self._is_between_nouns(link):
            return self._subclass
        nested = is_spelt_out or (link.is_blank and not self._triples.entity(link).label)
        if nested and not is_spelt_out and link.iri in (_SUBCLASS, _EQUIVALENT):
            # A class may be known by ordinary facts alone.
            own = self._triples.of(link.object)
            nested = not any(each.is_ordinary for each in own)
        if link.iri in _OF_CLASSES:
            plain = link.iri in (_SUBCLASS, _EQUIVALENT) and not nested and link.target != OWL + "Nothing"
            return None if plain and not is_expression(self._triples, link) else self._of_class
        if link.iri in _ALWAYS_OF_PROPERTIES or (link.iri in _OF_PROPERTIES and nested):
            return self._of_property
        if link.iri == TYPE and link.target in _CHARACTERISTICS:
            return self._of_property
        return self._membership if link.iri == TYPE and is_expression(self._triples, link) else None

    def _is_between_nouns(self, link: Link) -> bool:
        """A code takes no article, and a lexicon may have its own words for a superclass."""
        if {OWL + "Class", RDFS + "Class"}.isdisjoint(self._node.types) or link.target.startswith((OWL, RDFS)):
            return False
        is_telling = link.target not in ABOVE_ALL and self._triples.terms.sense(link.predicate).id == "subClassOf"
        return is_telling and all(
            type(each) is Entity
            and not each.blank
            and (each.label or code_of(each) or not any(map(str.isdigit, local_name(each.term))))
            and isinstance(named(self._triples, each), Named)
            for each in (self._node, link.object)
        )

    def _subclass(self, link: Link) -> list[Axiom]:
        noun = self._triples.terms.named_class
        return [
            Subclass((), stating(noun(self._node), self._naming), stating(noun(self._triples.entity(link)), link.facts))
        ]

    @cached_property
    def _siblings(self) -> dict[str, Named]:
        """Those that it is disjoint with and that need not be listed, each with the class above them."""
        triples, found = self._triples, dict[str, Named]()
        disjoint = {each.target for each in triples.all(self._node, _DISJOINT)}
        for parent in (each.object for each in triples.all(self._node, _SUBCLASS)):
            if type(parent) is Entity and parent.schema:
                others = set(parent.schema.subclasses) - {iri_of(self._node)}
                if len(others) >= _MANY_SIBLINGS and others <= disjoint and others.isdisjoint(found):
                    found |= dict.fromkeys(others, triples.terms.named_class(parent))
        return found

    def as_class(self) -> Expression:
        if self.is_named:
            return expression(self._triples, Link(self._naming, "", self._unblanked(), self._node))
        with self._triples.inside(self._node):
            return spelt_out(self._triples, self._node)

    def _unblanked(self) -> Entity:
        node = self._node
        return Entity(node.term, node.label, node.iri, types=node.types) if node.blank else node

    def _as_property(self) -> Path:
        if self.is_named:
            return self._triples.property(Link(self._naming, "", self._unblanked(), self._node))
        return path(self._triples, Link((), "", self._node, self._node))

    def definitions(self) -> list[Axiom]:
        return [Definition((), self.as_class(), each) for each in definitions(self._triples, self._node)]

    def _of_class(self, link: Link) -> list[Axiom]:
        triples, subject = self._triples, self.as_class()
        if link.iri == _SUBCLASS:
            return [Subsumption((), subject, expression(triples, link))]
        if link.iri == _DISJOINT and (among := self._siblings.get(link.target)):
            triples.reasons |= dict.fromkeys(link.facts, "said together, as the other kinds of its superclass")
            return [Exclusion((), subject, expression(triples, link._replace(facts=())), among)]
        if link.iri == _DISJOINT:
            return [Exclusion((), subject, expression(triples, link))]
        if link.iri == _EQUIVALENT:
            sides = subject, expression(triples, link)
            return [Definition((), *(sides if self.is_named or link.is_blank else sides[::-1]))]
        members, facts = self._members(link)
        if link.iri == OWL + "hasKey":
            return [Key(facts, subject, tuple(path(triples, each) for each in members))]
        return [Partition(facts, subject, tuple(expression(triples, each) for each in members))]

    def _membership(self, link: Link) -> list[Axiom]:
        individual = OneOf((), (Part(self._triples.terms.value(self._node), self._naming),))
        return [Subsumption((), individual, expression(self._triples, link))]

    def _of_property(self, link: Link) -> list[Axiom]:
        triples, subject = self._triples, self._as_property()
        if link.iri == TYPE:
            bounds = self._bound("domain"), self._bound("range")
            return [Characteristic(link.facts, subject, _CHARACTERISTICS[link.target], *bounds)]
        if link.iri in (RDFS + "domain", RDFS + "range"):
            return [(Domain if link.iri == RDFS + "domain" else Range)((), subject, expression(triples, link))]
        if link.iri == _CHAIN:
            members, facts = self._members(link)
            return [implication(Steps(facts, tuple(path(triples, each) for each in members)), subject)]
        other = path(triples, link)
        if link.iri == OWL + "propertyDisjointWith":
            return [DisjointProperties((), (subject, other))]
        return [implication(subject, Inverse((), other) if link.iri == _INVERSE else other, link.iri != _SUBPROPERTY)]

    def _bound(self, name: str) -> Named | None:
        classes = [each.object for each in self._triples.all(self._node, RDFS + name)]
        nouns = [named(self._triples, each) for each in classes if type(each) is Entity and not each.blank]
        return next((each for each in nouns if isinstance(each, Named)), None)

    def denial(self) -> list[Axiom]:
        triples, node = self._triples, self._node
        source, on = triples.required(node, _DENYING[0]), triples.required(node, _DENYING[1])
        denied = HasValue((), path(triples, on), triples.part(triples.required(node, *_DENYING[2:])))
        return [Subsumption((), OneOf((), (triples.part(source),)), Complement((), denied))]

    def listing(self, link: Link) -> list[Axiom]:
        triples, types = self._triples, self._triples.all(self._node, TYPE)
        members, facts = self._members(link)
        kinds = {each.target.removeprefix(OWL) for each in types}
        facts += facts_of(each for each in types if each.target.startswith(OWL + "All"))
        if "AllDisjointClasses" in kinds:
            return [Disjoint(facts, tuple(expression(triples, each) for each in members))]
        if "AllDisjointProperties" in kinds:
            return [DisjointProperties(facts, tuple(path(triples, each) for each in members))]
        if "AllDifferent" in kinds or link.iri == OWL + "distinctMembers":
            return [Different(facts, tuple(map(triples.part, members)))]
        raise Unreadable(MALFORMED)

    def _members(self, link: Link) -> tuple[list[Link], Facts]:
        members, facts = self._triples.members(link)
        if not members:
            raise Unreadable(MALFORMED)
        return members, facts


def implication(narrower: Path, broader: Path, both_ways: bool = False) -> Rule:
    steps, facts = (narrower.paths, narrower.facts) if isinstance(narrower, Steps) else ((narrower,), ())
    body = tuple(PropertyAtom((), (Variable(at), Variable(at + 1)), step) for at, step in enumerate(steps))
    return Rule(facts, body, (PropertyAtom((), (Variable(0), Variable(len(steps))), broader),), both_ways)
