"""Values and descriptions that an entry has to word with care."""

import pytest

import graphprose
from graphprose.readers.source import Source

MAN = {"P31": "Q5", "P21": "Q6581097"}
COMPOUND = {"P31": "Q11173", "P274": "'CH₄O"}
TAXON = {"P31": "Q16521", "P225": "'Ulmia"}


@pytest.fixture
def said(wd):
    """A value is an ID, a label, a year, a string after an apostrophe, or a datavalue. A tuple adds qualifiers."""

    def say(label, description, **claims):
        ids = {}

        def value(written):
            if isinstance(written, int):
                return wd.year(written)
            if not isinstance(written, str) or written[1:].isdigit():
                return written
            return written[1:] if written[0] == "'" else ids.setdefault(written, f"Q9900{len(ids)}")

        def claim(written):
            main, qualifiers = written if isinstance(written, tuple) else (written, {})
            return wd.claim(value(main), **{key: value(each) for key, each in qualifiers.items()})

        claims = {key: list(map(claim, own if isinstance(own, list) else [own])) for key, own in claims.items()}
        item = wd.item("Q900", label, **claims) | {"descriptions": {"en": {"value": description}}}
        [paragraph] = graphprose.say(Source.of(wd.dump(item, *(wd.item(key, name) for name, key in ids.items()))))
        return paragraph.text

    return say


def test_a_comma_within_a_name_is_not_taken_for_a_place(said):
    museums = ["Elm Museum", "Museum of Art, Craft and Design", "Museum of Art, Design", "Art Museum, Bergen"]
    text = said("Bo Lind", "painter", **MAN, P6379=museums)
    assert "Art, Craft and Design" in text and "Art, Design" in text and "Art Museum in Bergen" in text


@pytest.mark.parametrize("noun", ["island group", "group of lakes", "ethnic group"])
def test_a_group_that_is_no_organisation_operates_nowhere(said, noun):
    text = said("Elmia", noun, P31=noun, P17=["Chile", "Peru"])
    assert "Chile and Peru" in text and "operate" not in text and "based" not in text


@pytest.mark.parametrize(
    ("label", "description", "claims", "words"),
    [
        ("Bo", "poet", MAN | {"P800": ["Lind test", "Elm Transfer Protocol"]}, "the Lind test and the Elm Transfer"),
        ("Bo", "poet", MAN | {"P800": "Elm's machine"}, "known for Elm's machine."),
        ("Bo", "poet", MAN | {"P1344": ["Elm Meeting 2013", "Elm Meeting 2019"]}, "the 2013 and 2019 Elm Meetings."),
        ("Bo", "poet", MAN | {"P1477": "'Al Berg", "P19": "Oslo"}, "He was born Al Berg in Oslo."),
        ("Bo", "poet", MAN | {"P119": "Oslo", "P4602": 1990}, "He was laid to rest in Oslo in 1990."),
        ("Bo", "poet", MAN | {"P39": ("mayor", {"P580": 1931, "P582": 1931})}, "as mayor in 1931."),
        ("Bo", "poet", MAN | {"P39": "Minister for Health (Peru)"}, "Minister for Health in Peru."),
        ("Bo", "poet", MAN | {"P91": "bisexuality"}, "He is bisexual."),
        ("Elm", "stadium", {"P31": "Q483110", "P366": "concert"}, "is used for concerts."),
        ("Elm", "stadium", {"P31": "Q483110", "P641": "baseball"}, "hosts baseball."),
        ("Elm", "war", {"P31": "Q198", "P793": "Danish invasion"}, "the Danish invasion."),
        ("Elm", "earthquake", {"P31": "earthquake", "P585": 1964, "P131": "Ica"}, "took place in"),
        ("Elm", "1953 novel by Bo", {"P31": "Q8261", "P136": "spy novel"}, "Elm is a 1953 spy novel by Bo."),
        ("Elm", "painting (Oslo Museum)", {"P31": "Q3305213", "P195": "Oslo Museum"}, "Elm is a painting. "),
        ("Elm", "song by Al Berg, Bo Lind, Cy Moe", {"P31": "Q7366"}, "by Al Berg, Bo Lind and Cy Moe."),
        ("Elm", "town in Peru, capital of Ica", {"P31": "Q3957"}, "a town in Peru and the capital of Ica."),
        ("carving", "artwork, object shaped with a knife", {"P279": "thing"}, "A carving is an artwork, an object"),
        ("hut", "shelter", {"P279": "house", "P527": ["façade", "ceiling"]}, "parts include façades and ceilings."),
        ("rodent", "order of mammals (scientific name: Ulmia)", TAXON, "Rodents are an order of mammals."),
        ("otter", "species of mammal", TAXON, "The otter is a species of mammal."),
        ("Ulmia", "family of apes", TAXON | {"P279": "primate"}, "It belongs to the primates."),
        ("elmol", "compound", COMPOUND | {"P527": ["carbon", "oxygen"]}, "contains carbon and oxygen."),
        ("elmol", "compound", COMPOUND | {"P279": ["salicylates", "ester"]}, "classed as a salicylate and an ester."),
        ("elmol", "compound", COMPOUND | {"P366": "food preservation"}, "is used for food preservation."),
        ("elmol", "compound", COMPOUND | {"P2868": "enzyme inhibitors"}, "acts as an enzyme inhibitor."),
    ],
)
def test_an_entry_words_it_as_an_editor_would(said, label, description, claims, words):
    assert words in said(label, description, **claims)


