"""Bad input names its place and cause; with `skip_bad`, nothing but the bad statement goes."""

import gzip

import pytest

from graphprose import InputError
from graphprose.readers.dispatch import describe
from graphprose.readers.report import Report
from graphprose.readers.source import Source

EX = "http://example.org/"
PREFIX = f"@prefix : <{EX}> .\n"
XML = f'<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="{EX}">\n%s</rdf:RDF>'
NODE = f'<rdf:Description rdf:about="{EX}%s"><p>%s</p></rdf:Description>\n'
LINE = f'<{EX}%s> <{EX}p> "%s" .\n'
ENTRY = '{"triples": [["%s", "p", "%s"]]}\n'

# The third line of each is bad, between the facts `a p 1` and `b p 2`.
ONE_BAD = {
    "line with an open string": ("nt", "\n" + LINE % ("a", 1) + f'<{EX}x> <{EX}p> "open .\n' + LINE % ("b", 2)),
    "line with no dot": ("nt", "\n" + LINE % ("a", 1) + f'<{EX}x> <{EX}p> "x"\n' + LINE % ("b", 2)),
    "line with a bad IRI": ("nq", "\n" + LINE % ("a", 1) + LINE % ("x y", 0) + LINE % ("b", 2)),
    "extra term": ("ttl", PREFIX + ":a :p 1 .\n:x :p :y :z .\n:b :p 2 ."),
    "open string": ("ttl", PREFIX + ":a :p 1 .\n:x :p 'open .\n:b :p 2 ."),
    "unknown prefix": ("ttl", PREFIX + ':a :p 1 . # a. "\n:x :p no:y ; :q """a .\n:c :p 3 .\n""" .\n:b :p 2 .'),
    "in a graph": ("trig", f"PREFIX : <{EX}>\n:g {{ :a :p 1 .\n:x :p .\n:b :p 2 }}"),
    "element": ("rdf", XML % (NODE % ("a", 1) + NODE % ("x y", 0) + NODE % ("b", 2))),
    "short row": ("csv", "s,p,o\na,p,1\nx,p\nb,p,2\n"),
    "long row": ("csv", "\na,p,1\nx,p,Portland, Oregon\nb,p,2\n"),
    "record": ("jsonl", "\n" + ENTRY % ("a", 1) + '{"triples": [["x", null, "y"]]}\n' + ENTRY % ("b", 2)),
}


@pytest.mark.parametrize("kind", ONE_BAD)
def test_an_error_has_its_line(kind):
    format, text = ONE_BAD[kind]
    with pytest.raises(InputError) as caught:
        list(describe(Source.of(text, format, "my file")))
    assert (caught.value.source, caught.value.line) == ("my file", 3)
    assert caught.value.remedy


@pytest.mark.parametrize("kind", ONE_BAD)
def test_only_the_bad_statement_is_skipped(kind, triples):
    (format, text), report = ONE_BAD[kind], Report()
    assert triples(Source.of(text, format), report, skip_bad=True) == [("a", "p", "1"), ("b", "p", "2")]
    assert report.faults.count == 1


def test_the_statement_after_a_missing_dot_is_kept(triples):
    assert triples(Source.of(PREFIX + ":x :p 0 ;\n\n:b :p 2 .", "ttl"), skip_bad=True) == [("b", "p", "2")]


@pytest.mark.parametrize("value", ['"x"@zh-classical', f"<{EX}100%>", f"<{EX}a[1]>", r'"\uD83D\uDE00"'])
def test_an_untidy_term_is_not_a_bad_statement(value, triples):
    line, report = f"<{EX}a> <{EX}p> {value} .\n", Report()
    assert len(triples(Source.of(line, "nt"))) == len(triples(Source.of(line, "ttl"), report, skip_bad=True)) == 1
    assert not report.faults.count


def test_skipping_changes_nothing_in_good_files(shared, triples):
    for path in sorted((shared / "data/rdf").glob("[dfn][coa][an]*/*")):
        assert triples(path, skip_bad=True) == triples(path), path


def test_lines_are_counted_across_blocks():
    with pytest.raises(InputError, match="line 40001"):
        list(describe(Source.of(LINE % ("a", 1) * 40_000 + "oops\n", "nt")))


BOMB = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
REFUSED = {
    "cut short": ("rdf", (XML % (NODE % ("a", 1)))[:-10], "no element found"),
    "entity expansion": ("rdf", f'<!DOCTYPE x [<!ENTITY e0 "lol">{BOMB}]>' + XML % (NODE % ("a", "&e10;")), "amplif"),
    "damaged gzip": ("nt", gzip.compress((LINE % ("a", 1) * 9000).encode())[:-30], "cut short"),
    "damaged gzip, streamed": ("ttl", gzip.compress((LINE % ("a", 1) * 9000).encode())[:-30], "cut short"),
    "Latin-1 table": ("csv", "\na,p,Tromsø".encode("latin-1"), "line 2.*UTF-8"),
    "Latin-1 Turtle": ("ttl", (LINE % ("a", "Tromsø")).encode("latin-1"), "UTF-8"),
    "UTF-16": ("ttl", PREFIX.encode("utf-16"), "UTF-16"),
    "open quote in a table": ("csv", 'a,p,"one\nb,p,two\n', "never closed"),
    "wide table": ("csv", "Al,39,Rome\nBo,41,Oslo\n", "column for each property"),
    "wide table of words": ("csv", "Al,Rome,Italy\nBo,Oslo,Norway\n", "could be a triple"),
    "JSON with no context": ("jsonld", '{"name": "Bo"}', "@context"),
    "broken JSON": ("jsonld", '{\n"@id": }', "line 2"),
    "prose": (None, "Dear Bo, thanks, and goodbye.", "`format`"),
    "deep JSON": ("jsonld", '{"a:b":' * 5000 + "1" + "}" * 5000, "limit of 256"),
    "deep triple terms": ("ttl", "<a:a> <a:b> " + "<<( <a:a> <a:b> " * 100_000 + "1" + " )>>" * 100_000, "limit of 32"),
    "deep XML": ("rdf", XML % ("<A><p>" * 20_000), "limit of 25,000"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause(kind):
    format, content, cause = REFUSED[kind]
    with pytest.raises(InputError, match=cause):
        list(describe(Source.of(content, format)))


@pytest.mark.parametrize(
    ("format", "shape"), [("nt", LINE), ("ttl", LINE), ("csv", "%s,p,%s"), ("jsonl", ENTRY), ("rdf", XML % NODE)]
)
def test_a_literal_has_a_limit(format, shape):
    with pytest.raises(InputError, match="limit of 10,000,000"):
        list(describe(Source.of(shape % ("a", "x" * 17_000_000), format)))


@pytest.mark.parametrize("body", [XML % (NODE % ("a", "&x;")), "<benchmark><entries>&x;</entries></benchmark>"])
def test_an_external_entity_is_not_loaded(body, tmp_path):
    (secret := tmp_path / "secret").write_text("swordfish")
    with pytest.raises(InputError, match="entity") as caught:
        list(describe(Source.of(f'<!DOCTYPE x [<!ENTITY x SYSTEM "{secret.as_uri()}">]>{body}')))
    assert "swordfish" not in str(caught.value)
