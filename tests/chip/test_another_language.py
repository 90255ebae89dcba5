"""Another language on the chip, from a cold start: its file, its places and its letters."""

import pytest

from emulator import flash
from emulator.player import Player
from emulator.tower import ChipTower
from moontower import words
from moontower.words import LANGUAGES
from support.towers import new_flash

pytestmark = pytest.mark.chip


@pytest.mark.parametrize("code", [code for code, _ in LANGUAGES[-1:] if code != "en"])
def test_the_chip_draws_what_the_simulator_does(stock, built, code):
    player = Player(ChipTower(flash.with_files(stock, new_flash(language=code) | built)))
    for button in ("3", "1", "2", "roll"):
        player.press(button)  # which compares the glass with the simulator's
    assert player.simulated.app.stage.flow
    assert words.catalogue.language == code
