"""Terms and shapes as ontologies really have them."""

import pytest

CODE = "GPO_389686f5_86d8_4e97_ba71_0537bedf0f38"
LOAN = ":S sh:targetClass :Loan ; "


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Norway a :Northern_Europe", "Norway is in Northern Europe."),
        (":Calypso a :Caribbean", "Calypso is listed under the Caribbean."),
        (":Central_Asia a owl:Class ; rdfs:subClassOf :Asia", "Central Asia is part of Asia."),
        (":lapTime_rank a owl:DatatypeProperty ; rdfs:domain :Lap", "Only a lap can have a lap time rank."),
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
            'A ship can moor at a quay. The relation "moors at" is the inverse of "shelters".',
        ),
        (
            ":name a owl:DatatypeProperty ; rdfs:domain [ owl:unionOf ( :Ship :Quay ) ] ; rdfs:range xsd:string",
            "A ship or a quay can have a name, given as text.",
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
        (":hasDeck a owl:ObjectProperty ; rdfs:domain :Ship ; rdfs:range :Deck", "A ship can have a deck."),
        (":hasDeck a owl:ObjectProperty ; rdfs:domain :Ship", "Only a ship can have a deck."),
        (
            ':tows a owl:ObjectProperty ; rdfs:domain :Ship ; rdfs:range :Ship ; rdfs:comment "Links ship to ship."',
            "A ship can tow another ship.",
        ),
        (
            f':Mix a owl:Class ; rdfs:label "DryMixing" ; rdfs:subClassOf :{CODE} , [ owl:onProperty :{CODE} ; '
            "owl:someValuesFrom :Powder ]",
            f"Dry mixing is a kind of {CODE}. All dry mixing is linked by {CODE} to a powder.",
        ),
        (":Location a owl:Class ; rdfs:subClassOf :Site", "A location is a kind of site."),
        (":SubmittalType a owl:Class ; rdfs:subClassOf :InVitroTest", "A submittal type is a kind of in vitro test."),
        (LOAN + "sh:not [ sh:class :Gift ], [ sh:class :Sale ]", "A loan must not be a gift or a sale."),
        (
            LOAN + "sh:property [ sh:path rdf:type ; sh:minCount 2 ; sh:in ( :Loan schema:Offer ) ]",
            "A loan must have the types Loan and Offer, and no other.",
        ),
        (
            LOAN + 'sh:property [ sh:path :p ; sh:name "term of the loan" ; sh:minCount 1 ], '
            '[ sh:path :q ; sh:name "items that are lent" ; sh:minCount 1 ]',
            "A loan must have at least one item that is lent and at least one term.",
        ),
        (
            ':S sh:targetSubjectsOf :fee ; sh:class :Loan ; sh:message "fee used wrongly. Its domain is Loan."',
            "Only a loan may have a fee.",
        ),
        (":attends a owl:ObjectProperty", ""),
        (
            LOAN + 'sh:description "Fees are capped." ; sh:property [ sh:path :fee ; sh:maxCount 1 ]',
            "A loan may have at most one fee. Fees are capped.",
        ),
        (
            LOAN + "sh:and ( [ sh:property [ sh:path :fee ; sh:maxCount 1 ; sh:datatype xsd:integer ] ] )",
            "A loan may have at most one fee, given as a whole number.",
        ),
        (
            LOAN + "sh:property [ sh:path :end ; sh:node [ sh:datatype xsd:date ], [ sh:datatype xsd:date ] ]",
            "A loan's end must be a date.",
        ),
    ],
)
def test_a_term_is_said_as_what_it_is(say, turtle, expected):
    assert say(turtle + " .") == expected
