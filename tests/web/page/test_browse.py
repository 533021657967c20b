"""The tab "Browse"."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.browser


def test_a_reader_finds_a_thing_follows_a_name_and_comes_back(visit, screen):
    tab = visit("/", screen)
    tab.get_by_role("searchbox").fill("lovelase")
    expect(tab.locator(".hits a")).to_have_text(["Ada Lovelace"])
    tab.locator(".hits a").click()
    byron = tab.locator(".prose").get_by_role("link", name="Lord Byron")
    tab.point_at(byron)
    expect(tab.locator(".tip")).to_contain_text("Ada Lovelace → father → Lord Byron")
    (tab.get_by_role("link", name="Go to Lord Byron").tap if tab.is_phone else byron.click)()
    expect(tab.locator("h2").first).to_have_text("Lord Byron")
    expect(tab.locator("aside")).to_contain_text("Father1")
    expect(tab.locator("aside").get_by_role("link").first).to_have_text("Ada Lovelace")

    tab.page.reload()
    expect(tab.page).to_have_title("Lord Byron – graphprose")
    tab.settled().get_by_text("facts said, as a graph").click()
    expect(tab.locator(".edge", has_text="birth place")).to_be_visible()
    tab.page.go_back()
    expect(tab.locator("h2").first).to_have_text("Ada Lovelace")
    tab.page.go_back()
    expect(tab.get_by_role("searchbox")).to_have_value("lovelase")
    tab.get_by_role("searchbox").fill("zanzibar")
    expect(tab.get_by_text("Nothing matches")).to_be_visible()


def test_long_lists_come_in_parts_and_users_text_stays_text(visit, screen):
    tab = visit("/", screen)
    tab.get_by_role("link", name="Person 25").click()
    expect(tab.locator("h2").first).to_have_text("Person25 things")
    expect(tab.press("Show more (5 left)").locator(".hits li")).to_have_count(25)
    tab.page.goto("/?id=http://example.org/Whitby")
    expect(tab.press("Show more (15 left)").locator("aside li")).to_have_count(25)

    tab.page.goto("/?type=poet")
    tab.get_by_role("link", name="alert").click()
    expect(tab.locator("h2").first).to_contain_text("alert(2)")
    tab.page.goto("/?id=<img src=x onerror=alert(1)>")
    expect(tab.get_by_role("alert")).to_contain_text("<img src=x")
    expect(tab.page.locator("main img, main script")).to_have_count(0)


def test_each_language_on_offer_has_its_own_address(visit, server):
    tab = visit("/?id=http://example.org/byron")
    for lang in reversed(server.get("/health").json()["languages"]["facts"]):
        tab.get_by_label("Language").select_option(lang)
        [record] = server.get("/api/entity", params={"id": "http://example.org/byron", "lang": lang}).json()["records"]
        expect(tab.locator(f".prose[lang={lang}]")).to_have_text(record["text"])
        assert (f"lang={lang}" in tab.page.url) == (lang != "en")
