"""Silk's measures. Each gives a distance by Silk's own arithmetic, which decides a pair that lies on its threshold."""

import math
import re
import unicodedata
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein, Prefix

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
)

_MOMENT = re.compile(
    r"(?:(-?\d{4,9})(?:-(\d\d)(?:-(\d\d))?)?)?"
    r"(?:(?:^|(?<=-\d\d-\d\d)T)([01]\d|2[0-4]):([0-5]\d):([0-5]\d|60)(?:\.\d+)?)?(?:Z|[-+]\d\d:\d\d)?",
    re.ASCII,
)
_SECONDS = (365 * 86400, 30 * 86400, 86400, 3600, 60, 1)
# What Java's collator passes over at primary strength: spaces, dashes, accents and control characters.
_IGNORED = re.compile(
    r"[\x00-\x20\x7f-\xa0\xad\u0300-\u0345\u0360\u0361\u0483-\u0486\u200b-\u2015\u20d0-\u20e1\u2212\ufeff-]"
)
# It knows the case of these letters only, so Greek and Cyrillic stay case-sensitive.
_COLLATED = str.maketrans(
    {chr(code): chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
    | {
        letter: spelt
        for letters, spelt in (("Ææ", "ae"), ("Œœ", "oe"), ("Þþ", "th"), ("ß", "ss"), ("Ð", "ð"))
        for letter in letters
    }
)

_edits = by_scorer(Levenshtein.distance)


def _distance(ratio: Ratio) -> Ratio:
    return lambda shared, left, right: 1 - ratio(shared, left, right)


def _share_of_edits(sources: Texts, targets: Texts) -> Matrix:
    """Two empty texts have no distance, and so do not match."""
    with np.errstate(invalid="ignore"):
        return _edits(sources, targets) / np.maximum(*by_side(len, sources, targets))


def _jaro(sources: Texts, targets: Texts) -> Matrix:
    counts = jaro_counts(sources, targets, lambda size: [((size + 1) // 2, (size + 1) // 2)])
    common, moved = np.array([*counts], dtype=np.float32).swapaxes(0, 1)
    left, right = by_side(len, sources, targets)
    with np.errstate(invalid="ignore"):
        return np.where(
            common, 1 - (common / left + common / right + np.divide(common - moved, common, dtype=float)) / 3, 1
        )


def _least_jaro(sources: Texts, targets: Texts) -> Matrix:
    return 1 - by_characters(best_jaro)(sources, targets)


def _jaro_winkler(sources: Texts, targets: Texts, jaro: Measure = _jaro) -> Matrix:
    distance = jaro(sources, targets)
    return distance - by_scorer(Prefix.similarity, lambda text: text[:4])(sources, targets) * 0.1 * distance


def _gap(read: Callable[[str], float]) -> Measure:
    return lambda sources, targets: np.abs(np.subtract(*by_side(read, sources, targets)))


def _days(text: str) -> float:
    """A missing month or day is the first, and the time zone is ignored."""
    moment = _MOMENT.fullmatch(text)
    if not moment or not int(moment[1] or 0):
        return math.nan
    try:
        day = np.datetime64(f"{moment[1]}-{moment[2] or '01'}-{moment[3] or '01'}")
    except ValueError:
        return math.nan
    return float(day.astype(int)) + (moment[4] == "24")


def _seconds(text: str) -> float:
    """Every year has 365 days and every month 30, and the time zone is ignored."""
    moment = _MOMENT.fullmatch(text)
    if not moment or (math.isnan(_days(text)) if moment[1] else not moment[4]):
        return math.nan
    return sum(int(field or 0) * size for field, size in zip(moment.groups(), _SECONDS, strict=True))


def _seconds_apart(sources: Texts, targets: Texts) -> Matrix:
    """Silk counts in 32 bits, which wrap round beyond 68 years."""
    gap = _gap(_seconds)(sources, targets) % 2**32
    return np.minimum(gap, 2**32 - gap)


def _point(text: str) -> list[float]:
    """Latitude and longitude: two numbers with exactly one space between them. WKT gives the longitude first."""
    numbers = [*map(java.double, java.split(re.sub("[^0-9.+ -]", "", text), " "))]
    return [math.nan] * 2 if len(numbers) != 2 else numbers[::-1] if text.startswith("POINT") else numbers


def _metres(sources: Texts, targets: Texts) -> Matrix:
    left, right = by_side(_point, sources, targets)
    first, second, turn = (angle * np.pi / 180 for angle in (left[..., 0], right[..., 0], left[..., 1] - right[..., 1]))
    cosine = np.sin(first) * np.sin(second) + np.cos(first) * np.cos(second) * np.cos(turn)
    # A degree is 60 nautical miles, each taken as 1.1515 statute miles.
    return np.asarray(np.arccos(np.clip(cosine, -1, 1)) * 180 / np.pi * 60 * 1.1515 * 1.609344 * 1000)


OF_WHOLE_SETS: dict[str, Ratio] = {"value_jaccard": _distance(jaccard), "value_dice": _distance(dice)}
MEASURES: dict[str, Measure] = {
    "exactmatch": by_key(str),
    "inequality": lambda sources, targets: 1 - by_key(str)(sources, targets),
    "relaxed_equality": by_key(lambda text: _IGNORED.sub("", unicodedata.normalize("NFKD", text)).translate(_COLLATED)),
    "levenshtein": _edits,
    "levenshtein_ratio": _share_of_edits,
    "jaro": _jaro,
    "jarowinkler": _jaro_winkler,
    "bigram": by_pieces(lambda text: grams(text, 2, "#"), _distance(jaccard)),
    "num": _gap(java.double),
    "numeric_equality": lambda sources, targets: np.asarray(_gap(java.double)(sources, targets) != 0, dtype=float),
    "date": _gap(_days),
    "datetime": _seconds_apart,
    "geo_orthodromic": _metres,
}
BEST_CASES: dict[str, Measure] = {
    "jaro": _least_jaro,
    "jarowinkler": lambda sources, targets: _jaro_winkler(sources, targets, _least_jaro),
}
"""For the slow measures, a quick one that never finds a pair less alike."""


def _lengths_differ(sources: Texts, targets: Texts, edits: Matrix | float) -> NDArray[np.bool_]:
    return _gap(len)(sources, targets) > edits


# Such a pair fails either way, but it scores −1, which a mean feels.
SCREENS: dict[str, Screen] = {
    "levenshtein": _lengths_differ,
    "levenshtein_ratio": lambda sources, targets, share: _lengths_differ(
        sources, targets, share * np.maximum(*by_side(len, sources, targets))
    ),
}
