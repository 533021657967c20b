"""Rules from text or a file, in whatever notation. Nothing that a specification says is ever opened or fetched."""

import codecs
import os
import re
from collections.abc import Iterator
from pathlib import PurePath

from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.linkspec.logic import findings
from graphprose.linkspec.notations import limes, limes_config, silk, silk_like
from graphprose.linkspec.notations.expression import Expression
from graphprose.linkspec.notations.markup import parse_xml
from graphprose.linkspec.rule import Rule
from graphprose.readers.format import Format, Head, Match
from graphprose.readers.source import Source

MAX_BYTES = 10_000_000
"""Of one configuration or expression. A file of expressions may have any number of lines."""

_LINE_SUFFIXES = (".txt", ".tsv")
_TURTLE = re.compile(r"@prefix\s|@base\s|(?:prefix|base)\s[^\n(]*<|(?:<\w+:[^<>\s]*>|_:\w+)\s+[<a]", re.IGNORECASE)
_COMMENTS = re.compile(r"(?:\s|#[^\n]*)*+")
_CALL = re.compile(r"[\s(]*(?:[\d.]+\s*\*\s*)?[^\W\d][\w-]*\s*\(")
_COMPARISON = re.compile(r"\(\s*\??\w+[./][^,]+,")
_CONTINUED = re.compile(r"^\s*(?:(?:and|or)\s(?!\s*\()|\|)|\s(?:and|or)$", re.IGNORECASE)
_HEADING = re.compile(r'"?[\w -]{1,40}"?')
_NAMES_RULES = re.compile(r"spec|rule|expression|metric|source|input|\bls\b|^\W*\d+\W*$", re.IGNORECASE)
_UNFINISHED = re.compile(r"(?:[,(+*]|\s(?:and|or))$", re.IGNORECASE)
_CONFIGURATION = re.compile(rf"<(?:LIMES|Silk|Interlinks?|LinkageRule)[\s>]|{re.escape(limes_config.ONTOLOGY)}")


def looks_like_spec(start: str) -> bool:
    """Whether text that starts like this is a link specification, and not facts."""
    return bool(_CALL.match(start) or (not start.lstrip().startswith("{") and _CONFIGURATION.search(start)))


def _probe(head: Head) -> Match:
    # A file of expressions may open with comments or a header row.
    start = head.start.decode(errors="replace")
    lines = [line for line in start.splitlines() if line.strip() and not line.startswith("#")]
    rows = [line.lstrip('"') for line in lines[:2]] if head.suffix in _LINE_SUFFIXES else []
    # A table of facts may start with a name such as "Alien (film)", which has no second argument.
    calls = [row for row in rows if _COMPARISON.search(row.partition("\t")[0])]
    return Match.STRONG.when(any(map(looks_like_spec, [start, *calls])))


LINK_SPECS = Format(name="linkspec", probe=_probe)


def parse_rules(text: str, id: str = "1") -> list[Rule]:
    """The rules in `text`: one expression, or a whole configuration. The text is never taken for a path."""
    # A lone surrogate could be neither parsed nor printed.
    text = text.encode(errors="replace").decode().removeprefix("\ufeff")
    _check_size(text, None)
    return _configuration(text, text, None, id) or [_expression(text.rstrip(), id, None, None)]


def read_or_unread(text: str, id: str = "1") -> list[Rule]:
    """As `parse_rules`, but text in a notation that no reader knows is kept as it is."""
    try:
        return parse_rules(text, id)
    except InputError as error:
        _check_size(text, None)
        warning = f"graphprose cannot read this rule ({error.cause}), so nothing has checked the model's text"
        return [Rule(id=id, notation="unread", condition=None, expression=text.strip(), warnings=(warning,))]


def read_lines_or_unread(source: Source) -> Iterator[Rule]:
    """Each line of a file of expressions, in any notation. With no notation to go by, no line is taken for a header."""
    for number, line in source.lines():
        if (text := _first_column(line)) and not text.lstrip().startswith("#"):
            yield from read_or_unread(text, str(number))


def read_rules(file: str | os.PathLike[str] | Source) -> Iterator[Rule]:
    """The rules in a file, or in standard input for `-`."""
    for rule in read_each(Source.at(file)):
        if isinstance(rule, InputError):
            raise rule
        yield rule


