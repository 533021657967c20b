"""Measures and transforms give what LIMES and Silk give.

Values marked "theirs" are from the unit tests and plug-in examples of LIMES (dice-group/LIMES) and of Silk
(silk-framework/silk). The others follow from their source.
"""

import json
import re
from xml.sax.saxutils import escape, quoteattr

import pytest

import graphprose

XSD = "http://www.w3.org/2001/XMLSchema#"


@pytest.fixture
def run(tmp_path):
    """Explains a pair of records. Each side is one value of `a`, or a dict of properties and Turtle objects."""

    def run(spec, source, target, **options):
        for name, record in (("s", source), ("t", target)):
            objects = record if isinstance(record, dict) else {"a": json.dumps(record, ensure_ascii=False)}
            lines = [f"<ex:{name}> <http://example.org/{key}> {value} .\n" for key, value in objects.items()]
            (tmp_path / f"{name}.ttl").write_text("".join(lines), encoding="utf-8")
        files = {"source": tmp_path / "s.ttl", "target": tmp_path / "t.ttl"}
        return graphprose.explain(spec, pair=("ex:s", "ex:t"), **files, **options)[0]

    return run


def limes(metric, source="<PROPERTY>a</PROPERTY>", review=0.9):
    sides = f"<SOURCE><VAR>?x</VAR>{source}</SOURCE><TARGET><VAR>?y</VAR><PROPERTY>a</PROPERTY></TARGET>"
    bands = f"<ACCEPTANCE><THRESHOLD>0.9</THRESHOLD></ACCEPTANCE><REVIEW><THRESHOLD>{review}</THRESHOLD></REVIEW>"
    return f"<LIMES>{sides}<METRIC>{metric}</METRIC>{bands}</LIMES>"


def compare(metric, threshold=0, source='<Input path="a"/>', target='<Input path="a"/>'):
    return f'<Compare metric="{metric}" threshold="{threshold}">{source}{target}</Compare>'


def transform(name, paths="a", **parameters):
    inputs = "".join(f'<Input path="{path}"/>' for path in paths)
    settings = "".join(f'<Param name="{key}" value={quoteattr(value)}/>' for key, value in parameters.items())
    return f'<TransformInput function="{name}">{inputs}{settings}</TransformInput>'


def aggregate(how, *parts):
    return f'<Aggregate type="{how}">{"".join(parts)}</Aggregate>'


def silk(operator):
    return f"<LinkageRule>{operator}</LinkageRule>"


def amount(explanation):
    return float(re.search(r"”: ([\d,.]+)", explanation.text)[1].replace(",", ""))


