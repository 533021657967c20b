"""A table's rows as the triples that RDF would have for them.

An edge with details is an in-between node with the other end as its `rdf:value`, and a negated one is OWL's negative
property assertion. So filters, staging and Spark need to know nothing of tables.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from graphprose.errors import InputError
from graphprose.facts.naming import PREFIXES
from graphprose.meaning.values import AMOUNT
from graphprose.readers.document import BATCH_ROWS, CORRECT_OR_SKIP, Document
from graphprose.readers.graph.names import name_rank, plain_name
from graphprose.readers.graph.periods import role_of
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import BLANK, CELL, NODE, RDF, RDFS, TEXT, TYPED, Row
from graphprose.readers.tables.cells import PASSAGE, Property, Triples, term_in
from graphprose.readers.tables.edges import LINKED, MOST_DETAILS, PARTICLES
from graphprose.readers.tables.headings import is_unsaid, unsaid
from graphprose.readers.tables.kinds import given_name_first
from graphprose.readers.tables.layout import Column, Edges, End, Layout, Things
from graphprose.readers.tables.names import as_written, classes_in, narrowed, passages
from graphprose.readers.tables.phrases import analyser
from graphprose.readers.tables.sample import Choices, members
from graphprose.readers.tables.survey import survey
from graphprose.readers.tables.table import Table
from graphprose.readers.tables.values import (
    FALSE,
    NUMBERS,
    TRUE,
    cell_row,
    key_of,
    text_of,
)

_TYPE, _VALUE, _LABEL, _OWL = RDF + "type", RDF + "value", RDFS + "label", PREFIXES["owl"]
_iri = lru_cache(maxsize=1 << 12)(expanded)
_LONGEST_DETAIL = 80
_LONGEST_RELATION = 4
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?|sum|average", re.IGNORECASE)
"""Such a row is not one of the things in the table."""
_DENYING, _AFFIRMING = TRUE | {"not", "negated", "negative"}, FALSE | {"affirmed", "positive", "none", "na"}
_UNDIRECTED = ("undirected", "mutual", "true")
_SYMMETRIC = re.compile(
    r".*with|knows|.*(?:friend|sibling|spouse|partner|colleague|neighbou?r|coauthor)s?(?:of)?|borders"
    r"|(?:is)?(?:married|related|similar|connected|linked|adjacent|next)(?:to)?|interacts"
)


def read_tables(tables: Sequence[Table], document: Document) -> Iterator[list[Row]]:
    """The rows of one file's tables. Without layouts in `document`, they are read as if no other file were."""
    layouts: Sequence[Layout] = document.layouts or survey(tables, Choices(), document.faults, [])
    writer = _Writer(document)
    for table, layout in zip(tables, layouts, strict=True):
        writer.begin(layout)
        for line, cells in table.rows(document.faults):
            if isinstance(layout, Things):
                writer.thing(layout, line, cells)
            elif not table.header and type(cells[0]) is type(cells[1]) is type(cells[2]) is str and all(cells):
                writer.rows.append(cell_row(cells[0], cells[1], cells[2], "", document))
            elif missing := writer.edge(layout, cells):
                document.faults.report(
                    InputError(f"the row has no {missing}", table.place, line, remedy=CORRECT_OR_SKIP)
                )
            if len(writer.rows) >= BATCH_ROWS:
                yield writer.rows
                writer.rows = []
    yield writer.rows


