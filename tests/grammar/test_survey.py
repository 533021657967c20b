"""The `lexicon` command, and the warnings about entries that are of no use."""

import re

import pytest

import graphprose

GRAPH = """@prefix : <http://zoo.example/> . @prefix dbo: <http://dbpedia.org/ontology/> .
:Emu a :Ratite ; :keeper :Bo ; :isTame false ; :hatchDay "soon" ; :weightKg 31 ; :weighing [ a :Weighing ; :mass 3 ] .
:Kiwi a :Ratite ; :keeper :Bo . :Bo dbo:birthPlace :Oslo .
"""
LEXICON = """format = 2
[frames]
keeper = "{s} is looked after by {o}"
"isTaem|isTamed" = "{s} is tame"
hatchDay = "{s} hatched {o:when}"
[classes]
"http://other.example/Ratite" = "flightless bird"
[sentences]
Weighing = "{^} weighed {masss}"
"""
WARNINGS = [
    "my.toml:4: isTaem|isTamed matches no predicate in the input. The nearest is http://zoo.example/isTame.",
    "my.toml:5: the wording for hatchDay never fits the input. Check its slot, its kinds and its conditions.",
    "my.toml:7: http://other.example/Ratite matches no class in the input. The nearest is http://zoo.example/Ratite.",
    "my.toml:9: the wording for Weighing never fits the input. Check the paths in its holes.",
]


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "zoo.ttl").write_text(GRAPH)
    (tmp_path / "my.toml").write_text(LEXICON)


def test_terms_come_by_frequency_with_an_example_and_an_origin(tmp_path):
    survey = graphprose.lexicon(tmp_path / "zoo.ttl", lexicons=tmp_path / "my.toml")
    terms = {each.term.rpartition("/")[2]: each for each in survey.predicates + survey.classes}
    assert (survey.predicates[0], survey.classes[0]) == (terms["keeper"], terms["Ratite"])
    assert [terms[name].origin for name in ("keeper", "birthPlace", "hatchDay")] == ["yours", "built in", "guess"]
    assert (terms["keeper"].count, terms["birthPlace"].example) == (2, "Bo was born in Oslo.")
    assert "looked after by Bo" in terms["keeper"].example


def test_the_starter_changes_nothing_until_it_is_edited(run, tmp_path):
    assert "Bo was born in Oslo." in run("lexicon", "zoo.ttl", "-o", "new.toml").stdout
    said = run("say", "zoo.ttl", "--lexicon", "new.toml")
    assert (said.stdout, "warning" in said.stderr) == (run("say", "zoo.ttl").stdout, False)
    edited = re.sub(r'(?m)^# "', '"', (tmp_path / "new.toml").read_text()).replace('"ratite"', '"big bird"')
    (tmp_path / "new.toml").write_text(edited)
    said = run("say", "zoo.ttl", "--lexicon", "new.toml")
    assert "a big bird" in said.stdout
    assert "warning" not in said.stderr


@pytest.mark.parametrize("given", [(), ("--lexicon", "my.toml")])
def test_a_lexicon_is_never_replaced(run, tmp_path, given):
    assert run("lexicon", "zoo.ttl", *given, "-o", "my.toml").returncode == 2
    assert (tmp_path / "my.toml").read_text() == LEXICON


def test_an_excluded_predicate_is_in_no_example(run):
    assert "Oslo" not in run("lexicon", "zoo.ttl", "--exclude", "birthPlace").stdout


@pytest.mark.parametrize(
    "command",
    [
        "lexicon",
        "say",
        "say --max-chars 80",
        "say -o shards/",
        pytest.param("say --staged --jobs 2", marks=pytest.mark.process),
    ],
)
def test_entries_of_no_use_get_a_warning(run, command):
    done = run(*command.split(), "zoo.ttl", "--lexicon", "my.toml")
    assert re.findall("warning: (.*)", done.stderr) == WARNINGS


def test_a_verbaliser_warns_in_each_run(tmp_path):
    verbaliser = graphprose.Verbaliser(lexicons=tmp_path / "my.toml")
    for _ in range(2):
        list(verbaliser.say(tmp_path / "zoo.ttl", report=(report := graphprose.Report())))
        assert len(report.faults.warnings) == len(WARNINGS)


def test_part_of_a_graph_shows_nothing_about_a_lexicon(run):
    assert "warning" not in run("say", "zoo.ttl", "--lexicon", "my.toml", "--include", "keeper").stderr
