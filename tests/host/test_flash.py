import random

import pytest

from moontower_host import build
from moontower_host.pico import device
from moontower_host.portable.jobs.manifest import with_manifest
from support.pretend_pico import moontower
from support.releases import RELEASES, firmware_of

noise = random.Random(1).randbytes
KEPT = {
    "saves/vault.a": b"a game",
    "saves/settings.b": b"settings",
    "log.txt": b"an error",
    "lib/theirs.py": b"a library",
    "assets/theirs.png": b"a picture",
}
SHARED = {"main.py": b"import moontower.core.app", "moontower/clock.mpy": noise(700)}
OLD = with_manifest(
    SHARED
    | {
        "moontower/app.mpy": noise(900),
        "moontower/gone/old.mpy": b"old",
        "assets/art.bin": b"old art",
        "assets/gone.bin": b"old table",
    }
)
NEW = with_manifest(
    SHARED
    | {
        "moontower/app.mpy": noise(7000),
        "moontower/rules/__init__.mpy": b"",
        "assets/art.bin": b"new art",
        "assets/vault.bin": b"new table",
    }
)


@pytest.fixture
def small_firmware(monkeypatch):
    monkeypatch.setattr(build, "firmware_files", lambda: dict(NEW))


def test_a_blank_pico_gets_exactly_the_real_firmware_and_starts(pico):
    result = pico.run("flash")
    assert result.exit_code == 0, result.output
    assert "Raspberry Pi Pico with RP2040" in result.output and "Copying" in result.output
    assert pico.files == build.firmware_files()
    assert pico.count("restart") == 1


@pytest.mark.parametrize("release", RELEASES)
def test_nothing_of_an_earlier_release_is_left(pico, release):
    pico.files = firmware_of(release) | KEPT
    assert pico.run("flash").exit_code == 0
    assert pico.files == build.firmware_files() | KEPT
    assert pico.empty_folders == []


