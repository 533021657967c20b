"""Facts to text."""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from graphprose.batch.run import Run, Scale
from graphprose.batch.wording import Wording, day_of
from graphprose.readers.dispatch import File, Input, Reading
from graphprose.readers.labels import Labels, LabelSource
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.writers.notebook import Paragraphs


def say(
    source: Input,
    *,
    format: str | None = None,
    entities: str | Sequence[str] = (),
    graphs: str | Sequence[str] = (),
    include: str | Sequence[str] = (),
    exclude: str | Sequence[str] = (),
    labels: LabelSource | Sequence[LabelSource] = (),
    contexts: File | Sequence[File] | Mapping[str, File] = (),
    skip_bad: bool = False,
    lexicons: str | Path | Sequence[str | Path] = (),
    max_facts: int | None = None,
    max_chars: int | None = None,
    say_all: bool = False,
    lang: str = "en",
    as_of: date | str | None = None,
    engine: str = "grammar",
    model: str | Path | None = None,
    beam: int | None = None,
    guard: bool = True,
    offline: bool = False,
    jobs: int | None = 1,
    staged: bool | None = None,
    report: Report | None = None,
) -> Paragraphs:
    """One paragraph for each subject of a graph, or for each entry.

    `source` is a path or a list of paths, an rdflib or pyoxigraph graph, (subject, predicate, object) tuples, records
    as in JSON Lines, or `Source.of(text, format)`. `format` is the command's `--from`, and the other options are named
    after the command's too. Input is read as the paragraphs are taken, so that is when an `InputError` is raised.
    `report` is filled in with counts and warnings. `as_of` is a date or an ISO string, and today by default.

    With `jobs` above 1, or `None` for all cores, large input goes to worker processes.
    """
    reading = Reading(
        format=format,
        entities=several(entities),
        graphs=several(graphs),
        include=several(include),
        exclude=several(exclude),
        labels=several(labels),
        contexts=contexts if isinstance(contexts, Mapping) else several(contexts),
        skip_bad=skip_bad,
        say_all=say_all,
    )
    wording = Wording(
        engine=engine,
        model=model,
        lang=lang,
        as_of=day_of(as_of),
        lexicons=several(lexicons),
        max_facts=max_facts,
        say_all=say_all,
        max_chars=max_chars,
        beam=beam,
        guard=guard,
        offline=offline,
    )
    return Paragraphs(Run(source, reading, wording, Scale(jobs=jobs, staged=staged), report).paragraphs())


def several(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | os.PathLike | Source | Mapping | Labels) else list(given or ())
