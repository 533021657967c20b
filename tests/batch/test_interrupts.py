"""An interrupt ends the command cleanly, wherever it lands and whatever the code there makes of it."""

import os
import signal
import subprocess
import sys

import pytest

# An audit hook sends the signal at an exact step, where a delay would only sometimes find it.
SCRIPT = """
import os, signal, sys, threading, traceback
from importlib.machinery import ExtensionFileLoader
from graphprose.cli import main

event, word, treatment = sys.argv[1:]

def send():
    os.killpg(0, signal.SIGINT)
    threading.Event().wait(60)

class Finaliser:
    __del__ = staticmethod(send)

def send_from_native_import():
    global event
    callers = [frame.f_locals.get("self") for frame, _ in traceback.walk_stack(sys._getframe())] if event else []
    if any(isinstance(each, ExtensionFileLoader) and word in each.name for each in callers):
        event = None
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            os.abort()

def hook(name, arguments):
    global event
    if name != event or word not in str(arguments[:2]):
        return
    event = None
    if treatment == "passed on":
        send()
    elif treatment == "in exec":
        exec("send()")
    elif treatment == "in a finaliser":
        Finaliser()
    else:
        try:
            send()
        except KeyboardInterrupt:
            pass
    if treatment == "replaced":
        raise ImportError("initialization failed")
    threading.Event().wait(60)
    print("It went on.", file=sys.stderr)

signal.signal(signal.SIGINT, signal.default_int_handler)
if treatment == "fatal":
    sys.addaudithook(lambda name, arguments: name == event and send_from_native_import())
    sys.addaudithook(lambda name, arguments: name == "os.rename" and threading.Event().wait(60))
else:
    sys.addaudithook(hook)
sys.argv[1:] = ["say", "in.nt", "--staged", "--jobs", "1", "-o", "out.txt"]
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize(
    "landing",
    [
        ("import", "typer", "passed on"),
        *(("import", "duckdb", each) for each in ("swallowed", "replaced", "in exec", "in a finaliser")),
        ("import", "duckdb", "fatal"),
        ("os.utime", "graphprose.lock", "passed on"),
        ("shutil.rmtree", "graphprose-scratch", "passed on"),
    ],
    ids=" ".join,
)
def test_an_interrupt_at_an_awkward_step(tmp_path, landing):
    (scratch := tmp_path / "scratch").mkdir()
    (tmp_path / "in.nt").write_text("<a:Bo> <a:birthPlace> <a:Oslo> .\n")
    (tmp_path / "out.txt").write_text("old")
    options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(scratch)}, "start_new_session": True}
    done = subprocess.run([sys.executable, "-c", SCRIPT, *landing], capture_output=True, text=True, **options)
    assert (done.returncode, done.stderr) == (128 + signal.SIGINT, "Interrupted.\n")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["in.nt", "out.txt", "scratch"]
    assert (tmp_path / "out.txt").read_text() == "old"
