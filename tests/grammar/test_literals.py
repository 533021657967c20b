"""Literals as their readers would have them, whatever the vocabulary."""

import base64
import random

import pytest

import graphprose

EDTF = "^^<http://id.loc.gov/datatypes/edtf/EDTF>"
WKT = "^^<http://www.opengis.net/ont/geosparql#wktLiteral>"
QUDT = "http://qudt.org/vocab/unit/"
OM = "http://www.ontology-of-units-of-measure.org/resource/om-2/"
LICENCE = "<p>Permission is hereby granted to redistribute this, with no warranty and no liability.</p>" * 8
SHA1 = "85ed0817af83a24ad8da68c2b5094de69833983c"


@pytest.mark.parametrize(
    ("literal", "expected"),
    [
        ('"<p>A low <b>dam</b> &amp; lock</p><p>It is old.</p>"^^rdf:HTML', '"A low dam & lock. It is old."'),
        ('"<ul><li>red</li> <li>blue</li></ul>"^^rdf:HTML', "red; blue"),
        ("\"<t:a xmlns:t='urn:t'><t:b>Low</t:b><t:b>Dam</t:b></t:a>\"^^rdf:XMLLiteral", "is Low Dam."),
        ("\"<div xmlns='http://www.w3.org/1999/xhtml'>Up to 10<sup>3</sup> <del>cats</del> dogs</div>\"", "10³ dogs"),
        ('"&lt;p&gt;Gran&#39;s pur&eacute;e&lt;/p&gt;"', "is Gran's purée."),
        ('"Wrap it in <p> first"', "in <p> first"),
        ('"R&D; a=1&copy=2"', "R&D; a=1&copy=2"),
    ],
)
def test_markup_is_said_as_its_text(say, literal, expected):
    assert expected in say(f":Weir :legend {literal} .")


def test_a_name_loses_its_character_references(paragraphs):
    [paragraph] = paragraphs(':r schema:name "Leek &amp; potato" ; :cook [ schema:name "Ren&eacute;" ] .')
    assert "Leek & potato" in paragraph.text
    assert "René" in paragraph.text
    assert "amp" not in paragraph.text
    assert not paragraph.skipped


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("1985", "in 1985"),
        ("1985-04-12T23:20:30+04", "on 12 April 1985 at 23:20:30 UTC+04"),
        ("187X", "in the 1870s"),
        ("18XX", "in the 19th century"),
        ("1985-XX-XX", "in 1985"),
        ("1985-04-XX", "in April 1985"),
        ("1740~", "around 1740"),
        ("1740-06?", "in June 1740 (date uncertain)"),
        ("1740%", "around 1740 (date uncertain)"),
        ("2001-21", "in spring 2001"),
        ("-0043", "in 44 BC"),
        ("Y-17000", "in 17,001 BC"),
        ("1964/2008-06", "from 1964 to June 2008"),
        ("1964~/..", "from around 1964 onwards"),
        ("../1985-04-12", "until 12 April 1985"),
        ("1964/", "from 1964 to an unknown date"),
    ],
)
def test_extended_dates(say, written, expected):
    assert say(f':Jug dct:created "{written}"{EDTF} .') == f"Jug was created {expected}."


@pytest.mark.parametrize(
    ("fact", "expected"),
    [
        (':inspectionDate "2014-05"', "May 2014"),
        (':partCode "2014-05"', "2014-05"),
        (':reportingPeriod "2011-12"', "2011-12"),
        ('dct:created "187X"', "in the 1870s"),
        (':coverage "2014-05-01/2015-04-30"', "from 1 May 2014 to 30 April 2015"),
        (':inspectionDate "2014-05-01 00:00:00.000"', "1 May 2014."),
        (':alarm "2014-05-01T00:00:00"^^xsd:dateTime', "1 May 2014 at 00:00"),
        (':alarm "2014-05-01 07:30:15.250000+00"', "at 07:30:15.25 UTC."),
        (':alarm "2014-05-01T07:30:15.123456"^^xsd:dateTime', "at 07:30:15."),
        (':start "2014-05-01T07:30:15.123456" ; :stop "2014-05-01T07:30:15.123457"', "07:30:15.123457"),
    ],
)
def test_dates_where_one_is_expected(say, fact, expected):
    text = say(f":Jug {fact} .")
    assert text.endswith(expected) if expected.endswith(".") else expected in text


@pytest.mark.parametrize(
    ("literal", "expected"),
    [
        (f'"POINT(-3.5 51.75)"{WKT}', "51.75° N, 3.5° W"),
        (f'"<http://www.opengis.net/def/crs/EPSG/0/4326> POINT(58.25 -6.5)"{WKT}', "58.25° N, 6.5° W"),
        ('"SRID=4326;POINT(-3.5 51.75)"', "51.75° N, 3.5° W"),
        (f'"<http://www.opengis.net/def/crs/EPSG/0/27700> POINT(30 40)"{WKT}', "POINT(30 40)"),
        ('"POINT(30 40)"', "POINT(30 40)"),
    ],
)
def test_points_follow_their_axis_order(say, literal, expected):
    assert expected in say(f":Mast :spot {literal} .")


