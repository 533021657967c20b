"""Choosing a name. Each candidate gets a key, and the least key wins, whether Python or SQL compares them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from graphprose.facts.identifiers import bare
from graphprose.facts.labels import ENGLISH, UNMARKED, Label, primary_language
from graphprose.facts.naming import NAME_PROPERTIES, is_iri, local_name
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import CELL, LANGUAGE, RDF, TEXT, TYPED

_SKOS_XL = "http://www.w3.org/2008/05/skos-xl#"
LABEL_NODE = _SKOS_XL + "prefLabel"
LABEL_LINKS = (LABEL_NODE, _SKOS_XL + "altLabel", _SKOS_XL + "hiddenLabel")
LITERAL_FORM = _SKOS_XL + "literalForm"
LABEL_CLASS = _SKOS_XL + "Label"
SPACE = " \t\r\n"
"""A name of nothing but these is no name."""

_SEPARATOR = "\x1f"
_INHERITED, _OWN_NAME, _OWN_LABEL, _OWN_TITLE = 100, 200, 300, 400
_OWN = {
    **dict.fromkeys(["name", "hasname", "fullname", "displayname", "preferredname"], _OWN_NAME),
    **dict.fromkeys(["preflabel", "preferredlabel"], _OWN_NAME),
    **dict.fromkeys(["label", "haslabel"], _OWN_LABEL),
    **dict.fromkeys(["title", "hastitle"], _OWN_TITLE),
}
# There, a label is a record company and a title is an office.
_NOT_NAMES = lazy_pattern(r"https?://(?:[\w.]*dbpedia\.org|purl\.org/ontology/mo|xmlns\.com/foaf)/.*(?:label|title)$")
_SECOND_NAME = lazy_pattern(r"alt|hidden|nick|former|alias|synonym|given|family|first|last|sur", re.IGNORECASE)
_WORK = lazy_pattern(
    r"(?:album|article|artwork|book|course|dataset|document|episode|essay|film|movie|novel|painting|paper|photo|play|poem"
    r"|post|publication|recipe|report|song|story|thesis|track|video|work)$",
    re.IGNORECASE,
)
_CODE = lazy_pattern(r"[A-Za-z]*[_-]?[0-9][0-9a-fA-F._-]*|[\w+.-]+:\S+")
_OWL_CLASS, _WORD = "http://www.w3.org/2002/07/owl#Class", lazy_pattern(r"[A-Za-z][A-Za-z_-]{2,}[0-9]?")
_WORDY = lazy_pattern(r"[A-Z][A-Za-z_-]{3,}|[a-z]+[A-Z_][A-Za-z_]+")
_NATIVE, _REGIONAL, _UNTAGGED, _MULTILINGUAL, _ENGLISH, _REGIONAL_ENGLISH, _DOUBTFUL, _FOREIGN = range(8)
_MARKUP = (TYPED + RDF + "HTML", TYPED + RDF + "XMLLiteral")


@lru_cache(maxsize=1 << 14)
def plain_name(predicate: str) -> str:
    """`birthdate` for `dbo:birthDate` and `Birth date` alike."""
    return bare(local_name(predicate).rpartition(":")[2])


@lru_cache(maxsize=1 << 14)
def is_typing(predicate: str) -> bool:
    """Whether the predicate gives a class, in RDF, in a table or in Wikidata."""
    return plain_name(predicate) in ("type", "a", "isa", "instanceof", "p31")


def name_rank(predicate: str, ancestors: Iterable[str] = ()) -> int | None:
    """How good a name the predicate gives, lower being better, or `None` if it gives none."""
    iri = expanded(predicate)
    if iri in NAME_PROPERTIES or iri == LITERAL_FORM:
        return NAME_PROPERTIES.get(iri, 0)
    name = plain_name(iri)
    inherited = [NAME_PROPERTIES[each] for each in ancestors if each in NAME_PROPERTIES]
    if inherited and not _SECOND_NAME.match(name):
        return _INHERITED + min(inherited)
    return None if iri == LABEL_NODE or _NOT_NAMES.match(iri) else _OWN.get(name)


def name_predicates() -> set[str]:
    """The IRIs and bare names of all predicates that give names without being declared to."""
    return {*NAME_PROPERTIES, LITERAL_FORM, *_OWN}


@lru_cache(maxsize=1 << 14)
def key_start(rank: int, tag: str, lang: str) -> str | None:
    """What goes before a name to make its key in a text in `lang`, or `None` if an object with this tag is no name."""
    if tag.startswith(LANGUAGE):
        tiers = {"mul": (_MULTILINGUAL,) * 2, ENGLISH: (_ENGLISH, _REGIONAL_ENGLISH), lang: (_NATIVE, _REGIONAL)}
        tier = tiers.get(language_of(tag), (_FOREIGN,) * 2)["-" in tag]
    elif tag in (TEXT, CELL) or tag.startswith(TYPED):
        # A bare `label` may be a record company, so it must not win over an English name in any language.
        tier = _FOREIGN if tag in _MARKUP else _DOUBTFUL if rank >= _OWN_LABEL and lang != ENGLISH else _UNTAGGED
    else:
        return None
    return f"{int(rank == _OWN_TITLE)}{tier}{rank:03d}{tag if tag[0] in (LANGUAGE, CELL) else ''}{_SEPARATOR}"


@lru_cache(maxsize=1 << 10)
def language_of(tag: str) -> str:
    return primary_language(tag[1:]) if tag.startswith(LANGUAGE) else ""


def tag_of(language: str | None) -> str:
    return LANGUAGE + language.lower() if language else TEXT


@lru_cache(maxsize=1 << 14)
def order_of(tag: str, rank: int = 0) -> int | None:
    """The place of a name in a label file among those of its language, or `None` if it cannot be relied on.

    A bare `title` may be a job title, which only the graph's types could rule out.
    """
    start = key_start(rank, tag, language if (language := language_of(tag)) not in UNMARKED else ENGLISH)
    return int(start[:5]) if start and rank != _OWN_TITLE else None


def is_outranked(rank: int, key: str) -> bool:
    """Whether a `label` or `title` is something else, such as a job title, because a better name won."""
    return rank >= _OWN_LABEL and rank != int(key[2:5])


def is_foreign(key: str) -> bool:
    return key[1] == str(_FOREIGN)


def name_in(key: str, term: str = "", types: Iterable[str] = ()) -> Label | None:
    """The name in the winning key, unless what is known of `term` shows that it is something else."""
    start, _, name = key.partition(_SEPARATOR)
    rank = int(start[2:5])
    if rank == _OWN_TITLE and not any(_WORK.search(each) for each in types):
        return None
    if is_foreign(key) and _is_better_name(local_name(term), name, _OWL_CLASS in types):
        return None
    if start.endswith(CELL):
        # In `Abbey_Road, label, Apple_Records` the subject has a name already.
        if is_iri(name) or (rank == _OWN_LABEL and ("_" in name or not _CODE.fullmatch(term))):
            return None
        return Label(name[1:-1] if len(name) > 2 and name[0] == name[-1] == '"' else name)
    return Label(name, language_of(start[5:]))


def _is_better_name(spelt: str, foreign: str, is_class: bool) -> bool:
    """`CheeseyPizza` in an IRI reads better than a Portuguese label, but `Zurich` no better than `Zürich`."""
    letters = (re.sub("[^a-z]", "", unicodedata.normalize("NFKD", each).lower()) for each in (spelt, foreign))
    return (_WORD if is_class else _WORDY).fullmatch(spelt) is not None and len(set(letters)) > 1
