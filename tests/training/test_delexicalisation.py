from hypothesis import given, settings
from hypothesis import strategies as st

from graphprose.neural.delexicalisation import categories_of
from graphprose.neural.sources import bare_prompt

TOWER = [("9 Quay Street", "location", "Poole"), ("9 Quay Street", "floorCount", "9"), ("Poole", "country", "England")]
NAMES = st.lists(
    st.sampled_from(["Bo", "Oslo", "9", "LOCATION", "LOCATION2", "ENTITY", "Å", "A.B.", "(x)"]), min_size=1, max_size=3
).map(" ".join)
TRIPLES = st.lists(
    st.tuples(NAMES, st.sampled_from(["location", "Location", "part of", "2", "?"]), NAMES), min_size=1, max_size=5
)


def test_a_subject_becomes_its_category_and_an_object_its_predicate():
    source, names = bare_prompt(TOWER, "delexicalised", categories_of([("Building", TOWER)]))

    assert (
        source == "BUILDING | location | LOCATION ; BUILDING | floor count | FLOORCOUNT ; LOCATION | country | COUNTRY"
    )
    assert names.hide("9 Quay Street has 9 floors and 19 doors in Poole.") == (
        "BUILDING has FLOORCOUNT floors and 19 doors in LOCATION."
    )


def test_two_values_of_one_predicate_stay_apart():
    source, _ = bare_prompt([("Bo", "child", "Al"), ("Bo", "child", "Di")], "delexicalised", {})
    assert source == "ENTITY | child | CHILD ; ENTITY | child | CHILD2"


def test_a_name_takes_the_commonest_category_of_the_entries_about_it():
    about = [("Poole", "country", "England")]
    entries = [("City", about), ("Building", about), ("City", about), ("Building", TOWER), (None, [("Bo", "a", "b")])]
    assert categories_of(entries) == {"Poole": "City", "9 Quay Street": "Building"}


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TRIPLES, st.lists(NAMES | st.sampled_from([" ", ", ", "is", "'s", "."])).map("".join))
def test_relexicalising_undoes_delexicalising(triples, text):
    source, names = bare_prompt(triples, "delexicalised", {"Bo": "location"}, text)

    assert names.restore(names.hide(text)) == text
    ends = [[names.restore(cell) for cell in fact.split(" | ")[::2]] for fact in source.split(" ; ")]
    assert ends == [[subject, value] for subject, _, value in triples]
