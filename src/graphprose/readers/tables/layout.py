"""How a table is read. A layout is small, and can be sent to the machine that reads the rows."""

from msgspec import Struct

from graphprose.readers.graph.rows import TEXT
from graphprose.readers.tables.values import Kind


class Column(Struct, kw_only=True):
    """One that gives a property."""

    at: int
    predicate: str
    kind: Kind = Kind.TEXT
    unit: str = TEXT
    """The tag of its numbers."""
    scale: str = ""
    """The word that its heading puts after each number, such as `million`."""
    separator: str = ""
    """What stands between several values in one cell."""
    has_na: bool = False
    """`NA` is a gap in it, and not Namibia."""
    is_withheld_end: bool = False
    """It gives an end date, under a heading that the filters exclude and would not know for one."""
    is_default: bool = False
    """It gives every edge the weight 1, as programs do when they are given none."""
    ends: bool = False
    """It holds only until the table's `ending`."""
    space: str | None = None
    """If it is a link, what its values need before them to be terms."""
    codes: dict[str, str] = {}
    """What each code stands for: a name, or in a link the key of its row."""


class Things(Struct, kw_only=True):
    """A row for each thing."""

    space: str
    """What a key needs before it to be a term."""
    key: int | None = None
    """Without one, a row goes by its number."""
    names: list[int] = []
    """The first of these that a row has is its name."""
    name_parts: list[int] = []
    """A first and a last name, which make a name by themselves."""
    noun: str = ""
    classes: list[int] = []
    columns: list[Column] = []
    groups: dict[str, list[Column]] = {}
    """For a predicate, the columns that are the parts of its value."""
    sentences: dict[str, dict[str, Column]] = {}
    """For a predicate that a pattern words, the column for each role. A row that lacks one says them apart."""
    sort: int | None = None
    """The column that narrows the noun, as `tram` does in "tram stop"."""
    broader: str = ""
    """A class that the columns show, and the noun may not."""
    is_of_people: bool = False
    is_misnamed: bool = False
    """The name of its table is not just the noun, and must not become part of the name of a row."""
    has_surnames_first: bool = False
    is_extracted: bool = False
    """A language model drew its rows from a text."""
    dating: Column | None = None
    """Where a thing has a row for each year, the column that tells them apart."""
    ending: Column | None = None
    """In a table of people, the date on which each one left."""
    repeats: frozenset[int] = frozenset()
    """The rows that have the key of an earlier one, and are things of their own."""


class End(Struct, kw_only=True):
    at: int
    space: str | None = None
    """As for a `Column`. Without one, a cell is a term as it stands."""
    name: int | None = None
    noun: int | None = None


class Edges(Struct, kw_only=True):
    """A row for each triple or edge."""

    subject: End
    object: End
    predicate: int | None = None
    relation: str = ""
    """The predicate of a row that has none."""
    is_loose: bool = False
    """Its ends are no subject and object, so a noun such as `mother` does not show which of them is meant."""
    predicate_name: int | None = None
    graph: int | None = None
    negated: int | None = None
    direction: int | None = None
    description: int | None = None
    details: list[Column] = []
    """The most telling first."""
    axioms: dict[str, str] = {}
    """For a predicate of logic, which can take no details, plain words that can."""


Layout = Things | Edges
