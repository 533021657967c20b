"""Every system's scores on every group of entries."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import msgspec
import numpy as np

from graphprose.metrics import bootstrap
from graphprose.metrics.catalogue import METRICS, metric_names
from graphprose.metrics.groups import Groups
from graphprose.metrics.metric import Counts
from graphprose.readers.entry import Entry
from graphprose.readers.report import Report as Progress

ALL = "all"
_PART = 20

Part = tuple[Sequence[Entry], Sequence[str]]
Spread = Callable[[Callable[[Part], Counts], Iterable[Part]], Iterator[Counts]]
"""Like `map`, but perhaps on several cores."""


class Score(msgspec.Struct, frozen=True, omit_defaults=True):
    system: str
    group: str
    metric: str
    score: float
    """From 0 to 100. TER, an error rate, can pass 100."""
    interval: tuple[float, float] | None = None
    """The 95% bootstrap interval."""
    p_value: float | None = None
    """Against the first system."""


class Report(msgspec.Struct):
    entries: Sequence[Entry]
    systems: Mapping[str, Sequence[str]]
    """Each system's texts, in the order of the entries."""
    groups: Groups
    signatures: Mapping[str, str]
    """For each metric, the library, version and settings behind it."""
    scores: Mapping[tuple[str, str, str], Score]
    """By system, group and metric."""

    def __getitem__(self, metric: str) -> float:
        """The first system's score on all entries."""
        return self.get(metric).score

    def get(self, metric: str, system: str | None = None, group: str = ALL) -> Score:
        return self.scores[system or next(iter(self.systems)), group, metric_names([metric])[0]]

    def to_records(self) -> list[dict[str, Any]]:
        """One for each score, with its signature."""
        return [
            {
                **msgspec.to_builtins(score),
                "entries": len(self.groups[score.group]),
                "signature": self.signatures[score.metric],
            }
            for score in self.scores.values()
        ]

    def __repr__(self) -> str:
        overall = (score for score in self.scores.values() if score.group == ALL)
        return f"Report({', '.join(f'{score.system} {score.metric}={score.score:.1f}' for score in overall)})"


def build_report(
    entries: Sequence[Entry],
    systems: Mapping[str, Sequence[str]],
    names: Sequence[str],
    groups: Groups,
    samples: int,
    progress: Progress,
    lang: str | None = None,
    spread: Spread = map,
) -> Report:
    """`lang` is that of the references, where there was a choice."""
    groups = {ALL: list(range(len(entries))), **groups}
    # All are made before any is run, so that a missing library is reported at once.
    metrics = {name: METRICS[name].make(entries) for name in names}
    scores: dict[tuple[str, str, str], Score] = {}
    for name, metric in metrics.items():
        progress.begin(METRICS[name].title, len(systems) * len(entries))
        counts = []
        for texts in systems.values():
            is_long = METRICS[name].is_slow and len(texts) > 2 * _PART
            rows = []
            for part in spread(partial(_count, name), _parts(entries, texts)) if is_long else [metric.count(texts)]:
                rows.append(part)
                progress.done += len(part)
            counts.append(np.concatenate(rows))
        for group, positions in groups.items():
            subsets = [each[positions] for each in counts]
            values = [metric.score(each.sum(axis=0)) for each in subsets]
            drawn = bootstrap.resample(metric, subsets, samples) if samples else None
            for index, (system, value) in enumerate(zip(systems, values, strict=True)):
                interval = p_value = None
                if drawn is not None:
                    interval = bootstrap.interval(drawn[index])
                    p_value = bootstrap.p_value(drawn[index] - drawn[0], value - values[0]) if index else None
                scores[system, group, name] = Score(system, group, name, value, interval, p_value)
    resampling = f"|bs:{samples}|seed:{bootstrap.SEED}" if samples else ""
    signatures = {
        name: metric.signature + (f"|refs:{lang}" if lang else "") + resampling for name, metric in metrics.items()
    }
    return Report(entries, systems, groups, signatures, scores)


def _parts(entries: Sequence[Entry], texts: Sequence[str]) -> Iterator[Part]:
    return ((entries[at : at + _PART], texts[at : at + _PART]) for at in range(0, len(texts), _PART))


def _count(name: str, part: Part) -> Counts:
    entries, texts = part
    return METRICS[name].make(entries).count(texts)
