"""Building a label index."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from graphprose.api.options import several
from graphprose.errors import InputError, UsageError
from graphprose.facts.labels import ENGLISH, UNMARKED
from graphprose.lang import codes, language
from graphprose.overwriting import guarded
from graphprose.readers import labels as label_files
from graphprose.readers.dispatch import File
from graphprose.readers.formats.wikidata import WIKIDATA
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.wikidata import reader
from graphprose.wikidata.ids import parse_id
from graphprose.wikidata.index import Row, build_index
from graphprose.writers.output import replacing
from graphprose.writers.suffixes import format_for


@guarded
def labels(
    dumps: File | Iterable[File],
    output: str | os.PathLike[str],
    *,
    lang: str | Iterable[str] = (),
    format: str | None = None,
    skip_bad: bool = False,
    report: Report | None = None,
) -> int:
    """Index the labels in entity JSON, RDF or tables, and return the number of terms that they name.

    The index serves every language that graphprose writes, or only English and those in `lang`.
    Where files disagree, the first has its way. `output` is replaced only by a whole index.
    """
    sources, index = [Source.at(dump, format) for dump in several(dumps)], Path(output)
    if index.is_dir() or not index.parent.is_dir():
        raise UsageError(f"cannot write the index to {index}. Name a file in a folder that exists.")
    if index.exists() and not index.is_file():
        raise UsageError(f"{index} is not a regular file, as an index must be.")
    format_for(index, {"index": [".sqlite", ".sqlite3", ".db"]}, compressible=False)
    langs = [language(each).code for each in several(lang) or codes()]
    report = report or Report()
    report.faults.skip = skip_bad
    with replacing(index) as draft:
        try:
            count = build_index(_rows(sources, langs, report), draft)
        except InputError as error:
            # A full disk is reported under the name that the user knows.
            error.source = str(index) if error.source == str(draft) else error.source
            raise
        if not count:
            names = ", ".join(source.name for source in sources)
            remedy = "Give entity JSON, RDF, or ID<TAB>label rows."
            raise InputError("there are no labels to index", names, remedy=remedy)
    return count


def _rows(sources: list[Source], langs: list[str], report: Report) -> Iterator[Row]:
    wanted = {*langs, ENGLISH, *UNMARKED}
    for number, source in enumerate(sources):
        if label_files.label_format(source) is WIKIDATA:
            rows = reader.label_rows([(source.name, source.open)], langs, report.faults.report)
        else:
            rows = label_files.label_rows(source, report.faults)
        for key, rank, label, predicate in rows:
            report.done += 1
            # A label in another language is a last resort, and no use at all for Wikidata, which has hundreds.
            if label.language in wanted or not parse_id(key):
                yield key, number << 20 | rank, label, predicate
