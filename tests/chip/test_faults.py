"""A power cut, a dead oscillator and a small heap, on the chip."""

import pytest

from emulator import flash, image, routes, tour
from emulator.bench import saves
from emulator.pico import ChipError
from emulator.player import Player
from emulator.tower import ChipTower
from moontower.chance import health
from moontower.core.side import crash
from moontower_host.portable.sim.tower import Tower
from support.noise import Oscillator, cycling

pytestmark = pytest.mark.chip


def test_a_roll_is_on_the_flash_before_it_is_on_the_screen(new_flash):
    player = Player(ChipTower(new_flash))
    for label in ("Board game", "Witch", "Frank"):
        player.choose(label)
    player.press("roll")
    player.wait_for_silence()
    chip, before = player.chip, player.chip.frame

    chip.tap("roll")
    chip.pico.run_until(lambda: chip.frame != before, 500, "the die to appear")
    cut = chip.pico.flash
    chip.pico.run(1500)

    again = Player(ChipTower(cut))
    assert "move" in again.text
    assert again.chip.frame == chip.frame
    assert not again.chip.pico.flash_writes
    again.choose("Ghost")
    assert "move any ghost" in again.text


def test_a_dead_oscillator_is_named_and_play_goes_on(new_flash):
    chip = ChipTower(new_flash, oscillator=lambda _nanos: 0)
    healthy = Tower(flash.files_on(new_flash))
    warned = Tower(flash.files_on(new_flash))
    warned.hardware.oscillator = Oscillator(cycling("0"))
    warned.power_cycle()
    warned.wait(100)
    assert health.STUCK in warned.text
    assert warned.frame != healthy.frame
    chip.pico.run_until(lambda: chip.frame == warned.frame, 2000, "the warning")

    throws = set()
    for throw in range(4):
        chip.pico.run(300 + 7 * throw)
        chip.tap("roll")
        chip.pico.run(1400)
        throws.add(Tower(flash.files_on(chip.pico.flash)).text)
    assert all("MOVE" in text for text in throws)
    assert len(throws) > 1


@pytest.mark.parametrize("mode", ["haunted", "showdown"])
def test_the_largest_games_fit_a_small_heap_at_their_heaviest(stock, built, mode):
    legs, _ = routes.heaviest(mode, 2)
    assert tour.SPARE_BYTES <= min(tour.least_free(stock, built, legs)) < 45_000


FULL_HEAP = """
import gc
from moontower.board.files import Files
def play(files):
    gc.collect()
    crumbs = bytes(gc.mem_free() - 30_000)
    for turn in range(6):
        try:
            while True:
                crumbs = (crumbs, turn)
        except MemoryError:
            for _ in range(12):  # room for small things only
                crumbs = crumbs[0]
        if turn % 2:
            files.write("saves/vault.a", b"saved")
        else:
            assert files.read_at("main.py", 1, 6) == b"import"
play(Files())
print("every file opened")
"""


@pytest.mark.parametrize("saves", [{}, {"saves/vault.a": b"old"}], ids=["first save", "later"])
def test_files_open_again_and_again_in_a_full_heap(stock, built, saves):
    files = built | saves | {"main.py": FULL_HEAP.encode()}
    chip = ChipTower(flash.with_files(stock, files), usb=True)
    printed = chip.serial.received
    chip.pico.run_until(lambda: b">>> " in printed, 20_000, "the prompt")
    assert b"every file opened" in printed, printed.decode()
    assert flash.files_on(chip.pico.flash)["saves/vault.a"] == b"saved"


def test_a_tour_notices_a_heap_that_is_too_small(stock, built):
    legs, _ = routes.heaviest("just_dice", 1)
    with pytest.raises(ChipError, match="MemoryError"):
        list(tour.least_free(stock, built, legs, free=50_000))


def test_the_lights_glow_while_the_firmware_loads(new_flash):
    chip = Player(ChipTower(new_flash)).chip
    first = chip.pixels.glows[1]
    assert first.ms < chip.panel.pictures[1].ms / 2
    assert all(0 < min(colour) == max(colour) < 10 for colour in first.colours)


def test_a_pico_ws_own_micropython_is_told_what_to_install_and_no_save_is_touched(built):
    files = saves.under_way(built, "haunted")
    chip = ChipTower(flash.with_files(flash.drag_on(image.find("pico-w").read_bytes()), files))
    expected = crash.too_small(Tower(dict(files)).board)
    chip.pico.run_until(lambda: chip.frame == expected._frame, 1500, "the advice")
    chip.tap("roll")
    chip.pico.run(4000)
    assert chip.frame == expected._frame
    assert not chip.pico.flash_writes
