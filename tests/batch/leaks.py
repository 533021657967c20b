"""Random graphs with values that `--exclude email` must hide, and the check that it has."""

import random

import graphprose
from graphprose.readers.report import Report
from graphprose.writers.formats import RENDERERS

EX = "http://example.org/"
RDF, RDFS = "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "http://www.w3.org/2000/01/rdf-schema#"
OWL, FOAF = "http://www.w3.org/2002/07/owl#", "http://xmlns.com/foaf/0.1/"


def random_graph(seed, quoted=False):
    """Triples in N-Triples syntax. Whatever must go has `zq` in it, and what must stay has `kept`."""
    draw, triples = random.Random(seed), []
    people = [f"<{EX}person{number}>" for number in range(draw.randint(2, 5))]

    def add(subject, predicate, value):
        triples.append((subject, f"<{predicate}>", value))

    def predicate():
        name = draw.choice(["email", "hasEmail", "labelled", "narrower", "same", "lexicon"])
        declared = {
            "labelled": (RDFS + "label", '"email"@en'),
            "narrower": (RDFS + "subPropertyOf", f"<{EX}email>"),
            "same": (OWL + "equivalentProperty", f"<{EX}email>"),
        }
        if name in declared:
            add(f"<{EX}{name}>", *declared[name])
        return FOAF + "mbox" if name == "lexicon" else EX + name

    def secret(owner, depth=0):
        word = f"zq{draw.randrange(10**9)}"
        node = draw.choice([f'"{word}"@en', f"<mailto:{word}@example.org>", f"<{EX}{word}>", f"_:{word}"])
        if not node.startswith('"'):
            add(node, EX + "note", f'"{word}"@en')
            for chance, *fact in [(0.3, RDFS + "label", f'"{word}"@en'), (0.3, RDF + "type", f"<{EX}Box>")]:
                if draw.random() < chance:
                    add(node, *fact)
            if draw.random() < 0.2:
                add(node, EX + "owner", owner)
            if depth < 2 and draw.random() < 0.5:
                add(node, EX + "part", secret(owner, depth + 1))
        return node

    for number, person in enumerate(people):
        add(person, EX + "motto", f'"kept{number}"@en')
        add(person, EX + "knows", draw.choice(people))
        if draw.random() < 0.5:
            add(person, RDF + "type", f"<{FOAF}Person>")
        for turn in range(draw.randint(1, 3)):
            node = draw.choice([f"_:s{number}x{turn}", f"<{EX}s{number}x{turn}>"])
            way = draw.choice(["plain", "plain", "nested", "reified", "inverse", "quoted" if quoted else "plain"])
            value = secret(node if way == "nested" and node.startswith("<") else person)
            if way == "reified":
                for part, term in (("subject", person), ("predicate", f"<{predicate()}>"), ("object", value)):
                    add(node, RDF + part, term)
            elif way == "quoted":
                add(node, RDF + "reifies", f"<<( {person} <{predicate()}> {value} )>>")
            elif way == "inverse" and not value.startswith('"'):
                add(f"<{EX}reaches>", OWL + "inverseOf", f"<{EX}email>")
                add(value, EX + "reaches", person)
            elif way == "nested":
                add(person, EX + "office", node)
                add(node, predicate(), value)
            else:
                add(person, predicate(), value)
    triples = sorted(set(triples))
    return draw.sample(triples, len(triples)), len(people)


def n_triples(triples):
    return "".join(f"{s} {p} {o} .\n" for s, p, o in triples)


def assert_tight(source, people, **options):
    """Returns the records, so that run modes can be compared."""
    report = Report()
    paragraphs = list(graphprose.say(source, report=report, **options))
    written = b"".join(render(each) for each in paragraphs for render in RENDERERS.values()).decode()
    assert "zq" not in f"{written} {paragraphs!r} {report.faults}".lower()
    assert all(f"kept{number}" in written for number in range(people))
    return [each.to_record() for each in paragraphs]
