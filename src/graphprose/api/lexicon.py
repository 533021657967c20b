"""How a graph's predicates and classes are worded, and a lexicon to start from."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Unpack

from msgspec import Struct

from graphprose.api.options import Options, Setup
from graphprose.api.say import descriptions, warn_of_unused
from graphprose.errors import NothingToWrite, UsageError
from graphprose.facts import Description
from graphprose.grammar import GrammarEngine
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

    Under `llm_url`, the model gives each guessed predicate a `draft`, which the starter holds for review.
    `report.faults.warnings` tells of the entries of `lexicons` that match nothing or never fit.

    >>> [term] = lexicon([("Bo", "birthPlace", "Oslo")]).predicates
    >>> term.count, str(term.origin), term.example
    (1, 'built in', 'Bo was born in Oslo.')
    """
    wording, setup = Setup(options).changed({"max_chars": None}).wording, Setup(options).by_grammar()
    report, path = report or Report(), Path(output) if output else None
    if wording.is_neural and not wording.server:
        raise UsageError("only --engine llm drafts frames, and it needs --llm-url and --model.")
    # Whoever runs the command again has probably edited what it wrote the first time.
    if path and path.is_file() and path.stat().st_size:
        raise UsageError(f"{path} exists, and a starter lexicon would replace it. Choose another name with -o.")
    engine = setup.speaker.grammar
    described: Iterable[Description] = descriptions(source, setup, report)
    if wording.server:
        described = list(described)
    survey = Survey(*surveyed(described, engine))
    if not (survey.predicates or survey.classes):
        raise NothingToWrite(path)
    report.tally.traces |= engine.taken_traces()
    warn_of_unused(setup, report)
    if server := wording.server:
        from graphprose.neural.llm.chat import Chat
        from graphprose.neural.llm.frames import FrameDrafter

        extended = partial(GrammarEngine, say_all=wording.say_all, as_of=wording.as_of)
        FrameDrafter(described, engine, lambda draft: extended([*wording.lexicons, draft])).draft(
            survey.predicates, Chat(server)
        )
    if path:
        with binary_output(path) as stream:
            stream.write(starter(survey.predicates, survey.classes, engine.lang).encode())
    return survey
