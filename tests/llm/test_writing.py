"""A server's model behind the guard, and through each way in."""

import json

import msgspec
import pytest

import graphprose

BO = [("Bo", "birthPlace", "Oslo")]
REWORDED = "Bo came into the world in Oslo."
FILM = [("Red_Harbour", "director", "Ines_Duarte")]
TRUE, FALSE = "Ines Duarte directed Red Harbour.", "Ines Duarte directed Red Harbour in 1999."


def test_one_retry_says_what_was_refused(shipped, scripted):
    server = scripted(lambda data: TRUE if "refused" in data else FALSE)
    verbaliser = graphprose.Verbaliser(**server.options)
    [paragraph] = verbaliser.say(FILM)
    assert (paragraph.text, paragraph.engine) == (TRUE, "llm")
    _, second = server.asked
    assert second["refused"] == FALSE
    assert "1999" in "".join(second["reasons"])

    server.requests.clear()
    server.script = lambda _: "PWNED"
    facts = [*BO, ("Bo", "employer", "Acme"), ("Bo", "deathPlace", "Rome")]
    assert [each.to_record() for each in verbaliser.say(facts)] == [each.to_record() for each in graphprose.say(facts)]
    assert len(server.requests) == 2


def test_a_run_of_terms_is_held_to_them(shipped, scripted):
    server = scripted(lambda data: "Ines Duarte is the director of Red Harbour." if "refused" in data else FALSE)
    said = graphprose.sequence(["Ines Duarte", "Red Harbour", "director"], **server.options)
    assert (said.text, said.engine) == ("Ines Duarte is the director of Red Harbour.", "llm")
    assert server.asked[0] == {"terms": [{"thing": "Ines Duarte"}, {"thing": "Red Harbour"}, {"property": "director"}]}


def test_a_walk(scripted, run):
    done = run("sequence", "Bo", "place of birth", "Oslo", *scripted().flags, "--no-guard")
    assert done.stdout == f"{REWORDED}\n"


def test_wikidata(scripted, run):
    def entity(key, label, **rest):
        return {"type": "item", "id": key, "labels": {"en": {"language": "en", "value": label}}, **rest}

    snak = {"snaktype": "value", "datavalue": {"type": "wikibase-entityid", "value": {"id": "Q2"}}}
    bo = entity("Q1", "Bo", claims={"P19": [{"mainsnak": snak, "rank": "normal"}]})
    server = scripted()
    server.page = {"entities": {"Q1": bo, "Q2": entity("Q2", "Oslo"), "P19": entity("P19", "place of birth")}}
    done = run("wikidata", "Q1", "--api", server.url, "--cache-days", 0, *server.flags, "--no-guard")
    assert done.stdout.strip() == REWORDED


def test_a_request_to_serve_cannot_name_a_server(scripted):
    from graphprose.web.bodies import SayRequest, SequenceRequest

    for shape, body in ((SayRequest, {"triples": BO}), (SequenceRequest, {"terms": "Bo spouse Al"})):
        for name, value in scripted().options.items():
            with pytest.raises(msgspec.ValidationError, match=name):
                msgspec.json.decode(json.dumps(body | {name: value}), type=shape)


def test_a_verbaliser_checks_without_its_server(scripted):
    server = scripted()
    verbaliser = graphprose.Verbaliser(llm_url=server.url, model="tiny", guard=False)
    assert verbaliser.check(BO, "Bo was born in Oslo.")
    with pytest.raises(graphprose.UsageError, match="does not word link rules"):
        verbaliser.explain("levenshtein(x.name,y.name)|0.5")
    assert not server.requests
    assert next(verbaliser.say(BO)).text == REWORDED


def test_langchain(scripted):
    pytest.importorskip("langchain_core")
    from graphprose.loaders.langchain import GraphproseLoader

    [document] = GraphproseLoader(BO, **scripted().options, guard=False).load()
    assert (document.page_content, document.metadata["engine"]) == (REWORDED, "llm")


def test_llamaindex(scripted):
    pytest.importorskip("llama_index.core")
    from graphprose.loaders.llamaindex import GraphproseReader

    [document] = GraphproseReader(**scripted().options, guard=False).load_data(BO)
    assert (document.text, document.metadata["engine"]) == (REWORDED, "llm")
