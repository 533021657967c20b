"""SPDX 2 and 3: relationships keep their direction, and licences their logic."""

import pytest

PREFIXES = """
@prefix s: <http://spdx.org/rdf/terms#> . @prefix l: <http://spdx.org/licenses/> .
@prefix core: <https://spdx.org/rdf/3.0.1/terms/Core/> .
@prefix type: <https://spdx.org/rdf/3.0.1/terms/Core/RelationshipType/> .
"""


def related(kind, other=":Reef"):
    own = f"s:relationshipType s:relationshipType_{kind} ; s:relatedSpdxElement {other}"
    return f"s:relationship [ a s:Relationship ; {own} ]"


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        (related("dependsOn"), "Kelp depends on Reef."),
        (related("devDependencyOf"), "Kelp is a development dependency of Reef."),
        (related("generatedFrom"), "Kelp was generated from Reef."),
        (related("dependsOn", "s:none"), "Kelp depends on nothing."),
        ('s:supplier "NOASSERTION"', "Kelp's supplier is not stated."),
        ('s:supplier "Organization: Acme ()"', "Kelp is supplied by Acme."),
        ("s:licenseDeclared s:none", "Kelp declares no licence."),
        (
            "s:licenseDeclared [ a s:DisjunctiveLicenseSet ; s:member l:MIT, l:Zlib ]",
            "Kelp is declared to be licensed under MIT or Zlib.",
        ),
        (
            "s:licenseDeclared [ a s:ConjunctiveLicenseSet ; s:member l:MIT, l:Zlib ]",
            "Kelp is declared to be licensed under MIT and Zlib.",
        ),
        (
            "s:externalRef [ a s:ExternalRef ; s:referenceType <http://spdx.org/rdf/references/purl> ;"
            ' s:referenceLocator "pkg:npm/kelp@1.0" ]',
            "Kelp's package URL is pkg:npm/kelp@1.0.",
        ),
    ],
)
def test_one_statement(say, facts, text):
    assert say(f"{PREFIXES} :Kelp {facts} .") == text


def test_a_choice_within_a_set_stays_a_choice(say):
    choice = "[ a s:DisjunctiveLicenseSet ; s:member l:ISC, l:Zlib ]"
    text = say(f"{PREFIXES} :Kelp s:licenseConcluded [ a s:ConjunctiveLicenseSet ; s:member l:MIT, {choice} ] .")
    assert "(ISC OR Zlib)" in text
    assert " AND " in text


def test_no_assertion_is_no_relationship(paragraphs):
    (paragraph,) = paragraphs(f'{PREFIXES} :Kelp s:versionInfo "1.10" ; {related("contains", "s:noassertion")} .')
    assert paragraph.text == "Kelp's version is 1.10."
    assert "the document makes no assertion" in {each.reason for each in paragraph.skipped}


def test_a_relationship_of_spdx_3_is_told_of_where_it_starts(say):
    link = ":r1 a core:Relationship ; core:from :Kelp ; core:to :Reef, :Sand ; core:relationshipType type:dependsOn ."
    assert say(PREFIXES + link) == "Kelp depends on Reef and Sand."


def test_a_licence_expression_of_spdx_3(say):
    turtle = """@prefix simple: <https://spdx.org/rdf/3.0.1/terms/SimpleLicensing/> .
        :r1 a core:Relationship ; core:from :Kelp ; core:to :e1 ; core:relationshipType type:hasDeclaredLicense .
        :e1 a simple:LicenseExpression ; simple:licenseExpression "MIT OR Zlib" ."""
    assert say(PREFIXES + turtle) == "Kelp's declared licence is MIT OR Zlib."


def test_a_file_is_called_by_its_name(say):
    turtle = ':SPDXRef-7 a s:File ; s:fileName "./kelp.c" ; s:fileType s:fileType_source .'
    assert say(PREFIXES + turtle) == "./kelp.c is a source file."


@pytest.mark.parametrize(("kind", "words"), [("File", "deleted from Reef"), ("Package", "deleted files include Reef")])
def test_a_deletion_runs_either_way(say, kind, words):
    assert words in say(f"{PREFIXES} :Kelp a s:{kind} ; {related('fileDeleted')} .")


def test_a_note_that_another_holds_is_said_once(say):
    note = "The licence comes from the package."
    text = say(f'{PREFIXES} :Kelp s:licenseComments "{note}" ; rdfs:comment "{note} It was checked by hand." .')
    assert text.count(note) == 1
