"""The two ways in which firmware reaches a Pico: one UF2, and `moontower flash`."""

from itertools import count

import pytest
from click.testing import CliRunner

from emulator import flash
from emulator.player import Player
from emulator.tower import ChipTower
from moontower_host.cli import main
from moontower_host.pico import backups, device
from moontower_host.portable.jobs import manifest
from moontower_host.portable.sim.tower import Tower
from support.phone import saves_of
from support.pretend_pico import PretendPico
from support.releases import firmware_of
from support.save_fixtures import FIXTURES

pytestmark = pytest.mark.chip

DROPPED = "moontower/screens/dropped.mpy"


def test_the_uf2_turns_a_used_pico_into_a_new_tower(built, tmp_path):
    file = tmp_path / "moontower.uf2"
    result = CliRunner().invoke(main, ["uf2", str(file)])
    assert result.exit_code == 0, result.output
    # All zeros, so a sector that the boot ROM did not erase cannot take the new bytes.
    dragged = flash.drag_on(file.read_bytes(), bytes(len(flash.BLANK)))

    player = Player(ChipTower(dragged))
    assert "moontower" in player.text
    assert flash.files_on(player.chip.pico.flash) == built
    player.press("roll")
    assert "move" in player.text


def test_power_on_finishes_a_cut_restore_before_a_released_firmware_starts(
    stock, micropython, tmp_path, monkeypatch
):
    def saves(version):
        return {
            f"saves/{it.name}": it.read_bytes() for it in (FIXTURES / version).glob("*/vault.*")
        }

    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.zip").write_bytes(backups.pack(new := saves("v3")))
    tower = firmware_of("d2fcf58") | {"boot.py": b"fog_machine = True"}
    pico = PretendPico(micropython, tmp_path, tower | saves("v2"))
    for cut in count():
        pico.files = tower | saves("v2")
        assert pico.run("restore", "b.zip", cut_after=cut).exit_code == 1
        if saves_of(pico.files) != saves("v2"):
            break
    assert saves_of(pico.files) != new, "the cut leaves a mix"

    chip = ChipTower(stock[: flash.filesystem_of(stock).start] + pico.image)
    chip.pico.run_until(lambda: any(chip.frame), 3000, "the tower's first screen")
    assert flash.files_on(chip.pico.flash) == tower | new


def older_firmware(built):
    """Today's, but with another main.py and a loose module, as the first release had."""
    older = {"main.py": built["main.py"] + b"# older\n", DROPPED: built["moontower/__init__.mpy"]}
    return manifest.with_manifest({**built, **older})


def test_an_upgrade_through_mpremote_keeps_the_game(stock, built, monkeypatch):
    played = Tower(older_firmware(built), skip_frames=True)
    for label in ("Vault", "Witch", "Frank"):
        played.choose(label)
    for _ in range(6):
        played.press("roll")
    saves = {path: data for path, data in played.files.items() if path.startswith("saves/")}
    player = Player(ChipTower(flash.with_files(stock, played.files), usb=True))
    chip = player.chip

    # The emulated chip answers thirty times more slowly than a real one.
    monkeypatch.setattr(device, "_REPLY_SECONDS", 300)
    monkeypatch.setattr(device, "_SILENCE_SECONDS", 600)
    shown = len(chip.panel.pictures)
    with chip.serial.served() as port:
        result = CliRunner().invoke(main, ["flash", "--port", port])
    assert result.exit_code == 0, result.output
    assert "MicroPython 1.27.0" in result.output
    assert f"Removed {DROPPED}" in result.output

    assert flash.files_on(chip.pico.flash) == built | saves
    assert not any(chip.panel.pictures[shown].frame), "Ctrl-C darkens the screen"
    player.wait_for_screen()
    assert chip.frame == played.frame
    player.leave()
    assert "vault" in player.labels
