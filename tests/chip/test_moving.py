"""A Pico W with its own MicroPython, d2fcf58 and a game of each kind is moved by `flash`."""

import json
from pathlib import Path

import pytest

from emulator import flash, image
from emulator.player import Player
from emulator.tower import ChipTower
from moontower import games
from moontower_host.pico import backups, device, moving
from moontower_host.portable.jobs.remote import SCRATCH
from moontower_host.portable.sim.oled import Oled
from support.phone import saves_of, tower_with
from support.pretend_pico import moontower
from support.releases import firmware_of
from support.save_fixtures import facts

pytestmark = pytest.mark.chip

ITS_SAVES = Path(__file__).parents[1] / "store/fixtures/v3/saves"
BIG = 4096


def run_flash(chip, typed=""):
    with chip.serial.served() as port:
        return moontower("flash", "--port", port, typed=typed)


def test_the_games_and_settings_outlast_the_move(built, tmp_path, monkeypatch):
    if not (own := image.find("pico-w")):
        pytest.skip(f"MISSING TOOL: {image.OTHERS['pico-w']}. `make chip-test` downloads it.")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(moving, "user_state_path", lambda *_, **__: tmp_path / "state")
    # The emulated chip answers thirty times more slowly than a real one.
    monkeypatch.setattr(device, "_REPLY_SECONDS", 300)
    monkeypatch.setattr(device, "_SILENCE_SECONDS", 600)
    saves = {f"saves/{slot.name}": slot.read_bytes() for slot in ITS_SAVES.iterdir()}
    old = flash.with_files(flash.drag_on(own.read_bytes()), firmware_of("d2fcf58") | saves)
    chip = ChipTower(old, usb=True)
    chip.pico.run_until(lambda: any(chip.frame), 3000, "the old tower's first screen")
    chip.pico.run(500)
    chip.tap("roll")
    chip.pico.run(500)
    before = flash.files_on(chip.pico.flash)
    played = saves_of(before)
    assert played != saves, "the old firmware has saved a step of its own"

    said = run_flash(chip, "y\n").output
    [backup] = tmp_path.glob("*.zip")
    assert backup.name in said and backups.unpack(backup) == played
    assert flash.files_on(chip.pico.flash) == before, "so far, the old tower would still play"

    # The new file system begins inside the old MicroPython's code.
    bare = ChipTower(flash.drag_on(image.find("pico").read_bytes(), chip.pico.flash)).pico
    bare.run(400)
    assert flash.files_on(bare.flash) == {}
    # The emulated cable takes two seconds a kilobyte, so the big files have already arrived.
    arrived = {
        f"{SCRATCH}/firmware/{path}": built[path] for path in built if len(built[path]) > BIG
    }
    chip = ChipTower(flash.with_files(bare.flash, arrived), usb=True)
    chip.pico.run(400)
    result = run_flash(chip)
    assert result.exit_code == 0, result.output
    assert flash.files_on(chip.pico.flash) == built | played

    # The player checks each screen against a simulated tower with the same saves.
    player = Player(ChipTower(chip.pico.flash, oled=Oled(upside_down=True)))  # as its settings say
    for key in "1234":
        player.leave()
        player.press(key)
        assert "under way" in player.text
        player.choose("Play on")
    player.leave()
    player.press("5")
    assert "ghost goes 4" in player.text
    untouched = [name for name in games.RECORDS if name != "showdown"]
    expected = json.loads((ITS_SAVES.parent / "facts.json").read_text())
    found = facts(tower_with(saves_of(flash.files_on(chip.pico.flash))), untouched)
    assert found == {name: expected[name] for name in untouched}
