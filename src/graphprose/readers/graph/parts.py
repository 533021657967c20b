"""Parts: nodes with an ID that only stand between a subject and its values.

Once found, a part goes under a blank node's label, and is gathered by all the rules for those. It gets its ID back
when it is described.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from itertools import chain
from string import digits

from graphprose.facts.identifiers import UUID
from graphprose.facts.labels import FindLabel
from graphprose.facts.naming import local_name
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.graph.guessing import id_words, term_words, words_in
from graphprose.readers.graph.name_paths import keys_of
from graphprose.readers.graph.names import LABEL_LINKS
from graphprose.readers.graph.prefixes import COMMON_PREFIXES, expanded
from graphprose.readers.graph.rows import (
    BLANK,
    CELL,
    NODE,
    PART,
    QUOTED,
    RDF,
    RDFS,
    Row,
    quoted_nodes,
)
from graphprose.readers.graph.schema import GraphSchema, NodeSummary, types_in

MOST_HOLDERS = 100
"""More subjects than this point only at a thing in its own right."""
MOST_ALIKE = 100
"""More objects than this of one subject and predicate would not fit in a paragraph, and each keeps its own."""
_MOST_INVERSE_LINKS, _MOST_FACTS = 3, 30
_REMEMBERED = 1 << 14

_NOUNS = """address affiliation amount appellation appointment association attribution birth checksum contribution
    coordinate death dimension duration employment enrollment enrolment facet geometry identifier instant interval job
    marriage measurement membership ownership participation period price quantity range rating residence role salary
    score tenure timespan value weight height""".split()  # noqa: SIM905
_COMPOUNDS = ("timespan", "contactpoint", "pricespecification", "lineitem", "orderline", "orderdetail", "personname")
_FILLERS = frozenset(["with", "from", "node", "info", "data", "home", "work", "main", "current", "genid", "bnode"])
SHOWING_ID = lazy_pattern(rf"/\.well-known/genid/|(?:^|[/#:])(?:{'|'.join(_NOUNS)})(?:e?s)?[/_-]?[0-9][0-9a-f-]*$")
"""A skolem IRI, or one such as `address/17`."""
_UUID = lazy_pattern(UUID)
_EXTENSION = lazy_pattern(r"(?:[/#]|__).")
_HOLDING = lazy_pattern(r"part|contain|member|child|narrower|topic|defines|dataset")
_PROV = "http://www.w3.org/ns/prov#"
_LINKS = (*LABEL_LINKS, _PROV + "entity")
OF_SLICE = "http://purl.org/linked-data/cube#observation"
_LOGIC = (RDF, RDFS, COMMON_PREFIXES["owl"])
_SH = "http://www.w3.org/ns/shacl#"
_SHAPING = (_SH + "property", _SH + "node")
_CHOOSING = frozenset(_SH + name for name in ("or", "xone", "in", "datatype"))
_NOTING = frozenset(_SH + name for name in ("name", "description", "message"))
_OF_WIKIBASE = lazy_pattern(r"(?:^|^wd:|/entity/|EntityData/)[QPL]\d+$")

Summary = Callable[[str], NodeSummary]


class PartRule:
    """It can be sent to a worker."""

    def __init__(self, schema: GraphSchema, kept: Collection[str], label: FindLabel | None) -> None:
        """The nodes in `kept` stay things."""
        self.schema, self._kept, self._label = schema, {*kept, *schema.predicates}, label
        self._layout = schema.selection.layout
        self.typing = {predicate for predicate, mark in schema.marks.items() if not mark}
        self._declared = {each for each in schema.predicates if not self._layout.links.isdisjoint(keys_of(each))}
        self.links = self._declared | {each for each in schema.predicates if each in _LINKS or _shows(each)}
        """The predicates whose objects may be parts."""

    def may_have_parts(self, class_: str) -> bool:
        return self._is_declared([class_]) or any(map(_shows, self.schema.classes([class_])))

    def is_likely(self, link: Row, summary: Summary) -> bool:
        """Whether the object of a row is worth a closer look."""
        if link[1] in self.links or link[2].startswith(link[0]) or SHOWING_ID.search(link[2]):
            return True
        return any(map(self.may_have_parts, types_in(summary(link[2])[1])))

    def _is_declared(self, types: Iterable[str]) -> bool:
        return any(not self._layout.classes.isdisjoint(keys_of(each)) for each in self.schema.classes(types))

    def is_part(self, node: str, own: Iterable[Row], pointing: Iterable[Row], summary: Summary) -> bool:
        """`own` are the node's rows, and `pointing` those that have it as their object."""
        schema = self.schema
        rows = schema.selection.visible(list(set(own)))
        links = [row for row in schema.selection.visible(list(pointing)) if row[0] != node]
        holders = {row[0] for row in links}
        if not (rows and 0 < len(holders) <= MOST_HOLDERS) or node in self._kept or self._is_foreign(node, holders):
            return False
        if schema.selection.types and schema.is_wanted(rows):
            return False
        if any(row[1] in LABEL_LINKS for row in links):
            return True
        if any(expanded(row[1]) in _SHAPING for row in links):
            return _is_told_in_place(rows, links)
        types = types_in(summary(node)[1])
        if any(row[1] in self.typing for row in links) or any(expanded(each).startswith(_LOGIC) for each in _of(types)):
            return False
        facts = [row for row in rows if row[1] not in self.typing and not schema.names_with(row[1], row[3])]
        facts = [row for row in facts if row[2] not in holders or len(holders) > 1]
        name = self._name(node, summary)
        if not (facts or name):
            return False
        if not name and _UUID.search(node) and [row[1] for row in facts] == [_PROV + "value"]:
            # A parameter of an activity.
            return all(row[1] == _PROV + "entity" for row in links)
        if len(holders) > 1 and any(row[1] == OF_SLICE for row in links):
            # Each slice may fix other dimensions, and would tell the figure as if they were all.
            return False

        def is_named() -> bool:
            around = [
                *(each for row in links for each in row[:2]),
                *types,
                *(row[2] for row in facts if row[2] != name),
            ]
            neighbours = holders | {row[2] for row in facts if row[3] in (NODE, CELL)}
            around += [self._name(each, summary) or "" for each in neighbours]
            return _adds_words(name or local_name(node).rpartition(":")[2], around, is_id=not name)

        strangers = holders - {row[2] for row in rows if row[3] in (NODE, CELL, BLANK)}
        is_shared = len(strangers) > 1 or len(holders) > _MOST_INVERSE_LINKS
        if self._is_declared(types):
            return not (is_shared and is_named())
        if any(row[1] in self._declared for row in links):
            # Without a label, a part would lose the name that its IRI spells.
            return not ((is_shared or not name) and is_named())
        if is_shared or len(rows) > _MOST_FACTS:
            return False
        if any(set(types) & set(types_in(summary(each)[1])) for each in holders):
            return False
        return self._shows_itself(node, _of(types), links, is_named, bool(name))

    def _shows_itself(
        self, node: str, types: list[str], links: list[Row], is_named: Callable[[], bool], has_label: bool
    ) -> bool:
        is_typed_so = any(map(_shows, self.schema.classes(types)))
        is_typed_as_link = any(term_words(each)[-1:] == term_words(row[1])[-1:] for each in types for row in links)
        # Any other class makes it a thing, whatever leads to it.
        if types and not (is_typed_so or is_typed_as_link):
            return "/.well-known/genid/" in node and not has_label
        if any(extends(row[2], row[0]) and not _HOLDING.search("".join(term_words(row[1]))) for row in links):
            return not ((has_label or not (is_typed_so or any(_shows(row[1]) for row in links))) and is_named())
        shows = is_typed_so or any(_shows(row[1]) for row in links) or bool(SHOWING_ID.search(node))
        return shows and not is_named()

    def _name(self, node: str, summary: Summary) -> str | None:
        found = summary(node)
        label = self.schema.name(node, found, types_in(found[1]), self._label)
        return label.text if label else None

    def _is_foreign(self, node: str, holders: set[str]) -> bool:
        """Wikibase has its own rules for its nodes."""
        wikibase = self.schema.wikibase
        return bool(wikibase and any(wikibase.is_part(each) or _OF_WIKIBASE.search(each) for each in (node, *holders)))


