"""The measures that each engine knows, and the scale of each. The words for them are in `lang/*/linkspec`."""

from functools import lru_cache

from graphprose.linkspec.rule import Scale


def _same(names: str) -> dict[str, str]:
    return {name: name for name in names.split()}


_SOUNDS = "soundex refinedsoundex meta doublemeta nysiis caverphone1 caverphone2 matchrating koeln daitchmokotoff"
_STRINGS = f"jaro jarowinkler trigram qgrams jaccard cosine overlap mongeelkan ratcliff {_SOUNDS}"
_MEANINGS = "set_jaccard shortest_path lch li wupalmer"
_PLACES = """geo_orthodromic geo_hausdorff geo_symmetric_hausdorff geo_min geo_max geo_avg geo_mean geo_frechet
    geo_sum_of_min geo_link geo_surjection geo_fairsurjection"""
_SHAPES = """top_equals top_disjoint top_intersects top_touches top_crosses top_overlaps top_within top_contains
    top_covers top_covered_by"""
_TIMES = """tmp_before tmp_after tmp_meets tmp_is_met_by tmp_overlaps tmp_is_overlapped_by tmp_starts tmp_is_started_by
    tmp_finishes tmp_is_finished_by tmp_during tmp_during_reverse tmp_equals tmp_concurrent tmp_predecessor
    tmp_successor"""
_SILK_SIMILARITIES = "levenshtein_ratio bigram substring tokenwise value_jaccard value_dice softjaccard vector_cosine"
_SILK_RELATIONS = """inequality relaxed_equality numeric_equality lower lower_or_equal greater greater_or_equal
    is_substring starts_with inside_interval"""

_BY_SCALE: dict[Scale, str] = {
    "similarity": f"{_STRINGS} {_MEANINGS} {_SILK_SIMILARITIES}",
    "relation": f"exactmatch {_SHAPES} {_TIMES} {_SILK_RELATIONS}",
    "edits": "levenshtein",
    "km": _PLACES,
    "days": "date",
    "seconds": "datetime",
    "difference": "euclidean num",
}
SCALES: dict[str, Scale] = {name: scale for scale, names in _BY_SCALE.items() for name in names.split()}

TEXT_MEASURES = frozenset(f"{_STRINGS} {_SILK_SIMILARITIES} levenshtein exactmatch relaxed_equality".split())
WHOLE_SET_MEASURES = frozenset({"set_jaccard", "value_jaccard", "value_dice", "softjaccard", "vector_cosine"})
"""These compare all values at once. Every other measure takes the best pair of values."""
FOLLOW_VARIABLES = frozenset({"trigram", "qgrams", "jaccard", "cosine", "overlap"})
"""With swapped arguments LIMES lets these follow the variables. The others go by position."""
SCREENED_BY_THRESHOLD = frozenset({"jaro", "jarowinkler", "ratcliff"})
"""LIMES's index rules out pairs for these by the threshold that they are run at, whatever their score."""

RUNS_AS = {
    "less_than": ("exactmatch", "less_than is meant as string order, but LIMES runs it as equality"),
    "manhattan": ("euclidean", "LIMES runs manhattan as the Euclidean distance"),
    "geo_great_elliptic": ("geo_orthodromic", "LIMES runs geo_great_elliptic as the great-circle distance"),
}
APPROXIMATIONS = {
    f"top_cobalt_{box}_{shape.removeprefix('top_')}": (shape, box)
    for box in ("area", "diagonal", "mixed")
    for shape in _SHAPES.split()
    if shape != "top_crosses"
}
_LIMES = {
    **_same(f"exactmatch levenshtein euclidean {_STRINGS} {_MEANINGS} {_PLACES} {_SHAPES} {_TIMES}"),
    **{
        f"geo_{way}_hausdorff": "geo_hausdorff"
        for way in ("naive", "fast", "indexed", "centroid_indexed", "scan_indexed")
    },
    **{name: measure for name, (measure, _) in (RUNS_AS | APPROXIMATIONS).items()},
}

SILK = {
    **_same("jaro date num"),
    "levenshteinDistance": "levenshtein",
    "levenshtein": "levenshtein_ratio",
    "jaroWinkler": "jarowinkler",
    "qGrams": "bigram",
    "substring": "substring",
    "substringDistance": "substring",
    "tokenwiseDistance": "tokenwise",
    "jaccard": "value_jaccard",
    "dice": "value_dice",
    "softjaccard": "softjaccard",
    "cosine": "vector_cosine",
    "equality": "exactmatch",
    "inequality": "inequality",
    "relaxedEquality": "relaxed_equality",
    "numericEquality": "numeric_equality",
    "lowerThan": "lower",
    "greaterThan": "greater",
    "isSubstring": "is_substring",
    "startsWith": "starts_with",
    "insideNumericInterval": "inside_interval",
    "dateTime": "datetime",
    "wgs84": "geo_orthodromic",
}


@lru_cache(maxsize=1024)
def limes_measure(written: str) -> tuple[str, str] | None:
    """The name that LIMES finds at the start of `written`, and the measure that it then runs."""
    name = max((name for name in _LIMES if written.lower().startswith(name)), key=len, default=None)
    return (name, _LIMES[name]) if name else None
