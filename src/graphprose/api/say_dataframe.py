"""Facts to text on Spark, from one DataFrame to another."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from graphprose.api.say import several
from graphprose.batch.wording import Wording, day_of
from graphprose.readers.dispatch import Reading
from graphprose.readers.labels import LabelSource
from graphprose.readers.report import Report

if TYPE_CHECKING:
    from pyspark.sql import DataFrame


def say_dataframe(
    triples: "DataFrame",
    *,
    graphs: str | Sequence[str] = (),
    include: str | Sequence[str] = (),
    exclude: str | Sequence[str] = (),
    labels: LabelSource | Sequence[LabelSource] = (),
    skip_bad: bool = False,
    lexicons: str | Path | Sequence[str | Path] = (),
    max_facts: int | None = None,
    max_chars: int | None = None,
    say_all: bool = False,
    as_of: date | str | None = None,
    engine: str = "grammar",
    model: str | Path | None = None,
    report: Report | None = None,
) -> "DataFrame":
    """A row for each paragraph, in order of `id`, with the fields of a JSON Lines record.

    `triples` has the columns `subject`, `predicate`, `object` and perhaps `graph`, whose terms are read as a table's
    are, or one column of N-Triples lines, as `spark.read.text` gives. The options are those of `say`.
    Parsing and joining happen in this call, and wording when the result is used.
    """
    from graphprose.batch.spark import say_frame

    filters = {"graphs": several(graphs), "include": several(include), "exclude": several(exclude)}
    reading = Reading(**filters, format=None, labels=several(labels), skip_bad=skip_bad, say_all=say_all)
    wording = Wording(
        engine=engine,
        model=model,
        lexicons=several(lexicons),
        max_facts=max_facts,
        say_all=say_all,
        max_chars=max_chars,
        as_of=day_of(as_of),
    )
    return say_frame(triples, reading, wording, report or Report())
