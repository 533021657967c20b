"""Nothing that is printed passes on a control code from the input."""

import json
import re
import shlex
from pathlib import Path

import pytest

import graphprose
from graphprose.readers.source import Source

CODES = "\x1b]0;title\x07\x1b[2J\x9b31m"
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
CONTEXT = json.dumps({"@context": f"http://x.example/{CODES}", "name": "Bo"})


@pytest.mark.parametrize(
    "command",
    [
        "say context.jsonld",
        f"say 'no{CODES}.ttl'",
        f"say in.jsonl --include 'p{CODES}'",
        f"say in.jsonl -o 'no{CODES}/out.txt'",
        f"explain rules.txt 'one{CODES}' '--two{CODES}'",
        f"check in.jsonl 'second{CODES}.jsonl'",
        *(
            f"{run} --format {format}"
            for format in ("text", "jsonl", "html")
            for run in (
                "say in.jsonl",
                "check in.jsonl",
                "explain rules.txt --skip-bad",
                "score in.jsonl --refs in.jsonl --by category",
            )
        ),
        "embed in.jsonl --held-out 0",
    ],
    ids=ascii,
)
def test_a_command(run, tmp_path, command):
    triples = [[f"Bo{CODES}", f"likes{CODES}", f"Al{CODES}"]]
    record = {"id": CODES, "category": CODES, "triples": triples, "text": f"Cy{CODES} is 3."}
    (tmp_path / "in.jsonl").write_text(json.dumps(record))
    (tmp_path / "context.jsonld").write_text(CONTEXT)
    (tmp_path / "rules.txt").write_text("jaro(x.a\x1bc\x9b,y.b)|0.9\n" + f"jaro{CODES}(\n", encoding="utf-8")
    done = run(*shlex.split(command))
    assert done.stdout + done.stderr
    assert not CONTROL.search(done.stdout + done.stderr)


def test_an_error_in_python():
    with pytest.raises(graphprose.InputError, match=r"x\.example") as caught:
        list(graphprose.say(Source.of(CONTEXT, "jsonld")))
    assert not CONTROL.search(str(caught.value))


def test_commands_reach_standard_error_in_one_place():
    files = (Path(graphprose.__file__).parent / "cli").rglob("*.py")
    writing = [file.name for file in files if re.search(r"=sys\.stderr|stderr\.write", file.read_text("utf-8"))]
    assert writing == ["messages.py"]
