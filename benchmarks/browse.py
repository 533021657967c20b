"""The time until a graph can be browsed, against `say`, and then of searches and pages.

python benchmarks/browse.py [--triples 1000000] [--requests 400]
"""

import argparse
import json
import random
import resource
import statistics
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import psutil
from graphs import SAY, shuffled_graph, timed
from serve_load import server

WORDS = ["born", "was", "city", "a", "story of", "employees founded", "harbour", "1950"]


def children_cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def misspelt(name: str, chance: random.Random) -> str:
    at = chance.randrange(1, len(name) - 1)
    before, letter, after = name[:at], name[at], name[at + 1 :]
    return before + chance.choice([after, "x" + after, letter * 2 + after, after[0] + letter + after[1:]])


class Client:
    def __init__(self, connection: HTTPConnection, process: psutil.Process) -> None:
        self._connection, self._process = connection, process

    def get(self, route: str, **fields: object) -> dict:
        self._connection.request("GET", f"{route}?{urlencode(fields)}")
        response = self._connection.getresponse()
        content = response.read()
        assert response.status == 200, content
        return json.loads(content)

    def measure(self, title: str, route: str, requests: list[dict]) -> list[dict]:
        answers, waits, before = [], [], sum(self._process.cpu_times()[:2])
        for fields in requests:
            started = time.perf_counter()
            answers.append(self.get(route, **fields))
            waits.append(1000 * (time.perf_counter() - started))
        cpu = 1000 * (sum(self._process.cpu_times()[:2]) - before) / len(requests)
        print(f"{title:34} {statistics.median(waits):7.1f} {statistics.quantiles(waits, n=20)[-1]:7.1f} {cpu:12.1f}")
        return answers


def main(triples: int, count: int) -> None:
    graph, chance, before = shuffled_graph(triples), random.Random(0), children_cpu()
    say_seconds, say_cpu = timed(*SAY, graph)[0], children_cpu() - before
    started = time.perf_counter()
    with server(graph) as (port, process), closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        client = Client(connection, served := psutil.Process(process.pid))
        things = client.get("/health")["graph"]["things"]
        seconds = time.perf_counter() - started
        cpu = sum(sum(each.cpu_times()[:4]) for each in [served, *served.children()])
        print(f"{triples:,} triples, {things:,} things; the server holds {served.memory_info().rss / 1e6:,.0f} MB")
        print(f"say: {say_seconds:.1f} s, {say_cpu:.1f} s of CPU; ready to browse: {seconds:.1f} s, {cpu:.1f} s of CPU")
        print(f"ratio: {seconds / say_seconds:.2f}, and {cpu / say_cpu:.2f} in CPU (target: under 2)")

        hits = [client.get("/api/search", offset=chance.randrange(things), limit=1)["results"][0] for _ in range(count)]
        names, hubs = [hit["name"] for hit in hits], client.get("/api/search", limit=100)["results"]
        print(f"{'(target: under 100 ms)':34} {'p50 ms':>7} {'p95 ms':>7} {'mean CPU ms':>12}")
        client.measure("search: a name", "/api/search", [{"q": name} for name in names])
        client.measure("search: its start", "/api/search", [{"q": name[: chance.randint(1, 8)]} for name in names])
        found = client.measure("search: with a typo", "/api/search", [{"q": misspelt(name, chance)} for name in names])
        client.measure("search: common words", "/api/search", [{"q": words} for words in WORDS * 5])
        client.measure("search: the same, in a class", "/api/search", [{"q": q, "type": "book"} for q in WORDS * 5])
        client.measure("page: any thing", "/api/entity", [{"id": hit["id"]} for hit in hits])
        client.measure("page: the 100 weightiest", "/api/entity", [{"id": hit["id"]} for hit in hubs])
        pairs = zip(names, found, strict=True)
        right = sum(name in [hit["name"] for hit in answer["results"][:10]] for name, answer in pairs)
        print(f"a name with a typo is among the first ten results: {right / count:.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--triples", type=int, default=1_000_000)
    parser.add_argument("--requests", type=int, default=400)
    arguments = parser.parse_args()
    main(arguments.triples, arguments.requests)
