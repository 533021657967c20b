"""Every feature through the command, Python and HTTP, on a small input and on one ten times as large.

python benchmarks/sweep.py [--size 2000] [--only WORD]

Times are processor seconds, those of worker processes included. Growth is the large time over the small one, and for
the command, whose start-up does not grow, each is taken without it. Cost is the large time over that of `say` as text
by the same way. A small time too short to measure is rounded up, which understates growth at small sizes.
The exit status is 1 if a target is missed.
"""

import argparse
import base64
import json
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import psutil
from graphs import SYLLABLES, cpu_time, timed
from serve_load import server
from sweep_inputs import Inputs

import graphprose
from graphprose.api.languages import fact_languages, rule_languages
from graphprose.writers.formats import Format, write_paragraphs

MOST_GROWTH, MOST_COST = 15, 10
COMMAND = [sys.executable, "-m", "graphprose"]
LIMITS = ["--jobs", 1, "--max-body", 10**9, "--fact-limit", 10**9, "--time-limit", 600]
RULE = "AND(jaro(x.name,y.name)|0.85,trigram(x.city,y.city)|0.5)"
SAID = {
    "JSON-LD": "pages.jsonld",
    "one large subject": "hub.tsv",
    "a table of rows": "staff.csv",
    "a table of edges": "edges.csv",
    "Wikidata": "items.json",
    "OWL": "ontology.ttl",
    "SHACL": "shapes.ttl",
}


class Feature(NamedTuple):
    """The same work by each way that offers it."""

    name: str
    command: Callable[[Inputs], list] | None
    python: Callable[[Inputs], object]
    http: Callable[[Inputs], list[tuple[str, dict]]] | None = None


def upload(path: Path) -> dict:
    return {"files": [{"name": path.name, "content": base64.b64encode(path.read_bytes()).decode()}]}


