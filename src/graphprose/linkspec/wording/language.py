"""One language's tables, with the little grammar that they need: cases, plurals, lists and numbers."""

import re
import tomllib
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from importlib.resources import files

from graphprose.errors import UsageError

_FOLDER = "linkspec"
_WIDE = Context(prec=200, rounding=ROUND_HALF_UP)


@cache
def codes() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in files("graphprose.lang").iterdir() if (folder / _FOLDER).is_dir()))


def language(code: str) -> "Language":
    """The language for `de`, and for `DE` or `de-AT` too."""
    base = re.split("[-_]", code.lower())[0]
    if base not in codes():
        raise UsageError(f"link rules cannot be said in {code!r}. Choose --lang from {', '.join(codes())}.")
    return _load(base)


@cache
def _load(code: str) -> "Language":
    tables: dict[str, dict[str, str]] = {}
    for file in (files("graphprose.lang") / code / _FOLDER).iterdir():
        if file.name.endswith(".toml"):
            tables |= tomllib.loads(file.read_text(encoding="utf-8"))
    return Language(code, tables)


class Phrase:
    """A noun phrase, or several joined by a word, that a template can decline: `{target:of}`."""

    __slots__ = ("_joint", "_language", "_parts")

    def __init__(self, language: "Language", *parts: str, joint: str = "") -> None:
        self._language, self._parts, self._joint = language, parts, joint

    def __format__(self, case: str) -> str:
        return self._joint.join([self._language.decline(part, case) for part in self._parts] if case else self._parts)


class Language:
    def __init__(self, code: str, tables: dict[str, dict[str, str]]) -> None:
        self.code, self.tables = code, tables
        self._grammar = tables["grammar"]
        self._digits = str.maketrans({".": self._grammar["decimal"], ",": self._grammar["thousands"], "-": "−"})

    def __getitem__(self, table: str) -> dict[str, str]:
        return self.tables[table]

    def decline(self, phrase: str, case: str) -> str:
        """Rewrite the start of a phrase, which covers German articles, Spanish contraction and French elision."""
        for start, declined in self.tables[f"case_{case}"].items():
            if phrase.startswith(start):
                return declined + phrase[len(start) :]
        return phrase

    def series(self, items: Sequence[str], conjunction: str) -> str:
        """`a, b and c`, for the conjunction `and` or `or`."""
        if len(items) == 1:
            return items[0]
        word, sound = self._grammar[conjunction], self._grammar.get(f"{conjunction}_changes_before")
        if sound and re.match(sound, items[-1], re.IGNORECASE):
            word = self._grammar[f"{conjunction}_changed"]
        return f"{', '.join(items[:-1])} {word} {items[-1]}"

    def quote(self, text: str) -> str:
        """Users' text in quotation marks, with what a terminal would obey or hide spelled out."""
        return self._grammar["quote"].format(printable(text))

    def number(self, value: Decimal, places: int | None = None) -> str:
        """Every digit of `value`, or exactly `places` decimals."""
        value = value.normalize(_WIDE) if places is None else value.quantize(Decimal(1).scaleb(-places), context=_WIDE)
        grouped = abs(value) >= int(self._grammar["thousands_from"])
        return format(value if value else abs(value), ",f" if grouped else "f").translate(self._digits)

    def percent(self, share: Decimal, places: int | None = None) -> str:
        return self._grammar["percent"].format(self.number(share * 100, None if places is None else places - 2))

    def quantity(self, value: Decimal, unit: str, places: int | None = None, *, in_digits: bool = False) -> str:
        """`one edit`, `30 days`."""
        units = self.tables["units"]
        singular = value == 1 or value < int(self._grammar["singular_below"])
        template = (
            (value == 1 and not in_digits and units.get(f"{unit}_1"))
            or (singular and units.get(f"{unit}_one"))
            or units[unit]
        )
        return template.format(self.number(value, places))

    def name_of_language(self, tag: str) -> str | None:
        from babel import Locale

        name: str | None = Locale(self.code).languages.get(tag)
        return name


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
