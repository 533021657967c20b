"""Graphs in vocabularies that their owners made up."""

import pytest


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (':x :dataType "STRING" ; :steward :Al ; rdfs:label "Zed"', " its "),
        (':x rdfs:label "Country Code" ; :steward :Al ; :realm :Sales', " its "),
        (':x rdfs:label "Ilse Varga" ; a :FloorAssistant ; :worksAt :Hall', "a floor assistant who works"),
    ],
)
def test_a_name_or_a_predicate_may_show_the_kind(say, turtle, expected):
    assert expected in say(turtle + " .").lower()


@pytest.mark.parametrize("name", ["Grace Church", "Mark Price", "Ilse Varga", "Baker 7"])
def test_a_name_that_may_be_a_persons_takes_no_it(say, name):
    text = say(f':x rdfs:label "{name}" ; :steward :Al ; :realm :Sales .')
    assert " its " not in text.lower() and text.startswith(("The", name))


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Up a :Film ; :genre \"['Comedy', 'Drama']\"", "comedy and drama"),
        (':Tor a :Planet ; :terrain "cliffs, canyons, seas"', "cliffs, canyons and seas"),
        (':Mill :location "Ely, Cambridgeshire, England"', "Ely, Cambridgeshire, England"),
        (':Up a :Show ; :seasons "1.0"', "has 1 season."),
        (":Ark a :Ship ; :costInCredits 4000", "a cost of 4,000 credits"),
        (":Spec :isLatestVersion true", "is the latest version"),
        (":Audit :ofProject :Kite", "belongs to the project Kite"),
        (":Message1 a :Message ; :messagePostedBy :Al", "Message 1 was posted by Al."),
        (':r1 a :Rule ; rdfs:label "No flash" ; :ruleType "Photography Rule"', "is a photography rule."),
        (':Leak a :Risk ; :riskLevel "Very High"', "level is very high"),
        (":Al a :User ; :followedBy :Bo", "is followed by Bo"),
        (":Optics a :Course ; :hasInstructor :Al ; :hasPrerequisite :Algebra", "is taught by Al"),
        (':Quay a :Place ; rdfs:comment "A small harbour on the north coast."', "is a small harbour on the"),
        (':Tide a :Dataset ; rdfs:comment "Dataset for the study of floods."', "Tide is a dataset for the study of"),
        (":Hub :feeds :pump10, :pump9, :pump100", "9, 10 and 100"),
        (":Kit a :Tool ; :depth 3 ; :steward :Al", "depth of 3. Its steward is Al."),
        (':Tune a :Song ; :songType "cover"', "Tune is a cover song."),
        (":Al :affiliatedWith :Acme", "Al is affiliated with Acme."),
        (":Optics a :Physics", "Optics is a topic in physics."),
        (":Rowing a :Skills", "Rowing is a skill."),
        (":Kit :tier :tier-stable", "tier is stable"),
        (':Kit :reviewStatus "NOT_YET_SEEN"', "status is not yet seen"),
        (":Ely a :City ; :cityInCounty :Kent", "in the county Kent"),
        (':Al :eyeColour "Brown"', "Al has brown eyes."),
        (':u1 a :University ; :organizationName "Ely College"', "Ely College is a university."),
        (":losAltos a :Suburb ; :near :beverlyHills", "Los Altos is a suburb"),
        (':Flat :features "Garden; Lift"', "Garden and Lift"),
        (':a1 a :Attachment ; :fileName "plan.pdf"', "plan.pdf is an attachment."),
        (":Step :referencesFoodProduct :Rice", "references the food product Rice"),
        (':m :unit "kg"', "m's unit"),
        ("<http://example.org/t#Top_speed_(km/h)> :unit 3", "Top speed (km/h)"),
        (":Kit :storagelevel 3 ; :vendor :Acme", "storage level"),
        (':Al :wrote :b . :b rdfs:label "How small firms keep their records safe when offices flood"', '"How small'),
    ],
)
def test_wording(say, turtle, expected):
    assert expected in say(turtle + " .")


def test_a_broader_property_shares_the_words_of_the_narrower(paragraphs):
    found = paragraphs(":mentors rdfs:subPropertyOf :meets . :Al :mentors :Bo ; :meets :Bo, :Cy .")
    al = next(each for each in found if each.text.startswith("Al"))
    assert al.text.count("Bo") == 1 and "meets Cy" in al.text and len(al.facts) == 3


def test_a_copy_of_a_linked_name_is_said_once(say):
    assert say(':Rovers :federation :f ; :federationName "Norland" . :f rdfs:label "Norland" .').count("Norland") == 1


@pytest.mark.parametrize("label", ["Norland", "Nordlandia"])
def test_a_country_is_not_placed_in_its_own_name(say, label):
    assert " in " not in say(f':n a :IslandCountry ; rdfs:label "{label}" ; :countryName "Norland" .')


def test_a_comment_with_a_main_verb_is_no_noun_phrase(say):
    text = say(':Al a :Wizard ; rdfs:comment "A wizard whose wand is oak is called an oaken wizard" .')
    assert "is a wizard whose wand" not in text


def test_a_qualified_relation_is_said_with_its_plain_twin(say):
    text = say(":Wire :contains :Tin ; :qualifiedRelation [ :target :Tin ; :share 5 ] .")
    assert text.startswith("Wire contains Tin") and text.count("Tin") == 1 and "5" in text


def test_a_role_that_chose_a_verb_gets_no_sentence(say):
    text = say(
        """@prefix bf: <http://id.loc.gov/ontologies/bibframe/> .
        :Tides a bf:Work ; bf:contribution [ bf:agent :Al ; bf:role [ a bf:Role ; rdfs:label "author" ] ] ."""
    )
    assert "written by Al" in text and "role" not in text