def records(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def saying(name: str, file: str, format: str = "text", lang: str = "en", **more: bool) -> Feature:
    flags = ["--format", format, "--lang", lang, "--jobs", 1, *(f"--{flag}" for flag in more)]
    body = {"output": None if format == "json" else format, "lang": lang, **more}
    return Feature(
        f"say: {name}",
        lambda at: ["say", at[file], *flags, "-o", at.folder / f"out.{format}"],
        lambda at: write_paragraphs(
            graphprose.say(at[file], lang=lang, **more), Format(format), at.folder / f"out.{format}", lang
        ),
        None if format == "parquet" else lambda at: [("say", upload(at[file]) | body)],
    )


def checking(name: str, file: str) -> Feature:
    return Feature(
        f"check: {name}",
        lambda at: ["check", at[file], "--jobs", 1],
        lambda at: deque(graphprose.check_all(at[file], jobs=1), 0),
        lambda at: [("check", record) for record in records(at[file])],
    )


def explaining(lang: str) -> Feature:
    return Feature(
        f"explain: {lang}",
        lambda at: ["explain", at["rules.txt"], "--lang", lang],
        lambda at: graphprose.explain(at["rules.txt"], lang=lang),
        lambda at: [("explain", upload(at["rules.txt"]) | {"lang": lang})],
    )


def scoring(metrics: str) -> Feature:
    return Feature(
        f"score: {metrics}",
        lambda at: ["score", at["texts.txt"], "--refs", at["entries.jsonl"], "-m", metrics],
        lambda at: graphprose.score(at["texts.txt"], at["entries.jsonl"], metrics=metrics),
    )


def browse(inputs: Inputs) -> None:
    with graphprose.browse(inputs["graph.nt"]) as index:
        for syllable in SYLLABLES:
            index.search(syllable)


def features() -> Iterator[Feature]:
    yield from (saying(f"RDF as {format}", "graph.nt", format) for format in map(str, Format))
    yield from (saying(name, file) for name, file in SAID.items())
    yield saying("--incoming", "graph.nt", incoming=True)
    yield from (saying(f"RDF in {lang}", "graph.nt", lang=lang) for lang in list(fact_languages())[1:])
    yield Feature("lexicon", lambda at: ["lexicon", at["graph.nt"]], lambda at: graphprose.lexicon(at["graph.nt"]))
    yield checking("say's records", "records.jsonl")
    yield checking("other texts", "entries.jsonl")
    yield from map(explaining, rule_languages())
    yield Feature(
        "explain: a summary",
        lambda at: ["explain", RULE, "--summary", "--source", at["people.csv"], "--target", at["people.csv"]],
        lambda at: graphprose.explain(RULE, summary=True, source=at["people.csv"], target=at["people.csv"]),
    )
    yield Feature(
        "sequence",
        lambda at: ["sequence", "--file", at["sequences.tsv"], "--offline", "--jobs", 1],
        lambda at: deque(graphprose.sequences(at["sequences.tsv"], offline=True), 0),
        lambda at: [("sequence", {"terms": line.split("\t")}) for line in at["sequences.tsv"].read_text().splitlines()],
    )
    yield from map(scoring, ("bleu,chrf", "ter"))
    yield Feature("browse", None, browse)


def by_command(arguments: list) -> tuple[float, float]:
    before = cpu_time()
    _, memory = timed(*COMMAND, *arguments, statuses=(0, 1, 3) if arguments[0] == "check" else (0,))
    return cpu_time() - before, memory


def by_python(feature: Feature, inputs: Inputs) -> float:
    before = time.process_time() + cpu_time()
    feature.python(inputs)
    return time.process_time() + cpu_time() - before


def served_time(pid: int) -> float:
    process = psutil.Process(pid)
    return sum(sum(each.cpu_times()[:4]) for each in [process, *process.children(recursive=True)])


def ask(port: int, requests: list[tuple[str, dict | None]]) -> None:
    with closing(HTTPConnection("127.0.0.1", port, timeout=600)) as connection:
        for route, body in requests:
            method, headers = "POST" if body else "GET", {"Content-Type": "application/json"}
            connection.request(method, f"/api/{route}", json.dumps(body).encode() if body else None, headers)
            response = connection.getresponse()
            content = response.read()
            assert response.status == 200, content


def by_http(port: int, pid: int, requests: list[tuple[str, dict | None]]) -> float:
    before = served_time(pid)
    ask(port, requests)
    return served_time(pid) - before


def browse_by_http(inputs: Inputs) -> float:
    """The command is the server here, so this is its time too."""
    with server(inputs["graph.nt"], *LIMITS) as (port, process):
        ask(port, [(f"search?q={syllable}", None) for syllable in SYLLABLES])
        return served_time(process.pid)


class Table:
    def __init__(self) -> None:
        self.misses, self._plain = 0, dict[str, float]()
        print(f"Targets: growth at most {MOST_GROWTH} times, and cost at most {MOST_COST} times.")
        print(f"{'':28}{'way':8}{'small s':>8}{'large s':>8}{'growth':>8}{'cost':>6}{'peak MB':>9}")

    def add(self, name: str, way: str, small: float, large: float, start: float = 0, memory: float = 0) -> None:
        # A very short time is mostly noise, and so is one that is small beside the start-up.
        growth = (large - start) / max(small - start, 0.05, start / 4)
        cost = large / self._plain.setdefault(way, large)
        missed = growth > MOST_GROWTH or cost > MOST_COST
        self.misses += missed
        figures = f"{small:8.2f}{large:8.2f}{growth:8.1f}{cost:6.1f}{f'{memory:,.0f}' if memory else '':>9}"
        print(f"{name:28}{way:8}{figures}{'  MISSED' * missed}", flush=True)


def main(size: int, only: str) -> int:
    first, *others = features()
    chosen, table = [first, *(feature for feature in others if only in feature.name)], Table()
    with tempfile.TemporaryDirectory() as folder, server(*LIMITS) as (port, process):
        tiny, *sizes = (Inputs(Path(folder), each) for each in (20, size, 10 * size))
        # The commands come first, since a child's peak memory starts from its parent's.
        for feature in chosen:
            if feature.command:
                (start, _), (small, _), (large, memory) = (by_command(feature.command(at)) for at in (tiny, *sizes))
                table.add(feature.name, "command", small, large, start, memory)
        # The run on the tiny input loads what the feature needs.
        for feature in chosen:
            table.add(feature.name, "Python", *[by_python(feature, at) for at in (tiny, *sizes)][1:])
        for feature in chosen:
            if feature.http:
                table.add(
                    feature.name, "HTTP", *[by_http(port, process.pid, feature.http(at)) for at in (tiny, *sizes)][1:]
                )
        if only in "browse":
            start, small, large = map(browse_by_http, (tiny, *sizes))
            table.add("browse", "HTTP", small, large, start)
    return min(table.misses, 1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", type=int, default=2000, help="the facts in a small input")
    parser.add_argument("--only", default="", metavar="WORD", help="only the features with this in their names")
    options = parser.parse_args()
    sys.exit(main(options.size, options.only))
