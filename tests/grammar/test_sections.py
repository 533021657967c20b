"""A long description has paragraphs by topic."""

import graphprose
from graphprose.writers.html import article

FACTS = {
    "birthPlace": "Oslo",
    "nationality": "Norway",
    "formerName": "Ann Berg",
    "almaMater": "Elm College",
    "doctoralAdvisor": "Bo Dahl",
    "worksFor": "Acme",
    "knownFor": "The Elm Saga",
    "party": "Green Party",
    "religion": "Buddhism",
    "genre": "satire",
    "notableWork": "Ash Days",
    "father": "Al Lind",
    "mother": "Eva Lind",
    "spouse": "Tom Hale",
    "child": "Ida Hale",
    "influencedBy": "Una Frost",
    "award": "Elm Prize",
    "predecessor": "Max Roth",
    "deathPlace": "Bergen",
    "restingPlace": "Elm Cemetery",
    "email": "ann@example.org",
    "homepage": "https://example.org/ann",
    "identifier": "A17",
    "gender": "female",
}


def said(tmp_path, facts, **options):
    path = tmp_path / "ann.ttl"
    lines = (f'<http://example.org/Ann_Lind> <http://example.org/{name}> "{value}" .' for name, value in facts.items())
    path.write_text("\n".join(lines))
    return list(graphprose.say(path, **options))


def test_each_paragraph_opens_with_the_name(tmp_path):
    [whole] = said(tmp_path, FACTS)
    assert whole.breaks and whole.to_record()["breaks"] == whole.breaks
    assert all(whole.text[at - 2 :].startswith(". Ann Lind") for at in whole.breaks)
    assert article(whole).decode().count("<p>") == len(whole.breaks) + 1


def test_a_short_text_has_no_breaks(tmp_path):
    [whole] = said(tmp_path, dict(list(FACTS.items())[:5]))
    assert "breaks" not in whole.to_record()


def test_chunks_are_cut_between_paragraphs(tmp_path):
    [whole] = said(tmp_path, FACTS)
    first, second = said(tmp_path, FACTS, max_chars=len(whole.text) - 1)
    assert (first.text, second.text) == (whole.text[: whole.breaks[-1] - 1], whole.text[whole.breaks[-1] :])
