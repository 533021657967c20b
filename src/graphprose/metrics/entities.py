"""Entity precision and recall (Pasricha, Arcan and Buitelaar), summed over the corpus."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from graphprose.checking.values import plain_name
from graphprose.checking.words import LISTS, Words
from graphprose.errors import UsageError
from graphprose.metrics.metric import Counts
from graphprose.readers.entry import Entry

_BRACKET = re.compile(r" ?\([^()]*\)$")
_DAY = re.compile(r'"?(\d{4})-(\d\d)-(\d\d)"?')
_SHARED, _NAMED, _GIVEN = range(3)


class EntityShare:
    """The inventory is every subject and object in the data set. A text names those that it spells out in full."""

    def __init__(self, kind: str, entries: Sequence[Entry]) -> None:
        if not all(entry.triples for entry in entries):
            raise UsageError("entity precision and recall need references that have triples, such as WebNLG's.")
        self._whole = _NAMED if kind == "precision" else _GIVEN
        terms = [{term for subject, _, value in entry.triples for term in (subject, value)} for entry in entries]
        spellings = {term: [Words(name).keys for name in _names(term)] for term in sorted(set().union(*terms))}
        identity = {term: "".join(names[0]) for term, names in spellings.items()}
        self._inventory = {"".join(keys): identity[term] for term, names in spellings.items() for keys in names if keys}
        self._longest = max(len(keys) for names in spellings.values() for keys in names)
        self._given = [{identity[term] for term in given} - {""} for given in terms]
        self.signature = f"graphprose|inventory:{len(set(self._inventory.values()))}|match:longest|average:micro"

    def count(self, texts: Sequence[str]) -> Counts:
        named = [set(self._named(Words(text).keys)) for text in texts]
        pairs = zip(named, self._given, strict=True)
        return np.array([(len(said & given), len(said), len(given)) for said, given in pairs], dtype=float)

    def score(self, total: Counts) -> float:
        return float(100 * total[_SHARED] / total[self._whole]) if total[self._whole] else 0.0

    def _named(self, keys: Sequence[str]) -> Iterator[str]:
        start = 0
        while start < len(keys):
            for end in range(min(start + self._longest, len(keys)), start, -1):
                if entity := self._inventory.get("".join(keys[start:end])):
                    yield entity
                    start = end - 1
                    break
            start += 1


def _names(term: str) -> list[str]:
    """The first is what the term shares with all others that count as the same entity."""
    name = plain_name(term)
    names = [_BRACKET.sub("", name), name]
    if date := _DAY.fullmatch(term):
        year, month, day = map(int, date.groups())
        for spelt in (word for word, number in LISTS.months.items() if number == month):
            names += [f"{day} {spelt} {year}", f"{day} of {spelt} {year}", f"{spelt} {day} {year}"]
    return names
