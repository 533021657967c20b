"""Columns of standard codes, which a reader knows by their names."""

from collections.abc import Sequence

_CONTINENTS = {
    "AF": "Africa",
    "AN": "Antarctica",
    "AS": "Asia",
    "EU": "Europe",
    "NA": "North America",
    "OC": "Oceania",
    "SA": "South America",
}
_OF_CODES = frozenset(["iso", "iso2", "code", "alpha2"])
# Other schemes share most of ISO's letters and give them to other countries, so nearly all must agree.
_NEARLY_ALL = 0.95


def spelt_out(words: Sequence[str], values: Sequence[str]) -> tuple[str, dict[str, str]] | None:
    """For a column of countries or continents: its heading without `iso` or `code`, and the name for each code."""
    rest, codes = [word for word in words if word not in _OF_CODES], set(values)
    if not (rest and codes and all(len(code) == 2 and code.isupper() for code in codes)):
        return None
    names = _CONTINENTS if rest[-1] == "continent" else _countries() if rest[-1] == "country" else {}
    return (" ".join(rest), names) if len(codes & names.keys()) >= _NEARLY_ALL * len(codes) else None


def _countries() -> dict[str, str]:
    from babel import Locale

    return {code: name.replace(" & ", " and ") for code, name in Locale("en").territories.items() if code.isalpha()}
