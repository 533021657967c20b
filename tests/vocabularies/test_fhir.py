import re

import pytest

FHIR = "@prefix fhir: <http://hl7.org/fhir/> . "


def r5(turtle):
    """`'x'` stands for a wrapped primitive."""
    return FHIR + re.sub(r"'([^']*)'", r'[ fhir:v "\1" ]', turtle)


def r4(turtle):
    return re.sub(r"fhir:(?=[a-z]\w)", "fhir:Some.", r5(turtle)).replace("fhir:v ", "fhir:value ")


GLUCOSE = """<http://example.org/Observation/g1> a fhir:Observation ; fhir:status '{status}' ;
    fhir:code [ fhir:coding {coding} ] ; fhir:subject [ fhir:reference 'Patient/p1' ; fhir:display 'Bo' ] ;
    fhir:{value} [ fhir:value '6.3' ; fhir:unit 'mmol/l' {more} ] ."""
CODING = "[ fhir:system 'http://loinc.org' ; fhir:code '1-8' ; fhir:display 'Glucose' {} ]"
FINDING = "Observation g1 gives glucose (LOINC 1-8) as 6.3 mmol/l for Bo (patient p1)"


def glucose(status="final", more=""):
    return r5(GLUCOSE.format(status=status, coding=f"( {CODING.format('')} )", value="value", more=more))


def test_the_releases_read_alike(say):
    old = GLUCOSE.format(status="final", coding=CODING.format("; fhir:index 0"), value="valueQuantity", more="")
    assert say(r4(old)) == say(glucose())
    assert say(glucose()).startswith(FINDING)


@pytest.mark.parametrize("status", ["entered-in-error", "cancelled", "preliminary"])
def test_a_status_that_takes_a_finding_back_is_in_its_sentence(say, status):
    assert say(glucose(status)) == f"{FINDING}, but is marked as {status.replace('-', ' ')}."


def test_a_comparator_is_kept(say):
    assert "as < 6.3 mmol/l" in say(glucose(more="; fhir:comparator '<'"))


def test_each_component_has_the_status(paragraphs):
    turtle = r5(""":o a fhir:Observation ; fhir:status 'entered-in-error' ; fhir:code [ fhir:text 'Pressure' ] ;
        fhir:component ( [ fhir:code [ fhir:text 'Systolic' ] ;
            fhir:value [ fhir:value '107' ; fhir:unit 'mmHg' ] ] ) .""")
    [chunk] = [each.text for each in paragraphs(turtle, max_chars=100) if "107" in each.text]
    assert "Systolic as 107 mmHg, but is marked as entered in error" in chunk


def test_a_refuted_condition_is_never_asserted(say):
    turtle = """<http://example.org/Condition/c1> a fhir:Condition ; fhir:code [ fhir:text 'Asthma' ] ;
        fhir:verificationStatus [ fhir:coding ( [ fhir:code 'refuted' ;
            fhir:system 'http://terminology.hl7.org/CodeSystem/condition-ver-status' ] ) ] ."""
    assert say(r5(turtle)) == "Condition c1 records Asthma, but is marked as refuted."


@pytest.mark.parametrize(("flag", "words"), [("true", "asks that Aspirin be withheld"), ("false", "specifies Aspirin")])
def test_a_request_may_forbid(say, flag, words):
    turtle = f""":m1 a fhir:MedicationRequest ; fhir:doNotPerform [ fhir:v {flag} ] ;
        fhir:medication [ fhir:concept [ fhir:text 'Aspirin' ] ] ."""
    assert words in say(r5(turtle))


def test_a_patient_has_a_name_a_pronoun_and_an_old_number(say):
    text = say(
        r5(""":p1 a fhir:Patient ; fhir:gender 'female' ; fhir:birthDate '1974-12-25' ;
        fhir:name ( [ fhir:use 'official' ; fhir:family 'Lund' ; fhir:given ( 'Eva' 'Anna' ) ] ) ;
        fhir:telecom ( [ fhir:system 'phone' ; fhir:value '0355' ; fhir:period [ fhir:end '2014' ] ] ) .""")
    )
    assert text.startswith("Eva Anna Lund is a patient")
    assert "er telephone number was 0355 until 2014" in text


@pytest.mark.parametrize(("status", "is_said"), [("generated", False), ("additional", True)])
def test_a_narrative_is_said_only_where_it_adds(say, status, is_said):
    turtle = f""":e1 a fhir:Encounter ; fhir:text [ fhir:status '{status}' ; fhir:div "<div>Came by taxi</div>" ] ."""
    text = say(r5(turtle))
    assert ("Came by taxi" in text) is is_said
    assert "div" not in text


def test_a_resource_with_no_iri_goes_by_its_id_and_a_coding_keeps_its_extension(say):
    turtle = """[] a fhir:Procedure ; fhir:id 'p7' ;
        fhir:code [ fhir:coding ( [ fhir:code '12' ; fhir:display 'Biopsy' ;
        fhir:extension ( [ fhir:url 'http://example.org/depth' ; fhir:value 'shallow' ] ) ] ) ] ."""
    assert say(r5(turtle)) == "Procedure p7 records biopsy (12) (depth: shallow)."


def test_all_brings_back_narratives_and_stubs(say):
    turtle = r5(""":e1 a fhir:Encounter ; fhir:text [ fhir:status 'generated' ; fhir:div "<div>Came by taxi</div>" ] .
        <http://example.org/Patient/p1> a fhir:Patient .""")
    assert "p1" not in say(turtle)
    assert all(words in say(turtle, say_all=True) for words in ("Came by taxi", "p1"))


def test_an_identifier_goes_by_its_type(say):
    turtle = """:e1 a fhir:Encounter ; fhir:identifier [ fhir:use 'usual' ; fhir:value 'A7' ;
        fhir:type [ fhir:text 'visit number' ] ; fhir:assigner [ fhir:display 'Ward 3' ] ] ."""
    assert say(r5(turtle)) == "The visit number of encounter e1 is A7 (assigned by Ward 3)."
