"""What `--exclude` and `--graph` take away, what they must leave, and what is counted."""

import sqlite3
from contextlib import closing

import pytest

import graphprose
from graphprose import UsageError
from graphprose.readers.report import Report

EX = "http://example.org/"


def texts(source, **options):
    """The text, which is the same in memory and on disk, as are the counts and the warnings."""
    reports = Report(), Report()
    first, second = (
        list(graphprose.say(source, staged=staged, report=report, **options))
        for staged, report in zip((False, True), reports, strict=True)
    )
    assert first == second
    assert len({(each.excluded_subjects, each.tally.only_names, *each.faults.warnings) for each in reports}) == 1
    assert "SECRET" not in repr(first).upper()
    return " ".join(paragraph.text for paragraph in first)


@pytest.mark.parametrize(
    "text",
    [
        ":Bo :home <mailto:secret@x> . <mailto:secret@x> a :Work . :Bo :contact <mailto:secret@x>",
        ':Bo :home :secret . :secret a :Address ; rdfs:label "SECRET" ; :at :secret2 . :secret2 :north "SECRET"',
        ':Bo :home :a . :a :street "SECRET" ; :resident :Bo ; :at :b . :b :in :c . :c :has :a ; :zip "SECRET"',
        ':Bo :home [ :parts ( 1 :a ) ] . :a :street "SECRET"',
        ':Bo :home :a . :a :street "SECRET" {| :source "SECRET" |}',
        ':Bo :home :a . :a :street "SECRET" . :s rdf:subject :a ; rdf:predicate :street ; rdf:object "SECRET"',
        ':s rdf:subject :Bo ; rdf:predicate :home ; rdf:object :a . :a :street "SECRET"',
        ':Bo :home :a . :a :home "SECRET" ; :zip "SECRET"',
        ':Bo :home :r . :r a schema:Role ; :home :Oslo ; schema:roleName "SECRET"',
        ':Bo a owl:NamedIndividual ; :home :a . :a a owl:NamedIndividual ; :zip "SECRET"',
        ':Bo :hasHome "SECRET" ; :homes "SECRET" ; :f17 "SECRET" . :f17 rdfs:label "has home"',
        ':Bo :flat "SECRET" . :flat rdfs:subPropertyOf :dwelling . :home owl:equivalentProperty :dwelling',
        ':secret :houses :Bo ; :zip "SECRET" . :houses owl:inverseOf :home',
        ':Bo schema:additionalProperty [ schema:propertyID "home" ; schema:value "SECRET" ]',
    ],
)
def test_what_goes_with_an_excluded_fact(text, turtle):
    assert "7" in texts(turtle(f":Bo :age 7 . {text} ."), exclude="home")


@pytest.mark.parametrize(
    "text",
    [
        ":Bo a foaf:Person . :Al a foaf:Person",
        ":Bo :age 7",
        ":Al :knows :Bo",
        ":Cy :child :Al",
        ":Bo :age 7 ; :knows ( :Al )",
    ],
)
def test_a_value_that_stands_by_itself_keeps_a_paragraph(text, turtle):
    graph = f":Bo :knows :Al . :Al :age 9 . {text} ."
    assert "9" in texts(turtle(graph.replace(":knows", ":coaches")), exclude="coaches")


def test_a_relation_between_people_shows_its_value_to_be_one(turtle):
    source = turtle(':Bo :age 7 ; foaf:knows :Al, [ :home :a ] . :Al :birthPlace :Oslo . :a :street "SECRET" .')
    assert "Oslo" in texts(source, exclude="knows")


def test_a_subject_that_goes_is_counted_unless_it_is_asked_for(run, turtle):
    done = run("say", "-", "--from", "csv", "--exclude", "home", stdin="Bo,age,7\nBo,home,a1\na1,zip,111\n")
    assert "111" not in done.stdout
    assert "1 subject left out" in done.stderr
    assert "111" in texts(turtle(":Bo :home :a . :a :zip 111 ."), exclude="home", entities=":a")


def test_an_annotated_anonymous_subject_stays(turtle):
    assert "7" in texts(turtle('_:bo :age 7 ; :home "SECRET" {| :source :Al |} .'), exclude="home")


def test_the_lexicon_and_the_labels_say_which_predicates_are_the_same(turtle):
    source, report = turtle(':Bo :age 7 ; foaf:mbox "SECRET" ; :f1 "SECRET" .'), Report()
    assert "7" in texts(source, exclude="schema:email", labels={EX + "f1": "email"})
    list(graphprose.say(source, exclude="schema:email", report=report))
    assert report.faults.warnings == ["--exclude schema:email also covers http://xmlns.com/foaf/0.1/mbox"]


def test_a_record_label_is_not_a_name(turtle):
    source = turtle(':x rdfs:label "Help" ; <http://dbpedia.org/ontology/label> :EMI ; :year 1965 .')
    assert "EMI" in texts(source, exclude="rdfs:label")
    assert "Help" in texts(source, exclude="dbo:label")


@pytest.mark.parametrize("typed", ["salry", "slaary", "ex:salaty", EX + "salery"])
@pytest.mark.parametrize("predicate", ["salary", "hasSalary"])
def test_a_near_miss_gives_no_paragraph(typed, predicate):
    entries = [{"triples": [["Al", "age", "3"]]}, {"triples": [["Bo", predicate, "5"]]}]
    for source in (entries, [entry["triples"][0] for entry in entries]):
        with pytest.raises(UsageError, match=predicate):
            next(graphprose.say(source, exclude=typed))


