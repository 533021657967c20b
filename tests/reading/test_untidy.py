"""JSON-LD as web pages have it, and other input that could be read as something it does not say."""

import json

import pytest

import graphprose
from graphprose.readers.source import Source


def page(context="https://schema.org", **keys):
    (paragraph,) = graphprose.say(Source.of(json.dumps({"name": "Stew", **keys, "@context": context}), "jsonld"))
    return paragraph.text


@pytest.mark.parametrize(
    "context", ["https://schema.org", "schema.org", "HTTP://Schema.org", {"@vocab": "https://schema.org/"}]
)
def test_steps_keep_their_order(context):
    steps = [{"@type": "HowToStep", "text": text} for text in ("Wash it.", "Boil it.", "Eat.")]
    text = page(context, recipeInstructions=steps)
    assert 'first step reads "Wash it."' in text
    assert 'third step reads "Eat."' in text


def test_a_long_integer_keeps_its_spelling():
    assert "12345678901234567890123" in page(gtin=12345678901234567890123)


def test_a_key_with_a_space_is_said_as_spelt():
    assert page(**{"pot size": 3}) == "Stew has a pot size of 3."


def test_stray_quotes_in_a_tsv_swallow_no_rows(triples):
    with pytest.raises(graphprose.InputError, match=r"line 2.*takes in the rows after it"):
        triples(Source.of('Bo\tage\t3\nCy\tnick\t"Cy\nDi\theight\t63"\n', "tsv"))
    assert triples(Source.of('Bo\tnote\t"two\nlines"\n', "tsv")) == [("Bo", "note", "two\nlines")]


def test_an_excluded_name_does_not_return_through_a_label_file(turtle):
    graph = ':a foaf:name "Secret" ; :knows :b . :b rdfs:label "Al" .'
    (paragraph,) = graphprose.say(turtle(":a :knows :b ."), labels=turtle(graph), exclude="foaf:name")
    assert "Secret" not in json.dumps(paragraph.to_record())
    assert "Al" in paragraph.text


def test_a_nan_in_a_dictionary_is_read_as_it_is_in_a_file(triples):
    node = {"@id": "http://example.org/a", "http://example.org/depth": float("nan")}
    assert triples(node) == triples(Source.of(json.dumps(node))) == [("a", "depth", "NaN")]


@pytest.mark.parametrize("bad", ['"open', "1900-01-02", ":New York", '"He said "hi" there"', ":x :y", "1.2.3"])
def test_skipping_a_bad_statement_keeps_no_part_of_it_and_loses_no_other(triples, turtle, bad):
    source = turtle(f':a :p "1" .\n:b :p {bad} .\n:c :p "2" .\n')
    assert triples(source, skip_bad=True) == [("a", "p", "1"), ("c", "p", "2")]


@pytest.mark.parametrize("options", [(), ("--jobs", "2")])
def test_json_entities_with_only_names_are_counted(run, options):
    named = {"type": "item", "id": "Q901", "labels": {"en": {"language": "en", "value": "Oslo"}}}
    described = {**named, "id": "Q902", "descriptions": {"en": {"language": "en", "value": "city"}}}
    dump = "\n".join(map(json.dumps, [named, described, {**named, "id": "Q903"}]))
    assert "2 subjects had only names" in run("say", "-", *options, stdin=dump).stderr
