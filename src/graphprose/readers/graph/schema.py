"""What a graph says of its own predicates and classes. It is small enough to give to every worker."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from types import ModuleType

from graphprose.facts.dates import is_open_ended, period_in
from graphprose.facts.labels import ENGLISH, FindLabel, Fit, Label, best_label, fit
from graphprose.facts.terms import Day
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.graph.endings import DEATHS, ends_a_period, is_ending, may_be_ending
from graphprose.readers.graph.name_paths import FAMILY_NAME, GIVEN_NAME, NamePaths
from graphprose.readers.graph.names import (
    LABEL_NODE,
    LITERAL_FORM,
    SPACE,
    is_typing,
    key_start,
    language_of,
    name_in,
    name_rank,
    plain_name,
)
from graphprose.readers.graph.ontology import DECLARATIONS, Ontology
from graphprose.readers.graph.periods import role_of
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import BLANK, CELL, LANGUAGE, NODE, RDF, REIFIES, TEXT, Row, as_written
from graphprose.readers.graph.selection import Selection, wikibase_property

NodeSummary = tuple[str | None, Sequence[str]]
"""What a description needs to know of a node that it mentions: the key of its best name, and its attributes."""

ENDED, OVER = "\x01", "\x04"
"""An attribute is a type, or a value after a mark. OVER is for the end of a period that is filtered out."""
_UNIT, _MULTIPLIER = "\x07", "\x08"
_IN_ENGLISH = "\x0e"
"""Followed by the rank and the text of an English name, which a text in another language keeps beside its own."""
_OF_FIGURES = {"unitmeasure": _UNIT, "unitmult": _MULTIPLIER, "unitmultiplier": _MULTIPLIER}
_MARKS = {
    **dict.fromkeys(DEATHS, ENDED),
    **dict.fromkeys(["givenname", "firstname"], GIVEN_NAME),
    **dict.fromkeys(["familyname", "lastname", "surname"], FAMILY_NAME),
}
_OWN = Fit.OWN
_DATA_SET = "http://purl.org/linked-data/cube#dataSet"
_TRUTHY_DEATH = "http://www.wikidata.org/prop/direct/P570"

_WIKIBASE = lazy_pattern(r"/prop/(?:[a-z-]+/)*P[0-9]+$|^P[0-9]+$|^http://wikiba\.se/ontology#")
TYPE = RDF + "type"
NO_VALUE = "/prop/novalue/"
"""Wikibase says that a property has no value by a type such as `wdno:P40`, which counts among the predicates."""
PROPERTY_TYPE = "http://wikiba.se/ontology#propertyType"


class GraphSchema:
    def __init__(
        self, predicates: Collection[str], declarations: Iterable[Row], selection: Selection, is_whole: bool = True
    ) -> None:
        """`declarations` are the rows whose predicate is in `ontology.DECLARATIONS`: all of them, if `is_whole`."""
        self.selection = selection
        self.predicates = predicates
        self.ontology = Ontology(declarations, predicates, is_whole)
        allowed = [predicate for predicate in predicates if not selection.excludes(predicate)]
        ranks = {each: name_rank(each, self.ontology.above_property(expanded(each))) for each in allowed}
        self.name_ranks = {predicate: rank for predicate, rank in ranks.items() if rank is not None}
        self.name_paths = NamePaths(allowed, selection.layout, selection.lang)
        self.marks = {predicate: mark for predicate in predicates if (mark := _MARKS.get(plain_name(predicate)))}
        self.marks.update((predicate, ENDED) for predicate in predicates if predicate == _TRUTHY_DEATH)
        unsaid = (each for each in predicates if selection.filters and _is_unsaid_ending(each, selection))
        self.marks.update((predicate, OVER if ends_a_period(predicate) else ENDED) for predicate in unsaid)
        self.marks.update((predicate, "") for predicate in allowed if expanded(predicate) == TYPE)
        if _DATA_SET in predicates:
            of_figures = {each: mark for each in predicates if (mark := _OF_FIGURES.get(plain_name(each)))}
            self.marks.update(of_figures if set(of_figures).issubset(allowed) else {})
        self.bounds = {each: role for each in predicates if REIFIES in predicates and (role := role_of(each))}
        """The predicates that may say when an annotated fact held."""
        self.has_label_nodes = LABEL_NODE in allowed and LITERAL_FORM in allowed
        self._key_starts: dict[tuple[str, str], str | None] = {}
        self._naming_rules: dict[tuple[str, ...], list[str]] = {}
        self._is_wikibase = any(map(_WIKIBASE.search, predicates))
        self.is_truthy = not any("/prop/statement/" in predicate for predicate in predicates)
        """Whether a Wikibase graph has only best values, with no statement nodes."""
        if self._is_wikibase:
            self.marks[PROPERTY_TYPE] = ""
        self._summarised = {*self.name_ranks, *self.marks, *self.name_paths.starting, LABEL_NODE}

    @property
    def wikibase(self) -> ModuleType | None:
        """The rules of Wikibase's RDF, if the graph uses it."""
        return _wikibase_rules() if self._is_wikibase else None

    @property
    def naming(self) -> set[str]:
        """The predicates that bear on what a node is called."""
        return {*self.name_ranks, *self.marks, *self.name_paths.predicates, *DECLARATIONS, LABEL_NODE}

    def known_as(self, node: str) -> str:
        """The node whose summary stands for this one: Wikibase labels `wd:P19`, and not `wdt:P19`."""
        return (self._is_wikibase and _wikibase_rules().property_entity(node)) or node

    def names_with(self, predicate: str, tag: str) -> bool:
        """Whether a row with this predicate and tag is there to give a name."""
        if predicate in self.name_ranks:
            return self.key_start(predicate, tag) is not None
        return predicate == LABEL_NODE and tag == NODE

    def key_start(self, predicate: str, tag: str) -> str | None:
        """What makes an object into the key of a name, or `None` if it is not a name."""
        try:
            return self._key_starts[predicate, tag]
        except KeyError:
            rank = self.name_ranks.get(predicate)
            start = None if rank is None else key_start(rank, tag, self.selection.lang)
            return self._key_starts.setdefault((predicate, tag), start)

    def mark(self, predicate: str, tag: str) -> str | None:
        """What makes an object into an attribute, or `None` if it is not one."""
        mark, lang = self.marks.get(predicate), self.selection.lang
        if lang != ENGLISH and predicate in self.name_ranks and language_of(tag) == ENGLISH:
            return f"{_IN_ENGLISH}{self.name_ranks[predicate]:03d}"
        fitting = (TEXT, CELL, LANGUAGE + ENGLISH, LANGUAGE + lang) if mark and mark != _UNIT else (NODE, CELL)
        return mark if mark in (ENDED, OVER, _MULTIPLIER) or tag in fitting else None

    def summary(self, rows: Iterable[Row], rows_of: Callable[[str], Iterable[Row]]) -> NodeSummary:
        """The summary of the node with these rows. `batch.summaries` has the same in SQL."""
        keys: list[str] = []
        attributes: list[str] = []
        starting, summarised = self.name_paths.starting, self._summarised
        keeps_english = self.selection.lang != ENGLISH
        for row in rows:
            if row[1] not in summarised:
                continue
            _, predicate, value, tag, _ = row
            if predicate in starting:
                attributes += self.name_paths.attributes(row, rows_of)
            if predicate in self.name_ranks:
                if (start := self.key_start(predicate, tag)) and value.strip(SPACE):
                    keys.append(start + value)
                    if keeps_english and (mark := self.mark(predicate, tag)):
                        attributes.append(mark + value)
            elif predicate in self.marks:
                if (mark := self.mark(predicate, tag)) is not None:
                    attributes.append(mark + value)
            elif predicate == LABEL_NODE and self.has_label_nodes and tag in (NODE, BLANK):
                key, _ = self.summary((row for row in rows_of(value) if row[1] == LITERAL_FORM), rows_of)
                keys += [key] if key else []
        return min(keys) if keys else None, attributes

    def name(self, node: str, summary: NodeSummary, types: tuple[str, ...], outside: FindLabel | None) -> Label | None:
        """What a node of these types is called. `outside` looks it up in the user's label files."""
        key, attributes = summary
        name = name_in(key, node, types) if key else None
        has_marks = len(types) < len(attributes)
        has_texts = has_marks and self.name_paths.paths
        rules = self._rules_for(types) if has_texts else ()
        if name and not rules and self.selection.lang == ENGLISH and fit(name.language, ENGLISH) is _OWN:
            return name

        def labels() -> Iterator[Label | None]:
            yield self.name_paths.declared(rules, attributes, name is None) if rules else None
            yield name
            if name and has_marks and (english := [each for each in attributes if _is_english(each)]):
                yield Label(min(english)[4:], ENGLISH)
            yield outside(as_written(self.known_as(node))) if outside and not node.startswith("_:") else None

        if (best := best_label(labels(), self.selection.lang)) or not attributes:
            return best
        made = full_name_in(attributes)
        made = made or (self.name_paths.guessed(node, self.classes(types), attributes) if has_texts else None)
        return Label(made) if made else None

    def _rules_for(self, types: tuple[str, ...]) -> list[str]:
        if types not in self._naming_rules:
            self._naming_rules[types] = self.name_paths.rules_for(self.classes(types))
        return self._naming_rules[types]

    def classes(self, types: Iterable[str]) -> list[str]:
        """The classes, and then those above them."""
        own = list(map(expanded, types))
        return [*own, *(above for each in own for above in self.ontology.above_class(each))]

    def is_wanted(self, rows: Iterable[Row]) -> bool:
        """Whether the subject with these rows is in a class that `--type` names, or in one below it."""
        types = [row[2] for row in rows if row[3] in (NODE, CELL) and is_typing(row[1])]
        return any(each in self.selection.types for each in self.classes(types))

    def require_types(self, used: Iterable[str]) -> None:
        """`used` are the classes that have members."""
        self.selection.require_types({*used, *self.ontology.classes})


