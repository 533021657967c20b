"""LIMES's measures as its mappers run them: a similarity, or the distance d that it scores as 1/(1+d)."""

import re
from difflib import SequenceMatcher
from itertools import chain, groupby

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Hamming, Jaro, Levenshtein, Prefix

from graphprose.errors import UsageError
from graphprose.linkspec.evaluation import java
from graphprose.linkspec.evaluation.similarity import (
    Matrix,
    Measure,
    Ratio,
    Screen,
    Texts,
    best_jaro,
    by_characters,
    by_key,
    by_pieces,
    by_scorer,
    by_side,
    dice,
    grams,
    jaccard,
    jaro_counts,
    overlap,
    starts,
    with_repeats,
)

_EARTH_KM = 6371.0
_WINKLER_FROM = 0.7
_POINT = re.compile(r"\s*POINT\s*[ZM]*\s*\(\s*(\S+)\s+([^\s)]+)[^)]*\)", re.IGNORECASE)
_SHAPE = re.compile(r"\s*((?:MULTI|LINE|POLY|GEOM)[A-Z]*)", re.IGNORECASE)
_SOUNDS = {
    letter: str(code)
    for code, letters in enumerate(("AEIOUYHW", "BFPV", "CGJKQSXZ", "DT", "L", "MN", "R"))
    for letter in letters
}

_trigrams = by_pieces(lambda text: grams(text, 3, " "), jaccard)


def _words(text: str) -> list[tuple[str, int]]:
    return with_repeats(re.findall("[^ \t.,?!]+", text))


def _cosine(shared: Matrix, left: Matrix, right: Matrix) -> Matrix:
    return shared / np.sqrt(left * right)


