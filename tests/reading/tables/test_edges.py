import json
import re

import pytest

from graphprose import InputError, Source
from graphprose.readers.dispatch import describe

IDA = {"id": "1", "labels": ["Person"]}
ACME = {"id": "2", "labels": ["Company"]}
APOC = [
    {"type": "node", **IDA, "properties": {"name": "Ida"}},
    {"type": "node", **ACME, "properties": {"name": "Acme"}},
    {"type": "relationship", "id": "0", "label": "WORKS_FOR", "properties": {"since": 2019}, "start": IDA, "end": ACME},
]
KEYS = "".join(
    f'<key id="{name}" for="{kind}" attr.name="{name}"/>'
    for kind, name in [("node", "name"), ("node", "labelV"), ("edge", "labelE"), ("edge", "since")]
)
GRAPHML = f"""<?xml version="1.0"?><graphml xmlns="http://graphml.graphdrawing.org/xmlns">{KEYS}
<graph edgedefault="directed">
<node id="1"><data key="name">Ida</data><data key="labelV">person</data></node>
<node id="2"><data key="name">Acme</data><data key="labelV">company</data></node>
<edge source="1" target="2"><data key="labelE">worksFor</data><data key="since">2019</data></edge></graph></graphml>"""
NODES = [{"id": 1, "name": "Ida", "type": "Person"}, {"id": 2, "name": "Acme", "type": "Company"}]
LINK = {"source": 1, "target": 2, "label": "worksFor", "since": 2019}
GRAPHS = {
    "Neo4j, with ID spaces": {
        "a.csv": "id:ID(P),name,:LABEL\n1,Ida,Person\n",
        "b.csv": "id:ID(C),name,:LABEL\n1,Acme,Company\n",
        "works_for.csv": ":START_ID(P),since:int,:END_ID(C)\n1,2019,1\n",
    },
    "Neo4j, with headers apart": {
        "a_header.csv": ":ID,name,:LABEL\n",
        "a.csv": "p1,Ida,Person\n",
        "b.csv": "c1,Acme,Company\n",
        "r_header.csv": ":START_ID,:END_ID,:TYPE,since\n",
        "r.csv": "p1,c1,WORKS_FOR,2019\n",
    },
    "Gremlin": {
        "v.csv": "~id,~label,name:String\n1,person,Ida\n2,company,Acme\n",
        "e.csv": "~id,~from,~to,~label,since:Int\n1,1,2,worksFor,2019\n",
    },
    "APOC lines": {"all.json": "\n".join(map(json.dumps, APOC))},
    "APOC list": {"all.json": json.dumps(APOC, indent=1)},
    "APOC fields": {"all.json": json.dumps({"nodes": APOC[:2], "rels": APOC[2:]})},
    "APOC CSV": {
        "all.csv": "_id,_labels,name,_start,_end,_type,since\n"
        "1,:Person,Ida,,,,\n2,:Company,Acme,,,,\n,,,1,2,WORKS_FOR,2019\n"
    },
    "GraphML": {"g.graphml": GRAPHML},
    "node-link": {"g.json": json.dumps({"directed": True, "nodes": NODES, "links": [LINK]})},
    "Cytoscape": {
        "g.json": json.dumps({"elements": {"nodes": [{"data": n} for n in NODES], "edges": [{"data": LINK}]}})
    },
    "Gephi": {
        "nodes.csv": "Id,Label,Category\n1,Ida,Person\n2,Acme,Company\n",
        "edges.csv": "Source,Target,Type,Label,since\n1,2,Directed,works for,2019\n",
    },
    "KGX": {
        "nodes.tsv": "id\tcategory\tname\nX:1\tbiolink:Person\tIda\nX:2\tbiolink:Company\tAcme\n",
        "edges.tsv": "subject\tpredicate\tobject\tsince\tnegated\nX:1\tworksFor\tX:2\t2019\tFalse\n",
    },
    "names beside the ends": {
        "e.csv": "head_id,head_name,relation,tail_id,tail_name,tail_type,since\np1,Ida,worksFor,c1,Acme,Company,2019\n"
    },
}


@pytest.mark.parametrize("kind", GRAPHS)
def test_each_format_gives_the_same_graph(say, kind):
    said = say(GRAPHS[kind])
    assert "has worked for Acme since 2019" in said.of("Ida")
    assert "Acme is a company." in said.text


