"""A real SPARQL server on loopback, behind a proxy that can misbehave, against the same graph in a file."""

import base64
import json
import shutil
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import parse_qs
from urllib.request import Request, urlopen

import pytest

import graphprose
from graphprose import InputError, UsageError
from graphprose.readers.dispatch import Reading, describe
from graphprose.readers.endpoint import Endpoint
from graphprose.readers.report import Report
from tests.batch.leaks import assert_tight, n_triples, random_graph

EX = "http://example.org/"
EVERYTHING = "SELECT ?thing WHERE { ?thing ?p ?o FILTER(isIRI(?thing)) }"


@pytest.fixture(scope="module")
def store():
    program = shutil.which("oxigraph", path=str(Path(sys.executable).parent)) or pytest.skip("needs oxigraph")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with subprocess.Popen([program, "serve", "--bind", address], stderr=subprocess.DEVNULL) as server:
        for _ in range(200):
            try:
                urlopen(f"http://{address}/query?query=ASK%7B%7D").close()
                break
            except URLError:
                time.sleep(0.05)
        yield f"http://{address}"
        server.kill()


class Proxy(BaseHTTPRequestHandler):
    def do_POST(self):
        plan, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        plan.queries += parse_qs(body.decode())["query"]
        if plan.secret not in (None, self.headers["Authorization"]):
            return self.answer(401, b"")
        try:
            with urlopen(Request(f"{plan.store}/query", body, {"Accept": self.headers["Accept"]})) as response:
                results = json.load(response)
        except HTTPError as error:
            return self.answer(error.code, error.read())
        results["results"]["bindings"] = renumbered(results["results"]["bindings"][: plan.cap])
        self.answer(200, json.dumps(results).encode())

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def renumbered(bindings):
    """Blank nodes as many servers give them: counted from zero in each answer."""
    numbers = {}
    for term in (term for row in bindings for term in row.values() if term["type"] == "bnode"):
        term["value"] = numbers.setdefault(term["value"], f"b{len(numbers)}")
    return bindings


@pytest.fixture
def serving(store):
    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        proxy.store, proxy.url = store, f"http://127.0.0.1:{proxy.server_port}"
        proxy.cap, proxy.secret, proxy.queries = None, None, []
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()

        def serving(path, graph="default"):
            urlopen(Request(f"{store}/store?{graph}", path.read_bytes(), {"Content-Type": "text/turtle"}, method="PUT"))
            return proxy

        yield serving
        proxy.shutdown()


def records(source, **options):
    return [paragraph.to_record() for paragraph in graphprose.say(source, **options)]


@pytest.mark.parametrize("query", [EVERYTHING, "CONSTRUCT WHERE { ?s ?p ?o }"])
def test_a_query_gives_what_the_file_does(serving, rooted, query):
    assert records(Endpoint(serving(rooted).url, query)) == records(rooted)
    assert records(Endpoint(serving(rooted).url, query), exclude="secret") == records(rooted, exclude="secret")
    assert records(Endpoint(serving(rooted).url, query), types="C2") == records(rooted, types="C2")


@pytest.mark.parametrize(
    "query", [f"SELECT ?thing WHERE {{ ?thing <{EX}birthPlace> ?o }}", "CONSTRUCT WHERE { ?s ?p ?o }"]
)
def test_labels_follow_the_language_of_the_text(serving, run, tmp_path, query):
    (path := tmp_path / "swiss.ttl").write_text(
        f"""@prefix : <{EX}> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        :bo rdfs:label "Bo" ; :birthPlace :q1 . :q1 rdfs:label "Lucerne"@en, "Luzern"@de ."""
    )
    done = run("say", "--endpoint", serving(path).url, "--query", query, "--lang", "de")
    assert done.stdout == "Bo wurde in Luzern geboren.\n", done.stderr


@pytest.mark.parametrize("seed", range(4))
def test_no_excluded_value_comes_from_an_endpoint(serving, tmp_path, seed):
    triples, people = random_graph(seed)
    (path := tmp_path / "random.nt").write_text(n_triples(triples))
    url, wanted = serving(path).url, {"exclude": "email", "entities": [f"{EX}person{n}" for n in range(people)]}
    assert assert_tight(Endpoint(url, EVERYTHING), people, exclude="email") == records(path, exclude="email")
    assert assert_tight(Endpoint(url), people, **wanted) == records(path, **wanted)


