"""Every case in tests/cases: an input, and what the command's output must and must not say."""

import re
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest

NEEDS_MODELS = pytest.mark.skipif(
    not (find_spec("ctranslate2") and find_spec("graphprose_models")), reason='needs: pip install ".[neural]" ./models'
)


def cases():
    for path in sorted((Path(__file__).parent / "cases").glob("*.toml")):
        suite = tomllib.loads(path.read_text(encoding="utf-8"))
        # In one process, the cases share the loaded weights.
        marks = [pytest.mark.model(in_process=True), NEEDS_MODELS] if suite.get("needs_models") else []
        for case in suite["case"]:
            yield pytest.param(case, suite.get("prefixes", ""), id=f"{path.stem}: {case['name']}", marks=marks)


@pytest.mark.parametrize(("case", "prefixes"), list(cases()))
def test_case(case, prefixes, run, tmp_path):
    files = case.get("files", {})
    if "turtle" in case:
        files = {"in.ttl": prefixes + case["turtle"], **files}
    for name, text in files.items():
        (tmp_path / name).write_bytes(text.encode(case.get("encoding", "utf-8")))

    done = run(*case.get("run", ["say", "in.ttl"]))

    assert "Traceback" not in done.stderr
    status = case.get("status", 0)
    assert done.returncode in (status if isinstance(status, list) else [status]), done.stderr
    for name, text in files.items():
        assert (tmp_path / name).read_bytes() == text.encode(case.get("encoding", "utf-8"))
    # A case may allow a refusal in place of its text.
    for pattern in case.get("says", []) if done.returncode != 2 or status == 2 else ():
        assert re.search(pattern, done.stdout)
    for pattern in case.get("never", []):
        assert not re.search(pattern, done.stdout)
    for pattern in case.get("warns", []):
        assert re.search(pattern, done.stderr)