class _Writer(Triples):
    def begin(self, layout: Layout) -> None:
        """Work out once what holds for every row of a table."""
        columns, read = (layout.columns, self._values) if isinstance(layout, Things) else (layout.details, self._detail)
        self._readers = [(column, self._remembering(column, read)) for column in columns]
        self._class = layout.noun.title().replace(" ", "") if isinstance(layout, Things) else ""
        self._withheld_ends = [column.at for column in columns if column.is_withheld_end]

    def thing(self, layout: Things, line: int, cells: Sequence[Any]) -> None:
        key = "" if layout.key is None else key_of(cells[layout.key])
        is_own = key and line not in layout.repeats
        subject = term_in(layout.space, key) if is_own else f"{layout.space or self._document.base + '/'}row-{line:07}"
        named = _first_filled(layout.names, cells)
        names = () if named is None else members(cells[named])
        found: list[Property] = []
        if names:
            name = as_written(text_of(names[0]), cells)
            found.append((_LABEL, given_name_first(name) if layout.has_surnames_first else name, TEXT))
        elif layout.is_extracted and key:
            found.append((_LABEL, as_written(key.strip('"'), cells), TEXT))
        elif _TOTAL.fullmatch(key):
            found.append((_LABEL, key, TEXT))
        elif not (layout.name_parts and all(key_of(cells[at]) for at in layout.name_parts)):
            if not key:
                found.append((_LABEL, f"{layout.noun or 'Row'} {line}", TEXT))
            elif layout.space and not layout.noun:
                found.append((_LABEL, f"Record {key}" if key.isdigit() else key, TEXT))
            elif not is_own or " " in layout.noun or layout.is_misnamed:
                found.append((_LABEL, f"{layout.noun} {key}".strip(), TEXT))
        until = self._properties(layout.ending, cells[layout.ending.at]) if layout.ending else []
        if layout.noun and until and layout.noun != "person":
            found += self._ended([("role", layout.noun, TEXT)], until, layout)
        elif layout.noun and not (found and _TOTAL.fullmatch(found[0][1])):
            found.append((_TYPE, self._class, NODE))
        if layout.broader:
            found.append((_TYPE, layout.broader, NODE))
        if layout.sort is not None:
            found += [(_TYPE, each, NODE) for each in narrowed(layout.noun, cells[layout.sort])]
        for at in layout.classes:
            found += _classes(cells[at])
        self._add(subject, found)
        sentences = self._sentences(layout, cells) if layout.sentences else {}
        found = []
        for column, read in self._readers:
            if (at := column.at) not in sentences and (at != named or len(names) > 1):
                values = read(cells[at]) if at != named else self._values(column, cells[at], may_be_list=False)
                found += self._ended(values, until, layout) if until and column.ends else values
        if sentences:
            found += dict.fromkeys(sentences.values())
        for predicate, columns in layout.groups.items():
            if parts := [each for column in columns for each in self._properties(column, cells[column.at])]:
                found.append((predicate, self._node(parts), BLANK))
        if layout.dating and (when := self._properties(layout.dating, cells[layout.dating.at])):
            found = [(p, self._node([(_VALUE, value, tag), *when]), BLANK) for p, value, tag in found]
        self._add(subject, found)

    def _sentences(self, layout: Things, cells: Sequence[Any]) -> dict[int, Property]:
        """For each column that is said with others, the fact that holds them all."""
        found: dict[int, Property] = {}
        for predicate, roles in layout.sentences.items():
            places = [column.at for column in roles.values()]
            if found.keys().isdisjoint(places) and not any(isinstance(cells[at], Mapping) for at in places):
                values = {role: self._properties(column, cells[column.at]) for role, column in roles.items()}
                if all(len(each) == 1 for each in values.values()):
                    node = self._node([(role, *own[0][1:]) for role, own in values.items()])
                    found |= dict.fromkeys(places, (predicate, node, BLANK))
        return found

    def _ended(self, facts: list[Property], until: list[Property], layout: Things) -> list[Property]:
        if layout.ending and layout.ending.is_withheld_end:
            return [(unsaid("limited", predicate), value, tag) for predicate, value, tag in facts]
        return [(predicate, self._node([(_VALUE, value, tag), *until]), BLANK) for predicate, value, tag in facts]

    def edge(self, layout: Edges, cells: Sequence[Any]) -> str | None:
        """Returns what the row lacks, if it cannot be read."""
        first, second = text_of(cells[layout.subject.at]), text_of(cells[layout.object.at])
        given = "" if layout.predicate is None else text_of(cells[layout.predicate])
        if not (first and (given or layout.relation)):
            is_comment = first.startswith("#") and not second
            return None if is_comment else "predicate" if first else "subject"
        negated = "" if layout.negated is None else key_of(cells[layout.negated]).lower()
        if negated and negated not in _DENYING | _AFFIRMING:
            return "clear true or false for whether it is negated"
        graph = "" if layout.graph is None else text_of(cells[layout.graph])
        subject, predicate, value, tag, graph = cell_row(first, given or layout.relation, second, graph, self._document)
        subject = self._end(layout.subject, subject, cells)
        if tag in (CELL, NODE) or (second and layout.object.space is not None):
            value, tag = self._end(layout.object, value, cells), tag if layout.object.space is None else NODE
        if layout.predicate_name is not None and (name := key_of(cells[layout.predicate_name])):
            self._add(predicate, [(_LABEL, name, TEXT)])
        details: list[Property] = []
        for column, read in self._readers:
            details += read(cells[column.at])
        is_restated = False
        if layout.description is not None and (text := key_of(cells[layout.description])):
            if not given:
                self._add(subject, [(PASSAGE, each, TEXT) for each in passages(text)], graph)
                is_restated = predicate == LINKED and len(second) > 3 and second.strip('"').lower() in text.lower()
            elif len(text) > _LONGEST_DETAIL:
                self._add(
                    subject, [("note", self._node([(_VALUE, text, TEXT), ("on", value, tag)], graph), BLANK)], graph
                )
            else:
                details.append(("description", text, TEXT))
        is_undirected = layout.direction is not None and text_of(cells[layout.direction]).lower() in _UNDIRECTED
        if negated in _DENYING:
            denial = [(_TYPE, _OWL + "NegativePropertyAssertion", NODE), (_OWL + "sourceIndividual", subject, NODE)]
            target = "targetIndividual" if tag in (NODE, CELL, BLANK) else "targetValue"
            denied = (_OWL + target, value, NODE if tag == CELL else tag)
            self._node([*denial, (_OWL + "assertionProperty", predicate, NODE), denied, *details], graph)
            return None
        if is_restated and all(is_unsaid(each[0]) for each in details):
            self._add(subject, [(unsaid("restated", predicate), value, tag), *details], graph)
            return None
        if (is_undirected or (layout.is_loose and _is_two_way(given))) and not _SYMMETRIC.fullmatch(
            plain_name(predicate)
        ):
            predicate, details = LINKED, [*details, ("relation", predicate, TEXT)]
        if self._withheld_ends and _first_filled(self._withheld_ends, cells) is not None:
            predicate = unsaid("limited", predicate)
        if details and _iri(predicate) in layout.axioms and not all(is_unsaid(each[0]) for each in details):
            predicate = layout.axioms[_iri(predicate)]
        self._state(subject, (predicate, value, tag), details, graph)
        if is_undirected and tag in (NODE, CELL):
            self._state(value, (predicate, subject, tag), details, graph)
        return None

    def _state(self, subject: str, fact: Property, details: list[Property], graph: str) -> None:
        predicate, value, tag = fact
        if not (details and value):
            self.rows.append((subject, predicate, value, tag, graph))
        elif _is_structural(predicate):
            self._add(subject, [fact, *(each for each in details if is_unsaid(each[0]))], graph)
            if said := [each for each in details if not is_unsaid(each[0])]:
                self._remark(subject, fact, said, graph)
        else:
            fitted, rest = _fitted(details)
            self.rows.append((subject, predicate, self._node([(_VALUE, value, tag), *fitted], graph), BLANK, graph))
            if rest:
                # Without its dates, the remark would seem to be of an edge that still holds.
                self._remark(subject, fact, [*(each for each in fitted if role_of(each[0])), *rest], graph)

    def _remark(self, subject: str, fact: Property, details: list[Property], graph: str) -> None:
        """Details that get a sentence of their own."""
        triple = [(RDF + "subject", subject, NODE), (RDF + "predicate", fact[0], NODE), (RDF + "object", *fact[1:])]
        self._node([*triple, *details], graph)

    def _detail(self, column: Column, cell: Any) -> list[Property]:
        """A detail cannot be a list, so an array of numbers keeps its order as one text."""
        found = self._properties(column, cell)
        if column.is_default and key_of(cell) == "1":
            return [(unsaid("default", column.predicate), "1", TEXT)]
        is_series = len(found) > 1 and column.kind in NUMBERS and column.unit in (TEXT, TYPED + AMOUNT)
        return [(column.predicate, ", ".join(each[1] for each in found), TEXT)] if is_series else found

    def _end(self, end: End, term: str, cells: Sequence[Any]) -> str:
        term = term if end.space is None else term_in(end.space, key_of(cells[end.at]))
        if end.name is not None and (name := key_of(cells[end.name])):
            self._add(term, [(_LABEL, name, TEXT)])
        if end.noun is not None:
            self._add(term, _classes(cells[end.noun]))
        return term


