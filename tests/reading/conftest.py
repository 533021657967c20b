import pytest

import graphprose
from graphprose.readers.dispatch import Reading, describe
from graphprose.readers.source import Source

EX = "http://example.org/"
PREFIXES = """@prefix : <http://example.org/> . @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
@prefix foaf: <http://xmlns.com/foaf/0.1/> . @prefix schema: <https://schema.org/> .
"""


@pytest.fixture
def turtle():
    """Turtle with the usual prefixes, as a source."""
    return lambda text, format="turtle": Source.of(PREFIXES + text, format)


@pytest.fixture
def described(turtle):
    """The descriptions of some Turtle."""
    return lambda text, **options: list(describe(turtle(text), Reading(**options)))


@pytest.fixture
def triples():
    """The terms of every fact in a source, without the example namespace."""

    def triples(source, report=None, **options):
        facts = (fact for description in describe(source, Reading(**options), report) for fact in description.facts)
        terms = ((fact.subject.term, fact.predicate.term, fact.object.term) for fact in facts)
        return [tuple(term.replace("http://example.org/", "") for term in triple) for triple in terms]

    return triples


@pytest.fixture(params=[False, True], ids=["in memory", "staged"])
def said(request):
    """The text for each subject of some TriG, by its local name."""

    def said(text, **options):
        source = Source.of(f"@base <{EX}> . {PREFIXES}{text}", "trig")
        paragraphs = graphprose.say(source, staged=request.param, **options)
        return {each.id.removeprefix(EX): each.text for each in paragraphs}

    return said
