import pytest

import graphprose
from graphprose.api.explain import explain_text
from graphprose.linkspec.rule import Rule

A, B, C = "jaro(x.name,y.name)", "jaro(x.city,y.city)", "jaro(x.zip,y.zip)"


def config(metric, source="<PROPERTY>name</PROPERTY>", target=None, accept=0.9, review=0.9, variables="xy"):
    return f"""<?xml version="1.0"?>
<!DOCTYPE LIMES SYSTEM "limes.dtd">
<LIMES>
<SOURCE><ID>left</ID><ENDPOINT>https://ann:hunter2@example.org/sparql</ENDPOINT><VAR>?{variables[0]}</VAR>{source}</SOURCE>
<TARGET><ID>right</ID><VAR>?{variables[1]}</VAR>{target or source}</TARGET>
<METRIC>{metric}</METRIC>
<ACCEPTANCE><THRESHOLD>{accept}</THRESHOLD><RELATION>ex:near</RELATION></ACCEPTANCE>
<REVIEW><THRESHOLD>{review}</THRESHOLD><RELATION>ex:maybe</RELATION></REVIEW>
</LIMES>"""


TURTLE = """# A comment.
@prefix : <http://limes.sf.net/ontology/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:spec a :LimesSpecs ; :hasMetric [ :expression "jaro(x.name,y.name)" ] ;
  :hasSource [ rdfs:label "left" ; :endPoint "https://ann:hunter2@example.org/" ; :variable "?x" ; :property "name" ] ;
  :hasTarget [ rdfs:label "right" ; :variable "?y" ; :property "name" ] ;
  :hasAcceptance [ :threshold 0.9 ; :relation "ex:near" ] ; :hasReview [ :threshold "0.7" ; :relation "ex:maybe" ] .
"""


def test_a_nested_rule_is_a_list():
    either = "OR(exactmatch(x.zip,y.postcode)|1.0,geo_orthodromic(x.location,y.location)|0.5)"
    spec = f"AND(jaroWinkler(x.name,y.label)|0.9,{either}|0.5)"
    (explanation,) = graphprose.explain(spec)
    assert explanation.warnings == ()
    assert explanation.text.splitlines() == [
        "Two records are linked when both of these hold:",
        "- the source's name and the target's label are at least 90% similar (Jaro-Winkler)",
        "- at least one of these holds:",
        "  - the source's zip and the target's postcode are identical",
        "  - their locations are at most 1 km apart",
    ]


