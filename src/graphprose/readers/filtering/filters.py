"""The filters of one run, for graphs and for descriptions that come ready made."""

import pickle
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from tempfile import SpooledTemporaryFile

from graphprose.facts import Description, Literal
from graphprose.facts.labels import FindLabel, Label
from graphprose.readers.filtering.dependents import INVERSE, Dependents
from graphprose.readers.filtering.exclusion import DECLARING, Exclusion, Labelled
from graphprose.readers.filtering.lookup import Lookup, RowLookup
from graphprose.readers.filtering.sieve import Sieve
from graphprose.readers.filtering.statements import naming_predicates, quoted_links, reifiers, spelt_out
from graphprose.readers.filtering.voice import Voice
from graphprose.readers.graph.endings import has_happened, is_ending, may_be_ending
from graphprose.readers.graph.memory import Rows
from graphprose.readers.graph.names import name_rank
from graphprose.readers.graph.narrowing import narrowed, row_of, sifted
from graphprose.readers.graph.ontology import HIERARCHY
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import NODE, POINTERS, RDFS, Row, as_written, quoted_levels, unquote
from graphprose.readers.graph.schema import GraphSchema
from graphprose.readers.graph.selection import Prefixes, Selection, folded, spellings, wikibase_property
from graphprose.readers.labels import Labels
from graphprose.readers.report import Report

_HELD_IN_MEMORY = 1 << 24
_SAME_AS = DECLARING[-1]


