"""A generated graph for the speed and scale benchmarks, and the ways to time a command on it."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

RDF, RDFS = "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "http://www.w3.org/2000/01/rdf-schema#"
XSD, DBO, SCHEMA = "http://www.w3.org/2001/XMLSchema#", "http://dbpedia.org/ontology/", "https://schema.org/"
OWN, THING = "http://example.org/terms/", "http://example.org/id/"
SYLLABLES = "al be cor dan el fi gar hol in jo kel lu mar nor os pel qui ros sal tor ul ven wil yor zan".split()  # noqa: SIM905
LISTED = {
    "link": """affiliation architect author birthPlace builder capital city country creator deathPlace designer
    developer director editor employer foundedBy genre headquarter influencedBy isPartOf leader location manager
    manufacturer operator owner parentCompany predecessor producer publisher region sponsor spouse successor""",
    "date": "birthDate closingDate completionDate foundingDate openingDate releaseDate",
    "number": "budget elevation floorCount height length numberOfEmployees numberOfPages populationTotal revenue width",
    "text": "address formerName motto nickname slogan",
}
LEADS = "annual average backup external internal local main original primary regional reserve safety spare storage test"
HEADS = {"Site": "link", "Partner": "link", "Supplier": "link", "Date": "date", "Cost": "number", "Rate": "number"}
HEADS |= {"Category": "text"}
DISTORTING = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
SAY = [sys.executable, "-m", "graphprose", "say"]

PLAIN_DUMP = """
import sys, pyoxigraph

def name(term):
    return term.value.rpartition("/")[2].rpartition("#")[2]

for triple in pyoxigraph.parse(path=sys.argv[1]):
    print(name(triple.subject), name(triple.predicate), name(triple.object))
"""
"""The least that anyone could do: print each triple's local names."""


