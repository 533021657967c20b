"""Entity JSON as types. The decoder skips what is not declared: sitelinks and other languages."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, defstruct

from graphprose.facts.labels import ENGLISH, Label, best_label, primary_language
from graphprose.lang import codes

_VARIANTS = {"en": ("en-gb", "en-us", "en-ca"), "de": ("de-at", "de-ch"), "es": ("es-419",)}

Rank = Literal["preferred", "normal", "deprecated"]
Empty = tuple[()] | None
"""PHP writes an empty map as `[]`, and exports from tables write `null`."""

_EntityId = Annotated[str, Meta(pattern=r"\A[A-Z][0-9]+(-[A-Z][0-9]+)?\Z")]
_PropertyId = Annotated[str, Meta(pattern=r"\AP[0-9]{1,12}\Z")]


class Term(Struct, gc=False):
    value: str
    language: str | None = None


@cache
def languages(lang: str) -> tuple[str, ...]:
    """The tags that may supply a label, a description or aliases to a text in `lang`, best first."""
    own, english = ((code, *_VARIANTS.get(code, ())) for code in (lang, ENGLISH))
    return tuple(dict.fromkeys([*own, "mul", *english]))


def _by_language(name: str, type: object) -> Any:
    """A field for each tag that some text may use. Decoding the hundreds of others would take most of the time."""
    fields = {tag.replace("-", "_"): tag for code in codes() for tag in languages(code)}
    return defstruct(name, [(field, type, None) for field in fields], rename=fields, gc=False, module=__name__)


if TYPE_CHECKING:
    Terms = Struct
    Aliases = Struct
else:
    Terms, Aliases = _by_language("Terms", Term | None), _by_language("Aliases", tuple[Term, ...] | None)


def in_languages(terms: Struct | Empty, lang: str) -> Iterator[tuple[str, Any]]:
    """Each tag with its term or its aliases, the best for a text in `lang` first."""
    for tag in languages(lang) if terms else ():
        if found := getattr(terms, tag.replace("-", "_")):
            yield tag, found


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

    def label(self, lang: str) -> Label | None:
        found = in_languages(self.labels, lang)
        return best_label((Label(term.value, primary_language(term.language or tag)) for tag, term in found), lang)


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