def _is_told_in_place(shape: list[Row], links: list[Row]) -> bool:
    """A property shape is, and a node shape that only lists alternatives. One with targets applies by itself too."""
    own = {iri for row in shape if (iri := expanded(row[1])).startswith(_SH)} - _NOTING
    if any(expanded(row[1]) == _SHAPING[0] for row in links):
        return not any(each.startswith(_SH + "target") for each in own)
    is_class = any(row[2].endswith("#Class") for row in shape)
    return len(own) == 1 and own <= _CHOOSING and not is_class


def extends(node: str, holder: str) -> bool:
    return node.startswith(holder) and _EXTENSION.match(node, len(holder)) is not None


def _of(types: Iterable[str]) -> list[str]:
    """The classes that tell something."""
    return [each for each in types if term_words(each)[-1:] not in (("thing",), ("individual",), ("resource",))]


@lru_cache(_REMEMBERED)
def _shows(term: str) -> bool:
    """Whether a class or a predicate is named for something that stands in between."""
    words = term_words(term)
    last = words[-1] if words else ""
    return not {last, last.removesuffix("s"), last.removesuffix("es")}.isdisjoint(_NOUNS) or (
        "".join(words).removesuffix("s").endswith(_COMPOUNDS)
    )


@lru_cache(_REMEMBERED)
def _words_of(term: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in (*words_in(local_name(term)), *id_words(term)))


