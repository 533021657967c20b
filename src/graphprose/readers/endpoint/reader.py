"""Descriptions from an endpoint, a few hundred subjects at a time, as a dump of it would give them."""

from collections.abc import Callable, Collection, Generator, Sequence
from functools import cached_property
from itertools import chain

from graphprose.errors import InputError, UsageError
from graphprose.facts import Description
from graphprose.facts.naming import NAME_PROPERTIES
from graphprose.readers.endpoint import Endpoint
from graphprose.readers.endpoint.client import Client, TooManyBlanks
from graphprose.readers.endpoint.parts import PartSearch
from graphprose.readers.endpoint.patterns import (
    as_iri,
    chunks,
    downwards,
    is_lasting,
    name_nodes,
    naming,
    upwards,
    values,
)
from graphprose.readers.endpoint.query import parse_query
from graphprose.readers.endpoint.surroundings import surroundings
from graphprose.readers.filtering.exclusion import DECLARING
from graphprose.readers.filtering.filters import Filters
from graphprose.readers.filtering.lookup import ADDRESS, RowLookup
from graphprose.readers.filtering.sieve import Sieve
from graphprose.readers.filtering.statements import mentions, naming_predicates
from graphprose.readers.graph.memory import Graph, Rows
from graphprose.readers.graph.name_paths import first_steps
from graphprose.readers.graph.names import LITERAL_FORM, is_typing
from graphprose.readers.graph.ontology import CODED, DECLARATIONS, SUBPROPERTY
from graphprose.readers.graph.parts import PartRule, Summary
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import BLANK, NODE, QUOTED, Row, quoted_nodes
from graphprose.readers.graph.schema import PROPERTY_TYPE, TYPE, GraphSchema
from graphprose.readers.graph.selection import wikibase_property
from graphprose.readers.report import Report

_SUBJECTS_AT_ONCE, _NAMES_AT_ONCE = 100, 400
_MOST_NAMES_KEPT = 500_000
_DEPTHS = (2, 4, 8, 16)
_FOLLOWED = {iri for iri in DECLARATIONS if "://" in iri}


def _typed_iris(option: str, typed: Sequence[str]) -> list[str]:
    iris = [expanded(name.strip().removeprefix("<").removesuffix(">")) for name in typed]
    if bad := [name for name, iri in zip(typed, iris, strict=True) if not as_iri(iri)]:
        raise UsageError(f"{option} {bad[0]!r} is not an IRI. With --endpoint, give the full IRI.")
    return iris


