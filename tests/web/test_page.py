"""The page, in a real Chromium."""

import re
import shutil

import pytest

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = pytest.mark.browser
expect = playwright.expect
expect.set_options(timeout=30_000)

LIT = re.compile(r"\blit\b")
MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"
TABLE = "subject,predicate,object\nBo,birthPlace,Oslo\nBo,employer,Acme\n"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=[*quiet, "--disable-sync", "--no-first-run"])


@pytest.fixture
def page(browser, server):
    """The page with its first example shown. It must raise no error, break no policy and ask no other server."""
    with browser.new_context(base_url=str(server.base_url), viewport={"width": 1280, "height": 900}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(str(server.base_url)) or faults.append(sent.url))
        page.goto("/")
        expect(page.locator("#say article").first).to_be_visible()
        yield page
        assert not faults


def opened(page, name):
    page.get_by_role("tab", name=name).click()
    return settled(page.get_by_role("tabpanel"))


def settled(panel):
    expect(panel.locator(".results")).to_have_attribute("aria-busy", "false")
    return panel


def submitted(panel, document):
    panel.locator("[name=document]").fill(document)
    panel.locator("[type=submit]").click()
    return settled(panel)


def test_a_phrase_lights_its_edge_and_an_edge_its_phrase(page):
    panel = submitted(page.locator("#say"), TABLE)
    panel.locator(".phrase", has_text="Oslo").hover()
    expect(panel.locator(".edge.lit")).to_have_text("birth place")
    expect(panel.locator(".caption")).to_have_text("Bo → birthPlace → Oslo")
    panel.locator(".edge", has_text="employer").locator("text").hover()
    expect(panel.locator(".phrase.lit")).to_have_text("Acme")
    page.get_by_role("heading", level=1).hover()
    expect(panel.locator(".lit")).to_have_count(0)


def test_all_of_it_works_by_keyboard(page):
    panel = page.locator("#say")
    panel.locator("textarea").fill(TABLE)
    page.keyboard.press("Control+Enter")
    expect(panel.locator("h2")).to_have_text(["Bo"])
    for _ in range(10):
        if not page.locator(".phrase:focus").count():
            page.keyboard.press("Tab")
    expect(panel.locator(".edge.lit")).to_have_text("birth place")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    first = panel.locator(".phrase.lit").inner_text()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".edge:focus")).to_have_class(LIT)
    assert {first, panel.locator(".phrase.lit").inner_text()} == {"Oslo", "Acme"}
    page.get_by_role("tab", selected=True).focus()
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("tabpanel", name="Check a text")).to_be_visible()


def test_skipped_facts_are_listed_with_reasons(page):
    expect(page.locator("#say .notes li", has_text="Ада Лавлейс").locator(".reason")).to_contain_text("language")


