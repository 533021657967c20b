"""`--lang` beyond the grammar: it means the same however a run is made, and `check` reads what it writes."""

import json

import pytest

import graphprose
from graphprose.api.languages import fact_languages
from graphprose.readers.report import Report
from graphprose.readers.source import Source

pytestmark = pytest.mark.parametrize("lang", [code for code in fact_languages() if code != "en"])

TURTLE = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix dbo: <http://dbpedia.org/ontology/> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
:ida a dbo:Person ; rdfs:label "Ida Holm" ; :p1 :x1 ; dbo:birthDate "1950-05-03"^^xsd:date ; :p2 "Brenna" .
:p1 rdfs:label "birth place"@en, "zzde"@de, "zzfr"@fr, "zzes"@es . :p2 rdfs:label "wobble mate"@en .
:x1 rdfs:label "Florence"@en, "Florenz"@de, "Firenze"@fr, "Florencia"@es ; dbo:populationTotal 285273 .
"""
COMMENTS = ':x1 rdfs:comment "Una città."@it, "A city of bridges."@en .'
TOWNS = {"de": "Florenz", "fr": "Firenze", "es": "Florencia"}


def say(more="", **options):
    return list(graphprose.say(Source.of(TURTLE + more, "turtle"), **options))


def test_labels_follow_the_language_however_the_graph_is_grouped(lang):
    ida, town = say(COMMENTS, lang=lang)
    assert TOWNS[lang] in ida.text
    assert "zz" not in ida.text, "the English label gives the sense, and the sense its frame"
    assert [
        fact.object.language for fact in (said.fact for said in town.facts) if "comment" in fact.predicate.term
    ] == ["en"]
    assert say(COMMENTS, lang=lang, staged=True, jobs=2) == [ida, town]


def test_quoted_predicates_are_counted_and_drafted(lang, tmp_path):
    report = Report()
    assert "wobble mate" in say(lang=lang, report=report)[0].text
    assert report.tally.quoted == {"http://example.org/p2"}
    survey = graphprose.lexicon(Source.of(TURTLE, "turtle"), tmp_path / "own.toml", lang=lang)
    [term] = [each for each in survey.predicates if each.origin == "quoted"]
    starter = (tmp_path / "own.toml").read_text()
    assert f'# "{term.key}"' in starter.partition(f"[{lang}.frames]")[2].split("##")[1]
    (tmp_path / "own.toml").write_text(starter.replace(f'# "{term.key}"', f'"{term.key}"'))
    assert "Brenna" in say(lang=lang, lexicons=tmp_path / "own.toml", report=(report := Report()))[0].text
    assert (report.tally.quoted, list(report.faults.warnings)) == (set(), [])


def test_a_lexicon_holds_several_languages(lang, tmp_path):
    (path := tmp_path / "own.toml").write_text("""
        [frames]
        wobbleMate = "{s} wobbles with {o}"
        [bookkeeping]
        birthDate = "private"
        [de.frames]
        wobbleMate = "{s} ist bei {o}"
        [fr.frames]
        wobbleMate = "{s} est chez {o}"
        [es.frames]
        wobbleMate = "{s} está con {o}"
    """)
    ida = say(lang=lang, lexicons=path)[0]
    assert {"de": "bei Brenna", "fr": "chez Brenna", "es": "con Brenna"}[lang] in ida.text
    assert "private" in [each.reason for each in ida.skipped]
    assert "wobbles with Brenna" in say(lexicons=path)[0].text
    path.write_text(f'[frames]\nwobbleMate = "{{s}} wobbles with {{o}}"\n[{lang}.frames]\nwobbleMate = "no holes"')
    with pytest.raises(graphprose.InputError) as fault:
        say(lang=lang, lexicons=path)
    assert fault.value.line == 4


def test_shards_record_their_language(lang, run, tmp_path):
    (tmp_path / "in.ttl").write_text(TURTLE)
    done = run("say", "in.ttl", "--lang", lang, "--format", "html", "-o", "out/")
    assert "1 predicate quoted" in done.stderr
    assert f'<html lang="{lang}">' in (tmp_path / "out" / "part-00000.html").read_text()
    assert json.loads((tmp_path / "out" / "manifest.json").read_text())["options"]["lang"] == lang
    assert "(lang)" in run("say", "in.ttl", "--format", "html", "-o", "out/", "--resume").stderr


def test_models_stay_english(lang):
    with pytest.raises(graphprose.UsageError, match="only in English"):
        say(lang=lang, engine="neural")
    with pytest.raises(graphprose.UsageError, match="only English"):
        graphprose.check([("Bo", "birthPlace", "Oslo")], "Oslo", lang=lang, deep=True)


@pytest.mark.parametrize(
    ("old", "new"),
    [("1950", "1951"), ("3", "4"), ("273", "274"), ("Brenna", "Brenda"), ("Ida", "Eva"), ("Holm", "Lund")],
)
def test_check_passes_the_grammars_text_and_catches_a_change(lang, old, new):
    source = Source.of(TURTLE, "turtle")
    text = " ".join(each.text for each in say(lang=lang))
    assert graphprose.check(source, text, lang=lang).faithful
    assert old in text
    assert graphprose.check(source, text.replace(old, new), lang=lang).faithful is False


def test_check_catches_a_changed_name_that_the_text_has_elsewhere(lang):
    facts = [("Ida_Holm", "birthPlace", "Oslo"), ("Ida_Holm", "spouse", "Bo_Li"), ("Bo_Li", "deathPlace", "Oslo")]
    paragraphs = list(graphprose.say(facts, lang=lang))
    text = " ".join(each.text for each in paragraphs)
    assert graphprose.check(paragraphs, text.replace("Oslo", "Bergen", 1), lang=lang).faithful is False


def test_check_cannot_vouch_for_other_words(lang):
    facts = [
        ("Ida_Holm", "birthDate", "1950-05-01"),
        ("Ida_Holm", "nationality", "Denmark"),
        ("Ida_Holm", "height", "1.8"),
    ]
    text = {
        "de": "Die dänische Autorin Ida Holm, 1,8 Meter groß, starb am 1. Mai 1950.",
        "fr": "Danoise, Ida Holm mesurait 1,8 mètre et mourut le 1er mai 1950.",
        "es": "La danesa Ida Holm, de 1,8 metros, murió el 1 de mayo de 1950.",
    }[lang]
    assert graphprose.check(facts, text, lang=lang).faithful is None
    assert graphprose.check(facts, text.replace("1,8", "1,9"), lang=lang).faithful is False