@pytest.mark.parametrize(
    ("typed", "predicate"), [("phone", "telephoneNo"), ("pay", "payRate"), ("pay rate", "rate_pay")]
)
def test_more_words_or_another_order_is_a_near_miss(typed, predicate):
    with pytest.raises(UsageError, match=predicate):
        next(graphprose.say([("Bo", predicate, "5")], exclude=typed))


def test_entries_that_were_held_back_come_in_order():
    entries = [{"triples": [["Al", "age", "3"]]}, {"triples": [["Bo", "pay", "5"], ["Bo", "age", "4"]]}] * 2
    for typed in ("pay", "colour"):
        assert [each.id for each in graphprose.say(entries, exclude=typed)] == ["1", "2", "3", "4"]


ROLE = ":Bo :age 7 ; schema:worksFor [ a schema:Role ; schema:worksFor :Acme ; schema:endDate {} ] ."


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        (ROLE, "endDate"),
        (":Bo :age 7 ; :worksFor :Acme . :Acme a schema:Role ; :endDate {} .", "endDate"),
        (":Bo :age 7 ; :worksFor :Acme {{| :until {} |}} .", "until"),
        (":Bo :worksFor :Acme ; :deathDate {} .", "deathDate"),
        (":Bo :worksFor :Acme ; schema:dissolutionDate {} .", "dissolutionDate"),
    ],
)
def test_an_excluded_end_makes_nothing_current(text, typed, turtle):
    source = turtle(text.format('"2003-05-06"'))
    paragraphs = list(graphprose.say(source, exclude=typed))
    assert "2003" not in repr(paragraphs)
    (bo,) = (each for each in paragraphs if each.id == EX + "Bo")
    assert "works for" not in bo.text
    assert "worked for Acme" in bo.text or bo.skipped
    assert texts(source, exclude=typed) != texts(source, exclude=typed, as_of="2000-01-01")
    assert "Bo works for Acme" in texts(source, exclude=typed, as_of="2000-01-01").replace("is 7 years old and ", "")


def test_an_ended_role_is_not_current_from_the_other_side_or_in_an_entry(turtle):
    assert "works" not in texts(turtle(ROLE.format(2003) + ":Acme :age 3 ."), exclude="endDate", entities=":Acme")
    triples = [["Bo", "worksFor", "Acme"], ["Bo", "deathDate", "2003"]]
    assert texts([{"triples": triples}], exclude="deathDate") == "Bo worked for Acme."
    assert texts([{"triples": triples}], include="worksFor") == "Bo worked for Acme."


def test_another_graph_lends_names_and_no_annotation(turtle):
    source = turtle(':g { :Bo :spouse :x } :h { << :Bo :spouse :x >> :until 1999 . :x rdfs:label "Al" }', "trig")
    assert texts(source, graphs=":g") == "Bo is married to Al."


def test_an_index_keeps_an_excluded_name_out(turtle, tmp_path):
    names = turtle(':b foaf:name "SECRET" . :c rdfs:label "SECRET" ; schema:legalName "Cy" . :d skos:prefLabel "Di" .')
    graphprose.labels(names, tmp_path / "index")
    said = texts(turtle(":a :knows :b, :c, :d ."), labels=tmp_path / "index", exclude=["foaf:name", "rdfs:label"])
    assert "Cy" in said
    assert "Di" in said


def test_an_index_of_format_1_opens_and_keeps_an_excluded_name_out(turtle, tmp_path):
    with closing(sqlite3.connect(tmp_path / "index")) as database:
        database.executescript(f"""
            PRAGMA application_id = {int.from_bytes(b"gpLB")}; PRAGMA user_version = 1;
            CREATE TABLE labels (key TEXT PRIMARY KEY, label TEXT NOT NULL) WITHOUT ROWID;
            INSERT INTO labels VALUES ('{EX}b', 'Bea'), ('Q1', 'Cy');""")
    source = turtle(":a :knows :b, <http://www.wikidata.org/entity/Q1> ; :age 7 .")
    assert "Bea" in texts(source, labels=tmp_path / "index", exclude="age")
    said = texts(source, labels=tmp_path / "index", exclude="foaf:name")
    assert ("Bea" in said, "Cy" in said) == (False, True)


@pytest.mark.parametrize("options", [(), ("--staged",), ("--staged", "--jobs", "2"), ("--max-chars", "50")])
def test_subjects_with_only_names_are_counted(run, options):
    table = "a,foaf:name,Ann\na,age,30\nb,foaf:name,Bea\nc,rdfs:label,Cy\n"
    assert "2 subjects had only names" in run("say", "-", "--from", "csv", *options, stdin=table).stderr


def test_a_record_names_the_terms_of_its_quoted_triple(turtle):
    source = turtle(
        ':s rdf:reifies <<( :p1 :spouse :p2 )>> ; :until 2003 . :p1 rdfs:label "Bo" . :p2 rdfs:label "Al" .'
    )
    for staged in (False, True):
        (paragraph,) = graphprose.say(source, staged=staged)
        (quoted,) = (each.fact.object for each in paragraph.facts if each.fact.predicate.term.endswith("reifies"))
        assert (quoted.subject.label, quoted.object.label) == ("Bo", "Al")


def test_a_long_list_under_an_excluded_fact_goes_at_once(turtle):
    members = " ".join(f":secret{number}" for number in range(3000))
    assert "7" in texts(turtle(f":Bo :age 7 ; :home ( {members} ) ."), exclude="home")
