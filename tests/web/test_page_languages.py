"""The page in a made-up language, in Chromium."""

import pytest
from playwright.sync_api import expect

from moontower_host import languages
from moontower_host.languages import finding
from moontower_host.portable.sim.tower import Tower
from support.languages import MADE_UP, accented, made_up, on_offer
from support.phone import PHONE
from support.served import served
from support.towers import new_flash

pytestmark = pytest.mark.site


def test_a_first_visit_offers_the_browsers_language_and_the_page_follows(browser, monkeypatch):
    catalogue = made_up(finding.template())
    monkeypatch.setattr(languages, "catalogues", lambda: {MADE_UP: catalogue})
    with (
        on_offer(MADE_UP, catalogue) as file,
        served(Tower(new_flash() | file)) as address,
        browser.new_context(**PHONE, locale=MADE_UP) as context,
    ):
        page = context.new_page()
        page.goto(address)
        page.locator(f"#languages [lang={MADE_UP}]").click()
        for _ in range(2):
            expect(page.locator("html")).to_have_attribute("lang", MADE_UP)
            expect(page.locator("#words")).to_contain_text(accented("Hold Back for the menu"))
            expect(page.locator("#open-rules")).to_have_text(accented("Rules"))
            expect(page.locator("#keys")).to_have_attribute("aria-label", accented("Keys"))
            expect(page.locator("h1")).to_have_text("Moontower")
            expect(page.locator("#languages")).to_have_count(0)
            page.reload()
