from importlib.util import find_spec

import pytest


@pytest.fixture(scope="session")
def shipped():
    """Skips unless the `neural` extra and the models are installed."""
    if not (find_spec("ctranslate2") and find_spec("graphprose_models")):
        pytest.skip('needs: pip install ".[neural]" ./models')


@pytest.fixture(scope="session")
def guard(shipped):
    from graphprose.neural.guard import Guard

    return Guard(offline=False, jobs=None)