class EndpointReader:
    def __init__(
        self,
        endpoint: Endpoint,
        entities: Sequence[str],
        graphs: Sequence[str],
        filters: Filters,
        graph_of: Callable[..., Graph],
        report: Report,
    ) -> None:
        """`graph_of` takes the rows, the schema and the summaries."""
        if bool(entities) == bool(endpoint.query):
            raise UsageError("--endpoint needs either --entity or --query, to say what to describe.")
        self._query = parse_query(endpoint.query) if endpoint.query else None
        self._entities = _typed_iris("--entity", entities)
        self._client = Client(endpoint.url, endpoint.timeout, _typed_iris("--graph", graphs), report.faults)
        self._filters, self._graph_of, self._report = filters, graph_of, report
        self._support = Rows()
        """Names, types and superclasses of what the facts mention."""
        self._looked_up: set[str] = set()
        self._declared: set[str] = set()
        self._declarations: list[Row] = []
        self._classes: set[str] = set()

    def descriptions(self) -> Generator[Description, None, None]:
        yield from self._described()
        self._filters.selection.require_types(self._classes)

    def _described(self) -> Generator[Description, None, None]:
        if not (query := self._query):
            yield from self._with_parts(self._entities).entities(self._entities)
            return
        described = self._report.tally.described
        solutions = self._client.select(query.variables, query.pattern, query.prologue, query.dataset)
        if query.template is not None:
            yield from described(self._graph(list(query.constructed(solutions))).descriptions())
            return
        subjects = {term[0] for (term,) in solutions if term and term[1] == NODE and as_iri(term[0])}
        if others := len(solutions) - len(subjects):
            self._report.faults.warn(f"{others:,} values of ?{query.variables[0]} are not IRIs, and are left out")
        self._report.begin("Saying", len(subjects))
        for chunk in chunks(subjects, _SUBJECTS_AT_ONCE):
            yield from described(self._with_parts(chunk, subjects).descriptions())

    def _rows(self, pattern: str) -> list[Row]:
        solutions = self._client.select(["s", "p", "o"], pattern)
        return [(s[0], p[0], o[0], o[1], "") for s, p, o in solutions if s and p and o]

    def _own(self, subjects: list[str]) -> list[Row]:
        """The rows of some subjects, of the blank nodes under them, and of Wikibase's statement and value nodes."""
        rows = self._rows(f"{values('s', subjects)} ?s ?p ?o")
        if any(is_lasting(row[2]) for row in rows):
            rows += self._walked(rows)
        elif above := sorted({row[0] for row in rows if row[3] == BLANK}):
            rows = [row for row in rows if row[3] != BLANK] + self._blanks_under(above)
        return rows + self._parts(rows)

    def _parts(self, rows: list[Row]) -> list[Row]:
        wikibase = GraphSchema({row[1] for row in rows}, (), self._filters.selection).wikibase
        parts = {row[2] for row in rows if row[3] == NODE and wikibase and wikibase.is_part(row[2])}
        return [row for chunk in chunks(parts - {row[0] for row in rows}, _NAMES_AT_ONCE) for row in self._own(chunk)]

    def _blanks_under(self, subjects: list[str]) -> list[Row]:
        try:
            return self._deepened(lambda depth: downwards(subjects, depth))
        except TooManyBlanks:
            if len(subjects) == 1:
                raise
            return self._blanks_under(subjects[::2]) + self._blanks_under(subjects[1::2])

    def _around(self, entities: list[str]) -> list[Row]:
        """The rows of the entities, and those that lead to them, with every blank node on the way whole."""
        rows = self._rows(f"{{ {values('s', entities)} ?s ?p ?o }} UNION {{ {values('o', entities)} ?s ?p ?o }}")
        named = [row for row in rows if row[3] != BLANK and not row[0].startswith("_:")]
        own = [row for row in named if row[0] in entities]
        if any(is_lasting(row[0]) or is_lasting(row[2]) for row in rows):
            named = rows + self._walked(rows, climb=True)
        elif len(named) < len(rows):
            named += self._deepened(lambda depth: downwards(entities, depth) + upwards(entities, depth))
        return named + self._parts(own)

    def _walked(self, rows: list[Row], climb: bool = False) -> list[Row]:
        """Where blank nodes can be asked about: the rows of those under `rows`, and of those that lead to them."""
        above = self._followed(rows, "o", 0) if climb else []
        tops = [("", "", row[0], BLANK, "") for row in rows + above] if climb else []
        return above + self._followed(rows + tops, "s", 2)

    def _followed(self, rows: list[Row], variable: str, place: int) -> list[Row]:
        """The rows reached by putting each lasting node at `place` of a row into `variable`, again and again."""
        found: list[Row] = []
        seen: set[str] = set()
        while nodes := {row[place] for row in rows if is_lasting(row[place])} - seen:
            seen |= nodes
            # Virtuoso finds nothing for a blank node that is the only value, so the first is given twice.
            patterns = (f"{values(variable, [*each, each[0]])} ?s ?p ?o" for each in chunks(nodes, _NAMES_AT_ONCE))
            found += (rows := [row for pattern in patterns for row in self._rows(pattern)])
        return found

    def _deepened(self, patterns: Callable[[int], list[str]]) -> list[Row]:
        """A blank node cannot be named in a later query, so one query reaches deeper until it finds no more."""
        rows: list[Row] = []
        for depth in _DEPTHS:
            before, rows = rows, self._rows(" UNION ".join(f"{{ {pattern} }}" for pattern in patterns(depth)))
            if len(rows) == len(before):
                return rows
        cause = f"blank nodes are nested more than {_DEPTHS[-2]} deep"
        raise InputError(cause, self._client.name, remedy="Say a dump of the store, or fetch them with a CONSTRUCT.")

    def _with_parts(self, subjects: list[str], selected: Collection[str] = ()) -> Graph:
        """The graph of the entities, or of some of the `selected` subjects."""
        search = PartSearch(self._client, self._own, self._part_rule)
        found = search.completed(self._own(subjects) if selected else self._around(subjects), subjects, not selected)
        rows, schema, summary, sieve = self._filtered(found, subjects if selected else None, whole=False)
        elsewhere = search.told_elsewhere(found, subjects, selected, sieve.kept)
        parts = search.parts - {*subjects} | elsewhere
        return self._graph_of(rows, schema, summary=summary, parts=parts, parts_alone=False)

    def _part_rule(self, found: list[Row]) -> tuple[PartRule, Summary]:
        rows, selection = Rows([found]), self._filters.selection
        self._look_up(found, GraphSchema(rows.predicates, (), selection))
        support = self._support
        schema = GraphSchema(
            rows.predicates | support.predicates, [*support.declarations, *self._filters.declarations], selection
        )
        rule = PartRule(schema, self._entities, self._filters.label)
        return rule, lambda node: schema.summary(support.of(node), support.of)

    def _graph(self, found: list[Row]) -> Graph:
        """The rows are a graph of their own, and not some of the endpoint's."""
        rows, schema, summary, _ = self._filtered(found, None, whole=True)
        return self._graph_of(rows, schema, summary=summary)

    def _filtered(
        self, found: list[Row], counted: Collection[str] | None, whole: bool
    ) -> tuple[Rows, GraphSchema, Summary, Sieve]:
        self._report.read += len(found)
        rows = Rows([found])
        self._look_up(found, GraphSchema(rows.predicates, (), self._filters.selection))
        known = Rows([found, self._bearing_on_exclusion(found, whole)]) if self._filters.excludes else rows
        support = self._support
        sieve = self._filters.sieve(RowLookup(known), known.predicates | support.predicates, counted or rows.by_subject)
        if sieve.drops:
            rows = Rows([list(sieve.kept(found))])
        declarations = [*sieve.kept(support.declarations), *rows.declarations, *self._filters.declarations]
        schema = GraphSchema(rows.predicates | support.predicates, declarations, sieve.selection, is_whole=False)
        if schema.selection.types:
            self._classes.update(schema.classes(RowLookup(rows).values(set(filter(is_typing, rows.predicates)))))

        def rows_of(node: str) -> list[Row]:
            return [*rows.of(node), *sieve.kept(support.of(node))] if sieve.drops else rows.of(node) + support.of(node)

        return rows, schema, lambda node: schema.summary(rows_of(node), rows_of), sieve

    def _bearing_on_exclusion(self, found: list[Row], whole: bool) -> list[Row]:
        """What leads to the nodes of `found`, and what the endpoint calls, and declares of, the predicates."""
        nodes = {row[0] for row in found if not row[0].startswith("_:")}
        nodes.update(row[2] for row in found if row[3] == NODE and (ADDRESS.match(row[2]) or mentions(row[1])))
        nodes.update(node for row in found if row[3] == QUOTED for node in quoted_nodes(row[2]))
        near = [] if whole else surroundings(self._client, nodes, self._around, self._own)
        terms = {row[1] for row in chain(found, near)} | self._support.predicates | self._filters.iris
        of_statements = naming_predicates(terms)
        terms.update(row[2] for row in chain(found, near) if row[1] in of_statements)
        terms.update(node for row in found if row[3] == QUOTED for node in quoted_nodes(row[2]))
        declaring = values("p", DECLARING)
        while terms := set(filter(as_iri, terms)) - self._declared:
            self._declared |= terms
            ends = (values(end, chunk) for chunk in chunks(terms, _NAMES_AT_ONCE) for end in "so")
            rows = [row for end in ends for row in self._rows(f"{end} {declaring} ?s ?p ?o") if row[3] == NODE]
            entities = {wikibase_property(term) or term for term in terms}
            names = (naming(chunk, self._naming) for chunk in chunks(entities, _NAMES_AT_ONCE))
            self._declarations += rows + [row for pattern in names for row in self._rows(pattern)]
            terms = {node for row in rows for node in (row[0], row[2])}
        return near + self._declarations

    @cached_property
    def _naming(self) -> set[str]:
        """The predicates that bear on names. Virtuoso refuses a property path here, so each level is a query."""
        found, level = set[str](), set(NAME_PROPERTIES)
        while level:
            found |= level
            patterns = (f"{values('o', chunk)} ?s <{SUBPROPERTY}> ?o" for chunk in chunks(level, _NAMES_AT_ONCE))
            terms = (term for pattern in patterns for (term,) in self._client.select(["s"], pattern))
            level = {term[0] for term in terms if term and term[1] == NODE} - found
        return {*found, *_FOLLOWED, LITERAL_FORM, TYPE, PROPERTY_TYPE}

    def _look_up(self, rows: list[Row], schema: GraphSchema) -> None:
        if len(self._looked_up) > _MOST_NAMES_KEPT:
            self._support, self._looked_up = Rows(), set()
        quoted = (node for row in rows if row[3] == QUOTED for node in quoted_nodes(row[2]))
        nodes = chain(quoted, self._naming, (node for row in rows for node in row[: 3 if row[3] == NODE else 2]))
        wanted, endings = set(map(schema.known_as, nodes)), first_steps(schema.selection.layout)
        while wanted := {node for node in wanted - self._looked_up if as_iri(node) and not is_lasting(node)}:
            self._looked_up |= wanted
            patterns = (naming(chunk, self._naming) for chunk in chunks(wanted, _NAMES_AT_ONCE))
            found = [row for pattern in patterns for row in self._rows(pattern)]
            patterns = (name_nodes(chunk, endings) for chunk in chunks(wanted, _NAMES_AT_ONCE))
            self._support.add(found + [row for pattern in patterns for row in self._rows(pattern)])
            wanted = {row[2] for row in found if row[1] in _FOLLOWED and row[3] == NODE}
            wanted.update(row[2] for row in found if row[1] == TYPE and CODED.search(row[2]))
