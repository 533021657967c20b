"""The measures, each from two lists of texts to a matrix in its own scale. A text that it cannot read gives NaN."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from difflib import SequenceMatcher
from statistics import mode
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Hamming, Jaro, JaroWinkler, Levenshtein

from graphprose.errors import UsageError
from graphprose.linkspec.evaluation.transforms import without_accents
from graphprose.linkspec.rule import Comparison

Matrix = NDArray[np.float64]
Texts = Sequence[str]
Measure = Callable[[Texts, Texts], Matrix]
Ratio = Callable[[Matrix, Matrix, Matrix], Matrix]

_EARTH_KM = 6371.0
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_SOUNDS = {
    letter: str(code)
    for code, letters in enumerate(("BFPV", "CGJKQSXZ", "DT", "L", "MN", "R"), 1)
    for letter in letters
}


def _jaccard(shared: Matrix, left: Matrix, right: Matrix) -> Matrix:
    return shared / (left + right - shared)


def _dice(shared: Matrix, left: Matrix, right: Matrix) -> Matrix:
    return 2 * shared / (left + right)


def _cosine(shared: Matrix, left: Matrix, right: Matrix) -> Matrix:
    return shared / np.sqrt(left * right)


OF_WHOLE_SETS: dict[str, Ratio] = {"set_jaccard": _jaccard, "value_jaccard": _jaccard, "value_dice": _dice}


def overlap(sources: Sequence[Collection[str]], targets: Sequence[Collection[str]], ratio: Ratio) -> Matrix:
    rows: dict[str, list[int]] = defaultdict(list)
    columns: dict[str, list[int]] = defaultdict(list)
    for holders, sets in ((rows, sources), (columns, targets)):
        for number, members in enumerate(sets):
            for member in members:
                holders[member].append(number)
    shared = np.zeros((len(sources), len(targets)))
    for member in rows.keys() & columns.keys():
        shared[np.ix_(rows[member], columns[member])] += 1
    left, right = (np.array([len(members) for members in sets], dtype=float) for sets in (sources, targets))
    with np.errstate(invalid="ignore"):
        return np.nan_to_num(ratio(shared, left[:, None], right[None, :]))


def _by_pieces(pieces: Callable[[str], set[str]], ratio: Ratio) -> Measure:
    return lambda sources, targets: overlap([*map(pieces, sources)], [*map(pieces, targets)], ratio)


def _words(text: str) -> set[str]:
    return set(text.split())


def _grams(text: str, size: int = 3) -> set[str]:
    return {text[start : start + size] for start in range(max(len(text) - size + 1, 1))}


def _by_scorer(scorer: Any, prepare: Callable[[str], str] | None = None) -> Measure:
    return lambda sources, targets: process.cdist(sources, targets, scorer=scorer, processor=prepare, dtype=np.float64)


def _by_key(key: Callable[[str], str]) -> Measure:
    def differs(sources: Texts, targets: Texts) -> Matrix:
        codes: dict[str, int] = {}
        left, right = (
            np.array([codes.setdefault(key(text), len(codes)) for text in texts]) for texts in (sources, targets)
        )
        return np.asarray(np.not_equal.outer(left, right), dtype=float)

    return differs


def _by_number(read: Callable[[str], float], distance: Callable[[Matrix, Matrix], Any]) -> Measure:
    def safely(text: str) -> float:
        try:
            return read(text)
        except (ValueError, OverflowError):
            return np.nan

    def measure(sources: Texts, targets: Texts) -> Matrix:
        left, right = np.array([*map(safely, sources)])[:, None], np.array([*map(safely, targets)])[None, :]
        return np.where(np.isnan(left + right), np.nan, distance(left, right))

    return measure


def _seconds(text: str) -> float:
    moment = datetime.fromisoformat(text.strip())
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _gap(left: Matrix, right: Matrix) -> Matrix:
    return np.abs(left - right)


def _soundex(text: str) -> str:
    """LIMES's own six-place code, which starts at the first consonant."""
    letters = re.sub("[AEIOUYHW]", "", re.sub(r"(.)[HW]?\1", r"\1", text.upper()))
    return (letters[:1] + "".join(_SOUNDS.get(letter, "") for letter in letters[1:])).ljust(6, "0")[:6]


def _monge_elkan(sources: Texts, targets: Texts) -> Matrix:
    left, right = ([text.split() or [""] for text in texts] for texts in (sources, targets))
    words = _by_pieces(_grams, _jaccard)(*([word for text in texts for word in text] for texts in (left, right)))
    best = np.maximum.reduceat(words, starts(right), axis=1)
    totals: Matrix = np.add.reduceat(best, starts(left), axis=0)
    return np.asarray(totals / np.array([len(text) for text in left])[:, None])


