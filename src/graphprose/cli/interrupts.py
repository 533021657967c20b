"""Ctrl-C and SIGTERM end a command with 128 plus the signal's number, wherever they land.

Raising an exception is not enough. A library may swallow it or turn it into another error, Python drops one that is
raised in a finaliser, and a native module that meets one while it loads may abort the process.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from graphprose.cli.messages import tell

_SECONDS_BETWEEN_REMINDERS = 0.05


class _Interrupt(KeyboardInterrupt):
    """If its parent class passes through `exec`, Python ends by the signal, whatever status is asked for."""


@contextmanager
def interruptible() -> Iterator[None]:
    """The block unwinds, which removes its scratch files and workers. Notes on the interrupt are shown to the user."""
    received: list[int] = []
    # A shell has its background jobs ignore Ctrl-C.
    numbers = [each for each in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(each) != signal.SIG_IGN]
    report, is_running = sys.unraisablehook, True

    def interrupt(number: int, frame: FrameType | None) -> None:
        if not is_running:
            os._exit(128 + number)
        received.append(number)
        sys.unraisablehook = lambda dropped: None if isinstance(dropped.exc_value, _Interrupt) else report(dropped)
        if sys.platform != "win32":
            signal.signal(signal.SIGALRM, remind)
            signal.setitimer(signal.ITIMER_REAL, _SECONDS_BETWEEN_REMINDERS, _SECONDS_BETWEEN_REMINDERS)
            if _is_loading_native_code(frame):
                return
        raise _Interrupt

    def remind(_number: int, frame: FrameType | None) -> None:
        if is_running and not (_interrupt_behind(sys.exception()) or _is_loading_native_code(frame)):
            raise _Interrupt

    try:
        for number in numbers:
            signal.signal(number, interrupt)
        yield
    finally:
        is_running = False
        if received and sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)
        # Spark puts a handler of its own in place of this one.
        if (raised := _interrupt_behind(sys.exception())) or received:
            tell(" ".join(["Interrupted.", *getattr(raised, "__notes__", ())]))
            sys.exit(128 + (received[0] if received else signal.SIGINT))


def _is_loading_native_code(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_qualname.startswith("ExtensionFileLoader."):
        frame = frame.f_back
    return frame is not None


def _interrupt_behind(error: BaseException | None) -> BaseException | None:
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error
