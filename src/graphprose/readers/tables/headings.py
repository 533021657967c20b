"""What a heading, or the name of a table, shows. Like all identifiers, these are read as English."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from graphprose.facts.identifiers import bare, split_identifier


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


KEYS = _set("id uuid guid key pk identifier uri iri code")
COMMON = KEYS | _set(
    """name firstname lastname fullname surname title label date year person country city town state region product
    company customer employee category species age address email phone price description status number no rank
    colour color size weight height taste shape type kind"""
)
"""Words that head a column far more often than they stand in one."""
SELF_REFERENCES = _set(
    "reportsto manager managedby supervisor boss parent mother father spouse mentor predecessor successor replacedby"
)

_NO_CLASS = _set(
    """data in input out output table sheet export file list node vertex entity edge row record result code name detail
    stat statistic value total count score rating ranking population price info information metadata attribute
    property feature label title fact triple item entry object thing sample example test number figure note update
    series analysis status this news gdp latest final clean cleaned raw all new old copy csv small large full dim"""
)
_SUFFIXES = _set(
    "db dataset data table list export latest final clean cleaned raw all copy csv small large full node vertex"
)
_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "vertices": "vertex"}
_ENDS_IN_IE = _set("movie cookie zombie rookie calorie tie pie selfie prairie smoothie brownie")
_DECLARED_TYPE = re.compile(
    r"(.*?):(id|label|type|start_id|end_id|ignore|string|char|int|long|short|byte|float|double|bool|boolean|point"
    r"|date|datetime|localdatetime|time|localtime|duration)(?:\((.*?)\))?(\[\])?(?:\{.*\})?",
    re.IGNORECASE,
)
_ROLES = {"id": "~id", "label": "~label", "type": "~label", "start_id": "~from", "end_id": "~to", "ignore": "~ignore"}
_APOC = {"_id": "~id", "_labels": "~label", "_type": "~label", "_start": "~from", "_end": "~to"}
_UNITS = {
    spelling: unit
    for entry in """kilogram:kg,kgs milligram:mg gram:grams tonne:tonnes pound:lb,lbs ounce:oz kilometre:km
    centimetre:cm millimetre:mm metre:metres,meters foot:ft,feet inch:inches mile:mi,miles
    squareKilometre:km2,km²,sqkm squareMetre:m2,m²,sqm squareFoot:sqft,ft2,ft² hectare:ha,hectares litre:litres,liters
    millilitre:ml cubicMetre:m3,m³ second:sec,secs,seconds millisecond:ms minute:mins,minutes hour:hrs,hours day:days
    year:yrs,years kilometrePerHour:kmh,kph,km/h milePerHour:mph degreeCelsius:°c,degc,celsius
    degreeFahrenheit:°f,degf,fahrenheit kilowatt:kw megawatt:mw kilowattHour:kwh kilocalorie:kcal percent:%,pct
    hertz:hz kilohertz:khz megahertz:mhz gigahertz:ghz degree:deg,° kelvin:kelvin volt:volts watt:watts
    million:million,millions billion:billion,billions usDollar:usd euro:eur,€ poundSterling:gbp,£""".split()  # noqa: SIM905
    for unit, spellings in [entry.split(":")]
    for spelling in spellings.split(",")
}
# These letters are units only after the name of what they measure: `sales_m` is in millions, and `price_min` is least.
_SHORT_UNITS = {
    "m": ("metre", _set("height length width depth elevation altitude distance diameter radius wingspan")),
    "g": ("gram", _set("mass weight fat protein sugar")),
    "l": ("litre", _set("volume capacity")),
    "s": ("second", _set("time duration")),
    "min": ("minute", _set("duration runtime running")),
    "in": ("inch", _set("height length width depth diameter")),
    "c": ("degreeCelsius", _set("temperature temp")),
}
# Alone, these show what they measure. `minutes` may be those that someone played.
_MEASURED = {"milliseconds": ("duration", "millisecond"), "bytes": ("size", "byte")}
_BRACKETED = re.compile(r"(.+?)\s*[(\[](?:in )?(.+)[)\]]")

# `vocabularies/tables.toml` gives each of these namespaces its reason.
_UNSAID = "urn:graphprose:table/"
_BOOKKEEPING = {
    "source": re.compile(
        r".*knowledgesources?|providedby|knowledgelevel|agenttype|textunitids|sourceid|filepath|original(subject|object)"
        r"|mapping(justification|tool|date|provider)|(subject|object)source"
    ),
    "internal": re.compile(
        r"humanreadableid|combineddegree|rownames?|rowid|keyid|rowguid|.*embeddings?|(password|passwd)(hash|salt)?"
    ),
    "picture": re.compile(r"(small|large)?(photo|picture|image|img|thumbnail|avatar|logo|poster)(path|url|file)?"),
    "drawing": re.compile(r"viz.+"),
}


class Heading(NamedTuple):
    text: str
    """As the table has it."""
    name: str
    """Without the type that Neo4j and Gremlin put after it."""
    word: str
    """The name without its casing and separators."""
    role: str = ""
    """Gremlin's heading for it, if it is a column of the system."""
    space: str = ""
    """Neo4j's ID space."""
    is_list: bool = False


