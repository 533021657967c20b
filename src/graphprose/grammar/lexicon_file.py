"""One lexicon or vocabulary file: its sections, its keys, and errors that name their line."""

import pathlib
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, Self, TypeVar

import msgspec
import rtoml

from graphprose.errors import InputError
from graphprose.facts.identifiers import bare
from graphprose.facts.labels import ENGLISH
from graphprose.facts.naming import PREFIXES, canonical, is_iri
from graphprose.facts.paths import Path
from graphprose.facts.senses import TOPICS
from graphprose.grammar.paths import alternatives, is_path, parse_paths
from graphprose.lang import codes
from graphprose.meaning.tables import Section

FORMAT = 2

_SECTIONS = {"format", "prefixes", "means", "frames", "classes", "units", "genders", "bookkeeping"}
_SINCE_FORMAT_2 = {"namespaces", "look_through", "in_between", "names", "sentences", "patterns", "leave_out", "tables"}
_WORDED = ("frames", "sentences", "classes", "units")
"""The sections that hold words, and which each language can have for itself."""
_ENTRY = ("says", "means", "yes", "no")
_REMEDY = "docs/lexicon.md describes the format."
T = TypeVar("T")


class LexiconFile:
    def __init__(self, path: pathlib.Path) -> None:
        self._name, self._start = str(path), 0
        try:
            self._text = path.read_text(encoding="utf-8-sig")
            self._tables = rtoml.loads(self._text)
        except OSError as error:
            raise InputError(error.strerror or str(error), self._name) from error
        except UnicodeDecodeError as error:
            raise InputError("not UTF-8", self._name, remedy="Save the file as UTF-8.") from error
        except rtoml.TomlParsingError as error:
            place = re.search(r" at line (\d+) column \d+$", cause := str(error))
            cause, line = (cause[: place.start()], int(place[1])) if place else (cause, None)
            raise InputError(f"not TOML: {cause}", self._name, line, remedy=_REMEDY) from error
        self.format = self._tables.get("format", 1)
        if self.format not in range(1, FORMAT + 1):
            raise self.fault("format", f"this release reads formats up to {FORMAT}; upgrade graphprose for a later one")
        for key in self._tables.keys() - _SECTIONS - _SINCE_FORMAT_2 - {*codes()}:
            raise self.fault(key, "not a section; entries go under [frames], [classes], [units] and the like")
        for code in self._tables.keys() & codes():
            for key in self.section(code).keys() - _WORDED:
                raise self.fault(f"{code}.{key}", f"a language has only {', '.join(f'[{code}.{s}]' for s in _WORDED)}")
        # Format 1 has no paths, so a slash in one of its keys is part of a name.
        self.has_paths = self.format > 1 or not (
            "format" in self._tables or self._tables.keys().isdisjoint({*_SINCE_FORMAT_2, *codes()})
        )
        declared = PREFIXES | self.section("prefixes")
        self._prefixes = {name: iris if isinstance(iris, list) else [iris] for name, iris in declared.items()}

    def in_language(self, lang: str) -> Iterator[Self]:
        """What holds for a text in `lang`: the plain sections, whose words are English, and then the language's own."""
        general = copy(self)
        if lang != ENGLISH:
            general._tables = self._tables | {name: _without_words(name, self.section(name)) for name in _WORDED}
        yield general
        if sections := self.section(lang):
            own, heading = copy(self), re.search(rf"^[ \t]*\[{lang}[.\]]", self._text, re.MULTILINE)
            own._tables, own._start = dict(sections), heading.start() if heading else 0
            known = general.section("classes")
            own._tables["classes"] = {key: _class(known.get(key), each) for key, each in own.section("classes").items()}
            yield own

    def fault(self, key: str, cause: str) -> InputError:
        return InputError(f"{key}: {cause}", self._name, self._line(key), remedy=_REMEDY)

    def place(self, key: str) -> str:
        return f"{self._name}:{line}" if (line := self._line(key)) else self._name

    def _line(self, key: str) -> int | None:
        pattern = (
            rf"""^[ \t]*(?:\[(?:[a-z]{{2}}\.)?(?:frames\.|means\.|tables\.)?)?["']?{re.escape(key)}["']?[ \t]*[=\].]"""
        )
        place = re.compile(pattern, re.MULTILINE).search(self._text, self._start)
        return self._text.count("\n", 0, place.start()) + 1 if place else None

    def section(self, name: str) -> dict[str, Any]:
        table = self._tables.get(name, {})
        if not isinstance(table, dict):
            raise self.fault(name, f"must be a table, headed [{name}]")
        return table

    def by_topic(self, name: str) -> Iterator[tuple[str | None, str, object]]:
        """A section's entries, each with the topic that it stands under."""
        for key, value in self.section(name).items():
            if not isinstance(value, dict) or not value.keys().isdisjoint(_ENTRY):
                yield None, key, value
            elif key in TOPICS:
                yield from ((key, keys, entry) for keys, entry in value.items())
            else:
                raise self.fault(key, f"neither a frame with `says` nor one of the topics: {', '.join(TOPICS)}")

    def listed(self, name: str) -> list[str]:
        """The keys in a list at the top of the file."""
        try:
            return [key for term in msgspec.convert(self._tables.get(name, []), list[str]) for key in self.keys(term)]
        except (ValueError, msgspec.ValidationError) as error:
            raise self.fault(name, str(error)) from error

    def is_prefix(self, name: str) -> bool:
        return name in self._prefixes

    def keys(self, term: str) -> list[str]:
        """A prefix may stand for several namespaces."""
        if ":" not in term:
            return [bare(term)]
        term = term.strip().removeprefix("<").removesuffix(">")
        prefix, _, local = term.partition(":")
        if prefix in self._prefixes:
            return [canonical(f"{namespace}{local}") for namespace in self._prefixes[prefix]]
        if is_iri(term):
            return [canonical(term)]
        raise ValueError(f"the prefix {prefix!r} is not under [prefixes]")

    def any_of(self, terms: str) -> frozenset[str]:
        return frozenset(key for term in alternatives(terms) for key in self.keys(term))

    @contextmanager
    def blaming(self, keys: str) -> Iterator[None]:
        try:
            yield
        except (ValueError, re.error, msgspec.ValidationError) as error:
            raise self.fault(keys, str(error)) from error

    def lazily(self, keys: str, value: object, parse: Callable[[Any], T]) -> Callable[[], T]:
        parsed: list[T] = []

        def entry() -> T:
            if not parsed:
                with self.blaming(keys):
                    parsed.append(parse(value))
            return parsed[0]

        return entry

    def enter(self, section: Section[T], keys: str, entry: Callable[[], T]) -> list[Path]:
        """Enter the single terms among some keys, and return the paths."""
        paths: list[Path] = []
        try:
            for term in alternatives(keys) if self.has_paths else keys.split("|"):
                if "/" in term and self.has_paths and is_path(term):
                    paths += parse_paths(term, self.keys)
                else:
                    for key in self.keys(term):
                        section.add(key, entry)
        except ValueError as error:
            raise self.fault(keys, str(error)) from error
        if paths and any(step.inverse for path in paths for step in path):
            raise self.fault(keys, "only a path in a sentence can go backwards")
        return paths


def files_in(paths: Iterable[pathlib.Path], lang: str) -> Iterator[LexiconFile]:
    return (layer for path in paths for layer in LexiconFile(path).in_language(lang))


def _without_words(section: str, entries: dict[str, Any]) -> dict[str, Any]:
    """A class keeps its kind, and a unit its English name, since a number without it would be wrong."""
    if section == "units":
        return entries
    kept: dict[str, Any] = {}
    for key, entry in entries.items():
        if section == "classes":
            rest = {name: each for name, each in entry.items() if name != "noun"} if isinstance(entry, dict) else {}
            kept |= {key: rest} if rest else {}
        elif key in TOPICS and isinstance(entry, dict) and entry.keys().isdisjoint(_ENTRY):
            kept[key] = _without_words(section, entry)
        elif all(
            isinstance(each, dict) and "means" in each for each in (entry if isinstance(entry, list) else [entry])
        ):
            kept[key] = entry
    return kept


def _class(general: object, own: object) -> object:
    own = {"noun": own} if isinstance(own, str) else own
    return general | own if isinstance(general, dict) and isinstance(own, dict) else own
