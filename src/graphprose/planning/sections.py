"""Where a long description starts a new paragraph: at a change of subject matter, once enough has been said."""

from collections.abc import Sequence

from graphprose.planning.plans import Clause

_SHORTEST_DIVIDED, _LEAST_SENTENCES = 10, 3
_SECTIONS = (
    ("identity", "birth", "origin", "location", "making", "names", "education"),
    ("career", "membership", "leadership"),
    ("content", "works"),
    ("size", "parts"),
    ("family", "relations"),
    ("awards", "other", "sequence"),
    ("death", "contact", "identifiers", "notes"),
)
SECTION_OF = {topic: number for number, topics in enumerate(_SECTIONS) for topic in topics}


def paragraph_starts(sentences: Sequence[Sequence[Clause]]) -> set[int]:
    """The places of the sentences that open a paragraph after the first."""
    starts: set[int] = set()
    if len(sentences) < _SHORTEST_DIVIDED:
        return starts
    sections = [-1 if each[0].leads else SECTION_OF[each[0].topic] for each in sentences]
    start = 0
    for at in range(1, len(sentences) - 1):
        if sections[at] != sections[at - 1] and at - start >= _LEAST_SENTENCES - (sections[at - 1] < 0):
            starts.add(start := at)
    return starts
