"""METEOR 1.5, from the Java program that pycocoevalcap carries. NLTK's METEOR is another metric."""

import shutil
import subprocess
import weakref
from collections.abc import Sequence
from importlib.resources import files

import numpy as np

from graphprose.errors import GraphproseError, MissingExtra, needs_extra
from graphprose.metrics.metric import Counts
from graphprose.readers.entry import Entry

# The last three counts of a row, and the lengths that open it.
_CHUNKS, _TEXT_MATCHES, _REFERENCE_MATCHES = -3, -2, -1
_TEXT_LENGTH, _REFERENCE_LENGTH = 0, 1


class Meteor:
    signature = "meteor|lang:en|norm:yes|version:1.5"

    def __init__(self, entries: Sequence[Entry]) -> None:
        with needs_extra("metrics", "METEOR"):
            jar = files("pycocoevalcap") / "meteor" / "meteor-1.5.jar"
        java = shutil.which("java")
        if not java:
            raise MissingExtra("METEOR needs Java, and there is no java on the PATH. Install a Java runtime.")
        self._entries = entries
        self._process = subprocess.Popen(
            [java, "-Xmx2G", "-Dfile.encoding=UTF-8", "-jar", str(jar), "-", "-", "-stdio", "-l", "en", "-norm"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        )
        weakref.finalize(self, _stop, self._process)

    def count(self, texts: Sequence[str]) -> Counts:
        pairs = zip(self._entries, texts, strict=True)
        rows = np.array([self._ask("SCORE", [*entry.references, text])[0].split() for entry, text in pairs], float)
        # METEOR's own sum leaves out the one chunk of a text that matches in full.
        whole = (rows[:, _TEXT_MATCHES] == rows[:, _TEXT_LENGTH]) & (
            rows[:, _REFERENCE_MATCHES] == rows[:, _REFERENCE_LENGTH]
        )
        rows[whole & (rows[:, _CHUNKS] == 1), _CHUNKS] = 0
        return rows

    def score(self, total: Counts) -> float:
        return 100 * float(self._ask("EVAL", [" ".join(map(str, total.tolist()))], answers=2)[0])

    def _ask(self, verb: str, fields: Sequence[str], answers: int = 1) -> list[str]:
        assert self._process.stdin and self._process.stdout
        line = " ||| ".join([verb, *(" ".join(field.replace("|", " ").split()) for field in fields)])
        try:
            print(line, file=self._process.stdin, flush=True)
            lines = [self._process.stdout.readline() for _ in range(answers)]
        except BrokenPipeError:
            lines = [""]
        if not all(lines):
            raise GraphproseError("METEOR stopped without an answer. Check that java runs and has 2 GB of memory.")
        return lines


def _stop(process: "subprocess.Popen[str]") -> None:
    process.kill()
    process.communicate()
