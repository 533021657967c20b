"""Wikidata's readers and client keep the language asked for, then `mul`, then English."""

import pytest

import graphprose
from graphprose.api.languages import fact_languages
from graphprose.facts.labels import Label
from graphprose.readers.dispatch import Reading, describe
from graphprose.readers.source import Source
from graphprose.wikidata.client import Api, Client

TERMS = {
    "Q900": {"label": {"en": "Bo Lee", "mul": "Bo Li"}, "description": {"en": "poet", "de": "Dichter"}},
    "Q901": {"label": {"en": "Rome", "de": "Rom", "fr": "Rome"}},
    "Q902": {"label": {"en": "Acme", "it": "Acme SpA"}},
}
PREDICATES = {"label": "http://www.w3.org/2000/01/rdf-schema#label", "description": "http://schema.org/description"}
WD = "http://www.wikidata.org/"


@pytest.fixture
def items(wd):
    def terms(key):
        return {
            f"{kind}s": {tag: {"language": tag, "value": text} for tag, text in texts.items()}
            for kind, texts in TERMS[key].items()
        }

    claims = {"Q900": {"P19": "Q901", "P108": "Q902"}}
    return [wd.item(key, **claims.get(key, {})) | terms(key) for key in TERMS]


def as_rdf():
    lines = [
        f"<{WD}entity/Q900> <{WD}prop/direct/{p}> <{WD}entity/{o}> ." for p, o in [("P19", "Q901"), ("P108", "Q902")]
    ]
    for key, terms in TERMS.items():
        for kind, texts in terms.items():
            lines += [f'<{WD}entity/{key}> <{PREDICATES[kind]}> "{text}"@{tag} .' for tag, text in texts.items()]
    return Source.of("\n".join(lines), "ntriples")


@pytest.mark.parametrize("format", ["json", "rdf"])
def test_a_reader_keeps_the_language(items, wd, format):
    source = as_rdf() if format == "rdf" else Source.of(wd.dump(*items))
    [item] = describe(source, Reading(lang="de"))
    label, gloss, born, works = item.facts
    assert item.subject.whole_label == Label("Bo Li", "mul", "Bo Lee")
    assert [(each.object.term, each.object.language) for each in (label, gloss)] == [
        ("Bo Li", "mul"),
        ("Dichter", "de"),
    ]
    assert [each.object.whole_label for each in (born, works)] == [Label("Rom", "de", "Rome"), Label("Acme", "en")]


def test_the_client_asks_and_caches_for_each_language(wikibase, items):
    wikibase.add(*items)

    def label(lang, local=None):
        with Client(Api(url=wikibase.url), lang) as client:
            return client.labels(["Q901"], lambda _: local)("Q901").text

    assert [label("en"), label("de"), label("de", Label("Rome", "en")), label("es", Label("Roma"))] == [
        "Rome",
        "Rom",
        "Rom",
        "Roma",
    ]
    assert [each["languages"] for each in wikibase.requests] == [
        "en|en-gb|en-us|en-ca|mul",
        "de|de-at|de-ch|mul|en|en-gb|en-us|en-ca",
    ]


@pytest.mark.parametrize("lang", fact_languages())
def test_items_and_sequences_are_named_in_the_language(wikibase, items, wd, lang):
    wikibase.add(*items, wd.item("P19", "place of birth"))
    [item] = graphprose.describe_wikidata("Q900", api=wikibase.url, lang=lang)
    walk = graphprose.sequence("Q900 P19 Q901", api=wikibase.url, lang=lang)
    assert {each.names["Q901"] for each in (item, walk)} == {"Rom" if lang == "de" else "Rome"}
