"""A description's facts by subject, with the guards that reading a tree out of a graph needs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import compress
from typing import NamedTuple, Protocol

from graphprose.facts import Entity, Fact, Literal, Value
from graphprose.facts.labels import ENGLISH, primary_language
from graphprose.facts.senses import Sense
from graphprose.facts.values import Datum, Facts, Name, Part
from graphprose.logic.expressions import Named, Property
from graphprose.logic.namespaces import OWL, RDF, RDFS, SH, SWRL, TYPE, XSD, code_of, iri_of

DEEPEST = 50
# Nodes that share their parts can spell out a tree that doubles with each level.
_VISITS_FOR_EACH_FACT = 20

MALFORMED = "a malformed expression"
CYCLIC = "a cyclic expression"
TOO_LARGE = "an expression that repeats its parts too often"
UNREADABLE = (MALFORMED, CYCLIC, TOO_LARGE)

_LOGIC = (OWL, SH, SWRL, XSD, RDF + "first", RDF + "rest", RDF + "List", RDF + "langRange", RDFS + "Datatype")


class Unreadable(Exception):
    """Its argument is the reason that the expression is skipped."""


class TooDeep(Exception):
    """The whole input is refused, since no author nests so deep."""


class Terms(Protocol):
    """What the vocabularies make of the leaves of a tree."""

    @property
    def named_class(self) -> Callable[[Entity], Named]: ...

    @property
    def name(self) -> Callable[[Entity], Name]: ...

    def sense(self, entity: Entity) -> Sense: ...

    def field(self, name: str, language: str) -> Sense:
        """For the name that a shape gives a property."""

    def value(self, value: Value) -> Datum: ...

    def is_native(self, language: str) -> bool: ...


class Link(NamedTuple):
    facts: Facts
    """Several, where several graphs have the triple."""
    iri: str
    object: Value
    predicate: Entity

    @property
    def target(self) -> str:
        return iri_of(self.object)

    @property
    def is_blank(self) -> bool:
        return type(self.object) is Entity and self.object.blank

    @property
    def is_ordinary(self) -> bool:
        """It would mean the same outside an expression."""
        return not (self.target if self.iri == TYPE else self.iri).startswith(_LOGIC)


def facts_of(links: Iterable[Link | None]) -> Facts:
    return tuple(at for link in links if link for at in link.facts)


class Triples:
    def __init__(self, facts: Sequence[Fact], terms: Terms) -> None:
        self.terms = terms
        self.entered: set[str] = set()
        """The blank nodes that have become part of a tree."""
        self.spared: list[str] = []
        """Those that are in an unreadable one, and have ordinary facts too."""
        self.reasons: dict[int, str] = {}
        """Why facts of those nodes are in no tree."""
        self._open: list[str] = []
        self._visits = _VISITS_FOR_EACH_FACT * len(facts)
        self._links: dict[str, dict[str, dict[Value, Link]]] = {}
        for at, fact in enumerate(facts):
            iri, value = iri_of(fact.predicate), fact.object
            own = self._links.setdefault(fact.subject.term, {}).setdefault(iri, {})
            own[value] = Link((*own[value].facts, at) if value in own else (at,), iri, value, fact.predicate)

    def of(self, node: Value) -> list[Link]:
        return self.all(node, *self._links.get(node.term, ()))

    def all(self, node: Value, *iris: str) -> list[Link]:
        own = self._links.get(node.term) if type(node) is Entity else None
        if not own or own.keys().isdisjoint(iris):
            return []
        return [link for iri in iris if iri in own for link in own[iri].values()]

    def one(self, node: Value, *iris: str) -> Link | None:
        found = self.all(node, *iris)
        if len(found) > 1:
            raise Unreadable(MALFORMED)
        return found[0] if found else None

    def required(self, node: Value, *iris: str) -> Link:
        if link := self.one(node, *iris):
            return link
        raise Unreadable(MALFORMED)

    def is_inside(self, node: Value) -> bool:
        return node.term in self._open

    @contextmanager
    def inside(self, node: Value) -> Iterator[None]:
        if node.term in self._open:
            raise Unreadable(CYCLIC)
        if len(self._open) >= DEEPEST:
            raise TooDeep
        self._enter(node)
        self._open.append(node.term)
        try:
            yield
        finally:
            self._open.pop()

    def _enter(self, node: Value) -> None:
        self._visits -= 1
        if self._visits < 0:
            raise Unreadable(TOO_LARGE)
        self.entered.add(node.term)

    def members(self, link: Link) -> tuple[list[Link], Facts]:
        """The members of a list, and the facts that hold it together."""
        members, facts, seen = [], list(link.facts), set()
        while link.target != RDF + "nil":
            cell = link.object
            if cell.term in seen:
                raise Unreadable(CYCLIC)
            seen.add(cell.term)
            members.append(self.required(cell, RDF + "first"))
            link = self.required(cell, RDF + "rest")
            facts += link.facts
            self._enter(cell)
        return members, tuple(facts)

    def under(self, links: Iterable[Link]) -> set[str]:
        """The blank nodes that these lead to, at any depth."""
        found: set[str] = set()
        pending = list(links)
        while pending:
            link = pending.pop()
            if link.is_blank and link.object.term not in found:
                found.add(link.object.term)
                pending += self.of(link.object)
        return found

    def skip(self, links: Sequence[Link], reason: str) -> None:
        """These, and all that is under them."""
        nodes = self.under(links)
        self.entered |= nodes
        inner = [link for node in nodes for link in self.of(Entity(node))]
        self.reasons |= dict.fromkeys(facts_of([*links, *inner]), reason)

    def give_up(self, links: Sequence[Link], error: Unreadable) -> None:
        """Only the triples that were meant to spell out the expression are lost."""
        pending, seen = list(links), set()
        while pending:
            link = pending.pop()
            self.reasons |= dict.fromkeys(link.facts, str(error))
            if link.is_blank and (node := link.object.term) not in seen:
                seen.add(node)
                own = self.of(link.object)
                pending += [each for each in own if not each.is_ordinary]
                if any(each.is_ordinary for each in own):
                    self.spared.append(node)
        self.entered |= seen

    def entity(self, link: Link) -> Entity:
        if type(link.object) is not Entity:
            raise Unreadable(MALFORMED)
        return link.object

    def property(self, link: Link) -> Property:
        if link.is_blank:
            raise Unreadable(MALFORMED)
        entity = self.entity(link)
        return Property(link.facts, self.terms.sense(entity), OWL + "DatatypeProperty" in entity.types, code_of(entity))

    def part(self, link: Link) -> Part:
        value = link.object
        label = value.label if type(value) is Entity and value.blank else None
        naming = [each for each in self.of(value) if each.object.term == label] if label else []
        return Part(self.terms.value(value), link.facts + facts_of(naming))

    def count(self, link: Link) -> int:
        digits = link.object.term.strip().removeprefix("+")
        if type(link.object) is not Literal or not (digits.isascii() and digits.isdigit()) or len(digits) > 100:
            raise Unreadable(MALFORMED)
        return int(digits)

    def native(self, links: list[Link]) -> list[Link]:
        """Texts in another language count only where there are no others, and English ones before the rest."""
        tags = [getattr(each.object, "language", None) or "und" for each in links]
        own = list(compress(links, map(self.terms.is_native, tags)))
        own = own or [each for each, tag in zip(links, tags, strict=True) if primary_language(tag) == ENGLISH]
        self.skip([each for each in links if own and each not in own], "in another language")
        return own or links


def is_true(link: Link | None) -> bool:
    return link is not None and link.object.term in ("true", "1")
