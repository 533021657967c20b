import json
import re
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest


@contextmanager
def _serving(folder, *options):
    pytest.importorskip("fastapi")
    command = [sys.executable, "-m", "graphprose", "serve", "--port", "0", "--cache-days", "0", *map(str, options)]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        try:
            log = ""
            while not (address := re.search(r"(?<=Serving on )\S+", log)):
                log += (line := process.stderr.readline())
                assert line, log
            # A failing test shows the server's log among its own output.
            threading.Thread(target=lambda: sys.stderr.writelines(process.stderr), daemon=True).start()
            with httpx.Client(base_url=address[0], timeout=120, trust_env=False) as client:
                client.folder, client.process = folder, process
                yield client
        finally:
            process.terminate()
            process.wait()


GRAPH = """
@prefix : <http://example.org/> . @prefix dbo: <http://dbpedia.org/ontology/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
:ada a dbo:Mathematician ; rdfs:label "Ada Lovelace" ; dbo:birthPlace :London ; dbo:father :byron ;
  foaf:mbox "zanzibar@hidden.example" ; foaf:nick "Quixotic" .
:byron a dbo:Poet ; rdfs:label "Lord Byron" ; dbo:birthPlace :London .
:odd a dbo:Poet ; rdfs:label "<img src=x onerror=alert(1)><script>alert(2)</script>" ; dbo:influencedBy :byron .
""" + "".join(f':p{n} a dbo:Person ; rdfs:label "Walker {n}" ; dbo:birthPlace :Whitby .\n' for n in range(25))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A client of `graphprose serve`, which is offline, knows two labels and has a graph to browse."""
    folder = tmp_path_factory.mktemp("server")
    (folder / "labels.tsv").write_text("Q900001\tHarbour Bakery\nQ900002\tWhitby\n")
    (folder / "graph.ttl").write_text(GRAPH)
    graph = ["graph.ttl", "--exclude", "foaf:mbox", "--exclude", "foaf:nick"]
    with _serving(folder, *graph, "--offline", "--labels", "labels.tsv", "--jobs", 2) as client:
        yield client


@pytest.fixture
def start(tmp_path):
    """Start a server of the test's own. It is offline unless it is given an `--api`."""
    with ExitStack() as stack:
        yield lambda *options: stack.enter_context(
            _serving(tmp_path, "--jobs", 1, *options, *(() if "--api" in options else ["--offline"]))
        )


class _Peer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.released.wait(60)
        ids = parse_qs(urlsplit(self.path).query).get("ids", [""])[0].split("|")
        entities = {key: {"id": key, "labels": {"en": {"language": "en", "value": f"Thing {key[1:]}"}}} for key in ids}
        content = json.dumps({"entities": entities}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(content)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def peer():
    """A Wikibase on loopback that notes what it is asked, and holds its answers while `released` is clear."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Peer) as peer:
        peer.url, peer.asked, peer.released = f"http://127.0.0.1:{peer.server_port}/", [], threading.Event()
        peer.released.set()
        threading.Thread(target=peer.serve_forever, args=[0.01], daemon=True).start()
        yield peer
        peer.released.set()
        peer.shutdown()
