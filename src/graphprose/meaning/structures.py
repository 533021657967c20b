"""Blank nodes that together are one value: lists, wrapped amounts, addresses, points and periods.

What does not match exactly is left to be told fact by fact.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Address, Composite, Datum, Facts, Form, Interval, Part, Position, Range
from graphprose.meaning.amounts import AMOUNTS
from graphprose.meaning.graph import Graph, Node, Reasons, types_of
from graphprose.meaning.statements import Members, Statement

_RDF = PREFIXES["rdf"]
_FIRST, _REST = _RDF + "first", _RDF + "rest"
_MEMBER = re.compile(re.escape(_RDF) + r"_([1-9][0-9]{0,8})")
_DEEPEST = 8
_ADDRESS = {
    key: place
    for place, keys in enumerate(
        [
            ("streetaddress", "street"),
            ("extendedaddress", "street2"),
            ("addresslocality", "locality", "city"),
            ("addressregion", "region", "state"),
            ("postalcode", "postcode", "zip"),
            ("addresscountry", "countryname", "country"),
        ]
    )
    for key in keys
}
_ADDRESS_ONLY = frozenset(["streetaddress", "street", "addresslocality", "locality", "addressregion", "addresscountry"])
_PAIRS: dict[tuple[str, str], type[Composite]] = {
    **dict.fromkeys([("latitude", "longitude"), ("lat", "long"), ("lat", "lon")], Position),
    **dict.fromkeys([("startdate", "enddate"), ("start", "end"), ("beginofthebegin", "endoftheend")], Interval),
}


def fold_structures(graph: Graph) -> Graph:
    folder = _Folder(graph)
    nodes: dict[str, Node | None] = {}
    for node in graph.roots():
        if node.term not in folder.absorbed and any(each.target for each in node.statements):
            nodes[node.term] = replace(node, statements=[folder.fold(each, 0) for each in node.statements])
    gone = [graph.nodes[term] for term in folder.absorbed]
    return graph.changed(nodes | dict.fromkeys(folder.absorbed), types_of(gone) | folder.reasons)


class _Folder:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.absorbed: set[str] = set()
        self.reasons: Reasons = {}

    def fold(self, statement: Statement, depth: int) -> Statement:
        node = self._graph.anonymous(statement) if statement.target and statement.predicate.iri != _REST else None
        if node is None:
            return statement
        if node.term not in self.absorbed and (found := self._list(node)):
            members, links = found
            if depth > _DEEPEST:
                self._skip(statement, members, links)
                return replace(statement, value=Members(), facts=(), target="")
            folded = tuple(self.fold(each, depth + 1) for each in members)
            value = Members(statements=folded, choice=_RDF + "Alt" in node.referent.entity.types)
            return replace(statement, value=value, facts=(*statement.facts, *links), target="")
        # A node that several facts share is a value to each of them.
        if single := self._single_value(node, depth):
            self.absorbed.add(node.term)
            return replace(statement, value=single[0], facts=(*statement.facts, *single[1]), target="")
        return statement

    def _skip(self, first: Statement, members: list[Statement], links: Facts) -> None:
        pending, places = list(members), [first.at, *links]
        while pending:
            member = pending.pop()
            places.append(member.at)
            node = self._graph.anonymous(member)
            if node and node.term not in self.absorbed and (found := self._list(node)):
                pending += found[0]
                places += found[1]
        self.reasons |= dict.fromkeys(places, f"a list nested more than {_DEEPEST} deep")

    def _list(self, head: Node) -> tuple[list[Statement], Facts] | None:
        """The statements that give a list's members, in order, and the facts that link its cells."""
        own = head.own()
        numbered = {int(found[1]): each for each in own if (found := _MEMBER.fullmatch(each.predicate.iri))}
        if numbered and len(numbered) == len(own) and len(head.links) == 1:
            self.absorbed.add(head.term)
            return [numbered[place] for place in sorted(numbered)], ()
        cells = list(self._cells(head))
        if not cells or cells[-1][2].fact.object.term != _RDF + "nil":
            return None
        self.absorbed.update(term for term, _, _ in cells)
        return [first for _, first, _ in cells], tuple(rest.at for _, _, rest in cells)

    def _cells(self, head: Node) -> Iterator[tuple[str, Statement, Statement]]:
        cell: Node | None = head
        while cell and len(cell.links) == 1:
            own = sorted(cell.own(), key=lambda each: each.predicate.iri)
            if [each.predicate.iri for each in own] != [_FIRST, _REST]:
                return
            yield cell.term, own[0], own[1]
            cell = self._graph.anonymous(own[1])
            if cell is head:
                return

    def _single_value(self, node: Node, depth: int) -> tuple[Datum, Facts] | None:
        own = node.own()
        if len(own) == 1 and own[0].predicate.key == "value" and depth < _DEEPEST:
            inner = self._graph.anonymous(own[0])
            if inner and (found := self._single_value(inner, depth + 1)) and found[0].form is Form.MEASURE:
                self.absorbed.add(inner.term)
                return found[0], (*own[0].facts, *found[1])
        parts = {each.predicate.key: Part(each.value, each.facts) for each in own}
        if not 0 < len(parts) == len(own) <= len(_ADDRESS):
            return None
        if any(each.target or each.qualifiers or each.value.is_planned for each in own):
            return None
        keys = parts.keys()
        if keys <= _ADDRESS.keys() and keys & _ADDRESS_ONLY:
            return Address(parts=tuple(parts[key] for key in sorted(keys, key=_ADDRESS.__getitem__))), ()
        if keys <= AMOUNTS and all(each.value.form in (Form.NUMBER, Form.MEASURE) for each in own):
            if keys <= {"minvalue", "maxvalue"}:
                return Range(parts=(parts.get("minvalue"), parts.get("maxvalue"))), ()
            if len(own) == 1:
                return own[0].value, own[0].facts
        for (first, second), composite in _PAIRS.items():
            if keys == {first, second}:
                return composite(parts=(parts[first], parts[second])), ()
        return None
