"""The party view on a built site, where MicroPython reads the game."""

import io
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from moontower_host.pico import backups
from support.party import begin, throw
from support.phone import PHONE, Phone, saves_of
from support.towers import new_tower

pytestmark = pytest.mark.site


def tap(phone, *names):
    for name in names:
        phone.button(name).last.tap()


def test_offline_there_are_scores_and_rules_and_an_export_carries_names_and_results(
    browser, site, host, context, phone
):
    tower = new_tower(skip_frames=True, quick_roll=True)
    begin(tower, "Ghost Hunt", 2)
    for faces in ("66666", "11111", "66666", "11111"):
        throw(tower, faces)
        tower.press("1")
    throw(tower, "11111")

    page = phone.page
    phone.restore(saves_of(tower.files))
    phone.wait_until_offline_ready()
    context.set_offline(True)
    phone.reload()
    tap(phone, "Scores", "Names")
    page.get_by_label("Name for Witch").fill("Zoë 🎃")
    tap(phone, "Close", "Close")
    phone.press("1")
    tap(phone, "Scores")
    expect(page.get_by_role("table", name="Scoreboard")).to_contain_text("Zoë 🎃 13")
    tap(phone, "Rules")
    expect(page.get_by_role("dialog", name="Ghost Hunt")).to_contain_text("Land on 13")
    assert page.locator("#card").get_attribute("href") in site
    tap(phone, "Close", "Close")
    with page.expect_download() as download:
        phone.more("Export")
    exported = Path(download.value.path())
    data = exported.read_bytes()
    for_a_pico = backups.unpack(exported)

    with browser.new_context(**PHONE) as elsewhere:
        other = Phone(elsewhere, host.address)
        assert "1 name and 1 past game" in other.offer(data)
        other.accept()
        tap(other, "Scores", "Past games")
        expect(other.page.locator("#results li")).to_contain_text(["Zoë 🎃 13"])
        expect(other.page.locator("#results li")).to_have_count(1)

    assert set(zipfile.ZipFile(io.BytesIO(data)).namelist()) == {*for_a_pico, "party.json"}
    assert "party.json" not in " ".join(for_a_pico)
