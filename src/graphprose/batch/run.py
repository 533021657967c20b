"""One run of `say`."""

from collections.abc import Iterator
from pathlib import Path

from graphprose.batch.wording import Speaker, Wording
from graphprose.facts import Paragraph
from graphprose.readers.dispatch import Input, Reading, describe
from graphprose.readers.report import Report
from graphprose.writers.formats import Format, write_paragraphs


class Run:
    def __init__(
        self, source: Input, reading: Reading, wording: Wording, jobs: int | None = 1, report: Report | None = None
    ) -> None:
        self.source, self.reading, self.report = source, reading, report or Report()
        self._speaker = Speaker(wording, jobs)

    def paragraphs(self) -> Iterator[Paragraph]:
        for paragraphs in self._speaker.say(describe(self.source, self.reading, self.report)):
            self.report.done += 1
            for paragraph in paragraphs:
                self.report.tally.count(paragraph)
                yield paragraph

    def write(self, format: Format | None, output: Path | None) -> None:
        write_paragraphs(self.paragraphs(), format, output)
