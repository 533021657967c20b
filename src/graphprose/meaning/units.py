"""Units that no table lists, from the way their names are built: QUDT's and OM's IRIs, and UCUM's codes."""

from collections.abc import Callable

from graphprose.facts.naming import local_name
from graphprose.facts.units import Factor, Unit
from graphprose.lazy_patterns import lazy_pattern

QUDT, UCUM = "http://qudt.org/vocab/unit/", "urn:ucum:"

LookUp = Callable[[str], Unit | None]
"""The listed unit with this IRI."""

_QUDT = (QUDT, "https://qudt.org/vocab/unit/", "http://qudt.org/2.1/vocab/unit/")
_UCUM = (UCUM, "http://unitsofmeasure.org/", "https://w3id.org/uom/")
# These spell their units out: QUDT 1, OM 2, OM 1.8 and DBpedia.
_SPELT = (
    "http://qudt.org/vocab/unit#",
    "http://qudt.org/1.1/vocab/unit#",
    "http://data.nasa.gov/qudt/owl/unit#",
    "http://www.ontology-of-units-of-measure.org/resource/om-2/",
    "http://www.wurvoc.org/vocabularies/om-1.8/",
    "http://dbpedia.org/datatype/",
)
NAMESPACES = (*_QUDT, *_UCUM, *_SPELT)

_PREFIXES = {
    **{"da": "deca", "h": "hecto", "k": "kilo", "M": "mega", "G": "giga", "T": "tera", "P": "peta", "E": "exa"},
    **{"d": "deci", "c": "centi", "m": "milli", "u": "micro", "n": "nano", "p": "pico", "f": "femto", "a": "atto"},
    **{"Ki": "kibi", "Mi": "mebi", "Gi": "gibi", "Ti": "tebi"},
}
_SPELT_OUT = lazy_pattern(r"[A-Za-z][a-z]+(?:[A-Z][a-z]{2,})*")
_QUDT_FACTOR = lazy_pattern(rf"({'|'.join(map(str.capitalize, _PREFIXES.values()))})?([A-Z]\w*?)([2-9])?")
_UCUM_FACTOR = lazy_pattern(r"([./]?)((?:\[[^\]]*\]|[A-Za-z%])+)([+-]?[1-9])?")
# UCUM allows these no prefix, so `ph` is no picohour.
_NOT_METRIC = frozenset(["min", "h", "d", "wk", "mo", "a", "deg", "%", "atm"])
# What tells a unit from its namesakes, as in `second-Time` and `DegreeAngle`.
_SENSE = lazy_pattern(
    r"(?<=econd)[-_]?[Tt]ime|(?<=inute)[-_]?[Tt]ime|(?<=Degree)Angle|(?<=Pound)Mass|-[Ii]nternational"
)


def built_unit(iri: str, look_up: LookUp, named: Callable[[str], Unit]) -> Unit | None:
    if iri.startswith(_QUDT):
        name = local_name(iri)
        # Some data has QUDT 1's names in the later namespace.
        return _qudt(name, look_up) or (look_up(name) if _SPELT_OUT.fullmatch(name) else None)
    if iri.startswith(_UCUM):
        return _ucum(iri.removeprefix(UCUM) if iri.startswith(UCUM) else local_name(iri), look_up)
    name = local_name(iri)
    # OM's classes, such as Length, share the namespace of its units.
    if not iri.startswith(_SPELT) or ("/om-" in iri and not name[:1].islower()):
        return None
    name = _SENSE.sub("", name)
    return look_up(name) or named(name)


def _qudt(name: str, look_up: LookUp) -> Unit | None:
    """All that follows PER divides: W-PER-M2-K."""
    if unit := look_up(QUDT + name):
        return unit
    factors, sign = [], 1
    for part in name.split("-"):
        if part == "PER":
            sign = -1
            continue
        found = _QUDT_FACTOR.fullmatch(part)
        if not (found and (unit := look_up(QUDT + found[2]))):
            return None
        factors.append(Factor((found[1] or "").lower(), unit, sign * int(found[3] or 1)))
    return Unit(factors=tuple(factors)) if factors else None


def _ucum(code: str, look_up: LookUp) -> Unit | None:
    """A slash divides by the next factor alone. A code with brackets, numbers or notes is left as it is."""
    if unit := look_up(UCUM + code):
        return unit
    parts = list(_UCUM_FACTOR.finditer(code))
    if not parts or "".join(part[0] for part in parts) != code or not all(part[1] for part in parts[1:]):
        return None
    factors = []
    for operator, symbol, power in (part.groups() for part in parts):
        readings = [("", symbol)] + [
            (prefix, symbol[len(short) :])
            for short, prefix in _PREFIXES.items()
            if symbol.startswith(short) and symbol[len(short) :] not in _NOT_METRIC
        ]
        known = [(prefix, unit) for prefix, atom in readings if (unit := look_up(UCUM + atom))]
        if not known:
            return None
        factors.append(Factor(*known[0], int(power or 1) * (-1 if operator == "/" else 1)))
    return Unit(factors=tuple(factors))