def types_in(attributes: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted({attribute for attribute in attributes if attribute > " "}))


def full_name_in(attributes: Sequence[str]) -> str | None:
    """A node's full name, if it has exactly one given and one family name."""
    given = _marked(GIVEN_NAME, attributes)
    family = _marked(FAMILY_NAME, attributes) if len(given) == 1 else ()
    return f"{given[0]} {family[0]}" if len(family) == 1 else None


def ending_in(attributes: Sequence[str]) -> tuple[bool, Day | None]:
    """Whether a node has ended, and the first day on which that may have happened."""
    ends = _marked((ENDED, OVER), attributes)
    if all(map(is_open_ended, ends)):
        return False, None
    return True, min((period.first for period in map(period_in, ends) if period), default=None)


def _marked(mark: str | tuple[str, ...], attributes: Sequence[str]) -> list[str]:
    return [each[1:].strip('" ') for each in set(attributes) if each.startswith(mark) and each[1:].strip()]


def _is_english(attribute: str) -> bool:
    return attribute.startswith(_IN_ENGLISH) and bool(attribute[4:].strip(SPACE))


def _is_unsaid_ending(predicate: str, selection: Selection) -> bool:
    if wikibase_property(predicate):
        return False
    if selection.excludes(predicate):
        return is_ending(predicate) or may_be_ending(predicate)
    return bool(selection.include) and predicate not in selection.include and is_ending(predicate)


@cache
def _wikibase_rules() -> ModuleType:
    """Imported on use, since few graphs need them and they would slow every start."""
    from graphprose.wikidata import rdf

    return rdf


def unit_of_figures(attributes: Sequence[str]) -> str | None:
    """A data set's one unit. Beside a multiplier it would make "5 tonnes" of five thousand."""
    found = {each for each in attributes if each.startswith((_UNIT, _MULTIPLIER))}
    return unit[1:] if len(found) == 1 and (unit := found.pop()).startswith(_UNIT) else None