def _jaro(sources: Texts, targets: Texts) -> Matrix:
    """The window is lopsided, and is empty for a single character. The sum is in single precision."""
    counts = jaro_counts(sources, targets, lambda size: [(size // 2, size // 2 - 1), (size // 2 - 1, size // 2)])
    common, moved = np.array([*counts], dtype=np.float32).swapaxes(0, 1)
    left, right = (side.astype(np.float32) for side in by_side(len, sources, targets))
    with np.errstate(invalid="ignore"):
        total = common / left + common / right + (common - moved) / common
    return np.asarray(np.divide(np.nan_to_num(total), 3, dtype=float))


def _boosted(jaro: Matrix, prefix: Matrix | int) -> Matrix:
    return np.where(jaro > _WINKLER_FROM, jaro + prefix * 0.1 * (1 - jaro), jaro)


def _jaro_winkler(sources: Texts, targets: Texts) -> Matrix:
    left, right = ([java.trim(text).upper() for text in texts] for texts in (sources, targets))
    # A digit ends the common beginning.
    prefix = by_scorer(Prefix.similarity, lambda text: re.split("[0-9]", text[:4])[0])(left, right)
    return _boosted(by_scorer(Jaro.similarity)(left, right), prefix) * by_side(bool, left, right)[0]


def _soundex_code(text: str) -> str:
    letters = re.sub("[^A-Za-z]", "", text).upper()
    # A vowel parts two letters of one sound, but H and W do not.
    sounds = [sound for sound, _ in groupby(map(_SOUNDS.__getitem__, letters[:1] + re.sub("[HW]", "", letters[1:])))]
    return letters and (letters[0] + "".join(sounds[1:]).replace("0", "") + "000")[:4]


def _soundex(sources: Texts, targets: Texts) -> Matrix:
    codes = [*map(_soundex_code, sources)], [*map(_soundex_code, targets)]
    left, right = by_side(bool, *codes)
    return np.where(left * right, by_scorer(Hamming.normalized_similarity)(*codes), np.nan)


def _monge_elkan(sources: Texts, targets: Texts) -> Matrix:
    # A text of spaces alone has no words, and so gets one with no pieces, which matches nothing.
    left, right = (
        [[grams(word, 3, " ") for word in java.split(text, " ")] or [set()] for text in texts]
        for texts in (sources, targets)
    )
    best = np.maximum.reduceat(overlap([*chain(*left)], [*chain(*right)], jaccard), starts(right), axis=1)
    # Word by word, since NumPy's own order of adding would move a score that lies on its threshold.
    return np.array(
        [sum(best[start : start + len(text)]) / len(text) for start, text in zip(starts(left), left, strict=True)]
    )


def _ratcliff(sources: Texts, targets: Texts) -> Matrix:
    # The order settles ties between common substrings, and LIMES starts from the side with the longest text.
    if max(map(len, sources)) < max(map(len, targets)):
        return _ratcliff(targets, sources).T
    matrix = np.zeros((len(sources), len(targets)))
    for column, target in enumerate(targets):
        matcher = SequenceMatcher(b=target.lower(), autojunk=False)
        for row, source in enumerate(sources):
            matcher.set_seq1(source.lower())
            matrix[row, column] = matcher.ratio() if source else 0
    return matrix


def _euclidean(sources: Texts, targets: Texts) -> Matrix:
    size = min(text.count("|") for text in sources) + 1

    def vector(text: str) -> list[float]:
        return [*map(java.double, text.split("|"))] if text.count("|") == size - 1 else [np.nan] * size

    left, right = by_side(vector, sources, targets)
    return np.asarray(np.linalg.norm(left - right, axis=2))


def _wkt_point(text: str) -> list[float]:
    """The two numbers in the order written. WKT puts the longitude first, but LIMES takes that for the latitude."""
    text = re.sub("<.*>", "", text)
    if shape := _SHAPE.match(text):
        raise UsageError(f"only points can be compared on records, and these hold a {shape[1].upper()}.")
    point = _POINT.match(text)
    return [*map(java.double, point.groups())] if point else [np.nan] * 2


def _documented_point(text: str) -> list[float]:
    """Latitude and longitude, from WKT or from two numbers in that order."""
    numbers = [*map(java.double, re.split(r"[\s,|]+", text.strip()))]
    return numbers if len(numbers) == 2 and not np.isnan(numbers).any() else _wkt_point(text)[::-1]


def _kilometres(source: Matrix, target: Matrix) -> Matrix:
    left, right = np.radians(source), np.radians(target)
    half = np.sin((left - right) / 2) ** 2
    chord = half[..., 0] + np.cos(left[..., 0]) * np.cos(right[..., 0]) * half[..., 1]
    return np.asarray(2 * _EARTH_KM * np.arcsin(np.sqrt(np.clip(chord, 0, 1))))


OF_SHAPES = ("geo_hausdorff", "geo_symmetric_hausdorff", "geo_min", "geo_max", "geo_avg", "geo_mean", "geo_frechet")
"""Between single points these are the plain distance. They read only the first of a record's values."""

OF_WHOLE_SETS: dict[str, Ratio] = {"set_jaccard": jaccard}
MEASURES: dict[str, Measure] = {
    "exactmatch": by_key(str),
    "levenshtein": by_scorer(Levenshtein.distance),
    "jaro": _jaro,
    "jarowinkler": _jaro_winkler,
    "soundex": _soundex,
    "trigram": _trigrams,
    "qgrams": _trigrams,
    "jaccard": by_pieces(_words, jaccard),
    "cosine": by_pieces(_words, _cosine),
    "overlap": by_pieces(_words, dice),
    "mongeelkan": _monge_elkan,
    "ratcliff": _ratcliff,
    "euclidean": _euclidean,
    "geo_orthodromic": lambda sources, targets: _kilometres(*by_side(_documented_point, sources, targets)),
    **dict.fromkeys(OF_SHAPES, lambda sources, targets: _kilometres(*by_side(_wkt_point, sources, targets))),
}
BEST_CASES: dict[str, Measure] = {"jaro": by_characters(best_jaro)}
"""For the slow measures, a quick one that never finds a pair less alike."""


def deciding(sources: Texts) -> list[str]:
    """The sources that decide how `ratcliff` and `euclidean` measure all the others."""
    return [max(sources, key=lambda text: len(java.units(text))), min(sources, key=lambda text: text.count("|"))]


def _by_characters(best_case: Ratio) -> Screen:
    """The index counts shared characters as they are written, although the measure then ignores their case."""
    return lambda sources, targets, threshold: by_characters(best_case)(sources, targets) < threshold


def _share_no_piece(sources: Texts, targets: Texts, _threshold: float) -> NDArray[np.bool_]:
    """An empty text is never found, and two of three or more characters only through three in a row that they share."""
    shorter = np.minimum(*by_side(len, sources, targets))
    shared = by_pieces(lambda text: grams(text, 3), jaccard)(sources, targets)
    return np.asarray((shorter == 0) | ((shorter >= 3) & (shared == 0)))


def _too_long_for_jaro(sources: Texts, targets: Texts, threshold: float) -> NDArray[np.bool_]:
    """The longest text that could still reach the threshold. Rounding can put that just below a whole number."""
    left, right = by_side(len, sources, targets)
    shorter = np.minimum(left, right)
    with np.errstate(all="ignore"):
        longest = shorter * shorter / ((3 * threshold - 1) * shorter - shorter)
    return np.asarray((longest >= 0) & (np.maximum(left, right) > longest))


SCREENS: dict[str, Screen] = {
    "jarowinkler": _by_characters(lambda shared, left, right: _boosted(best_jaro(shared, left, right), 4)),
    "ratcliff": _by_characters(dice),
    "levenshtein": _share_no_piece,
    "jaro": _too_long_for_jaro,
}

_LOSSY = "LIMES's index for {} also loses some pairs that reach the threshold, depending on the other records"
DEPARTURES = {
    "jarowinkler": _LOSSY.format("jarowinkler"),
    "ratcliff": _LOSSY.format("ratcliff"),
    "geo_orthodromic": "geo_orthodromic is run as documented, but LIMES 1.8.1 stops on WKT and, on lat|long, "
    "links only points that nearly coincide",
}
"""Warnings for what LIMES does and a run here does not."""
