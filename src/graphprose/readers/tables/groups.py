"""Columns that together are one value: the parts of an address, a rating and its votes, the ends of a journey."""

from graphprose.facts import kinds
from graphprose.readers.graph.rows import RDF
from graphprose.readers.tables.headings import explained, is_unsaid, words_of
from graphprose.readers.tables.kinds import is_of_parties, kind_of_class
from graphprose.readers.tables.layout import Column, Things
from graphprose.readers.tables.sample import Sample
from graphprose.readers.tables.values import DATES, NUMBERS, Kind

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
_RATINGS = "rating averagerating avgrating userrating score voteaverage"
_TOGETHER = {
    "votedRating": {"rating": _RATINGS, "count": "votes votecount numvotes noofvotes"},
    "countedRating": {"rating": _RATINGS, "count": "ratingcount ratingscount numratings numberofratings"},
    "score": {
        "homeTeam": "hometeam",
        "awayTeam": "awayteam",
        "homeScore": "homescore homegoals hometeamscore fthg",
        "awayScore": "awayscore awaygoals awayteamscore ftag",
    },
    "journey": {
        "origin": "origin from pickupzone pickuplocation startstation startstationname departureairport",
        "destination": "destination dest to dropoffzone dropofflocation endstation endstationname arrivalairport",
    },
    "purchase": {"product": "productname product item itemname productid trackid itemid", "quantity": "quantity qty"},
}
_FIGURES = ("rating", "count", "homeScore", "awayScore", "quantity")
_OF_RECORDS = ("score", "purchase")
_NOUNS = {
    "journey": ("flight", "trip", "journey", "route", "ride", "shipment", "train", "leg"),
    "purchase": ("order", "sale", "purchase", "invoice", "line", "transaction"),
}
_SITED = (kinds.Kind.PLACE, kinds.Kind.GROUP)
_OCCASIONS = frozenset(["year", "date", "event", "season"])
"""Beside one of these, a city may be where something happened."""
_CONTACT = {"contactname": RDF + "value", "contacttitle": "job title"}


def group_columns(sample: Sample, layout: Things) -> None:
    """A column that a filter names stays by itself, and so does the rest of its group."""
    free = [each for each in layout.columns if not is_unsaid(each.predicate) and each.at not in layout.names]
    for owner, predicate in _OWNERS.items():
        named = ((each, sample.words[each.at]) for each in free if sample.words[each.at].startswith(owner))
        found = [(each, rest) for each, word in named if (rest := word.removeprefix(owner)) in _ADDRESS]
        # Beside a state, a `region` is one of a firm's markets.
        parts = {_ADDRESS[rest]: each for each, rest in sorted(found, key=lambda each: each[1] != "region")}
        if _CITY in parts and (owner or _has_streets(sample, parts)):
            _group(sample, layout, predicate, parts)
        elif _CITY in parts and _STREET not in parts and is_of_parties(layout) and _OCCASIONS.isdisjoint(sample.words):
            _group(sample, layout, explained("location"), parts)
            if len(parts) == 1 and not sample.is_worded(sample.words[parts[_CITY].at]):
                parts[_CITY].predicate = sample.predicate(parts[_CITY].at, explained("location"))
        elif _CITY in parts and _STREET not in parts and layout.broader != "Place" and not _is_place(layout):
            _group(sample, layout, explained("place"), parts)
    parts = {_CONTACT[word]: each for each in free if (word := sample.words[each.at]) in _CONTACT}
    _group(sample, layout, "contact name", parts)
    if layout.is_of_people:
        position = {word: each for each in free if (word := sample.words[each.at]) in ("latitude", "longitude")}
        _group(sample, layout, explained("place"), position)
    for predicate, roles in _TOGETHER.items():
        _group_whole(sample, layout, predicate, roles)


def _is_place(layout: Things) -> bool:
    """Whether its rows may be places or bodies, which are said to be in their city."""
    return kind_of_class(layout.noun) in _SITED if layout.noun else bool(layout.names)


def _group_whole(sample: Sample, layout: Things, predicate: str, roles: dict[str, str]) -> None:
    """Columns that one sentence says, in the rows that have them all."""
    free = {
        sample.words[each.at]: each for each in layout.columns if not is_unsaid(each.predicate) and not each.separator
    }
    found = {role: next((free[word] for word in words.split() if word in free), None) for role, words in roles.items()}
    parts = {role: each for role, each in found.items() if each and each.at not in layout.names}
    if len(parts) < len(roles) or layout.dating or (layout.names and predicate in _OF_RECORDS):
        return
    for role, each in parts.items():
        is_named = sample.is_filtered(each.at) or sample.is_worded(sample.headings[each.at].name)
        if is_named or each.kind in DATES or (role in _FIGURES and each.kind not in NUMBERS):
            return
    if predicate not in _NOUNS or layout.noun.rpartition(" ")[2] in _NOUNS[predicate]:
        layout.sentences[explained(predicate)] = parts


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