@pytest.mark.parametrize("tab", ["Facts to text", "Link rules", "Check a text"])
def test_each_example_works_and_fits_a_phone(page, tab):
    page.set_viewport_size({"width": 360, "height": 740})
    panel = opened(page, tab)
    for example in panel.locator("[data-example]").all():
        example.click()
        expect(settled(panel).locator("figure").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_file_may_be_opened_or_dropped(page):
    panel = page.locator("#say")
    saved = ("\ufeff" + TABLE.partition("\n")[2].replace(",", ";").replace("\n", "\r\n")).encode()
    panel.locator("[type=file]").set_input_files({"name": "no header.CSV", "mimeType": "text/csv", "buffer": saved})
    expect(panel.locator(".prose").first).to_contain_text("Bo was born in Oslo")
    dropped = page.evaluate_handle(
        """() => { const data = new DataTransfer();
        data.items.add(new File(["<urn:Al> <urn:birthPlace> <urn:Rome> ."], "al.nt")); return data; }"""
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    expect(panel.locator(".prose").first).to_have_text("Al was born in Rome.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"Bo,birthPlace,Troms\xf8", "not UTF-8"), (b" " * 2_000_001, "limit")],
    ids=["latin-1", "large"],
)
def test_a_file_that_cannot_be_taken_is_refused_with_its_cause(page, content, cause):
    page.locator("#say [type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": content})
    expect(page.get_by_role("alert")).to_contain_text(cause)


def test_a_fault_leads_to_its_line(page):
    panel = submitted(page.locator("#say"), "@prefix : <urn:> .\n:a :b :c .\n:a :b ; .\n")
    panel.get_by_role("button", name="Go to line 3").click()
    assert panel.locator("textarea").evaluate("a => a.value.slice(a.selectionStart, a.selectionEnd)") == ":a :b ; ."


def test_spans_are_right_after_letters_outside_the_basic_plane(page):
    panel = submitted(page.locator("#say"), '{"triples": [["𠮷田_😀", "birthPlace", "Oslo"]]}')
    expect(panel.locator(".phrase")).to_have_text("Oslo")


def test_loops_parallel_edges_and_awkward_names_are_drawn(page):
    rows = ["a,knows,a", "a,likes,b", "a,trusts,b", "a,pays,b", "b,owes,a", "b,sees,__proto__", "b,has,constructor"]
    triples = str([row.split(",") for row in rows]).replace("'", '"')
    panel = submitted(page.locator("#say"), f'{{"triples": {triples}}}')
    expect(panel.locator(".edge")).to_have_count(len(rows))
    assert "NaN" not in panel.locator("svg").inner_html()


def test_many_records_come_a_few_at_a_time(page):
    panel = submitted(page.locator("#say"), TABLE + "".join(f"Person_{n},birthPlace,Oslo\n" for n in range(14)))
    expect(panel.locator("article")).to_have_count(10)
    panel.get_by_role("button", name="Show more (5 left)").click()
    expect(panel.locator("article")).to_have_count(15)


def test_users_text_stays_text(page):
    panel = submitted(page.locator("#say"), f'{{"id": "{MARKUP}", "triples": [["Bo", "motto", "{MARKUP}"]]}}')
    expect(panel.locator("h2")).to_have_text(f"Entry {MARKUP}")
    panel = opened(page, "Check a text")
    panel.locator("[name=text]").fill(MARKUP)
    expect(submitted(panel, TABLE).locator("article .prose")).to_have_text(MARKUP)
    expect(submitted(opened(page, "Link rules"), f"trigrams({MARKUP}").get_by_role("alert")).to_be_visible()
    expect(page.locator("main img, main script")).to_have_count(0)


def test_switching_to_the_neural_engine_shows_what_the_guard_rejected(page):
    """The answer is scripted, since no input is sure to make a model slip."""
    rejection = {
        "draft": "Bo was born in Oslo.",
        "text": "Bo was born in Rome.",
        "reasons": ["no fact supports 'Rome'"],
    }
    record = {"id": "Bo", "text": "Bo is from Oslo.", "engine": "mixed", "facts": [], "skipped": []}
    page.route("**/health", lambda route: route.fulfill(json={"unavailable": {}, "max_body": 10**6}))
    page.reload()
    panel = settled(page.locator("#say"))
    answer = {"records": [record | {"rejected": [rejection]}], "warnings": []}
    page.route("**/api/say", lambda route: route.fulfill(json=answer))
    with page.expect_request("**/api/say") as sent:
        panel.get_by_label("Neural").check()
    assert sent.value.post_data_json["engine"] == "neural"
    expect(panel.locator(".badge")).to_have_text(["Neural and grammar"])
    expect(panel.locator("details li")).to_have_text("Bo was born in Rome.no fact supports 'Rome'")


def test_an_engine_that_the_server_lacks_is_off_with_the_reason(page):
    page.route("**/health", lambda route: route.fulfill(json={"unavailable": {"neural": "run pip"}, "max_body": 10**6}))
    page.reload()
    expect(page.get_by_label("Neural")).to_be_disabled()
    expect(page.get_by_text("The neural engine is off: run pip")).to_be_visible()


def test_a_rule_has_a_tree_and_a_text_in_four_languages(page, server):
    panel = opened(page, "Link rules")
    expect(panel.locator(".tree span")).to_have_count(5)
    expect(panel.locator(".prose li li")).to_have_count(2)
    spec = panel.locator("textarea").input_value()
    for name, lang in [("Deutsch", "de"), ("Español", "es"), ("Français", "fr"), ("English", "en")]:
        panel.get_by_label(name).check()
        record = server.post("/api/explain", json={"spec": spec, "lang": lang}).json()
        expect(panel.locator(f".prose[lang={lang}] p").first).to_have_text(record["text"].splitlines()[0])
        expect(panel.locator(".tree span").first).to_have_text(record["tree"]["text"])


def test_check_marks_what_is_unsupported_and_what_is_missing(page):
    panel = opened(page, "Check a text")
    panel.locator("[name=text]").fill("Bo was born in Oslo in 1970.")
    submitted(panel, TABLE)
    expect(panel.locator("mark")).to_have_text("1970")
    expect(panel.locator(".edge.missing")).to_have_text("employer")
    panel.locator(".findings li", has_text="Missing").hover()
    expect(panel.locator(".edge.missing")).to_have_class(LIT)
    panel.get_by_role("button", name="Faithful").click()
    expect(panel.locator("h2")).to_have_text("No faults found")
