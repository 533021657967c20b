"""Names that no label gives: those at the end of a path, and those that a thing's own vocabulary seems to give."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from graphprose.facts.identifiers import split_identifier
from graphprose.facts.labels import Label
from graphprose.facts.naming import canonical, local_name
from graphprose.facts.paths import Layout
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.graph.guessing import guessed_name, stem_of
from graphprose.readers.graph.names import is_foreign, key_start, language_of, plain_name
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import CELL, POINTERS, Row

GIVEN_NAME, FAMILY_NAME, DECLARED, GUESSED = "\x02", "\x03", "\x05", "\x06"
"""The marks of attributes. After the last two come a rule, `_END`, a language after its rank, `_END` and the text."""
TEXT_OF_NAME = lazy_pattern("^[^\x1f]*[^ \t\r\n\x1f][^\x1f]*$")
"""It is not empty, and lacks what a store puts between attributes."""

_END = "\x1e"
_LONGEST_PATH = 3
_NAME_NODE = ("name", "n", "personname", "fullname", "structuredname")
_VALUE = ("value", "v")
_WHOLE = (*_VALUE, "text", "content", "fullname", "literalform")
_GIVEN, _FAMILY = ("givenname", "firstname", "given", "forename"), ("familyname", "lastname", "surname", "family")
_IN_ANY_VOCABULARY: list[tuple[str, list[tuple[str, ...]]]] = [
    (GIVEN_NAME, [_NAME_NODE, _GIVEN]),
    (GIVEN_NAME, [_NAME_NODE, _GIVEN, _VALUE]),
    (FAMILY_NAME, [_NAME_NODE, _FAMILY]),
    (FAMILY_NAME, [_NAME_NODE, _FAMILY, _VALUE]),
    (GUESSED + "main" + _END, [("title",), ("maintitle",)]),
    (GUESSED + "full" + _END, [("name",), _WHOLE]),
]


class NamePath(NamedTuple):
    mark: str
    steps: tuple[frozenset[str], ...]
    """For each step, the predicates of this graph that take it."""
    lang: str

    @lru_cache(maxsize=1 << 14)  # noqa: B019 (a path is a small value)
    def start(self, tag: str) -> str | None:
        """What makes the object at the end into an attribute, or `None` if it cannot be a name."""
        key = key_start(0, tag, self.lang)
        if key is None or (is_foreign(key) and not self.mark.startswith(DECLARED)):
            return None
        return self.mark + key[1] + language_of(tag) + _END if self.mark.endswith(_END) else self.mark


@lru_cache(maxsize=1 << 14)
def keys_of(term: str) -> frozenset[str]:
    """What a `Layout` may call a predicate or a class."""
    name = plain_name(term)
    has = split_identifier(local_name(term).rpartition(":")[2])[:1] == ["has"]
    iri = canonical(expanded(term))
    return frozenset([iri, name, name[3:] if has else name, re.sub(r"[^/#]*$", "*", iri, count=1)])


def first_steps(layout: Layout) -> set[str]:
    """How the predicates end that start a path to a name, in lower case and without separators."""
    keys = (key for paths in layout.names.values() for path in paths for key in path[0].keys)
    return {"name", "title", *map(plain_name, keys)}


class NamePaths:
    def __init__(self, predicates: Collection[str], layout: Layout, lang: str) -> None:
        by_key: dict[str, set[str]] = defaultdict(set)
        for predicate in predicates:
            for key in keys_of(predicate):
                by_key[key].add(predicate)

        def path_for(mark: str, steps: Iterable[Iterable[str]]) -> NamePath:
            taken = (frozenset(p for key in keys for p in by_key.get(key, ())) for keys in steps)
            return NamePath(mark, tuple(taken), lang)

        declared = dict.fromkeys(path for paths in layout.names.values() for path in paths)
        rules = {path: str(number) for number, path in enumerate(declared)}
        self._rules = {key: [rules[path] for path in paths] for key, paths in layout.names.items()}
        paths = [path_for(mark, steps) for mark, steps in _IN_ANY_VOCABULARY]
        paths += [
            path_for(DECLARED + rule + _END, (step.keys for step in path))
            for path, rule in rules.items()
            if len(path) <= _LONGEST_PATH and not any(step.inverse for step in path)
        ]
        paths += [NamePath(GUESSED + stem + _END, (frozenset([p]),), lang) for p in predicates if (stem := stem_of(p))]
        self.paths = [path for path in paths if all(path.steps)]
        self.predicates = {predicate for path in self.paths for step in path.steps for predicate in step}
        self.starting: dict[str, list[NamePath]] = {}
        for path in self.paths:
            for predicate in path.steps[0]:
                self.starting.setdefault(predicate, []).append(path)

    def attributes(self, first: Row, rows_of: Callable[[str], Iterable[Row]]) -> Iterator[str]:
        """What the paths that start with this row give its subject. `batch.summaries` has the same in SQL."""
        for path in self.starting[first[1]]:
            ends = [first]
            for step in path.steps[1:]:
                ends = [row for end in ends if end[3] in POINTERS for row in rows_of(end[2]) if row[1] in step]
            for _, _, text, tag, _ in ends:
                # A cell that has facts of its own is the ID of a name node, and no name.
                if (start := path.start(tag)) and TEXT_OF_NAME.match(text) and not (tag == CELL and rows_of(text)):
                    yield start + text

    def rules_for(self, classes: Iterable[str]) -> list[str]:
        """The rules by which a vocabulary or a lexicon names a member of these classes, the nearest class first."""
        keys = (key for each in classes for key in sorted(keys_of(each), key=lambda key: (key[-1:] == "*", -len(key))))
        return [rule for key in keys for rule in self._rules.get(key, ())]

    def declared(self, rules: Iterable[str], attributes: Sequence[str], any_language: bool) -> Label | None:
        """The name by the first of these rules that gives one."""
        found = _texts(DECLARED, attributes, any_language)
        return next((found[rule][0] for rule in rules if rule in found), None)

    def guessed(self, node: str, classes: Sequence[str], attributes: Sequence[str]) -> str | None:
        found = {rule: [each.text for each in labels] for rule, labels in _texts(GUESSED, attributes, False).items()}
        is_person = any(each.startswith((GIVEN_NAME, FAMILY_NAME)) for each in attributes)
        return guessed_name(node, classes, found, is_person) if found else None


def _texts(mark: str, attributes: Sequence[str], any_language: bool) -> dict[str, list[Label]]:
    """For each rule, its texts in the best language that it has."""
    found: dict[str, list[Label]] = {}
    best: dict[str, str] = {}
    for attribute in sorted({each for each in attributes if each.startswith(mark)}):
        rule, ranked, text = attribute[1:].split(_END, 2)
        if best.setdefault(rule, ranked) == ranked and (any_language or not is_foreign(" " + ranked)):
            text = text.strip()
            text = text[1:-1] if len(text) > 2 and text[0] == text[-1] == '"' else text
            found.setdefault(rule, []).append(Label(text, ranked[1:]))
    return found
