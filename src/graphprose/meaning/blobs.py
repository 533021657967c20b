"""Values that are written for programs, and that no reader wants. Each is known by its look."""

import re

from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.markup import is_html

SHORTEST = 12
HASH = "a checksum or hash"

_DIGEST = r"(?=[0-9]*[a-f])(?:[0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{56}|[0-9a-f]{64}|[0-9a-f]{96}|[0-9a-f]{128})"
_SHAPES = "LINESTRING|POLYGON|MULTI(?:POINT|LINESTRING|POLYGON)|GEOMETRYCOLLECTION|POLYHEDRALSURFACE|TIN"
_DECIMAL = r"[-+]?\d++(?:\.\d++)?(?:e[-+]?\d++)?"
# By the reason for skipping it: how a value starts.
_LOOKS = {
    HASH: rf"(?i:(?:(?:sha-?\d+|md5|blake\w+)[:=$-] ?)?{_DIGEST}$)|sha\d+-[\w+/]{{40,}}=*$|\$(?:2[aby]|argon2\w*)\$",
    "the outline of a shape": rf"(?i:(?:<[^<>]*> *|SRID=\d+;)?(?:{_SHAPES}) ?[ZM]* ?\([( ]*(?:[-+\d]|[A-Z]+ ?\())"
    r'|<gml:(?!Point)|\{\s*"type":\s*"(?:Multi\w+|Polygon|LineString)"',
    "a long run of numbers": rf"[\[(]?(?:{_DECIMAL}[,; ]++){{30}}",
    "encoded data": r"data:[\w/+.;=-]*;base64,|-----BEGIN [A-Z ]+-----|(?:0x)?[0-9a-fA-F]{130,}$|eyJ[\w-]+\.eyJ",
    "a MARC field": r"=?\d{3}[\d #\\_]{0,4}[$‡][a-z0-9](?<!\$\d)"
    r"|\d{3}[\d #\\_]{2}\$\d\d{3}-|\d{5}[acdnp][a-z]{2}.{2}22\d{5}",
    "serialised data": r"""(?=.{120})(?:[\[{\s]*\{\s*["'][^"']*["']\s*:.*[\]}]$|<\?xml|[aO]:\d+:[{"])""",
    "a long sequence of letters": r"[A-Z]{200,}$|[acgtun]{200,}$",
}
_LOOK = lazy_pattern("|".join(f"({pattern})" for pattern in _LOOKS.values()), re.DOTALL)
_REASONS = list(_LOOKS)
_BASE64 = lazy_pattern(r"(?:[A-Za-z0-9+/]{60,}+\s*)++[A-Za-z0-9+/]*+={0,2}")
_HOLE = lazy_pattern(r"\{\{[^{}]{1,60}\}\}|\{%[^{}]{1,80}%\}|\$\{[^{}]{1,60}\}")
_LICENCE_TEMPLATE = ("<<var;", "<<beginOptional")
_LEGAL = lazy_pattern(r"(?i)hereby grant|redistribut|warrant(?:y|ies)|merchantability|liab(?:le|ility)|licensor")
_LONG, _CHARACTERS_TO_A_HOLE = 600, 80


def why_unreadable(text: str) -> str | None:
    text = text.strip()
    if found := _LOOK.match(text):
        return _REASONS[(found.lastindex or 1) - 1]
    if len(text) < 60:
        return None
    # A long path has the same alphabet, but few capitals.
    if _BASE64.fullmatch(text) and not text.isupper() and sum(map(str.isupper, text)) * 4 > len(text):
        return "encoded data"
    holes = len(_HOLE.findall(text)) if "{" in text else 0
    if holes > max(2, len(text) / _CHARACTERS_TO_A_HOLE) or any(mark in text for mark in _LICENCE_TEMPLATE):
        return "a template"
    if len(text) > _LONG and "<" in text and is_html(text):
        is_licence = len({word.lower()[:4] for word in _LEGAL.findall(text)}) > 2 or 'license-text"' in text
        return "the whole text of a licence" if is_licence else None
    return None
