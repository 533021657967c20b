"""The predicates that a name in `--exclude` stands for, and those that it narrowly misses."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from graphprose.errors import UsageError
from graphprose.facts.identifiers import bare, split_identifier
from graphprose.facts.naming import is_iri, local_name
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.faults import Faults
from graphprose.readers.filtering.voice import Voice
from graphprose.readers.graph.names import plain_name
from graphprose.readers.graph.prefixes import COMMON_PREFIXES, expanded
from graphprose.readers.graph.rows import RDF, RDFS, Row, as_written
from graphprose.readers.graph.selection import Predicates, Prefixes, folded, spellings
from graphprose.readers.graph.tree import reach

Labelled = Mapping[str, tuple[str, ...]]
"""Predicates, each with its labels."""

OWL = COMMON_PREFIXES["owl"]
_NARROWER = (RDFS + "subPropertyOf", RDF + "singletonPropertyOf")
_INVERSE = (OWL + "inverseOf", "http://schema.org/inverseOf", "https://schema.org/inverseOf")
DECLARING = (*_NARROWER, *_INVERSE, OWL + "equivalentProperty", OWL + "sameAs")
"""The predicates that may show one property to hold the values of another."""

_FILLERS = frozenset(["has", "have", "had", "is", "was", "the", "a", "an"])
_AMBIGUOUS = ("label", "preflabel", "title")
_CODE = lazy_pattern(r"[A-Za-z]{0,3}[_-]?\d+")
_ALIKE = 0.8
_SHORTEST_PART = 5
_MOST_NAMED = 5


class Exclusion:
    """It remembers what it has met, so that it can tell at the end which names matched nothing."""

    def __init__(self, typed: Sequence[str], prefixes: Prefixes, voice: Voice) -> None:
        self._typed = Predicates(typed, prefixes)
        self._whole = {whole for whole in typed if "," in whole}
        self._terms = {name: _terms(name, prefixes) for name in self._typed.names}
        self._synonyms = voice.synonyms
        self._wanted = lru_cache(maxsize=1 << 10)(self._keys_for)
        self._recent = lru_cache(maxsize=1 << 12)(self._cover)
        self._covered: dict[str, set[str]] = {name: set() for name in self._typed.names}
        self._unspelt: dict[str, set[str]] = defaultdict(set)
        self._others: dict[str, tuple[str, ...]] = {}

    @cached_property
    def iris(self) -> set[str]:
        """What the names may stand for, which a graph may label even if it does not use them."""
        return {term for terms in self._terms.values() for term in terms if is_iri(term)}

    @property
    def is_settled(self) -> bool:
        """Whether no more input could turn a name into an error."""
        return all(covered or _is_code(name) for name, covered in self._covered.items())

    def covered(
        self, predicates: Labelled, used: Collection[str], declarations: Iterable[Row] = ()
    ) -> tuple[set[str], set[str]]:
        """Those of the `used` predicates whose objects are excluded values, and those whose subjects are."""
        # A file of entries asks this for each of them, mostly with predicates that it has met before.
        forward, inverse = self._recent(frozenset(predicates.items()), frozenset(used), tuple(declarations))
        return set(forward), set(inverse)

    def _cover(
        self, labelled: frozenset[tuple[str, tuple[str, ...]]], used: frozenset[str], declarations: tuple[Row, ...]
    ) -> tuple[set[str], set[str]]:
        predicates, implied = dict(labelled), _implications(declarations)
        forward, inverse = set[str](), set[str]()
        for name, covered in self._covered.items():
            alike = ((folded(term), False) for term in self._worded_as(name, predicates))
            found = reach(alike, implied)
            ahead = {term for term in used if (folded(term), False) in found}
            behind = {term for term in used if (folded(term), True) in found}
            covered |= ahead | behind
            self._unspelt[name].update(
                term for term in ahead | behind if not self._spells(name, term, predicates[term])
            )
            forward |= ahead
            inverse |= behind
        if not self.is_settled:
            self._others.update((term, predicates[term]) for term in used)
        return forward, inverse - forward

    def covered_alone(self, predicates: Collection[str]) -> set[str]:
        """As `covered`, for predicates outside the input, of which nothing else is known."""
        return {term for name in self._covered for term in self._worded_as(name, dict.fromkeys(predicates, ()))}

    def _spells(self, name: str, term: str, labels: tuple[str, ...]) -> bool:
        return self._typed.stands_for(name, term) or name.casefold() in map(str.casefold, labels)

    def _worded_as(self, name: str, predicates: Labelled) -> set[str]:
        named = {term for term in predicates if self._typed.stands_for(name, term)}
        wanted = self._wanted(name, frozenset((term, predicates[term]) for term in named))
        return named | {term for term, labels in predicates.items() if not wanted.isdisjoint(_keys(term, labels))}

    def _keys_for(self, name: str, named: frozenset[tuple[str, tuple[str, ...]]]) -> set[str]:
        """All that a name goes by, given the predicates that it spells."""
        spelt = [*self._terms[name], *(whole for whole in self._whole if name in whole)]
        wanted = set[str]()
        for term, labels in [*((term, ()) for term in spelt), *named]:
            if keys := _keys(term, labels):
                synonyms = (each for words in (_known_as(term), *labels) for each in self._alike(words))
                wanted.update(keys, (folded(each) if is_iri(each) else _singular(each) for each in synonyms))
        return wanted

    def _alike(self, words: str) -> list[str]:
        """The lexicon words all names alike, but a title may be a job's, and a label a record company."""
        synonyms = () if plain_name(words) in _AMBIGUOUS else self._synonyms(words)
        return [each for each in synonyms if plain_name(each) not in _AMBIGUOUS]

    def review(self, faults: Faults) -> None:
        """Refuse a near miss, and tell of names that matched nothing or matched more than they spell."""
        excluded = set[str]().union(*self._covered.values())
        for name, covered in self._covered.items():
            if also := self._unspelt[name]:
                faults.warn(f"--exclude {name} also covers {_listed(also)}")
            if covered:
                continue
            others = ((term, labels) for term, labels in self._others.items() if term not in excluded)
            if near := {term: labels for term, labels in others if _is_near(name, (term, *labels))}:
                meant = _listed(f"{term} ({labels[0]})" if labels else term for term, labels in near.items())
                raise UsageError(
                    f"--exclude {name} is not a predicate of the input, but is close to {meant}. "
                    "Correct the name, or leave it out."
                )
            faults.warn(f"--exclude {name} is not the predicate of any asserted fact")


