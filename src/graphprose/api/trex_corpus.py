"""`graphprose.trex_corpus`: sentences aligned with sequences of Wikidata IDs."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from graphprose.api.options import several
from graphprose.errors import UsageError, needs_extra
from graphprose.overwriting import guarded
from graphprose.readers.dispatch import File
from graphprose.readers.labels import Labels, LabelSource
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.training.trex.filtering import SPLITS, Thresholds

if TYPE_CHECKING:
    from graphprose.training.trex.build import Summary


@guarded
def trex_corpus(
    files: File | Sequence[File],
    output: str | os.PathLike[str],
    *,
    thresholds: Thresholds | None = None,
    labels: LabelSource | Sequence[LabelSource] = (),
    skip_bad: bool = False,
    report: Report | None = None,
) -> "Summary":
    """Write train, dev and test as JSON Lines into the folder `output`, with a report of what each step did."""
    with needs_extra("corpus", "building this corpus"):
        from graphprose.training.trex.build import build
    sources, folder, report = list(map(Source.at, several(files))), Path(output), report or Report()
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file. Give -o a folder.")
    if (folder / "report.json").exists() < any((folder / f"{split}.jsonl").exists() for split in SPLITS):
        raise UsageError(f"{folder} has splits that this command did not write. Choose another folder with -o.")
    report.faults.skip = skip_bad
    names = Labels(several(labels), skip_bad=skip_bad)
    report.faults.add(names.faults)
    folder.mkdir(parents=True, exist_ok=True)
    return build(sources, folder, thresholds or Thresholds(), names.text, report)
