"""Points in well-known text, whose axes come in the order that their reference system gives."""

import re

from graphprose.facts.values import Point
from graphprose.lazy_patterns import lazy_pattern

_DECIMAL = r"([+-]?\d+(?:\.\d+)?(?:[eE][+-]?\d{1,2})?)"
_POINT = lazy_pattern(rf"(?i)(?:<([^<>]*)> ?|SRID=(\d+);)?POINT ?\( ?{_DECIMAL} {_DECIMAL} ?\)", re.ASCII)
_PADDING = lazy_pattern(r"^([+-]?)0+(?=\d)")
_EPSG = lazy_pattern(r"(?i)EPSG[/:](?:[\d.]*[/:])?(\d+)$")
# WGS 84, ETRS89, NAD83, GDA94 and GDA2020, in degrees. EPSG puts latitude first in each.
_GEOGRAPHIC = frozenset(["4326", "4258", "4269", "4283", "7844"])


def wkt_point(text: str, typed: bool) -> Point | None:
    """GeoSPARQL's default is longitude first, but a string that names no system may be a point on any plane."""
    found = _POINT.fullmatch(text)
    if not found:
        return None
    system, srid = found.group(1, 2)
    first, second = (_PADDING.sub(r"\1", each) for each in found.group(3, 4))
    if system and (code := _EPSG.search(system)) and code[1] in _GEOGRAPHIC:
        latitude, longitude = first, second
    # PostGIS, whose notation SRID is, always has longitude first.
    elif system.endswith("CRS84") if system else srid in _GEOGRAPHIC if srid else typed:
        longitude, latitude = first, second
    else:
        return None
    on_earth = abs(float(latitude)) <= 90 and abs(float(longitude)) <= 180
    return Point(latitude=latitude, longitude=longitude) if on_earth else None
