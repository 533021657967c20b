"""What a set of vocabulary files or lexicons says of terms."""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct

from graphprose.facts.identifiers import bare
from graphprose.facts.kinds import Gender, Kind
from graphprose.facts.naming import local_name
from graphprose.facts.senses import Sense
from graphprose.facts.values import Unit

_HASH_LOST = re.compile(r"^http://www\.w3\.org/(?:2002/07/owl|2000/01/rdf-schema|2004/02/skos/core)(?=[A-Za-z])")
T = TypeVar("T")


class Meaning(Struct, frozen=True, eq=False):
    """A sense that a predicate has, if its value meets the conditions."""

    sense: Sense
    only: re.Pattern[str] | None = None
    datatype: str = ""
    """The XSD type that a number must have."""


class ClassEntry(Struct, frozen=True, forbid_unknown_fields=True):
    means: str = ""
    """A concept that every language has a noun for."""
    noun: str = ""
    """The user's own word."""
    kind: Kind | None = None
    broader: tuple[str, ...] = ()
    vague: bool = False
    gender: Gender | None = None


def canonical(iri: str) -> str:
    """One spelling for schema.org's two, and the `#` back in a W3C namespace whose prefix was declared without it."""
    return _HASH_LOST.sub(r"\g<0>#", iri.replace("https://schema.org/", "http://schema.org/", 1))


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

    def find(self, term: str, label: str | None = None) -> T | None:
        return self.exact(term) or self.named(label or local_name(term))

    def entries(self) -> list[tuple[str, T]]:
        return [(key, entry()) for key, entry in self._entries.items()]


class Tables:
    def __init__(self) -> None:
        self.meanings: Section[tuple[Meaning, ...]] = Section()
        self.classes: Section[ClassEntry] = Section()
        self.units: Section[Unit] = Section()
        self.genders: Section[Gender] = Section()
        self.bookkeeping: Section[str] = Section()

    def check(self) -> None:
        """Raise an InputError for the first bad entry."""
        for section in vars(self).values():
            section.entries()
