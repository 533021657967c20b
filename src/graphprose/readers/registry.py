"""All formats, and the one way to tell which a source is in: `--from`, then the suffix, then the content."""

import codecs
import re
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from graphprose.errors import InputError, UsageError
from graphprose.readers import formats
from graphprose.readers.format import Format, Head, Match
from graphprose.readers.source import HEAD_BYTES, SAVE_AS_UTF8, Source

_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ZIP = b"PK\x03\x04"


@cache
def all_formats() -> tuple[Format, ...]:
    # pkgutil would import inspect, which slows every start.
    names = sorted(file.stem for folder in formats.__path__ for file in Path(folder).glob("[a-z]*.py"))
    modules = (import_module(f"{formats.__name__}.{name}") for name in names)
    return tuple(format for module in modules for format in module.FORMATS)


def format_names() -> str:
    return ", ".join(sorted(format.name for format in all_formats()))


def format_of(source: Source, *own: Format) -> Format | None:
    """The format of the source, or `None` if it is empty.

    `own` are what one command takes besides facts, such as link rules. They are asked first, in turn.
    """
    for each in own:
        if _is_in(source, each):
            return each
    choose = f"Pass --from with one of: {format_names()}."
    if source.format and not _claimants(source, all_formats()):
        raise UsageError(f"{source.format} is not an input format. {choose}")
    found, head = format_among(source, all_formats()), _head(source)
    if not (found and found.binary):
        # XML declares its encoding. Nothing else does.
        if source.head().startswith(_UTF16) and not head.start.startswith(b"<?xml"):
            raise InputError("this file is UTF-16", source.name, remedy=SAVE_AS_UTF8)
        if head.start.startswith(_ZIP):
            raise InputError("this is a zip file or a spreadsheet", source.name, remedy="Unpack it, or save it as CSV.")
    if head.is_whole and not head.start:
        return None
    if found is None:
        raise InputError("cannot tell what format this is", source.name, remedy=choose)
    return found


def format_among(source: Source, candidates: Sequence[Format]) -> Format | None:
    """Which of these formats the source is in, if any."""
    claimants, word = _claimants(source, candidates), _word(source)
    if source.format and (not claimants or any(each.name == word for each in claimants)):
        return next((each for each in claimants if each.name == word), None)
    if len(claimants) == 1:
        return claimants[0]
    owners = (each for each in claimants if word in (each.name, *each.suffixes))
    return _sniffed(_head(source), claimants or candidates) or next(owners, None)


def _is_in(source: Source, format: Format) -> bool:
    """A suffix alone does not settle it, since a format of facts may go by the same one."""
    if source.format:
        return bool(_claimants(source, [format]))
    return _sniffed(_head(source), [format]) is not None


def _word(source: Source) -> str:
    """`--from` may give a suffix, such as `ttl` or `xml`, which then counts in place of the file's."""
    return re.sub(r"[./ -]", "", (source.format or source.suffix).lower())


def _claimants(source: Source, candidates: Sequence[Format]) -> list[Format]:
    word = _word(source)
    return [each for each in candidates if word in (each.name, *each.suffixes, *each.shared_suffixes)]


def _head(source: Source) -> Head:
    raw = source.head()
    start = raw.decode("utf-16", "ignore").encode() if raw.startswith(_UTF16) else raw
    return Head(start.lstrip(), len(raw) < HEAD_BYTES, source.suffix, source.name)


def _sniffed(head: Head, candidates: Sequence[Format]) -> Format | None:
    matches = [(each.probe(head), each) for each in candidates if each.probe]
    best = max((match for match, _ in matches), default=Match.NONE)
    found = [each for match, each in matches if match and match == best]
    if len(found) > 1:
        remedy = f"Pass {' or '.join(f'--from {each.name}' for each in found)}."
        raise InputError(f"this could be {' or '.join(each.name for each in found)}", head.name, remedy=remedy)
    return found[0] if found else None
