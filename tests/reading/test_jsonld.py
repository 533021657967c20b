"""JSON-LD: contexts, and schema.org as pages use it."""

import json
import random

import pytest

import graphprose
from graphprose.readers.dispatch import describe
from graphprose.readers.source import Source

SCHEMA, EX = "http://schema.org/", "http://example.org/"
STEPS = ["Wash it", "Boil it", "Eat"]


def document(data):
    return Source.of(json.dumps(data), "jsonld")


def page(context="https://schema.org", **keys):
    return " ".join(each.text for each in graphprose.say(document({"@context": context, "name": "Stew", **keys})))


def in_order(text, words):
    return sorted(words, key=text.index) == list(words)


@pytest.mark.parametrize("key", ["recipeInstructions", "step", "itemListElement", "schema:step", SCHEMA + "steps"])
def test_steps_given_as_strings_keep_their_order(key):
    assert in_order(page(**{key: STEPS}), STEPS)


def test_steps_under_an_alias_or_a_repeated_key_keep_their_order():
    assert in_order(page(["https://schema.org", {"todo": "schema:step"}], todo=STEPS), STEPS)
    text = '{"@context": "https://schema.org", "name": "Stew", "step": ["Wash it", "Boil it"], "step": "Eat"}'
    assert in_order(next(iter(graphprose.say(Source.of(text, "jsonld")))).text, STEPS)


@pytest.mark.parametrize("seed", range(12))
def test_position_decides_the_order(seed):
    chance = random.Random(seed)
    words = chance.sample([f"Do {letter}." for letter in "ABCDEFGHIJKL"], 12)
    spelt = (chance.choice([number, str(number), {"@value": number}]) for number in range(1, 13))
    steps = [{"@type": "HowToStep", "position": at, "text": text} for at, text in zip(spelt, words, strict=True)]
    assert in_order(page(step=chance.sample(steps, 12)), words)


def test_the_position_of_an_item_may_be_given_elsewhere():
    items = [{"@id": f"#{at}", "name": name, "position": at} for at, name in enumerate(["Zed", "Al", "Mo"])]
    listing = {"@id": "#all", "name": "Top", "itemListElement": [{"@id": f"#{at}"} for at in (2, 0, 1)]}
    assert "Zed, Al and Mo" in page(**{"@graph": [listing, *items]})


@pytest.mark.parametrize(
    "keys",
    [
        {"itemListOrder": "Unordered", "itemListElement": STEPS},
        {"@reverse": {"step": [{"name": "Soup"}, {"name": "Pie"}]}},
        {"about": {"@context": {"step": EX + "rung"}, "step": STEPS}},
    ],
)
def test_no_order_is_made_up(keys, triples):
    found = triples(document({"@context": "https://schema.org", "name": "Stew", **keys}))
    assert len(found) > 1
    assert not [predicate for _, predicate, _ in found if predicate.endswith("#first")]


@pytest.mark.parametrize("target", [EX + "j1", "#j1", "j1", "_:j1"])
def test_a_string_under_a_link_names_a_node(target):
    nodes = [{"name": "Tides", "isPartOf": [target]}, {"@id": target, "@type": "Periodical", "name": "Sea Journal"}]
    assert "Tides is part of Sea Journal" in page(**{"@graph": nodes})


def test_words_and_addresses_stay_as_written():
    text = page(**{"@id": EX}, url=EX, license="MIT/X11 License", documentation="Note: ask Bo")
    assert all(value in text for value in (EX, "MIT/X11 License", "Note: ask Bo"))


def test_only_the_built_in_context_coerces():
    def values(context):
        (stew,) = describe(document({"@context": context, "expires": "2020-01", "isPartOf": EX + "a"}))
        return [getattr(fact.object, "datatype", "a node") for fact in stew.facts]

    assert values("https://schema.org") == values({"@import": "https://schema.org"}) == [SCHEMA + "Date", "a node"]
    redefined = ["https://schema.org", {"expires": "schema:expires", "isPartOf": "schema:isPartOf"}]
    assert values({"@vocab": SCHEMA}) == values(redefined) == [None, None]


