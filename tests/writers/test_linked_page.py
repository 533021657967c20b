"""`say -o FILE.html`: one page with an index and links."""

import re

import pytest

ROWS = [
    "Bo,knows,Al",
    "Bo,birthPlace,Oslo",
    'Bo,likes,"a"" onclick=""x"',
    '"a"" onclick=""x",birthPlace,Rome',
    "Al,knows,Bo",
    *(f"Fan_{n},knows,Al" for n in range(1, 23)),
]


@pytest.mark.parametrize("options", [[], ["--max-chars", "20"], ["--staged"]])
def test_every_link_leads_to_one_subject(run, tmp_path, options):
    (tmp_path / "in.csv").write_text("\n".join(["subject,predicate,object", *ROWS]))
    page = run("say", "in.csv", "--format", "html", *options).stdout
    anchors = re.findall(r'<article id="([^"]*)"', page)
    assert len(anchors) == len(set(anchors)) == 25
    assert set(re.findall(r'href="#([^"]*)"', page)) == set(anchors)
    assert re.findall(r"<li><a [^>]*>([^<]*)", page)[1:6] == ["Al", "Bo", "Fan 1", "Fan 2", "Fan 3"]
    assert '<a href="#Al" data-facts="Bo → knows → Al">Al</a>' in page
    assert '<span tabindex="0" data-facts="Bo → birthPlace → Oslo">Oslo</span>' in page
    assert re.search(r'What points here: <a href="#Bo">Bo</a>, .* and 3 more', page)
    assert 'onclick="' not in page
