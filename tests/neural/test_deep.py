"""`check --deep` with the entailment model."""

import pytest

import graphprose

pytestmark = pytest.mark.usefixtures("shipped")
FILM = [("Red_Harbour", "director", "Ines_Duarte")]
LIFE = [("Bo_Lind", "birthPlace", "Oslo"), ("Bo_Lind", "deathPlace", "Rome")]


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        (FILM, "Red Harbour was directed by Ines Duarte."),
        (FILM, "Ines Duarte directed Red Harbour."),
        (LIFE, "Born in Oslo, Bo Lind died in Rome."),
        ([("Kito", "keeper", "Mira_Holt")], "Mira Holt is the keeper of Kito."),
        ([("Ann_Lee", "cousinOf", "Bo_Lind")], "Bo Lind is a cousin of Ann Lee."),
    ],
)
def test_a_true_text_passes(facts, text):
    assert graphprose.check(facts, text, deep=True).faithful


@pytest.mark.parametrize(
    ("facts", "text", "missing"),
    [
        (FILM, "Ines Duarte was directed by Red Harbour.", ["director"]),
        (FILM, "Red Harbour was not directed by Ines Duarte.", ["director"]),
        (FILM, "Red Harbour was written by Ines Duarte.", ["director"]),
        (LIFE, "Bo Lind was born in Rome and died in Oslo.", ["birthPlace", "deathPlace"]),
        (LIFE, "Bo Lind was born in Oslo. Bo Lind did not die in Rome.", ["deathPlace"]),
        ([("Kito", "keeper", "Mira_Holt")], "Kito is the keeper of Mira Holt.", ["keeper"]),
        ([("Ulden", "tributaryOf", "Sarrow")], "The Ulden is fed by its tributary the Sarrow.", ["tributaryOf"]),
        ([("Ely_Clinic", "refersTo", "Bray_Hospital")], "Bray Hospital refers to Ely Clinic.", ["refersTo"]),
        (
            [("Pipeline_9", "dependsOn", "Loader"), ("Loader", "maintainer", "Sam_Achebe")],
            "Pipeline 9 depends on Loader and is maintained by Sam Achebe.",
            ["maintainer"],
        ),
    ],
)
def test_a_wrong_relation_is_caught(facts, text, missing):
    assert [fact.predicate.term for fact in graphprose.check(facts, text, deep=True).missing] == missing


@pytest.mark.parametrize("idle", ["It is very long.", "Ines Duarte is tall."])
@pytest.mark.parametrize("order", ["{idle} {true}", "{true} {idle}"])
def test_a_sentence_that_states_no_fact_is_marked(idle, order):
    text = order.format(idle=idle, true="Red Harbour was directed by Ines Duarte.")

    verdict = graphprose.check(FILM, text, deep=True)

    assert [(text[slice(*words.span)], words.kind) for words in verdict.unsupported] == [(idle, "statement")]
    assert not verdict.missing


@pytest.mark.parametrize(
    ("facts", "text", "marked"),
    [
        (LIFE, "Bo Lind was born in Oslo and died of cancer in Rome.", "died of cancer in Rome."),
        (LIFE, "Bo Lind was allegedly born in Oslo and died in Rome.", "Bo Lind was allegedly born in Oslo"),
        ([("Siege", "length_days", "74")], "The Siege went on for 74 weeks.", "The Siege went on for 74 weeks."),
        ([("Bo", "salary", "85000")], "Bo has a salary of $85,000.", "Bo has a salary of $85,000."),
    ],
)
def test_the_clause_that_claims_too_much_is_marked(facts, text, marked):
    assert [words.text for words in graphprose.check(facts, text, deep=True).unsupported] == [marked]


def test_another_tense_is_a_fault_and_is_never_vouched_for():
    facts, text = [("Elmton", "mayor", "Ann_Lee")], "Ann Lee was the mayor of Elmton."

    assert graphprose.check(facts, text, deep=True).findings[0].problem == "the text gives it another tense"
    assert not graphprose.check(facts, text, deep=True, allow_missing=True).faithful


