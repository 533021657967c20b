"""The user's choice of facts, as far as it is applied to each description. See also `readers.filtering`."""

import re
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from datetime import date
from difflib import get_close_matches
from functools import lru_cache
from typing import Self

from graphprose.errors import UsageError
from graphprose.facts.dates import day_of
from graphprose.facts.labels import ENGLISH
from graphprose.facts.naming import is_iri
from graphprose.facts.paths import Layout
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.graph.names import plain_name
from graphprose.readers.graph.prefixes import COMMON_PREFIXES, expanded
from graphprose.readers.graph.rows import BASE, DOCUMENT, WITHHELD, Row, as_written

Prefixes = Collection[tuple[str, str]]
"""The prefixes that the input declares. Two files may give one prefix different namespaces."""

_WIKIBASE_PREDICATE = lazy_pattern(r"(https?://.+?/)prop/(?:[a-z-]+/)*(P[0-9]+)")
_WIKIDATA_PROPERTY = lazy_pattern(r"https?://www\.wikidata\.org/entity/(P[0-9]+)")


def spellings(typed: str, prefixes: Prefixes) -> list[str]:
    """The terms that a name typed in an option may stand for, the likeliest first."""
    name = typed.strip().removeprefix("<").removesuffix(">")
    prefix, colon, rest = name.partition(":")
    declared = sorted(namespace + rest for known, namespace in prefixes if colon and known == prefix)
    found = [typed, name, *declared, expanded(name), BASE + name, BASE + DOCUMENT + name]
    if re.fullmatch(r"[QPL]\d+", name):
        found.append(COMMON_PREFIXES["wd"] + name)
    return list(dict.fromkeys(found))


def wikibase_property(predicate: str) -> str | None:
    """`wd:P19` for `wdt:P19`, `pq:P19` and the like, in any Wikibase."""
    parts = _WIKIBASE_PREDICATE.fullmatch(predicate)
    return f"{parts[1]}entity/{parts[2]}" if parts else None


@lru_cache(maxsize=1 << 16)
def folded(predicate: str) -> str:
    """One spelling for the IRIs that are the same predicate to a user."""
    iri = expanded(predicate)
    iri = wikibase_property(iri) or iri
    wikidata = _WIKIDATA_PROPERTY.fullmatch(iri)
    return wikidata[1] if wikidata else iri.replace("https://", "http://", 1)


class Predicates:
    """Predicates or classes as typed: IRIs, prefixed names, or bare local names, which match in any namespace."""

    def __init__(self, typed: Iterable[str], prefixes: Prefixes) -> None:
        # Someone who types `a,b` means both, and an exclusion that missed them would leak.
        lists = [(name.strip(), whole) for whole in typed for name in whole.split(",") if name.strip()]
        self._iris = {name: {whole, *map(folded, spellings(name, prefixes))} for name, whole in lists}
        self.names = list(self._iris)
        self._matches: dict[tuple[str, str], bool] = {}
        known = {prefix for prefix, _ in prefixes} | COMMON_PREFIXES.keys()
        # With a prefix that nobody declared, the local name is all there is to go by.
        self._local = {
            name: plain_name(name)
            for name in self._iris
            if not is_iri(name.strip("<>")) and (":" not in name or name.partition(":")[0] not in known)
        }

    def __bool__(self) -> bool:
        return bool(self._iris)

    def __contains__(self, predicate: str) -> bool:
        if (matches := self._matches.get(("", predicate))) is None:
            matches = self._matches["", predicate] = any(self.stands_for(name, predicate) for name in self._iris)
        return matches

    def stands_for(self, name: str, predicate: str) -> bool:
        if (matches := self._matches.get((name, predicate))) is None:
            matches = folded(predicate) in self._iris[name] or self._local.get(name) == plain_name(predicate)
            self._matches[name, predicate] = matches
        return matches


class Selection:
    def __init__(
        self,
        include: Sequence[str] = (),
        graphs: Sequence[str] = (),
        prefixes: Prefixes = (),
        as_of: date | None = None,
        layout: Layout | None = None,
        types: Sequence[str] = (),
        lang: str = ENGLISH,
    ) -> None:
        self.lang = lang
        self.types = Predicates(types, prefixes)
        self.layout = layout or Layout()
        self.as_of = day_of(as_of or date.today())
        self.include = Predicates(include, prefixes)
        self.excluded: frozenset[str] = frozenset()
        """As `folded` spells them."""
        self._graph_names = {name: spellings(name, prefixes) for name in graphs}
        self.graphs = {each for names in self._graph_names.values() for each in names}
        self.filters = bool(include or graphs)

    def without(self, predicates: Iterable[str]) -> Self:
        narrower = copy(self)
        narrower.excluded = frozenset(map(folded, predicates))
        narrower.filters = self.filters or bool(narrower.excluded)
        return narrower

    def excludes(self, predicate: str) -> bool:
        return bool(self.excluded) and folded(predicate) in self.excluded

    def require_graphs(self, present: Collection[str]) -> None:
        for name, meanings in self._graph_names.items():
            if not any(meaning in present for meaning in meanings):
                some = ", ".join(sorted(filter(None, present))[:5])
                known = f"It has, among others: {some}" if some else "It has no named graphs."
                raise UsageError(f"--graph {name} is not a graph of the input. {known}")

    def require_types(self, present: Collection[str]) -> None:
        for name in self.types.names:
            if not any(self.types.stands_for(name, each) for each in present):
                by_name = {plain_name(each): as_written(each) for each in sorted(present)}
                near = get_close_matches(plain_name(name), by_name, 1)
                some = ", ".join(list(by_name.values())[:5])
                known = f"It has, among others: {some}" if some else "It has no classes."
                remedy = f"Did you mean {by_name[near[0]]}?" if near else known
                raise UsageError(f"--type {name} is not a class of the input. {remedy}")

    def in_graph(self, row: Row) -> bool:
        return not self.graphs or row[4] in self.graphs

    def visible(self, rows: list[Row]) -> list[Row]:
        """The rows that are facts, and not just left by the sieve for a name or a tense."""
        return [row for row in rows if row[3] != WITHHELD and self.in_graph(row)] if self.filters else rows
