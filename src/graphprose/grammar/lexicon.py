"""Lexicon files: reading, checking and looking up. docs/lexicon.md describes the format."""

import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.facts.naming import PREFIXES, is_iri, local_name
from graphprose.lang import en
from graphprose.lang.en.frames import Frame, parse_frame
from graphprose.lang.en.kinds import Gender, Kind
from graphprose.lang.en.morphology import plural
from graphprose.lang.en.numbers import Unit

FORMAT = 1
TOPICS = """
identity birth origin location making names education career membership leadership content works size parts family
relations awards other sequence death contact identifiers notes""".split()  # noqa: SIM905

_TOPIC_WIDTH = 100_000
_SEPARATORS = re.compile(r"[\W_]+")
_TERM = re.compile(r"\{[so]")
_HASH_LOST = re.compile(r"^http://www\.w3\.org/(?:2002/07/owl|2000/01/rdf-schema|2004/02/skos/core)(?=[A-Za-z])")
_REMEDY = "docs/lexicon.md describes the format."
T = TypeVar("T")


class WordClass(Struct, frozen=True, forbid_unknown_fields=True):
    noun: str = ""
    kind: Kind | None = None
    broader: tuple[str, ...] = ()
    vague: bool = False
    gender: Gender | None = None


class _Forms(Struct, forbid_unknown_fields=True):
    says: str
    many: str = ""
    past: str = ""
    inverse: str = ""
    none: str = ""
    noun: str = ""
    only: str = ""
    datatype: str = ""
    ends: bool = False


def topic_rank(topic: str, late: bool = False) -> int:
    """Where a topic starts in a paragraph or, if `late`, a place after all of its frames."""
    return TOPICS.index(topic) * _TOPIC_WIDTH + late * (_TOPIC_WIDTH - 10)


def topic_of(rank: int) -> str:
    return TOPICS[max(rank, 0) // _TOPIC_WIDTH]


def bare(name: str) -> str:
    """A name without its casing and separators."""
    return _SEPARATORS.sub("", name).lower()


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


class Lexicon:
    """The entries of some files. A later file wins."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.frames: Section[tuple[Frame, ...]] = Section()
        self.classes: Section[WordClass] = Section()
        self.units: Section[Unit] = Section()
        self.genders: Section[Gender] = Section()
        self.bookkeeping: Section[str] = Section()
        self._position = 0
        for path in paths:
            self._read(_File(path))

    def check(self) -> None:
        """Raise an InputError for the first bad entry."""
        for section in (self.frames, self.classes, self.units, self.genders, self.bookkeeping):
            section.entries()

    def _read(self, file: "_File") -> None:
        for topic, keys, value in file.frames():
            self._position += 1
            rank = topic_rank(topic) + self._position
            file.enter(self.frames, keys, value, partial(_frames, topic, rank))
        for keys, value in file.section("classes").items():
            file.enter(self.classes, keys, value, partial(_word_class, file))
        for keys, value in file.section("units").items():
            file.enter(self.units, keys, value, _unit)
        for keys, value in file.section("genders").items():
            file.enter(self.genders, keys, value, partial(msgspec.convert, type=Gender))
        for keys, value in file.section("bookkeeping").items():
            file.enter(self.bookkeeping, keys, value, partial(msgspec.convert, type=str))


@cache
def built_in_lexicon() -> Lexicon:
    # Wikidata's file comes first, so that the others win where they share a bare name with it.
    paths = (Path(en.__file__).parent / "lexicon").glob("*.toml")
    return Lexicon(sorted(paths, key=lambda path: (path.stem != "wikidata", path.stem)))


class _File:
    def __init__(self, path: Path) -> None:
        self._name = str(path)
        try:
            self._text = path.read_text(encoding="utf-8-sig")
            self._tables = tomllib.loads(self._text)
        except OSError as error:
            raise InputError(error.strerror or str(error), self._name) from error
        except UnicodeDecodeError as error:
            raise InputError("not UTF-8", self._name, remedy="Save the file as UTF-8.") from error
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).partition(" (at ")
            line = re.search(r"line (\d+)", place)
            number = int(line[1]) if line else self._text.count("\n") + 1
            raise InputError(f"not TOML: {cause}", self._name, number, remedy=_REMEDY) from error
        if self._tables.get("format", FORMAT) != FORMAT:
            raise self._fault("format", f"this release reads format {FORMAT}; upgrade graphprose for a later one")
        for key in self._tables.keys() - {"format", "prefixes", "frames", "classes", "units", "genders", "bookkeeping"}:
            raise self._fault(key, "not a section; entries go under [frames], [classes], [units] and the like")
        self._prefixes = PREFIXES | self.section("prefixes")

    def _fault(self, key: str, cause: str) -> InputError:
        place = re.search(
            rf"""^[ \t]*(?:\[(?:frames\.)?)?["']?{re.escape(key)}["']?[ \t]*[=\].]""", self._text, re.MULTILINE
        )
        line = self._text.count("\n", 0, place.start()) + 1 if place else None
        return InputError(f"{key}: {cause}", self._name, line, remedy=_REMEDY)

    def section(self, name: str) -> dict[str, Any]:
        table = self._tables.get(name, {})
        if not isinstance(table, dict):
            raise self._fault(name, f"must be a table, headed [{name}]")
        return table

    def frames(self) -> Iterator[tuple[str, str, object]]:
        for key, value in self.section("frames").items():
            if not isinstance(value, dict) or "says" in value:
                yield "other", key, value
            elif key in TOPICS:
                yield from ((key, keys, entry) for keys, entry in value.items())
            else:
                raise self._fault(key, f"neither a frame with `says` nor one of the topics: {', '.join(TOPICS)}")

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
                raise self._fault(keys, str(error)) from error
            return parsed[0]

        try:
            for key in keys.split("|"):
                section.add(self.key(key), entry)
        except ValueError as error:
            raise self._fault(keys, str(error)) from error


def _frames(topic: str, rank: int, value: object) -> tuple[Frame, ...]:
    variants = value if isinstance(value, list) and value else [value]
    return tuple(
        _frame(topic, rank, _Forms(each) if isinstance(each, str) else msgspec.convert(each, _Forms))
        for each in variants
    )


def _frame(topic: str, rank: int, forms: _Forms) -> Frame:
    def other(template: str, valueless: bool = False) -> Frame | None:
        return replace(parse_frame(template, valueless), topic=topic, rank=rank) if template else None

    frame = parse_frame(forms.says)
    return replace(
        frame,
        topic=topic,
        rank=rank,
        noun=frame.noun or forms.noun,
        ends=forms.ends,
        datatype=forms.datatype,
        only=re.compile(forms.only) if forms.only else None,
        many=other(forms.many),
        past=other(forms.past),
        inverse=other(_TERM.sub(lambda term: "{o" if term[0] == "{s" else "{s", forms.inverse)),
        none=other(forms.none, valueless=True),
    )


def _word_class(file: _File, value: object) -> WordClass:
    entry = WordClass(value) if isinstance(value, str) else msgspec.convert(value, WordClass)
    return replace(entry, broader=tuple(map(file.key, entry.broader)))


def _unit(value: object) -> Unit:
    return (value, plural(value)) if isinstance(value, str) else msgspec.convert(value, tuple[str, str])
