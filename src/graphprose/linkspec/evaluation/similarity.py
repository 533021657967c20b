"""What both engines' measures are built from. A measure makes a matrix of two lists of texts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import LCSseq

Matrix = NDArray[np.float64]
Texts = Sequence[str]
Measure = Callable[[Texts, Texts], Matrix]
"""A text that it cannot read gives NaN."""
Ratio = Callable[[Matrix, Matrix, Matrix], Matrix]
"""From the number of members that two sets share, and their sizes."""
Screen = Callable[[Texts, Texts, float], NDArray[np.bool_]]
"""The pairs that an engine, at some threshold, rules out before it measures them."""


def jaccard(shared: Matrix, left: Matrix, right: Matrix) -> Matrix:
    return shared / (left + right - shared)


def dice(shared: Matrix, left: Matrix, right: Matrix) -> Matrix:
    return 2 * shared / (left + right)


def overlap(sources: Sequence[Collection[Hashable]], targets: Sequence[Collection[Hashable]], ratio: Ratio) -> Matrix:
    rows: dict[Hashable, list[int]] = defaultdict(list)
    columns: dict[Hashable, list[int]] = defaultdict(list)
    for holders, sets in ((rows, sources), (columns, targets)):
        for number, members in enumerate(sets):
            for member in members:
                holders[member].append(number)
    shared = np.zeros((len(sources), len(targets)))
    for member in rows.keys() & columns.keys():
        shared[np.ix_(rows[member], columns[member])] += 1
    with np.errstate(invalid="ignore"):
        return np.nan_to_num(ratio(shared, *by_side(len, sources, targets)))


def by_pieces(pieces: Callable[[str], Collection[Hashable]], ratio: Ratio) -> Measure:
    return lambda sources, targets: overlap([*map(pieces, sources)], [*map(pieces, targets)], ratio)


def grams(text: str, size: int, pad: str = "") -> set[str]:
    padded = pad * (size - 1) + text + pad * (size - 1)
    return {padded[start : start + size] for start in range(len(padded) - size + 1)}


def with_repeats(pieces: Iterable[str]) -> list[tuple[str, int]]:
    """A set in which a piece counts as often as it occurs."""
    return [(piece, number) for piece, count in Counter(pieces).items() for number in range(count)]


def by_scorer(scorer: Any, prepare: Callable[[str], str] | None = None) -> Measure:
    return lambda sources, targets: process.cdist(sources, targets, scorer=scorer, processor=prepare, dtype=np.float64)


def by_characters(ratio: Ratio) -> Measure:
    """Characters count as often as they occur. Sorted, those that two texts share are their longest subsequence."""

    def measure(sources: Texts, targets: Texts) -> Matrix:
        shared = by_scorer(LCSseq.similarity, lambda text: "".join(sorted(text)))(sources, targets)
        with np.errstate(invalid="ignore"):
            return np.nan_to_num(ratio(shared, *by_side(len, sources, targets)), copy=False)

    return measure


def best_jaro(shared: Matrix, left: Matrix, right: Matrix) -> Matrix:
    """If every shared character were in its place."""
    return (shared / left + shared / right + 1) / 3


def by_key(key: Callable[[str], str]) -> Measure:
    """0 where the keys are equal, and otherwise 1."""

    def differs(sources: Texts, targets: Texts) -> Matrix:
        codes: dict[str, int] = {}
        left, right = by_side(lambda text: codes.setdefault(key(text), len(codes)), sources, targets)
        return np.asarray(left != right, dtype=float)

    return differs


def by_side(read: Callable[[Any], Any], sources: Iterable[object], targets: Iterable[object]) -> tuple[Matrix, Matrix]:
    """The sources' numbers as a column and the targets' as a row, so that arithmetic on them gives every pair."""
    left, right = (np.array([*map(read, side)], dtype=float) for side in (sources, targets))
    return left[:, None], right[None, :]


def starts(groups: Sequence[Collection[object]]) -> NDArray[np.intp]:
    """Where each group begins once they are laid end to end."""
    return np.cumsum([0, *map(len, groups[:-1])], dtype=np.intp)


def jaro_counts(
    sources: Texts, targets: Texts, windows: Callable[[Any], Sequence[tuple[Any, Any]]]
) -> Iterator[tuple[Any, Any]]:
    """For each source, its common characters and its transpositions against every target.

    No library has the engines' windows, which follow the shorter length. `windows` gives, from that length, how far
    before and after its own place a character is sought. If there are two, the first picks the source's common
    characters and the last the target's, and a pair for which they pick different numbers has none.
    """
    lengths, first = np.array([*map(len, targets)]), starts(targets)
    letters = np.array([*map(ord, "".join(targets))], dtype=int)
    owners = np.repeat(np.arange(len(targets)), lengths)
    # Each list of places ends beyond the last target, so that a search always finds one.
    places = {code: np.append(np.flatnonzero(letters == code), len(letters)) for code in set(letters.tolist())}

    def matched(codes: list[int], before: Any, after: Any) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        in_source, in_targets = np.zeros((len(targets), len(codes)), bool), np.zeros(len(letters), bool)
        unused: dict[int, Any] = {}
        for at, code in enumerate(codes):
            if code in places:
                start = np.maximum(first + at - before, unused.get(code, first))
                place = places[code].take(np.searchsorted(places[code], start), mode="clip")
                in_source[:, at] = found = place < first + np.minimum(at + after + 1, lengths)
                in_targets[place[found]] = True
                unused[code] = np.where(found, place + 1, start)
        return in_source, in_targets

    for source in sources:
        codes = [*map(ord, source)]
        matches = [matched(codes, *window) for window in windows(np.minimum(len(source), lengths))]
        in_source, in_targets = matches[0][0], matches[-1][1]
        common = in_source.sum(axis=1)
        agree = common == np.bincount(owners[in_targets], minlength=len(targets))
        in_targets &= agree[owners]
        moved = np.broadcast_to(codes, in_source.shape)[in_source & agree[:, None]] != letters[in_targets]
        yield common * agree, np.bincount(owners[in_targets][moved], minlength=len(targets)) // 2