def test_two_whole_graphs_do_not_share_their_ids(say):
    said = say({"a.graphml": GRAPHML, "b.graphml": GRAPHML.replace("Ida", "Olu").replace("Acme", "Globex")})
    assert "Acme" in said.of("Ida")
    assert "Globex" in said.of("Olu")


def test_an_undirected_edge_gets_no_direction(say):
    said = say({"e.csv": "Source,Target,Type,Label\nBo,Al,Undirected,mentors\nCy,Di,Undirected,knows\n"})
    assert "Bo mentors" not in said.text
    assert all(words in said.text for words in ("Al is linked to Bo", "Bo is linked to Al", "Di knows Cy", "mentors"))


def test_a_negated_row_is_no_fact_of_its_subject():
    table = Source.of("subject,predicate,object,negated\nZorbex,treats,Gout,true\nZorbex,treats,Flu,false\n", "csv")
    facts = [fact for each in describe(table) for fact in each.facts]
    assert [fact.object.term for fact in facts if fact.predicate.term == "treats"] == ["Flu"]
    assert any(fact.object.term.endswith("NegativePropertyAssertion") for fact in facts)


@pytest.mark.parametrize("end", ["end_date", "until", "to", "left", "date_ended", "TerminationDate"])
def test_an_end_puts_the_fact_in_the_past_however_many_details_there_are(say, end):
    said = say({"e.csv": f"subject,predicate,object,a,b,c,d,e,{end}\nBo,worksFor,Acme,A1,B1,C1,D1,E1,1995\n"})
    assert said.text.startswith("Bo worked for Acme until 1995")
    assert all(detail in said.text for detail in ("A1", "B1", "C1", "D1", "E1"))
    assert "1995" in said.text.splitlines()[-1]


@pytest.mark.parametrize("end", ["end_date", "left", "to"])
def test_without_its_end_a_fact_is_not_in_the_present(say, end):
    table = f"subject,predicate,object,{end}\nBo,worksFor,Acme,1995\nBo,knows,Al,\n"
    assert say({"e.csv": table}, exclude=end).text == "Bo knows Al."


@pytest.mark.parametrize("predicate", ["owl:equivalentClass", "rdfs:subClassOf", "skos:exactMatch"])
def test_a_mapping_with_a_confidence_is_said(say, predicate):
    said = say({"map.tsv": f"subject_id\tpredicate_id\tobject_id\tconfidence\nA:01\t{predicate}\tB:77\t0.75\n"})
    assert "77" in said.text
    assert "0.75" in said.text or "0.75" in said.reasons


def test_a_negation_that_is_neither_true_nor_false_is_an_error(say):
    with pytest.raises(InputError, match=r"line 2.*whether it is negated"):
        say({"e.csv": "subject,predicate,object,negated\nZorbex,treats,Gout,maybe\n"})


def test_an_edge_to_a_missing_node_is_reported_and_said(say):
    said = say({"n.csv": "id:ID,name\np1,Ida\n", "r.csv": ":START_ID,:END_ID,:TYPE\np1,p1,LIKES\np1,p9,KNOWS\n"})
    assert "knows p9" in said.text.lower()
    assert re.search(r"r\.csv, row 3: its :END_ID is in no row of \S*n\.csv", said.warnings)


def test_the_descriptions_of_an_extracted_graph_are_said(say):
    said = say(
        {
            "entities.csv": "id,title,type,description,text_unit_ids\n"
            "e1,IDA BERG,PERSON,The engineer Ida Berg builds bridges in Norway.,u1\ne2,ACME,ORGANIZATION,,u1\n",
            "relationships.csv": "id,human_readable_id,source,target,description,weight\n"
            "r1,0,IDA BERG,ACME,Ida Berg has led the workshop of Acme for a decade.,7\n",
        }
    )
    assert "has led the workshop of Acme for a decade" in said.of("Ida Berg")
    assert said.reasons["u1"] == "a source"


@pytest.mark.parametrize("pattern", ["air-routes/*.graphml", "graphrag/*", "kgx/*"])
def test_public_graphs_run_with_no_options(say, shared, pattern):
    said = say(sorted((shared / "data/tables").glob(pattern)))
    assert said.report.tally.said > 100
    assert any("edges from" in line for line in said.report.layouts)
    assert "whose value is" not in said.text
