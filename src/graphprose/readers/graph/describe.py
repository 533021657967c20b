"""What a description is: the one step from a subject's rows to the facts that an engine gets."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Literal, Qualifier, Quoted, Value
from graphprose.readers.graph.dbpedia import without_year_zero
from graphprose.readers.graph.names import LABEL_CLASS, is_foreign, is_outranked, name_in
from graphprose.readers.graph.narrowing import narrowed
from graphprose.readers.graph.periods import periods
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import (
    BLANK,
    CELL,
    LANGUAGE,
    NODE,
    QUOTED,
    TYPED,
    Row,
    Triple,
    as_written,
    unquote,
)
from graphprose.readers.graph.tree import Nodes, arranged, selected
from graphprose.readers.graph.vocabulary import FAMILY_NAME, GIVEN_NAME, Card, Vocabulary, day_of_death, read_traits

_MOST_REMEMBERED = 200_000


class _Memo(dict):  # type: ignore[type-arg]
    """A function's results. A hit costs one dictionary look-up, which matters at several for each fact."""

    def __init__(self, function: Callable[[str], object]) -> None:
        self._function = function

    def __missing__(self, key: str) -> object:
        value = self[key] = self._function(key)
        return value


class Describer:
    def __init__(
        self,
        vocabulary: Vocabulary,
        card: Callable[[str], Card],
        label: Callable[[str], str | None] | None = None,
        say_all: bool = False,
    ) -> None:
        """`card` looks a node up in the graph, and `label` in the user's label files."""
        self._vocabulary, self._card, self._label, self._say_all = vocabulary, card, label, say_all
        self._entities: dict[str, Entity] = _Memo(self._entity)
        self._kinds: dict[str, tuple[str | None, str | None]] = _Memo(_datatype_and_language)
        self._graphs: dict[str, str | None] = _Memo(lambda graph: as_written(graph) or None)

    def describe(
        self, record: str, root: str, nodes: Nodes, incoming: Sequence[Row] = (), notes: Sequence[Row] = ()
    ) -> Description | None:
        """The description of `root`, from its rows and those of the nodes that it tells, or `None` if it has none."""
        wikibase = self._vocabulary.wikibase
        if wikibase and (wikibase.is_part(root) or wikibase.is_scaffolding(root, self._entities[root].types)):
            return None
        nodes = selected(root, nodes, self._vocabulary.selection)
        if not incoming and self._only_names(root, nodes[root]):
            return None
        subject, facts = self._entities[root], None
        if len(nodes) == 1 and not incoming and not subject.blank:
            facts = self._plain_facts(subject, nodes[root])
        if facts is None:
            facts = self._nested_facts(*arranged(root, nodes, incoming))
            subject = facts[0].subject if subject.blank else subject
        if "dbpedia.org/resource/" in (subject.iri or root):
            facts = without_year_zero(facts)
        description = Description(record, self._with_periods(facts, notes) if notes else facts, subject)
        if not (wikibase or notes):
            return description
        if wikibase and wikibase.is_wikibase(description):
            description = wikibase.fold(description, self._say_all, self._vocabulary.is_truthy)
        return description and narrowed(description, self._vocabulary.selection, include=False)

    def forget(self) -> None:
        """Bound the memory of a long run. Call it between descriptions."""
        if len(self._entities) + len(self._graphs) > _MOST_REMEMBERED:
            self._entities.clear()
            self._graphs.clear()

    def _only_names(self, root: str, rows: list[Row]) -> bool:
        vocabulary, in_parts = self._vocabulary, False
        for _, predicate, value, tag, _ in rows:
            if not (vocabulary.names_with(predicate, tag) or value == LABEL_CLASS):
                if vocabulary.mark(predicate, tag) not in (GIVEN_NAME, FAMILY_NAME):
                    return False
                in_parts = True
        key, traits = self._card(root)
        types, _, full_name = read_traits(traits)
        if not rows or key is None or in_parts:
            return not rows or (key is None and full_name is not None)
        # What looked like a name may have been turned down as one, and is then an ordinary fact.
        if any(is_outranked(vocabulary.name_ranks.get(row[1], 0), key) for row in rows):
            return False
        return is_foreign(key) or name_in(key, root, types) is not None

    def _with_periods(self, facts: list[Fact], notes: Sequence[Row]) -> list[Fact]:
        """An annotated fact once for each time that it held."""
        qualified = {}
        for (subject, predicate, value, tag), times in periods(notes).items():
            if tag != BLANK:
                (fact,) = self._nested_facts([(subject, predicate, value, tag, "")], {})
                qualified[fact] = [tuple(self._qualifier(*bound) for bound in bounds) for bounds in times]
        return [replace(fact, qualifiers=q) for fact in facts for q in qualified.get(replace(fact, graph=None), [()])]

    def _qualifier(self, predicate: str, value: str, tag: str) -> Qualifier:
        return Qualifier(
            self._entities[predicate], Literal(value, *self._kinds[tag]), self._vocabulary.bounds[predicate]
        )

    def _plain_facts(self, subject: Entity, rows: list[Row]) -> list[Fact] | None:
        """The short way to the facts of a subject with no blank node or quoted triple; else `None`."""
        entities, kinds, graphs = self._entities, self._kinds, self._graphs
        facts, previous = [], None
        for row in sorted(rows):
            if row == previous:
                continue
            _, predicate, text, tag, graph = previous = row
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
        blanks = {node: replace(self._entities[node], term=number) for node, number in numbers.items()}

        def entity(node: str) -> Entity:
            return blanks.get(node) or self._entities[node]

        def value(text: str | Triple, tag: str) -> Value:
            if isinstance(text, list):
                return Quoted(entity(text[0]), entity(text[1]), value(text[2], text[3]))
            if tag == QUOTED:
                return value(unquote(text), tag)
            return entity(text) if tag in (NODE, BLANK, CELL) else Literal(text, *self._kinds[tag])

        return [Fact(entity(s), entity(p), value(o, tag), self._graphs[graph]) for s, p, o, tag, graph in rows]

    def _entity(self, node: str) -> Entity:
        vocabulary, term = self._vocabulary, as_written(node)
        known_as = vocabulary.known_as(node)
        key, traits = self._card(known_as)
        types, ended, full_name = read_traits(traits)
        label = name_in(key, node, types) if key else None
        blank = node.startswith("_:")
        if self._label and not blank and (label is None or (key and is_foreign(key))):
            label = self._label(as_written(known_as)) or label
        iri = expanded(node)
        classes = tuple(sorted(set(map(expanded, types)))) if types else ()
        known = None if iri == term else iri
        end = day_of_death(traits) if ended else None
        return Entity(term, label or full_name, known, blank, classes, vocabulary.broader(iri), ended, end)


def _datatype_and_language(tag: str) -> tuple[str | None, str | None]:
    return as_written(tag[1:]) if tag[0] == TYPED else None, tag[1:] if tag[0] == LANGUAGE else None