@pytest.mark.parametrize(
    ("fact", "same_as"),
    [
        (":isActive 1", ":isActive true"),
        (':discontinued "0"', ":discontinued false"),
        (':approved "N"', ":approved false"),
        (':hasGarden "yes"', ":hasGarden true"),
    ],
)
def test_flags_in_other_spellings(say, fact, same_as):
    assert say(f":Inn {fact} .") == say(f":Inn {same_as} .")


@pytest.mark.parametrize("fact", [":hasFloors 1", ":isOnFloor 0", ":passed 1", ':hasChromosome "Y"', ':heading "N"'])
def test_a_count_or_a_letter_is_no_flag(say, fact):
    assert fact.split()[1].strip('"') in say(f":Inn {fact} .").split("Inn")[1]


@pytest.mark.parametrize(
    ("iri", "expected"),
    [
        (QUDT + "KiloW-HR", "kilowatt-hours"),
        (QUDT + "CentiM-PER-SEC", "centimetres per second"),
        (QUDT + "M3-PER-HR", "cubic metres per hour"),
        (QUDT + "M-PER-SEC2", "metres per second squared"),
        (QUDT + "W-PER-M2-K", "watts per square metre per kelvin"),
        (QUDT + "MilliM_HG", "millimetres of mercury"),
        ("http://qudt.org/1.1/vocab/unit#DegreeCelsius", "degrees Celsius"),
        ("http://qudt.org/1.1/vocab/unit#SecondTime", "seconds"),
        (OM + "metrePerSecond-Time", "metres per second"),
        (OM + "megajoule", "megajoules"),
    ],
)
def test_units_by_their_iris(say, iri, expected):
    assert f" 5 {expected}" in say(f":Pipe :reading [ :numericValue 5 ; :unitOfMeasure <{iri}> ] .")


@pytest.mark.parametrize(
    ("fact", "expected"),
    [
        (f":unit <{QUDT}KiloW-HR>", "unit is the kilowatt-hour"),
        (f":measuredIn <{QUDT}DEG_C>", "measured in degrees Celsius"),
        (f":unit <{QUDT}M-PER-SEC>", "unit is metres per second"),
        (':reading "5.4 mmol/L"^^<https://w3id.org/cdt/ucum>', "5.4 millimoles per litre"),
        (':reading "9.8 m.s-2"^^<https://w3id.org/cdt/ucum>', "9.8 metres per second squared"),
        (':reading "4 10*9/L"^^<https://w3id.org/cdt/ucum>', "4 10*9/L"),
        (':reading [ :value 37 ; :unit "Cel" ]', "37 degrees Celsius"),
        (':load 5 ; :loadUnit "kg" ; :span 2 ; :span_uom "m"', "5 kg"),
        (':cost 1200 ; :currencyCode "EUR"', "1,200 EUR"),
        (':result 5 ; :unit "ICU"', "unit is ICU"),
        ('dbo:meltingPoint "330.0"^^xsd:double', "330 kelvins"),
        ('dbo:discharge "12.5"^^xsd:double', "12.5 cubic metres per second"),
    ],
)
def test_units_beside_and_inside_values(say, fact, expected):
    assert expected in say(f":Pipe {fact} .")


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("Copyright 2001 Acme Software Foundation", True),
        ("Do not stack", True),
        ("Found behind the old mill house", True),
        ("Royal Society of Arts and Crafts", False),
        ("stainless steel", False),
        ("AB-12 rev 3", False),
    ],
)
def test_a_phrase_is_quoted_and_a_name_is_not(say, text, quoted):
    assert (f'is "{text}' in say(f':Box :legend "{text}" .')) is quoted


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("POLYGON((0 0, 0 1, 1 1, 0 0))", "the outline of a shape"),
        (SHA1, "a checksum or hash"),
        (base64.b64encode(random.Random(1).randbytes(90)).decode(), "encoded data"),
        ("1001 $aLi, Bo,$d1950-", "a MARC field"),
        ("{" + ", ".join(f"'key{number}': {number}" for number in range(20)) + "}", "serialised data"),
        ("Dear {{name}}, your order {{order}} of {{day}} is on its way to you.", "a template"),
        (LICENCE, "the whole text of a licence"),
    ],
)
def test_what_no_reader_wants_is_skipped_unless_asked_for(paragraphs, text, reason):
    turtle = f':Box :colour "red" ; :extra "{text}" .'
    assert [each.reason for each in paragraphs(turtle)[0].skipped] == [reason]
    assert len(paragraphs(turtle, say_all=True)[0].facts) == 2


def test_a_node_that_only_holds_a_blob_goes_with_it(say):
    assert say(f':Box :colour "red" ; :digest [ :algorithm :sha1 ; :text "{SHA1}" ] .') == say(':Box :colour "red" .')


@pytest.mark.parametrize(
    "fact",
    [
        ("legend", "<p>The mill stood by the river for years.</p>" * 40),
        ("recordId", SHA1[:32]),
        ("fare", "100 $5 notes"),
    ],
)
def test_prose_and_identifiers_are_kept(fact):
    [paragraph] = graphprose.say([("Box", *fact)])
    assert not paragraph.skipped
