"""The nodes that go with an excluded fact.

A value that is a node goes, with what hangs under it, unless it stands by itself: a fact that is kept points at it, or
it is the same kind of thing as the subject of the excluded fact.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.filtering.lookup import ADDRESS, Lookup
from graphprose.readers.filtering.statements import SUBJECT, mentions, part_of, reifiers
from graphprose.readers.graph.names import LABEL_NODE, is_typing, name_rank, plain_name
from graphprose.readers.graph.rows import BLANK, CELL, NODE, POINTERS, QUOTED, Row, blanks_under, quoted_nodes
from graphprose.readers.graph.tree import reach

INVERSE = "^"
"""Goes before the predicate of a link that has been turned round."""

_PROFILES_AT_ONCE = 100_000
_ANYTHING = ("thing", "resource", "namedindividual", "entity")
_BETWEEN_PEOPLE = lazy_pattern(
    r"(?:has|is)?(?:knows|friend|follows|colleague|spouse|married|sibling|brother|sister|parent|mother|father|child"
    r"|children|relative|manager|supervisor|reports)(?:s|of|to|with)?"
)
_SCHEMA_CLASSES = lazy_pattern(r"(?:owl[#:]|rdfs:|rdf-schema#|rdf:|rdf-syntax-ns#)\w*(?:Class|Property|Datatype)$")
_WIKIBASE_ID = lazy_pattern(r"(?:^|^wd:|/entity/)[QPL]\d+$")

_Origin = tuple[str, str]
"""The subject and predicate of the excluded fact that leads to a node."""


class _Profile(NamedTuple):
    is_subject: bool
    classes: frozenset[str]
    predicates: frozenset[str]
    """Other than those that give a name or a class."""
    relations: frozenset[str]
    """The predicates that point at another thing."""


class Dependents:
    def __init__(self, lookup: Lookup, is_kept: Callable[[Row], bool], standing: Collection[str]) -> None:
        """The nodes in `standing` stay whatever points at them."""
        self._lookup, self._is_kept, self._standing = lookup, is_kept, standing
        self._holders: dict[str, set[_Origin]] = defaultdict(set)
        self._table_relations: set[_Origin] = set()
        self._profiles: dict[str, _Profile] = {}
        self._rows: dict[str, list[Row]] = {}
        self._pointers: dict[str, list[Row]] = {}

    def find(self, links: Iterable[Row], statements: set[str]) -> tuple[set[str], set[str]]:
        """The nodes that go with the excluded `links` and `statements`, and the quoted triples that mention them."""
        for subject, predicate, value, tag, _ in links:
            if subject != value:
                self._holders[value].add((subject, predicate))
                if tag == CELL and not ADDRESS.match(value):
                    self._table_relations.add((subject, predicate))
        values = self._unlike(self._holders)
        while values or statements:
            gone = self._swept(self._below(values | dict.fromkeys(statements, ("", "")), statements), statements)
            found = self._lookup.quoting(gone) if gone else ()
            quoting = [row for row in found if not gone.isdisjoint(quoted_nodes(row[2]))]
            about = reifiers(quoting) | {row[0] for node in gone for row in self._pointers[node] if mentions(row[1])}
            if about <= gone:
                return gone, {row[2] for row in quoting}
            statements = statements | about
        return set(), set()

    def is_subject(self, node: str) -> bool:
        return bool(self._rows.get(node))

    def _below(self, starts: dict[str, _Origin], statements: set[str]) -> set[str]:
        """The nodes that may go. The search stops at those that clearly stay, and so keeps to a corner of the graph."""
        found: set[str] = set()
        origins, blanks, named = dict(starts), set[str](), set[str]()
        outside: dict[str, set[str]] = {}
        level: Collection[str] = starts
        while level:
            self._load(level)
            for node in level:
                if node not in outside:
                    outside[node] = self._supporters(node) - set(self._children(node, False))
            # One supporter may be the end of a cycle, which only the search can show.
            opened = [
                node
                for node in level
                if node not in found
                and (node in statements or ADDRESS.match(node) or not _has_two(outside[node], found))
            ]
            found.update(opened)
            for node in sorted(opened, key=origins.__getitem__):
                holders = {origins[node][0], *(holder for holder, _ in self._holders.get(node, ()))}
                for child in self._children(node, node in statements):
                    if child not in found and child not in holders:
                        origins.setdefault(child, origins[node])
                        (blanks if child.startswith("_:") else named).add(child)
            # Blank nodes come first, since a store gives a whole tree of them in one answer.
            if blanks:
                level, blanks = blanks, set()
            else:
                level, named = self._unlike({node: [origins[node]] for node in named}), set()
        return found

    def _swept(self, found: set[str], statements: set[str]) -> set[str]:
        """Those of `found` that no kept fact leads to."""
        open_ = {node for node in found - statements if not ADDRESS.match(node)}
        supported: dict[str, list[str]] = defaultdict(list)
        for node in open_:
            for supporter in self._supporters(node, blank=True):
                supported[supporter if supporter in found else ""].append(node)
        return found - reach(supported[""], supported.__getitem__)

    def _supporters(self, node: str, blank: bool = False) -> set[str]:
        rows = (row for row in self._pointers[node] if self._is_kept(row) and not mentions(row[1]))
        return {row[0] for row in rows if row[0] != node and (blank or not row[0].startswith("_:"))}

    def _children(self, node: str, of_statement: bool) -> Iterator[str]:
        """A statement owns neither its subject nor its sources, and nothing owns its class."""
        for row in self._rows[node]:
            if of_statement:
                yield from [row[2]] if row[3] == BLANK and part_of(row[1]) != SUBJECT else ()
            elif row[3] == QUOTED:
                yield from blanks_under(row)
            elif row[3] == BLANK or (row[3] in POINTERS and not is_typing(row[1])):
                yield row[2]

    def _load(self, nodes: Collection[str]) -> None:
        if missing := [node for node in nodes if node not in self._rows]:
            rows: dict[str, list[Row]] = defaultdict(list, {node: [] for node in missing})
            for row in self._lookup.about(missing):
                if row[0] not in self._rows:
                    rows[row[0]].append(row)
            self._rows.update(rows)
            self._pointers.update((node, []) for node in rows)
            for row in self._lookup.pointing_at(rows):
                self._pointers[row[2]].append(row)

    def _unlike(self, values: Mapping[str, Collection[_Origin]]) -> dict[str, _Origin]:
        """The values that have no standing of their own, each with one of the facts that lead to it."""
        unlike = {node: min(values[node]) for node in values if node.startswith("_:") or ADDRESS.match(node)}
        things = [node for node in values if not (node in unlike or node in self._standing or _is_of_wikibase(node))]
        self._load({holder for node in things for holder, _ in values[node] if holder.startswith("_:")})
        owners = {node: [each for origin in values[node] for each in self._owners(*origin)] for node in things}
        self._profile({*things, *(owner for found in owners.values() for owner, _ in found)})
        return unlike | {
            node: min(values[node]) for node in things if not any(self._is_peer(node, *each) for each in owners[node])
        }

    def _owners(self, holder: str, predicate: str) -> list[_Origin]:
        """The subject of an excluded fact and, if that is a blank node, those that it is a part of."""

        def above(node: str) -> Iterable[str]:
            if not node.startswith("_:"):
                return ()
            self._load([node])
            return self._supporters(node, blank=True)

        return [(owner, predicate) for owner in reach([holder], above)]

    def _is_peer(self, node: str, holder: str, predicate: str) -> bool:
        own, other = self._profiles[node], self._profiles[holder]
        if node == holder or not own.is_subject or own.classes & other.classes:
            return True
        if any(map(_SCHEMA_CLASSES.search, own.classes)):
            return True
        is_person = (holder, predicate) in self._holders.get(node, ()) and _is_between_people(predicate)
        if is_person or predicate in own.relations or (node, predicate) in self._table_relations:
            # One of schema.org's roles repeats the predicate, and is no peer.
            return not any(each.endswith("Role") for each in own.classes)
        has = own.predicates - {predicate[1:]} if predicate.startswith(INVERSE) else own.predicates
        return bool(has) and not own.classes and has <= other.predicates - {predicate}

    def _profile(self, nodes: set[str]) -> None:
        """Only profiles are kept, since on a social graph these nodes are most of the subjects."""
        missing, shared = list(nodes - self._profiles.keys()), dict[_Profile, _Profile]()
        for start in range(0, len(missing), _PROFILES_AT_ONCE):
            rows: dict[str, list[Row]] = {node: [] for node in missing[start : start + _PROFILES_AT_ONCE]}
            for row in self._lookup.about(rows):
                rows.get(row[0], []).append(row)
            for node, found in rows.items():
                profile = _profile_of(found)
                self._profiles[node] = shared.setdefault(profile, profile)


def _is_of_wikibase(node: str) -> bool:
    """An item stands by itself, as it does in JSON, and a statement is filtered once it has been folded."""
    from graphprose.wikidata.rdf import is_part

    return _WIKIBASE_ID.search(node) is not None or is_part(node)


def _has_two(supporters: set[str], found: set[str]) -> bool:
    return len(list(islice((each for each in supporters if each not in found), 2))) == 2


def _profile_of(rows: list[Row]) -> _Profile:
    classes = (row[2] for row in rows if row[3] in (NODE, CELL) and is_typing(row[1]))
    return _Profile(
        bool(rows),
        frozenset(filter(_is_telling, classes)),
        frozenset(row[1] for row in rows if not is_typing(row[1]) and not _is_naming(row[1])),
        frozenset(row[1] for row in rows if row[3] == NODE and not ADDRESS.match(row[2])),
    )


@lru_cache(maxsize=1 << 14)
def _is_between_people(predicate: str) -> bool:
    return _BETWEEN_PEOPLE.fullmatch(plain_name(predicate.removeprefix(INVERSE))) is not None


@lru_cache(maxsize=1 << 14)
def _is_naming(predicate: str) -> bool:
    return predicate == LABEL_NODE or name_rank(predicate) is not None


@lru_cache(maxsize=1 << 14)
def _is_telling(type_: str) -> bool:
    return plain_name(type_) not in _ANYTHING
