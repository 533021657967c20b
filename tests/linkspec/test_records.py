"""Summaries on records, and why one pair is linked."""

import itertools
import random
import re
from pathlib import Path

import pytest

import graphprose
from graphprose.checking.rule import check_rule_record

EXAMPLES = Path(__file__).parents[2] / "examples/link-specs"
SHOPS = {"source": EXAMPLES / "shops.csv", "target": EXAMPLES / "places.csv"}
CONFIG = EXAMPLES / "shops.limes.xml"


def tables(folder, source, target):
    for name, rows in (("source", source), ("target", target)):
        lines = [f"{name[0]}{number}\t" + "\t".join(row) for number, row in enumerate(rows)]
        (folder / f"{name}.tsv").write_text("\n".join(["id\ta\tb\tc", *lines]) + "\n")
    return {"source": folder / "source.tsv", "target": folder / "target.tsv"}


def silk(metric, threshold, path="a", attributes=""):
    inputs = f'<Input path="{path}"/>' * 2
    return f'<Compare metric="{metric}" threshold="{threshold}" {attributes}>{inputs}</Compare>'


def test_a_summary_is_the_smallest_part_that_reaches_the_f_measure():
    (loose,) = graphprose.explain(CONFIG, summary=True, **SHOPS)
    assert "keeps 1 of the rule's 3" in loose.text
    assert "F-measure of 0.888" in loose.text
    assert check_rule_record(loose.to_record()).faithful
    assert loose.f_measure == pytest.approx(8 / 9)
    (exact,) = graphprose.explain(CONFIG, summary=True, min_f=1, **SHOPS)
    assert exact.f_measure == 1
    assert "keeps 2 of" in exact.text
    assert "phones" not in exact.text


def test_summaries_agree_with_a_search_pair_by_pair(tmp_path):
    rng = random.Random(0)
    for _ in range(15):
        source, target = ([[rng.choice("pqrs"[:size]) for size in (2, 3, 4)] for _ in range(12)] for _ in "st")
        pairs = [
            [left == right for left, right in zip(*pair, strict=True)] for pair in itertools.product(source, target)
        ]
        a, b, c = ({number for number, equal in enumerate(pairs) if equal[column]} for column in range(3))
        full, parts = a & (b | c), [[a, b, c], [a & b, a & c, b | c], [a & (b | c)]]
        min_f = rng.choice([0.5, 0.7, 0.9])
        best = (max(2 * len(part & full) / (len(part) + len(full)) for part in size) for size in parts)
        spec = "AND(exactmatch(x.a,y.a)|1,OR(exactmatch(x.b,y.b)|1,exactmatch(x.c,y.c)|1)|1)"
        (summary,) = graphprose.explain(spec, min_f=min_f, **tables(tmp_path, source, target))
        assert summary.f_measure == pytest.approx(next(f for f in best if f >= min_f))


def test_a_mean_is_summarised_too(tmp_path):
    rows = [["anna", "1", "x"], ["bert", "1", "x"], ["carl", "1", "x"]]
    parts = silk("jaro", 0.1, "a", 'weight="3"') + silk("num", 1, "b")
    spec = f'<LinkageRule><Aggregate type="average">{parts}</Aggregate></LinkageRule>'
    (summary,) = graphprose.explain(spec, **tables(tmp_path, rows, rows))
    assert summary.text.startswith("Two records are linked when their “a” values are at least 90% similar (Jaro).")
    assert summary.f_measure == 1


def test_a_pair_shows_values_scores_and_outcomes():
    (explanation,) = graphprose.explain(CONFIG, pair=("s4", "p4"), **SHOPS)
    assert explanation.verdict == "review"
    assert explanation.text.splitlines()[:7] == [
        "The source “s4” and the target “p4” are not linked, but set aside for review.",
        "Conditions for a link:",
        "- [not met] both of these hold:",
        "  - [met] the source's name and the target's label (both after lower-casing) are at least 90% similar"
        " (Jaro-Winkler) — “corner bakery” and “corner bakery”: 100%",
        "  - [not met] at least one of these holds:",
        "    - [not met] their phones are identical — “555 0104” and “555 0199”",
        "    - [not met] their locations are at most 0.25 km apart"
        " — “POINT(10.7601 59.9233)” and “POINT(10.7690 59.9260)”: 0.58 km",
    ]
    bare = "exactmatch(x.phone,y.phone)|1"
    assert "the target has no usable value" in graphprose.explain(bare, pair=("s2", "p2"), **SHOPS).text


