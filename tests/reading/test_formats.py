"""Every format gives the same facts, however the file was saved."""

import bz2
import datetime
import gzip
import io
import json

import pyoxigraph
import pytest
import rdflib

from graphprose import InputError, UsageError
from graphprose.facts import Entity, Literal, Quoted
from graphprose.readers.dispatch import Reading, describe
from graphprose.readers.formats.jsonl import read_jsonl
from graphprose.readers.formats.rel2text import read_rel2text
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.readers.report import Report
from graphprose.readers.source import Source

EX = "http://example.org/"
XSD = "http://www.w3.org/2001/XMLSchema#"
FACTS = [("Bo", "code", "007"), ("Bo", "home", "Tromsø")]
LINES = f'<{EX}Bo> <{EX}home> <{EX}Tromsø> .\n<{EX}Bo> <{EX}code> "007"^^<{XSD}integer> .\n'
TURTLE = f"@prefix : <{EX}> .\n:Bo :home :Tromsø ; :code 007 .\n"
RDF_XML = f"""<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE rdf:RDF [<!ENTITY ex '{EX}'>]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="&ex;">
<rdf:Description rdf:about="&ex;Bo"><home rdf:resource="&ex;Tromsø"/>
<code rdf:datatype="{XSD}integer">007</code></rdf:Description>
</rdf:RDF>
"""
JSON_LD = json.dumps({"@context": {"@vocab": EX}, "@id": EX + "Bo", "home": {"@id": EX + "Tromsø"}, "code": "007"})
WEBNLG = """<benchmark><entries><entry category="Town" eid="Id7"><modifiedtripleset>
<mtriple>Bo | code | 007</mtriple><mtriple>Bo | home | Tromsø</mtriple></modifiedtripleset>
<lex>Bo, or 007, lives in Tromsø.</lex><lex lang="ru">Бо</lex></entry></entries></benchmark>"""
FILES = {
    "a.nt": LINES,
    "a.nq": LINES.replace(" .\n", f" <{EX}g> .\n"),
    "a.ttl": TURTLE,
    "a.n3": TURTLE,
    "a.trig": f"@prefix : <{EX}> .\n:g {{ :Bo :home :Tromsø ; :code 007 }}\n",
    "a.rdf": RDF_XML,
    "a.owl": RDF_XML,
    "turtle.owl": TURTLE,
    "a.jsonld": JSON_LD,
    "a.json": JSON_LD,
    "a.csv": "subject,predicate,object\nBo,home,Tromsø\nBo,code,007\n",
    "a.tsv": "Bo\thome\tTromsø\nBo\tcode\t007\n",
    "a.jsonl": json.dumps({"triples": FACTS}) + "\n",
    "records.json": json.dumps([{"triples": FACTS}], indent=2),
    "a.xml": WEBNLG,
}
SAVED = {
    "plain": lambda name, text: (name, text.encode()),
    "windows": lambda name, text: (name.upper(), text.replace("\n", "\r\n").encode("utf-8-sig")),
    "gzip": lambda name, text: (name + ".gz", gzip.compress(text.encode("utf-8-sig"))),
    "bzip2": lambda name, text: (name + ".bz2", bz2.compress(text.encode())),
    "no suffix": lambda name, text: ("data", text.encode()),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_a_file(name, saved, tmp_path, triples):
    name, content = SAVED[saved](name, FILES[name])
    (tmp_path / name).write_bytes(content)
    assert triples(tmp_path / name) == FACTS


@pytest.mark.parametrize("name", FILES)
def test_a_compressed_pipe(name, triples):
    assert triples(Source(io.BytesIO(gzip.compress(FILES[name].encode())), "pipe")) == FACTS


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "windows-1252", "UTF-16"])
def test_xml_in_its_declared_encoding(encoding, triples):
    assert triples(Source.of(RDF_XML.replace("UTF-8", encoding).encode(encoding), name="a.rdf")) == FACTS


def test_graphs_in_python(triples):
    store, dataset = pyoxigraph.Store(), rdflib.Dataset()
    text = LINES.replace("^^<" + XSD + "integer>", "")
    store.load(text, pyoxigraph.RdfFormat.N_TRIPLES)
    graph = rdflib.Graph().parse(data=text, format="nt")
    dataset.graph(rdflib.URIRef(EX + "g")).parse(data=text, format="nt")
    quads = [quad.triple for quad in store]
    for source in (store, quads, graph, list(graph), dataset, FACTS[::-1], iter(FACTS), [{"triples": FACTS}]):
        assert triples(source) == FACTS
    assert {fact.graph for each in describe(dataset) for fact in each.facts} == {EX + "g"}


def test_python_values_are_typed():
    (bo,) = describe([("Bo", "a", True), ("Bo", "b", 7), ("Bo", "c", datetime.date(2001, 2, 3))])
    expected = [("true", "boolean"), ("7", "integer"), ("2001-02-03", "date")]
    assert [fact.object for fact in bo.facts] == [Literal(text, XSD + kind) for text, kind in expected]


@pytest.mark.parametrize("bad", [("Bo", "age"), ("Bo", "age", [7]), ("Bo", "", "x")])
def test_a_bad_tuple_is_named(bad):
    with pytest.raises(InputError, match="Bo"):
        list(describe([bad]))


@pytest.mark.parametrize(
    "source",
    [
        [("Bo", "age", None)],
        [("Bo", "age", float("nan"))],
        [{"triples": [["Bo", "age", None]]}],
        Source.of("Bo,age,", "csv"),
    ],
)
def test_a_missing_value_is_an_empty_literal(source):
    assert [fact.object for each in describe(source) for fact in each.facts] == [Literal("")]


