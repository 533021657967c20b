"""What a notebook shows."""

import pytest

import graphprose

MARKUP = "<img src=x onerror=alert(1)>"


def records(count):
    return [{"triples": [[f"Person_{number}", "birthPlace", "Oslo"]]} for number in range(count)]


def test_a_paragraph_shows_its_facts_and_users_text_stays_text():
    html = next(graphprose.say([("Bo", "birthPlace", "Oslo"), ("Bo", "motto", MARKUP)]))._repr_html_()
    assert 'data-facts="Bo → birthPlace → Oslo">Oslo<' in html
    assert "&lt;img" in html
    assert "<img" not in html


def test_showing_what_say_returns_uses_none_of_it_up():
    paragraphs = graphprose.say(records(25))
    html = paragraphs._repr_html_()
    assert html.count("<article>") == 10
    assert paragraphs._repr_html_() == html
    assert [paragraph.id for paragraph in paragraphs] == [str(number) for number in range(1, 26)]


def test_a_fault_met_in_showing_is_met_again_in_iterating():
    paragraphs = graphprose.say([*records(2), {"triples": [["too", "short"]]}])
    with pytest.raises(graphprose.InputError):
        paragraphs._repr_html_()
    with pytest.raises(graphprose.InputError):
        list(paragraphs)


def test_explanations_are_shown_too():
    assert 'class="tree"' in graphprose.explain("trigrams(x.name,y.name)|0.8")._repr_html_()


def test_a_verdict_marks_what_is_unsupported():
    verdict = graphprose.check([("Bo", "birthPlace", "Oslo")], "Bo was born in Oslo in 1933.")
    assert "<mark>1933</mark>" in verdict._repr_html_()