@pytest.mark.parametrize(
    ("measure", "source", "target", "expected"),
    [
        ("trigram", "Impasto Pizza & Cafe", "Mpoukia & Sychorio", 5),  # theirs
        ("trigram", "Berlin", "Berlina", 600 / 11),
        ("qgrams", "ab", "ac", 100 / 7),
        ("trigram", "a😀", "a", 100 / 7),
        ("jaccard", "Smith, John", "John Smith!", 100),
        ("jaccard", "la la land", "la land", 200 / 3),
        ("cosine", "la la la la", "la", 50),
        ("overlap", "a.b", "b?c", 50),
        ("mongeelkan", "Berlin Mitte", "Berlina Mitte", 50 + 300 / 11),
        ("mongeelkan", "a  b", "a b", 200 / 3),
        ("soundex", "Adam", "Dam", 25),
        ("soundex", "Ashcraft", "Asgrov", 100),
        ("soundex", "Pfister", "Paster", 100),
        ("soundex", "Tymczak", "Tmsk", 75),
        ("jaro", "a", "a", 0),
        ("jaro", "ab", "ba", 200 / 3),
        ("jaro", "aqua", "acquarello", 80),
        ("jarowinkler", " berlin", "Berlin", 100),
        ("jarowinkler", "Martha", "Marxyzq", 64.3),
        ("jarowinkler", "12345", "12346", 86.67),
        ("ratcliff", "Berlin", "berlin", 100),
        ("geo_hausdorff", "POINT(60 10)", "POINT (60 11)", 55.6),
    ],
)
def test_limes_measures(run, measure, source, target, expected):
    assert amount(run(f"{measure}(x.a,y.a)|0.01", source, target)) == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize(
    ("spec", "source", "target", "shown"),
    [
        ("levenshtein(x.a,y.a)|0.5", "Meyer", "Meier", "share no three characters"),
        ("jarowinkler(x.a,y.a)|0.9", "BERLIN", "berlin", "100%, but LIMES passes over"),
        ("ratcliff(x.a,y.a)|0.9", "Berlin", "berlin", "agree in case"),
        ("jaro(x.a,y.a)|0.8", "aqua", "acquarello", "lengths differ"),
        ("soundex(x.a,y.a)|0.5", "123", "123", "not readable"),
        ("euclidean(x.a,y.a)|0.5", "3.4", "4.4", ": 1.001"),
        ("euclidean(x.a,y.a)|0.5", "3 kg", "3", "not readable"),
        ("euclidean(x.a|b,y.a|b)|0.2", {"a": "0, 99", "b": 0}, {"a": 3, "b": 4}, ": 5"),
        ("geo_min(x.a,y.a)|0.5", {"a": '"POINT(1 1)", "POINT(2 2)"'}, "POINT(2 2)", "“POINT(1 1)” and"),
        (limes("exactmatch(x.a,y.a)"), {"a": '"Oslo"@en'}, "Oslo", "“Oslo@en” and “Oslo”"),
        (limes("euclidean(x.a,y.a)"), {"a": 5}, "5", "not readable"),
        (silk(compare("num", 0.3)), "0.1", "0.4", ": 0.301"),
        (silk(compare("num", 1)), "1_0", "10", "not readable"),
        (silk(compare("levenshtein", 0.5)), "", "", "not readable"),
        (silk(compare("wgs84", 9)), "60,10", "60,10", "not readable"),
        (silk(compare("date", 9)), "2001-02-29", "2001-02-28", "not readable"),
        (silk(compare("relaxedEquality")), "Москва", "москва", "[not met]"),
        (silk(compare("numericEquality")), "1", "one", "[not met]"),  # theirs
    ],
)
def test_pairs_that_the_engine_does_not_link(run, spec, source, target, shown):
    explanation = run(spec, source, target)
    assert explanation.verdict == "unlinked"
    assert shown in explanation.text
    for lang in ("de", "es", "fr"):
        assert run(spec, source, target, lang=lang).verdict == "unlinked"


def test_limes_passes_over_pairs_by_the_threshold_that_it_runs_at(run):
    assert run(limes("ratcliff(x.a,y.a)"), "Berlin", "berlin").verdict == "unlinked"
    lenient = run(limes("ratcliff(x.a,y.a)", review=0.8), "Berlin", "berlin")
    assert lenient.verdict == "linked"
    assert "also loses some pairs" in lenient.warnings[-1]


def test_a_limes_configuration_matches_empty_cells(tmp_path):
    (table := tmp_path / "records.csv").write_text("id,a\n1,\n2,\n")
    verdicts = [
        graphprose.explain(spec, source=table, target=table, pair=("1", "2"))[0].verdict
        for spec in (limes("exactmatch(x.a,y.a)"), limes("levenshtein(x.a,y.a)"), silk(compare("equality")))
    ]
    assert verdicts == ["linked", "unlinked", "unlinked"]


