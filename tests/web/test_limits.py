"""What a request cannot make the server do."""

import base64
import json
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

SMALL = {"triples": [["Bo", "birthPlace", "Oslo"]]}


def test_it_listens_on_loopback(server):
    assert server.base_url.host == "127.0.0.1"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("LOCALHOST.", 200),
        ("[::1]:8000", 200),
        ("rebound.example:8000", 403),
        ("localhost.rebound.example", 403),
        ("127.0.0.1.rebound.example", 403),
        ("[", 403),
    ],
)
def test_it_answers_only_to_its_own_names(server, host, status):
    assert server.get("/", headers={"Host": host}).status_code == status
    assert server.post("/api/say", json=SMALL, headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost:3000", "Host": "localhost:8000"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://localhost:8000", "Host": "localhost:8000"}, 200),
        ({"Origin": "https://behind-a-proxy.example", "Sec-Fetch-Site": "same-origin"}, 200),
    ],
)
def test_other_sites_pages_cannot_call_it(server, headers, status):
    response = server.post("/api/say", content=json.dumps(SMALL), headers={"Content-Type": "text/plain", **headers})
    assert response.status_code == status
    assert "access-control-allow-origin" not in response.headers


def test_the_operator_can_allow_a_name_and_a_site(start):
    server = start("--allow-host", "Prose.example", "--allow-origin", "https://app.example/")
    headers = {"Host": "prose.example", "Origin": "https://app.example", "Sec-Fetch-Site": "cross-site"}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    for response in (
        server.options("/api/say", headers=headers | asking),
        server.post("/api/say", json=SMALL, headers=headers),
    ):
        assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, "https://app.example")
    assert server.post("/api/say", json=SMALL, headers=headers | {"Origin": "https://b.example"}).status_code == 403


def test_no_field_is_taken_for_a_path_or_a_url(server, peer):
    facts, rule = server.folder / "private.ttl", server.folder / "private.txt"
    facts.write_text('<urn:a> <urn:name> "Classified" ; <urn:code> "Classified" .')
    rule.write_text("trigrams(x.classified,y.classified)|0.8")
    for place in (str(facts), facts.name, facts.as_uri(), str(rule), rule.name, peer.url):
        entity = f'<?xml version="1.0"?><!DOCTYPE r [<!ENTITY e SYSTEM "{place}">]>'
        rdf = '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><r:Seq><r:li>&e;</r:li></r:Seq></r:RDF>'
        for job, body in [
            ("say", {"document": place}),
            ("say", {"document": place, "format": "turtle"}),
            ("say", {"document": "", "name": place}),
            ("say", {"document": json.dumps({"@context": place, "@id": "urn:a", "name": "A"})}),
            ("say", {"document": json.dumps({"@context": {"@version": 1.1, "@import": place}, "name": "A"})}),
            ("say", {"document": entity + rdf}),
            ("say", {**SMALL, "labels": [place], "model": place}),
            ("sequence", {"terms": place}),
            ("sequence", {"terms": "Q1 P26 Q2", "api": place}),
            ("explain", {"spec": place}),
            ("explain", {"document": place}),
            ("explain", {"document": entity + "<LIMES><METRIC>&e;</METRIC></LIMES>"}),
            ("check", {"document": place, "text": "A."}),
            ("check", {"spec": place, "text": "A."}),
        ]:
            response = server.post(f"/api/{job}", json=body)
            assert response.status_code in (200, 422), body
            assert "classified" not in response.text.lower(), body
    assert not peer.asked


def test_only_the_pages_own_files_are_served(server):
    assert "default-src 'self'" in server.get("/page/main.js").headers["content-security-policy"]
    for path in ("/page/%2e%2e/app.py", "/page/..%2fapp.py", f"/page/{server.folder}/labels.tsv", "/page/%00"):
        assert server.get(path).status_code == 404


