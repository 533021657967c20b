"""Wikibase's entity JSON: dumps, API answers and single entities."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from graphprose.facts import Description
from graphprose.facts.labels import FindLabel
from graphprose.readers.format import EntityFormat, Head, Match
from graphprose.readers.report import ONLY_NAMES, Report
from graphprose.readers.source import Source
from graphprose.storage.scratch import scratch_folder

_SIGNS = (
    rb'"(?:mainsnak|lastrevid|sitelinks|lemmas)"\s*:|"claims"\s*:\s*[{\[]|"entities"\s*:\s*\{\s*"[LPQ]\d+"'
    rb'|"(?:labels|descriptions)"\s*:\s*\{\s*"[a-z-]+"\s*:\s*\{\s*"(?:language|value)"'
    rb'|"type"\s*:\s*"(?:item|property|lexeme)"\s*,.{0,80}?"id"\s*:\s*"[LPQ]\d+"'
    rb'|"id"\s*:\s*"[LPQ]\d+"\s*,\s*"type"\s*:\s*"(?:item|property|lexeme)"'
)


def _probe(head: Head) -> Match:
    return Match.LIKELY.when(head.start.startswith((b"{", b"[")) and re.search(_SIGNS, head.start, re.DOTALL))


def _read(files: Sequence[Source], label: FindLabel, lang: str, say_all: bool, report: Report) -> Iterator[Description]:
    from graphprose.wikidata.reader import describe_entities

    def count_lexeme() -> None:
        report.lexemes += 1

    with ExitStack() as stack:
        sources = [source if source.repeatable else stack.enter_context(_spooled(source)) for source in files]
        entities = describe_entities(
            [(source.name, source.open) for source in sources],
            label,
            lang,
            say_all=say_all,
            on_bad=report.faults.report if report.faults.skip else None,
            on_lexeme=count_lexeme,
        )
        yield from (entity or ONLY_NAMES for entity in entities)


@contextmanager
def _spooled(pipe: Source) -> Iterator[Source]:
    with scratch_folder() as folder:
        with pipe.open() as stream, Path(folder, "input").open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        yield Source(Path(folder, "input"), pipe.name)


WIKIDATA = EntityFormat(name="wikidata", shared_suffixes=("json", "jsonl", "ndjson"), probe=_probe, read=_read)
FORMATS = (WIKIDATA,)