@pytest.mark.parametrize(
    ("spec", "left", "right", "measured", "verdict"),
    [
        ("levenshtein(x.a,y.a)|0.25", "kitten", "sitting", "3 edits", "linked"),
        ("jaro(x.a,y.a)|0.95", "martha", "marhta", "94.4%", "unlinked"),
        ("jarowinkler(x.a,y.a)|0.95", "martha", "marhta", "96.1%", "linked"),
        ("trigrams(x.a,y.a)|0.5", "abcde", "abcdf", "40%", "unlinked"),
        ("jaccard(x.a,y.a)|0.4", "red old mill", "old barn", "25%", "unlinked"),
        ("overlap(x.a,y.a)|0.4", "red old mill", "old barn", "40%", "linked"),
        ("cosine(x.a,y.a)|0.5", "a b c d", "a", "50%", "linked"),
        ("mongeelkan(x.a,y.a)|0.5", "old mill", "mill race lane", "50%", "linked"),
        ("ratcliff(x.a,y.a)|0.8", "abcd", "bcde", "75%", "unlinked"),
        ("soundex(x.a,y.a)|1", "Robert", "Rupert", "100%", "linked"),
        ("euclidean(x.a,y.a)|0.2", "-1", "4", ": 5", "unlinked"),
        ("euclidean(x.a,y.a)|1.5", "9", "4", "“9” and “4”", "unlinked"),
        ("euclidean(x.a,y.a)|0.2", "many", "3", "not readable", "unlinked"),
        ("geo_orthodromic(x.a,y.a)|0.01", "POINT(10 60)", "60 11", "55.597 km", "linked"),
        (f"<LinkageRule>{silk('date', 30)}</LinkageRule>", "2020-02-01", "2020-03-02", "30 days", "linked"),
        (f"<LinkageRule>{silk('num', 0.3)}</LinkageRule>", "0.2", "0.5", ": 0.3", "linked"),
    ],
)
def test_measures(tmp_path, spec, left, right, measured, verdict):
    (explanation,) = graphprose.explain(spec, pair=("s0", "t0"), **tables(tmp_path, [[left]], [[right]]))
    assert measured in explanation.text.split("—")[1]
    assert explanation.verdict == verdict


@pytest.mark.parametrize(
    ("tag", "kind", "required", "verdict"),
    [
        ("LinkageRule", "min", "", "unlinked"),
        ("LinkageRule", "average", "", "unlinked"),
        ("LinkageRule", "max", "", "linked"),
        ("LinkCondition", "min", "", "linked"),
        ("LinkCondition", "average", "", "linked"),
        ("LinkCondition", "max", 'required="true"', "unlinked"),
    ],
)
def test_a_missing_value_counts_as_each_silk_counts_it(tmp_path, tag, kind, required, verdict):
    spec = f'<{tag}><Aggregate type="{kind}">{silk("jaro", 0.1)}{silk("jaro", 0.1, "b", required)}</Aggregate></{tag}>'
    files = tables(tmp_path, [["anna", ""]], [["anna", "oslo"]])
    assert graphprose.explain(spec, pair=("s0", "t0"), **files)[0].verdict == verdict