def _terms(name: str, prefixes: Prefixes) -> list[str]:
    """A typed name as the IRIs that it stands for, or else as it is."""
    return [term for term in spellings(name, prefixes) if is_iri(term) and as_written(term) == term] or [name]


def _known_as(term: str) -> str:
    """What the lexicon calls a predicate."""
    key = folded(term)
    return COMMON_PREFIXES["wd"] + key if re.fullmatch(r"P\d+", key) else expanded(term)


def _words(name: str) -> list[str]:
    """`email` for `hasEmail` and for `has emails`."""
    # A number is a word of its own here, so that `ssn` narrowly misses `ssn123`.
    spaced = re.sub(r"(\d+)|\W", r" \1 ", _unprefixed(name))
    words = [word.casefold() for word in split_identifier(spaced)]
    return [word for word in words if word not in _FILLERS] or words


def _unprefixed(name: str) -> str:
    return local_name(name).rpartition(":")[2]


def _singular(word: str) -> str:
    if word.endswith(("ies", "sses")):
        return word[:-3] + ("y" if word.endswith("ies") else "s")
    return word[:-1] if re.search(r"...[^sui]s$", word) else word


def _is_code(name: str) -> bool:
    return _CODE.fullmatch(_unprefixed(name.strip("<>"))) is not None


@lru_cache(maxsize=1 << 16)
def _keys(term: str, labels: tuple[str, ...]) -> frozenset[str]:
    """All that a predicate goes by. RDF's own terms are not said by their names: `rdfs:label` is no record label."""
    if expanded(term).startswith((RDF, RDFS, OWL)) and plain_name(term) != "comment":
        return frozenset()
    names = labels if _is_code(term) else (term, *labels)
    spelt = (each for name in names for each in (bare(_unprefixed(name)), "".join(_words(name))))
    return frozenset([folded(term), *map(_singular, filter(None, spelt))])


def _implications(declarations: Iterable[Row]) -> Callable[[tuple[str, bool]], list[tuple[str, bool]]]:
    """From a property, and whether it is read backwards, to the properties that state its facts."""
    stating = defaultdict(list)
    for subject, predicate, value, _, _ in declarations:
        one, other, iri = folded(subject), folded(value), expanded(predicate)
        stating[other].append((one, iri in _INVERSE))
        if iri not in _NARROWER:
            stating[one].append((other, iri in _INVERSE))
    return lambda known: [(each, known[1] != turns) for each, turns in stating.get(known[0], ())]


def _is_near(typed: str, names: Iterable[str]) -> bool:
    """Whether one of the names is the typed one with a slip in it, in another order, or with more words."""
    words = _words(typed.strip("<>"))
    letters = "".join(words)
    return (
        bool(words)
        and not _is_code(typed)
        and any(
            set(words) - {"of"} <= set(other)
            or sorted(letters) == sorted(joined := "".join(other))
            or (len(letters) >= _SHORTEST_PART and letters in joined)
            or SequenceMatcher(None, letters, joined).ratio() >= _ALIKE
            for other in map(_words, names)
        )
    )


def _listed(terms: Iterable[str]) -> str:
    found = sorted(map(as_written, terms))
    return ", ".join(found[:_MOST_NAMED]) + (f" and {len(found) - _MOST_NAMED} more" * (len(found) > _MOST_NAMED))
