import pytest

import graphprose
from graphprose.facts.naming import PREFIXES
from graphprose.readers.source import Source

HEADER = "@prefix : <http://example.org/> .\n" + "".join(
    f"@prefix {name}: <{iri}> .\n" for name, iri in PREFIXES.items()
)


@pytest.fixture
def paragraphs():
    """The paragraphs for some Turtle, which may use the common prefixes."""
    return lambda turtle, **options: list(graphprose.say(Source.of(HEADER + turtle, "turtle", "in.ttl"), **options))


@pytest.fixture
def say(paragraphs):
    return lambda turtle, **options: "\n".join(paragraph.text for paragraph in paragraphs(turtle, **options))
