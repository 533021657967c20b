"""What a run has done so far. The library fills it in, and the command shows it."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, field

from graphprose.facts import NO_LABEL, Description, Paragraph
from graphprose.facts.usage import Met, Trace
from graphprose.readers.faults import Faults


class _OnlyNames(Description):
    def __bool__(self) -> bool:
        return False


ONLY_NAMES: Description = _OnlyNames("", ())
"""In place of the description of a subject that has only names. Like `None`, it is false."""


class Unsaid(list[Paragraph]):
    """In place of that subject's paragraphs, so that whichever process takes them can count it."""


class Traced(list[Paragraph]):
    """A subject's paragraphs, with what the engine met there for the first time."""

    traces: frozenset[Trace] = frozenset()


class Tally(Struct, gc=False):
    paragraphs: int = 0
    said: int = 0
    skipped: int = 0
    unlabelled: int = 0
    """Of the skipped facts, those that a label file would rescue."""
    by_model: int = 0
    """Paragraphs that a model wrote with no fallback."""
    only_names: int = 0
    """Subjects that got no paragraph, since they have nothing but names."""
    traces: frozenset[Trace] = frozenset()
    """The terms and senses that were met, if there is a lexicon to hold them against, and those that were quoted."""

    @property
    def quoted(self) -> set[str]:
        """The predicates whose own names were quoted, as the language of the text has no words for them."""
        return {trace.term for trace in self.traces if trace.met is Met.QUOTED}

    def count_subject(self, paragraphs: Sequence[Paragraph]) -> None:
        if isinstance(paragraphs, Traced):
            self.traces |= paragraphs.traces
        self.only_names += isinstance(paragraphs, Unsaid)
        for paragraph in paragraphs:
            self.count(paragraph)

    def described(self, subjects: Iterable[Description | None]) -> Iterator[Description]:
        """The descriptions among `subjects`, counting those that have only names."""
        for description in subjects:
            self.only_names += description is ONLY_NAMES
            if description:
                yield description

    def count(self, paragraph: Paragraph) -> None:
        self.paragraphs += 1
        self.said += len(paragraph.facts)
        self.by_model += paragraph.engine in ("neural", "llm")
        if paragraph.skipped:
            self.skipped += len(paragraph.skipped)
            self.unlabelled += sum(each.reason == NO_LABEL for each in paragraph.skipped)

    def add(self, other: "Tally") -> None:
        self.paragraphs += other.paragraphs
        self.said += other.said
        self.skipped += other.skipped
        self.unlabelled += other.unlabelled
        self.by_model += other.by_model
        self.only_names += other.only_names
        if other.traces:
            self.traces |= other.traces


class Report(Struct):
    faults: Faults = field(default_factory=Faults)
    tally: Tally = field(default_factory=Tally)
    read: int = 0
    """Triples, entries and entities."""
    layouts: list[str] = field(default_factory=list)
    """A line on how each table was read, unless it is plain triples."""
    lexemes: int = 0
    excluded_subjects: int = 0
    """Subjects that went with an excluded fact."""
    omitted_incoming: int = 0
    """Facts that point at a subject that had its fill of them. Each is still said of its own subject."""
    resumed: int = 0
    """Paragraphs that an earlier run had written."""
    stage: str = "Reading"
    done: int = 0
    total: int | None = None

    def begin(self, stage: str, total: int | None = None) -> None:
        self.stage, self.done, self.total = stage, 0, total
