"""The metrics by name."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from graphprose.errors import UsageError
from graphprose.metrics.entities import EntityShare
from graphprose.metrics.meteor import Meteor
from graphprose.metrics.metric import Metric
from graphprose.metrics.overlap import NltkBleu, Rouge, Sacre
from graphprose.readers.entry import Entry


class Listing(NamedTuple):
    title: str
    make: Callable[[Sequence[Entry]], Metric]
    is_slow: bool = False
    """A few entries take longer to count than a worker takes to start."""


METRICS = {
    "bleu": Listing("BLEU", partial(Sacre, "BLEU", force=True)),
    "chrf": Listing("chrF++", partial(Sacre, "CHRF", word_order=2)),
    "ter": Listing("TER", partial(Sacre, "TER", normalized=True), is_slow=True),
    "rouge1": Listing("ROUGE-1", partial(Rouge, "rouge1")),
    "rouge2": Listing("ROUGE-2", partial(Rouge, "rouge2")),
    "rougel": Listing("ROUGE-L", partial(Rouge, "rougeL")),
    "meteor": Listing("METEOR", Meteor),
    "bleu-nltk": Listing("BLEU-NLTK", NltkBleu),
    "entity-precision": Listing("Entity P", partial(EntityShare, "precision")),
    "entity-recall": Listing("Entity R", partial(EntityShare, "recall")),
}
DEFAULT = ("bleu", "chrf")
LOWER_IS_BETTER = ("ter",)

_FAMILIES = {
    "rouge": ["rouge1", "rouge2", "rougel"],
    "entities": ["entity-precision", "entity-recall"],
    "all": list(METRICS),
}
_SPELLINGS = {listing.title.lower(): name for name, listing in METRICS.items()}


def metric_names(asked: Iterable[str]) -> list[str]:
    """Each item is a metric, a family of them, or several joined by commas."""
    names: list[str] = []
    for word in filter(None, (word.strip().lower() for item in asked for word in item.split(","))):
        name = _SPELLINGS.get(word, word)
        if name not in METRICS and name not in _FAMILIES:
            raise UsageError(f"there is no metric {word!r}. Choose from: {', '.join([*METRICS, *_FAMILIES])}.")
        names += _FAMILIES.get(name, [name])
    return list(dict.fromkeys(names or DEFAULT))
