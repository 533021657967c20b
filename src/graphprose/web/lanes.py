"""Separate queues for quick and slow work, so that neither waits for the other.

Work runs in processes and not threads, because only a process can be stopped at its time limit.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import anyio
from anyio import to_process

from graphprose.web import jobs
from graphprose.web.settings import Refusal, Settings, too_much

Result = TypeVar("Result")

SMALL_BODY = 16_000


class Lane:
    def __init__(self, width: int, most_waiting: int) -> None:
        self._places, self._most_waiting = anyio.Semaphore(width), most_waiting

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self._places.statistics().tasks_waiting >= self._most_waiting:
            raise Refusal(429, "too many requests of this kind are waiting", "Try again in a moment.")
        async with self._places:
            yield


class Lanes:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.small, self.large = Lane(settings.jobs, 1024), Lane(max(settings.jobs // 2, 1), 32)
        self.network = Lane(2, 64)
        self.model = Lane(1, 32)
        # The lanes limit the processes. Waiting for another limit would count against a request's time.
        self._unlimited = anyio.CapacityLimiter(float("inf"))

    def for_body(self, size: int) -> Lane:
        return self.small if size <= SMALL_BODY else self.large

    async def work(self, lane: Lane, job: Callable[..., Result], request: Any) -> Result:
        async with lane.turn():
            try:
                with anyio.fail_after(self._settings.time_limit):
                    return await self._run(job, request)
            except TimeoutError:
                cause = f"the work took longer than the limit of {self._settings.time_limit} seconds"
                if lane is self.network:
                    raise Refusal(424, f"{cause}, with IDs to look up", "Try again later, or send labels.") from None
                raise too_much(cause) from None
            except anyio.BrokenWorkerProcess:
                raise too_much("the work took more memory than one request may have") from None
            except RecursionError:
                raise too_much("the input is nested too deeply") from None

    async def warm_up(self) -> None:
        async with anyio.create_task_group() as tasks:
            for _ in range(self._settings.jobs):
                tasks.start_soon(self._run, jobs.warm_up)

    async def _run(self, job: Callable[..., Result], *arguments: Any) -> Result:
        return await to_process.run_sync(
            jobs.confined, job, self._settings, *arguments, cancellable=True, limiter=self._unlimited
        )