@pytest.mark.parametrize(
    ("function", "value", "expected"),
    [
        # theirs
        ("removebraces", '"T((e)est"', "Test"),
        ("cleaniri", "<http://www.w3.org/2000/01/rdf-schema#label>", "label"),
        ("uriasstring", "<http://example.org/uri_as_string>", "uri as string"),
        ("regularalphabet", '"a!lp%h|a^n&u*m<e)r=ic"', "alphanumeric"),
        ("uppercase", '"Ibuprofen"@de', "IBUPROFEN@DE"),
        ("nolang", '"Ibuprofen"@de', "Ibuprofen"),
        ("number", f'"10"^^<{XSD}positiveInteger>', "10"),
        ("number", f'"10.0.0.1"^^<{XSD}positiveInteger>', "0"),
        ("fahrenheit", f'"-20"^^<{XSD}decimal>', "-4.0"),
        ("celsius", f'"-20"^^<{XSD}decimal>', "-28.88888888888889"),
        # ours
        ("removebraces", '"a (b) c (d) e"', "a  e"),
        ("cleaniri", "<http://example.org/a#b/c>", "b/c"),
        ("nolang", '"bo@example.org"', "bo"),
        ("number", '"12 kg"', "0"),
        ("number", f'"1.50E3"^^<{XSD}double>', "1500"),
        ("replace(., -)", '"a.b"', "a-b"),
        (r"regexreplace(\W(b),$1$1)", '"aéb"', "abb"),
    ],
)
def test_limes_functions(run, function, value, expected):
    spec = limes("exactmatch(x.a,y.a)", f"<PROPERTY>a AS {escape(function)}</PROPERTY>")
    assert run(spec, {"a": value}, expected).verdict == "linked"


@pytest.mark.parametrize(
    ("function", "record", "expected"),
    [
        ("toWktPoint(a,b) RENAME c", {"a": 10, "b": "-20.0"}, "POINT(10 -20)"),  # theirs
        ('split(a,splitChar="|") RENAME c,d', {"a": '"I am split | in half"'}, "I am split "),  # theirs
        ('split(a,splitChar="-") RENAME d,c', {"a": '"x-y-z"'}, "y-z"),
        ('concat(a,b,glue="-") RENAME c', {"a": '"x"', "b": '"y"'}, "x-y"),
        ('concat(a,b,glue="-") RENAME c', {"a": '"x"'}, "x"),
    ],
)
def test_limes_functions_of_several_values(run, function, record, expected):
    source = f"<PROPERTY>a</PROPERTY><OPTIONAL_PROPERTY>b</OPTIONAL_PROPERTY><FUNCTION>{function}</FUNCTION>"
    assert run(limes("exactmatch(x.c,y.a)", source), record, expected).verdict == "linked"


@pytest.mark.parametrize(
    ("metric", "source", "target", "expected"),
    [
        # theirs
        ("jaro", "SHACKLEFORD", "SHACKELFORD", 97.0),
        ("jaro", "DUNNINGHAM", "CUNNIGHAM", 89.6),
        ("jaro", "JONES", "JOHNSON", 79.0),
        ("jaro", "MICHELLE", "MICHAEL", 86.9),
        ("jaro", "SEAN", "SUSAN", 78.3),
        ("jaro", "DICKSONX", "DIXON", 76.7),
        ("jaroWinkler", "NICHLESON", "NICHULSON", 95.6),
        ("jaroWinkler", "DWAYNE", "DUANE", 84.0),
        ("jaroWinkler", "JON", "JOHN", 93.3),
        ("qGrams", "ab", "ac", 20),
        ("qGrams", "abcd", "dcba", 0),
        ("levenshtein", "John", "Jhn", 75),
        ("date", "2003-03-01", "2003-04-01", 31),
        ("date", "2003-03-01", "2003-03-01T06:00:00", 0),
        ("date", "2003", "2003-01-01", 0),
        ("dateTime", "2001-10-26T21:32:10", "2001-10-26T21:32:40", 30),
        ("wgs84", "POINT(-0.1167 51.5000)", "POINT(13.4000 52.5167)", 930.6),
        # ours
        ("jaro", "ab", "ba", 83.3),
        ("jaroWinkler", "Martha", "Marxyzq", 75),
        ("date", "-0044-03-15", "-0044-03", 14),
        ("dateTime", "2001-01-31T10:00:00Z", "2001-02-01T10:00:05+02:00", 5),
        ("num", " 1.5d", "2", 0.5),
    ],
)
def test_silk_measures(run, metric, source, target, expected):
    assert amount(run(silk(compare(metric, 1)), source, target)) == pytest.approx(expected, abs=0.11)


