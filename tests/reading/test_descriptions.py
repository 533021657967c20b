"""What goes into a description: names, blank nodes, and the user's choice of facts."""

import random

import pytest

from graphprose import InputError, UsageError
from graphprose.facts import Description, Entity, Fact, Literal, Qualifier, Role
from graphprose.readers.dispatch import Reading, describe
from graphprose.readers.graph.narrowing import narrowed
from graphprose.readers.graph.selection import Selection
from graphprose.readers.report import Report
from graphprose.readers.source import Source

EX = "http://example.org/"


@pytest.mark.parametrize(
    ("naming", "name"),
    [
        (':x rdfs:label "München"@de, "Munich"@en, "Minga"', "Munich"),
        (':x rdfs:label "Colour"@en-GB, "Farbe"@de, "Color"', "Colour"),
        (':x rdfs:label "Bo"@mul, "Бо"@ru', "Bo"),
        (':x rdfs:label "Köln"@de, "Cologne"@fr', "Köln"),
        (':x rdfs:label "plain" ; skos:prefLabel "preferred"', "preferred"),
        (':x rdfs:label " " ; foaf:name "Bo"', "Bo"),
        (':x :full_name "Bo Li" ; :label "EMI"', "Bo Li"),
        (':x :called "Bo" . :called rdfs:subPropertyOf :named . :named rdfs:subPropertyOf rdfs:label', "Bo"),
        (':x skos:altLabel "Bobo" . skos:altLabel rdfs:subPropertyOf rdfs:label', None),
        (':x xl:prefLabel [ xl:literalForm "Katze"@de ], :l . :l xl:literalForm "cat"@en', "cat"),
        (':x foaf:givenName "Bo" ; foaf:familyName "Li"', "Bo Li"),
        (':x foaf:givenName "Bo", "Al" ; foaf:familyName "Li"', None),
        (':x a :Novel ; :title "Dune"', "Dune"),
        (':x a foaf:Person ; :title "Director" ; foaf:title "Dr"', None),
        (':x <http://dbpedia.org/property/label> "EMI"', None),
    ],
)
def test_the_best_name(naming, name, described):
    (fact,) = described(f":a :p :x . {naming} .", entities=[":a"])[0].facts
    assert fact.object.label == name


def test_a_wordy_iri_is_better_than_a_foreign_label(described):
    (a,) = described(
        ':a :p :CheeseyPizza, :Zurich . :CheeseyPizza rdfs:label "Queijo"@pt . :Zurich rdfs:label "Zürich"@de .'
    )
    assert [fact.object.label for fact in a.facts] == [None, "Zürich"]


def test_a_record_company_in_a_table_is_not_a_name():
    album, item = describe([("Abbey_Road", "label", "Apple"), ("Q1", "label", "universe"), ("Q1", "age", "13")])
    assert (album.subject.label, item.subject.label) == (None, "universe")


def test_predicates_and_classes_have_names_and_ancestors(described):
    text = """:Bo a :C1 ; :P1 :Al . :Al a :C2 . :P1 rdfs:label "knows" . :C1 rdfs:label "poet" .
        :C1 rdfs:subClassOf :C2, :Same . :Same rdfs:subClassOf :C1 . :C2 rdfs:subClassOf :C3 ."""
    (bo,) = described(text, entities=[":Bo"])
    knows, is_a = bo.facts
    assert (knows.predicate.label, knows.object.types) == ("knows", (EX + "C2",))
    assert (is_a.object.label, is_a.object.broader) == ("poet", (EX + "C2", EX + "C3"))


