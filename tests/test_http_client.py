"""Wikibase's API and SPARQL endpoints meet the same faults, from a server on loopback."""

import json
import subprocess
import sys
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import graphprose
from graphprose import InputError, UsageError
from graphprose.readers.endpoint import Endpoint
from graphprose.wikidata.client import Api

NO_ROWS = {"results": {"bindings": [{"graphproseCount": {"type": "literal", "value": "0"}}]}}
NO_ITEM = {"entities": {"Q900": {"id": "Q900", "missing": ""}}}
TRACE = "SPARQL-QUERY: queryStr=SELECT\njava.util.concurrent.TimeoutException\n\tat java.util.concurrent.FutureTask"
HALF = '{\n  "head" : { "vars" : [ "s" ] },\n  "results" : { "bindings" : [ { "s" : { "value" : "'
BAN = f"<!DOCTYPE html><style>{'p {} ' * 900}</style><p>{'Sorry. ' * 400}</p><p>You&#39;re <b>banned</b>.\x1b[31m</p>"


class Handler(BaseHTTPRequestHandler):
    """Each of the server's `faults` answers one request, before the real answers start."""

    def do_GET(self):
        self.answer(NO_ITEM)

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(NO_ROWS)

    def answer(self, real):
        self.server.requests.append(self.headers)
        fault = self.server.faults.pop(0) if self.server.faults else (200, {}, json.dumps(real))
        if fault == "hang":
            self.server.closing.wait(30)
        elif fault != "drop":
            status, headers, body = fault
            self.send_response_only(status)
            for name, value in {"Content-Length": len(body.encode()), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.closing = f"http://127.0.0.1:{server.server_port}/", threading.Event()
        server.faults, server.requests = [], []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def waits(monkeypatch):
    """The pauses that the client asked for, which take no time."""
    asked = []
    sleep, own = time.sleep, threading.current_thread()

    def record(seconds):
        # Threads that other tests leave behind, such as Spark's, sleep too.
        (asked.append if threading.current_thread() is own else sleep)(seconds)

    monkeypatch.setattr(time, "sleep", record)
    return asked


def wikibase(url, timeout=20):
    return list(graphprose.describe_wikidata("Q900", api=Api(url=url, timeout=timeout, cache_days=0), skip_bad=True))


def sparql(url, timeout=20):
    return list(graphprose.say(Endpoint(url, "SELECT ?s { ?s ?p ?o }", timeout)))


both = pytest.mark.parametrize("ask", [wikibase, sparql])


@both
@pytest.mark.parametrize(
    ("fault", "wait"),
    [
        ((429, {"Retry-After": 120}, "<html>Too many requests</html>"), 120),
        ((429, {"Retry-After": 900}, ""), 900),
        ((429, {"Retry-After": "Sun, 06 Nov 1994 08:52:00 GMT", "Date": "Sun, 06 Nov 1994 08:49:37 GMT"}, ""), 143),
        ((429, {"Retry-After": "Sun, 06 Nov 1994 08:52:00 GMT"}, ""), 5),
        ((429, {"Retry-After": "Sun, 06 Nov 99999 08:52:00 GMT"}, ""), 5),
        ((429, {"Retry-After": "soon"}, ""), 5),
        ((503, {"Retry-After": 3}, ""), 3),
        ((502, {}, "<html>"), 0.5),
        ((200, {"Content-Length": 999}, HALF), 0.5),
        ((200, {}, HALF + TRACE), 0.5),
        ("drop", 0.5),
    ],
)
def test_a_passing_fault_is_waited_out(ask, server, waits, fault, wait):
    server.faults = [fault]
    ask(server.url)
    assert (waits, len(server.requests)) == ([wait], 2)


@both
def test_a_date_is_by_our_clock_where_the_server_gives_none(ask, server, waits, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_000_000_000.75)
    server.faults = [(429, {"Retry-After": formatdate(1_000_000_200, usegmt=True)}, "")]
    ask(server.url)
    assert waits == [200]


@pytest.mark.parametrize(("asked", "wait"), [(1, 5), (200, 200)])
def test_a_lagging_wikibase_is_waited_for(server, waits, asked, wait):
    server.faults = [(200, {"Retry-After": asked}, '{"error": {"code": "maxlag", "info": "lagged"}}')]
    wikibase(server.url)
    assert waits == [wait]


@both
@pytest.mark.parametrize(
    ("fault", "cause", "requests"),
    [
        ((429, {"Retry-After": 1}, ""), r"HTTP 429.*5 tries", 5),
        ((429, {"Retry-After": 86_400}, ""), "wait of 86400 s", 1),
        ((500, {}, "disk full"), "HTTP 500.*disk full", 4),
        ((403, {}, "Please set a user-agent."), "HTTP 403.*Please set a user-agent", 1),
        ((403, {}, BAN), r"\A[^{<\x1b]*You're banned[^\x1b]*\Z", 1),
        ((404, {}, ""), "HTTP 404", 1),
        ((301, {"Location": "/elsewhere?key=k"}, ""), "redirects to '/elsewhere'", 1),
        ((200, {}, "<html>Main Page</html>"), "the answer is not .*JSON", 1),
        ((200, {}, '{"status": "up"}'), "the answer is not .*JSON", 1),
        ((200, {}, HALF), "cut short", 4),
        ((200, {}, HALF + TRACE), "cut short, because the query timed out", 2),
        ((200, {"Content-Length": 999}, HALF + TRACE), "cut short, because the query timed out", 2),
        ((500, {}, TRACE), "timed out on the server", 2),
        ((200, {"X-SQL-State": "S1TAT"}, json.dumps(NO_ROWS)), "incomplete", 2),
    ],
)
def test_a_lasting_fault_is_an_error_that_names_it(ask, server, waits, fault, cause, requests):
    server.faults = [fault] * 9
    with pytest.raises(InputError, match=cause):
        ask(server.url)
    assert (len(server.requests), len(waits)) == (requests, requests - 1)


@both
def test_a_silent_server_times_out(ask, server, waits):
    server.faults = ["hang"] * 2
    with pytest.raises(InputError, match=r"timed out after 0.1 s \(2 tries\)"):
        ask(server.url, timeout=0.1)


@both
def test_the_user_agent_comes_from_the_environment(ask, server, monkeypatch):
    monkeypatch.setenv("GRAPHPROSE_USER_AGENT", "Test/1 (test@example.org)")
    ask(server.url)
    monkeypatch.setenv("GRAPHPROSE_USER_AGENT", "a\r\nX-Other: b")
    with pytest.raises(UsageError, match="GRAPHPROSE_USER_AGENT"):
        ask(server.url)
    assert [headers["User-Agent"] for headers in server.requests] == ["Test/1 (test@example.org)"]


def test_a_refusal_does_not_repeat_the_credentials(server, monkeypatch):
    monkeypatch.setenv("GRAPHPROSE_ENDPOINT_TOKEN", "hunter2")
    server.faults = [(403, {}, "The token hunter2 may not read /?key=swordfish")]
    with pytest.raises(InputError, match="The token … may not read /\\?…"):
        sparql(server.url + "?key=swordfish")


@pytest.mark.process
def test_the_command_says_why_it_waits(server, run):
    server.faults = [(503, {}, "")]
    done = run("say", "--endpoint", server.url, "--query", "SELECT ?s { ?s ?p ?o }")
    assert "HTTP 503 Service Unavailable; trying again in 0.5 s" in done.stderr


def test_saying_a_file_does_not_load_httpx():
    file = Path(__file__).parents[1] / "examples" / "library.ttl"
    command = [sys.executable, "-X", "importtime", "-m", "graphprose", "say", file]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert ("pyoxigraph" in imports, "httpx" in imports) == (True, False)
