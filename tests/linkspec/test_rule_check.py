import random
import re

import pytest

import graphprose
from graphprose.api.explain import explain_text
from graphprose.checking.rule import check_rule, check_rule_record
from graphprose.linkspec.corpus.pairs import link_spec_pairs
from graphprose.linkspec.corpus.specs import Notation

LANGUAGES = ("en", "de", "es", "fr")
NAME, CITY, ZIP = "jaro(x.name,y.label)|0.9", "levenshtein(x.city,y.city)|0.5", "exactmatch(x.zip,y.zip)|1"
NESTED = f"OR({NAME},AND({CITY},{ZIP})|0.5)"
SAID = "the source's name and the target's label have a Jaro similarity of at least 90%"


@pytest.mark.parametrize(
    ("spec", "text", "lang"),
    [
        (NAME, "Link them if the Jaro similarity of the name and the label is 0.9 or more.", "en"),
        (NAME, "A match needs at least 90 percent Jaro similarity between x.name and y.label.", "en"),
        (NAME, "The target's label and the source's name must be at least 90% alike (Jaro).", "en"),
        (
            NESTED,
            f"We link if {SAID}, or the cities differ by at most one character (Levenshtein) and the zips are equal.",
            "en",
        ),
        (NESTED, f"Either {SAID} or both the cities are within 1 Levenshtein edit and the zips are the same.", "en"),
        (
            NESTED,
            f"Any of the following:\n1. {SAID}\n2. All of the following:\n"
            "   * city: up to one edit (Levenshtein)\n   * zip: exact match",
            "en",
        ),
        (
            f"AND(OR({NAME},{ZIP})|0.5,{CITY})",
            f"({SAID} or the zips are equal) and the cities are within one Levenshtein edit",
            "en",
        ),
        (f"MINUS({NAME},{ZIP})", f"Link when {SAID} and the zips are not identical.", "en"),
        (f"AND({NAME},{ZIP})", f"Records are not linked unless {SAID} and the zips are equal.", "en"),
        (NAME, f"Records are linked if {SAID}; else no link is made.", "en"),
        (NAME, f"Records are linked if {SAID}. Otherwise they are not.", "en"),
        (
            NAME,
            "Verknüpft wird, wenn name der Quelle und label des Ziels eine Jaro-Ähnlichkeit von mindestens 0,9 haben.",
            "de",
        ),
        (
            NAME,
            "Se enlazan si el campo name del origen y el campo label del destino alcanzan un 90 % de Jaro o más.",
            "es",
        ),
        (NAME, "Ils sont liés si la similarité de Jaro entre name et label est d'au moins 90 %.", "fr"),
    ],
)
def test_other_wordings_pass(spec, text, lang):
    verdict = check_rule(spec, text, lang)
    assert (verdict.missing, verdict.unsupported, verdict.coverage) == ([], [], 1)


@pytest.mark.parametrize(
    ("spec", "text", "missing", "unsupported"),
    [
        (NAME, SAID.replace("90", "80"), "the threshold 0.9", "80%"),
        (NAME, SAID.replace("Jaro", "Jaro-Winkler"), "the measure jaro", "Jaro-Winkler"),
        (NAME, SAID.replace("label", "title"), "the property label", "title"),
        (NAME, SAID.replace("least", "most"), "at least", "at most"),
        (NAME, "the source's label and the target's name are at least 90% similar (Jaro)", "which value", None),
        (NAME, f"{SAID} and a cosine similarity of 50%", None, "cosine similarity of 50%"),
        (CITY, "their cities have a Levenshtein similarity of 50%", "the threshold", "50%"),
        (f"OR({NAME},{ZIP})", f"{SAID} and their zips are equal", "between conditions 1 and 2: or", "and"),
        (f"OR({NAME},{ZIP})", SAID, "condition 2: the property zip", None),
        (f"MINUS({NAME},{ZIP})", f"{SAID} and their zips are equal", "must not hold", None),
        (NESTED, f"{SAID} or the cities are one Levenshtein edit apart and the zips are equal", "grouped", None),
        (NAME, "", "the property name", None),
        (NAME, SAID.replace("at least", "exactly"), "at least", "exactly"),
        (NAME, f"No link is made when {SAID}.", "must hold", None),
        (f"AND({NAME},{ZIP})", f"If {SAID} and the zips are equal, the records aren't linked.", "must hold", None),
    ],
)
def test_faults_are_named(spec, text, missing, unsupported):
    verdict = check_rule(spec, text)
    assert not verdict.faithful
    assert missing is None or (any(missing in each for each in verdict.missing) and verdict.coverage < 1)
    assert unsupported is None or any(unsupported in each for each in verdict.unsupported)
    assert [text[start:end] for start, end in verdict.spans] == verdict.unsupported


