import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest

WD = "http://www.wikidata.org/entity/"


def snak(value, datatype=None):
    """A value written briefly: `Q1`, `somevalue`, `novalue`, a whole datavalue, or any other string."""
    if value in ("somevalue", "novalue"):
        return {"snaktype": value}
    if isinstance(value, str):
        is_id = value[:1] in "PQ" and value[1:].isdigit()
        value = {"type": "wikibase-entityid", "value": {"id": value}} if is_id else {"type": "string", "value": value}
    return {"snaktype": "value", "datavalue": value} | ({"datatype": datatype} if datatype else {})


def claim(value, rank="normal", datatype=None, **qualifiers):
    written = {"mainsnak": snak(value, datatype), "rank": rank}
    return written | ({"qualifiers": {key: [snak(each)] for key, each in qualifiers.items()}} if qualifiers else {})


def item(entity_id, label=None, **claims):
    def statements(values):
        listed = values if isinstance(values, list) else [values]
        return [each if isinstance(each, dict) and "mainsnak" in each else claim(each) for each in listed]

    return {
        "type": "property" if entity_id.startswith("P") else "item",
        "id": entity_id,
        "labels": {"en": {"language": "en", "value": label}} if label else {},
        "claims": {key: statements(values) for key, values in claims.items()},
    }


def time(date, precision=11, calendar="Q1985727"):
    value = {"time": f"{date}T00:00:00Z", "precision": precision, "calendarmodel": WD + calendar}
    return {"type": "time", "value": value}


def amount(number, unit=None, bounds=None):
    value = {"amount": number, "unit": WD + unit if unit else "1"}
    return {"type": "quantity", "value": value | dict(zip(["lowerBound", "upperBound"], bounds or [], strict=False))}


def dump(*entities):
    return "[\n" + ",\n".join(map(json.dumps, entities)) + "\n]\n"


@pytest.fixture(scope="session")
def wd():
    """Builders of entity JSON."""
    return SimpleNamespace(
        item=item, claim=claim, time=time, amount=amount, dump=dump, year=lambda year: time(f"+{year}-00-00", 9)
    )


class Wikibase(ThreadingHTTPServer):
    """`wbgetentities` on loopback. Each of `faults` answers one request, before the real answers start."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/w/api.php"
        self.entities, self.redirects, self.faults, self.requests = {}, {}, [], []

    def add(self, *entities):
        self.entities |= {entity["id"]: entity for entity in entities}

    def answer(self, query):
        ids = query["ids"].split("|")
        if len(ids) > 50:
            return {"error": {"code": "toomanyvalues", "info": "The limit is 50."}}
        if too_high := [key for key in ids if int(key[1:]) >= 2**31]:
            return {"error": {"code": "no-such-entity", "info": "Could not find it.", "id": too_high[0]}}
        return {"entities": {key: self.entity(key, query["props"].split("|")) for key in ids}, "success": 1}

    def entity(self, key, props):
        target = self.redirects.get(key, key)
        if target not in self.entities:
            return {"id": key, "missing": ""}
        entity = {name: value for name, value in self.entities[target].items() if name in ("id", "type", *props)}
        return entity | ({"redirects": {"from": key, "to": target}} if key != target else {})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        query = {key: values[0] for key, values in parse_qs(urlsplit(self.path).query).items()}
        self.server.requests.append(query | {"user-agent": self.headers["User-Agent"]})
        status, headers, body = (
            self.server.faults.pop(0) if self.server.faults else (200, {}, self.server.answer(query))
        )
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def wikibase():
    with Wikibase() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHPROSE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