def _ratcliff(sources: Texts, targets: Texts) -> Matrix:
    matrix = np.zeros((len(sources), len(targets)))
    for column, target in enumerate(targets):
        matcher = SequenceMatcher(b=target, autojunk=False)
        for row, source in enumerate(sources):
            matcher.set_seq1(source)
            matrix[row, column] = matcher.ratio()
    return matrix


def _vectors(texts: Texts, size: int) -> Matrix:
    rows = (_NUMBER.findall(text) for text in texts)
    return np.array([row if len(row) == size else [np.nan] * size for row in rows], dtype=float)


def _euclidean(sources: Texts, targets: Texts) -> Matrix:
    size = mode([count for text in sources if (count := len(_NUMBER.findall(text)))] or [1])
    left, right = _vectors(sources, size), _vectors(targets, size)
    distances: Matrix = np.linalg.norm(left[:, None, :] - right[None, :, :], axis=2)
    return distances


def _points(texts: Texts) -> Matrix:
    """Latitude and longitude in radians. WKT gives the longitude first."""
    texts = [re.sub("<[^<>]*>", "", text).strip().upper() for text in texts]
    if shape := next(filter(None, (re.match("(?:MULTI|LINE|POLY|GEOM)[A-Z]*", text) for text in texts)), None):
        raise UsageError(f"only points can be compared on records, and these hold a {shape[0]}.")
    points = _vectors(texts, 2)
    is_wkt = np.array([text.startswith("POINT") for text in texts])
    radians: Matrix = np.radians(np.where(is_wkt[:, None], points[:, ::-1], points))
    return radians


def _kilometres(sources: Texts, targets: Texts) -> Matrix:
    left, right = _points(sources)[:, None, :], _points(targets)[None, :, :]
    half = np.sin((left - right) / 2) ** 2
    chord = half[..., 0] + np.cos(left[..., 0]) * np.cos(right[..., 0]) * half[..., 1]
    distances: Matrix = 2 * _EARTH_KM * np.arcsin(np.sqrt(np.minimum(chord, 1)))
    return distances


# Between single points, all of these are the plain distance.
_OF_POINTS = "geo_orthodromic geo_hausdorff geo_symmetric_hausdorff geo_min geo_max geo_avg geo_mean geo_frechet"
_MEASURES: dict[str, Measure] = {
    "exactmatch": _by_key(str),
    "inequality": lambda sources, targets: 1 - _by_key(str)(sources, targets),
    "relaxed_equality": _by_key(lambda text: without_accents(text).casefold()),
    "levenshtein": _by_scorer(Levenshtein.distance),
    "levenshtein_ratio": _by_scorer(Levenshtein.normalized_similarity),
    "jaro": _by_scorer(Jaro.similarity),
    "jarowinkler": _by_scorer(JaroWinkler.similarity),
    "soundex": _by_scorer(Hamming.normalized_similarity, _soundex),
    "trigram": _by_pieces(_grams, _jaccard),
    "qgrams": _by_pieces(_grams, _jaccard),
    "bigram": _by_pieces(lambda text: _grams(f"#{text}#", 2), _jaccard),
    "jaccard": _by_pieces(_words, _jaccard),
    "cosine": _by_pieces(_words, _cosine),
    "overlap": _by_pieces(_words, _dice),
    "mongeelkan": _monge_elkan,
    "ratcliff": _ratcliff,
    "euclidean": _euclidean,
    "num": _by_number(float, _gap),
    "numeric_equality": _by_number(float, np.not_equal),
    "date": _by_number(lambda text: _seconds(text.strip()[:10]) // 86400, _gap),
    "datetime": _by_number(_seconds, _gap),
    **dict.fromkeys(_OF_POINTS.split(), _kilometres),
}


def starts(groups: Sequence[Collection[object]]) -> NDArray[np.intp]:
    """Where each group begins once they are laid end to end."""
    return np.cumsum([0, *map(len, groups[:-1])], dtype=np.intp)


def require_support(comparison: Comparison) -> None:
    if not comparison.known or (comparison.measure not in _MEASURES and comparison.measure not in OF_WHOLE_SETS):
        what = comparison.measure
    elif comparison.parameters:
        what = f"{comparison.measure} with the parameter {comparison.parameters[0][0]}"
    else:
        return
    supported = ", ".join(sorted({*_MEASURES, *OF_WHOLE_SETS}))
    raise UsageError(f"the measure {what} cannot be run on records. These can: {supported}.")


def measured(comparison: Comparison, sources: Texts, targets: Texts) -> Matrix:
    matrix = _MEASURES[comparison.measure](sources, targets)
    if comparison.scale == "distance":
        return 1 - matrix
    return matrix * 1000 if comparison.scale == "m" else matrix
