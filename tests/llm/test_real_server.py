"""A real model behind a real server, on loopback."""

import os
import re
import subprocess
import sys
import threading

import pytest

import graphprose

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def url(shipped):
    pytest.importorskip("uvicorn")
    command = [sys.executable, "-m", "transformers.cli.transformers", "serve", MODEL, "--device", "cpu"]
    command += ["--dtype", "float32", "--host", "127.0.0.1", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=os.environ | {"OMP_NUM_THREADS": "1"}, **pipes) as server:
        try:
            log = ""
            while not (address := re.search(r"running on (http://\S+)", log)):
                line = server.stdout.readline()
                assert line, log
                log += line
            threading.Thread(target=server.stdout.read, daemon=True).start()
            yield f"{address[1]}/v1"
        finally:
            server.kill()


def test_a_small_model_writes_a_paragraph_that_passes(url):
    facts = [("Ada_Lovelace", "birthPlace", "London"), ("Ada_Lovelace", "birthDate", "1815-12-10")]
    [paragraph] = graphprose.say(facts, engine="llm", llm_url=url, model=MODEL)
    assert paragraph.engine == "llm"
    assert [paragraph.text[slice(*said.span)] for said in paragraph.facts] in (
        ["London", "10 December 1815"],
        ["10 December 1815", "London"],
    )