@pytest.mark.parametrize(
    ("spec", "said", "warning"),
    [
        (A, "reach the acceptance threshold", None),
        ("levenshtein(x.name,y.name)|0.51", "are identical", None),
        ("levenshtein(x.name,y.name)|0.3", "at most 2 edits apart", None),
        ("euclidean(x.lat|long,y.lat|long)|0.2", "combined lat and long values differ by at most 4", None),
        ("geo_hausdorff(x.shape,y.shape)|0.3", "at most 2.333 km apart (one-way Hausdorff distance; rounded)", None),
        ("top_within(x.shape,y.area)|0.4", "the source's shape lies within the target's area.", None),
        ("tmp_successor(x.start,y.start)|1", "has as its nearest later event the target's start", None),
        ("SOUNDEX(x.name,y.name)|1", "are 100% similar (Soundex)", None),
        (" DoubleMetaphone ( x.name , y. name ) | .8 ", "names are at least 80% similar (Double Metaphone)", None),
        ("jaro(x.http://a.example/b#fullName,y.ex:a/^ex:b)|0.5", "full name and something linked to", None),
        (f"AND({A}|0.9,AND({B}|0.5,cosine(x.name,y.name)|0.8)|0.5)", "(Jaro) and at least 80% similar (cosine)", None),
        ("OR(jaro(x.name,y.name)|0.9,jaro(x.name,y.label)|0.9)", "the target's name or label are", None),
        ("OR(jaro(x.a:name,y.name)|0.9,jaro(x.b:name,y.name)|0.8)", "“a:name”", None),
        ("trigrams(y.title,x.name)|0.5", "the source's name and the target's title", None),
        ("levenshtein(y.title,x.name)|0.5", "the source's title and the target's name", "by position"),
        ("less_than(x.name,y.name)|1", "are identical", "runs it as equality"),
        ("manhattan(x.age,y.age)|0.5", "Euclidean", "runs manhattan as"),
        ("jaro_winkler(x.name,y.name)|0.5", "(Jaro)", "jaro_winkler runs as jaro"),
        ("mystery(x.name,y.name)|0.5", "score at least 0.5 (“mystery”)", "not a LIMES measure"),
        (f"{A}|80", "8,000%", "can never hold"),
        (f"MIN({A}|0.2,{B}|0.3)|0.8", "names are at least 80%", "0.2 on jaro(x.name,y.name) has no effect"),
        (f"MAX({A},{B})", "acceptance threshold (Jaro), or", None),
        (f"ADD(0.3*{A}|0.5,0.7*{B}|0.5)|0.8", "80% similar (Jaro), and their cities are at least 80%", "computes none"),
        (f"ADD(0.3*{A},0.7*{B})|0.5", "66.6667% similar (Jaro; rounded)", "computes none"),
        (f"ADD(0.3*{A},0.7*{B})", "|t − 0.7| / 0.3", "computes none"),
        (f"MINUS({A}|0.9,{B}|0.3)|0.8", "unless their cities are at least 30%", None),
        (f"XOR({A}|0.5,{B}|0.6)", "exactly one of these holds", None),
        (f"OR(XOR({A}|0.5,{B}|0.6)|0.5,{C}|0.9)|0.9", "this does not hold: their cities are at least 60%", None),
        (f"OR({A}|0.4,{B}|0.95)|0.9", "names are at least 90%", "raises it to 0.9"),
        (f"AND({A}|0.9,{A}|0.7)", "at least 70%", "at 0.7 has no effect"),
        (f"MINUS({A}|0.9,{A}|0.5)", "unless", "can never hold"),
        (f"AND({A},{B}|0.5)", "acceptance threshold", "has no threshold"),
        (f"AND(2*{A}|0.5,{B}|0.5)", "50%", "only ADD reads weights"),
        (f"{A}|0.9 or {B}|0.8 AND {C}|0.7", "- both of these hold", "read as jaro OR (jaro AND jaro)"),
        (f"({A}|0.9 OR {B}|0.8) AND {C}|0.7", "- at least one of these holds", None),
        ("min(jaroSimilarity(?x/p:name, ?y/p:name), wgs84(x/p:point,y/p:point))", "the lowest of these scores", None),
        ("max(cosineDistance(?x/p:a, ?y/p:b)1.0, jaro(x/p:a,y/p:a))", "the distance (cosine)", "no thresholds"),
    ],
)
def test_what_limes_really_does(spec, said, warning):
    (explanation,) = graphprose.explain(spec)
    assert said in explanation.text
    assert any(warning in each for each in explanation.warnings) if warning else not explanation.warnings


def test_a_summary_drops_only_what_adds_nothing():
    spec = f"OR({A}|0.5,OR(AND({A}|0.9,{B}|0.5)|0.5,AND({C}|0.6,{C}|0.7)|0.5)|0.5)"
    assert graphprose.explain(spec, summary=True).text == graphprose.explain(f"OR({A}|0.5,{C}|0.7)").text


def test_a_configuration_says_its_bands_relations_and_records():
    source = "<RESTRICTION>?x a ex:Shop</RESTRICTION><PROPERTY>name</PROPERTY><PROPERTY>ex:city</PROPERTY>"
    explanation = explain_text(config(f"{A}|0.3", source, "<PROPERTY>name</PROPERTY><TYPE>CSV</TYPE>", review=0.7))
    assert explanation.text.splitlines() == [
        "Two records are linked when their names are at least 90% similar (Jaro).",
        "Failing that, the pair is set aside for review when their names are at least 70% similar (Jaro).",
        "The source records are those in “left”, of type ex:Shop, with a value for name and city.",
        "The target records are those in “right”.",
        "Each link states ex:near from the source to the target.",
        "Pairs set aside for review state ex:maybe instead.",
    ]
    assert explanation.warnings == [
        "the threshold 0.3 at the end of METRIC has no effect: ACCEPTANCE and REVIEW decide"
    ]


def test_turtle_says_what_xml_says():
    assert explain_text(TURTLE).text == explain_text(config(A, review=0.7)).text


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        (
            config(
                "cosine(x.b,y.a)",
                "<PROPERTY>ex:motto RENAME a</PROPERTY>",
                "<PROPERTY>ex:slogan RENAME b</PROPERTY>",
                variables="yx",
            ),
            "the source's motto and the target's slogan",
        ),
        (
            config("jaro(x.n,y.n)", "<PROPERTY>name RENAME n</PROPERTY><PROPERTY>alias RENAME n</PROPERTY>"),
            "the source's name or alias",
        ),
        (
            config(A, "<PROPERTY>name AS nolang->replace(St,Street)</PROPERTY>"),
            "dropping language tags and then replacing “St” with “Street”",
        ),
        (
            config(
                "jaro(x.n,y.n)",
                "<PROPERTY>given</PROPERTY><PROPERTY>family</PROPERTY>"
                '<FUNCTION>concat(given, family, glue=",") RENAME n</FUNCTION>',
            ),
            "combined given and family values (after joining with “,”)",
        ),
        (config("").replace("<METRIC></METRIC>", "<MLALGORITHM><NAME>wombat</NAME></MLALGORITHM>"), "no rule yet"),
    ],
)
def test_aliases_functions_and_learning(spec, said):
    assert said in explain_text(spec).text


