"""The relations and annotations of OBO ontologies need no import, and their curation notes are skipped."""

PREFIXES = (
    "@prefix obo: <http://purl.obolibrary.org/obo/> . @prefix o: <http://www.geneontology.org/formats/oboInOwl#> ."
)


def test_a_definition_and_synonyms(say):
    text = say(PREFIXES + ':Ray obo:IAO_0000115 "A rod." ; o:hasExactSynonym "spine" ; o:hasBroadSynonym "bone" .')
    assert 'is defined as "A rod."' in text
    assert "also known as spine" in text
    assert 'broader synonym "bone"' in text


def test_a_limit_to_a_taxon_is_kept(say):
    assert say(PREFIXES + ":Ray obo:RO_0002161 :Mammalia .") == "Ray is never found in Mammalia."
    assert say(PREFIXES + ":Ray obo:RO_0002160 :Teleostei .") == "Ray is found only in Teleostei."


def test_an_obsolete_term(say):
    text = say(PREFIXES + ":Ray obo:IAO_0100001 :Spine ; obo:IAO_0000231 obo:IAO_0000227 .")
    assert "replaced by Spine" in text
    assert "merged with another term" in text


def test_curation_notes_are_skipped_unless_all_is_asked_for(paragraphs):
    turtle = f"""{PREFIXES} :Ray obo:BFO_0000050 :Fin ; o:created_by "jo" .
        [ a owl:Axiom ; owl:annotatedSource :Ray ; owl:annotatedProperty obo:BFO_0000050 ; owl:annotatedTarget :Fin ;
          o:hasDbXref "ZZ:7" ] ."""
    assert [each.text for each in paragraphs(turtle) if each.text] == ["Ray is part of Fin."]
    everything = " ".join(each.text for each in paragraphs(turtle, say_all=True))
    assert "jo" in everything
    assert "ZZ:7" in everything
