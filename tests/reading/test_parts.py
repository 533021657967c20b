"""A node with an ID that only stands between a subject and its values is told with that subject."""

import pytest

JOB = ":Bo :hasEmployment :job1 . :job1 a :Employment ; :employer :Acme ; :grade 7 . "


@pytest.mark.parametrize(
    "turtle",
    [
        ":Bo :has :x1 . :x1 a :Membership ; :grade 7 .",
        ":Bo :homeAddress :x1 . :x1 :grade 7 .",
        ":Bo :has <address/3> . <address/3> :grade 7 .",
        ":Bo :has <Bo/x> . <Bo/x> :grade 7 .",
        ":Bo :has </.well-known/genid/ab12> . </.well-known/genid/ab12> :grade 7 .",
        ':Bo :has :x1 . :x1 a :Birth ; rdfs:label "Birth of Bo" ; :when :x2 . :x2 a :TimeSpan ; :grade 7 .',
        ":Bo :hasRole :x1 . :x1 :holder :Bo ; :grade 7 .",
    ],
)
def test_a_part_has_no_paragraph(said, turtle):
    paragraphs = said(turtle)
    assert list(paragraphs) == ["Bo"]
    assert "7" in paragraphs["Bo"]


@pytest.mark.parametrize(
    ("turtle", "thing"),
    [
        (":Bo :employer :Acme . :Acme :grade 7 .", "Acme"),
        (":Bo :placed <order/42> . <order/42> :grade 7 .", "order/42"),
        (":Bo :role :Manager . :Manager a :Role ; :grade 7 .", "Manager"),
        (':Bo :period :x1 . :x1 rdfs:label "Bronze Age" ; :grade 7 .', "x1"),
        (":Bo :address :x1 . :Al :address :x1 . :x1 :grade 7 .", "x1"),
        (":Bo :hasPart <Bo/1> . <Bo/1> :grade 7 .", "Bo/1"),
        (":x1 a :Membership ; :member :Bo ; :grade 7 .", "x1"),
        (":Bo :address :x1 . :x1 :grade 7 . :Al :says <<( :x1 :grade 8 )>> .", "x1"),
    ],
)
def test_a_thing_keeps_its_paragraph(said, turtle, thing):
    assert "7" in said(turtle)[thing]


def test_it_is_said_as_a_blank_node_is(said):
    assert said(JOB) == said(JOB.replace(":job1", "_:job1"))


def test_an_inverse_link_gets_it_too(said):
    paragraphs = said(JOB + ":Acme :staffing :job1 .")
    assert list(paragraphs) == ["Acme", "Bo"]
    assert all("7" in text for text in paragraphs.values())


def test_a_cycle_of_parts_is_told_under_its_first_id(said):
    paragraphs = said(":x2 :address :x1 ; :grade 8 . :x1 :period :x2 ; :grade 7 .")
    assert list(paragraphs) == ["x1"]
    assert {"7", "8"} <= set(paragraphs["x1"])


@pytest.mark.parametrize(("count", "paragraphs"), [(100, 1), (101, 102)])
def test_too_many_for_one_paragraph_keep_their_own(said, count, paragraphs):
    assert len(said("".join(f":Probe :measurement :m{n} . :m{n} :grade {n} ." for n in range(count)))) == paragraphs


def test_the_options_apply(said):
    assert "7" in said(JOB, entities=":job1")["job1"]
    assert "Bo" in said(JOB, entities=":Acme")["Acme"]
    assert "Acme" in said(JOB, include="employer")["Bo"]
    assert "7" not in said(JOB, exclude="grade")["Bo"]
    assert list(said(":g { :job1 a :Employment ; :grade 7 } :Bo :job :job1 .", graphs=":g")) == ["job1"]


def test_a_lexicon_declares_parts(said, tmp_path):
    (lexicon := tmp_path / "my.toml").write_text('format = 2\nin_between = ["Firing", "glazing"]\n')
    turtle = """:Jug :had :x1 ; :glazing :x2, :x3 . :x1 a :Firing ; :heat 900 . :x2 :tint "blue" .
        :Cup :glazing :x3 . :x3 rdfs:label "Celadon" ; :tint "green" ."""
    assert list(said(turtle, lexicons=lexicon)) == ["Cup", "Jug", "x3"]
