"""The neural engine and the deep check, where the server has their models and where it has not."""

import os

import pytest

FILM = {"triples": [["Red_Harbour", "director", "Ines_Duarte"]]}
REVERSED = {**FILM, "text": "Ines Duarte was directed by Red Harbour."}


def test_without_models_it_says_what_to_install_and_the_grammar_works(start, tmp_path, monkeypatch):
    (tmp_path / "graphprose_models.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    server = start()
    assert server.get("/health").json()["unavailable"].keys() >= {"neural"}
    response = server.post("/api/say", json={**FILM, "engine": "neural"})
    assert response.status_code == 409
    assert "pip install" in response.json()["error"]
    assert server.post("/api/say", json=FILM).status_code == 200


def test_a_model_takes_only_so_much(server):
    many = [[f"Tower_{number}", "location", "Oslo"] for number in range(201)]
    for triples in (many, [["Bo", "motto", "word " * 10_000]]):
        response = server.post("/api/say", json={"triples": triples, "engine": "neural"})
        assert response.status_code == 413
        assert "a model takes at most" in response.json()["error"]


@pytest.mark.model
def test_the_shipped_models_write_and_judge(server, start, peer):
    if lack := server.get("/health").json()["unavailable"].get("neural"):
        pytest.skip(lack)
    # Not offline, since the models' bases may have to be downloaded.
    server = start("--api", peer.url)
    record = server.post("/api/say", json={**FILM, "engine": "neural"}, timeout=600).json()
    assert record["engine"] == "neural"
    assert record["text"][slice(*record["facts"][0]["span"])] == "Ines Duarte"
    assert all(rejection["reasons"] for rejection in record["rejected"])
    walk = server.post("/api/sequence", json={"terms": "Alien director Scott", "engine": "neural"}).json()
    assert (len(walk["facts"]), walk["engine"]) == (1, "neural")
    assert server.post("/api/check", json=REVERSED).json()["faithful"] is None
    assert server.post("/api/check", json={**REVERSED, "deep": True}, timeout=600).json()["faithful"] is False
