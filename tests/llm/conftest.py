import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"path": self.path, "headers": self.headers, **body})
        answer = self.server.script(json.loads(body["messages"][-1]["content"]))
        if isinstance(answer, str):
            answer = (200, {"choices": [{"message": {"content": answer}, "finish_reason": "stop"}]})
        self.reply(*answer)

    def do_GET(self):
        self.reply(200, self.server.page)

    def reply(self, status, content, *headers):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), "Retry-After-Ms": 1, **dict(headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


class Scripted(ThreadingHTTPServer):
    """`script` turns a question's data into the model's words, or into a status, a body and any headers."""

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), Handler)
        self.script, self.requests = script, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.options = {"engine": "llm", "llm_url": self.url, "model": "acme/tiny"}
        self.flags = ["--engine", "llm", "--llm-url", self.url, "--model", "acme/tiny"]
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def asked(self):
        return [json.loads(request["messages"][-1]["content"]) for request in self.requests]

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture(autouse=True)
def answers(tmp_path, monkeypatch):
    """The file of this test's own cache of answers. Converted models stay where they are."""
    pytest.importorskip("openai")
    monkeypatch.delenv("GRAPHPROSE_LLM_KEY", raising=False)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr("graphprose.neural.llm.chat.cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr("openai._base_client.INITIAL_RETRY_DELAY", 0.001)
    return tmp_path / "cache" / "llm.sqlite"


@pytest.fixture
def scripted():
    """Start a server on loopback. By default it rewords one verb."""
    servers = []

    def start(script=lambda data: data["text"].replace("was born", "came into the world")):
        servers.append(Scripted(script))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def shipped():
    """Skips unless the guard can run."""
    if not (find_spec("torch") and find_spec("graphprose_models")):
        pytest.skip('needs: pip install ".[llm]" ./models')
