"""From files of documents to train, dev and test, in two passes and bounded memory."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import msgspec
from msgspec import Struct

from graphprose.errors import InputError
from graphprose.overwriting import note_output
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.storage.scratch import draft_folder
from graphprose.training.trex.alignment import aligned
from graphprose.training.trex.document import DATE, Link
from graphprose.training.trex.filtering import SPLITS, Thresholds, fault, kept_links, split_of
from graphprose.training.trex.plots import plot
from graphprose.training.trex.readers import Reader
from graphprose.training.trex.store import Store
from graphprose.wikidata.ids import built_in_label
from graphprose.writers.output import binary_output

FORMAT = 1
_MOST_PLOTTED = 200


class Summary(Struct, kw_only=True):
    format: int = FORMAT
    thresholds: Thresholds
    documents: int = 0
    sentences: int = 0
    steps: Counter[str] = msgspec.field(default_factory=Counter)
    """What each step repaired, replaced or removed."""
    written: dict[str, int] = {}


def build(
    sources: Sequence[Source], folder: Path, limits: Thresholds, label: Callable[[str], str | None], report: Report
) -> Summary:
    summary = Summary(thresholds=limits, written=dict.fromkeys(SPLITS, 0))
    for name in (*(f"{split}.jsonl" for split in SPLITS), "report.svg", "report.json"):
        note_output(folder / name)
    # The scratch file is as large as the corpus, so it goes where the user has made room for that.
    with draft_folder(folder / "sentences") as scratch, closing(Store(scratch / "sentences")) as store:
        _gather(sources, store, summary, report)
        with ExitStack() as stack:
            streams = {split: stack.enter_context(binary_output(folder / f"{split}.jsonl")) for split in SPLITS}
            report.begin("Filtering", summary.sentences - summary.steps["sentences seen before"])
            for number, sentence in enumerate(store.sentences(), 1):
                report.done, split = number, split_of(sentence.document, limits.seed)
                links = kept_links(sentence, split, lambda term: store.term(term)[0], limits, summary.steps)
                if reason := fault(sentence.text, links, limits):
                    summary.steps[reason] += 1
                    continue
                labels = [_label(link, store, label, summary.steps) for link in links]
                record = {
                    "id": str(number),
                    "document": sentence.document,
                    "ids": [link.id for link in links],
                    "labels": labels,
                    "surface": [link.surface or name for link, name in zip(links, labels, strict=True)],
                    "text": sentence.text,
                }
                streams[split].write(msgspec.json.encode(record) + b"\n")
                summary.written[split] += 1
            _require_sentences(summary)
        summary.steps = +summary.steps
        plot(store.histogram(_MOST_PLOTTED), summary.steps, folder / "report.svg")
    with binary_output(folder / "report.json") as stream:
        stream.write(msgspec.json.format(msgspec.json.encode(summary)) + b"\n")
    return summary


def _gather(sources: Sequence[Source], store: Store, summary: Summary, report: Report) -> None:
    reader = Reader(summary.steps, report.faults)
    for document in (each for source in sources for each in reader.documents(source)):
        report.done = summary.documents = summary.documents + bool(document.text)
        store.name(document.labels)
        for sentence in aligned(document, summary.steps):
            summary.sentences += 1
            summary.steps["sentences seen before"] += not store.add(sentence)


def _label(link: Link, store: Store, given: Callable[[str], str | None], counts: Counter[str]) -> str:
    if link.id == DATE:
        counts["dates replaced by a placeholder"] += 1
        return DATE
    _, own, surface = store.term(link.id)
    if label := given(link.id) or own:
        return label
    if known := built_in_label(link.id):
        return known.text
    counts["links named by their words, for want of a label" if surface else "links with no name"] += 1
    return surface or link.id


def _require_sentences(summary: Summary) -> None:
    if not any(summary.written.values()):
        steps = ", ".join(f"{count:,} {step}" for step, count in summary.steps.most_common(3) if count)
        remedy = "The defaults suit the whole of T-REx. For a small corpus, try --min-count 1 --min-ratio 0."
        raise InputError(f"none of {summary.sentences:,} sentences is left ({steps or 'no input'})", remedy=remedy)
