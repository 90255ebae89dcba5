"""A built site in Chromium, on a phone's screen, from a plain web host under a sub-path."""

import pytest
from playwright.sync_api import expect

from moontower_host import build
from moontower_host.pico import uf2
from moontower_host.pico.boards import BOARDS
from moontower_host.site import files as site_files
from support.party import play_on, seat
from support.phone import saves_of, tower_with
from support.towers import new_flash, new_tower

pytestmark = pytest.mark.site


def test_a_whole_game_is_played_by_touch_offline_across_a_reload(phone, context, host):
    phone.wait_until_offline_ready()
    host.up = False
    context.set_offline(True)
    phone.reload()
    phone.restore(saves_of(new_flash(quick_roll=True)))
    seat(phone, "Ghost Hunt", 2)
    presses = []

    def after_press():
        presses.append(phone.text)
        if len(presses) == 8:
            saves = phone.export()
            phone.reload()
            assert phone.text == tower_with(saves).text != new_tower().text

    play_on(phone, 0, after_press)
    assert len(presses) > 10
    # The finished game moves to a real tower, and shows the same winner there.
    tower = tower_with(phone.export())
    if "Again" not in tower.labels:
        tower.choose("Ghost Hunt")
    assert tower.text == phone.text


@pytest.fixture
def version(monkeypatch):
    """The files of a newer site."""
    with_parts = site_files._with_parts
    newer = lambda page: with_parts(page).replace(">Moontower</", ">New Moontower</", 1)  # noqa: E731
    monkeypatch.setattr(site_files, "_with_parts", newer)
    return site_files.site_files()


def test_an_app_left_open_finds_a_new_version_and_offers_to_restart(phone, host, version):
    phone.wait_until_offline_ready()
    phone.press("roll")
    rolled = phone.text
    expect(phone.button("Restart")).to_be_hidden()
    host.files = version
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with phone.page.expect_navigation():
        phone.button("Restart").tap()
    phone.settle()
    assert (phone.page.title(), phone.text) == ("New Moontower", rolled)


def test_a_new_version_arrives_whole_or_not_at_all_and_keeps_the_game(phone, host, site, version):
    phone.wait_until_offline_ready()
    phone.press("roll")
    rolled = phone.text
    update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(worker.state))
            await new Promise((changed) => worker.addEventListener("statechange", changed));
    }"""

    for late in ("index.html", "guide/index.html", "main.js"):
        host.files = version | {late: site[late] + b" "}
        phone.page.evaluate(update)
    phone.reload()
    assert (phone.page.title(), phone.text) == ("Moontower", rolled)

    host.files = version
    phone.page.evaluate(update)
    host.up = False
    phone.reload()
    assert (phone.page.title(), phone.text) == ("New Moontower", rolled)
    assert len(phone.page.evaluate("caches.keys()")) == 1


def test_it_can_be_installed_and_its_links_lead_to_the_guide_and_the_firmware(phone, context, host):
    phone.wait_until_offline_ready()
    devtools = context.new_cdp_session(phone.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    phone.button("More").tap()
    phone.page.get_by_role("link", name="Downloads").tap()
    phone.page.get_by_text("No, it is a tower with games").tap()
    expect(phone.page.get_by_role("link", name="keep the games")).to_have_attribute(
        "href", "../pico.html"
    )
    expect(phone.page.locator("a[download]:visible")).to_have_count(0)
    phone.page.get_by_text("Yes, it has nothing to keep").tap()
    firmware = build.firmware_files()
    for board in BOARDS.values():
        card = phone.page.get_by_role("region", name=board.name, exact=True)
        expect(card).to_contain_text(board.drive)
        picture = card.get_by_role("img", name=board.chip)
        assert picture.locator("g").is_visible() == board.key.endswith("-w"), "the silver square"
        micropython = card.get_by_role("link", name="MicroPython").get_attribute("href")
        assert f"/{board.build}-" in micropython
        with phone.page.expect_download() as download:
            card.get_by_role("link", name="Moontower").tap()
        assert download.value.path().read_bytes() == uf2.firmware_only(firmware, board)
    host.up = False
    phone.page.get_by_role("link", name="Build guide").tap()
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("build")
    phone.page.wait_for_load_state()
    widths = phone.page.locator("img").evaluate_all("all => all.map(each => each.naturalWidth)")
    assert widths and all(widths)
    phone.page.get_by_role("link", name="Play", exact=True).tap()
    expect(phone.page.get_by_role("status")).to_contain_text("MOONTOWER")


def test_a_file_that_does_not_arrive_is_named_and_a_tap_tries_again(context, host, site):
    del host.files["firmware.zip"]
    page = context.new_page()
    page.goto(host.address)
    expect(page.get_by_role("alert")).to_contain_text("firmware.zip")
    host.files = site
    page.get_by_role("button", name="Start again").tap()
    expect(page.get_by_role("status")).to_contain_text("MOONTOWER")


def test_offline_a_page_that_was_not_kept_leads_back_to_the_tower(phone, host):
    phone.wait_until_offline_ready()
    host.up = False
    phone.page.goto(host.address + "guide/card-tower.pdf")
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("needs a connection")
    phone.page.get_by_role("link", name="Back to the tower").tap()
    expect(phone.page.get_by_role("status")).to_contain_text("MOONTOWER")


def test_it_is_small_without_its_downloads_and_every_page_can_hand_one_over(site):
    kept = {name: data for name, data in site.items() if not name.endswith(site_files.DOWNLOADS)}
    assert sum(map(len, kept.values())) < 1_800_000
    assert all(b"hand-over.js" in data for name, data in kept.items() if name.endswith(".html"))