@pytest.mark.parametrize(
    "labels",
    [
        {EX + "x": "Oslo"},
        Source.of(f"{EX}x\tOslo\n", name="a.tsv"),
        Source.of(f"label;lang;id\nOsloa;eu;<{EX}x>\nOslo;en;<{EX}x>\n", name="a.csv"),
        Source.of(f'<{EX}x> <http://xmlns.com/foaf/0.1/name> "Osló"@is, "Oslo"@en .', name="a.ttl"),
    ],
)
def test_label_files_fill_gaps(labels, described):
    assert described(":a :p :x .", labels=[labels])[0].facts[0].object.label == "Oslo"
    assert described(':a :p :x . :x rdfs:label "Осло"@ru .', labels=[labels])[0].facts[0].object.label == "Oslo"
    assert described(':a :p :x . :x rdfs:label "Own" .', labels=[labels])[0].facts[0].object.label == "Own"
    (entry,) = describe([{"triples": [["a", "p", EX + "x"]]}], Reading(labels=[labels]))
    assert entry.facts[0].object.label == "Oslo"


def test_a_table_of_triples_is_not_taken_for_labels(described):
    with pytest.raises(InputError, match="more cells"):
        described(":a :p :x .", labels=[Source.of("Bo\tbirthPlace\tOslo\n", name="a.tsv")])


def test_records_come_in_order_and_names_alone_get_none(described):
    found = described(""":c :p 1, 1 . :b rdfs:label "B" . :a :p :b ; rdfs:label "A" . :d :title "Director" .
        :e :name "Zed" ; :title "Manager" . :f :givenName "Bo" ; :surname "Li" .""")
    assert [(each.id[-1], len(each.facts)) for each in found] == [("a", 2), ("c", 1), ("d", 1), ("e", 2)]


def test_the_dead_are_known_wherever_they_are_mentioned(described):
    text = ":Bo :spouse :Al . :Al :deathYear 1999 ."
    assert described(text)[1].facts[0].object.ended
    assert described(text, exclude=["deathYear"])[0].facts[0].object.ended


def test_an_annotation_says_when_a_fact_held(described):
    text = """:Bo :spouse :Al {| :since 1990 ; :endDate "2001" ; :from "1999" |} {| :since 2010 |} ; :age 7 .
        << :Bo :spouse :Zed >> :until 1980 ."""
    for entity in (":Bo", ":Al"):
        facts = [fact for fact in described(text, entities=[entity])[0].facts if fact.predicate.term.endswith("spouse")]
        times = [[(each.role, each.object.term) for each in fact.qualifiers] for fact in facts]
        assert times == [[(Role.END, "2001"), (Role.START, "1990")], [(Role.START, "2010")]]
    assert "'2001'" not in repr(described(text, exclude=["endDate"]))


def test_an_entity_given_by_name_gets_a_suggestion(described):
    with pytest.raises(UsageError, match=f"Did you mean {EX}n1"):
        described(':n1 rdfs:label "Ann Lee" ; :age 7 .', entities=["ann lee"])


def test_blank_nodes_are_told_under_each_subject_or_on_their_own(described):
    found = described(":a :p _:x . :b :p _:x . _:x :q [ :r 1 ] . [ :loose 1 ] . _:m :n _:o . _:o :n _:m ; :r 2 .")
    assert sorted((each.subject.term, len(each.facts)) for each in found) == [
        ("_:b0", 1),
        ("_:b0", 3),
        (EX + "a", 3),
        (EX + "b", 3),
    ]
    assert len({each.id for each in found}) == 4


def random_statements(draw):
    blanks = [f"_:n{number}" for number in range(draw.randint(1, 9))]
    subjects, predicates = [":a", ":b", *blanks * 3], [":p", ":q"][: draw.randint(1, 2)]

    def value():
        if draw.random() < 0.1:
            return f"<<( {draw.choice(subjects)} :p {draw.choice(subjects)} )>>"
        return draw.choice([*subjects, "1"])

    return blanks, list(
        {f"{draw.choice(subjects)} {draw.choice(predicates)} {value()} ." for _ in range(draw.randint(1, 14))}
    )


