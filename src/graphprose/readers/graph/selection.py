"""Which facts the user wants: `--entity`, `--graph`, `--include` and `--exclude`."""

import re
from collections.abc import Collection, Iterable, Sequence

from graphprose.errors import UsageError
from graphprose.facts import Entity
from graphprose.facts.naming import is_iri
from graphprose.readers.graph.names import plain_name
from graphprose.readers.graph.prefixes import COMMON_PREFIXES, expanded
from graphprose.readers.graph.rows import (
    BASE,
    DOCUMENT,
    QUOTED,
    RDF,
    REIFIES,
    Row,
    quoted_levels,
    unquote,
)

Prefixes = Collection[tuple[str, str]]
"""The prefixes that the input declares. Two files may give one prefix different namespaces."""

_OWL = "http://www.w3.org/2002/07/owl#"
_NAMES_A_PREDICATE = {RDF + "predicate", _OWL + "annotatedProperty", _OWL + "assertionProperty"}
_WIKIDATA_PROPERTY = re.compile(r"https?://www\.wikidata\.org/(?:entity|prop(?:/[a-z-]+)*)/(P\d+)")
PROPERTY_ID = re.compile(r"\bP\d+$")


def spellings(typed: str, prefixes: Prefixes) -> list[str]:
    """The terms that a name typed in an option may stand for, the likeliest first."""
    name = typed.strip().removeprefix("<").removesuffix(">")
    prefix, colon, rest = name.partition(":")
    declared = sorted(namespace + rest for known, namespace in prefixes if colon and known == prefix)
    found = [typed, name, *declared, expanded(name), BASE + name, BASE + DOCUMENT + name]
    if re.fullmatch(r"[QPL]\d+", name):
        found.append(COMMON_PREFIXES["wd"] + name)
    return list(dict.fromkeys(found))


def _folded(predicate: str) -> str:
    """One spelling for the IRIs that are the same predicate to a user."""
    iri = expanded(predicate)
    wikidata = _WIKIDATA_PROPERTY.fullmatch(iri)
    return wikidata[1] if wikidata else iri.replace("https://", "http://", 1)


def label_key(predicate: Entity) -> str | None:
    """A Wikibase property's label, in a form that a typed name can be compared with."""
    return _letters(predicate.label) if predicate.label and PROPERTY_ID.search(predicate.term) else None


def _letters(label: str) -> str:
    return re.sub(r"[\W_]", "", label).casefold()


class Predicates:
    """Predicates as typed: IRIs, prefixed names, or bare local names, which match in any namespace."""

    def __init__(self, typed: Iterable[str], prefixes: Prefixes) -> None:
        # Someone who types `a,b` means both, and an exclusion that missed them would leak.
        lists = [(name.strip(), whole) for whole in typed for name in whole.split(",") if name.strip()]
        self._iris = {name: {whole, *map(_folded, spellings(name, prefixes))} for name, whole in lists}
        self._labels = {name: {_letters(name), _letters(whole)} for name, whole in lists}
        self._matches: dict[str, bool] = {}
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
        if (matches := self._matches.get(predicate)) is None:
            matches = self._matches[predicate] = any(self._names(name, predicate) for name in self._iris)
        return matches

    def covers(self, predicate: Entity) -> bool:
        """As `in`, but a Wikibase property also goes by its label, since its ID is no name."""
        return predicate.term in self or any(label_key(predicate) in keys for keys in self._labels.values())

    def unmatched(self, predicates: Collection[str], labels: Collection[str | None] = ()) -> list[str]:
        """`labels` are those that `label_key` gives."""
        unlabelled = (name for name, keys in self._labels.items() if keys.isdisjoint(labels))
        return [name for name in unlabelled if not any(self._names(name, predicate) for predicate in predicates)]

    def _names(self, name: str, predicate: str) -> bool:
        return _folded(predicate) in self._iris[name] or self._local.get(name) == plain_name(predicate)


class Selection:
    def __init__(
        self,
        include: Sequence[str] = (),
        exclude: Sequence[str] = (),
        graphs: Sequence[str] = (),
        prefixes: Prefixes = (),
    ) -> None:
        self.include, self.exclude = Predicates(include, prefixes), Predicates(exclude, prefixes)
        self._graph_names = {name: spellings(name, prefixes) for name in graphs}
        self.graphs = {each for names in self._graph_names.values() for each in names}
        self.filters = bool(include or exclude or graphs)

    def require_graphs(self, present: Collection[str]) -> None:
        for name, meanings in self._graph_names.items():
            if not any(meaning in present for meaning in meanings):
                some = ", ".join(sorted(filter(None, present))[:5])
                known = f"It has, among others: {some}" if some else "It has no named graphs."
                raise UsageError(f"--graph {name} is not a graph of the input. {known}")

    def in_graph(self, row: Row) -> bool:
        return not self.graphs or row[4] in self.graphs

    def hides(self, row: Row) -> bool:
        """Whether the row holds a value of an excluded predicate, even inside a quoted triple."""
        if row[1] in self.exclude:
            # A Wikibase qualifier goes later, once it is known whether its fact is still true without it.
            return "/prop/qualifier/" not in row[1]
        return row[3] == QUOTED and any(level[1] in self.exclude for level in quoted_levels(unquote(row[2])))

    def silences(self, rows: Sequence[Row]) -> bool:
        """Whether these rows of one node spell out a statement with an excluded predicate."""
        if not self.exclude:
            return False
        has_value = any(row[1] == _OWL + "hasValue" for row in rows)
        return any(
            (row[1] == REIFIES and self.hides(row))
            or (
                (row[1] in _NAMES_A_PREDICATE or (has_value and row[1] == _OWL + "onProperty"))
                and row[2] in self.exclude
            )
            for row in rows
        )

    def visible(self, rows: list[Row]) -> list[Row]:
        """Those rows of one node that `--exclude` and `--graph` leave."""
        if not self.filters:
            return rows
        return [] if self.silences(rows) else [row for row in rows if self.in_graph(row) and not self.hides(row)]
