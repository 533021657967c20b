"""An item's names and aliases that only repeat another, or are only there to be searched for."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher

from graphprose.facts import Entity, Fact, Literal
from graphprose.wikidata.ids import WD

ALIAS = "http://www.w3.org/2004/02/skos/core#altLabel"
DESCRIPTION = "http://schema.org/description"
_CATALOGUED = re.compile(r"[0-9]{5}| -- |[a-z]{4}\. |\(|^[A-Z]{2}$")
_FOR_SEARCHING = "an alias for searching"
_MOST_ALIASES, _RESPELT = 3, 0.8
_NATIVE_NAMES, _FULL_NAMES = {WD + "P1559", WD + "P1705"}, {WD + "P1477", WD + "P1559"}
# Given names, family names, patronymics and the parts of a Roman name.
_NAME_PARTS = {WD + key for key in ("P735", "P734", "P5056", "P2358", "P2359", "P2365")}
# Official, birth, native and short names, nicknames, titles and taxon names.
_NAMES = {WD + key for key in ("P225", "P1448", "P1449", "P1476", "P1477", "P1559", "P1705", "P1813", "P2561")}
# Chemical symbols and formulas, and the codes of airports and airlines.
_SYMBOLS = {WD + key for key in ("P246", "P274", "P229", "P230", "P238", "P239")}
_CLASS, _GIVEN_NAME, _SYNONYM = WD + "P31", WD + "P735", WD + "P1420"


def idle_names(subject: Entity, facts: list[Fact]) -> Iterator[tuple[int, str]]:
    label = subject.label or ""
    native = {_language(fact) for fact in facts if fact.predicate.iri in _NATIVE_NAMES}
    full = {word for fact in facts if fact.predicate.iri in _FULL_NAMES for word in fact.object.term.split()}
    seen = {_letters(label)}
    for place, fact in enumerate(facts):
        iri, value = fact.predicate.iri, fact.object
        if iri in _NAME_PARTS and isinstance(value, Entity):
            if iri == _GIVEN_NAME and value.label in label.split():
                yield place, "part of the label"
            elif value.label in full and value.label not in label.split():
                yield place, "part of a name that is said"
        elif iri in _NAMES and isinstance(value, Literal):
            letters = _letters(value.term)
            if not letters:
                yield place, _FOR_SEARCHING
            elif letters in seen and not fact.qualifiers:
                yield place, "the same as the label" if letters == _letters(label) else "the same as another name"
            elif native and _language(fact) not in {*native, "en", "mul"}:
                yield place, "in another language"
            elif not fact.qualifiers:
                seen.add(letters)


def _language(fact: Fact) -> str:
    return (fact.object.language or "en").partition("-")[0] if isinstance(fact.object, Literal) else "en"


def idle_aliases(subject: Entity, facts: list[Fact]) -> Iterator[tuple[int, str]]:
    """Aliases are there to be searched for, so many are respellings, codes and emoji."""
    aliases = [(place, fact.object.term) for place, fact in enumerate(facts) if fact.predicate.term == ALIAS]
    if not aliases:
        return
    label = subject.label or ""
    names = (fact.object.term for fact in facts if fact.predicate.iri in _NAMES or fact.predicate.iri in _SYMBOLS)
    synonyms = (f.object.label or "" for f in facts if f.predicate.iri == _SYNONYM and isinstance(f.object, Entity))
    descriptions = [fact.object.term for fact in facts if fact.predicate.term == DESCRIPTION]
    seen = {_letters(name) for name in (label, *names, *synonyms, *descriptions)}
    classes = (f.object.label or "" for f in facts if f.predicate.iri == _CLASS and isinstance(f.object, Entity))
    # "State of Ohio" only adds what the first sentence goes on to say.
    described = _words(" ".join([label, "of", *descriptions, *classes]))
    telling = {}
    for place, alias in aliases:
        letters = _letters(alias)
        is_variant = (
            letters in seen
            or letters.removesuffix("s") in seen
            or alias.startswith(label + ",")
            or _words(alias) <= _words(label)
            or (label in alias and _words(alias) <= described)
        )
        if not letters or is_variant or (alias.islower() and label[:1].isupper()) or _CATALOGUED.search(alias):
            yield place, _FOR_SEARCHING
        else:
            telling[place] = alias
        seen.add(letters)
    if len(telling) > _MOST_ALIASES:
        best = _best_aliases(label, list(telling.values()))
        yield from ((place, _FOR_SEARCHING) for place, alias in telling.items() if alias not in best)


def _best_aliases(label: str, aliases: list[str]) -> list[str]:
    """The plainest few that do not abbreviate, extend the label or respell a name. RDF gives them in no order."""
    names = [label]
    for alias in sorted(
        aliases, key=lambda each: (not each.replace(" ", "").isalpha(), not each.isascii(), len(each), each)
    ):
        is_new = all(SequenceMatcher(None, _letters(alias), _letters(each)).ratio() < _RESPELT for each in names)
        if is_new and ". " not in alias and label not in alias:
            names.append(alias)
        if len(names) > _MOST_ALIASES:
            break
    return names[1:]


def _words(name: str) -> set[str]:
    """Without initials."""
    return {letters for word in name.split() if len(letters := _letters(word)) > 1}


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold().removeprefix("the ")))
