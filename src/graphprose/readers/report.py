"""What a run has done so far. The library fills it in, and the command shows it."""

from msgspec import Struct, field

from graphprose.facts import Paragraph
from graphprose.readers.faults import Faults

NO_LABEL = "no label"


class Tally(Struct, gc=False):
    paragraphs: int = 0
    said: int = 0
    skipped: int = 0
    unlabelled: int = 0
    """Of the skipped facts, those that a label file would rescue."""
    by_model: int = 0
    """Paragraphs that a model wrote with no fallback."""

    def count(self, paragraph: Paragraph) -> None:
        self.paragraphs += 1
        self.said += len(paragraph.facts)
        self.by_model += paragraph.engine == "neural"
        if paragraph.skipped:
            self.skipped += len(paragraph.skipped)
            self.unlabelled += sum(each.reason == NO_LABEL for each in paragraph.skipped)

    def add(self, other: "Tally") -> None:
        self.paragraphs += other.paragraphs
        self.said += other.said
        self.skipped += other.skipped
        self.unlabelled += other.unlabelled
        self.by_model += other.by_model


class Report(Struct):
    faults: Faults = field(default_factory=Faults)
    tally: Tally = field(default_factory=Tally)
    read: int = 0
    """Triples, entries and entities."""
    lexemes: int = 0
    resumed: int = 0
    """Paragraphs that an earlier run had written."""
    stage: str = "Reading"
    done: int = 0
    total: int | None = None

    def begin(self, stage: str, total: int | None = None) -> None:
        self.stage, self.done, self.total = stage, 0, total
