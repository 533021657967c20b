"""Validation reports, as pySHACL writes them."""

import pytest

pyshacl = pytest.importorskip("pyshacl")
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")

SHAPES = """
:Loans sh:targetClass :Loan ;
  sh:property :Code , [ sh:path :start ; sh:lessThan :end ] ,
    [ sh:path :borrower ; sh:minCount 1 ; sh:maxCount 1 ; sh:node [ sh:property [ sh:path :email ; sh:minCount 1 ] ] ] ,
    [ sh:path :fee ; sh:datatype xsd:integer ; sh:maxInclusive 10 ; sh:severity sh:Warning ] ;
  sh:sparql [ sh:message "It renews itself" ; sh:select "SELECT $this { $this <http://example.org/renews> $this }" ] .
:Code sh:path :code ; sh:pattern "^L" ; sh:message "Codes start with L" .
:Al :email "al@example.org" .
"""


@pytest.fixture
def report(header, say):
    def report(data):
        graphs = {"data_graph_format": "turtle", "shacl_graph_format": "turtle"}
        _, graph, _ = pyshacl.validate(header + SHAPES + data, shacl_graph=header + SHAPES, **graphs)
        return say(graph.serialize(format="turtle"))

    return report


def test_data_that_conforms(report):
    assert report(":Ivy a :Loan ; :borrower :Al .") == "The data conforms to the shapes."


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (":Ivy a :Loan . :Oak a :Loan .", "Ivy and Oak have no borrower, though one is required."),
        ("[] a :Loan .", "An unnamed loan has no borrower, though one is required."),
        (
            ':Ivy a :Loan ; :borrower :Al, :Cy . :Cy :email "c" .',
            "Ivy has too many borrowers, as at most one is allowed.",
        ),
        (
            ":Ivy a :Loan ; :borrower :Bo .",
            "Ivy has a borrower that does not have any email, namely Bo. Bo has no email, though one is required.",
        ),
        (
            ":Ivy a :Loan ; :borrower :Al ; :fee 12 . :Oak a :Loan ; :borrower :Al ; :fee 30 .",
            "As a warning, Ivy (12) and Oak (30) have a fee that is greater than 10.",
        ),
        (
            ":Ivy a :Loan ; :borrower :Al ; :start 3 ; :end 2 .",
            "Ivy has a start that is not less than its end, namely 3.",
        ),
        (
            ':Ivy a :Loan ; :borrower :Al ; :code "x" .',
            'Ivy has a code that fails to match the required pattern, namely "x", '
            'with the message "Codes start with L".',
        ),
        (
            ":Ivy a :Loan ; :borrower :Al ; :renews :Ivy .",
            'Ivy breaks a custom rule, with the message "It renews itself".',
        ),
    ],
)
def test_a_fault_is_said_of_its_thing(report, data, expected):
    assert report(data) == f"The data does not conform to the shapes. {expected}"


def test_a_report_that_a_fact_points_at_is_still_told(say):
    result = "[ sh:focusNode :Oak ; sh:resultPath :fee ; sh:sourceConstraintComponent sh:MinCountConstraintComponent ]"
    text = say(f":Run :outcome [ a sh:ValidationReport ; sh:conforms false ; sh:result {result} ] .")
    assert text.endswith("The data does not conform to the shapes. Oak has too few fees.")