class Filters:
    def __init__(
        self,
        labels: Labels,
        report: Report,
        voice: Voice,
        *,
        include: Sequence[str] = (),
        exclude: Sequence[str] = (),
        graphs: Sequence[str] = (),
        entities: Sequence[str] = (),
        types: Sequence[str] = (),
        prefixes: Prefixes = (),
    ) -> None:
        self.selection = Selection(include, graphs, prefixes, voice.as_of, voice.layout, types, labels.lang)
        self.excludes = bool(exclude)
        self._exclusion = Exclusion(exclude, prefixes, voice)
        self._labels, self._report = labels, report
        self._outside_labels = lru_cache(maxsize=1 << 14)(self._look_up_labels)
        self._entities = {term for name in entities for term in spellings(name, prefixes)}
        self._unmatched = self.selection.include.names

    @cached_property
    def labels(self) -> Labels:
        """The label files, without the values of excluded predicates."""
        if not self.excludes:
            return self._labels
        return self._labels.without(self._exclusion.covered_alone, self._report.faults)

    @cached_property
    def label(self) -> FindLabel | None:
        return self.labels.get if self.labels else None

    @property
    def declarations(self) -> list[Row]:
        """Those of the `--schema` files."""
        return self._labels.declarations

    @property
    def iris(self) -> set[str]:
        return self._exclusion.iris

    def sieve(self, lookup: Lookup, predicates: set[str], counted: Collection[str] | None = None) -> Sieve:
        """Of the subjects that go, only those in `counted` are added to the report, if it is given."""
        self._meet(predicates)
        naming: set[str] = set()
        if self.selection.graphs:
            hierarchy = chain(lookup.having(predicates & HIERARCHY), self.declarations)
            naming = GraphSchema(predicates, hierarchy, self.selection).naming
        if not self.excludes:
            return Sieve(self.selection, naming)
        of_statements = naming_predicates(predicates)
        used = predicates | lookup.values(of_statements) | lookup.quoted_predicates()
        declared = _declarations(lookup, predicates, used | self.iris)
        declared += [row for row in self.declarations if expanded(row[1]) in DECLARING]
        known = used | self.iris | {term for row in declared for term in (row[0], row[2])}
        forward, inverse = self._exclusion.covered(self._labelled(known, lookup), used, declared)
        if not (excluded := forward | inverse):
            return Sieve(self.selection, naming)
        nodes, quoted = self._dependents(lookup, predicates, excluded, inverse, counted)
        # A Wikibase statement is whole only once it is folded, and is then filtered as one from JSON is.
        dropped = {each for each in excluded & predicates if not wikibase_property(each)}
        endings, vague = (set(filter(test, dropped - inverse)) for test in (is_ending, may_be_ending))
        pending = {
            each for each in lookup.values(endings | vague) if not has_happened(Literal(each), self.selection.as_of)
        }
        return Sieve(self.selection.without(excluded), naming, dropped, endings, vague, pending, nodes, quoted)

    def _dependents(
        self, lookup: Lookup, used: set[str], excluded: set[str], inverse: set[str], counted: Collection[str] | None
    ) -> tuple[set[str], set[str]]:
        statements = dict(spelt_out(lookup, naming_predicates(used), excluded))
        quoting = [row for row in lookup.quoting(excluded) if _quotes(row, excluded)]
        links = chain(
            lookup.links(excluded - inverse),
            (row for row in lookup.having(inverse) if row[3] in POINTERS),
            *statements.values(),
            (link for row in quoting for link in quoted_links(row, excluded)),
        )
        dependents = Dependents(
            lookup, lambda row: row[1] not in excluded and self.selection.in_graph(row), used | self._entities
        )
        nodes, quoted = dependents.find(
            ((o, INVERSE + p, s, NODE, g) if p in inverse else (s, p, o, t, g) for s, p, o, t, g in links),
            statements.keys() | reifiers(quoting),
        )
        subjects = (node for node in nodes if not node.startswith("_:") and dependents.is_subject(node))
        self._report.excluded_subjects += sum(counted is None or node in counted for node in subjects)
        return nodes, quoted | {row[2] for row in quoting}

    def _labelled(self, terms: set[str], lookup: Lookup) -> Labelled:
        """Each predicate with its names in the graph, in any language, and in the label files."""
        entities = {term: wikibase_property(term) or term for term in terms}
        names = defaultdict(set)
        for row in lookup.about({*entities.values()}):
            if name_rank(row[1]) is not None:
                names[row[0]].add(row[2])
        return {term: (*sorted(names[entity]), *self._outside_labels(entity)) for term, entity in entities.items()}

    def _look_up_labels(self, term: str) -> list[str]:
        from graphprose.wikidata.ids import built_in_label

        key = folded(term)
        labels = (self._labels.get(as_written(term)), built_in_label(key) if key[1:].isdecimal() else None)
        return [name for label in labels for name in _names_in(label)]

    def entry(self, entry: Description) -> Description | None:
        """An entry is filtered as a small graph is."""
        if not self.selection.include and not self.excludes:
            return entry
        rows = Rows([[row_of(fact) for fact in entry.facts]])
        sieve = self.sieve(RowLookup(rows), rows.predicates)
        entry = sifted(entry, sieve.kept, self.selection.as_of)
        return narrowed(entry, sieve.selection) if entry.facts or entry.skipped else None

    def item(self, item: Description) -> Description | None:
        """A Wikibase entity, which has qualifiers and no nodes under it."""
        if not self.selection.include and not self.excludes:
            return item
        facts = [*item.facts, *(each.fact for each in item.skipped)]
        used = {fact.predicate for fact in facts} | {each.predicate for fact in facts for each in fact.qualifiers}
        labelled = {each.term: _names_in(each.whole_label) for each in used}
        self._meet(labelled)
        excluded, _ = self._exclusion.covered(labelled, labelled)
        if self._exclusion.covered_alone([RDFS + "label"]):
            excluded.add(RDFS + "label")
        return narrowed(item, self.selection.without(excluded))

    def _meet(self, predicates: Collection[str]) -> None:
        include = self.selection.include
        self._unmatched = [name for name in self._unmatched if not any(include.stands_for(name, p) for p in predicates)]

    def review(self) -> None:
        """Call it once all predicates have been met, and before anything is written."""
        for name in self._unmatched:
            self._report.faults.warn(f"--include {name} is not the predicate of any asserted fact")
        self._exclusion.review(self._report.faults)

    def reviewed(self, descriptions: Iterable[Description]) -> Iterator[Description]:
        """A stream of filtered descriptions, held back for as long as a name in `--exclude` may be a near miss."""
        stream, count = iter(descriptions), 0
        with SpooledTemporaryFile(_HELD_IN_MEMORY) as held:
            while not self._exclusion.is_settled:
                if (description := next(stream, None)) is None:
                    self.review()
                    break
                pickle.dump(description, held)
                count += 1
            held.seek(0)
            yield from (pickle.load(held) for _ in range(count))
        yield from stream
        self.review()


def _declarations(lookup: Lookup, predicates: set[str], terms: set[str]) -> list[Row]:
    """`owl:sameAs` mostly links things, and may be most of a graph, so it counts only between known predicates."""
    declaring = {each for each in predicates if expanded(each) in DECLARING}
    same = {each for each in declaring if expanded(each) == _SAME_AS}
    return [row for row in chain(lookup.having(declaring - same), lookup.having(same, terms)) if row[3] in POINTERS]


def _names_in(label: Label | None) -> tuple[str, ...]:
    """An English name in `--exclude` holds whatever the language of the text."""
    return tuple(filter(None, (label.text, label.english))) if label else ()


def _quotes(row: Row, predicates: set[str]) -> bool:
    return any(level[1] in predicates for level in quoted_levels(unquote(row[2])))
