"""The routes for a graph, and files in a request."""

import base64
import gzip
import json

import pytest

ADA = "http://example.org/ada"


def file(name, content, role="input"):
    content = content.encode() if isinstance(content, str) else content
    return {"name": name, "content": base64.b64encode(content).decode(), "role": role}


def test_search_leads_to_a_page(server):
    [hit] = server.get("/api/search", params={"q": "lovelase"}).json()["results"]
    page = server.get("/api/entity", params={"id": hit["id"]}).json()
    assert (page["name"], page["classes"]) == ("Ada Lovelace", ["mathematician"])
    assert page["records"][0]["text"] == hit["summary"]
    assert {"name": "poet", "count": 2} in server.get("/api/classes").json()["classes"]
    assert "zanzibar" not in json.dumps(page)
    assert [server.get("/api/search", params={"q": q}).json()["total"] for q in ("zanzibar", "quixotic")] == [0, 0]


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("entity", 422),
        ("entity?id=graph.ttl", 404),
        ("search?type=giraffe", 404),
        ("search?q=ada&exclude=father", 422),
        ("search?q=ada&q=byron", 422),
        ("search?limit=101", 422),
        ("search?lang=xx", 422),
    ],
)
def test_a_bad_query_gets_its_cause(server, address, status):
    answer = server.get(f"/api/{address}")
    assert (answer.status_code, bool(answer.json()["error"])) == (status, True)


def test_an_id_that_is_an_address_is_not_fetched(server, peer):
    assert server.get("/api/entity", params={"id": peer.url}).status_code == 404
    assert not peer.asked


def test_another_site_cannot_search(server):
    assert server.get("/api/search?q=ada", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert server.get("/", params={"id": ADA}, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


def test_pasted_facts_cannot_draw_an_excluded_name_out_of_the_labels(start, tmp_path):
    (tmp_path / "graph.nt").write_text("<urn:a> <urn:knows> <urn:b> .")
    (tmp_path / "names.nt").write_text('<urn:a> <http://xmlns.com/foaf/0.1/name> "Quentin" .')
    server = start("graph.nt", "--labels", "names.nt", "--exclude", "foaf:name")
    answer = server.post("/api/say", json={"document": "<urn:a> <urn:knows> <urn:c> .", "aids": True})
    assert answer.json()["records"]
    assert "Quentin" not in answer.text + server.get("/api/entity?id=urn:a").text


def test_a_file_in_a_request_names_no_path(server):
    package = {"resources": [{"name": "labels", "path": "labels.tsv"}]}
    for given in (file("datapackage.json", json.dumps(package)), file("graph.ttl", "")):
        answer = server.post("/api/say", json={"files": [given]})
        assert answer.status_code in (200, 422)
        assert "Harbour" not in answer.text
        assert "Lovelace" not in answer.text


def test_typed_lines_are_triples_unless_they_have_a_header(server):
    for typed in ("Bo | birthPlace | Oslo", "Bo, birthPlace, Oslo", "name, age, birthPlace\nBo, 4, Oslo"):
        [record] = server.post("/api/say", json={"document": typed}).json()["records"]
        assert "born in Oslo" in record["text"]


def test_a_faulty_lexicon_goes_by_its_own_name(server):
    body = {"document": "Bo, likes, Al", "files": [file("mine.toml", "[frames]\nlikes = ", "lexicon")]}
    fault = server.post("/api/say", json=body).json()
    assert (fault["source"], fault["line"]) == ("mine.toml", 2)


def test_a_file_may_not_unpack_without_end(server):
    packed = gzip.compress(b" " * 50_000_001, 1)
    assert server.post("/api/say", json={"files": [file("a.csv.gz", packed)]}).status_code == 413
    assert server.post("/api/say", json={"files": [file("a.csv.gz", gzip.compress(packed))]}).status_code == 422


def test_a_filter_with_no_graph_is_refused(run):
    done = run("serve", "--exclude", "email")
    assert done.returncode == 2
    assert "Give its files" in done.stderr
