"""Rulings on collisions, through the buttons."""

import itertools

import pytest

from moontower.rules.haunted import BANSHEE, Haunted
from support.haunted import choose, fix, game_of, haunted_tower, press


def full_moon(**settings):
    tower = haunted_tower("werewolf", "witch", **settings)
    fix(tower, "Moon", *"11111")
    return tower


@pytest.mark.parametrize(
    ("key", "ruling"),
    list(zip("12345", ["LOSE 1", "LOSE 2", "LOSE 3", "LOSE HALF", "SAFE!"], strict=True)),
)
def test_the_third_press_shows_the_ruling(key, ruling):
    tower = full_moon()
    press(tower, "4 2 " + key)
    assert tower.text.splitlines()[1] == ruling


def test_with_one_ghost_out_the_player_is_enough_and_hallowed_is_a_key_on_the_ruling():
    tower = haunted_tower()
    choose(tower, "Caught", "Frank")
    assert "LOSE 1" in tower.text
    tower.choose("Holy ground")
    assert "nothing happens" in tower.text


def test_the_glow_stick_is_not_offered_against_a_bite_that_takes_nothing():
    tower = full_moon()
    fix(tower, "Glow", "1")
    press(tower, "4 1 4 roll 2 roll")
    assert "Too little candy" in tower.text and "Glow stick" not in tower.labels


def test_an_amended_ruling_gives_back_the_glow_stick_and_the_bite():
    tower = full_moon()
    fix(tower, "Glow", "1")
    player = lambda: game_of(tower).players[0]  # noqa: E731 - Back and power cuts replace it
    press(tower, "4 1 4 roll 4 roll")
    assert "LOSE 2" in tower.text and player().bitten
    tower.choose("Glow stick")
    assert "SCARED OFF" in tower.text and not (player().bitten or player().glow_stick)
    tower.power_cycle()
    tower.choose("Holy ground")
    assert "SAFE!" in tower.text and player().glow_stick


def test_the_bite_takes_a_count_of_zero_from_roll_only_after_asking():
    tower = full_moon()
    press(tower, "4 1 4 roll roll")
    assert "Yes, I have none" in tower.text
    tower.press("roll")
    assert "Too little candy" in tower.text


def test_the_count_for_a_bite_survives_back_and_a_power_cut():
    tower = full_moon()
    press(tower, "4 1 4 roll 4 4 back roll")
    tower.power_cycle()
    tower.press("roll")
    assert "LOSE 5" in tower.text


def test_bites_counts_from_the_moment_that_it_is_changed_and_fix_sets_the_bite():
    tower = full_moon()

    def banshee_key(seat):
        press(tower, f"4 {seat}")
        label = tower.labels[3]
        tower.press("roll")
        return label

    fix(tower, "Bite", "1")
    assert [banshee_key(1), banshee_key(2)] == ["Fed", "Fed"]
    tower.app.stage.settings.update({"banshee_bites_each": True})
    assert [banshee_key(1), banshee_key(2)] == ["Fed", "Half"]
    fix(tower, "Bite", "1")
    assert banshee_key(1) == "Half"


@pytest.mark.parametrize("glow_stick", [False, True])
@pytest.mark.parametrize("fed", [False, True])
def test_every_ruling_fits_the_screen_and_names_the_loss(glow_stick, fed):
    tower = full_moon()
    fix(tower, "Glow", "1")
    if fed:
        fix(tower, "Bite", "2")
    before = game_of(tower).pack()
    for chosen, fives in zip(range(1, 16), itertools.cycle((3, 0))):
        ghosts = [ghost for ghost in (1, 2, 3, BANSHEE) if chosen >> ghost - 1 & 1]
        press(tower, "4 1 " + " 1 ".join(map(str, ghosts)))
        harmless = fed and ghosts == [BANSHEE]
        assert ("Glow stick" in tower.labels) != harmless
        offer = tower.text
        press(tower, "2" * glow_stick)
        candies = None
        if "LOSE HALF" in tower.text:
            candies = 5 * fives
            tower.press("roll")
            while "None" not in tower.labels:  # Back has kept the last count
                tower.press("1")
            press(tower, "5 4 roll" if fives else "1")
        twin = Haunted.unpack(before)
        ruling = twin.collide(0, ghosts, glow_stick=glow_stick and not harmless, candies=candies)
        lost = ruling.eaten + ruling.to_coffin
        assert f"LOSE {lost}\n" in tower.text if lost else "LOSE" not in tower.text
        names = ["Banshee" if ghost == BANSHEE else f"Ghost {ghost}" for ghost in ghosts]
        sent = "Ghost back" if len(ghosts) == 1 and BANSHEE not in ghosts else " ".join(names)
        assert sent + " to Start." in tower.text
        if glow_stick and not harmless:
            assert f"lose {lost}" in offer, "the stick's outcome was given beforehand"
        assert game_of(tower).pack() == twin.pack()
        while tower.app.stage.flow.table.aside:
            tower.press("back")