def test_relaxed_equality_ignores_spaces_and_hyphens(run):
    assert run(silk(compare("relaxedEquality")), "Saint-Étienne Straße", "saintetienne strasse").verdict == "linked"


@pytest.mark.parametrize(
    ("transformed", "value", "expected"),
    [
        # theirs
        (transform("normalizeChars"), "Motörhead", "Motorhead"),
        (transform("removeParentheses"), "Berlin (city)  Berlin", "BerlinBerlin"),
        (transform("alphaReduce"), "-.def ,-", "def "),
        (transform("removeSpecialChars"), "a.b.c-", "abc"),
        (transform("numReduce"), "some1.2Value", "1.2"),
        (transform("numReduce", keepPunctuation="false"), "some1.2Value", "12"),
        (transform("stripUriPrefix"), "http://example.org/some/path/to/encoded%20v%C3%A4lue", "encoded välue"),
        (transform("stripUriPrefix"), "urn:scheme:Two_words", "Two words"),
        (transform("stripUriPrefix", decodeUnderscoresToSpaces="false"), "urn:scheme:Two_words", "Two_words"),
        (transform("stripPostfix", postfix="Postfix"), "valuePostfix", "value"),
        (transform("regexReplace", regex="[^0-9]*"), "a0b1c2", "012"),
        (transform("tokenize", regex=","), ".175,.050", ".050"),
        (transform("concat", "aba", glue="-", missingValuesAsEmptyStrings="true"), "x", "x--x"),
        (transform("concat", "aa", glue=r"\n"), "x", "x\nx"),
        # ours
        (transform("normalizeChars"), "Straße Łø Øﬁ", "Strasse lo Øﬁ"),
        (transform("removeSpecialChars"), "a_b é²", "a_bé"),
        (transform("stripUriPrefix"), "http://example.org/a+b%5Fc", "a b_c"),
        (transform("stripUriPrefix"), "see http://example.org/a", "see http://example.org/a"),
        (transform("regexReplace", regex=r"[\p{L}&&[^a]]|\p{Punct}"), "aé!b", "a"),
        (transform("trim"), " a\N{NO-BREAK SPACE}", "a\N{NO-BREAK SPACE}"),
        (transform("tokenize"), "a  b", ""),
        (transform("lowerCase", "ab"), "X", "x"),
    ],
)
def test_silk_transforms(run, transformed, value, expected):
    assert run(silk(compare("equality", source=transformed)), value, expected).verdict == "linked"


@pytest.mark.parametrize(
    ("part", "score"),
    [
        (compare("levenshteinDistance", 2), "0.25"),
        (compare("levenshteinDistance", 1.9), "0.21"),
        (compare("num", 1), "0"),
        (aggregate("min", compare("levenshteinDistance", 2), compare("inequality")), "0"),
        (aggregate("min", compare("levenshteinDistance", 2)), "0"),
        (aggregate("max", compare("equality", source='<Input path="b"/>')), "0"),
    ],
)
def test_what_a_failing_part_gives_to_a_silk_mean(run, part, score):
    spec = silk(aggregate("average", compare("inequality"), part))
    assert f"[met, score {score}] the average" in run(spec, "abcd", "axyz").text


def test_silk_scores_texts_of_too_different_lengths_lowest(run):
    spec = silk(aggregate("average", compare("inequality"), compare("levenshteinDistance", 2)))
    text = run(spec, "a", "abcd").text
    assert "[met, score 0] the average" in text
    assert "3 edits, but Silk scores this pair −1" in text
