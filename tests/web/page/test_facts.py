"""The tab "Facts to text"."""

import gzip
import json
import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"
TABLE = "subject,predicate,object\nBo,birthPlace,Oslo\nBo,employer,Acme\n"
CROWD = TABLE.replace("Bo", "Zoë") + "".join(f"Person_{n},knows,Zoë\n" for n in range(14))
DROP = """(files) => { const data = new DataTransfer();
    for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name)); return data; }"""


def drop(tab, files):
    tab.page.dispatch_event("h1", "drop", {"dataTransfer": tab.page.evaluate_handle(DROP, files)})
    return tab.settled()


def test_a_phrase_and_its_edge_light_each_other_by_mouse_and_by_key(visit):
    tab = visit("/#/say").submit(TABLE)
    tab.locator(".phrase", has_text="Oslo").hover()
    expect(tab.locator(".edge.lit")).to_have_text("birth place")
    expect(tab.locator(".caption code")).to_have_text("Bo → birthPlace → Oslo")
    tab.locator(".edge", has_text="employer").locator("text").hover()
    expect(tab.locator(".phrase.lit")).to_have_text("Acme")
    tab.page.get_by_role("heading", level=1).hover()
    expect(tab.locator(".lit")).to_have_count(0)

    keys = tab.page.keyboard
    tab.get_by_role("button", name="Copy", exact=True).focus()
    keys.press("Tab")
    keys.press("ArrowRight")
    expect(tab.locator(".edge.lit")).to_have_text("employer")
    keys.press("Tab")
    expect(tab.locator(".edge:focus")).to_have_class(re.compile(r"\blit\b"))
    tab.page.get_by_role("tab", selected=True).focus()
    keys.press("ArrowRight")
    expect(tab.page.get_by_role("tabpanel", name="Link rules")).to_be_visible()

    long = "word " * 60
    tab.switch("Facts to text").submit(f"Bo | motto | {long}").locator(".phrase").last.hover()
    assert tab.locator(".caption").evaluate("it => it.scrollWidth <= it.clientWidth && it.clientHeight > 50")


def test_the_fact_behind_a_tapped_phrase_shows_beside_it(visit):
    tab = visit("/#/say", "phone")
    phrase = tab.locator(".phrase", has_text="27 November")
    phrase.tap()
    tip = tab.locator(".tip:visible")
    expect(tip).to_contain_text("Ada Lovelace → death date")
    expect(tip).to_be_in_viewport(ratio=1)
    assert abs(tip.bounding_box()["y"] - phrase.bounding_box()["y"]) < 150


def test_subjects_are_listed_searched_linked_and_taken_away(visit, screen):
    tab = visit("/#/say", screen).submit(CROWD)
    listed = tab.get_by_role("navigation", name="Subjects").get_by_role("button")
    expect(listed).to_have_text(["Zoë", *(f"Person {n}" for n in range(14))])
    expect(tab.locator("article")).to_have_count(10)
    listed.last.click()
    expect(tab.locator("article:focus h2")).to_contain_text("Person 13")
    tab.page.keyboard.press("k")
    expect(tab.locator("article:focus h2")).to_contain_text("Person 8")
    tab.press("Show more (4 left)").get_by_role("searchbox").fill("person 12")
    expect(tab.locator("article .prose")).to_have_text(["Person 12 knows Zoë."])
    clipboard = "navigator.clipboard.readText()"
    assert tab.press("Copy").page.evaluate(clipboard) == "Person 12 knows Zoë."
    assert tab.press("Copy all").page.evaluate(clipboard).count("\n\n") == 14
    tab.get_by_role("link", name="Zoë").press("Enter")
    expect(tab.locator("article:focus h2")).to_have_text("Zoë")

    saved = {}
    for label in ("Text", "JSON Lines", "HTML"):
        with tab.page.expect_download() as download:
            tab.press(f"Download {label}")
        saved[download.value.suggested_filename] = download.value.path().read_text(encoding="utf-8")
    texts = [json.loads(line)["text"] for line in saved["input-prose.jsonl"].splitlines()]
    assert saved["input-prose.txt"].splitlines() == texts
    assert saved["input-prose.html"].count("<article") == len(texts) == 15


def test_several_files_are_one_graph_with_their_labels_context_and_lexicon(visit, screen):
    files = {
        "bo.jsonld": '{"@context": "https://example.org/c", "@id": "urn:x:1", "tames": {"@id": "urn:x:2"}}',
        "c.json": '{"@context": {"tames": "urn:x:tames"}}',
        "more.nt": "<urn:x:2> <urn:x:birthPlace> <urn:x:Oslo> .",
        "labels.tsv": "urn:x:1\tBo\nurn:x:2\tRex\n",
        "words.toml": '[frames]\ntames = "{s} has won the trust of {o}"',
    }
    tab = drop(visit("/#/say", screen), files)
    expect(tab.locator(".prose")).to_have_text(["Rex was born in Oslo.", "Bo has won the trust of Rex."])
    expect(tab.press("Remove c.json").get_by_role("alert")).to_contain_text("open or drop it here")
    saved = ("\ufeff" + TABLE.partition("\n")[2].replace(",", ";").replace("\n", "\r\n")).encode()
    tab.open_files({"no header.CSV.gz": gzip.compress(saved)})
    expect(tab.locator(".prose")).to_contain_text("Bo was born in Oslo")
    expect(tab.open_files({"a.csv": b"Bo,birthPlace,Troms\xf8"}).get_by_role("alert")).to_contain_text("not UTF-8")
    expect(tab.open_files({"a.csv": b" " * 2_000_001}).get_by_role("alert")).to_contain_text("limit")


