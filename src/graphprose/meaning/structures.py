"""Nodes that together are one value: lists, addresses, ranges, points, periods and codes.

What does not match exactly is left to be told fact by fact.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Address, Code, Composite, Facts, Form, Interval, Part, Position, Range
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.draft import Draft, Fold
from graphprose.meaning.graph import Node
from graphprose.meaning.licences import as_licence
from graphprose.meaning.statements import Members, Statement

_RDF = PREFIXES["rdf"]
_FIRST, _REST = _RDF + "first", _RDF + "rest"
_MEMBER = lazy_pattern(re.escape(_RDF) + r"_([1-9][0-9]{0,8})")
_TOO_DEEP = "a list nested more than 8 deep"

_Slots = tuple[tuple[str, ...], ...]
"""For each part of a composite value, the keys of the predicates that may give it."""
_ADDRESS: _Slots = (
    ("streetaddress", "street", "line", "addressline", "addressline1", "thoroughfare"),
    ("extendedaddress", "street2", "addressline2", "postofficebox", "pobox"),
    ("addresslocality", "locality", "city", "town", "postname"),
    ("district",),
    ("addressregion", "region", "state", "province", "stateprovince"),
    ("postalcode", "postcode", "zip", "zipcode"),
    ("addresscountry", "countryname", "country"),
)
_ADDRESS_ONLY = frozenset(
    [*_ADDRESS[0], "addresslocality", "locality", "addressregion", "addresscountry", *_ADDRESS[5]]
)
_RANGE: _Slots = (("minvalue", "low", "lowerbound", "minimum"), ("maxvalue", "high", "upperbound", "maximum"))
_POSITION: _Slots = (("latitude", "lat"), ("longitude", "long", "lon", "lng"))
_INTERVAL: _Slots = (
    ("startdate", "start", "starttime", "beginning", "begin", "begindate", "beginofthebegin"),
    ("enddate", "end", "endtime", "endoftheend"),
)
_CODE: _Slots = (
    ("display", "displayname", "codelabel"),
    ("code", "codevalue", "notation", "termcode"),
    ("system", "codesystem", "codingsystem", "scheme", "inscheme", "indefinedtermset"),
)


def as_list(draft: Draft, link: Statement, node: Node, fold: Fold, too_deep: bool) -> Statement | None:
    if licence := as_licence(draft, link, node):
        return licence
    found = _members(draft, node) if node.referent.is_anonymous and node.term not in draft.absorbed else None
    if found is None:
        return None
    members, links = found
    if too_deep:
        _skip(draft, link, members, links)
        return replace(link, value=Members(), facts=(), target="")
    folded = tuple(fold(each)[0] for each in members)
    value = Members(statements=folded, choice=_RDF + "Alt" in node.referent.entity.types)
    return replace(link, value=value, facts=(*link.facts, *links), target="")


def _skip(draft: Draft, first: Statement, members: list[Statement], links: Facts) -> None:
    pending, places = list(members), [first.at, *links]
    while pending:
        member = pending.pop()
        places.append(member.at)
        node = draft.inner(member)
        if node and node.term not in draft.absorbed and (found := _members(draft, node)):
            pending += found[0]
            places += found[1]
    draft.reasons |= dict.fromkeys(places, _TOO_DEEP)


def _members(draft: Draft, head: Node) -> tuple[list[Statement], Facts] | None:
    """The statements that give a list's members, in order, and the facts that link its cells."""
    own = head.own()
    numbered = {int(found[1]): each for each in own if (found := _MEMBER.fullmatch(each.predicate.iri))}
    if numbered and len(numbered) == len(own) and len(head.links) == 1:
        draft.absorb(head)
        return [numbered[place] for place in sorted(numbered)], ()
    cells = list(_cells(draft, head))
    if not cells or cells[-1][2].fact.object.term != _RDF + "nil":
        return None
    for cell, _, _ in cells:
        draft.absorb(cell)
    return [first for _, first, _ in cells], tuple(rest.at for _, _, rest in cells)


def _cells(draft: Draft, head: Node) -> Iterator[tuple[Node, Statement, Statement]]:
    cell: Node | None = head
    while cell and len(cell.links) == 1 and cell.referent.is_anonymous:
        own = sorted(cell.own(), key=lambda each: each.predicate.iri)
        if [each.predicate.iri for each in own] != [_FIRST, _REST]:
            return
        yield cell, own[0], own[1]
        cell = draft.inner(own[1])
        if cell is head:
            return


def as_composite(draft: Draft, link: Statement, node: Node) -> list[Statement] | None:
    """A node that several facts share is a value to each of them."""
    own = node.own()
    if not 0 < len(own) <= len(_ADDRESS) or any(each.target or each.details or each.value.is_planned for each in own):
        return None
    value = None if any(each.fact.qualifiers or each.value.form is Form.LIST for each in own) else _composite(node, own)
    if value is None:
        return None
    draft.absorb(node)
    return [replace(link, value=value, target="")]


def _composite(node: Node, own: list[Statement]) -> Composite | None:
    name, numeric = node.referent.name, all(each.value.form in (Form.NUMBER, Form.MEASURE) for each in own)
    if (parts := _parts(own, _CODE)) and parts[1] and (name or parts[0] or parts[2]) and not (name and parts[0]):
        return Code(parts=(Part(name, node.referent.naming) if name else parts[0], *parts[1:]))
    if (parts := _parts(own, _INTERVAL)) and all(parts) and not (numeric and _are_offsets(own)):
        return Interval(parts=parts)
    if name:
        return None
    if (parts := _parts(own, _ADDRESS)) and any(
        not _ADDRESS_ONLY.isdisjoint(each.predicate.listed.keys) for each in own
    ):
        return Address(parts=tuple(filter(None, parts)))
    if numeric and (parts := _parts(own, _RANGE)):
        return Range(parts=parts)
    return Position(parts=parts) if (parts := _parts(own, _POSITION)) and all(parts) else None


def _are_offsets(own: list[Statement]) -> bool:
    """A start and an end that are small numbers are offsets."""
    return any(len(each.value.text) != 4 for each in own)


def _parts(own: list[Statement], slots: _Slots) -> tuple[Part | None, ...] | None:
    """The statements in their slots, if each has a slot to itself."""
    parts: list[Part | None] = [None] * len(slots)
    for statement in own:
        place = next(
            (at for at, keys in enumerate(slots) if not statement.predicate.listed.keys.isdisjoint(keys)), None
        )
        if place is None or parts[place]:
            return None
        parts[place] = Part(statement.value, statement.facts)
    return tuple(parts)
