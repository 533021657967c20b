import gc
import io
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import graphprose
from graphprose.cli import main
from graphprose.facts.naming import PREFIXES
from graphprose.readers.source import Source

SHARED = Path(__file__).resolve().parents[2] / "shared"
SLOW = ("model", "browser", "spark")
HEADER = "@prefix : <http://example.org/> .\n" + "".join(
    f"@prefix {name}: <{iri}> .\n" for name, iri in PREFIXES.items()
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"shipped", "small_bart"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.model)


@pytest.fixture
def paragraphs():
    """The paragraphs for some Turtle, which may use the common prefixes."""
    return lambda turtle, **options: list(graphprose.say(Source.of(HEADER + turtle, "turtle", "in.ttl"), **options))


@pytest.fixture
def say(paragraphs):
    return lambda turtle, **options: "\n".join(paragraph.text for paragraph in paragraphs(turtle, **options))


@pytest.fixture(scope="session")
def shared():
    """The folder of public data sets beside the checkout."""
    if not (SHARED / "data").is_dir():
        pytest.skip("the public data sets are not in ../shared")
    return SHARED


@pytest.fixture
def run(tmp_path, request):
    """Run the command in a scratch folder, as a user would.

    It gets a process of its own if the call has options for one, or the test has a marker that needs one.
    """
    markers = filter(None, map(request.node.get_closest_marker, ("process", *SLOW)))
    apart = any(not marker.kwargs.get("in_process") for marker in markers)

    def run(*arguments, stdin=None, **options):
        arguments = ["graphprose", *map(str, arguments)]
        if not (apart or options):
            return in_this_process(arguments, stdin or "", tmp_path)
        command, options = [sys.executable, "-m", *arguments], {"cwd": tmp_path, "timeout": 300, **options}
        return subprocess.run(command, input=stdin or "", capture_output=True, encoding="utf-8", check=False, **options)

    return run


def in_this_process(arguments, stdin, folder):
    """Starting Python and reading the lexicon take far longer than most commands do."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    thresholds, status = gc.get_threshold(), 0
    with (
        tempfile.NamedTemporaryFile("w", encoding="utf-8") as out,
        tempfile.NamedTemporaryFile("w", encoding="utf-8", errors="backslashreplace") as err,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.chdir(folder)
        piped = io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode())), "utf-8")
        for name, value in {"argv": arguments, "stdin": piped, "stdout": out, "stderr": err}.items():
            patch.setattr(sys, name, value)
        try:
            main()
        except SystemExit as ending:
            status = ending.code or 0
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
            gc.set_threshold(*thresholds)
        out.flush()
        err.flush()
        return subprocess.CompletedProcess(
            arguments, status, *(Path(each.name).read_text("utf-8") for each in (out, err))
        )