def test_rdf_records_follow_paths_languages_and_restrictions(tmp_path):
    prefixes = "@prefix schema: <http://schema.org/> . @prefix ex: <http://example.org/> .\n"
    film = 'schema:name "The Long Tide"@en, "Die lange Flut"@de ; schema:datePublished "1999-03-01" .\n'
    (tmp_path / "a.ttl").write_text(f"{prefixes}ex:m1 a schema:Movie ; {film}ex:m2 a schema:Book ; {film}")
    (tmp_path / "b.ttl").write_text(
        f'{prefixes}ex:f1 a ex:Film ; ex:title "THE LONG TIDE" ; ex:releaseDate "1999-09-01" .'
    )
    files = {"source": tmp_path / "a.ttl", "target": tmp_path / "b.ttl"}
    (linked,) = graphprose.explain(EXAMPLES / "films.silk.xml", pair=("m1", "http://example.org/f1"), **files)
    assert linked.verdict == "linked"
    assert "[met, score 0.5] the weighted average" in linked.text
    assert "not among those" in graphprose.explain(EXAMPLES / "films.silk.xml", pair=("m2", "f1"), **files).text


@pytest.mark.parametrize(
    ("spec", "options", "message"),
    [
        ("wupalmer(x.name,y.label)|0.5", {}, "the measure wupalmer cannot be run"),
        ("jaro(x.name,y.label)", {}, "needs its acceptance threshold"),
        ("jaro(x.title,y.label)|0.5", {}, "no record has the property title"),
        ("exactmatch(x.name,y.phone)|1", {}, "links none of these records"),
        ("jaro(x.name,y.label)|0.5", {"pair": ("s9", "p1")}, "there is no record 's9'"),
        ("jaro(x.name,y.label)|0.5", {"target": None}, "needs both"),
        ("jaro(x.name,y.label)|0.5", {"min_f": 80}, "at most 1"),
    ],
)
def test_what_cannot_be_run_is_refused_by_name(spec, options, message):
    with pytest.raises(graphprose.GraphproseError, match=message):
        graphprose.explain(spec, **{**SHOPS, **options})


def test_rows_that_share_a_first_cell_stay_apart(tmp_path):
    (tmp_path / "a.csv").write_text("country,name,zip\nNO,Bo,111\nNO,Al,222\nSE,Di,333\n")
    (tmp_path / "b.csv").write_text("country,name,zip\nNO,Bo,222\nSE,Di,333\n")
    files = {"source": tmp_path / "a.csv", "target": tmp_path / "b.csv"}
    spec = "AND(exactmatch(x.name,y.name)|1,exactmatch(x.zip,y.zip)|1)"
    assert "(links found: 2, against 1)" in graphprose.explain(spec, min_f=0.5, **files).text
    assert graphprose.explain(spec, pair=("NO (line 2)", "NO"), **files)[0].verdict == "unlinked"
    assert graphprose.explain(spec, pair=("SE", "SE"), **files)[0].verdict == "linked"
    with pytest.raises(graphprose.GraphproseError, match=r"'NO \(line 2\)', 'NO \(line 3\)'"):
        graphprose.explain(spec, pair=("NO", "NO"), **files)
    (tmp_path / "a.csv").write_text("name,ID,zip\nBo,7,111\nAl,7,222\n")
    with pytest.raises(graphprose.GraphproseError, match="the ID '7' is also on line 2"):
        graphprose.explain(spec, **files)


def test_a_summary_leaves_out_links_to_self_where_the_rule_does(tmp_path):
    table = tables(tmp_path, [["p", "q"], ["p", "q"], ["r", "q"]], [])["source"]
    rule = f'<Aggregate type="min">{silk("equality", 0)}{silk("equality", 0, "b")}</Aggregate>'
    spec = f'<LinkageRule excludeSelfReferences="true">{rule}</LinkageRule>'
    assert "(links found: 2, against 2)" in graphprose.explain(spec, source=table, target=table).text


