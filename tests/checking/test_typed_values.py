"""Wikidata's and RDF's values, in a text and through a record."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graphprose import check, say
from graphprose.facts import (
    Absent,
    Coordinates,
    Description,
    Entity,
    Fact,
    Literal,
    Precision,
    Qualifier,
    Quantity,
    Role,
    Time,
    Unknown,
)
from graphprose.grammar import GrammarEngine

XSD = "http://www.w3.org/2001/XMLSchema#"
BO, MARK = Entity("Q900", "Bo"), Entity("P9000", "mark")
ENGINE = GrammarEngine()
quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)


def year(number, precision=Precision.YEAR):
    return Time(f"{number:+05}-00-00T00:00:00Z", number, precision=precision)


VALUES = [
    (Time("-0044-03-15T00:00:00Z", -44, 3, 15), "15 March 44 BC", "15 March 44"),
    (Time("+1700-02-03T00:00:00Z", 1700, 2, 3, julian=True), "3 February 1700 (Julian calendar)", "2 March 1700"),
    (year(1952), "1952", "1953"),
    (year(1950, Precision.DECADE), "the 1950s", "1950"),
    (year(850, Precision.CENTURY), "the ninth century", "the 8th century"),
    (year(-2500, Precision.MILLENNIUM), "the 3rd millennium BC", "the 3rd millennium"),
    (Quantity("+43", Entity("Q218593", "inch")), "43 inches", "43 cm"),
    (Quantity("+5200", None, "+5190", "+5210"), "5,200 ± 10", "5,210"),
    (Coordinates("51.5,-0.12", "51.5", "-0.12"), "51.5° N, 0.12° W", "51.5° N, 0.12° E"),
    (Unknown(), "not known", "there"),
    (Absent(), "none", "there"),
    (Entity("Q42", "Douglas Adams"), "Douglas Adams", "42"),
    (Literal("1947", XSD + "gYear"), "1947", "1974"),
    (Literal("1947-05", XSD + "gYearMonth"), "May 1947", "1947"),
    (Literal("--12-25", XSD + "gMonthDay"), "December 25th", "December 24th"),
    (Literal("09:05:00", XSD + "time"), "9:05 am", "9:05 pm"),
    (Literal("007", XSD + "integer"), "007", "070"),
    (Literal("PT0S", XSD + "duration"), "0 seconds", "5 seconds"),
    (Literal("180.5", "http://dbpedia.org/datatype/centimetre"), "180.5 cm", "180.5 m"),
    (Literal("Guten Tag", language="de"), '"Guten Tag" (in German)', '"Gute Nacht"'),
]


@pytest.mark.parametrize(("value", "right", "wrong"), VALUES)
def test_each_kind_of_value(value, right, wrong):
    facts = [Fact(BO, MARK, value)]
    assert check(facts, f"Bo's mark is {right}.", exact=True).faithful is not False
    assert check(facts, f"Bo's mark is {wrong}.").missing == facts

    record = ENGINE.describe(Description("Q900", facts, BO)).to_record()
    assert check(record).faithful, record
    assert check(record, f"Bo's mark is {wrong}.").missing


def test_a_qualifier_must_be_said():
    until = Qualifier(Entity("P582", "end time"), year(2001), Role.END)
    facts = [Fact(BO, Entity("P26", "spouse"), Entity("Q901", "Al"), qualifiers=(until,))]
    assert check(facts, "Bo was married to Al until 2001.").faithful
    (finding,) = check(facts, "Bo is married to Al.").findings
    assert (finding.span, finding.problem) == ((17, 19), "a qualifier is not in the text")


def test_a_blank_node_needs_only_its_facts():
    facts = [("Acme", "address", "_:a"), ("_:a", "street", "1 Main St")]
    assert check(facts, "Acme is at 1 Main Street.").faithful is not False
    assert check(facts, "Acme has an address.").to_record()["missing"] == [["_:b0", "street", "1 Main St"]]


@quick
@given(st.integers(-(10**15), 10**15), st.integers(-(10**15), 10**15), st.integers(0, 4))
def test_only_the_same_number_matches(one, other, places):
    def spelt(number, separator=""):
        whole, fraction = divmod(abs(number), 10**places)
        return f"{'-' * (number < 0)}{whole:{separator}}" + f".{fraction:0{places}}" * bool(places)

    for said in (one, other, one + 1, -one, one * 10):
        assert check([("Bo", "score", spelt(one))], f"Bo's score is {spelt(said, ',')}.").faithful == (said == one)


@quick
@given(st.dates(), st.dates(), st.sampled_from(["{0.day} {0:%B} {0.year}", "{0:%b} {0.day}, {0.year}", "{0}"]))
def test_only_the_same_date_matches(one, other, layout):
    for said in (one, other):
        assert check([("Bo", "birthDate", str(one))], f"Bo was born on {layout.format(said)}.").faithful == (
            said == one
        )


TEXT = st.text(max_size=30) | st.text("aAIS019 .,-()'\"éßİ東#+:PTH/", max_size=20)


@quick
@given(TEXT, TEXT, TEXT, st.booleans())
def test_any_input_gives_spans_inside_the_text(subject, value, text, exact):
    found = check([(subject, "has", value)], f"{text} {value[:5]}", exact=exact)
    spans = [each.span for each in (*found.findings, *found.unsupported) if each.span]
    assert all(0 <= start < end <= len(found.text) for start, end in spans)


@quick
@given(TEXT.filter(str.strip))
def test_whatever_the_grammar_says_of_a_literal_is_faithful(text):
    (paragraph,) = say({"triples": [["Bo", "motto", text]]})
    assert check(paragraph.to_record()).faithful, paragraph.text
