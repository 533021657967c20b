"""The Python API, as a program meets it."""

from itertools import islice

import pytest

import graphprose
from graphprose import Description, Entity, Fact, InputError, Literal, Qualifier, UsageError, Verbaliser
from graphprose.readers.dispatch import describe

TRIPLES = [("Al", "birthPlace", "Rome"), ("Bo", "birthPlace", "Oslo")]
BORN = Fact(Entity("p1", label="Bo Li"), Entity("birthPlace"), Entity("c1"))
EMAIL = Fact(BORN.subject, Entity("email"), Literal("SECRET"))


def test_a_verbaliser_reads_its_files_once_and_a_call_changes_only_itself(tmp_path):
    (names := tmp_path / "names.tsv").write_text("Bo\tBo Li\n")
    (lexicon := tmp_path / "own.toml").write_text('[frames]\nbirthPlace = "{s} hails from {o}"\n')
    verbaliser = Verbaliser(labels=names, lexicons=lexicon)
    assert next(verbaliser.say(TRIPLES[1:])).text == "Bo Li hails from Oslo."
    names.unlink()
    lexicon.unlink()
    assert next(verbaliser.say(TRIPLES[1:], labels={"Bo": "Bo Berg"})).text == "Bo Berg hails from Oslo."
    assert next(verbaliser.say(TRIPLES[1:])).text == "Bo Li hails from Oslo."


def test_a_verbaliser_explains_and_checks_rules_in_its_language():
    german, rule = Verbaliser(lang="de"), "levenshtein(x.name,y.name)|0.5"
    text = german.explain(rule).text
    assert text == graphprose.explain(rule, lang="de").text != graphprose.explain(rule).text
    assert german.check(rule, text)
    assert not german.check("jaro(x.zip,y.zip)|0.9", text)


def test_a_verdict_is_true_only_if_the_text_is_faithful():
    assert graphprose.check(TRIPLES[1:], "Bo was born in Oslo.")
    assert not graphprose.check(TRIPLES[1:], "Bo was born in Paris.")


@pytest.mark.parametrize("given", [BORN, [BORN], iter([BORN]), Description("1", [BORN]), [Description("1", [BORN])]])
def test_say_takes_facts_and_descriptions(given):
    assert [each.text for each in graphprose.say(given, labels={"c1": "Oslo"})] == ["Bo Li was born in Oslo."]


def test_descriptions_are_said_as_their_graph_is_but_are_too_late_to_exclude_from():
    assert list(graphprose.say(describe(TRIPLES))) == list(graphprose.say(TRIPLES))
    with pytest.raises(UsageError, match="`exclude` needs the whole graph"):
        list(graphprose.say(describe(TRIPLES), exclude="birthPlace"))


def test_what_is_excluded_from_facts_is_in_no_output():
    noted = Fact(BORN.subject, Entity("employer"), Entity("Acme"), None, (Qualifier(EMAIL.predicate, EMAIL.object),))
    named = Fact(Entity("p2", label="SECRET"), Entity("employer"), Entity("Acme"))
    [paragraph] = graphprose.say([BORN, EMAIL, noted, named], exclude="email")
    assert "Acme" in paragraph.text
    assert "SECRET" not in str(paragraph.to_record())


@pytest.mark.parametrize(
    "call",
    [
        lambda: graphprose.say("absent.ttl"),
        lambda: graphprose.say(["absent.ttl"]),
        lambda: graphprose.say(TRIPLES, labels="absent.tsv"),
        lambda: graphprose.say(TRIPLES, lexicons="absent.toml"),
        lambda: graphprose.sequences("absent.txt", offline=True),
    ],
)
def test_a_missing_file_fails_before_any_loop(call):
    with pytest.raises(InputError, match="absent"):
        call()


def test_paragraphs_can_be_taken_in_steps_but_not_twice():
    paragraphs = graphprose.say(TRIPLES)
    assert [each.id for each in islice(paragraphs, 1)] == ["Al"]
    assert [each.id for each in paragraphs] == ["Bo"]
    assert next(paragraphs, None) is None
    with pytest.raises(UsageError, match="To loop twice"):
        list(paragraphs)


def test_a_loop_after_a_fault_meets_it_again():
    paragraphs = graphprose.say([{"triples": [["too", "short"]]}])
    for _ in range(2):
        with pytest.raises(InputError):
            list(paragraphs)


def test_an_option_that_is_unknown_or_cannot_be_honoured_is_refused():
    with pytest.raises(TypeError, match="Did you mean `lexicons`"):
        Verbaliser(lexicon="own.toml")
    with pytest.raises(UsageError, match="`exclude` does not apply"):
        Verbaliser(exclude="email", offline=True).sequence(["Bo", "email", "SECRET"])


def test_an_error_names_an_argument_in_python_and_a_flag_on_the_command_line(run):
    with pytest.raises(UsageError, match=r"^`as_of` soon is not a day"):
        graphprose.say(TRIPLES, as_of="soon")
    assert "--as-of soon is not a day" in run("say", "-", "--as-of", "soon").stderr


def test_input_that_looks_like_a_flag_is_quoted_as_it_is():
    error = InputError("'a --from b' is bad", "my --all notes.txt", remedy="Run: graphprose labels DUMP -o INDEX")
    assert str(error) == "my --all notes.txt: 'a --from b' is bad\nRun: graphprose labels DUMP -o INDEX"


def test_check_excludes_from_entries_what_is_said_by_the_same_words(run, tmp_path):
    triples = "<mtriple>Bo | birthPlace | Oslo</mtriple><mtriple>Bo | foaf:mbox | bo@example.org</mtriple>"
    entry = f'<entry eid="1"><modifiedtripleset>{triples}</modifiedtripleset></entry>'
    (tmp_path / "in.xml").write_text(f"<benchmark><entries>{entry}</entries></benchmark>")
    said = run("say", "in.xml", "--exclude", "schema:email").stdout
    assert said == "Bo was born in Oslo.\n"
    assert run("check", "in.xml", "--texts", "-", "--exclude", "schema:email", stdin=said).returncode == 0
