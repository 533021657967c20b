"""Entities and typed values. Each has a `term`: its spelling in the input, which records repeat."""

from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.labels import ENGLISH, UNMARKED, Label

Day = tuple[int, int, int]
"""A year, a month and a day. `datetime` cannot hold the years that graphs have."""

PLACEHOLDERS = frozenset(
    "-|--|?|??|0000-00-00|9999-12-31|n/a|n.a.|nan|nil|none|null|not applicable|not known|tba|tbd|unknown".split("|")  # noqa: SIM905
)
"""What people and databases put where they have no value, in lower case."""


class Schema(Struct, frozen=True, gc=False, omit_defaults=True):
    """What an ontology says of a predicate or a class. Terms are IRIs, sorted."""

    domains: tuple[str, ...] = ()
    ranges: tuple[str, ...] = ()
    """Classes or datatypes."""
    equivalents: tuple[str, ...] = ()
    broader: tuple[str, ...] = ()
    """The properties above it, nearest first."""
    inverse: "Entity | None" = None
    unit: "Entity | None" = None
    subclasses: tuple[str, ...] = ()
    """For a class, all those directly below it, where the graph has disjoint classes."""


class Entity(Struct, frozen=True, gc=False, cache_hash=True, omit_defaults=True):
    """A thing, a class or a predicate, with what the rest of the graph says that bears on its wording.

    Tables, WebNLG and tuples do not tell things from values, so each of their terms is an entity
    (`Alan_Bean`, `1932-03-15`, `"Fighter pilot"`), and an engine goes by its look.
    """

    term: str
    label: str | None = None
    """Its name in the data. Without one, the name comes from `term`."""
    iri: str | None = None
    """The IRI that lexicons know it by, where `term` is not that: Wikidata's `P19` and `wdt:P19` are `wd:P19`."""
    blank: bool = False
    """It is a blank node, or a named one that only stands between a subject and its values and is told as one."""
    types: tuple[str, ...] = ()
    """The IRIs of its classes, sorted."""
    broader: tuple[str, ...] = ()
    """For a class, the IRIs of all classes above it in the graph, sorted."""
    ended: bool = False
    """The graph says that it has died."""
    end: Day | None = None
    """The first day on which that may have happened, if the graph dates it."""
    schema: Schema | None = None
    coded_class: "Entity | None" = None
    """The first of its classes whose IRI is a code, and which has a label to make a noun from."""
    unit: "Entity | None" = None
    """For a statistical data set, the unit that it gives all its figures."""
    may_be_sliced: bool = False
    """It is a statistical observation in a graph with slices, any of which may fix more of its dimensions."""
    label_language: str = ""
    """The language that `label` came in, without its region: `de`, `en` or `mul`. Empty if the data does not say."""
    english_label: str | None = None
    """Its English label, where `label` is another. Vocabularies know terms by their English names."""

    @property
    def whole_label(self) -> Label | None:
        return Label(self.label, self.label_language, self.english_label) if self.label else None

    @property
    def listed_name(self) -> str | None:
        """The label to look it up by. The French "location" must not be taken for the English one."""
        return self.english_label or (self.label if self.label_language in (ENGLISH, *UNMARKED) else None)

    def labelled(self, label: Label | None) -> "Entity":
        text, language, english = label or (None, "", None)
        return replace(self, label=text, label_language=language, english_label=english)


class Literal(Struct, frozen=True, gc=False):
    """An RDF literal as written. Plain and language-tagged strings have no datatype."""

    term: str
    datatype: str | None = None
    language: str | None = None


class Precision(IntEnum):
    """Wikibase's scale. Each step below MILLENNIUM is ten times coarser."""

    BILLION_YEARS = 0
    HUNDRED_MILLION_YEARS = 1
    TEN_MILLION_YEARS = 2
    MILLION_YEARS = 3
    HUNDRED_THOUSAND_YEARS = 4
    TEN_THOUSAND_YEARS = 5
    MILLENNIUM = 6
    CENTURY = 7
    DECADE = 8
    YEAR = 9
    MONTH = 10
    DAY = 11


class Time(Struct, frozen=True, gc=False):
    """A date as historians count: -44 is 44 BC. Parts finer than the precision mean nothing."""

    term: str
    year: int
    month: int = 0
    day: int = 0
    precision: Precision = Precision.DAY
    julian: bool = False
    converted: bool = False
    """It is Gregorian, but may have been entered as a Julian day."""
    approximate: bool = False


class Quantity(Struct, frozen=True, gc=False):
    """An amount. It and its absolute bounds are decimal strings, so that no digit is lost."""

    term: str
    unit: Entity | None = None
    lower: str | None = None
    upper: str | None = None


class Coordinates(Struct, frozen=True, gc=False):
    """Decimal degrees, on Earth unless `globe` names another body."""

    term: str
    latitude: str
    longitude: str
    globe: Entity | None = None


class Unknown(Struct, frozen=True, gc=False):
    """There is a value, and nobody knows it."""

    term: str = "somevalue"


class Absent(Struct, frozen=True, gc=False):
    """There is no value."""

    term: str = "novalue"


class Quoted(Struct, frozen=True, gc=False):
    """A triple that is mentioned and not asserted."""

    subject: Entity
    predicate: Entity
    object: "Value"

    @property
    def term(self) -> str:
        return f"<<( {self.subject.term} {self.predicate.term} {self.object.term} )>>"


Value = Entity | Literal | Time | Quantity | Coordinates | Unknown | Absent | Quoted