@pytest.mark.parametrize(
    "spec",
    [f"{name}(x.a,y.a)|0.6" for name in ("jaro", "jarowinkler", "mongeelkan", "soundex", "cosine")]
    + [f"<LinkageRule>{silk(name, 0.4)}</LinkageRule>" for name in ("jaro", "jaroWinkler", "levenshtein")],
)
def test_a_summary_counts_the_pairs_that_are_linked_one_by_one(tmp_path, spec):
    rng = random.Random(0)
    rows = [[["b" + "".join(rng.choices("abcB ", k=rng.randrange(7)))] for _ in range(7)] for _ in "st"]
    files = tables(tmp_path, *rows)
    ids = itertools.product(range(7), repeat=2)
    linked = sum(graphprose.explain(spec, pair=(f"s{s}", f"t{t}"), **files)[0].verdict == "linked" for s, t in ids)
    if spec.startswith("<"):
        rule = spec.removeprefix("<LinkageRule>").removesuffix("</LinkageRule>")
        spec = f'<LinkageRule><Aggregate type="max">{rule}{silk("equality", 0, "id")}</Aggregate></LinkageRule>'
    else:
        spec = f"OR({spec},exactmatch(x.id,y.id)|1)"
    assert f"against {linked})" in graphprose.explain(spec, **files).text


@pytest.mark.parametrize(
    ("measure", "links"),
    [
        ("trigram(x.a,y.a)|0.5", 83),
        ("jaro(x.a,y.a)|0.8", 122),
        ("mongeelkan(x.a,y.a)|0.5", 701),
        ("soundex(x.a,y.a)|0.8", 131),
        ("jaccard(x.a,y.a)|0.5", 102),
        ("cosine(x.a,y.a)|0.5", 454),
        ("overlap(x.a,y.a)|0.5", 451),
        ("levenshtein(x.a,y.a)|0.25", 92),
    ],
)
def test_restaurants_get_as_many_links_as_from_the_mappers_of_limes(shared, tmp_path, measure, links):
    sides = (
        [[name] for name in re.findall(r'-Restaurant\d+> <[^>]*#name> "(.*)"', file.read_text())]
        for file in sorted((shared / "data/link-specs/records").glob("restaurant?.nt"))
    )
    spec = f"OR({measure},exactmatch(x.id,y.id)|1)"
    assert f"against {links})" in graphprose.explain(spec, **tables(tmp_path, *sides)).text


def test_persons1(shared):
    records = shared / "data/link-specs/records"
    spec = "OR(exactmatch(x.soc_sec_id,y.soc_sec_id)|1,AND(jaro(x.surname,y.surname)|0.9,jaro(x.age,y.age)|1)|0.9)"
    (summary,) = graphprose.explain(spec, source=records / "person11.nt", target=records / "person12.nt")
    assert "soc sec id" in summary.text
    assert "surname" not in summary.text
    assert summary.f_measure >= 0.8


@pytest.mark.parametrize(
    "spec",
    [
        "AND(jaro(x.a,y.a)|0.7,OR(ratcliff(x.b,y.b)|0.5,jaro(x.c,y.c)|0.8))",
        "ADD(0.5*jaro(x.a,y.a)|0.5,0.5*trigram(x.b,y.b)|0.1)|0.5",
        "<LinkageRule><Aggregate type='average'>"
        + f"{silk('jaro', 0.2)}{silk('jaroWinkler', 0.15, 'b')}</Aggregate></LinkageRule>",
    ],
)
def test_a_summary_is_the_same_in_blocks_and_with_every_pair_measured(tmp_path, monkeypatch, spec):
    rng = random.Random(3)
    sides = ([["".join(rng.choices("pqrst", k=rng.randrange(8))) for _ in "abc"] for _ in range(40)] for _ in "st")
    records = tables(tmp_path, *sides)
    with monkeypatch.context() as patch:
        patch.setattr("graphprose.linkspec.evaluation.outcomes._PAIRS_AT_ONCE", 120)
        (quick,) = graphprose.explain(spec, min_f=0.3, **records)
    monkeypatch.setattr("graphprose.linkspec.evaluation.engine.Engine.bound", lambda *_: None)
    (plain,) = graphprose.explain(spec, min_f=0.3, **records)
    assert "links found" in plain.text
    assert quick.to_record() == plain.to_record()
