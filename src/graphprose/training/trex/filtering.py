"""The thesis's postprocessing: which links and sentences stay, and in which split."""

import random
import re
import zlib
from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from graphprose.training.trex.document import Link, Sentence

SPLITS = ("train", "dev", "test")
_TOKEN = re.compile(r"\w+|\S")


class Thresholds(Struct, frozen=True, kw_only=True):
    """The defaults are the thesis's."""

    min_count: int = 50
    subsample: int = 1000
    min_links: int = 2
    min_tokens: int = 5
    min_ratio: float = 0.35
    seed: int = 0


def split_of(document: str, seed: int) -> str:
    """80%, 10% and 10%. A document's split does not depend on what else is in the corpus."""
    return SPLITS[max(zlib.crc32(f"{seed} {document}".encode()) % 10 - 7, 0)]


def kept_links(
    sentence: Sentence, split: str, frequency: Callable[[str], int], limits: Thresholds, counts: Counter[str]
) -> list[Link]:
    links = [link for link in sentence.links if frequency(link.id) >= limits.min_count]
    counts["links under the frequency floor"] += len(sentence.links) - len(links)
    # Subsampling is an aid to training. Dev and test keep what their sentences say.
    if not limits.subsample or split != "train":
        return links
    chance = random.Random(f"{limits.seed} {sentence.text}")
    kept = [link for link in links if chance.random() < (limits.subsample / frequency(link.id)) ** 0.5]
    counts["links subsampled away"] += len(links) - len(kept)
    return kept


def fault(text: str, links: list[Link], limits: Thresholds) -> str | None:
    """The first filter that removes the sentence, if any does."""
    tokens = len(_TOKEN.findall(text))
    if len(links) < limits.min_links:
        return "sentences with too few links"
    if tokens < limits.min_tokens:
        return "sentences with too few tokens"
    if sum(len(_TOKEN.findall(link.surface)) for link in links) < limits.min_ratio * tokens:
        return "sentences too thinly linked"
    return None
