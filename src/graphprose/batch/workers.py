"""Worker processes.

Each has its own pair of pipes. So a worker that dies in mid-answer is noticed, where the standard pools can hang on
their shared queue, and a worker whose parent is killed finds its pipe closed and ends.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from graphprose.errors import GraphproseError

Task = TypeVar("Task")
Result = TypeVar("Result")

# Ctrl-C reaches the whole process group, and it is the parent's to act on.
_START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from graphprose.batch.workers import serve; serve()"
)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process that starts meanwhile inherits this, and so lives to ignore Ctrl-C for itself."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Worker:
    def __init__(self) -> None:
        command = [sys.executable, "-c", _START, *sys.path]
        self._process: Any = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._job: bytes | None = None

    def call(self, job: bytes, task: object) -> Any:
        try:
            pickle.dump((None if job is self._job else job, task), self._process.stdin, pickle.HIGHEST_PROTOCOL)
            self._process.stdin.flush()
            self._job = job
            error, result = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as broken:
            status = self._process.wait()
            how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
            raise GraphproseError(f"a worker process {how}.\nIf memory ran out, use fewer --jobs.") from broken
        if error:
            raise error
        return result

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            pass


class Workers:
    """`count` processes, started on first use. With a count of one, the work is done in this process."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._workers: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(count)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def map(self, job: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results in order, with only a few tasks under way. Each worker gets `job` once, so it may keep state."""
        if self.count == 1:
            yield from map(job, tasks)
            return
        while len(self._workers) < self.count:
            with _ctrl_c_held_back():
                self._workers.append(_Worker())
            self._idle.put(self._workers[-1])
        pickled = pickle.dumps(job, pickle.HIGHEST_PROTOCOL)
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            pending.append(self._threads.submit(self._call, pickled, task))
            if len(pending) > 3 * self.count:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()

    def _call(self, job: bytes, task: object) -> Any:
        worker = self._idle.get()
        try:
            return worker.call(job, task)
        finally:
            self._idle.put(worker)


def serve() -> None:
    """A worker's main loop."""
    tasks, answers, sys.stdout = sys.stdin.buffer, os.fdopen(sys.stdout.fileno(), "wb", closefd=False), sys.stderr
    gc.set_threshold(50_000)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            pickled, task = pickle.load(tasks)
            try:
                if pickled:
                    job = pickle.loads(pickled)
                answer: tuple[Exception | None, Any] = (None, job(task))
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = (error, None)
            pickle.dump(answer, answers, pickle.HIGHEST_PROTOCOL)
            answers.flush()
    # Nobody is left to flush to.
    os._exit(0)
