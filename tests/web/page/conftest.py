"""The page, in one real Chromium."""

import shutil
from contextlib import ExitStack

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=15_000)

SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
}


class Tab:
    """One tab of the page, as a user works it. Its attributes are otherwise those of its panel's locator."""

    def __init__(self, page, is_phone):
        self.page, self.is_phone = page, is_phone

    def __getattr__(self, name):
        return getattr(self.page.get_by_role("tabpanel"), name)

    def settled(self):
        expect(self.locator(".results")).to_have_attribute("aria-busy", "false")
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
        return self

    def switch(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.settled()

    def submit(self, document, text=None):
        self.locator("[name=document]").fill(document)
        if text is not None:
            self.locator("[name=text]").fill(text)
        self.locator("[type=submit]").click()
        return self.settled()

    def open_files(self, files):
        given = [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
        self.locator("[type=file]").set_input_files(given)
        return self.settled()

    def point_at(self, element):
        element.tap() if self.is_phone else element.hover()

    def press(self, name):
        self.get_by_role("button", name=name, exact=True).first.click()
        return self.settled()


@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=[*quiet, "--disable-sync", "--no-first-run"])


@pytest.fixture
def visit(browser, server):
    """Open an address. The page must raise no error, break no policy and ask no other server."""
    faults, base = [], str(server.base_url)
    with ExitStack() as stack:

        def visit(address, screen="desktop"):
            permissions = ["clipboard-read", "clipboard-write"]
            page = stack.enter_context(
                browser.new_context(base_url=base, permissions=permissions, **SCREENS[screen])
            ).new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            page.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(base) or faults.append(sent.url))
            page.goto(address)
            return Tab(page, screen == "phone").settled()

        yield visit
    assert not faults


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param
