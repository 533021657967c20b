"""OWL/XML and OWL's functional syntax. py-horned-owl maps them to RDF."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import Any, Literal

from graphprose.errors import InputError, needs_extra
from graphprose.facts.naming import PREFIXES
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.document import Document
from graphprose.readers.format import GraphFormat, Head, Match
from graphprose.readers.graph.rows import NODE, RDF, Row
from graphprose.readers.limits import too_deep
from graphprose.readers.source import Source

# The library's parsers recurse, and would crash the process on a deeper file.
_DEEPEST = 100
_FUNCTIONAL = re.compile(rb"(?:\s|#[^\n]*+)*+(?:Prefix|Ontology)\s*\(")
_ROOT = re.compile(rb"(?s:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*+(?:\[.*?\])?\s*>)*+<(?:\w+:)?Ontology\s([^>]*)")
_BRACKET = lazy_pattern(r'"(?:[^"\\]|\\.)*+"|<[^\s>]*+>|#[^\n]*+|([()])', re.DOTALL)
_STANDARD = ("rdf", "rdfs", "xsd", "owl")
"""The prefixes that need no declaration by the standard, and do for the library."""
_PLACE = lazy_pattern(r"Byte(?:Span|Position)\((\d+)")
_EXPECTED, _INVALID = lazy_pattern(r"positives: \[([^\]]+)"), lazy_pattern(r'Error\("([^"]+)')
_OWL = PREFIXES["owl"]
_SET = "urn:graphprose:disjoint:"
_NAMES = {"ofn": "OWL's functional syntax", "owx": "OWL/XML"}


def _probe_functional(head: Head) -> Match:
    return Match.CERTAIN.when(_FUNCTIONAL.match(head.start))


def _probe_xml(head: Head) -> Match:
    """RDF/XML may have an `owl:Ontology` as its root too, and then names it by `rdf:about`."""
    root = _ROOT.match(head.start)
    return Match.CERTAIN.when(root and b"2002/07/owl#" in head.start and b":about" not in root[1])


def _functional_text(source: Source) -> str:
    text = source.read_text()
    steps = ({"(": 1, ")": -1}.get(found[1], 0) for found in _BRACKET.finditer(text))
    if max(accumulate(steps), default=0) > _DEEPEST:
        raise too_deep("expressions", _DEEPEST, source.name)
    return "".join(f"Prefix({prefix}:=<{PREFIXES[prefix]}>)" for prefix in _STANDARD) + text


def _xml_text(source: Source) -> str:
    """Written out again, since the library knows neither the entities nor the encodings of XML."""
    from xml.etree import ElementTree

    depth = 0
    try:
        with source.open() as stream:
            events = ElementTree.iterparse(stream, ("start", "end"))
            for event, element in events:
                depth += 1 if event == "start" else -1
                root = element
                if depth > _DEEPEST:
                    raise too_deep("expressions", _DEEPEST, source.name)
    except ElementTree.ParseError as error:
        raise InputError(
            error.msg.partition(":")[0], source.name, error.position[0], remedy="Correct the XML."
        ) from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    root.set("xmlns", _OWL)
    root[:0] = [ElementTree.Element("Prefix", name=prefix, IRI=PREFIXES[prefix]) for prefix in _STANDARD]
    return ElementTree.tostring(root, encoding="unicode")


def _read(source: Source, document: Document, syntax: Literal["ofn", "owx"]) -> Iterator[list[Row]]:
    from graphprose.readers.rdfxml import read_rdfxml

    with needs_extra("owl", f"{source.name} is in {_NAMES[syntax]}, which"):
        from pyhornedowl import open_ontology_from_string
    text = _functional_text(source) if syntax == "ofn" else _xml_text(source)
    try:
        ontology = open_ontology_from_string(text, syntax)
        _mark_disjoint_sets(ontology)
        rdf = ontology.save_to_string("rdf")
    except BaseException as error:
        # A panic in Rust is no Exception.
        if not isinstance(error, ValueError) and type(error).__name__ != "PanicException":
            raise
        raise _explained(str(error), text, source, syntax) from error
    for rows in read_rdfxml(Source.of(rdf, name=source.name), document):
        yield [each for row in rows for each in _unmarked(row, document)]


def _explained(message: str, text: str, source: Source, syntax: str) -> InputError:
    place, expected, invalid = _PLACE.search(message), _EXPECTED.search(message), _INVALID.search(message)
    line = text.encode()[: int(place[1])].count(b"\n") + 1 if place and syntax == "ofn" else None
    cause = f"expected {expected[1]}" if expected else invalid[1] if invalid else "an axiom has no form in RDF"
    remedy = "Correct it, or save it as Turtle or RDF/XML."
    return InputError(f"cannot read it as {_NAMES[syntax]}: {cause[:300]}", source.name, line, remedy=remedy)


def _mark_disjoint_sets(ontology: Any) -> None:
    """The library writes only that the first of three classes is disjoint from the rest. A disjoint union survives."""
    from pyhornedowl.model import IRI, AnnotationAssertion, Class, DisjointClasses, DisjointUnion

    for number, axiom in enumerate(ontology.get_axioms()):
        if isinstance(axiom.component, DisjointClasses) and len(axiom.component.first) > 2:
            mark = IRI.parse(f"{_SET}{number}")
            ontology.remove_axiom(axiom.component)
            ontology.add_axiom(DisjointUnion(Class(mark), axiom.component.first))
            for annotation in axiom.ann:
                ontology.add_axiom(AnnotationAssertion(mark, annotation))


def _unmarked(row: Row, document: Document) -> Iterator[Row]:
    subject, predicate, value, tag, graph = row
    if subject.startswith(_SET):
        subject = f"{document.blank}set{subject[len(_SET) :]}"
        if predicate == _OWL + "disjointUnionOf":
            predicate = _OWL + "members"
            yield subject, RDF + "type", _OWL + "AllDisjointClasses", NODE, graph
    yield subject, predicate, value, tag, graph


FORMATS = (
    GraphFormat(name="ofn", shared_suffixes=("owl", "fss"), probe=_probe_functional, read=partial(_read, syntax="ofn")),
    GraphFormat(name="owx", shared_suffixes=("owl", "xml"), probe=_probe_xml, read=partial(_read, syntax="owx")),
)