@pytest.mark.parametrize("notation", Notation)
def test_our_own_texts_pass(notation):
    rng = random.Random(0)
    for example in link_spec_pairs(40, notation=notation):
        (said,) = explain_text(example.spec, lang=rng.choice(LANGUAGES), style=rng.choice(["prose", "list", "auto"]))
        assert check_rule_record(said.to_record()).faithful, said.text


@pytest.mark.parametrize(
    ("lang", "linked", "unlinked"),
    [
        ("en", "are linked", "are never linked"),
        ("de", "werden verknüpft", "werden nicht verknüpft"),
        ("es", "se enlazan", "no se enlazan"),
        ("fr", "sont liés", "ne sont pas liés"),
    ],
)
@pytest.mark.parametrize("style", ["prose", "list"])
def test_a_text_that_denies_the_link_is_false(lang, linked, unlinked, style):
    for spec in (NAME, NESTED, f"MINUS({NAME},{ZIP})", "jaro(x.link,y.link)|0.9"):
        (said,) = explain_text(spec, lang=lang, style=style)
        assert check_rule(spec, said.text, lang).faithful
        assert not check_rule(spec, said.text.replace(linked, unlinked), lang).faithful


CHANGES = {
    r"\b(AND|OR|MINUS|XOR)\b": ("AND", "OR", "MINUS", "XOR"),
    r"(?<=\|)[\d.]+": ("0.33", "0.71", "0.97"),
    r"[a-z]\w+(?=\(x)": ("jaro", "jarowinkler", "qgrams", "levenshtein", "exactmatch", "top_within", "tmp_meets"),
    r"(?<=[xy]\.)\w+": ("zebra", "name"),
    r'(?<=type=")\w+(?="><Compare)': ("min", "max", "average"),
    r'(?<=weight=")\d': ("4", "5"),
}


@pytest.mark.parametrize("notation", ["limes", "silk"])
def test_the_text_of_a_changed_rule_fails(notation):
    rng, tried = random.Random(1), 0
    for example in link_spec_pairs(60, seed=1, notation=notation):
        options = {"lang": rng.choice(LANGUAGES), "style": rng.choice(["prose", "list", "auto"])}
        for pattern, choices in CHANGES.items():
            if places := list(re.finditer(pattern, example.spec)):
                place = rng.choice(places)
                changed = example.spec[: place.start()] + rng.choice(choices) + example.spec[place.end() :]
                text = explain_text(changed, **options).text
                if text != explain_text(example.spec, **options).text:
                    tried += 1
                    assert not check_rule(example.spec, text, options["lang"]).faithful, (example.spec, text)
    assert tried > 40


def test_any_text_gets_a_verdict():
    rng = random.Random(2)
    words = re.split(" ", "( ) , ; . and or unless both either not name label Jaro 90% identical their “ ” (1) (1.1)")
    words += ["\n-", "\n\t-", "all of these", "none of these"]
    texts = [" ".join(rng.choices(words, k=rng.randint(1, 40))) for _ in range(400)]
    for text in [
        *texts,
        "(" * 5000,
        "".join(f"\n{' ' * depth}- all of these" for depth in range(600)),
        "name Jaro unless " * 3000,
    ]:
        assert not check_rule(NESTED, text).faithful


@pytest.mark.parametrize("record", [{"text": "x"}, {"spec": NAME}, {"text": "x", "rule": {"id": 1}}])
def test_a_bad_record_is_an_input_error(record):
    with pytest.raises(graphprose.InputError):
        check_rule_record(record)


@pytest.mark.parametrize(
    ("lang", "values", "faithful"),
    [
        ("en", "the source's label and the target's label or synonym", True),
        ("en", "the source's label and the target's synonym or the target's label", True),
        ("en", "the label of the source and the label or synonym of the target", True),
        ("en", "the source's label, the source's label or the target's synonym", False),
        ("en", "the source's label or synonym and the target's label", False),
        ("de", "„label“ in der Quelle und „label“ oder „synonym“ im Ziel", True),
        ("de", "„label“ oder „synonym“ in der Quelle und „label“ im Ziel", False),
    ],
)
def test_a_choice_of_properties_belongs_to_its_own_side(lang, values, faithful):
    spec = "OR(jaro(x.label,y.label)|0.9,jaro(x.label,y.synonym)|0.9)"
    text = {
        "en": f"Two records are linked when {values} are at least 90% similar (Jaro).",
        "de": f"Zwei Datensätze werden verknüpft, wenn {values} zu mindestens 90 % ähnlich sind (Jaro).",
    }[lang]

    assert check_rule(spec, text, lang).faithful == faithful