def test_the_elements_of_a_compound_are_counted_in_atoms(said, wd):
    parts = [(name, {"P1114": wd.amount(count)}) for name, count in [("hydrogen", "+4"), ("oxygen", "+1")]]
    assert "contains 4 hydrogen atoms and 1 oxygen atom." in said("elmol", "compound", **COMPOUND, P527=parts)


@pytest.mark.parametrize(("fahrenheit", "is_said"), [("+212", False), ("+250", True)])
def test_a_boiling_point_is_said_in_two_units_only_if_they_disagree(said, wd, fahrenheit, is_said):
    points = [wd.amount("+100", "Q25267"), wd.amount(fahrenheit, "Q42289")]
    assert ("Fahrenheit" in said("elmol", "compound", **COMPOUND, P2102=points)) is is_said


@pytest.mark.parametrize(("last", "words"), [("12-31", "euros in 2020."), ("06-30", "until 30 June 2020.")])
def test_an_amount_for_a_calendar_year_is_dated_by_that_year(said, wd, last, words):
    period = {"P580": wd.time("+2020-01-01"), "P582": wd.time(f"+2020-{last}")}
    assert words in said("Elm", "firm", P31="Q783794", P2139=(wd.amount("+500", "Q4916"), period))


def test_a_surname_is_not_used_where_the_lead_names_another_bearer(said):
    life = MAN | {"P734": "Lind", "P1038": "Al Lind", "P19": "Oslo", "P69": "Elm College", "P102": "Elm Party"}
    life |= {"P108": "Elm Bank", "P166": "Elm Prize", "P1412": "Danish"}
    assert ". Lind " in said("Bo Lind", "poet", **life)
    assert ". Lind " not in said("Bo Lind", "poet and cousin of Al Lind", **life)


def test_a_season_is_not_listed_beside_their_number(said, wd):
    text = said("Elm", "sitcom", P31="Q5398426", P2437=wd.amount("+3"), P527="Elm, season 1")
    assert "three seasons" in text and "season 1" not in text


def test_a_description_may_list_the_terms_of_an_office(said):
    terms = [("Premier", {"P580": start, "P582": start + 2}) for start in (1990, 1996)]
    text = said("Bo", "Premier from 1990 to 1992, and from 1996 to 1998.", **MAN, P39=terms)
    assert text.startswith("Bo was the Premier from 1990 to 1992, and from 1996 to 1998.")