@pytest.mark.parametrize(
    ("fact", "true", "false"),
    [
        (("Dale_Museum", "formerCurator", "Al_Dray"), "Al Dray was curator of {}.", "Al Dray is now curator of {}."),
        (("Ash_Race", "nextEdition", "2041"), "{} will next be held in 2041.", "{} was last held in 2041."),
        (("Fen_Code", "forkedFrom", "Elm_Code"), "{} was forked from Elm Code.", "{} will be forked from Elm Code."),
        (("Crate_7", "gross_weight_kg", "860"), "{} weighed 860 kilograms gross.", "{} used to weigh 860 kilograms."),
        (("Oak_Bank", "acquired", "Fir_Bank"), "{} bought Fir Bank.", "{} is set to buy Fir Bank."),
    ],
)
def test_a_tense_is_a_fault_only_where_the_fact_shows_its_time(fact, true, false):
    texts = (each.format(fact[0].replace("_", " ")) for each in (true, false))

    assert [graphprose.check([fact], text, deep=True).faithful for text in texts] == [True, False]


@pytest.mark.parametrize(
    ("fact", "text"),
    [
        (("Crate_K47", "status", "delivered"), "Crate K47 has been delivered."),
        (("Skerry", "inhabited", "true"), "People live on Skerry."),
        (("Acme", "valuation", "2000000000 dollars"), "Acme is valued at $2 billion."),
        (("Winter_Keys", "listPriceGBP", "18"), "Winter Keys has a list price of £18."),
        (("Aurex", "motor power", "150 kW"), "Aurex has a motor rated at 150 kilowatts."),
        (("Orlund", "deposits", "840 million"), "Orlund holds 840 million in deposits."),
        (("Acme", "revenueMillions", "480"), "Acme's revenue comes to 480 million."),
    ],
)
def test_a_value_in_other_words_is_no_fault(fact, text):
    assert graphprose.check([fact], text, deep=True).faithful


def test_allow_missing_judges_only_what_is_claimed():
    true, false = (
        graphprose.check(LIFE, f"{city} is the city where Bo Lind came into the world.", deep=True, allow_missing=True)
        for city in ("Oslo", "Rome")
    )

    assert (true.faithful, false.faithful) == (True, False)


def test_the_shortened_table_of_positions_changes_no_answer():
    import torch

    from graphprose.neural.bases import base_folder
    from graphprose.neural.entailment import MODEL, Entailment
    from graphprose.neural.weights import load_classifier

    model, tokenizer = load_classifier(base_folder(MODEL))
    questions = [("Bo is tall. " * count + "Bo may be in Oslo.", "Bo is in Oslo.") for count in (0, 12, 40)]
    with torch.inference_mode():
        logits = [model(torch.tensor([tokenizer.encode(*each).ids], device=model.device)).logits for each in questions]
    stock = [each.softmax(-1)[0, model.config.label2id["entailment"]].item() for each in logits]

    found = Entailment(offline=False, jobs=2).chances([*questions, ("word " * 600, "Too long.")])

    assert found == [*(pytest.approx(each, rel=0.01) for each in stock), None]


def test_a_fact_is_judged_at_the_end_of_a_long_text():
    facts = [(f"Tower_{number}", "location", "Oslo") for number in range(100, 200)]
    start = " ".join(f"Tower {number} is located in Oslo." for number in range(100, 200))

    true, false = (
        graphprose.check([*facts, *FILM], f"{start} {end}", deep=True)
        for end in ("Ines Duarte directed Red Harbour.", "Red Harbour directed Ines Duarte.")
    )

    assert true.faithful
    assert [fact.predicate.term for fact in false.missing] == ["director"]


def test_the_default_check_leaves_open_what_the_deep_one_settles():
    text = "Ines Duarte was directed by Red Harbour."

    assert (graphprose.check(FILM, text).faithful, graphprose.check(FILM, text, deep=True).faithful) == (None, False)
