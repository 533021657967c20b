"""What a base install holds, and what it needs."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
WITHOUT_EXTRAS = """
import sys
for name in '''accelerate ctranslate2 fastapi fasttext filelock ftfy huggingface_hub ijson langchain_core llama_index
        matplotlib mcp nltk openai peft pyhornedowl pyspark rdflib rouge_score safetensors starlette tokenizers torch
        transformers uvicorn'''.split():
    sys.modules[name] = None
import graphprose.cli
print(graphprose.__file__, file=sys.stderr)
graphprose.cli.main()
"""


def test_the_wheel_is_whole_and_runs_without_the_checkout_or_any_extra(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        sources = (path for path in (ROOT / "src").rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        assert {path.relative_to(ROOT / "src").as_posix() for path in sources} <= set(archive.namelist())

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, "-c", WITHOUT_EXTRAS, *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)

    library = ROOT / "examples" / "library.ttl"
    said = run("say", library)
    assert str(tmp_path / "site") in said.stderr
    assert "Frankenstein is a book written by Mary Shelley." in said.stdout
    assert "Mary Shelley" in run("say", library, "--lang", "de", "--format", "html").stdout
    assert "3 texts checked" in run("check", ROOT / "examples" / "check" / "texts.jsonl").stderr
    assert run("--help").returncode == 0
    for command in (["say", "--engine", "neural"], ["mcp"], ["serve"]):
        refused = run(*command, library)
        assert (refused.returncode, "pip install" in refused.stderr) == (2, True), refused.stderr
