"""The thesis's preprocessing: a document's links, sentence by sentence and in order."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence

from graphprose.training.trex.document import Document, Link, Mention, Sentence


def aligned(document: Document, counts: Counter[str]) -> Iterator[Sentence]:
    bounds = sorted(document.sentences)
    groups: list[list[Mention]] = [[] for _ in bounds]
    for mention in _longest(document.mentions, counts):
        at = bisect_right(bounds, mention.start, key=lambda span: span[0]) - 1
        if at >= 0 and mention.end <= bounds[at][1]:
            groups[at].append(mention)
        else:
            counts["links across a sentence boundary"] += 1
    for (start, end), mentions in zip(bounds, groups, strict=True):
        between = dict.fromkeys((max(ends), name) for name, ends in document.relations if set(ends) <= set(mentions))
        parts, links = [], list[Link]()
        for mention in mentions:
            words = document.text[mention.start : mention.end]
            if mention.is_pronoun and document.title:
                counts["pronouns replaced by the title"] += 1
                words = document.title
            links += [Link(name, "") for later, name in between if later == mention]
            links.append(Link(mention.id, " ".join(words.split())))
            parts += [document.text[start : mention.start], words]
            start = mention.end
        if text := " ".join("".join([*parts, document.text[start:end]]).split()):
            yield Sentence(document.id, text, links)


def _longest(mentions: Sequence[Mention], counts: Counter[str]) -> list[Mention]:
    """Of links that overlap, the longest: "canton of Zurich" and not "Zurich"."""
    kept, taken = [], set[int]()
    for mention in sorted(mentions, key=lambda each: (each.start - each.end, each.start)):
        if taken.isdisjoint(range(mention.start, mention.end)):
            taken.update(range(mention.start, mention.end))
            kept.append(mention)
    counts["links that overlap a longer one"] += len(mentions) - len(kept)
    return sorted(kept)
