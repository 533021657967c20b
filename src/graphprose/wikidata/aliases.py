"""An item's aliases that tell a reader something. Most are there only to be searched for."""

import re
from collections.abc import Iterator

from graphprose.facts import Entity, Fact, Skipped
from graphprose.wikidata.ids import WD
from graphprose.wikidata.names import (
    ALIAS,
    DESCRIPTION,
    FOR_SEARCHING,
    NAMES,
    is_latin,
    is_respelt,
    letters_of,
    words_of,
)

_MOST_ALIASES, _STEM = 3, 4
_LINKS = {"and", "de", "for", "in", "of", "the", "van", "von"}
_HUMAN = WD + "Q5"
_CATALOGUED = re.compile(r"[0-9]{5}| -- |[a-z]{4}\. |\(|^[A-Z]{2}$")
_COMPANY = {"inc", "corp", "corporation", "company", "co", "ltd", "plc", "ag", "ab", "sa", "gmbh", "the"}
# Chemical symbols and formulas, and the codes of airports and airlines.
_SYMBOLS = {WD + key for key in ("P246", "P274", "P229", "P230", "P238", "P239")}
_CLASS, _SYNONYM = WD + "P31", WD + "P1420"


def idle_aliases(subject: Entity, facts: list[Fact], skipped: list[Skipped]) -> Iterator[tuple[int, str]]:
    """Many are respellings, codes and emoji."""
    aliases = [(place, fact.object.term) for place, fact in enumerate(facts) if fact.predicate.term == ALIAS]
    if not aliases:
        return
    label = subject.label or ""
    names = (fact.object.term for fact in facts if fact.predicate.iri in NAMES or fact.predicate.iri in _SYMBOLS)
    synonyms = (f.object.label or "" for f in facts if f.predicate.iri == _SYNONYM and isinstance(f.object, Entity))
    descriptions = [fact.object.term for fact in facts if fact.predicate.term == DESCRIPTION]
    seen = {letters_of(name) for name in (label, *names, *synonyms, *descriptions)}
    # A ticker symbol or an ISO code.
    unsaid = (value.term for each in skipped for value in (each.fact.object, *(q.object for q in each.fact.qualifiers)))
    codes = set(filter(str.isupper, unsaid))
    classes = (f.object.label or "" for f in facts if f.predicate.iri == _CLASS and isinstance(f.object, Entity))
    # "State of Ohio" only adds what the first sentence goes on to say.
    described = words_of(" ".join([label, "of", *descriptions, *classes]))
    telling = {}
    for place, alias in aliases:
        letters = letters_of(alias)
        is_variant = (
            letters in seen
            or (alias in codes and not _are_initials(alias, label))
            or letters.removesuffix("s") in seen
            or alias.startswith(label + ",")
            or words_of(alias) <= words_of(label)
            or words_of(alias) <= described | _COMPANY
        )
        is_miscased = alias.islower() if label[:1].isupper() else alias.istitle()
        if not letters or is_variant or is_miscased or _CATALOGUED.search(alias):
            yield place, FOR_SEARCHING
        else:
            telling[place] = alias
        seen.add(letters)
    best = _best_aliases(label, list(telling.values()), _HUMAN in subject.types)
    yield from ((place, FOR_SEARCHING) for place, alias in telling.items() if alias not in best)


def _are_initials(alias: str, label: str) -> bool:
    return alias == "".join(filter(str.isupper, label.removeprefix("The ")))


def _best_aliases(label: str, aliases: list[str], is_human: bool) -> list[str]:
    """The plainest few that do not respell a name or reshuffle the label. RDF gives them in no order."""
    own = _stems(label)
    # A person's full name is worth telling, but only once.
    fuller = [each for each in aliases if is_human and own < _stems(each) and "." not in each and each.istitle()]
    best = sorted(fuller, key=lambda each: (len(each), each))[:1]
    for alias in sorted(
        aliases, key=lambda each: (not each.replace(" ", "").isalpha(), not each.isascii(), len(each), each)
    ):
        is_word = "." not in alias and (is_latin(alias) or not is_latin(label))
        if len(best) < _MOST_ALIASES and is_word and all(_is_new(alias, each) for each in [label, *best]):
            best.append(alias)
    return best


def _is_new(alias: str, name: str) -> bool:
    """ "Kingdom of Norway" is, beside "Norway". "Norwegian Academy" is not, beside "Academy of Norway"."""
    one, other = _stems(alias), _stems(name)
    is_reshuffled = one <= other or (len(other) > 1 and 2 * len(one & other) >= len(other) + (len(other) > 2))
    is_cut = len(alias) < _STEM and name.startswith(alias)
    return not (is_reshuffled or is_cut or is_respelt(letters_of(alias), letters_of(name)))


def _stems(name: str) -> set[str]:
    return {word[:_STEM] for word in words_of(name.replace("-", " ")) - _LINKS}