@pytest.mark.usefixtures("small_firmware")
class TestUpgrade:
    def test_stale_files_go_and_saves_stay(self, pico):
        pico.files = OLD | KEPT | {"moontower/clock.py": b"hides clock.mpy"}
        with pico.on_loopback() as port:
            result = moontower("flash", "--port", port)
        assert pico.files == NEW | KEPT
        assert "Removed moontower/clock.py" in result.output
        assert "Installed 5 of 7 files" in result.output

    def test_no_empty_folder_is_left_to_hide_a_module(self, pico):
        pico.files = OLD
        with pico.plugged_in() as port:
            moontower("flash", "--port", port)
            with device.connect(port) as board:
                assert board.listdir("moontower") == ["app.mpy", "clock.mpy", "rules"]
                assert board.listdir() == ["assets", "main.py", "moontower"]

    def test_an_up_to_date_tower_is_not_written_to(self, pico):
        pico.files = NEW | KEPT
        assert "already up to date" in pico.run("flash").output
        assert (pico.count("write"), pico.count("restart")) == (0, 1)

    def test_a_damaged_file_is_replaced(self, pico):
        pico.files = NEW | {"moontower/clock.mpy": noise(700)}
        assert "Installed 1 of" in pico.run("flash").output
        assert pico.files == NEW

    def test_a_strangers_files_are_kept_and_named(self, pico):
        theirs = {"main.py.old1": b"first", "boot.py": b"wifi"}
        pico.files = theirs | {"main.py": b"blink", "assets/art.bin": b"their art"}
        said = pico.run("flash").output
        kept = {"main.py.old2": b"blink", "assets/art.bin.old1": b"their art"}
        assert pico.files == NEW | theirs | kept
        assert "Keeping it there as main.py.old2" in said and "boot.py" in said

    def test_an_edited_main_is_kept(self, pico):
        pico.files = OLD | {"main.py": b"import moontower.core.app  # and my fog machine"}
        pico.run("flash")
        assert b"fog machine" in pico.files["main.py.old1"]

    def test_a_power_cut_at_any_write_never_starts_a_mix_and_the_next_run_finishes(self, pico):
        pico.files = OLD | KEPT
        pico.run("flash")
        outcomes = set()
        for cut in range(pico.count("write")):
            pico.files = OLD | KEPT
            result = pico.run("flash", cut_after=cut)
            assert result.exit_code == 1 and "repeat the command" in result.output

            files = {path: data for path, data in pico.files.items() if path[0] != "."}
            assert files.items() >= KEPT.items()
            if "main.py" in files:
                assert files in (OLD | KEPT, NEW | KEPT), cut
            outcomes.add(files["moontower/app.mpy"] if "main.py" in files else None)

            assert pico.run("flash").exit_code == 0
            assert pico.files == NEW | KEPT, cut
        assert outcomes == {OLD["moontower/app.mpy"], None, NEW["moontower/app.mpy"]}

    def test_what_an_interrupted_run_copied_is_not_copied_again(self, pico):
        pico.files = OLD | {
            ".moontower-tmp/firmware/moontower/app.mpy": NEW["moontower/app.mpy"],
            ".moontower-tmp/firmware/assets/art.bin": b"from another version",
        }
        assert "Copying 1 KB" in pico.run("flash").output
        assert pico.files == NEW

    def test_ctrl_c_leaves_the_old_tower_running(self, pico, monkeypatch):
        def press_ctrl_c(*_):
            raise KeyboardInterrupt

        pico.files = OLD
        monkeypatch.setattr("click._termui_impl.ProgressBar.update", press_ctrl_c)
        assert pico.run("flash").exit_code == 1
        assert pico.files.items() >= OLD.items() and pico.count("restart") == 1

    def test_a_file_garbled_on_the_way_is_not_installed(self, pico):
        pico.files = OLD
        result = pico.run("flash", garble=("bmV3IGFydA", "AAAAAAAAAA"))  # "new art" in base64
        assert result.exit_code == 1 and "assets/art.bin was damaged" in result.output
        assert pico.files.items() >= OLD.items()

    def test_without_room_for_both_versions_the_old_one_goes_first(self, pico):
        pico.files = OLD | KEPT | {"moontower/app.mpy": bytes(1_340_000)}
        assert "no room for two versions" in pico.run("flash").output
        assert pico.files == NEW | KEPT

    def test_a_full_flash_changes_nothing(self, pico):
        pico.files = OLD | {"video.bin": bytes(1_340_000)}
        result = pico.run("flash")
        assert result.exit_code == 1 and "KB more room" in result.output
        assert "The largest: video.bin (1309 KB)." in result.output
        assert pico.count("write") == 0


@pytest.mark.usefixtures("small_firmware")
class TestWhichBoards:
    @pytest.mark.parametrize(
        "board",
        [
            {"version": [1, 23, 0]},
            {"machine": "Raspberry Pi Pico 2 W with RP2350", "mpy": 0x1F06},
            {"version": [1, 29, 0], "machine": "Raspberry Pi Pico2 with RP2350", "mpy": 0x1F06},
        ],
    )
    def test_other_picos_and_versions_are_welcome(self, pico, board):
        assert pico.run("flash", **board).exit_code == 0
        assert pico.files == NEW

    @pytest.mark.parametrize(
        ("board", "cause"),
        [
            ({"version": [1, 22, 2], "mpy": 0x1206}, "1.22.2 on this Pico is too old"),
            ({"version": [1, 17, 0], "mpy": 0, "machine": ""}, "1.17.0 on this Pico is too old"),
            ({"version": [2, 0, 0], "mpy": 0x1007}, "does not load .mpy version 6.3"),
            ({"mpy": 0x2F06}, "is not the Arm build"),
            ({"platform": "esp32", "machine": "TinyPICO with ESP32"}, "is not a Pico"),
            ({"machine": "Adafruit Feather RP2040 with RP2040"}, '"Adafruit Feather'),
            ({"python": "circuitpython"}, "runs circuitpython, not MicroPython"),
        ],
    )
    def test_the_wrong_board_is_refused_and_left_running(self, pico, board, cause):
        result = pico.run("flash", **board)
        assert result.exit_code == 1 and cause in result.output
        assert (pico.count("write"), pico.count("restart")) == (0, 1)
