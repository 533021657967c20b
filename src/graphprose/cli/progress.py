"""What a command tells standard error: a progress bar during a long run, and a summary after it."""

import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from graphprose.cli.messages import tell
from graphprose.errors import NothingToWrite
from graphprose.readers.faults import Faults
from graphprose.readers.report import Report
from graphprose.spelling import as_flags

Item = TypeVar("Item")

_SECONDS_BEFORE_BAR = 1.5
_LABEL_ADVICE = "pass --labels FILE (a table, RDF, or an index from `graphprose labels DUMP -o INDEX`)"
_QUOTING_ADVICE = "`graphprose lexicon` with the same --lang drafts entries"


@contextmanager
def progress_bar(report: Report, results_on_stdout: bool = False) -> Iterator[None]:
    """Show how far `report` has got, once the block has run a while, if there is a terminal free to show it on."""
    if not sys.stderr.isatty() or (results_on_stdout and sys.stdout.isatty()):
        yield
        return
    finished = threading.Event()
    painter = threading.Thread(target=_paint, args=(report, finished), daemon=True)
    painter.start()
    try:
        yield
    finally:
        finished.set()
        painter.join()


def progress(items: Iterable[Item], total: int | None = None, what: str = "Working") -> Iterator[Item]:
    """`items`, with a progress bar if they take long."""
    report = Report(stage=what, total=total)
    with progress_bar(report):
        for report.done, item in enumerate(items):
            yield item


def _paint(report: Report, finished: threading.Event) -> None:
    if finished.wait(_SECONDS_BEFORE_BAR):
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), "{task.fields[count]}", TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        stage, task = report.stage, bar.add_task(report.stage, count="", total=None)
        while not finished.wait(0.2):
            if stage != report.stage:
                bar.remove_task(task)
                stage, task = report.stage, bar.add_task(report.stage, count="", total=None)
            count = f"{report.done:,} of {report.total:,}" if report.total else f"{report.done:,}" * bool(report.done)
            bar.update(task, completed=report.done, total=report.total, count=count)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_summary(report: Report, neural: bool = False) -> None:
    tell(*_summary(report, neural))


@contextmanager
def summary_if_empty(report: Report) -> Iterator[None]:
    """A run with nothing to say is an error, and its summary shows the reason."""
    try:
        yield
    except NothingToWrite:
        print_summary(report)
        raise


def fault_lines(faults: Faults) -> Iterator[str]:
    yield from (f"warning: {warning}" for warning in faults.warnings)
    yield from (f"warning: skipped {error.message(as_flags).splitlines()[0]}" for error in faults.examples)


def _summary(report: Report, neural: bool) -> Iterator[str]:
    tally, faults = report.tally, report.faults
    yield from report.layouts
    yield from fault_lines(faults)
    if not (tally.paragraphs or report.resumed or report.lexemes):
        if report.read:
            yield "Nothing to say: the input has only names, or the filters left no facts."
        else:
            yield "Nothing to say: the input is empty." if not faults.count else "Nothing to say: no facts were read."
    yield f"{counted(tally.paragraphs, 'paragraph')}: {counted(tally.said, 'fact')} said, {tally.skipped:,} skipped."
    if report.resumed:
        yield f"Resumed after {counted(report.resumed, 'paragraph')} from an earlier run."
    if faults.count:
        yield f"{counted(faults.count, 'bad statement')} skipped."
    if tally.unlabelled:
        yield f"{counted(tally.unlabelled, 'fact')} had no label: {_LABEL_ADVICE}."
    if tally.quoted:
        yield f"{counted(len(tally.quoted), 'predicate')} quoted, for want of words in the language: {_QUOTING_ADVICE}."
    if tally.only_names:
        yield f"{counted(tally.only_names, 'subject')} had only names, and got no paragraph."
    if report.excluded_subjects:
        yield f"{counted(report.excluded_subjects, 'subject')} left out, as part of an excluded fact."
    if report.omitted_incoming:
        yield f"{counted(report.omitted_incoming, 'incoming fact')} left out, past the limit for one subject."
    if report.lexemes:
        yield f"{counted(report.lexemes, 'lexeme')} skipped: only items and properties are described."
    if neural and tally.paragraphs:
        share = tally.by_model / tally.paragraphs
        yield f"The model wrote {share:.1%} of paragraphs; {1 - share:.1%} fell back to the grammar in whole or part."
