"""Shapes as requirements: what they apply to, their fields, and their other constraints."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from graphprose.facts import Entity, Value
from graphprose.facts.values import Facts, Name
from graphprose.logic.axioms import Axiom, Constraint, Field, Note, Scope, Severity
from graphprose.logic.expressions import (
    Anything,
    Count,
    Expression,
    Inverse,
    OneOf,
    Only,
    Path,
    all_of,
    any_of,
    conjuncts,
    stating,
)
from graphprose.logic.namespaces import OWL, RDFS, SH, TYPE
from graphprose.logic.owl import Reading
from graphprose.logic.shacl_constraints import NO_EFFECT, PARAMETERS, PATHS, counts, of_all, of_each, own_path, shape
from graphprose.logic.triples import MALFORMED, Link, Triples, Unreadable, facts_of, is_true

_TARGETS = tuple(f"{SH}target{name}" for name in ("Class", "Node", "SubjectsOf", "ObjectsOf", ""))
_SETTINGS = tuple(SH + name for name in ("severity", "deactivated", "message", "name", "path"))
_PROPERTY = SH + "property"
_OWN = PARAMETERS.union(_TARGETS, _SETTINGS) - {_PROPERTY}
_NAME = "the name of a shape"


def severity_of(triples: Triples, link: Link | None) -> Severity | Name:
    name = link.target.removeprefix(SH) if link else Severity.VIOLATION
    return triples.terms.name(triples.entity(link)) if link and name not in tuple(Severity) else Severity(name)


def readings(triples: Triples, node: Entity, naming: Facts) -> Iterator[Reading]:
    links = triples.of(node)
    if node.blank and triples.all(node, *PATHS):
        yield links, partial(_unused_path, triples, links)
    if not any(each.iri in PARAMETERS or each.iri in _TARGETS or each.iri == SH + "path" for each in links):
        return
    reader, has_path = _Reader(triples, node, naming), bool(triples.all(node, SH + "path"))
    # A shape with a target goes unnamed, so its description is a note on its rules.
    described = triples.all(node, SH + "description") if triples.all(node, *_TARGETS[:4]) and not has_path else []
    own = [each for each in links if each.iri in _OWN or (has_path and each.iri == _PROPERTY)]
    yield own + described, partial(reader.own, described)
    for link in () if has_path else triples.all(node, _PROPERTY):
        yield [link], partial(reader.property_shape, link)


def _unused_path(triples: Triples, links: list[Link]) -> list[Axiom]:
    triples.skip(links, "a path that no shape uses")
    return []


def _as_fields(condition: Expression, scope: Scope, facts: Facts) -> list[Axiom]:
    """The property shapes inside `sh:and` ask what they would ask outside it."""
    parts = conjuncts(condition)
    if not any(isinstance(each, Only) for each in parts):
        return [Constraint(facts, scope, condition)]
    found: list[Axiom] = []
    for each in parts:
        last = found[-1] if found else None
        if isinstance(each, Count) and isinstance(each.filler, Anything) and not each.exclusive:
            found.append(Field(facts + each.facts + each.filler.facts, scope, each.path, each.least, each.most, None))
        elif isinstance(each, Only) and isinstance(last, Field) and last.path == each.path and last.each is None:
            found[-1] = stating(replace(last, each=each.filler), each.facts)
        elif isinstance(each, Only):
            found.append(Field(facts + each.facts, scope, each.path, 0, None, each.filler))
        else:
            found.append(Constraint(facts, scope, each))
    return found


class _Reader:
    def __init__(self, triples: Triples, node: Entity, naming: Facts) -> None:
        self._triples, self._node, self._naming = triples, node, naming

    def own(self, described: list[Link]) -> list[Axiom]:
        triples, node = self._triples, self._node
        triples.reasons |= dict.fromkeys(facts_of(triples.all(node, *sorted(PARAMETERS))), NO_EFFECT)
        triples.reasons |= dict.fromkeys(self._naming + facts_of(triples.all(node, SH + "name")), _NAME)
        scope, facts = self._scope(node)
        on = own_path(triples, node)
        found: list[Axiom]
        if on:
            found = self._field(node, on, scope, facts)
        else:
            each = of_each(triples, node, without="property") + of_all(triples, node, None)
            found = [one for condition in each for one in _as_fields(condition, scope, facts)]
        if not (found or triples.all(node, _PROPERTY)):
            found = [Constraint(facts, scope, Anything(()))]
        triples.reasons |= dict.fromkeys(facts, NO_EFFECT)
        descriptions = [
            Note((), None, triples.terms.sense(each.predicate), triples.part(each))
            for each in triples.native(described)
        ]
        return found + self._messages(node, on) + descriptions

    def property_shape(self, link: Link) -> list[Axiom]:
        triples, node = self._triples, self._triples.entity(link)
        if not node.blank:
            scope, facts = self._scope(self._node)
            return [Constraint(facts, scope, shape(triples, link))]
        with triples.inside(node):
            on = own_path(triples, node)
            if on is None:
                raise Unreadable(MALFORMED)
            scope, facts = self._scope(node)
            found = self._field(node, on, scope, facts + link.facts) + self._messages(node, on)
            return found + self._notes(node, on)

    def _field(self, node: Value, on: Path, scope: Scope, facts: Facts) -> list[Axiom]:
        triples = self._triples
        counted, each, others = counts(triples, node, on), of_each(triples, node), of_all(triples, node, on)
        found: list[Axiom] = [Constraint(facts + on.facts, scope, condition) for condition in others]
        if counted.facts or each or not others:
            values = all_of(each) if each else None
            found.insert(0, Field(facts + counted.facts, scope, on, counted.least, counted.most, values))
        return found

    def _messages(self, node: Value, on: Path | None) -> list[Axiom]:
        triples = self._triples
        queries = triples.all(node, SH + "sparql")
        # A query that has no message of its own goes by its shape's.
        if any(not triples.all(each.object, SH + "message") for each in queries):
            return []
        return [Note((), on, None, triples.part(each)) for each in triples.native(triples.all(node, SH + "message"))]

    def _notes(self, node: Entity, on: Path) -> list[Axiom]:
        triples = self._triples
        triples.reasons |= dict.fromkeys(facts_of(triples.all(node, SH + "name", RDFS + "label")), _NAME)
        unused = (TYPE, _PROPERTY, RDFS + "label")
        others = dict.fromkeys(each.iri for each in triples.of(node) if each.iri not in _OWN and each.iri not in unused)
        links = [each for iri in others for each in triples.native(triples.all(node, iri)) if not each.is_blank]
        return [Note((), on, triples.terms.sense(each.predicate), triples.part(each)) for each in links]

    def _scope(self, node: Entity) -> tuple[Scope, Facts]:
        """A property shape has its own severity, but is switched off with its node shape."""
        triples, owner = self._triples, self._node
        severity = triples.one(node, SH + "severity")
        switches = [triples.one(each, SH + "deactivated") for each in (owner, node)]
        name = triples.terms.name(owner) if owner.label or not owner.blank else None
        scope = Scope(self._targets(), name, self._naming, severity_of(triples, severity), True)
        return replace(scope, is_active=not any(map(is_true, switches))), facts_of([severity, *switches])

    def _targets(self) -> Expression | None:
        triples, node = self._triples, self._node
        links = triples.all(node, *_TARGETS)
        classes = [each for each in links if each.iri == _TARGETS[0]]
        found: list[Expression] = [stating(triples.terms.named_class(triples.entity(c)), c.facts) for c in classes]
        # A shape that is a class applies to its own instances.
        own = [each for each in triples.all(node, TYPE) if each.target in (RDFS + "Class", OWL + "Class")]
        if own and not node.blank and all(each.object.term != node.term for each in classes):
            found.insert(0, stating(triples.terms.named_class(node), facts_of(own) + self._naming))
        for link in links:
            if link.iri in _TARGETS[2:4]:
                on = triples.property(link)
                found.append(Count((), on if link.iri == _TARGETS[2] else Inverse((), on), 1, None))
            elif link.iri == _TARGETS[4]:
                triples.skip([link], "a target that is not of SHACL Core")
        if nodes := [triples.part(each) for each in links if each.iri == _TARGETS[1]]:
            found.append(OneOf((), tuple(nodes)))
        return any_of(found) if found else None