def test_an_undeclared_property_is_a_warning():
    assert "SOURCE declares no property city" in explain_text(config(B)).warnings[0]


@pytest.mark.parametrize(
    ("spec", "column", "message"),
    [
        ("", 1, "expected a measure or an operator"),
        (f"AND({A}|0.8,{B}|0.8", 52, "expected ',' or ')'"),
        (f"AND({A}|0.8 {B}|0.8)", 29, "found 'jaro'"),
        (f"{A}|", 21, "expected a threshold"),
        (f"{A}|0,8", 22, "decimal point"),
        (f"{A}0.8", 20, "expected '|'"),
        (f"{A}|0.8)", 24, "the end of the expression"),
        ("jaro(x.name)", 12, "expected ','"),
        ("jaro(name,y.name)", 6, "a variable, a dot and a property"),
        (f"NOT({A}|0.8)", 1, "The operators are AND, OR, MINUS"),
        (f"AND({A}|0.8)", 1, "takes two operands"),
        (f"DIFF({A}|0.8,{B}|0.8)", 1, "cannot run it"),
        (f"ADD(0*{A},1*{B})|0.5", 1, "above 0"),
    ],
)
def test_a_malformed_expression_gets_a_caret(spec, column, message):
    with pytest.raises(graphprose.InputError) as raised:
        explain_text(spec)
    assert raised.value.column == column
    assert message in str(raised.value)
    assert str(raised.value).splitlines()[2] == " " * (column + 1) + "^"


def nested(operators, depth, threshold=lambda level: 0.5):
    spec = A
    for level in range(depth):
        spec = f"{operators[level % len(operators)]}(jaro(x.p{level},y.q)|0.5,{spec}|{threshold(level)})"
    return spec


def test_nesting_works_up_to_the_limit_and_is_refused_past_it():
    for operators in (["AND", "OR"], ["MINUS"], ["XOR"]):
        (explanation,) = explain_text(nested(operators, 100), summary=True, style="prose")
        assert "p99" in explanation.text
        assert Rule.from_json(explanation.rule.to_json()) == explanation.rule
    for spec in (nested(["AND"], 101), "(" * 1_000_000, "<a>" * 1_000_000):
        with pytest.raises(graphprose.InputError, match="more than 100 deep"):
            explain_text(spec)


def test_nested_xors_cannot_blow_up():
    with pytest.raises(graphprose.InputError, match="unfold"):
        explain_text(nested(["XOR"], 40, lambda level: 0.5 + level / 100) + "|0.99")


@pytest.mark.parametrize(
    "spec",
    [
        config(A),
        config(A).replace("</ENDPOINT>", "&key</ENDPOINT>"),
        config(A, "<RESTRICTION>SERVICE &lt;http://ann:hunter2@example.org/?key=hunter2> {}</RESTRICTION>"),
        TURTLE,
        TURTLE.replace(":endPoint", ""),
        TURTLE.replace('"https://ann:hunter2@example.org/"', '"x" <https://ann:hunter2@example.org/>'),
    ],
)
def test_credentials_are_never_shown(spec):
    try:
        shown = str([explanation.to_record() for explanation in explain_text(spec)])
    except graphprose.InputError as error:
        shown = str(error)
    assert "hunter2" not in shown


def test_a_doctype_is_never_read(tmp_path):
    (tmp_path / "limes.dtd").write_text("not a DTD <")
    (tmp_path / "secret").write_text("hunter2")
    doctype = f'<!DOCTYPE LIMES SYSTEM "limes.dtd" [<!ENTITY s SYSTEM "{(tmp_path / "secret").as_uri()}">]>'
    spec = config(A).replace('<!DOCTYPE LIMES SYSTEM "limes.dtd">', doctype).replace("left", "left&s;")
    (tmp_path / "rule.xml").write_text(spec)
    assert graphprose.explain(tmp_path / "rule.xml").text == explain_text(config(A)).text


def test_text_is_never_taken_for_a_path(tmp_path):
    (tmp_path / "rule.txt").write_text(A)
    assert "Jaro" in graphprose.explain(str(tmp_path / "rule.txt")).text
    for text in (str(tmp_path / "rule.txt"), "-"):
        with pytest.raises(graphprose.InputError, match="expected"):
            explain_text(text)