@pytest.mark.parametrize("spelt", ["NaN", "Infinity", "-Infinity", "1e999999999999999999999"])
@pytest.mark.parametrize("layout", ["%s", "[1, %s]", '{"@value": %s}', '{"@list": [%s, 1]}'])
def test_a_number_beyond_json_or_decimals_is_kept(spelt, layout, triples):
    text = f'{{"@context": "https://schema.org", "name": "Stew", "weight": {layout % spelt}}}'
    assert spelt in [value for _, _, value in triples(Source.of(text, "jsonld"))]


@pytest.mark.parametrize("context", ["https://schema.org", {"@vocab": "https://schema.org/"}, {"@vocab": EX + "v#"}])
@pytest.mark.parametrize("kind", ["Local Business", " LocalBusiness ", "https://schema.org/Local Business"])
def test_a_space_in_a_type_shows_no_namespace(context, kind):
    assert page(context, **{"@type": kind}).lower() == "stew is a local business."


def test_contexts_that_lead_to_each_other_apply_at_every_depth(triples):
    def context(name, other):
        return document({"@context": {"v": EX + name, "next": {"@id": EX + "next", "@context": other}}})

    node = {"v": "4"}
    for depth in "3210":
        node = {"v": depth, "next": node}
    found = triples(document({"@context": "a", **node}), contexts={"a": context("a", "b"), "b": context("b", "a")})
    assert "".join(name for _, name in sorted((o, p) for _, p, o in found if p != "next")) == "ababa"


def test_a_context_that_only_includes_itself_is_an_error(triples):
    with pytest.raises(graphprose.InputError, match="includes itself"):
        triples(document({"@context": "a", "v": 1}), contexts={"a": document({"@context": ["a"]})})


def test_an_imported_context_is_merged_before_it_is_read(triples):
    imported = document({"@context": {"@vocab": EX + "old/", "v": {"@id": "w"}}})
    data = {"@context": {"@import": "a", "@vocab": EX}, "@id": EX + "s", "v": "1"}
    assert triples(document(data), contexts={"a": imported}) == [("s", "w", "1")]


def test_a_scoped_context_may_refuse_to_propagate(triples):
    context = {"@vocab": EX, "in": {"@context": {"@propagate": False, "v": EX + "w"}}}
    found = triples(document({"@context": context, "in": {"v": {"v": "1"}}}))
    assert {(p, o == "1") for _, p, o in found} == {("in", False), ("w", False), ("v", True)}


@pytest.mark.parametrize("is_coerced", [True, False])
def test_a_json_literal_is_left_as_it_is(is_coerced, triples):
    literal = {"@context": "https://example.org/none", "step": [{"position": 2}, {"position": 1}], "url": "#a"}
    context = ["https://schema.org", {"raw": {"@id": EX + "raw"} | ({"@type": "@json"} if is_coerced else {})}]
    value = literal if is_coerced else {"@value": literal, "@type": "@json"}
    ((_, _, text),) = triples(document({"@context": context, "raw": value}))
    assert json.loads(text) == literal


def test_a_type_may_bring_back_the_context_that_defines_it(triples):
    context = document({"@context": {"v": EX + "a", "T": {"@id": EX + "T", "@context": "a"}}})
    data = {"@context": ["a", {"v": EX + "b"}], "@type": "T", "v": {"v": "1"}}
    assert {p for _, p, o in triples(document(data), contexts={"a": context}) if o != "T"} == {"a", "b"}


@pytest.mark.parametrize("under_graph", [False, True])
def test_records_that_name_the_same_context_each_keep_their_own(under_graph):
    contexts = [{"@vocab": SCHEMA, "by": SCHEMA + key} for key in ("author", "publisher", "editor")]
    contexts[2] |= {"@propagate": False}
    records = [
        {"@context": contexts[at % 3], "@id": f"{EX}book{at}", "name": f"Book {at}", "by": f"Bo {at}"}
        for at in range(9)
    ]
    apart = sorted(each.text for record in records for each in graphprose.say(document(record)))
    assert (
        sorted(each.text for each in graphprose.say(document({"@graph": records} if under_graph else records))) == apart
    )
    assert len(set(apart)) == 9