def parse_header(header: Sequence[str]) -> list[Heading]:
    is_apoc = "_labels" in header or "_start" in header
    return [_heading(text or f"column {at}", is_apoc) for at, text in enumerate(header, 1)]


def _heading(text: str, is_apoc: bool) -> Heading:
    if text.startswith("~") or (is_apoc and text in _APOC):
        return Heading(text, text[1:], "", _APOC.get(text, text))
    typed = _DECLARED_TYPE.fullmatch(text)
    # `rdfs:label` and `dc:date` are properties, and `:LABEL` and `born:date` are not.
    if not typed or typed[1] in ("rdf", "rdfs", "dc", "dct", "dcterms", "schema"):
        return Heading(text, text, bare(text))
    role, name = _ROLES.get(typed[2].lower(), ""), typed[1].replace("\\:", ":")
    return Heading(text, name or typed[2].lower(), bare(name), role, (typed[3] or "") if role else "", bool(typed[4]))


def words_of(name: str) -> list[str]:
    return [word.lower() for word in split_identifier(name)]


def singular(word: str) -> str:
    if word in _IRREGULAR or not word.endswith("s") or word.endswith(("ss", "us", "is", "species", "series", "news")):
        return _IRREGULAR.get(word, word)
    if word.endswith("ies") and word[:-1] not in _ENDS_IN_IE:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes", "oes", "tuses", "buses")) else word[:-1]


def noun_of(table: str, is_declared: bool) -> tuple[str, bool]:
    """The word that a table's name has for one of its rows, or "", and whether the name alone vouches for it."""
    words = [word for word in words_of(table) if word.isalpha() and word not in ("tbl", "dim")]
    while words and singular(words[-1]) in _SUFFIXES:
        words.pop()
    # In `people_in_films` and `sales_by_region`, the last word is not the head.
    if not words or singular(words[-1]) in _NO_CLASS or not {"by", "of", "in", "per", "with", "and"}.isdisjoint(words):
        return "", False
    noun = singular(words[-1])
    return (" ".join([*words[:-1], noun]), True) if is_declared else (noun, noun != words[-1] or noun == "person")


def without_key_word(name: str) -> str | None:
    """`supplier` for `supplierID` and `supplier_code`, or `None` if the name does not end so."""
    words = split_identifier(name)
    return " ".join(words[:-1]).lower() if len(words) > 1 and words[-1].lower() in KEYS else None


def split_unit(name: str) -> tuple[str, str | None]:
    """`weight` and `kilogram` for `weight_kg` and `Weight (kg)`."""
    if name.lower() in _MEASURED:
        return _MEASURED[name.lower()]
    if bracketed := _BRACKETED.fullmatch(name):
        words, last = words_of(bracketed[1]), bracketed[2].lower().replace(" ", "")
    else:
        *words, last = words_of(name) or [""]
        words = words[:-1] if words[-1:] == ["in"] else words
    short, measured = _SHORT_UNITS.get(last, (None, frozenset()))
    unit = _UNITS.get(last) or (short if not measured.isdisjoint(words) else None)
    # A rate's unit is not that of its last word, and `number_of_days` is a count.
    is_rate = not {"per", "by", "of", "num", "n", "last", "past"}.isdisjoint(words)
    if not (unit and words) or is_rate:
        return name, None
    # Coordinates are in degrees without saying so.
    is_plain = unit == "degree" and words[-1] in ("latitude", "longitude", "lat", "lon")
    return bracketed[1] if bracketed else " ".join(words), None if is_plain else unit


def explained(word: str) -> str:
    """The predicate for a column whose table shows which sense it has. Filters and lexicons still find its word."""
    return "urn:graphprose:column/" + word


def unsaid(reason: str, name: str) -> str:
    """The predicate for a column that is listed as skipped, and said only with `--all`."""
    return f"{_UNSAID}{reason}/{quote(name, safe='')}"


def is_unsaid(predicate: str) -> bool:
    return predicate.startswith(_UNSAID)


def bookkeeping(heading: Heading) -> str | None:
    if heading.role == "~ignore":
        return "internal"
    return next((reason for reason, pattern in _BOOKKEEPING.items() if pattern.fullmatch(heading.word)), None)
