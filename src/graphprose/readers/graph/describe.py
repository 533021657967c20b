"""What a description is: the one step from a subject's rows to the facts that an engine gets."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Literal, Qualifier, Quoted, Skipped, Value
from graphprose.facts.dates import is_open_ended
from graphprose.facts.labels import FindLabel
from graphprose.facts.memo import Memo
from graphprose.readers.graph.dbpedia import without_year_zero
from graphprose.readers.graph.endings import LIMITED, cut_off, undated
from graphprose.readers.graph.label_nodes import with_plain_labels
from graphprose.readers.graph.name_paths import FAMILY_NAME, GIVEN_NAME
from graphprose.readers.graph.names import LABEL_CLASS, LITERAL_FORM, is_foreign, is_outranked, name_in
from graphprose.readers.graph.narrowing import narrowed
from graphprose.readers.graph.ontology import CODED
from graphprose.readers.graph.parts import OF_SLICE
from graphprose.readers.graph.periods import NOTE, periods
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import (
    BLANK,
    CELL,
    LANGUAGE,
    NODE,
    PART,
    QUOTED,
    TYPED,
    WITHHELD,
    Row,
    Triple,
    as_written,
    restored,
    unquote,
)
from graphprose.readers.graph.schema import (
    OVER,
    TYPE,
    GraphSchema,
    NodeSummary,
    ending_in,
    full_name_in,
    types_in,
    unit_of_figures,
)
from graphprose.readers.graph.tree import Nodes, arranged, selected, with_ids
from graphprose.readers.report import ONLY_NAMES

_MOST_REMEMBERED = 200_000
_WITHOUT_SUBJECT = itemgetter(1, 2, 3, 4)
_DATA_SET = "http://purl.org/linked-data/cube#DataSet"
_OBSERVATION = "http://purl.org/linked-data/cube#Observation"


class Describer:
    def __init__(
        self,
        schema: GraphSchema,
        summary: Callable[[str], NodeSummary],
        label: FindLabel | None = None,
        say_all: bool = False,
    ) -> None:
        """`summary` looks a node up in the graph, and `label` in the user's label files."""
        self._schema, self._summary, self._label, self._say_all = schema, summary, label, say_all
        self._entities = Memo(self._entity, _MOST_REMEMBERED)
        self._kinds = Memo(_datatype_and_language)
        self._graphs: Memo[str, str | None] = Memo(lambda graph: as_written(graph) or None)

    def describe(
        self, record: str, root: str, nodes: Nodes, incoming: Sequence[Row] = (), notes: Sequence[Row] = ()
    ) -> Description | None:
        """The description of `root`, from its rows and those of the nodes that it tells; `ONLY_NAMES`; or `None`."""
        wikibase = self._schema.wikibase
        parts: Collection[str] = ()
        if self._schema.selection.types and not self._schema.is_wanted(nodes[root]):
            return None
        nodes = selected(root, nodes, self._schema.selection)
        if len(nodes) > 1 or incoming or root.startswith("_:"):
            subjects = {*nodes, *(row[0] for row in incoming)} - {root}
            parts = {node.removeprefix(PART) for node in subjects if node.startswith(PART)}
            root, nodes, incoming = root.removeprefix(PART), with_ids(nodes), list(map(restored, incoming))
        if wikibase and (wikibase.is_part(root) or wikibase.is_scaffolding(root, self._entities[root].types)):
            return None
        if not (incoming or nodes[root]):
            return None
        if not incoming and (self._only_names(root, nodes) or self._only_spells_name(root, nodes)):
            return ONLY_NAMES
        subject, facts, cut = self._entities[root], None, None
        if len(nodes) == 1 and not incoming and not subject.blank:
            facts = self._plain_facts(subject, nodes[root])
        if facts is None:
            # Even a lone subject may point at a part, if so many share it that it has a record of its own.
            rows, numbers = arranged(root, with_ids(nodes), incoming)
            numbers |= {node: as_written(node) for node in parts}
            facts = self._nested_facts(rows, numbers)
            subject = facts[0].subject if subject.blank else subject
            if self._schema.selection.filters:
                cut = cut_off(facts, {number for node, number in numbers.items() if node != root and self._over(node)})
        if self._schema.selection.filters:
            cut = {*(cut or ()), *(fact for fact in facts if self._is_over_role(fact.object))}
        if "dbpedia.org/resource/" in (subject.iri or root):
            facts = without_year_zero(facts)
        description: Description | None
        description = Description(record, facts, subject)
        if notes or cut:
            description = self._with_periods(description, notes, cut or set())
        if len(nodes) > 1 and LITERAL_FORM in self._schema.predicates:
            description = with_plain_labels(description, self._say_all)
        if not (wikibase or notes or cut):
            return description
        if wikibase and wikibase.is_wikibase(description):
            description = wikibase.fold(description, self._say_all, self._schema.is_truthy, self._schema.selection.lang)
            if description is None:
                return None if "/entity/L" in root else ONLY_NAMES
        return narrowed(description, self._schema.selection, include=False)

    def _only_spells_name(self, root: str, nodes: Nodes) -> bool:
        """Whether all its facts lie on the way to a name that no label gives."""
        on_paths = self._schema.name_paths.predicates
        if not (on_paths and all(row[1] in on_paths for row in nodes[root])) or not (
            name := self._entities[root].label
        ):
            return False
        rows = (row for node, rows in nodes.items() for row in rows if node == root or row[1] != TYPE)
        return all(row[1] in on_paths and (row[2] == name or row[2] in nodes) for row in rows)

    def _only_names(self, root: str, nodes: Nodes) -> bool:
        schema, in_parts, rows = self._schema, False, nodes[root]
        for _, predicate, value, tag, _ in rows:
            if not (schema.names_with(predicate, tag) or value == LABEL_CLASS):
                if schema.mark(predicate, tag) not in (GIVEN_NAME, FAMILY_NAME):
                    return False
                in_parts = True
        below = (row for node, found in nodes.items() if node != root for row in found)
        if not all(row[1] == LITERAL_FORM or row[2] == LABEL_CLASS for row in below):
            return False
        key, attributes = self._summary(root)
        if key is None or in_parts:
            return key is None and full_name_in(attributes) is not None
        # What looked like a name may have been turned down as one, and is then an ordinary fact.
        if any(is_outranked(schema.name_ranks.get(row[1], 0), key) for row in rows):
            return False
        return is_foreign(key) or name_in(key, root, types_in(attributes)) is not None

    def _over(self, node: str) -> bool:
        """Whether the node had an end date, which the filters may have taken."""
        return any(each[0] == OVER and not is_open_ended(each[1:]) for each in self._summary(node)[1] if each)

    def _is_over_role(self, value: Value) -> bool:
        """A role with an ID has its own paragraph, but still dates the fact that points at it."""
        if not (isinstance(value, Entity) and value.ended) or value.blank:
            return False
        return any(each.endswith("Role") for each in value.types)

    def _with_periods(self, plain: Description, notes: Sequence[Row], cut: set[Fact]) -> Description:
        """An annotated fact once for each time that it held. Those in `cut`, and times whose end is withheld, go."""
        lost = {(note[0], note[4]) for note in notes if note[3] == NOTE + WITHHELD}
        unsaid = {self._annotated(*unquote(quoted)) for _, quoted in lost}
        qualified: dict[Fact | None, list[tuple[Qualifier, ...]]] = {fact: [] for fact in unsaid}
        for triple, times in periods(note for note in notes if (note[0], note[4]) not in lost).items():
            qualified[self._annotated(*triple)] = [tuple(self._qualifier(*each) for each in bounds) for bounds in times]
        facts, skipped = [], []
        for fact in plain.facts:
            bare = replace(fact, graph=None)
            if fact in cut or bare in unsaid:
                skipped.append(Skipped(fact, LIMITED))
            if fact not in cut:
                facts += [replace(fact, qualifiers=each) for each in qualified[bare]] if bare in qualified else [fact]
        return Description(plain.id, facts, plain.subject, skipped or ())

    def _annotated(self, subject: str, predicate: str, value: str, tag: str) -> Fact | None:
        return None if tag == BLANK else self._nested_facts([(subject, predicate, value, tag, "")], {})[0]

    def _qualifier(self, predicate: str, value: str, tag: str) -> Qualifier:
        return Qualifier(self._entities[predicate], Literal(value, *self._kinds[tag]), self._schema.bounds[predicate])

    def _plain_facts(self, subject: Entity, rows: list[Row]) -> list[Fact] | None:
        """The short way to the facts of a subject with no blank node or quoted triple; else `None`."""
        entities, kinds, graphs = self._entities, self._kinds, self._graphs
        facts, previous = [], None
        for row in sorted(map(_WITHOUT_SUBJECT, rows)):
            if row == previous:
                continue
            predicate, text, tag, graph = previous = row
            if tag == NODE or tag == CELL:  # noqa: SIM109 (building a tuple for each fact is slower)
                value: Value = entities[text]
            elif tag == BLANK or tag == QUOTED:  # noqa: SIM109
                return None
            else:
                datatype, language = kinds[tag]
                value = Literal(text, datatype, language)
            facts.append(Fact(subject, entities[predicate], value, graphs[graph]))
        return facts

    def _nested_facts(self, rows: Iterable[Row], numbers: dict[str, str]) -> list[Fact]:
        blanks = {node: replace(self._entities[node], term=number, blank=True) for node, number in numbers.items()}

        entities, graphs = self._entities, self._graphs

        def entity(node: str) -> Entity:
            return blanks.get(node) or entities[node]

        def value(text: str | Triple, tag: str) -> Value:
            if isinstance(text, list):
                return Quoted(entity(text[0]), entity(text[1]), value(text[2], text[3]))
            if tag == QUOTED:
                return value(unquote(text), tag)
            return entity(text) if tag in (NODE, BLANK, CELL) else Literal(text, *self._kinds[tag])

        return [Fact(entity(s), entity(p), value(o, tag), graphs[graph]) for s, p, o, tag, graph in rows]

    def _entity(self, node: str, in_depth: bool = True) -> Entity:
        """`in_depth` adds what the ontology says of it, whose own terms come without."""
        schema, term = self._schema, as_written(node)
        _, attributes = summary = self._summary(schema.known_as(node))
        types = types_in(attributes) if attributes else ()
        label = schema.name(node, summary, types, self._label)
        iri, ontology = expanded(node), schema.ontology
        classes = _expanded_classes(types)
        known = None if iri == term else iri
        ended, end = ending_in(attributes) if len(types) < len(attributes) else (False, None)
        entity = Entity(term, None, known, node.startswith("_:"), classes, ontology.broader(iri), ended, end)
        entity = entity.labelled(label) if label else entity
        if in_depth and iri in ontology.described:
            entity = replace(entity, schema=ontology.schema_of(iri, self._shallow))
        if in_depth and _DATA_SET in classes and (unit := unit_of_figures(attributes)):
            entity = replace(entity, unit=self._shallow(unit))
        if _OBSERVATION in classes and OF_SLICE in schema.predicates:
            entity = replace(entity, may_be_sliced=True)
        if in_depth and not label and (coded := list(filter(CODED.search, classes))):
            entity = replace(entity, coded_class=next((each for each in map(self._shallow, coded) if each.label), None))
        return undated(entity, schema.selection.as_of) if end and schema.selection.excluded else entity

    def _shallow(self, node: str) -> Entity:
        return self._entity(node, in_depth=False)


@lru_cache(maxsize=1 << 14)
def _expanded_classes(types: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(set(map(expanded, types))))


def _datatype_and_language(tag: str) -> tuple[str | None, str | None]:
    return as_written(tag[1:]) if tag[0] == TYPED else None, tag[1:] if tag[0] == LANGUAGE else None
