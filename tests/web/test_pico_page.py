"""pico.html in Chromium. Its serial port leads to Unix MicroPython, over real littlefs."""

import contextlib
import random
import socket
from pathlib import Path

import pytest
from playwright.sync_api import expect

from moontower.store import slots
from moontower_host import build, settings_file
from moontower_host.pico import backups
from moontower_host.pico.boards import PICO
from moontower_host.portable.jobs.manifest import with_manifest
from moontower_host.settings_file.saving import MemoryFiles, read_saved
from moontower_host.site.care.files import PICO_FILES
from moontower_host.site.files import site_files
from support.hosted import hosted
from support.party import seat
from support.phone import Phone, saves_of, tower_with
from support.pretend_pico import PICO_W, PretendPico
from support.releases import RELEASES, firmware_of
from support.towers import new_tower
from support.web_serial import desk_for

pytestmark = pytest.mark.site

noise = random.Random(1).randbytes
SHARED = {"main.py": b"import moontower"}
OLD = with_manifest(SHARED | {"moontower/old.mpy": b"old", "assets/art.bin": b"old art"})
NEW = with_manifest(
    SHARED
    | {
        "moontower/code.bin": noise(4000),
        "assets/art.bin": b"new art",
        build.BUILD_ID: b"abc1234\n",
    }
)
EARLIER = {
    "saves/vault.a": slots.seal(1, 0, b"turn 1"),
    "saves/settings.a": slots.seal(2, 0, b"{}"),
}
LATER = EARLIER | {"saves/vault.b": slots.seal(3, slots.PAIRED, b"turn 2")}
LOST = "Lost contact"


@pytest.fixture
def pico(micropython, tmp_path):
    return PretendPico(micropython, tmp_path)