def triples(count: int) -> Iterator[str]:
    """People, places, firms and books, all labelled, with hubs, blank nodes and some predicates that no lexicon has."""
    draw = random.Random(count)
    each = max(count // 35, 1)

    def words(many: int) -> str:
        return " ".join("".join(draw.choices(SYLLABLES, k=draw.randint(2, 3))).title() for _ in range(many))

    def some(kind: str) -> str:
        return f"<{THING}{kind}{int(each * draw.random() ** 3)}>"

    def date(first: int, last: int) -> str:
        return f'"{draw.randint(first, last)}-{draw.randint(1, 12):02d}-{draw.randint(1, 28):02d}"^^<{XSD}date>'

    def number(most: int) -> str:
        return f'"{draw.randint(1, most)}"^^<{XSD}integer>'

    def facts(index: int) -> Iterator[tuple[str, str, str]]:
        person, place, firm, book = (f"<{THING}{kind}{index}>" for kind in ("person", "place", "firm", "book"))
        for node, kind, name in ((person, "Person", 2), (place, "City", 1), (firm, "Company", 2), (book, "Book", 3)):
            yield node, RDF + "type", f"<{DBO}{kind}>"
            yield node, RDFS + "label", f'"{words(name)}"@en'
        yield person, DBO + "birthPlace", some("place")
        yield person, DBO + "birthDate", date(1900, 1960)
        yield person, DBO + "employer", some("firm")
        yield person, OWN + "mentoredBy", some("person")
        yield person, OWN + "shoeSize", number(48)
        yield person, "http://xmlns.com/foaf/0.1/gender", draw.choice(['"female"', '"male"'])
        yield from ((person, "http://xmlns.com/foaf/0.1/knows", some("person")) for _ in range(draw.randint(0, 6)))
        if index % 3 == 0:
            yield person, DBO + "deathDate", date(1970, 2020)
            yield person, DBO + "deathPlace", some("place")
        yield place, RDFS + "label", f'"{words(1)}"@de'
        yield place, DBO + "populationTotal", number(2_000_000)
        yield place, DBO + "isPartOf", some("place")
        yield place, DBO + "elevation", f'"{draw.randint(1, 20000) / 10}"^^<http://dbpedia.org/datatype/metre>'
        yield place, OWN + "hasHarbour", f'"{draw.choice(["true", "false"])}"^^<{XSD}boolean>'
        yield firm, DBO + "foundingDate", date(1850, 2020)
        yield firm, DBO + "foundedBy", some("person")
        yield firm, DBO + "numberOfEmployees", number(90_000)
        yield firm, OWN + "supplies", some("firm")
        yield firm, SCHEMA + "url", f"<https://firm{index}.example.org/>"
        if index % 4 == 0:
            yield firm, SCHEMA + "address", f"_:address{index}"
            yield f"_:address{index}", RDF + "type", f"<{SCHEMA}PostalAddress>"
            yield f"_:address{index}", SCHEMA + "streetAddress", f'"{draw.randint(1, 200)} {words(1)} Street"'
            yield f"_:address{index}", SCHEMA + "addressLocality", f'"{words(1)}"'
        yield from ((book, DBO + "author", some("person")) for _ in range(draw.randint(1, 2)))
        yield book, DBO + "publisher", some("firm")
        yield book, DBO + "numberOfPages", number(900)
        yield book, SCHEMA + "datePublished", date(1950, 2024)
        yield book, SCHEMA + "description", f'"A story of {words(2)} and the road to {words(1)}."@en'

    return islice((f"{s} <{p}> {o} .\n" for index in range(count) for s, p, o in facts(index)), count)


def varied_triples(count: int) -> Iterator[str]:
    """Labelled subjects that each have nine predicates of 150, so that hardly two descriptions have one shape."""
    draw, each = random.Random(count), max(count // 10, 1)

    def name() -> str:
        return " ".join("".join(draw.choices(SYLLABLES, k=draw.randint(2, 3))).title() for _ in range(2))

    def value(sort: str) -> str:
        if sort == "date":
            return f'"{draw.randint(1900, 2020)}-{draw.randint(1, 12):02d}-{draw.randint(1, 28):02d}"^^<{XSD}date>'
        if sort == "number":
            return f'"{draw.randint(1, 90_000)}"^^<{XSD}integer>'
        return f'"{name()}"' if sort == "text" else f"<{THING}thing{draw.randrange(each)}>"

    predicates = [(DBO + term, sort) for sort, terms in LISTED.items() for term in terms.split()]
    made_up = ((f"{OWN}{lead}{head}", sort) for lead in LEADS.split() for head, sort in HEADS.items())
    predicates += islice(made_up, 150 - len(predicates))

    def facts(index: int) -> Iterator[tuple[str, str]]:
        yield RDFS + "label", f'"{name()}"@en'
        yield from ((predicate, value(sort)) for predicate, sort in draw.sample(predicates, 9))

    return islice((f"<{THING}thing{index}> <{p}> {o} .\n" for index in range(count) for p, o in facts(index)), count)


def shuffled_graph(count: int, shape: str = "benchmark") -> Path:
    """A file of `count` N-Triples in random order. It is kept under the temporary folder for the next run."""
    path = Path(tempfile.gettempdir(), f"graphprose-{shape}-{count}.nt")
    if not path.exists():
        # In a process of its own, so that this one stays small: a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, __file__, str(count), str(path), shape], check=True)
    return path


def cpu_time() -> float:
    """That of the commands that have ended."""
    times = os.times()
    return times.children_user + times.children_system


def timed(*command: object, statuses: tuple[int, ...] = (0,)) -> tuple[float, float]:
    """The seconds that a command takes and its peak memory in MB."""
    start = time.perf_counter()
    # Unbuffered printing would slow the plain dump, and flatter the ratio. Users' installs have bytecode.
    environment = {name: value for name, value in os.environ.items() if name not in DISTORTING}
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment
    )
    errors = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in statuses:
        sys.exit(errors.decode())
    return time.perf_counter() - start, usage.ru_maxrss / (10**6 if sys.platform == "darwin" else 10**6 / 1024)


if __name__ == "__main__":
    lines = list((varied_triples if sys.argv[3] == "varied" else triples)(int(sys.argv[1])))
    random.Random(0).shuffle(lines)
    draft = Path(f"{sys.argv[2]}.partial")
    with draft.open("w") as file:
        file.writelines(lines)
    draft.replace(sys.argv[2])
