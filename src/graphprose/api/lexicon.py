"""How a graph's predicates and classes are worded, and a lexicon to start from."""

from pathlib import Path
from typing import Unpack

from msgspec import Struct

from graphprose.api.options import Options, Setup
from graphprose.api.say import descriptions, warn_of_unused
from graphprose.errors import NothingToWrite, UsageError
from graphprose.grammar.survey import Term, surveyed
from graphprose.overwriting import guarded
from graphprose.readers.dispatch import Input
from graphprose.readers.report import Report
from graphprose.writers.output import binary_output
from graphprose.writers.survey import listing, starter


class Survey(Struct):
    """The terms of a graph, the commonest first."""

    predicates: list[Term]
    classes: list[Term]

    def __str__(self) -> str:
        return listing(self.predicates, self.classes)


@guarded
def lexicon(
    source: Input, output: str | Path | None = None, *, report: Report | None = None, **options: Unpack[Options]
) -> Survey:
    """How `say` words each predicate and class of `source`. `output` is a new file for a starter lexicon.

    `report.faults.warnings` tells of the entries of `lexicons` that match nothing or never fit.

    >>> [term] = lexicon([("Bo", "birthPlace", "Oslo")]).predicates
    >>> term.count, str(term.origin), term.example
    (1, 'built in', 'Bo was born in Oslo.')
    """
    setup, report, path = Setup(options).by_grammar(), report or Report(), Path(output) if output else None
    # Whoever runs the command again has probably edited what it wrote the first time.
    if path and path.is_file() and path.stat().st_size:
        raise UsageError(f"{path} exists, and a starter lexicon would replace it. Choose another name with -o.")
    engine = setup.speaker.grammar
    survey = Survey(*surveyed(descriptions(source, setup, report), engine))
    if not (survey.predicates or survey.classes):
        raise NothingToWrite(path)
    report.tally.traces |= engine.taken_traces()
    warn_of_unused(setup, report)
    if path:
        with binary_output(path) as stream:
            stream.write(starter(survey.predicates, survey.classes).encode())
    return survey