@pytest.fixture(scope="module")
def small_site(node):
    """The site, with a firmware of 4 KB to install."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "firmware_files", lambda: dict(NEW))
        return site_files()


@pytest.fixture
def desk(browser, small_site, pico):
    with desk_for(browser, small_site) as desk:
        desk.cable.plug = pico.on_loopback
        yield desk


def a_game():
    tower = new_tower()
    seat(tower, "Ghost Hunt", 2)
    tower.press("roll")
    return saves_of(tower.files)


def pick_backup(desk, data, name="backup.zip"):
    with desk.page.expect_file_chooser() as chooser:
        desk.page.locator("#restore").click()
    chooser.value.set_files({"name": name, "mimeType": "application/zip", "buffer": data})
    expect(desk.page.locator("body")).to_contain_text(name)
    return desk.settle()


def cuts(desk, pico, files, prepare, button):
    """Presses `button` over and over. The power fails at a write, or the cable at a byte.

    The command's tests cut the same code at every write.
    """
    pico.files = files
    desk.press("Connect")
    prepare()
    desk.set(carried=0)
    assert LOST not in desk.press(button)
    writes, carried = pico.count("write"), desk.page.evaluate("cable.carried")
    pulls = [0, carried // 4, carried // 2, carried * 3 // 4, carried - 10]
    for write, byte in [(n, 1e9) for n in range(0, writes, 5)] + [(None, n) for n in pulls]:
        pico.files = files
        prepare()
        desk.cable.plug = lambda write=write: pico.on_loopback(cut_after=write)
        desk.set(carried=0, pullAt=byte)
        said = desk.press(button)
        assert LOST in said and "starting" not in said, (write, byte)
        desk.cable.plug = pico.on_loopback
        desk.set(pullAt=1e9)
        pico.switch_on()
        yield {path: data for path, data in pico.files.items() if path[0] != "."}


@pytest.mark.parametrize("release", [None, *RELEASES])
def test_a_blank_pico_or_any_release_gets_exactly_the_firmware(browser, site, pico, release):
    kept = a_game() | {"log.txt": b"oops"}
    pico.files = kept | (firmware_of(release) if release else {})
    firmware = build.firmware_files()
    with desk_for(browser, site) as desk:
        desk.cable.plug = pico.on_loopback
        desk.press("Connect")
        assert "Raspberry Pi Pico with RP2040" in desk.text and "ghost hunt" in desk.text
        desk.page.evaluate("""() => {
            const bar = document.querySelector("progress");
            window.shown = new Set();
            new MutationObserver(() => shown.add(bar.position)).observe(bar, {attributes: true});
        }""")
        assert "Installed" in desk.press("Upgrade" if release else "Install")
        shown = desk.page.evaluate("[...shown].filter(share => share >= 0)")
        assert shown == sorted(shown) and len(shown) > 20 and shown[-1] == 1
        assert (pico.files, pico.empty_folders, pico.count("restart")) == (firmware | kept, [], 1)
        assert "up to date" in desk.text
        expect(desk.page.locator("#build")).to_have_text(firmware[build.BUILD_ID].decode())


def test_a_cut_in_an_upgrade_is_said_never_starts_a_mix_and_the_next_try_finishes(desk, pico):
    outcomes = set()
    for files in cuts(desk, pico, OLD | LATER, lambda: None, "#install"):
        assert files.items() >= LATER.items()
        if "main.py" in files:
            assert files in (OLD | LATER, NEW | LATER)
        desk.press("Connect")
        outcomes.add(desk.page.locator("#install").text_content())
        assert LOST not in desk.press("#install")
        assert pico.files == NEW | LATER
    assert outcomes == {"Upgrade", "Finish installing", "Check and repair"}


def test_a_cut_in_a_restore_is_said_never_mixes_saves_and_can_still_be_undone(desk, pico):
    def prepare():
        pick_backup(desk, backups.pack(EARLIER))

    outcomes = []
    for files in cuts(desk, pico, NEW | LATER, prepare, "Replace"):
        outcomes.append(saves_of(files))
        assert files.items() >= NEW.items() and saves_of(files) in (LATER, EARLIER)
        desk.press("Connect")
        prepare()
        assert "Restored" in desk.press("Replace")
        assert pico.files == NEW | EARLIER
    assert LATER in outcomes and EARLIER in outcomes
    desk.open()
    desk.press("Connect")
    desk.press("Undo")
    desk.press("Replace")
    assert pico.files == NEW | LATER


def test_a_restore_keeps_the_boards_hardware_and_its_undo_is_for_that_board_alone(desk, pico):
    files = dict(NEW | LATER)
    settings_file.install({"flip": True, "mute": True}, files)
    pico.files = files
    desk.press("Connect")
    pick_backup(desk, backups.pack(EARLIER))
    assert "kept its own hardware" in desk.press("Replace")
    assert read_saved(MemoryFiles(restored := pico.files)) == {"flip": True}

    desk.press("Undo")
    desk.cable.plug = lambda: pico.on_loopback(id="second")
    assert "another Pico" in desk.press("Replace") and pico.files == restored
    desk.open()
    desk.press("Connect")
    expect(desk.button("Undo")).to_be_hidden()

    desk.cable.plug = pico.on_loopback
    desk.press("Show the log")
    desk.press("Undo")
    desk.press("Replace")
    assert pico.files == files


def test_a_pico_w_is_moved_with_its_games(desk, pico):
    pico.files = OLD | EARLIER
    desk.cable.plug = lambda: pico.on_loopback(**PICO_W)
    desk.press("Connect")
    expect(desk.page.locator("#install")).to_be_hidden()
    link = desk.page.get_by_role("link", name="Download MicroPython")
    assert link.get_attribute("href") == PICO.micropython_url
    with desk.page.expect_download() as download:
        said = desk.press("Back up for the move")
    assert download.value.suggested_filename in said
    assert backups.unpack(Path(download.value.path())) == EARLIER

    pico.files = OLD | LATER | {"boot.py": b"", "lib/fog.py": b"hiss"}  # it has been played since
    said = desk.press("Turn it into a drive")
    assert "Now drag" in said and "pico-w-other-files" in said
    assert (pico.count("drive"), pico.count("write")) == (1, 0)

    pico.files = {}
    desk.cable.plug = lambda: pico.on_loopback(id="second")
    desk.press("Find it again")
    assert "no Moontower yet" in desk.text
    desk.cable.plug = pico.on_loopback
    desk.open()
    desk.press("Connect")
    assert "Put back" in desk.press("Finish the move")
    assert pico.files == NEW | LATER and "up to date" in desk.text


def test_a_pico_w_whose_owner_skips_the_backup_gets_its_games_back_too(desk, pico):
    pico.files = OLD | LATER
    desk.cable.plug = lambda: pico.on_loopback(**PICO_W)
    desk.press("Connect")
    pico.files, desk.cable.plug = NEW, pico.on_loopback  # the one file has been dragged on
    desk.press("Find it again")
    desk.press("Finish the move")
    assert pico.files == NEW | LATER


def test_a_backup_is_the_commands_own_zip(desk, pico):
    pico.files = NEW | LATER
    desk.press("Connect")
    with desk.page.expect_download() as download:
        said = desk.press("Back up")
    assert download.value.suggested_filename in said
    assert backups.unpack(Path(download.value.path())) == LATER
    assert pico.count("write") == 0

    pick_backup(desk, backups.pack(EARLIER))
    with desk.page.expect_download() as download:
        desk.press("Replace")
    assert backups.unpack(Path(download.value.path())) == LATER


def test_a_bad_backup_or_none_changes_nothing(desk, pico):
    desk.press("Connect")
    assert "no games or settings" in desk.press("Back up")
    assert "not a zip" in pick_backup(desk, b"a photo", "<b>photo.zip")
    scrambled = backups.pack({"saves/vault.a": b"scrambled"})
    assert "no readable save" in pick_backup(desk, scrambled)
    assert "no readable save" in desk.press("Copy from this browser")
    expect(desk.button("Replace")).to_be_hidden()
    assert pico.files == {}


def test_an_evening_moves_from_the_tower_to_the_browser_and_back(desk, pico):
    pico.files = NEW | (game := a_game())
    desk.press("Connect")
    desk.press("Copy to this browser")
    assert "Copied" in desk.press("Replace")

    phone = Phone(desk.context, desk.host.address)
    assert phone.text == tower_with(game).text
    phone.press("roll")
    played = phone.text

    desk.page.bring_to_front()
    desk.press("Copy from this browser")
    desk.press("Replace")
    assert saves_of(pico.files) != game
    assert tower_with(saves_of(pico.files)).text == played


def test_settings_are_saved_beside_what_the_tower_has_saved_meanwhile(desk, pico):
    files = NEW | LATER
    settings_file.install({"brightness": 5}, files)
    pico.files = files
    desk.press("Connect")
    desk.page.get_by_text("Light and sound").click()
    expect(desk.page.get_by_label("How bright")).to_have_value("5")
    desk.page.get_by_label("No sound").check()
    settings_file.install({"brightness": 1}, files)
    pico.files = files

    desk.set(carried=0, pullAt=2500)
    assert LOST in desk.press("Save settings")
    desk.set(pullAt=1e9)
    desk.press("Connect")
    assert "Saved" in desk.press("Save settings")
    assert read_saved(MemoryFiles(pico.files)) == {"brightness": 1, "mute": True}
    assert pico.files["saves/vault.b"] == LATER["saves/vault.b"]
    expect(desk.page.get_by_label("How bright")).to_have_value("1")


def test_settings_garbled_on_the_way_are_not_used(desk, pico):
    pico.files = NEW | LATER
    desk.press("Connect")
    desk.page.get_by_text("Light and sound").click()
    desk.page.get_by_label("No sound").check()
    desk.cable.plug = lambda: pico.on_loopback(garble=("(b'TVQ", "(b'AAA"))  # "MT" in base64
    assert "damaged on its way" in desk.press("Save settings")
    assert saves_of(pico.files) == LATER


def test_another_build_is_upgraded_before_its_settings_are_offered(desk, pico):
    pico.files = OLD
    desk.press("Connect")
    expect(desk.button("Save settings")).to_be_hidden()
    desk.press("Upgrade")
    expect(desk.button("Save settings")).to_be_visible()


def test_the_log_is_shown_as_text(desk, pico):
    desk.press("Connect")
    desk.press("Show the log")
    assert "logged no errors" in desk.text
    pico.files = {"log.txt": b"ValueError: <img src=x> \xff\x04\n"}
    desk.press("Show the log")
    assert "ValueError: <img src=x> \ufffd" in desk.text


def test_a_strangers_files_are_kept_and_named(desk, pico):
    pico.files = {"main.py": b"blink", "boot.py": b"wifi", "assets/caf\u00e9 <b>.txt": b"menu"}
    theirs = pico.files
    desk.press("Connect")
    said = desk.press("Install")
    assert "main.py.old1" in said and "boot.py" in said
    assert pico.files == theirs | NEW | {"main.py.old1": b"blink"}


def test_a_full_flash_names_what_fills_it(desk, pico):
    pico.files = OLD | {"video.bin": bytes(1_380_000)}
    desk.press("Connect")
    said = desk.press("Upgrade")
    assert "KB more room" in said and "video.bin" in said and pico.count("write") == 0


def test_a_firmware_that_is_not_this_sites_never_reaches_the_pico(desk, pico, site):
    desk.press("Connect")
    desk.host.files[PICO_FILES] = site[PICO_FILES]
    assert "did not arrive whole" in desk.press("Install")
    assert pico.files == {}


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ({"version": [1, 22, 2], "mpy": 0x1206}, "1.22.2 on this Pico is too old"),
        ({"mpy": 0x2F06}, "is not the Arm build"),
        ({"platform": "esp32", "machine": "TinyPICO with ESP32"}, "is not a Pico"),
        ({"python": "circuitpython"}, "runs circuitpython, not MicroPython"),
    ],
)
def test_the_wrong_board_is_refused_and_left_running(desk, pico, board, cause):
    desk.cable.plug = lambda: pico.on_loopback(**board)
    desk.press("Connect")
    assert cause in desk.text
    expect(desk.page.locator("#install")).to_be_hidden()
    assert (pico.count("write"), pico.count("restart")) == (0, 1)


def test_a_port_that_is_not_listed_or_is_busy(desk):
    desk.set(listed=False)
    said = desk.press("Connect")
    assert "only charge" in said and "needs MicroPython" in said
    assert said.index("site permission") < said.index("cable"), "Firefox gives the same error"
    desk.set(listed=True, busy=True)
    assert "Close any program" in desk.press("Show every port")
    assert desk.page.evaluate("cable.filters") == []
    desk.set(busy=False)
    desk.press("Connect")
    assert "no Moontower yet" in desk.text


def test_another_tab_is_asked_to_let_go_of_the_port(desk):
    desk.set(busy=True)
    desk.page.evaluate("""() => {
        window.otherTab = new BroadcastChannel("moontower port");
        otherTab.onmessage = () => setTimeout(() => (cable.busy = false), 100);
    }""")
    desk.press("Connect")
    assert "no Moontower yet" in desk.text


def test_a_port_that_opens_though_another_program_has_it(desk):
    desk.set(pullAt=10)  # as Chrome reports the first read that the other program gets
    assert "Close any program" in (said := desk.press("Connect")) and "plug it in again" in said


def test_a_board_with_no_micropython(browser, small_site):
    @contextlib.contextmanager
    def silent():
        with socket.create_server(("127.0.0.1", 0)) as server:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"

    with desk_for(browser, small_site, slowness=0.1) as desk:
        desk.cable.plug = silent
        said = desk.press("Connect")
        assert "No MicroPython answers" in said and "Close any program" in said


def test_a_boot_script_that_never_returns_is_interrupted(desk, pico):
    desk.cable.plug = lambda: pico.on_loopback(endless_boot=True)
    desk.press("Connect")
    assert "no Moontower yet" in desk.text


def test_a_browser_without_web_serial_is_offered_the_downloads(browser, small_site):
    with hosted(small_site) as host, browser.new_context() as context:
        context.add_init_script("delete Navigator.prototype.serial")
        page = context.new_page()
        page.goto(host.address + "pico.html")
        expect(page.get_by_role("button", name="Connect")).to_be_hidden()
        page.get_by_role("link", name="Get the downloads").click()
        page.get_by_text("Yes, it has nothing to keep").click()
        expect(page.locator("a[href$='.uf2'][download]").first).to_be_visible()