def read_each(source: Source) -> Iterator[Rule | InputError]:
    """As `read_rules`, but a bad line in a file of expressions gives its error, and the rest are still read."""
    if holds_expressions(source):
        yield from _lines(source)
        return
    with source.open() as stream:
        content = stream.read(MAX_BYTES + 1)
    _check_size(content, source.name)
    if not content.strip():
        raise InputError("the file is empty", source.name, remedy="Give a LIMES or Silk rule.")
    id = PurePath(source.file_name).stem if source.path else "1"
    yield from _configuration(content, _start(content), source.name, id) or [
        _expression(Source.of(content, name=source.name).read_text().rstrip(), "1", source.name, 1)
    ]


def holds_expressions(source: Source) -> bool:
    """Whether each line is a rule of its own. A file named otherwise than `.txt` may spread one over several."""
    start = _start(source.head())
    if _notation(start):
        return False
    lines = [_first_column(line) for line in start.splitlines()[:50] if line.strip() and not line.startswith("#")]
    whole = all(line.count("(") == line.count(")") and not _CONTINUED.search(line) for line in lines[:2])
    # A line that lacks a bracket is still a rule of its own if the next one plainly starts another.
    if not whole and len(lines) > 1 and not (_UNFINISHED.search(lines[0]) or any(map(_CONTINUED.search, lines[:2]))):
        whole = lines[1][:1].isalpha() and _CALL.match(lines[1]) is not None
    return source.suffix in _LINE_SUFFIXES or (whole and len(start.strip().splitlines()) > 1)


def _start(content: bytes) -> str:
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content[: 1 << 16].decode("utf-16" if wide else "utf-8", errors="replace")


def _notation(start: str) -> str | None:
    comments = _COMMENTS.match(start)
    at = comments.end() if comments else 0
    return "turtle" if _TURTLE.match(start, at) else "xml" if start.startswith("<", at) else None


def _check_size(content: str | bytes, source: str | None) -> None:
    if len(content) > MAX_BYTES:
        raise InputError(f"a specification may be at most {MAX_BYTES // 10**6} MB", source, remedy="Split it.")


def _configuration(content: str | bytes, start: str, source: str | None, id: str) -> list[Rule]:
    """The rules of an XML or Turtle configuration, and none if the content is neither."""
    notation = _notation(start)
    if notation == "turtle":
        roots = limes_config.turtle_configs(content, source)
        rules = [
            limes_config.read_config(root, f"{id}-{n}" if len(roots) > 1 else id) for n, root in enumerate(roots, 1)
        ]
    elif notation == "xml":
        root = parse_xml(content, source)
        rules = [limes_config.read_config(root, id)] if root.tag == "LIMES" else silk.read_silk(root, id)
    else:
        rules = []
    return [_examined(rule) for rule in rules]


def _expression(text: str, id: str, source: str | None, line: int | None) -> Rule:
    read = silk_like.read_silk_like if silk_like.SIGN.search(text) else limes.read_expression
    return _examined(read(Expression(text, source, line), id))


def _examined(rule: Rule) -> Rule:
    found = tuple(findings(rule))
    return replace(rule, warnings=tuple(dict.fromkeys(rule.warnings + found))) if found else rule


def _lines(source: Source) -> Iterator[Rule | InputError]:
    seen = 0
    for number, line in source.lines():
        text = _first_column(line)
        if not text or text.lstrip().startswith("#"):
            continue
        seen += 1
        if seen == 1 and _is_header(line):
            continue
        seen = 2
        try:
            _check_size(text, source.name)
            yield _expression(text, str(number), source.name, number)
        except InputError as error:
            yield error
    if seen < 2:
        raise InputError("there is no link specification in it", source.name, remedy="Write one expression a line.")


def _is_header(line: str) -> bool:
    """A first line that only lacks its brackets is a rule with a fault, and must be reported."""
    first, tab, rest = line.strip().partition("\t")
    if not _HEADING.fullmatch(first) or {*"()"} & {*rest}:
        return False
    return bool(tab or _NAMES_RULES.search(first))


def _first_column(line: str) -> str:
    """A line without the reference text that a corpus puts after a tab, or the quotes that a spreadsheet adds."""
    column, _, rest = line.rstrip().partition("\t")
    if (column.count("(") > column.count(")") or not column.strip()) and ")" in rest:
        column = line.rstrip()
    return column[1:-1] if len(column) > 1 and column[0] == column[-1] == '"' else column.rstrip()
