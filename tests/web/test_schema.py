"""Requests made up from the OpenAPI schema, valid and not, get no server error and the answers that it describes."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_schemathesis_finds_no_fault(server, tmp_path):
    command = shutil.which("schemathesis", path=Path(sys.executable).parent) or pytest.skip("schemathesis is absent")
    options = ["--checks", CHECKS, "--max-examples", "40", "--seed", "1", "--phases", "examples,coverage,fuzzing"]
    schema = str(server.base_url.join("openapi.json"))
    result = subprocess.run(
        [command, "run", schema, *options, "--suppress-health-check", "all", "--request-timeout", "120"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert result.returncode == 0, result.stdout + result.stderr
