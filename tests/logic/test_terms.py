"""Terms and shapes as ontologies really have them."""

import pytest

LOAN = ":S sh:targetClass :Loan ; "


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Norway a :Northern_Europe", "Norway is in Northern Europe."),
        (":Calypso a :Caribbean", "Calypso is listed under the Caribbean."),
        (":Central_Asia a owl:Class ; rdfs:subClassOf :Asia", "Central Asia is part of Asia."),
        (":lapTime_rank a owl:DatatypeProperty ; rdfs:domain :Lap", 'The attribute "lap time rank" applies to a lap.'),
        (
            "[] a owl:AllDisjointClasses ; owl:members ( :Asia :Europe :Oceania )",
            "Nothing belongs to more than one of these classes: Asia, Europe and Oceania.",
        ),
        (
            LOAN + "sh:property [ sh:path :fee ; sh:minCount 1 ], [ sh:path :fee ; sh:minCount 1 ]",
            "A loan must have at least one fee.",
        ),
        (
            ":moorsAt a owl:ObjectProperty ; rdfs:domain :Ship ; rdfs:range :Quay ; owl:inverseOf :shelters",
            'The relation "moors at" links a ship to a quay. It is the inverse of "shelters".',
        ),
        (
            ":name a owl:DatatypeProperty ; rdfs:domain [ owl:unionOf ( :Ship :Quay ) ] ; rdfs:range xsd:string",
            'The attribute "name" applies to a ship or a quay and holds text.',
        ),
        (":Ship a owl:Class ; rdfs:subClassOf owl:Thing", ""),
        (
            ":Quay rdfs:subClassOf [ owl:onProperty :length ; owl:qualifiedCardinality 1 ; owl:onDataRange xsd:float ],"
            "[ owl:onProperty :width ; owl:maxQualifiedCardinality 1 ; owl:onDataRange xsd:float ]",
            "Every quay has at most one width and exactly one length, each as a floating-point number.",
        ),
        (
            ":Kit rdfs:subClassOf [ owl:onProperty [ owl:inverseOf :isPartOf ] ; owl:someValuesFrom :Bolt ]",
            "Every kit has a bolt as a part.",
        ),
        (
            LOAN
            + "sh:property [ sh:path :fee ; sh:minCount 1 ], [ sh:path :fee ; sh:maxCount 1 ; sh:nodeKind sh:IRI ]",
            "A loan must have exactly one fee, which must be given as a link.",
        ),
        (
            ":S sh:targetNode :Loan ; sh:property [ sh:path [ sh:inversePath rdf:type ] ; sh:minCount 1 ]",
            "There must be at least one record of the type Loan.",
        ),
        (":attends a owl:ObjectProperty", ""),
        (
            LOAN + 'sh:description "Fees are capped." ; sh:property [ sh:path :fee ; sh:maxCount 1 ]',
            "A loan may have at most one fee. Fees are capped.",
        ),
        (
            LOAN + "sh:and ( [ sh:property [ sh:path :fee ; sh:maxCount 1 ; sh:datatype xsd:integer ] ] )",
            "A loan may have at most one fee, which must be a whole number.",
        ),
        (
            LOAN + "sh:property [ sh:path :end ; sh:node [ sh:datatype xsd:date ], [ sh:datatype xsd:date ] ]",
            "A loan's end must be a date.",
        ),
    ],
)
def test_a_term_is_said_as_what_it_is(say, turtle, expected):
    assert say(turtle + " .") == expected