def test_turtle_on_one_long_line(triples):
    assert len(triples(Source.of(f"@prefix : <{EX}> . " + "".join(f":a :p {n} . " for n in range(9000))))) == 9000


def test_several_files_are_one_graph_with_their_own_blank_nodes_and_relative_iris(tmp_path):
    (tmp_path / "a.ttl").write_text(f"<{EX}Bo> <{EX}pet> _:x, <#it> . _:x <{EX}age> 1 .")
    (tmp_path / "b.ttl").write_text(f"<{EX}Bo> <{EX}pet> _:x, <#it> . _:x <{EX}age> 2 .")
    (bo,) = describe([tmp_path / "a.ttl", tmp_path / "b.ttl"])
    assert {fact.object.term for fact in bo.facts} == {"_:b0", "_:b1", "a.ttl#it", "b.ttl#it", "1", "2"}


def test_relative_iris_stay_relative(triples, turtle):
    assert triples(turtle("<#me> :knows <people/al>, <> .")) == [
        ("#me", "knows", "document"),
        ("#me", "knows", "people/al"),
    ]


@pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")
def test_an_n3_formula_is_not_asserted(turtle):
    source = turtle(":Bo :believes { :Earth :shape :Flat } .", "n3")
    for given in (source, rdflib.Graph().parse(data=source.read_text(), format="n3")):
        (bo,) = describe(given)
        assert bo.facts[-1].object == Quoted(Entity(EX + "Earth"), Entity(EX + "shape"), Entity(EX + "Flat"))
        assert len(bo.facts) == 2


@pytest.mark.parametrize(
    "table",
    [
        'Subject;Predicate;Object\r\nBo;home;"Portland, Oregon"\r\n;;\r\n',
        "sep=;\nBo;home;Portland, Oregon\n",
        'Our people,,\n\nsubject,predicate,object\nBo, home, "Portland, Oregon"\n',
        "tail\thead\trelation\nPortland, Oregon\tBo\thome\n",
        'object,predicate,subject\n"Portland, Oregon",home,Bo\n',
        ',Bo,home,"Portland, Oregon",,\n',
        'Person,Relation,Value\nBo,home,"Portland, Oregon"\n',
        "# people\nBo|home|Portland, Oregon\n",
    ],
)
def test_tables_as_people_save_them(table, triples):
    assert triples(Source.of(table, "csv")) == [("Bo", "home", "Portland, Oregon")]


def test_cells_are_kept_as_given_unless_they_are_n_triples():
    table = f'Bo\ta\t"Weird Al" Yankovic\nBo\tb\t"Oslo"@no\nBo\tc\t<{EX}x>\nBo\td\tTest_pilot\n'
    (bo,) = describe(Source.of(table, "tsv"))
    values = [Entity('"Weird Al" Yankovic'), Literal("Oslo", language="no"), Entity(EX + "x"), Entity("Test_pilot")]
    assert [fact.object for fact in bo.facts] == values


def test_entries_keep_their_order_ids_and_references():
    (entry,) = read_webnlg(Source.of(WEBNLG))
    assert (entry.id, entry.category, entry.size, entry.references) == (
        "Id7",
        "Town",
        2,
        ("Bo, or 007, lives in Tromsø.",),
    )
    first, second = read_jsonl(
        Source.of('{"id": 9, "triples": [["b", "p", 1.50], ["a", "p", true]]}\n\n{"triples": []}')
    )
    assert (first.id, first.triples, second.id) == ("9", (("b", "p", "1.50"), ("a", "p", "true")), "3")
    assert first.description().subject is None
    (example,) = read_rel2text(Source.of('{"data": [{"in": "<head> Bo <rel> lives in <tail> Oslo", "out": "Yes."}]}'))
    assert (example.triples, example.references) == ((("Bo", "lives in", "Oslo"),), ("Yes.",))


def test_json_ld_loses_no_digit_key_or_untidy_node(triples):
    text = '{"@context": "https://schema.org", "@id": "my book", "price": 19.90, "sku": "a", "sku": "b", "n": 1%s}' % (
        "0" * 19
    )
    assert [value for _, _, value in triples(Source.of(text))] == ["1" + "0" * 19, "19.90", "a", "b"]


def test_a_remote_context_comes_only_from_the_user(tmp_path, triples):
    (context := tmp_path / "terms.json").write_text(json.dumps({"@context": {"home": EX + "home"}}))
    text = json.dumps({"@context": context.as_uri(), "@id": EX + "Bo", "home": "Oslo", "undefined": 1})
    with pytest.raises(InputError, match=r"(?s)terms\.json.*`contexts`"):
        triples(Source.of(text))
    for contexts in ([context], [f"{context.as_uri()}={context}"], {context.as_uri(): context}):
        report = Report()
        assert triples(Source.of(text), report, contexts=contexts) == [("Bo", "home", "Oslo"), ("Bo", "undefined", "1")]
        assert "undefined" in report.faults.warnings[0]


def test_one_context_file_does_not_stand_for_two_urls():
    text = json.dumps({"@context": [EX + "one", EX + "two"], "home": "Oslo"})
    with pytest.raises(InputError, match="two"):
        list(describe(Source.of(text), Reading(contexts=[Source.of('{"@context": {}}')])))


def test_an_unknown_format_is_a_usage_error():
    with pytest.raises(UsageError, match="turtle"):
        list(describe(Source.of(TURTLE, "yaml")))


def test_published_files_read_alike_in_each_syntax(shared):
    for name in ("basic-example", "csiro-dap-examples"):
        as_turtle, as_json = (list(describe(shared / f"data/rdf/dcat/{name}.{suffix}")) for suffix in ("ttl", "jsonld"))
        assert [(each.id, len(each.facts)) for each in as_turtle] == [(each.id, len(each.facts)) for each in as_json]
