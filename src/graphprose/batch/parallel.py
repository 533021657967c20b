"""One function over a stream of items, on several cores once the stream proves long."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from graphprose.batch.workers import Workers
from graphprose.cores import all_cores

Item = TypeVar("Item")
Result = TypeVar("Result")

# A worker takes about as long to start as this many texts take to check.
_ALONE = 500
_BATCH = 100


def in_parallel(job: Callable[[Item], Result], items: Iterable[Item], jobs: int | None) -> Iterator[Result]:
    """The results in order. `jobs` is the number of processes, and None means one for each core."""
    rest, count = iter(items), jobs or all_cores()
    for done, item in enumerate(rest, 1):
        yield job(item)
        if count > 1 and done == _ALONE:
            with Workers(count) as workers:
                batches = iter(lambda: list(islice(rest, _BATCH)), [])
                yield from chain.from_iterable(workers.map(partial(_each, job), batches))


def _each(job: Callable[[Item], Result], items: list[Item]) -> list[Result]:
    return list(map(job, items))
