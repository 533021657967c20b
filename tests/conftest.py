import subprocess
import sys
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of public data sets beside the checkout."""
    if not (SHARED / "data").is_dir():
        pytest.skip("the public data sets are not in ../shared")
    return SHARED


@pytest.fixture
def run(tmp_path):
    """Run the command in a scratch folder, as a user would."""

    def run(*arguments, stdin=None, **options):
        command = [sys.executable, "-m", "graphprose", *map(str, arguments)]
        options = {"cwd": tmp_path, "timeout": 300, **options}
        return subprocess.run(command, input=stdin or "", capture_output=True, encoding="utf-8", check=False, **options)

    return run