def test_each_limit_is_a_clear_refusal(start):
    server = start("--max-body", 1000, "--fact-limit", 2, "--time-limit", 5)
    three = [["Bo", "knows", name] for name in ("Al", "Jo", "Vi")]
    for response, cause in [
        (server.post("/api/say", json={"document": " " * 1000}), "1,000 bytes"),
        (server.post("/api/say", content=iter([b" " * 600] * 2)), "1,000 bytes"),
        (server.post("/api/say", json={"triples": three}), "limit of 2"),
        (server.post("/api/check", json={"triples": three, "text": "A."}), "limit of 2"),
    ]:
        assert response.status_code == 413
        assert cause in response.json()["error"]
    with socket.create_connection(("127.0.0.1", server.base_url.port), timeout=60) as stalled:
        stalled.sendall(b"POST /api/say HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert stalled.recv(12) == b"HTTP/1.1 408"


@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited only on Linux")
def test_a_small_document_that_unfolds_to_gigabytes_is_stopped(server):
    lines = (f"p:a{number} p:b p:c{number} ." for number in range(10_000))
    document = f"@prefix p: <http://example.org/{'x' * 500_000}/> .\n" + "\n".join(lines)
    assert server.post("/api/say", json={"document": document, "format": "turtle"}).status_code == 413
    assert server.post("/api/say", json=SMALL).status_code == 200


def test_slow_requests_block_no_quick_one(start, peer):
    server = start("--api", peer.url, "--time-limit", 100)
    peer.released.clear()
    with ThreadPoolExecutor() as pool:
        slow = [pool.submit(server.post, "/api/sequence", json={"terms": "Q1 spouse Q2"}) for _ in range(3)]
        while len(peer.asked) < 2 and not any(each.done() for each in slow):
            time.sleep(0.05)
        assert server.post("/api/say", json=SMALL).status_code == 200
        assert not any(each.done() for each in slow)
        peer.released.set()
        assert [each.result().status_code for each in slow] == [200] * 3


def test_work_is_stopped_at_the_time_limit_and_the_server_goes_on(start, peer):
    server = start("--api", peer.url, "--time-limit", 5)
    peer.released.clear()
    response = server.post("/api/sequence", json={"terms": "Q1 spouse Q2"})
    assert response.status_code == 424
    assert "5 seconds" in response.json()["error"]
    assert server.post("/api/say", json=SMALL).status_code == 200


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--labels", "absent.tsv"], "absent.tsv"),
        (["--lexicon", "absent.toml"], "absent.toml"),
        (["--allow-origin", "*"], "not one site"),
        (["--host", ""], "--host is empty"),
    ],
)
def test_the_operators_mistakes_stop_the_start(server, run, options, cause):
    result = run("serve", "--port", 0, "--offline", *options, timeout=60)
    assert result.returncode == 2
    assert cause in result.stderr


def test_a_port_in_use_is_a_clear_error(server, run):
    result = run("serve", "--port", server.base_url.port, "--offline", timeout=60)
    assert result.returncode == 2
    assert "Choose another --host or --port" in result.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_stopping_leaves_no_worker(start, number):
    psutil = pytest.importorskip("psutil")
    server = start()
    server.post("/api/say", json=SMALL)
    workers = psutil.Process(server.process.pid).children()
    assert workers
    server.process.send_signal(number)
    assert server.process.wait(30) == 128 + number
    assert not [each for each in psutil.wait_procs(workers, 10)[1] if each.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize("depth", [300, 600, 900, 5000])
def test_deep_nesting_is_refused(server, depth):
    body = '{"text": "A.", "rule": ' + '{"a": ' * depth + "1" + "}" * (depth + 1)
    assert server.post("/api/check", content=body).status_code in (400, 413, 422)


def test_a_small_file_is_read_under_a_large_limit(start):
    file = {"name": "facts.tsv", "content": base64.b64encode(b"Bo\tbirthPlace\tOslo\n").decode()}
    answer = start("--max-body", 10**9).post("/api/say", json={"files": [file], "output": "text"})
    assert answer.text == "Bo was born in Oslo.\n"
