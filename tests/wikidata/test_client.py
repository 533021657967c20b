import re
import time

import pytest

import graphprose
from graphprose.wikidata.client import Api

BORN = "Bo was born in Oslo."


@pytest.fixture
def server(wikibase, wd):
    wikibase.add(wd.item("Q900", "Bo", P19="Q901"), wd.item("Q901", "Oslo"), wd.item("P19", "place of birth"))
    return wikibase


@pytest.fixture
def describe(server):
    def describe(ids="Q900", labels=(), **settings):
        paragraphs = graphprose.describe_wikidata(ids, api=Api(url=server.url, **settings), labels=labels)
        return [paragraph.text for paragraph in paragraphs]

    return describe


def test_the_command_fetches_items_and_then_their_labels(run, server):
    done = run("wikidata", "q900", "--api", server.url, "--user-agent", "Test/1 (test@example.org)")
    assert (done.returncode, done.stdout) == (0, BORN + "\n")
    assert [request["ids"] for request in server.requests] == ["Q900", "P19|Q901"]
    assert {(each["user-agent"], each["maxlag"]) for each in server.requests} == {("Test/1 (test@example.org)", "5")}


def test_requests_hold_fifty_ids_and_paragraphs_keep_their_order(describe, server, wd):
    ids = [f"Q{number}" for number in range(1120, 1000, -1)]
    server.add(*(wd.item(key, f"Bo{key[1:]}", P19="Q901") for key in ids))
    assert describe(ids) == [f"Bo{key[1:]} was born in Oslo." for key in ids]
    assert [request["ids"].count("|") + 1 for request in server.requests] == [50, 2, 50, 20]


def test_label_files_come_before_the_api(describe, server):
    assert describe(labels={"Q901": "Christiania"}) == ["Bo was born in Christiania."]
    assert server.requests[-1]["ids"] == "P19"


def test_redirects_are_followed(server, wd):
    server.redirects = {"Q800": "Q900", "Q801": "Q901"}
    server.add(wd.item("Q900", "Bo", P19="Q801"))
    (paragraph,) = graphprose.describe_wikidata("Q800", api=server.url)
    assert (paragraph.id, paragraph.text) == ("Q900", BORN)


@pytest.mark.parametrize(("options", "status"), [([], 2), (["--skip-bad"], 0)])
def test_missing_ids_are_named_and_the_rest_is_written(run, server, tmp_path, options, status):
    done = run("wikidata", "Q777", "Q99999999999", "Q900", "--api", server.url, "-o", "out.txt", *options)
    assert done.returncode == status
    assert "Q777" in done.stderr
    assert "Q99999999999" in done.stderr
    assert run("wikidata", "Q777", "Q900", "--api", server.url, *options).stdout == BORN + "\n"


def test_a_malformed_id_is_refused_before_any_request(describe, server):
    with pytest.raises(graphprose.UsageError, match="Q1&props"):
        describe("Q900 Q1&props")
    assert not server.requests


def test_another_wikibases_numbers_mean_what_its_labels_say(describe, server, wd):
    server.add(wd.item("P19", "mentor"), wd.item("P3", "spouse"), wd.item("P4", "end time"))
    server.add(wd.item("Q902", "Al", P3=wd.claim("Q900", P4=wd.year(2001))))
    first, second = describe("Q900 Q902")
    assert re.fullmatch("(Bo's mentor|The mentor of Bo) is Oslo.", first)
    assert second == "Al was married to Bo until 2001."


def test_the_cache_is_used_until_it_expires_and_offline_even_then(describe, server, monkeypatch):
    assert describe() == describe() == [BORN]
    assert len(server.requests) == 2
    later = time.time() + 8 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert describe(offline=True) == [BORN]
    assert len(server.requests) == 2
    assert describe() == [BORN]
    assert len(server.requests) == 4


def test_each_wikibase_has_its_own_cache_entries(describe, server):
    describe()
    with pytest.raises(graphprose.InputError, match="Q900"):
        list(graphprose.describe_wikidata("Q900", api=server.url + "/other", offline=True))


def test_no_cache_and_offline_leave_nothing_behind(describe, server, tmp_path):
    with pytest.raises(graphprose.InputError, match="`offline`"):
        describe(offline=True)
    assert not server.requests
    assert describe(cache_days=0) == [BORN]
    assert not list(tmp_path.iterdir())


def test_a_damaged_cache_is_an_error_with_a_remedy(describe, tmp_path):
    (tmp_path / "wikidata.sqlite").write_text("not a database, but long enough to have a header")
    with pytest.raises(graphprose.InputError, match="Delete it"):
        describe(cache=tmp_path)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((403, {}, ""), "`Api.user_agent`"),
        ((404, {}, ""), "api.php"),
        ((200, {}, {"error": {"code": "readapidenied", "info": "Log in."}}), "readapidenied"),
        ((200, {}, {"entities": {"Q900": {"id": "Q900", "claims": 7}}}), "malformed entity Q900"),
    ],
)
def test_a_fault_is_an_error_and_is_not_cached(describe, server, fault, cause):
    server.faults = [fault]
    with pytest.raises(graphprose.InputError, match=cause):
        describe()
    assert describe() == [BORN]


def test_a_password_in_the_address_is_neither_shown_nor_stored(run, server, tmp_path):
    address = server.url.replace("//", "//user:hunter2@")
    done = run("wikidata", "Q900", "Q777", "--api", address)
    assert done.stdout == BORN + "\n"
    assert "hunter2" not in done.stderr
    assert b"hunter2" not in (tmp_path / "cache" / "wikidata.sqlite").read_bytes()


@pytest.mark.parametrize("settings", [{"user_agent": "a\r\nX-Other: b"}, {"timeout": 0}, {"cache_days": -1}])
def test_bad_settings_are_refused(describe, server, settings):
    with pytest.raises(graphprose.UsageError):
        describe(**settings)
    assert not server.requests
