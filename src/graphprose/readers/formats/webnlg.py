"""WebNLG's XML: entries of triples, each with texts that state them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.facts.labels import primary_language
from graphprose.readers.entry import Entry, Triple
from graphprose.readers.faults import Faults
from graphprose.readers.format import EntryFormat, Head, Match
from graphprose.readers.source import Source

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

Translations = dict[str, tuple[str, ...]]
"""An entry's texts by language. One that names none counts as English."""

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def read_webnlg(source: Source | str | os.PathLike[str], faults: Faults | None = None) -> Iterator[Entry]:
    """The entries of a file, or of every XML file under a folder in order of path, with their English texts."""
    return (replace(entry, references=texts.get("en", ())) for entry, texts in read_translations(source, faults))


def read_translations(
    source: Source | str | os.PathLike[str], faults: Faults | None = None
) -> Iterator[tuple[Entry, Translations]]:
    """Each entry, and apart from it, its texts in every language."""
    if not isinstance(source, Source) and Path(source).is_dir():
        for file in sorted(Path(source).rglob("*.xml")):
            yield from read_translations(file, faults)
        return
    source, faults = Source.at(source), faults or Faults()
    for number, element in enumerate(_entry_elements(source), 1):
        try:
            yield _entry(element, element.get("eid") or str(number), source), _translations(element)
        except InputError as error:
            faults.report(error)
        element.clear()


def _entry_elements(source: Source) -> Iterator["Element"]:
    # Imported on use, to keep the start of other runs short.
    from xml.etree.ElementTree import ParseError, iterparse
    from xml.parsers.expat import ErrorString

    # ElementTree loads no external entity, and expat refuses runaway expansion of internal ones.
    with source.open() as stream:
        try:
            yield from (element for _, element in iterparse(stream) if element.tag == "entry")
        except ParseError as error:
            line, column = error.position
            raise InputError(ErrorString(error.code), source.name, line, column + 1, "Correct the XML.") from error


def _entry(element: "Element", entry_id: str, source: Source) -> Entry:
    triples: list[Triple] = []
    for triple in element.iterfind("modifiedtripleset/mtriple"):
        text = " ".join((triple.text or "").split())
        terms = [term.strip() for term in text.split(" | " if " | " in text else "|", 2)]
        if len(terms) != 3 or not all(terms):
            cause = f"entry {entry_id} has the triple {text[:80]!r}"
            raise InputError(cause, source.name, remedy="Write it as: subject | predicate | object")
        triples.append((terms[0], terms[1], terms[2]))
    if not triples:
        raise InputError(f"entry {entry_id} has no triples", source.name, remedy="Give it a <modifiedtripleset>.")
    return Entry(entry_id, tuple(triples), (), element.get("category"))


def _translations(element: "Element") -> Translations:
    texts: Translations = {}
    for lex in element.iterfind("lex"):
        if text := " ".join((lex.findtext("text") or lex.text or "").split()):
            lang = primary_language(lex.get("lang") or lex.get(_XML_LANG) or "en")
            texts[lang] = (*texts.get(lang, ()), text)
    return texts


def _probe(head: Head) -> Match:
    if not (head.start.startswith(b"<") and re.search(rb"<(?:benchmark|entries)\b", head.start)):
        return Match.NONE
    # In Turtle, `<entries>` is a relative IRI.
    return Match.STRONG if re.search(rb"<entry\s|</(?:entry|entries|benchmark)>", head.start) else Match.WEAK


WEBNLG = EntryFormat(name="webnlg", shared_suffixes=("xml",), probe=_probe, read=read_webnlg)
FORMATS = (WEBNLG,)