def disguised(blanks, statements, draw):
    text = " ".join(draw.sample(statements, len(statements)))
    for old, new in zip(blanks, draw.sample(range(100), len(blanks)), strict=True):
        text = text.replace(f"{old} ", f"_:z{new} ")
    return text


def test_order_and_labels_change_nothing_and_no_fact_is_lost(described):
    draw = random.Random(1)
    for _ in range(600):
        blanks, statements = random_statements(draw)
        statements.sort()
        assert described(disguised(blanks, statements, draw)) == described(disguised(blanks, statements, draw)), (
            statements
        )
        # With a graph of its own, each statement can be recognised wherever it ends up.
        quads = " ".join(f":g{number} {{ {statement} }}" for number, statement in enumerate(statements))
        found = describe(Source.of(f"@prefix : <{EX}> . {quads}", "trig"))
        assert len({fact.graph for each in found for fact in each.facts}) == len(statements), statements


def test_nodes_that_look_alike_from_nearby_are_still_put_in_one_order(described):
    rings = [[0, 1, 2], [3, 4, 5], [6, 7, 8, 9, 10, 11]]
    statements = [f":a :p _:n{n} . _:n{n} :q _:n{ring[at - 1]} ." for ring in rings for at, n in enumerate(ring)]
    blanks, draw = [f"_:n{n}" for n in range(12)], random.Random(2)
    first, *others = (described(disguised(blanks, statements, draw)) for _ in range(20))
    assert all(other == first for other in others)


LARGE = {
    "chain": (":a :p " + "[ :p " * 10_000 + "1" + " ]" * 10_000 + " .", 10_001),
    "ring": (" ".join(f"_:n{n} :p _:n{(n + 1) % 10_000} ." for n in range(10_000)), 10_000),
    "list": (":a :p (" + " 1" * 10_000 + " ) .", 20_001),
    "many values": (":a :p " + ", ".join(map(str, range(100_000))) + " .", 100_000),
    "many twins": (":a :p " + ", ".join(["[ :q [ :r 1 ] ]"] * 10_000) + " .", 30_000),
    "diamonds": (":a :p _:n0 . " + " ".join(f"_:n{n} :p _:n{n + 1} ; :q _:n{n + 1} ." for n in range(200)), 401),
    "shared by all": (" ".join(f":a{n} :p _:n{n} . _:n{n} :p _:n{n + 1} ." for n in range(5000)), 10_000),
    "class chain": (" ".join(f":c{n} rdfs:subClassOf :c{n + 1} ." for n in range(3000)), 3000),
}


@pytest.mark.parametrize("shape", LARGE)
def test_large_shapes_neither_hang_nor_multiply(shape, described):
    text, facts = LARGE[shape]
    assert sum(len(each.facts) for each in described(text)) == facts


@pytest.mark.parametrize(
    "text",
    [
        ':Bo :secret "SECRET"',
        ':Bo :secret [ :note [ :text "SECRET" ] ]',
        ':Bo :secret ( "SECRET" )',
        ':Bo :secret _:a . _:a :next _:b . _:b :next _:a ; :text "SECRET"',
        '_:a :secret _:b . _:b :next _:a ; :text "SECRET"',
        '<< :Bo :secret "SECRET" >> :source :Al',
        ':Bo :secret "SECRET" {| :source :Al |}',
        ':Al :says <<( :Al :says <<( :Bo :secret "SECRET" )>> )>>',
        ':Al :says <<( :Bo :secret _:x )>> . _:x :text "SECRET"',
        ':s rdf:subject :Bo ; rdf:predicate :secret ; rdf:object "SECRET"',
        ':Al :says [ rdf:subject :Bo ; rdf:predicate :secret ; rdf:object [ :text "SECRET" ] ]',
        '[ owl:annotatedSource :Bo ; owl:annotatedProperty :secret ; owl:annotatedTarget "SECRET" ]',
        ':Bo a [ owl:onProperty :secret ; owl:hasValue "SECRET" ]',
        ':secret rdfs:subPropertyOf rdfs:label . :Bo :secret "SECRET" . :Al :knows :Bo',
    ],
)
@pytest.mark.parametrize("entities", [(), [":Bo"]])
def test_an_excluded_value_is_nowhere(text, entities, described):
    text = f":Bo :age 7 . {text} ."
    assert entities or "SECRET" in repr(described(text))
    found = repr(described(text, exclude=[":secret"], entities=entities))
    assert "SECRET" not in found
    assert "'7'" in found


