"""Prefixed names, as people type them in options and tables."""

from graphprose.facts.naming import PREFIXES

COMMON_PREFIXES = {
    **PREFIXES,
    "dbr": "http://dbpedia.org/resource/",
    "dcterms": PREFIXES["dct"],
    "skosxl": "http://www.w3.org/2008/05/skos-xl#",
    "vcard": "http://www.w3.org/2006/vcard/ns#",
    "wdt": "http://www.wikidata.org/prop/direct/",
}


def expanded(term: str) -> str:
    """The IRI for a name with a common prefix. Any other term stays as it is."""
    prefix, colon, name = term.partition(":")
    return COMMON_PREFIXES[prefix] + name if colon and prefix in COMMON_PREFIXES and " " not in name else term