def test_an_address_that_many_share_is_excluded_from_an_endpoint(serving, tmp_path):
    lines = [f'<{EX}p{n}> <{EX}home> <{EX}a> ; <{EX}age> "old" .' for n in range(150)]
    (path := tmp_path / "shared.ttl").write_text("".join([*lines, f'<{EX}a> <{EX}street> "Elm" .']))
    assert records(Endpoint(serving(path).url, EVERYTHING), exclude="home") == records(path, exclude="home")


@pytest.mark.parametrize("entity", [EX + "bo", EX + "al", EX + "dune", EX + "s1", EX + "job1", "wd:Q1"])
def test_an_entity_with_its_incoming_facts(serving, rooted, entity):
    fetched, read = (describe(each, Reading(entities=[entity])) for each in (Endpoint(serving(rooted).url), rooted))
    assert list(fetched) == list(read)


def test_a_construct_is_named_from_the_store(serving, rooted):
    query = f"""PREFIX : <{EX}> # who {{ looks after whom
        construct {{ $b :carer ?a ; :note [ :text "}} ?a" ] ; :unbound ?c }} where {{ ?a :P1 ?b }} LIMIT 5"""
    (al,) = records(Endpoint(serving(rooted).url, query))
    assert (al["names"][EX + "al"], al["names"][EX + "bo"]) == ("Al", "Bo")
    assert {fact["object"] for fact in al["facts"]} == {EX + "bo", "_:b0", "} ?a"}


def test_a_named_graph(serving, rooted, people):
    serving(people(3), f"graph={EX}g")
    url = serving(rooted).url
    assert records(Endpoint(url, EVERYTHING), graphs=EX + "g") == records(people(3))
    query = f"SELECT (?s AS ?one) FROM <{EX}g> {{ ?s <{EX}knows> ?o }}"
    assert len(records(Endpoint(url, query), graphs=EX + "g")) == 3


@pytest.mark.parametrize("query", [EVERYTHING, "CONSTRUCT { ?s ?p ?o } { ?s ?p ?o }"])
def test_a_silent_cap_is_noticed_and_paged_past(serving, people, query):
    proxy, report = serving(path := people(60)), Report()
    proxy.cap = 25
    assert records(Endpoint(proxy.url, query), report=report) == records(path)
    assert "25 rows" in report.faults.warnings[0]


def test_a_cap_that_cannot_be_paged_past_is_an_error(serving, rooted):
    (proxy := serving(rooted)).cap = 3
    with pytest.raises(InputError, match="limit on rows"):
        records(Endpoint(proxy.url), entities=EX + "bo")


@pytest.mark.parametrize(
    ("environment", "header"),
    [
        ({"TOKEN": "t0k"}, "Bearer t0k"),
        ({"USER": "bo", "PASSWORD": "pw"}, "Basic " + base64.b64encode(b"bo:pw").decode()),
    ],
)
def test_credentials_come_from_the_environment(serving, people, run, monkeypatch, environment, header):
    (proxy := serving(people(3))).secret = header
    command = ["say", "--endpoint", proxy.url, "--query", EVERYTHING]
    assert "GRAPHPROSE_ENDPOINT_TOKEN" in run(*command).stderr
    for name, value in environment.items():
        monkeypatch.setenv(f"GRAPHPROSE_ENDPOINT_{name}", value)
    assert run(*command).stdout == run("say", "people.nt").stdout != ""


def test_bad_arguments_send_nothing(serving, people):
    proxy = serving(people(3))
    for endpoint, options in [
        (Endpoint(proxy.url), {"entities": EX + "p1> } ?s ?p ?o . #"}),
        (Endpoint(proxy.url), {"entities": EX + "p1", "offline": True}),
        (Endpoint(proxy.url), {}),
        (Endpoint(proxy.url, "DELETE WHERE { ?s ?p ?o }"), {}),
        (Endpoint(proxy.url.replace("//", "//bo:pw@"), EVERYTHING), {}),
        (Endpoint(proxy.url.replace("http", "ftp"), EVERYTHING), {}),
    ]:
        with pytest.raises(UsageError):
            records(endpoint, **options)
    assert not proxy.queries
