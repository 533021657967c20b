"""What a set of vocabulary files or lexicons says of terms."""

import re
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from msgspec import Struct

from graphprose.facts.identifiers import bare
from graphprose.facts.kinds import Gender, Kind
from graphprose.facts.naming import canonical, local_name
from graphprose.facts.paths import Path
from graphprose.facts.senses import Sense
from graphprose.facts.values import Unit

T = TypeVar("T")


class Condition(Struct, frozen=True, eq=False):
    """The paths from an in-between node lead to one of these values. With "" among them, they may lead nowhere."""

    paths: tuple[Path, ...]
    values: frozenset[str]


class Meaning(Struct, frozen=True, eq=False):
    """A sense that a predicate has, if its value meets the conditions."""

    sense: Sense
    only: re.Pattern[str] | None = None
    datatype: str = ""
    """The XSD type that a number must have."""
    holds: bool | None = None
    """For one that words a flag: the value that it words."""
    of: frozenset[str] = frozenset()
    """The subject must be in one of these classes."""
    given: tuple[Condition, ...] = ()
    bookkeeping: str = ""
    """Why it is skipped for such a subject."""


class Route(Struct, frozen=True, eq=False):
    """A path of several steps that means what one predicate would."""

    path: Path
    meanings: Callable[[], tuple[Meaning, ...]]


class Pattern(Struct, frozen=True, eq=False):
    """A sense whose roles are filled by the paths from one node. With no `subject` it is a sentence by itself."""

    sense: Sense
    paths: Mapping[str, tuple[Path, ...]]
    given: tuple[Condition, ...] = ()


class ClassEntry(Struct, frozen=True, forbid_unknown_fields=True):
    means: str = ""
    """A concept that every language has a noun for."""
    noun: str = ""
    """The user's own word."""
    kind: Kind | None = None
    broader: tuple[str, ...] = ()
    vague: bool = False
    listed: bool = False
    """Its members are entries of a list of terms, which records cite by name."""
    gender: Gender | None = None


class Section(Generic[T]):
    """Entries by IRI, by namespace and by bare name. Each is parsed when first asked for, to keep start-up short."""

    def __init__(self) -> None:
        self._entries: dict[str, Callable[[], T]] = {}
        self._namespaces: tuple[str, ...] = ()

    def add(self, key: str, entry: Callable[[], T]) -> None:
        if key.endswith("*"):
            key = key[:-1]
            self._namespaces = (key, *self._namespaces)
        self._entries[key] = entry

    def exact(self, iri: str) -> T | None:
        iri = canonical(iri)
        if ":" not in iri:
            return None
        if iri not in self._entries and iri.startswith(self._namespaces):
            iri = next(namespace for namespace in self._namespaces if iri.startswith(namespace))
        return entry() if (entry := self._entries.get(iri)) else None

    def named(self, name: str) -> T | None:
        return entry() if (entry := self._entries.get(bare(name))) else None

    def at(self, key: str) -> T | None:
        """By the key that it was added with."""
        return entry() if (entry := self._entries.get(key.removesuffix("*"))) else None

    def find(self, term: str, label: str | None = None) -> T | None:
        return self.exact(term) or self.named(label or local_name(term))

    def keys(self) -> list[str]:
        return list(self._entries)

    def entries(self) -> list[tuple[str, T]]:
        return [(key, entry()) for key, entry in self._entries.items()]


class Tables:
    def __init__(self) -> None:
        self.meanings: Section[tuple[Meaning, ...]] = Section()
        self.classes: Section[ClassEntry] = Section()
        self.units: Section[Unit] = Section()
        self.genders: Section[Gender] = Section()
        self.bookkeeping: Section[str] = Section()
        self.patterns: Section[tuple[Pattern, ...]] = Section()
        """By the class of a node, or by the predicate that leads to it."""
        self.left_out: Section[str] = Section()
        self.routes: dict[str, list[Route]] = {}
        """By the keys of their first steps."""
        self.names: dict[str, tuple[Path, ...]] = {}
        self.wrappers: set[str] = set()
        self.in_between: set[str] = set()
        self.namespaces: tuple[str, ...] = ()
        """Their terms have only the senses that are listed for them, and none by a bare name."""

    def check(self) -> None:
        """Raise an InputError for the first bad entry."""
        for section in vars(self).values():
            if isinstance(section, Section):
                section.entries()
        for routes in self.routes.values():
            for route in routes:
                route.meanings()
