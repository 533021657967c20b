"""Descriptions a few at a time.

Taking several through each step before the next keeps that step's code in the processor's cache, and saves about a
quarter of the time.
"""

from collections.abc import Iterable, Iterator

from graphprose.facts.description import Description

_FACTS_IN_A_BATCH = 500


def in_batches(descriptions: Iterable[Description]) -> Iterator[list[Description]]:
    """Those before a fault in the input come out before it is raised, as they would one by one."""
    batch: list[Description] = []
    size = 0
    try:
        for description in descriptions:
            batch.append(description)
            size += 1 + len(description.facts) + len(description.skipped)
            if size >= _FACTS_IN_A_BATCH:
                yield batch
                batch, size = [], 0
    except Exception:
        yield batch
        raise
    yield batch