@pytest.mark.parametrize(
    "typed",
    ["https://schema.org/email", "<http://schema.org/email>", "schema:email", "eMail", "phone, email", "s:email"],
)
def test_a_predicate_can_be_typed_in_any_usual_way(typed, triples, turtle):
    assert triples(turtle(':Bo schema:email "x" ; :age 7 .'), exclude=[typed]) == [("Bo", "age", "7")]


def test_a_filter_that_matches_nothing_is_reported(triples, turtle):
    report = Report()
    assert len(triples(turtle(':Bo schema:name "x" ; :age 7 .'), report, exclude=["foaf:mbox"])) == 2
    assert "foaf:mbox" in report.faults.warnings[0]


def test_entries_are_filtered_too(triples):
    entry = {"triples": [["Bo", "secret", "_:x"], ["_:x", "text", "SECRET"], ["Bo", "age", "7"], ["Al", "age", "9"]]}
    assert (
        triples([entry], exclude=["secret"])
        == triples([entry], include=["age"])
        == [("Bo", "age", "7"), ("Al", "age", "9")]
    )
    assert triples([entry], entities=["Al"]) == [("Al", "age", "9")]


def test_a_fact_is_not_made_false_by_excluding_its_qualifier():
    def married(role):
        fact = Fact(
            Entity("Q1"), Entity("P26"), Entity("Q2"), None, (Qualifier(Entity("P9"), Literal("SECRET"), role),)
        )
        return narrowed(Description("Q1", [fact]), Selection().without(["wdt:P9"]))

    assert (len(married(Role.DETAIL).facts), len(married(Role.END).facts), len(married(Role.END).skipped)) == (1, 0, 1)
    assert "SECRET" not in repr([married(Role.DETAIL), married(Role.END)])


def test_an_included_fact_brings_what_is_under_it_and_the_way_to_it(described):
    text = ':Bo foaf:name "Bo Li" ; :age 7 ; :home [ :street "Main St" ; :zip "1" ] . :Al :age 9 .'
    (whole,), (part,) = described(text, include=[":home"]), described(text, include=["zip"])
    assert [fact.object.term for fact in whole.facts] == ["_:b0", "Main St", "1"]
    assert [fact.object.term for fact in part.facts] == ["_:b0", "1"]
    assert part.subject.label == "Bo Li"


def test_one_named_graph_with_names_from_all(turtle):
    source = turtle(':g { :a :p :x . _:n :p 2 } :h { :a :q _:n . :x rdfs:label "X" }', "trig")
    loose, a = describe(source, Reading(graphs=[":g"]))
    assert ([fact.object.label for fact in a.facts], loose.facts[0].object.term) == (["X"], "2")
    with pytest.raises(UsageError, match=EX + "h"):
        list(describe(source, Reading(graphs=[":nowhere"])))


def test_an_entity_has_its_incoming_facts_with_their_blank_nodes_whole(triples, turtle):
    source = turtle(":Al :age 9 . :Zed :parentOf :Al ; :age 50 . :Paper :year 1999 ; :authors ( :Bo :Al ) .")
    found = triples(source, entities=[EX + "Al"])
    assert found[0] == ("Al", "age", "9")
    assert {value for _, _, value in found} >= {"Al", "Bo"}
    assert len(found) == 7
    with pytest.raises(UsageError, match="Nobody"):
        triples(source, entities=[EX + "Nobody"])
