import pytest

import graphprose
from graphprose.facts.naming import PREFIXES

NAMESPACES = PREFIXES | {
    "": "http://example.org/",
    "sh": "http://www.w3.org/ns/shacl#",
    "swrl": "http://www.w3.org/2003/11/swrl#",
    "swrlb": "http://www.w3.org/2003/11/swrlb#",
}


@pytest.fixture
def header():
    return "".join(f"@prefix {name}: <{iri}> .\n" for name, iri in NAMESPACES.items())


@pytest.fixture
def paragraphs(header):
    return lambda turtle, **options: list(graphprose.say(graphprose.Source.of(header + turtle, "turtle"), **options))


@pytest.fixture
def say(paragraphs):
    """The text for some Turtle. It fails if a triple is neither said nor skipped for a reason of its own."""

    def say(turtle, **options):
        found = paragraphs(turtle, **options)
        assert not [each for p in found for each in p.skipped if each.reason.startswith("nothing else")]
        return "\n".join(paragraph.text for paragraph in found if paragraph.text)

    return say
