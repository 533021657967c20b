"""Entity JSON as types. The decoder skips what is not declared: sitelinks and other languages."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

LANGUAGES = ("en", "en-gb", "en-us", "en-ca", "mul")
"""The languages that may supply a label, best first."""

Rank = Literal["preferred", "normal", "deprecated"]
Empty = tuple[()] | None
"""PHP writes an empty map as `[]`, and exports from tables write `null`."""

_EntityId = Annotated[str, Meta(pattern=r"\A[A-Z][0-9]+(-[A-Z][0-9]+)?\Z")]
_PropertyId = Annotated[str, Meta(pattern=r"\AP[0-9]{1,12}\Z")]


class Term(Struct, gc=False):
    value: str
    language: str | None = None


class Terms(Struct, gc=False, rename="kebab"):
    en: Term | None = None
    en_gb: Term | None = None
    en_us: Term | None = None
    en_ca: Term | None = None
    mul: Term | None = None


class Aliases(Struct, gc=False, rename="kebab"):
    en: tuple[Term, ...] = ()
    en_gb: tuple[Term, ...] = ()
    en_us: tuple[Term, ...] = ()
    en_ca: tuple[Term, ...] = ()
    mul: tuple[Term, ...] = ()


def best_term(terms: Terms | Empty) -> Term | None:
    if not isinstance(terms, Terms):
        return None
    return terms.en or terms.en_gb or terms.en_us or terms.en_ca or terms.mul


class Reference(Struct, gc=False, rename="kebab"):
    """Older dumps have the type and number of an entity, but not its ID."""

    id: str | None = None
    entity_type: str = "item"
    numeric_id: int | None = None


class Monolingual(Struct, gc=False):
    text: str
    language: str


class Amount(Struct, gc=False, rename="camel"):
    amount: str
    unit: str = "1"
    lower_bound: str | None = None
    upper_bound: str | None = None


class Position(Struct, gc=False):
    latitude: float
    longitude: float
    precision: float | None = None
    globe: str | None = None


class Date(Struct, gc=False):
    time: str
    precision: int
    calendarmodel: str = ""


class EntityValue(Struct, gc=False, tag="wikibase-entityid"):
    value: Reference


class StringValue(Struct, gc=False, tag="string"):
    value: str


class TextValue(Struct, gc=False, tag="monolingualtext"):
    value: Monolingual


class QuantityValue(Struct, gc=False, tag="quantity"):
    value: Amount


class GlobeValue(Struct, gc=False, tag="globecoordinate"):
    value: Position


class TimeValue(Struct, gc=False, tag="time"):
    value: Date


class Snak(Struct, gc=False):
    snaktype: Literal["value", "somevalue", "novalue"] = "value"
    datatype: str | None = None
    datavalue: EntityValue | StringValue | TextValue | QuantityValue | GlobeValue | TimeValue | None = None


class Statement(Struct, gc=False):
    mainsnak: Snak
    rank: Rank = "normal"
    qualifiers: dict[str, list[Snak]] | Empty = ()
    references: tuple[Raw, ...] | None = ()
    """Only their number matters."""


class Heading(Struct, gc=False):
    """As much of an entity as is needed to name it. An API answer has `entities` in place of the rest."""

    id: _EntityId | None = None
    labels: Terms | Empty = ()
    entities: "dict[str, Heading] | list[Heading] | None" = None

    @property
    def label(self) -> str | None:
        term = best_term(self.labels)
        return term.value if term else None


class Item(Heading, gc=False):
    """An item or a property."""

    entities: "dict[str, Item] | list[Item] | None" = None  # type: ignore[assignment]
    ns: int | None = None
    missing: str | bool | None = None
    descriptions: Terms | Empty = ()
    aliases: Aliases | Empty = ()
    claims: dict[_PropertyId, list[Statement]] | Empty = ()

    @property
    def foreign(self) -> bool:
        """Wikidata keeps items in namespace 0 and properties in 120. A stock Wikibase uses 120 and 122."""
        return self.ns == (120 if (self.id or "").startswith("Q") else 122)
