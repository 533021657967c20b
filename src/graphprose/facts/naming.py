"""Names: the properties that give them, and what to call a thing that has none."""

from functools import lru_cache
from urllib.parse import unquote

from graphprose.lazy_patterns import lazy_pattern

PREFIXES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "dc": "http://purl.org/dc/elements/1.1/",
    "dct": "http://purl.org/dc/terms/",
    "dcat": "http://www.w3.org/ns/dcat#",
    "prov": "http://www.w3.org/ns/prov#",
    "schema": "http://schema.org/",
    "dbo": "http://dbpedia.org/ontology/",
    "dbp": "http://dbpedia.org/property/",
    "wd": "http://www.wikidata.org/entity/",
}

NAME_PROPERTIES: dict[str, int] = {
    iri: rank
    for rank, iris in enumerate(
        [
            ["http://www.w3.org/2004/02/skos/core#prefLabel"],
            ["http://www.w3.org/2000/01/rdf-schema#label"],
            ["https://schema.org/name", "http://schema.org/name"],
            ["http://xmlns.com/foaf/0.1/name"],
            ["http://purl.org/dc/terms/title", "http://purl.org/dc/elements/1.1/title"],
            ["http://www.w3.org/2006/vcard/ns#fn", "http://usefulinc.com/ns/doap#name", "http://ogp.me/ns#title"],
            ["http://www.geonames.org/ontology#name", "http://dbpedia.org/ontology/name"],
            ["https://schema.org/headline", "http://schema.org/headline"],
            ["https://schema.org/legalName", "http://schema.org/legalName", "http://www.w3.org/ns/regorg#legalName"],
            ["http://dbpedia.org/property/name"],
        ]
    )
    for iri in iris
}
"""The properties whose value names their subject. A lower rank is preferred."""

_IRI = lazy_pattern(r"[a-zA-Z][a-zA-Z0-9+.-]*://\S*|(?:urn|mailto|tel|tag|doi|file|info|geo):\S+")
# Wikipedia titles may hold a slash or a question mark, so all that follows these is the name.
_TITLED = lazy_pattern(
    r"https?://(?:[\w.-]*dbpedia\.org/(?:resource|page)|[\w.-]*wikipedia\.org/wiki|yago-knowledge\.org/resource)/(.+)"
)
_HASH_LOST = lazy_pattern(r"^http://www\.w3\.org/(?:2002/07/owl|2000/01/rdf-schema|2004/02/skos/core)(?=[A-Za-z])")
_FHIR = "http://hl7.org/fhir/"
_TYPE_AND_DOT = lazy_pattern(rf"^{_FHIR}[A-Z]\w+(?:\.\w+)*\.(?=[a-z]\w*$)")


def canonical(iri: str) -> str:
    """One spelling for schema.org's two, and the `#` back in a W3C namespace whose prefix was declared without it."""
    if iri.startswith(_FHIR):
        # Until release 5, FHIR put the type before the name of each property.
        return _TYPE_AND_DOT.sub(_FHIR, iri)
    if "#" not in iri and "w3.org" in iri and (lost := _HASH_LOST.match(iri)):
        return f"{lost[0]}#{iri[lost.end() :]}"
    return iri.replace("https://schema.org/", "http://schema.org/", 1)


def is_iri(term: str) -> bool:
    return ":" in term and _IRI.fullmatch(term) is not None


def wiki_title(term: str) -> str | None:
    """The title in a DBpedia, YAGO or Wikipedia IRI."""
    titled = _TITLED.fullmatch(term) if ".org/" in term else None
    return unquote(titled[1]) if titled else None


@lru_cache(maxsize=4096)
def local_name(term: str) -> str:
    """The last part of an IRI, decoded. Any other term is its own local name."""
    if not is_iri(term):
        return term
    if title := wiki_title(term):
        return title
    trimmed = term.rstrip("/#")
    cut = max(trimmed.rfind("#"), trimmed.rfind("/"))
    if -1 < trimmed.rfind("#") < trimmed.rfind("(") < cut:
        # A fragment may have a unit in brackets, as `Speed_(km/h)` has.
        cut = trimmed.rfind("#")
    return unquote(trimmed[(cut if cut >= 0 else trimmed.rfind(":")) + 1 :]) or term
