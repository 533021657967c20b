"""The names that programs rely on, and the examples that show them."""

import doctest
import inspect
import pkgutil
import re
from pathlib import Path

import pytest

import graphprose
from graphprose.cli.commands.say import say as say_command

ROOT = Path(__file__).parents[2]
REFERENCE = ROOT / "docs" / "python.md"
SOURCES = sorted((ROOT / "src").rglob("*.py"))
# Every name in the manual of the first release.
RELEASED = """
say check explain score embed train labels sequence sequences describe_wikidata say_dataframe InputError
api.check.check_all api.explain.explain_text checking.rule.check_rule linkspec.corpus.pairs.link_spec_pairs
loaders.langchain.GraphproseLoader loaders.llamaindex.GraphproseReader neural.engine.NeuralEngine neural.writer.Writer
readers.dispatch.describe readers.endpoint.Endpoint readers.report.Report readers.source.Source
web.app.create_app web.settings.Settings wikidata.client.Api
"""


@pytest.mark.parametrize("name", RELEASED.split())
def test_a_released_name_is_where_it_was(name):
    module, _, attribute = f"graphprose.{name}".rpartition(".")
    assert callable(pkgutil.resolve_name(f"{module}:{attribute}"))


def test_dir_shows_the_exports_and_the_reference_has_each():
    assert {"Verbaliser", "Paragraph", "Fact", "Verdict", "Source", "say"} <= set(dir(graphprose))
    assert [name for name in graphprose.__all__ if getattr(graphprose, name).__name__ != name] == []
    shown = set(re.findall(r"`\.?(\w+)", REFERENCE.read_text(encoding="utf-8")))
    assert {*graphprose.__all__, *graphprose.Options.__annotations__} - shown == set()


def test_the_command_takes_every_option():
    taken = {*inspect.signature(say_command).parameters}
    assert graphprose.Options.__annotations__.keys() - taken == {"guard"}
    assert "no_guard" in taken


@pytest.mark.parametrize(
    "path", [path for path in SOURCES if b"  >>> " in path.read_bytes()], ids=lambda path: path.stem
)
def test_the_examples_in_docstrings_hold(path):
    module = pkgutil.resolve_name(".".join(path.relative_to(ROOT / "src").with_suffix("").parts))
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed


def test_the_examples_in_the_reference_hold():
    failed, attempted = doctest.testfile(str(REFERENCE), module_relative=False, encoding="utf-8")
    assert attempted and not failed
