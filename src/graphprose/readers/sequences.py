"""Runs of IDs or labels, one a line."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from graphprose.errors import InputError
from graphprose.readers.faults import Faults
from graphprose.readers.source import Source

# An apostrophe inside a word, as in O'Brien, opens no quotation.
_TERM = re.compile(r"""["“]([^"”]*)["”]|'(.*?)'(?=\s|$)|(\S+)""")
_PROTECTED = re.compile(r"""["“][^"”]*["”]|(?<!\w)'.*?'(?!\w)|\b\d{1,3}(?:,\d{3})+\b""")
_SEPARATORS = {"\t": 1, "|": 1, ";": 2, ",": 2}
"""How often each must occur. One comma is more likely part of a name."""
_JSON_SHAPE = 'A JSON line is a list of terms, or {"id": "1", "terms": [...]}.'


class TermSequence(msgspec.Struct):
    id: str
    terms: list[str]
    source: str | None = None
    line: int | None = None

    @contextmanager
    def faults_to(self, faults: Faults) -> Iterator[None]:
        """Report an error in the block as this sequence's."""
        try:
            yield
        except InputError as error:
            faults.report(InputError(error.cause, self.source or error.source, self.line, remedy=error.remedy))


class _Record(msgspec.Struct):
    terms: list[str]
    id: str | int | None = None


def split_terms(text: str) -> list[str]:
    """At tabs, bars, semicolons or commas, whichever comes first in that list, else at spaces. Quotes protect all."""
    exposed = _PROTECTED.sub("", text)
    for separator, least in _SEPARATORS.items():
        if exposed.count(separator) >= least:
            return _cells(text, separator)
    return ["".join(groups).strip() for groups in _TERM.findall(text)]


def read_sequences(source: Source, faults: Faults) -> Iterator[TermSequence]:
    for number, line in source.lines():
        if not line.strip(" \t,;") or line.lstrip().startswith(("#", "sep=")):
            continue
        sequence = TermSequence(str(number), [], source.name, number)
        with sequence.faults_to(faults):
            _fill(sequence, line.strip())
        if sequence.terms:
            yield sequence


def _fill(sequence: TermSequence, line: str) -> None:
    if line.startswith(("[", "{")):
        try:
            record = msgspec.json.decode(line, type=list[str] | _Record)
        except msgspec.DecodeError as error:
            raise InputError(str(error), remedy=_JSON_SHAPE) from error
        if isinstance(record, _Record) and record.id is not None:
            sequence.id = str(record.id)
        sequence.terms = [term.strip() for term in (record.terms if isinstance(record, _Record) else record)]
    else:
        sequence.terms = split_terms(line)


def _cells(line: str, separator: str) -> list[str]:
    """A spreadsheet pads its shorter rows with empty cells."""
    try:
        (cells,) = csv.reader([line.strip(separator + " \r\n")], delimiter=separator, skipinitialspace=True)
    except csv.Error as error:
        raise InputError(f"cannot split the terms: {error}", remedy="Give one sequence a line.") from error
    return [cell.strip() for cell in cells]
