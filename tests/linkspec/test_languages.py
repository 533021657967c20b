import re
from string import Formatter

import pytest

import graphprose
from graphprose.lang import codes, language
from graphprose.linkspec.measures import SCALES

OWN_TABLES = ("plurals", "units", "grammar", "measure_cues")


def slots(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("code", codes())
def test_a_language_has_every_entry_with_the_same_slots(code):
    words = language(code).link_words
    for name, table in language("en").link_words.tables.items():
        if name not in OWN_TABLES:
            assert table.keys() - {"same_plural"} == words[name].keys() - {"same_plural"}, name
            assert "cues" in name or all(slots(table[key]) == slots(words[name][key]) for key in words[name]), name
    for measure, scale in SCALES.items():
        assert measure in words["relations" if scale == "relation" else "measure_names"]
        assert scale == "relation" or measure in words["glosses"]
    assert len(set(words["plurals"].values())) == len(words["plurals"])


@pytest.mark.parametrize(
    ("code", "spec", "said"),
    [
        ("de", "jaro(x.a,y.a)|0.875", "wenn die Werte von „a“ zu mindestens 87,5 % ähnlich sind (Jaro)."),
        (
            "de",
            "top_contains(x.a,y.b)|1",
            "wenn der Wert von „a“ in der Quelle räumlich den Wert von „b“ im Ziel enthält.",
        ),
        ("de", "max(jaro(?x/a,?y/b),jaro(?x/c,?y/c))", "zwischen dem Wert von „a“ in der Quelle und dem Wert von „b“"),
        ("de-AT", "geo_min(x.a,y.a)|0.00005", "höchstens 19.999 km"),
        ("es", "jaro(x.a,y.a)|1", "tienen una similitud del 100 %"),
        ("es", "tmp_before(x.a,y.^b)|1", "antes del inicio de un recurso que remite al destino"),
        ("es", "euclidean(x.a|id,y.a|id)|0.5", "«a» e «id»"),
        ("es", "OR(jaro(x.a,y.b)|0.5,jaro(x.a,y.owner)|0.5)", "«b» u «owner»"),
        ("fr", "levenshtein(x.a,y.a)|0.5", "diffèrent d’une modification au plus"),
        ("fr", "levenshtein(x.a,y.a)|0.25", "diffèrent de 3 modifications au plus"),
        ("fr", "tmp_starts(x.a,y.^b)|1", "plus tôt qu’une ressource"),
        ("en", "jaro(x.and,y.has_part)|0.5", "the source's “and” and the target's “has part”"),
    ],
)
def test_agreement_contraction_and_numbers(code, spec, said):
    assert said in graphprose.explain(spec, lang=code).text.replace("\u00a0", " ")


def test_another_language_is_refused_with_the_choices():
    with pytest.raises(graphprose.UsageError, match="de, en, es, fr"):
        graphprose.explain("jaro(x.a,y.a)", lang="it")


def test_every_real_file_is_explained_in_every_language(shared):
    slips = {
        "en": r"\ba [aeiou]",
        "de": r"\b(the|in dem Ziel)\b",
        "es": r"\b(the|de el|a el)\b",
        "fr": r"\b(the|de le|de au|de un|que au)\b",
    }
    files = [file for name in ("limes", "silk", "latc") for file in (shared / "data/link-specs" / name).iterdir()]
    for file in files:
        for code, slip in slips.items():
            text = graphprose.explain(file, lang=code, style="prose").text
            own_words = re.sub("„.*?“|“.*?”|«.*?»", "", text)
            assert text.endswith(".")
            assert not re.search(rf"{slip}|[{{}}\n]", own_words), (file.name, text)


@pytest.mark.parametrize(("name", "said"), [("iso3166Code", "iso3166 code"), ("home_pageURL", "home page URL")])
def test_a_property_is_split_as_in_facts(name, said):
    assert f"„{said}“" in str(graphprose.explain(f"jaro(x.{name},y.{name})|0.9", lang="de"))