def _first_filled(places: list[int], cells: Sequence[Any]) -> int | None:
    for at in places:
        if key_of(cells[at]):
            return at
    return None


@lru_cache(maxsize=1 << 12)
def _is_structural(predicate: str) -> bool:
    """Inside a node of its own, a name would no longer be one, and OWL would take the node for a class."""
    iri = expanded(predicate)
    return name_rank(iri) is not None or iri.startswith((RDF, RDFS, _OWL))


def _classes(cell: Any) -> list[Property]:
    return [(_TYPE, name, NODE) for name in classes_in(cell)]


@lru_cache(maxsize=1 << 12)
def _is_two_way(relation: str) -> bool:
    """Whether either end may be the one that it names, as with `mother`, or it is a remark and no relation."""
    words = relation.lower().split()
    is_plain = bool(words) and "_" not in relation and words[0] not in ("has", "is") and words[-1] not in PARTICLES
    return is_plain and (len(words) > _LONGEST_RELATION or analyser().is_role(" ".join(words)))


def _fitted(details: list[Property]) -> tuple[list[Property], list[Property]]:
    """Those that the sentence of an edge can hold, and the rest."""
    fitted: list[Property] = []
    rest: list[Property] = []
    room = MOST_DETAILS
    for detail in details:
        is_said = not is_unsaid(detail[0])
        fits = not is_said or (room > 0 and len(detail[1]) <= _LONGEST_DETAIL and detail[2] != BLANK)
        room -= fits and is_said
        (fitted if fits else rest).append(detail)
    return fitted, rest
