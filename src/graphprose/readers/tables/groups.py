"""Columns that together are one value: the parts of an address, and a contact's name and title."""

from graphprose.readers.graph.rows import RDF
from graphprose.readers.tables.headings import explained, is_unsaid, words_of
from graphprose.readers.tables.layout import Column, Things
from graphprose.readers.tables.sample import Sample
from graphprose.readers.tables.things import is_of_parties
from graphprose.readers.tables.values import Kind

_STREET, _CITY = "streetAddress", "addressLocality"
_ADDRESS = {
    word: part
    for part, words in {
        _STREET: "address street streetaddress address1 addressline1 addressstreet",
        "extendedAddress": "address2 addressline2",
        _CITY: "city town addresscity",
        "addressRegion": "region state province stateprovince addressstate",
        "postalCode": "postalcode postcode zip zipcode addresszip",
        "addressCountry": "country countrycode addresscountry",
    }.items()
    for word in words.split()
}
_OWNERS = {
    "": "address",
    **dict.fromkeys(["ship", "shipto", "shipping", "delivery"], "delivery address"),
    **dict.fromkeys(["bill", "billto", "billing"], "billing address"),
    **{word: f"{word} address" for word in ("home", "work", "office", "mailing", "business")},
}
_CONTACT = {"contactname": RDF + "value", "contacttitle": "job title"}


def group_columns(sample: Sample, layout: Things) -> None:
    """A column that a filter names stays by itself, and so does the rest of its group."""
    free = [each for each in layout.columns if not is_unsaid(each.predicate) and each.at not in layout.names]
    for owner, predicate in _OWNERS.items():
        named = ((each, sample.words[each.at]) for each in free if sample.words[each.at].startswith(owner))
        parts = {_ADDRESS[rest]: each for each, word in named if (rest := word.removeprefix(owner)) in _ADDRESS}
        if _CITY in parts and (owner or _has_streets(sample, parts)):
            _group(sample, layout, predicate, parts)
        elif _CITY in parts and _STREET not in parts and is_of_parties(layout):
            _group(sample, layout, explained("location"), parts)
    parts = {_CONTACT[word]: each for each in free if (word := sample.words[each.at]) in _CONTACT}
    _group(sample, layout, "contact name", parts)


def _has_streets(sample: Sample, parts: dict[str, Column]) -> bool:
    """An `address` may be a whole one already, or one for email."""
    if _STREET not in parts:
        return False
    streets, cities = sample.values[parts[_STREET].at], set(sample.values[parts[_CITY].at])
    whole = sum(not cities.isdisjoint(each.split(", ")[1:]) or " " not in each for each in streets)
    return whole * 2 < len(streets) or "street" in words_of(sample.headings[parts[_STREET].at].name)


def _group(sample: Sample, layout: Things, predicate: str, parts: dict[str, Column]) -> None:
    # A link is a thing of its own, and no line of an address.
    parts = {part: each for part, each in parts.items() if each.space is None}
    if len(parts) < 2 or any(sample.is_filtered(each.at) for each in parts.values()):
        return
    layout.columns = [each for each in layout.columns if each not in parts.values()]
    for part, column in parts.items():
        column.predicate, column.kind = part, Kind.WHOLE if column.kind is Kind.WHOLE else Kind.TEXT
    layout.groups[predicate] = list(parts.values())
