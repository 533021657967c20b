"""The words in an identifier, whatever its casing."""

from functools import lru_cache

from graphprose.lazy_patterns import lazy_pattern

UUID = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"

_CAMEL_BREAK = lazy_pattern(r"(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[0-9])(?=[A-Z][a-z])")
_NOT_LETTERS = lazy_pattern(r"[\W_]+")
_PATH = r"(?:/[a-z0-9_]+){3,}"
_FREEBASE = lazy_pattern(rf"{_PATH}(?:\.{_PATH})?")
_FREEBASE_RDF = lazy_pattern(r"https?://rdf\.freebase\.com/ns/((?:\w+\.){2,}\w+)")
_OWNER = lazy_pattern(r"/r/(?:\w+/)?|(?:[A-Z][A-Za-z]+\.)+(?=[a-z][A-Za-z])")


def split_camel_case(text: str) -> list[str]:
    """`birth`, `Place` and `URL` from `birthPlaceURL`."""
    return _CAMEL_BREAK.split(text)


def spaced_out(text: str) -> str:
    """`birth Place URL` from `birthPlaceURL`."""
    return _CAMEL_BREAK.sub(" ", text)


def split_identifier(identifier: str, at_dots: bool = True) -> list[str]:
    """The words of `birthPlace`, `birth_place`, `birth-place` or `Birth.Place`, each with its own capitals."""
    spaced = identifier.replace("_", " ").replace("-", " ")
    return spaced_out(spaced.replace(".", " ") if at_dots else spaced).split()


def path_hops(term: str) -> list[list[str]]:
    """The domain, type and property of each hop of a Freebase path. Empty for any other term."""
    if dotted := _FREEBASE_RDF.fullmatch(term):
        return [dotted[1].split(".")[-3:]]
    is_path = _FREEBASE.fullmatch(term) and not term.startswith("/r/")
    return [hop.split("/")[-3:] for hop in term.split(".")] if is_path else []


def without_owner(name: str) -> str:
    """`birthDate` from `Patient.birthDate`, and `UsedFor` from ConceptNet's `/r/UsedFor`."""
    return name[owner.end() :] if (owner := _OWNER.match(name)) else name


@lru_cache(maxsize=1 << 14)
def bare(name: str) -> str:
    """A name without its casing and separators."""
    return (name if name.isalnum() else _NOT_LETTERS.sub("", name)).lower()
