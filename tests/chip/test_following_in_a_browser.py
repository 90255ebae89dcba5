"""Chromium follows the emulated chip through two whole games, with a power cut in each."""

import pytest

from emulator import flash
from emulator.pico import NANOS_PER_MS
from emulator.tower import ChipTower
from moontower.controls import BACK_HOLD_MS, HOLD_MS
from moontower_host.site.files import site_files
from support.party import begin
from support.phone import saves_of
from support.served import launched
from support.television import television_for
from support.towers import new_tower

pytestmark = pytest.mark.chip

SLOWNESS = 1000  # so that the page never takes the emulated chip for a dead one


class Room:
    """The chip, and somebody who plays it by what the television shows.

    After each press the chip's clock leaps, so that few frames need emulating.
    """

    def __init__(self, television, image):
        self.television = television
        television.run = self.run
        self.chip = ChipTower(image, usb=True)
        self.leaping = False
        self.game = "ghost_hunt"

    def run(self):
        serial = self.chip.serial
        for _ in range(6):
            self.chip.pico.run(2)
            said = bytes(serial.received)
            serial.received.clear()
            serial.send(self.television.lead.carry(said))
        if self.leaping:
            self.leap(150)

    def leap(self, ms):
        while self.chip.pico.mcu.core.pm:  # interrupts are off, as while the pixels are being sent
            self.chip.pico.run(0.2)
        self.chip.pico.clock.tick(ms * NANOS_PER_MS)

    def look(self, since=None):
        """Wait for the television to show the chip's screen, and check its scoreboard."""
        television = self.television
        television.until(
            lambda: (
                television.text
                and television.page.evaluate("screens") != since
                and television.frame == self.chip.frame
            )
        )
        self.leaping = False
        self.sheet = television.agrees_with(flash.files_on(self.chip.pico.flash), self.game)

    def press(self, button, hold_ms=0):
        self.leap(900)  # past any guard against a double tap
        self.run()
        screens = self.television.page.evaluate("screens")
        self.chip.tap(button, 30 + hold_ms)
        self.chip.pico.run(10)
        self.leap(hold_ms)
        self.chip.pico.run(45)
        self.leaping = True
        self.look(screens)

    def choose(self, *labels):
        for label in labels:
            self.press(str(self.television.labels.index(label) + 1))

    def cut_the_power(self):
        before = self.sheet
        self.television.cut_the_power()
        self.chip = ChipTower(self.chip.pico.flash, usb=True)
        self.look()
        assert self.sheet == before


def play_on(room, until):
    """Catch the ghost, take the highest die, own to no candy, or else press Roll."""
    while not any(map(until, room.sheet["rows"])):
        labels = room.television.labels
        dice = [
            label for label in labels if label[:1] == "+" and "Take one" in room.television.text
        ]
        keys = [label for label in ("Catch", "None") if label in labels] or sorted(dice)[-1:]
        room.choose(*keys) if keys else room.press("roll")


def has_won(row):
    return row["state"] == "won"


def test_every_scoreboard_agrees_with_the_tower(stock, built, chromium, node):
    seated = new_tower(quick_roll=True, mute=True)  # in the simulator, which is far quicker
    for label in ("Board game", "Witch", "Vampire"):
        seated.choose(label)
    seated.press("roll")
    seated.hold("back")
    seated.choose("Leave")
    begin(seated, "Ghost Hunt", 2)
    image = flash.with_files(stock, built | saves_of(seated.files))
    with launched(chromium) as browser, television_for(browser, site_files(), SLOWNESS) as tv:
        room = Room(tv, image)
        tv.more("Follow my tower")
        tv.until(lambda: "Looking" in tv.notice)
        room.look()

        play_on(room, until=lambda row: row["cells"][-1] and "needs" in row["note"])
        room.cut_the_power()
        play_on(room, until=has_won)
        assert len(tv.past_games()) == 1

        room.press("back", BACK_HOLD_MS)
        room.game = ""
        room.choose("Leave", "Board game")
        room.game = "haunted"
        room.press("roll")
        room.press("roll")
        room.cut_the_power()
        room.choose("More", "End")
        room.press("5", HOLD_MS)
        play_on(room, until=has_won)
        board_game, hunt = tv.past_games()
        assert "Haunted Halloween" in board_game and "Ghost Hunt" in hunt
        assert "log.txt" not in flash.files_on(room.chip.pico.flash)
