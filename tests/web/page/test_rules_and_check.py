"""The tabs "Link rules" and "Check a text"."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.browser

NEEDLESS = "OR(jaro(x.name,y.name)|0.5,jaro(x.name,y.name)|0.9)"
LIMES = """<?xml version="1.0" encoding="ISO-8859-1"?><LIMES>
<SOURCE><ID>Cafés</ID><VAR>?x</VAR><PROPERTY>größe</PROPERTY></SOURCE>
<TARGET><ID>b</ID><VAR>?y</VAR><PROPERTY>größe</PROPERTY></TARGET>
<METRIC>jaro(x.größe,y.größe)</METRIC><ACCEPTANCE><THRESHOLD>0.9</THRESHOLD></ACCEPTANCE></LIMES>"""


def test_a_rule_has_a_tree_and_a_text_in_each_language_and_style(visit, server, screen):
    tab = visit("/#/explain", screen)
    expect(tab.locator(".tree span")).to_have_count(5)
    expect(tab.locator(".prose li li")).to_have_count(2)
    tab.get_by_label("Prose").check()
    spec = tab.locator("textarea").input_value()
    for name, lang in [("Deutsch", "de"), ("Español", "es"), ("Français", "fr"), ("English", "en")]:
        tab.get_by_label("Language").select_option(label=name)
        record = server.post("/api/explain", json={"spec": spec, "lang": lang, "style": "prose"}).json()
        expect(tab.locator(f".prose[lang={lang}]")).to_have_text(record["text"])
        expect(tab.locator(".tree span").first).to_have_text(record["tree"]["text"])


def test_faults_and_warnings_are_in_view_and_hide_no_rule(visit, screen):
    unclosed = "AND(" + "jaro(x.name,y.name)|0.9," * 6 + "jaro(x.a y.b)|0.5"
    tab = visit("/#/explain", screen).submit(f"{unclosed}\n{NEEDLESS}\njaro(x.a,y.a)|0.9")
    expect(tab.locator(".caret")).to_be_in_viewport()
    expect(tab.locator("h2")).to_have_text(["Rule 2", "Rule 3"])
    expect(tab.locator(".bar")).to_have_text("2 rules, 1 warning, 1 fault")
    expect(tab.press("Rule 2 (1)").locator(".warnings")).to_be_in_viewport()
    expect(tab.submit(NEEDLESS).locator(".warnings")).to_be_in_viewport(ratio=0.95)
    tab.submit(f"jaro x.name y.name 0.9\n{NEEDLESS}")
    expect(tab.get_by_role("alert")).to_contain_text("Line 1")

    for encoding in ("ISO-8859-1", "UTF-16"):
        tab.open_files({"rule.xml": LIMES.replace("ISO-8859-1", encoding).encode(encoding)})
        expect(tab.locator(".prose")).to_contain_text("größe")
    expect(tab.press("Remove rule.xml").submit(LIMES).locator(".prose")).to_contain_text("größe")


def test_check_has_three_verdicts_and_only_one_is_green(visit, screen):
    tab = visit("/#/check", screen).submit("Bo, birthPlace, Oslo\nBo, employer, Acme", "Bo was born in Oslo in 1970.")
    verdict = tab.locator("h2")
    expect(verdict).to_have_text("Not faithful")
    expect(tab.locator("mark.bad")).to_have_text("1970")
    tab.point_at(tab.locator(".findings li", has_text="Missing"))
    expect(tab.locator(".edge.missing.lit")).to_have_text("employer")

    tab.get_by_label("Facts may be left out").check()
    tab.settled().submit("Alien (film) | director | Ridley Scott\nBo | birthPlace | Oslo", "Bo was born in Oslo.")
    expect(tab.locator("h2.good")).to_have_text("Faithful")
    tab.submit("Bo | birthPlace | Oslo", "Bo was born in Oslo and hates the rain.")
    expect(verdict).to_have_text("Cannot tell")
    expect(verdict).not_to_have_class(re.compile("good"))
    expect(tab.locator("mark.unsure").first).to_be_visible()
    expect(tab.press("Faithful").locator("h2.good")).to_be_visible()


def test_check_takes_a_language_and_a_format(visit, server, screen):
    spec = "jaro(x.name,y.name)|0.9"
    text = server.post("/api/explain", json={"spec": spec, "lang": "de"}).json()["text"]
    tab = visit("/#/check", screen)
    tab.get_by_label("Language").select_option("de")
    expect(tab.settled().submit(spec, text).locator("h2")).to_have_text("Faithful")
    tab.get_by_label("Language").select_option("en")
    tab.settled().submit("Bo;birthPlace;Oslo", "Bo was born in Oslo.")
    expect(tab.get_by_role("alert")).to_contain_text("Choose it under “Format”")
    tab.get_by_role("combobox", name="Format").select_option(label="Plain triples")
    expect(tab.locator("h2").first).to_have_text("Faithful")
