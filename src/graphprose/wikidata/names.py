"""An item's names and aliases that only repeat another, or are only there to be searched for."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher

from graphprose.facts import Entity, Fact, Literal, Skipped
from graphprose.wikidata.ids import WD

ALIAS = "http://www.w3.org/2004/02/skos/core#altLabel"
DESCRIPTION = "http://schema.org/description"
_CATALOGUED = re.compile(r"[0-9]{5}| -- |[a-z]{4}\. |\(|^[A-Z]{2}$")
_SHORT_NAME, _LONGEST_CODE = WD + "P1813", 3
_COMPANY = {"inc", "corp", "corporation", "company", "co", "ltd", "plc", "ag", "ab", "sa", "gmbh", "the"}
_FOR_SEARCHING = "an alias for searching"
_MOST_ALIASES, _RESPELT = 3, 0.8
_NATIVE_NAMES, _FULL_NAMES = {WD + "P1559", WD + "P1705"}, {WD + "P1477", WD + "P1559"}
# Given names, family names, patronymics and the parts of a Roman name.
_NAME_PARTS = {WD + key for key in ("P735", "P734", "P1950", "P6978", "P7377", "P5056", "P2358", "P2359", "P2365")}
# Official, birth, native and short names, nicknames, pseudonyms, titles, and the names of taxa and of drugs.
_NAMES = {WD + key for key in "P225 P742 P1448 P1449 P1476 P1477 P1559 P1705 P1813 P1843 P2275 P2561".split()}  # noqa: SIM905
_PSEUDONYM, _FAMILY_NAME, _COMMON_NAME = WD + "P742", WD + "P734", WD + "P1843"
# Chemical symbols and formulas, and the codes of airports and airlines.
_SYMBOLS = {WD + key for key in ("P246", "P274", "P229", "P230", "P238", "P239")}
_CLASS, _SYNONYM = WD + "P31", WD + "P1420"


def idle_names(subject: Entity, facts: list[Fact]) -> Iterator[tuple[int, str]]:
    label = subject.label or ""
    native = {_language(fact) for fact in facts if fact.predicate.iri in _NATIVE_NAMES}
    others = (fact.object.term for fact in facts if fact.predicate.iri in _FULL_NAMES or fact.predicate.term == ALIAS)
    full = {word for name in others for word in _words(name)}
    has_plain_pseudonym = any(fact.predicate.iri == _PSEUDONYM and _is_latin(fact.object.term) for fact in facts)
    seen = {_letters(label)}
    for place, fact in enumerate(facts):
        iri, value = fact.predicate.iri, fact.object
        if iri in _NAME_PARTS and isinstance(value, Entity):
            part = _letters((value.label or "").partition(" (")[0])
            # The text calls a person by a family name that the label holds.
            if iri == _FAMILY_NAME and f" {value.label} " in f" {label} " and not fact.qualifiers:
                continue
            if any(_is_respelt(part, word) for word in _words(label.replace("-", " ")) | _words(label)):
                yield place, "part of the label"
            elif part in full:
                yield place, "part of another name"
        elif iri in _NAMES and isinstance(value, Literal):
            letters = _letters(value.term)
            if not letters or (iri == _SHORT_NAME and len(value.term) <= _LONGEST_CODE and value.term.istitle()):
                yield place, _FOR_SEARCHING
            elif iri in _NATIVE_NAMES and _words(value.term) < _words(label) and _is_latin(value.term):
                yield place, "part of the label"
            elif letters in seen and not fact.qualifiers:
                yield place, "the same as the label" if letters == _letters(label) else "the same as another name"
            elif (native and _language(fact) not in {*native, "en", "mul"} and iri != _COMMON_NAME) or (
                iri == _PSEUDONYM and has_plain_pseudonym and not _is_latin(value.term)
            ):
                yield place, "in another language"
            elif not fact.qualifiers:
                seen.add(letters)


def _is_latin(name: str) -> bool:
    return _letters(name)[:1].isascii()


def _is_respelt(letters: str, other: str) -> bool:
    return letters == other or (letters[:1] == other[:1] and SequenceMatcher(None, letters, other).ratio() >= _RESPELT)


def _language(fact: Fact) -> str:
    return (fact.object.language or "en").partition("-")[0] if isinstance(fact.object, Literal) else "en"


def idle_aliases(subject: Entity, facts: list[Fact], skipped: list[Skipped]) -> Iterator[tuple[int, str]]:
    """Aliases are there to be searched for, so many are respellings, codes and emoji."""
    aliases = [(place, fact.object.term) for place, fact in enumerate(facts) if fact.predicate.term == ALIAS]
    if not aliases:
        return
    label = subject.label or ""
    names = (fact.object.term for fact in facts if fact.predicate.iri in _NAMES or fact.predicate.iri in _SYMBOLS)
    synonyms = (f.object.label or "" for f in facts if f.predicate.iri == _SYNONYM and isinstance(f.object, Entity))
    descriptions = [fact.object.term for fact in facts if fact.predicate.term == DESCRIPTION]
    seen = {_letters(name) for name in (label, *names, *synonyms, *descriptions)}
    # A ticker symbol or an ISO code.
    unsaid = (value.term for each in skipped for value in (each.fact.object, *(q.object for q in each.fact.qualifiers)))
    codes = set(filter(str.isupper, unsaid))
    classes = (f.object.label or "" for f in facts if f.predicate.iri == _CLASS and isinstance(f.object, Entity))
    # "State of Ohio" only adds what the first sentence goes on to say.
    described = _words(" ".join([label, "of", *descriptions, *classes]))
    telling = {}
    for place, alias in aliases:
        letters = _letters(alias)
        is_variant = (
            letters in seen
            or (alias in codes and not _are_initials(alias, label))
            or letters.removesuffix("s") in seen
            or alias.startswith(label + ",")
            or _words(alias) <= _words(label)
            or ((label in alias or alias.islower()) and _words(alias) <= described | _COMPANY)
        )
        if not letters or is_variant or (alias.islower() and label[:1].isupper()) or _CATALOGUED.search(alias):
            yield place, _FOR_SEARCHING
        else:
            telling[place] = alias
        seen.add(letters)
    if len(telling) > _MOST_ALIASES:
        best = _best_aliases(label, list(telling.values()))
        yield from ((place, _FOR_SEARCHING) for place, alias in telling.items() if alias not in best)


def _are_initials(alias: str, label: str) -> bool:
    return alias == "".join(filter(str.isupper, label.removeprefix("The ")))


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
