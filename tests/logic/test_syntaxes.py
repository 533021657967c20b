"""OWL/XML and OWL's functional syntax."""

import sys

import pytest

pytest.importorskip("pyhornedowl")

FUNCTIONAL = """# Boats
Prefix(:=<http://example.org/>)
Ontology(
  SubClassOf(:Barge ObjectSomeValuesFrom(:carries :Load))
  DisjointClasses(:Barge :Canoe :Yacht)
)"""
XML = """<?xml version="1.0"?>
<!DOCTYPE Ontology [ <!ENTITY ex "http://example.org/"> ]>
<Ontology xmlns="http://www.w3.org/2002/07/owl#">
  <SubClassOf><Class IRI="&ex;Barge"/>
    <ObjectSomeValuesFrom><ObjectProperty IRI="&ex;carries"/><Class IRI="&ex;Load"/></ObjectSomeValuesFrom>
  </SubClassOf>
  <DisjointClasses><Class IRI="&ex;Barge"/><Class IRI="&ex;Canoe"/><Class IRI="&ex;Yacht"/></DisjointClasses>
</Ontology>"""


@pytest.mark.parametrize("name", ["o.ofn", "o.owx", "functional.owl", "xml.owl"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_both_syntaxes_say_the_same(run, tmp_path, name, encoding):
    (tmp_path / name).write_text(XML if "x" in name else FUNCTIONAL, encoding, newline="\r\n")
    for command in ("say", "explain"):
        text = run(command, name).stdout
        assert "Every barge carries a load." in text
        assert "Nothing is more than one of the following: a barge, a canoe and a yacht." in text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("o.ofn", FUNCTIONAL.replace(":Load", ""), "o.ofn, line 4"),
        ("o.ofn", FUNCTIONAL.replace(":Load", "no:Load"), "undefined prefix"),
        ("o.ofn", FUNCTIONAL.replace(":Load", "ObjectComplementOf(" * 9999 + ":A" + ")" * 9999), "limit of 100"),
        ("o.owx", XML.replace("</SubClassOf>", ""), "o.owx, line 8"),
        ("o.owx", XML.replace("<SubClassOf>", "<ObjectComplementOf>" * 9999), "limit of 100"),
    ],
    ids=["a missing class", "a missing prefix", "deep brackets", "a missing tag", "deep elements"],
)
def test_a_bad_file_is_refused_with_its_cause(run, tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    done = run("say", name)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_without_the_extra_the_error_names_the_syntax_and_the_command(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyhornedowl", None)
    (tmp_path / "o.owl").write_text(XML)
    done = run("say", "o.owl")
    assert done.returncode == 2
    assert "o.owl is in OWL/XML" in done.stderr
    assert 'pip install ".[owl]"' in done.stderr
