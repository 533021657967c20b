"""`graphprose.score`: BLEU, chrF++ and the other metrics."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeGuard

from graphprose.batch.workers import Workers
from graphprose.cores import all_cores
from graphprose.errors import UsageError
from graphprose.facts import Paragraph
from graphprose.metrics.catalogue import metric_names
from graphprose.metrics.datasets import Dataset, File, read_dataset, read_references, with_references
from graphprose.metrics.groups import Groups, groups_by, novelty_by_training, novelty_by_types
from graphprose.metrics.report import Report, build_report
from graphprose.readers.entry import Entry
from graphprose.readers.report import Report as Progress
from graphprose.readers.texts import Text, pair_texts, read_texts

Texts = File | Iterable[str | Paragraph]
References = File | Sequence[os.PathLike[str]] | Sequence[str | Sequence[str] | Entry]
_SAMPLES = 1000


def score(
    texts: Texts | Mapping[str, Texts],
    refs: References,
    *,
    metrics: Iterable[str] | str = (),
    by: Iterable[str] | str = (),
    train: File | None = None,
    samples: int | None = None,
    lang: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Score one system's texts, or several systems' by name, against references.

    `texts` is a file or the texts themselves. `refs` is a data set's path, a list of `Path`s to parallel files, or a
    list with the references of each entry. `by` breaks the scores down by "size" or "category", and the data set
    `train` into seen and unseen. Several systems are tested against the first on 1,000 bootstrap `samples`. `lang`
    chooses among the references of a WebNLG file in several languages, and is by default that of the texts.

    >>> round(score(["Bo was born in Oslo."], [["Bo was born in Oslo.", "Oslo is where Bo was born."]])["bleu"])
    100
    """
    names = metric_names([metrics] if isinstance(metrics, str) else metrics)
    files = _files(refs)
    title = str(files[0]) if files else "refs"
    named = texts if isinstance(texts, Mapping) else {Path(texts).stem if _is_file(texts) else "system": texts}
    if not named:
        raise UsageError("there are no systems to score.")
    read = {name: _texts(given) for name, given in named.items()}
    every = [each.text for system in read.values() for each in system]
    dataset = read_references(files, lang, every) if files else _dataset(refs)
    entries = with_references(dataset.entries, title)
    ids = [entry.id for entry in entries]
    systems = {
        name: pair_texts(read[name], str(given) if _is_file(given) else name, ids, title, dataset.numbered)
        for name, given in named.items()
    }
    groups: Groups = {}
    if train is not None:
        groups = novelty_by_training(entries, read_dataset(train).entries)
    elif files:
        groups = novelty_by_types(entries, files[0])
    for field in [by] if isinstance(by, str) else by:
        groups |= groups_by(entries, field)
    samples = _SAMPLES * (len(systems) > 1) if samples is None else samples
    with Workers(all_cores()) as workers:
        return build_report(entries, systems, names, groups, samples, progress or Progress(), dataset.lang, workers.map)


def _is_file(given: object) -> TypeGuard[File]:
    return isinstance(given, str | os.PathLike)


def _files(refs: References) -> list[File]:
    if isinstance(refs, str | os.PathLike):
        return [refs]
    return [ref for ref in refs if isinstance(ref, os.PathLike)]


def _dataset(refs: Any) -> Dataset:
    entries = [
        ref if isinstance(ref, Entry) else Entry(str(number), (), (ref,) if isinstance(ref, str) else tuple(ref))
        for number, ref in enumerate(refs, 1)
    ]
    return Dataset(entries, numbered=not any(isinstance(ref, Entry) for ref in refs))


def _texts(given: Texts) -> list[Text]:
    return read_texts(given) if isinstance(given, str | os.PathLike) else [Text(str(text)) for text in given]