def test_what_is_not_said_is_named_and_counted(visit, screen):
    tab = visit("/#/say", screen)
    expect(tab.locator(".notes li", has_text="Ада Лавлейс").locator(".reason")).to_contain_text("language")
    lines = [
        '<urn:a> <http://schema.org/name> "Acme" .',
        "<urn:a> <http://schema.org/address> _:x .",
        '_:x <http://schema.org/addressLocality> "Reno" .',
        "_:x <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <http://schema.org/PostalAddress> .",
        "<urn:a> <http://www.wikidata.org/prop/direct/P19> <http://www.wikidata.org/entity/Q987654321> .",
        '<urn:b> <http://schema.org/name> "Bee" .',
        "<urn:c> <urn:d> .",
    ]
    tab.open_files({"a.nt": "\n".join(lines).encode()})
    expect(tab.get_by_role("alert")).to_contain_text("tick “Skip bad statements”")
    tab.get_by_label("Skip bad statements").check()
    expect(tab.locator(".bar")).to_contain_text("1 bad statement, 1 subject with only names")
    expect(tab.locator(".notes")).to_contain_text("Acme › address → type → postal address")
    expect(tab.locator(".notes")).to_contain_text("Acme → place of birth")
    tab.open_files({"l.json": b'{"type": "lexeme", "id": "L1", "lemmas": {}, "claims": {}}'})
    expect(tab.locator(".bar")).to_contain_text("1 lexeme")


def test_nothing_typed_is_lost(visit, screen):
    tab = visit("/#/say", screen)
    box, typed = tab.locator("textarea"), "@prefix : <urn:> .\n:a :b :c .\n:a :b ; .\n"
    box.fill(typed)
    expect(tab.locator(".stale")).to_be_visible()
    tab.page.reload()
    expect(box).to_have_value(typed)
    expect(tab.settled().locator(".stale")).to_be_hidden()
    tab.press("Go to line 3").page.keyboard.type(":d ")
    typed = typed.replace(":b ;", ":b :d ;")
    expect(box).to_have_value(typed)

    drop(tab.press("Table"), {"al.nt": "<urn:Al> <urn:birthPlace> <urn:Rome> ."})
    expect(tab.locator(".prose")).to_have_text("Al was born in Rome.")
    tab.press("↩ Bring back my earlier input")
    expect(box).to_have_value(typed)
    expect(tab.page.get_by_role("link", name="API schema")).to_have_attribute("target", "_blank")

    tab.get_by_label("Format").select_option("turtle")
    expect(tab.settled().submit(TABLE).locator(".prose")).to_contain_text("Bo was born in Oslo")


def test_each_example_works_and_fits_a_phone(visit):
    tab = visit("/#/say", "phone")
    for name in ("Facts to text", "Link rules", "Check a text"):
        for example in tab.switch(name).locator("[data-example]").all():
            example.click()
            expect(tab.settled().locator("figure").first).to_be_visible()


def test_awkward_input_is_drawn_and_users_text_stays_text(visit):
    tab = visit("/#/say").submit('{"triples": [["𠮷田_😀", "birthPlace", "Oslo"]]}')
    expect(tab.locator(".phrase")).to_have_text("Oslo")
    rows = ["a,knows,a", "a,likes,b", "a,trusts,b", "a,pays,b", "b,owes,a", "b,sees,__proto__", "b,has,constructor"]
    tab.submit(json.dumps({"triples": [row.split(",") for row in rows]}))
    expect(tab.locator(".edge")).to_have_count(len(rows))
    assert "NaN" not in tab.locator("svg").inner_html()

    tab.submit(json.dumps({"id": MARKUP, "triples": [["Bo", "motto", MARKUP]]}))
    expect(tab.locator("h2").first).to_have_text(f"Entry {MARKUP}")
    expect(drop(tab, {MARKUP: "?", "b": "?"}).locator(".files span").first).to_have_text(MARKUP)
    expect(tab.switch("Check a text").submit(TABLE, MARKUP).locator("article .prose")).to_have_text(MARKUP)
    expect(tab.switch("Link rules").submit(f"trigrams({MARKUP}").get_by_role("alert")).to_be_visible()
    expect(tab.page.locator("main img, main script")).to_have_count(0)


def test_the_neural_engine_shows_what_the_guard_rejected_or_why_it_is_off(visit, server):
    """The answer is scripted, since no input is sure to make a model slip."""
    tab, health = visit("/#/say"), server.get("/health").json()
    tab.page.route("**/health", lambda route: route.fulfill(json=health))
    health["unavailable"] = {"neural": "run pip"}
    tab.page.reload()
    expect(tab.get_by_label("Neural")).to_be_disabled()
    expect(tab.get_by_text("The neural engine is off: run pip")).to_be_visible()

    health["unavailable"] = {}
    tab.page.reload()
    rejection = {"draft": "Bo was born in Oslo.", "text": "Bo was born in Rome.", "reasons": ["no 'Rome'"]}
    record = {"id": "Bo", "text": "Bo is from Oslo.", "engine": "mixed", "facts": [], "skipped": [], "links": []}
    answer = {"records": [record | {"rejected": [rejection]}], "warnings": [], "unsaid": {}}
    tab.settled().page.route("**/api/say", lambda route: route.fulfill(json=answer))
    with tab.page.expect_request("**/api/say") as sent:
        tab.get_by_label("Neural").check()
    assert sent.value.post_data_json["engine"] == "neural"
    expect(tab.locator(".badge")).to_have_text(["Neural and grammar"])
    expect(tab.locator("details li")).to_have_text("Bo was born in Rome.no 'Rome'")
