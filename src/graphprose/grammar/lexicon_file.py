"""One lexicon or vocabulary file: its sections, its keys, and errors that name their line."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

from graphprose.errors import InputError
from graphprose.facts.identifiers import bare
from graphprose.facts.naming import PREFIXES, is_iri
from graphprose.facts.senses import TOPICS
from graphprose.meaning.tables import Section, canonical

FORMAT = 2

_SECTIONS = {"format", "prefixes", "means", "frames", "classes", "units", "genders", "bookkeeping"}
_REMEDY = "docs/lexicon.md describes the format."
T = TypeVar("T")


class LexiconFile:
    def __init__(self, path: Path) -> None:
        self._name = str(path)
        try:
            self._text = path.read_text(encoding="utf-8-sig")
            self._tables = tomli.loads(self._text)
        except OSError as error:
            raise InputError(error.strerror or str(error), self._name) from error
        except UnicodeDecodeError as error:
            raise InputError("not UTF-8", self._name, remedy="Save the file as UTF-8.") from error
        except tomli.TOMLDecodeError as error:
            raise InputError(f"not TOML: {error.msg}", self._name, error.lineno, remedy=_REMEDY) from error
        if self._tables.get("format", 1) not in range(1, FORMAT + 1):
            raise self.fault("format", f"this release reads formats up to {FORMAT}; upgrade graphprose for a later one")
        for key in self._tables.keys() - _SECTIONS:
            raise self.fault(key, "not a section; entries go under [frames], [classes], [units] and the like")
        self._prefixes = PREFIXES | self.section("prefixes")

    def fault(self, key: str, cause: str) -> InputError:
        pattern = rf"""^[ \t]*(?:\[(?:frames\.|means\.)?)?["']?{re.escape(key)}["']?[ \t]*[=\].]"""
        place = re.search(pattern, self._text, re.MULTILINE)
        line = self._text.count("\n", 0, place.start()) + 1 if place else None
        return InputError(f"{key}: {cause}", self._name, line, remedy=_REMEDY)

    def section(self, name: str) -> dict[str, Any]:
        table = self._tables.get(name, {})
        if not isinstance(table, dict):
            raise self.fault(name, f"must be a table, headed [{name}]")
        return table

    def by_topic(self, name: str) -> Iterator[tuple[str | None, str, object]]:
        """A section's entries, each with the topic that it stands under."""
        for key, value in self.section(name).items():
            if not isinstance(value, dict) or not value.keys().isdisjoint(("says", "means")):
                yield None, key, value
            elif key in TOPICS:
                yield from ((key, keys, entry) for keys, entry in value.items())
            else:
                raise self.fault(key, f"neither a frame with `says` nor one of the topics: {', '.join(TOPICS)}")

    def key(self, key: str) -> str:
        prefix, colon, local = key.strip().partition(":")
        if not colon:
            return bare(key)
        if prefix in self._prefixes:
            return canonical(f"{self._prefixes[prefix]}{local}")
        if is_iri(key):
            return canonical(key)
        raise ValueError(f"the prefix {prefix!r} is not under [prefixes]")

    def enter(self, section: Section[T], keys: str, value: object, parse: Callable[[Any], T]) -> None:
        parsed: list[T] = []

        def entry() -> T:
            try:
                if not parsed:
                    parsed.append(parse(value))
            except (ValueError, re.error, msgspec.ValidationError) as error:
                raise self.fault(keys, str(error)) from error
            return parsed[0]

        try:
            for key in keys.split("|"):
                section.add(self.key(key), entry)
        except ValueError as error:
            raise self.fault(keys, str(error)) from error
