"""Regions of the world, which ontologies use as the classes of what lies in them."""

from graphprose.lazy_patterns import lazy_pattern

_REGION = lazy_pattern(
    r"(?i)(?:(?:north|south|east|west|central|middle|latin|sub-saharan)(?:ern)?[ -]?){0,2}"
    r"(?:africa|america|asia|europe)|antarctica|oceania|melanesia|micronesia|polynesia|scandinavia"
    r"|(caribbean|middle east|americas|balkans)"
)


def region_named(noun: str) -> str | None:
    """Its proper name, with the article that it takes."""
    found = _REGION.fullmatch(noun)
    return ("the " if found[1] else "") + noun.title() if found else None