def _adds_words(name: str, around: Iterable[str], is_id: bool) -> bool:
    """Whether a label or the end of an ID says more than the terms and the texts around the node do."""
    # With a line break before each known word, one search finds any that starts as a given word does.
    known = "\n".join(chain(["", *_FILLERS, *_NOUNS], *map(_words_of, around)))
    words = words_in(_UUID.sub("0", name))
    new = [word for word in words if "\n" + word.lower().removesuffix("s") not in known]
    if len(new) == len(words) and not (is_id and re.search(r"\d", name)):
        return any(not is_id or len(word) > 3 or (len(word) > 1 and word[0].isupper()) for word in new)
    return any(len(word) > 3 for word in new)


def parts_in(by_subject: Mapping[str, list[Row]], leading_on: list[Row], rule: PartRule, summary: Summary) -> set[str]:
    """The parts of a graph in memory. It tests `is_likely` in bulk, as `batch.parts` does in SQL.

    `leading_on` are the rows whose object is a node or a quoted triple.
    """
    links, typing = rule.links, rule.typing
    pointers = [row for row in leading_on if row[3] != QUOTED]
    typed = [row for row in pointers if row[1] in typing]
    classes = set(filter(rule.may_have_parts, {row[2] for row in typed}))
    likely = {row[2] for row in pointers if row[1] in links or row[2].startswith(row[0])}
    likely.update(row[0] for row in typed if row[2] in classes)
    # Most IDs differ only in their last digits, and the pattern is slow.
    showing = set(filter(SHOWING_ID.search, {node.rstrip(digits) + "0" for node in by_subject}))
    if showing:
        likely.update(node for node in by_subject if node.rstrip(digits) + "0" in showing and SHOWING_ID.search(node))
    pointing: dict[str, list[Row]] = {node: [] for node in likely if node in by_subject and not node.startswith("_:")}
    if not pointing:
        return set()
    for row in pointers:
        if row[2] in pointing:
            pointing[row[2]].append(row)
    holders = {row[0] for rows in pointing.values() for row in rows if len(by_subject[row[0]]) > MOST_ALIKE}
    links_of_many = {row[:3] for holder in holders for row in by_subject[holder] if row[3] in (NODE, CELL)}
    alike = Counter(link[:2] for link in links_of_many)
    crowded = {link[2] for link in links_of_many if alike[link[:2]] > MOST_ALIKE}
    quoted = {node for row in leading_on if row[3] == QUOTED for node in quoted_nodes(row[2])}
    rest = pointing.keys() - quoted - crowded
    # A holder is looked up for each of its parts, and may have thousands of rows.
    summary = lru_cache(_REMEMBERED)(summary)
    return {node for node in rest if rule.is_part(node, by_subject[node], pointing[node], summary)}


def as_blanks(rows: list[Row], parts: Collection[str]) -> list[Row]:
    """The rows with the parts under blank nodes' labels."""

    def relabelled(row: Row) -> Row:
        subject, predicate, value, tag, graph = row
        if value in parts and tag in (NODE, CELL):
            value, tag = PART + value, BLANK
        return PART + subject if subject in parts else subject, predicate, value, tag, graph

    return [relabelled(row) if row[0] in parts or row[2] in parts else row for row in rows]
