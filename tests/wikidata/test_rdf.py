"""JSON and full RDF say the same things. The RDF here is written from Wikibase's documented export rules."""

import gzip
import json
import random
from itertools import count, islice
from pathlib import Path

import pytest

import graphprose
from graphprose.readers.source import Source

EXAMPLES = Path(__file__).parents[2] / "examples" / "wikidata"
PREFIXES = "".join(line + "\n" for line in (EXAMPLES / "item.ttl").read_text().splitlines() if line.startswith("@"))
TYPES = {"external-id": "ExternalId", "commonsMedia": "CommonsMedia", "string": "String"}


def gregorian(year, month, day):
    """A Julian day in the Gregorian calendar, by way of its Julian day number (Richards' algorithm)."""
    shift = (14 - month) // 12
    years = year + 4800 - shift
    number = day + (153 * (month + 12 * shift - 3) + 2) // 5 + 365 * years + years // 4 - 32083
    e = 4 * (number + 1401 + (4 * number + 274277) // 146097 * 3 // 4 - 38) + 3
    h = 5 * (e % 1461 // 4) + 2
    month = (h // 153 + 2) % 12 + 1
    return e // 1461 - 4716 + (14 - month) // 12, month, h % 153 // 5 + 1


def rdf_value(snak):
    """The simple value, and the fields of the value node if there is one."""
    if snak["snaktype"] == "somevalue":
        return "[]", {}
    value = snak["datavalue"]["value"]
    match snak["datavalue"]["type"]:
        case "wikibase-entityid":
            return "wd:" + (value.get("id") or f"{'PQ'[value['entity-type'] == 'item']}{value['numeric-id']}"), {}
        case "string":
            return f"<{value.strip()}>" if snak.get("datatype") == "url" else json.dumps(value, ensure_ascii=False), {}
        case "monolingualtext":
            return f"{json.dumps(value['text'], ensure_ascii=False)}@{value['language'][:11]}", {}
        case "quantity":
            amount = f'"{value["amount"]}"^^xsd:decimal'
            fields = {
                "quantityAmount": amount,
                "quantityUnit": "wd:Q199" if value["unit"] == "1" else f"<{value['unit']}>",
            }
            bounds = {f"quantity{side}Bound": value.get(f"{side.lower()}Bound") for side in ("Lower", "Upper")}
            return amount, fields | {name: f'"{bound}"^^xsd:decimal' for name, bound in bounds.items() if bound}
        case "globecoordinate":
            fields = {f"geo{name.title()}": value[name] for name in ("latitude", "longitude", "precision")}
            fields = {name: f'"{number}"^^xsd:double' for name, number in fields.items() if number is not None}
            point = (
                f'"Point({value["longitude"]} {value["latitude"]})"^^<http://www.opengis.net/ont/geosparql#wktLiteral>'
            )
            return point, fields | {"geoGlobe": f"<{value['globe']}>"}
    year, month, day = map(int, value["time"].partition("T")[0].rsplit("-", 2))
    year += year < 0 and value["precision"] >= 9
    date = year, month or 1, day or 1
    if value["precision"] == 11 and value["calendarmodel"].endswith("Q1985786"):
        date = gregorian(*date)
    stamp = '"{}{:04}-{:02}-{:02}T00:00:00Z"^^xsd:dateTime'.format("-" * (date[0] < 0), abs(date[0]), *date[1:])
    return stamp, {
        "timeValue": stamp,
        "timePrecision": value["precision"],
        "timeCalendarModel": f"<{value['calendarmodel']}>",
    }


def triples(entity, numbers):
    subject = "wd:" + entity["id"]
    yield subject, "a", f"wikibase:{entity['type'].title()}"
    terms = {"labels": "rdfs:label", "descriptions": "<http://schema.org/description>"}
    for key, predicate in (terms | {"aliases": "<http://www.w3.org/2004/02/skos/core#altLabel>"}).items():
        for language, found in (entity.get(key) or {}).items():
            for term in (found if key == "aliases" else [found]) if language.startswith("en") else ():
                yield subject, predicate, f"{json.dumps(term['value'], ensure_ascii=False)}@{language}"
    for key, statements in (entity.get("claims") or {}).items():
        for statement in statements:
            node = f"s:{entity['id']}-{next(numbers)}"
            yield subject, f"p:{key}", node
            yield node, "wikibase:rank", f"wikibase:{statement['rank'].title()}Rank"
            if datatype := TYPES.get(statement["mainsnak"].get("datatype")):
                yield f"wd:{key}", "wikibase:propertyType", f"wikibase:{datatype}"
            for place in range(len(statement.get("references", ()))):
                yield node, "<http://www.w3.org/ns/prov#wasDerivedFrom>", f"<http://www.wikidata.org/reference/{place}>"
            qualifiers = [("pq", name, snak) for name, each in statement.get("qualifiers", {}).items() for snak in each]
            for prefix, name, snak in [("ps", key, statement["mainsnak"]), *qualifiers]:
                yield from snak_triples(node, prefix, name, snak, f"v:n{next(numbers)}")


def snak_triples(statement, prefix, key, snak, node):
    if snak["snaktype"] == "novalue":
        yield statement, "a", f"wdno:{key}"
        return
    simple, fields = rdf_value(snak)
    yield statement, f"{prefix}:{key}", simple
    if fields:
        yield statement, f"{prefix}v:{key}", node
        yield from ((node, f"wikibase:{name}", value) for name, value in fields.items())


def both_ways(entities, **options):
    numbers = count()
    lines = [f"{s} {p} {o} .\n" for entity in entities for s, p, o in triples(entity, numbers)]
    random.Random(1).shuffle(lines)
    sources = (
        Source.of("\n".join(map(json.dumps, entities)), "wikidata"),
        Source.of(PREFIXES + "".join(lines), "turtle"),
    )
    return ({each.id.rpartition("/")[2]: each.text for each in graphprose.say(source, **options)} for source in sources)


def said(turtle, **options):
    return list(graphprose.say(Source.of(PREFIXES + turtle, "turtle"), **options))


def test_the_example_pair_says_the_same():
    (from_rdf,), from_json = graphprose.say(EXAMPLES / "item.ttl"), next(graphprose.say(EXAMPLES / "dump.json"))
    assert from_rdf.text == from_json.text
    assert "around 1841" in from_rdf.text
    assert sorted(each.reason for each in from_rdf.skipped) == sorted(each.reason for each in from_json.skipped)


def test_dates_survive_the_export(wd):
    chance = random.Random(7)

    def date():
        year = chance.choice([-1, 1, 100, -101, 1500, 1700, chance.randint(-4000, 2000) or 1])
        day = f"{year:+05}-{chance.choice([1, 2, 3, 12]):02}-{chance.choice([1, 2, 15, 28]):02}"
        return wd.time(day, chance.choice([6, 7, 8, 9, 10, 11, 11, 11]), chance.choice(["Q1985727", "Q1985786"]))

    from_json, from_rdf = both_ways([wd.item(f"Q{number}", "Bo", P569=date()) for number in range(900, 1300)])
    assert len(from_json) == 400
    assert from_rdf == from_json


def test_real_entities_say_the_same(shared):
    folder = shared / "data" / "wikidata"
    with gzip.open(folder / "dump-1000.json.gz") as dump:
        entities = [json.loads(line.rstrip(b",\n")) for line in islice(dump, 1, 500, 4)]
    entities += json.loads((folder / "entities" / "Q8646.json").read_bytes())["entities"].values()
    entities.append(json.loads((folder / "entities" / "wd_Q42.json").read_bytes()))
    from_json, from_rdf = both_ways(entities, labels=folder / "labels.en.tsv")
    assert len(from_rdf) >= sum(bool(entity["claims"]) for entity in entities) > 100
    assert from_rdf == {key: from_json[key] for key in from_rdf}


@pytest.mark.parametrize(
    ("stamp", "words"),
    [
        ("1952-03-11", "on 11 March 1952"),
        ("1952-03-01", "in March 1952"),
        ("1952-01-01", "in 1952"),
        ("-0043-01-01", "in 44 BC"),
    ],
)
def test_a_truthy_date_claims_no_more_than_it_can(stamp, words):
    (paragraph,) = said(f'wd:Q900 rdfs:label "Bo"@en ; wdt:P569 "{stamp}T00:00:00Z"^^xsd:dateTime .')
    assert paragraph.text == f"Bo was born {words}."


def test_a_truthy_amount_gets_no_unit():
    (paragraph,) = said('wd:Q900 rdfs:label "Bo"@en ; wdt:P2048 "+43"^^xsd:decimal .')
    assert paragraph.text == "Bo has a height of 43."


def test_another_wikibase_goes_by_its_labels():
    turtle = """wd:Q1 rdfs:label "Bo"@en ; p:P19 s:Q1-1 .
        s:Q1-1 ps:P19 wd:Q2 ; pq:P7 "2001-01-01T00:00:00Z"^^xsd:dateTime .
        wd:Q2 rdfs:label "Al"@en . wd:P19 rdfs:label "spouse"@en . wd:P7 rdfs:label "end time"@en ."""
    (paragraph,) = graphprose.say(Source.of((PREFIXES + turtle).replace("www.wikidata.org", "wiki.example"), "turtle"))
    assert paragraph.text == "Bo was married to Al until 2001."


def test_a_malformed_value_costs_only_its_own_fact():
    (paragraph,) = said('wd:Q900 rdfs:label "Bo"@en ; wdt:P569 "soon"^^xsd:dateTime ; wdt:P2048 "+43"^^xsd:decimal .')
    assert "43" in paragraph.text
    assert "malformed" in paragraph.skipped[0].reason


def test_exports_give_one_paragraph_for_each_entity_and_none_for_their_scaffolding(shared):
    folder = shared / "data" / "wikidata"
    (paragraph,) = graphprose.say(folder / "rdf" / "Q42.ttl", labels=folder / "labels.en.tsv")
    assert "11 March 1952" in paragraph.text
    assert "wikidata.org" not in paragraph.text


@pytest.mark.parametrize("file", ["item.ttl", "dump.json"])
def test_the_dead_stay_dead_when_the_death_is_excluded(file):
    paragraph = next(graphprose.say(EXAMPLES / file, exclude=["deathDate", "P20", "birthDate"]))
    assert " was " in paragraph.text
    assert " is " not in paragraph.text
    assert not any(year in repr(paragraph.facts) for year in ("1841", "1919"))


@pytest.mark.parametrize("file", ["item.ttl", "dump.json"])
def test_a_property_is_excluded_by_its_label_as_by_its_id(run, file):
    whole, by_id, by_label = (
        run("say", EXAMPLES / file, "--format", "jsonl", *options)
        for options in ((), ("--exclude", "P569"), ("--exclude", "Date of birth"))
    )
    assert "P569" in whole.stdout and "P569" not in by_id.stdout
    assert (by_label.stdout, by_label.stderr) == (by_id.stdout, by_id.stderr)


def test_a_node_id_may_start_with_a_digit_as_in_wikidatas_own_xml(tmp_path):
    path = tmp_path / "item.rdf"
    path.write_text(
        """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:ex="https://example.org/">
        <rdf:Description rdf:about="https://example.org/Elm"><ex:part rdf:nodeID="3f"/></rdf:Description>
        <rdf:Description rdf:nodeID="3f"><ex:colour>red</ex:colour></rdf:Description>
        <rdf:Description rdf:nodeID="_3f"><ex:colour>blue</ex:colour></rdf:Description></rdf:RDF>"""
    )
    [elm] = [each.text for each in graphprose.say(path) if "Elm" in each.text]
    assert "red" in elm
    assert "blue" not in elm


def test_an_item_with_a_namesake_keeps_its_plain_name_when_others_point_at_it():
    more = """wd:Q900000009 rdfs:label "Mara Quill"@en . wd:Q900000001 p:P22 s:Q900000001-12 .
    s:Q900000001-12 wikibase:rank wikibase:NormalRank ; ps:P22 wd:Q900000009 .
    <https://example.org/page> <http://schema.org/about> wd:Q900000001 ."""
    source = Source.of((EXAMPLES / "item.ttl").read_text() + more, "turtle")

    [paragraph] = graphprose.say(source, entities="http://www.wikidata.org/entity/Q900000001")

    assert paragraph.text.startswith("Mara Quill was")
