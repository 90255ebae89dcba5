"""A stretch of each game on the chip. After every press, Player checks each pixel and light."""

import pytest

from emulator.player import Player
from emulator.tower import ChipTower
from moontower.show.tunes import CLICK_HZ

pytestmark = pytest.mark.chip


@pytest.fixture
def player(new_flash):
    return Player(ChipTower(new_flash))


def seat_two(player, game):
    player.choose(game)
    player.choose("Witch")
    player.choose("Frank")
    player.press("roll")


def roll_until(player, words):
    while words not in player.text:
        press = player.press("roll")
    return press


def test_haunted_halloween(player):
    seat_two(player, "Board game")
    player.press("roll")
    moved = player.text
    player.choose("Knock")
    player.press("back")
    assert moved.partition("move ")[2] in player.text
    player.choose("Ghost")
    assert "move any ghost" in player.text
    player.press("roll")
    assert player.text.startswith("frank")
    player.choose("Caught")
    assert "lose 1" in player.text


def test_ghost_hunt(player):
    seat_two(player, "Ghost Hunt")
    assert roll_until(player, "take one die").dice == 5
    face = int(player.labels[2])
    player.press("3")
    assert sorted(player.simulated.app.stage.flow.game.scores) == [0, face]


def test_monsters_vault(player):
    seat_two(player, "Vault")
    roll_until(player, "at stake")
    game = player.simulated.app.stage.flow.game
    treasure = game.treasure
    player.choose("Bank")
    assert f"banked {treasure}" in player.text


def test_midnight_showdown(player):
    seat_two(player, "Showdown")
    roll_until(player, "keys hold dice")
    wanted = ["held", "hold", "hold", "held", "hold"]
    for key, label in enumerate(wanted):
        if player.labels[key] != label:  # matching dice arrive held
            player.press(str(key + 1))
    assert player.labels == wanted
    assert player.press("roll").dice == 3
    player.press("roll")
    player.press("roll")
    assert "leads next" in player.text


def test_a_throw_clicks_clatters_and_falls_down_the_tower(player):
    chip = player.chip
    press = player.press("roll")
    click, *clatter = [note.hz for note in chip.piezo.notes if note.ms > press.ms and note.hz]
    assert click == pytest.approx(CLICK_HZ, rel=0.01)
    assert len({round(hz, -1) for hz in clatter}) > 5
    slits = [glow.colours[5:13] for glow in chip.pixels.glows if glow.ms > press.ms]
    brightest = [max(range(8), key=lambda slit: min(glow[slit])) for glow in slits]
    assert list(dict.fromkeys(brightest)) == list(range(8))


def test_a_set_of_dice_is_made_thrown_and_held(player):
    player.press("roll")
    for label in ("More", "Sets", "More", "More", "New set", "d8", "d6", "d6"):
        player.choose(label)
    player.press("roll")
    player.press("roll")
    player.choose("Hold")
    assert player.text.startswith("d8 2d6")
    assert player.labels[1:3] == ["held", "hold"]
