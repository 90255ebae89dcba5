"""Haunted Halloween through the buttons. Rigged spinner: 1 is a candy, 2 is Spin Again."""

import random

import pytest

from moontower.rules.haunted import START
from support.haunted import choose, fix, game_of, haunted_tower
from support.towers import new_tower


def test_a_plain_turn_is_two_presses_and_says_who_is_next():
    tower = haunted_tower()
    tower.rig(4, 2)
    tower.press("roll")
    assert "MOVE 4" in tower.text
    assert "Roll: Ghost Die" in tower.text
    tower.press("roll")
    assert "Move any ghost 2.\nFrank\nYour turn!" in tower.text
    assert (game_of(tower).seat, game_of(tower).phase) == (1, START)


def test_a_doorstep_is_three_presses():
    tower = haunted_tower()
    tower.rig(4, 7, 2)
    for button in ("roll", "1", "roll"):
        tower.press(button)
    assert (game_of(tower).seat, game_of(tower).players[0].houses) == (1, 1)


def test_one_costume_cannot_start_and_a_second_press_takes_a_costume_off():
    tower = new_tower(skip_frames=True)
    for button in ("1", "3", "roll", "2", "3", "5", "roll"):
        tower.press(button)
    assert [player.costume for player in game_of(tower).players] == ["vampire", "werewolf"]


def test_after_spin_again_roll_spins_or_first_throws_the_banshees_ghost_die():
    tower = haunted_tower()
    fix(tower, "Moon", *"1111")
    tower.rig(1, 2, 2, 5, 1)
    tower.press("roll")
    tower.choose("Knock")
    assert "BANSHEE!" in tower.text
    seen = []
    for _ in range(3):
        tower.press("roll")
        seen.append(tower.text.splitlines()[1])
    assert seen[::2] == ["SPIN AGAIN", "1 CANDY"] and seen[1].endswith("5")
    assert game_of(tower).seat == 0


def test_a_power_at_the_wrong_moment_gives_its_reason_and_changes_nothing():
    tower = haunted_tower("mummy", "vampire")
    before = game_of(tower).pack()
    choose(tower, "More", "Power", "Later")
    assert "after his own trick-or-treat" in tower.text
    assert game_of(tower).pack() == before


@pytest.mark.parametrize(("answer", "boosts"), [("No", 2), ("Allow", 3)])
def test_the_table_decides_on_a_third_boost(answer, boosts):
    tower = haunted_tower()
    for _ in range(3):
        choose(tower, "More", "Boost")
        tower.press("1")
        if "Allow" not in tower.labels:
            tower.press("roll")
    tower.choose(answer)
    assert game_of(tower).players[0].boosts == boosts


def test_the_tower_says_when_the_ghost_thaws():
    tower = haunted_tower("witch", "mummy")
    choose(tower, "More", "Power", "Wrap!")
    for _ in range(3):
        tower.press("roll")
    assert "Frozen Ghost 1 stays put." in tower.text
    tower.press("roll")
    tower.press("roll")
    assert "stays put" in tower.text and "then Ghost 1 thaws" in tower.text


def test_a_game_from_costumes_to_a_tie_break_and_a_rematch():
    tower = haunted_tower("frank", "witch")
    tower.press("roll")
    tower.press("roll")
    for _ in range(2):
        tower.press("roll")
        choose(tower, "More", "Go home")
    for button in ("1", "roll") * 2:
        tower.press(button)
    assert "Witch\nwins with 0! Tie: home first." in tower.text
    choose(tower, "Again", "Who?")
    assert tower.labels[:3] == ["2nd", "Vampire", "1st"], "the players are remembered"


def test_a_game_keeps_the_parts_that_it_started_with():
    tower = haunted_tower(pumpkin_die=[9])
    tower.app.stage.settings.update({"pumpkin_die": [2]})
    tower.power_cycle()
    tower.press("roll")
    assert "MOVE 9" in tower.text


def test_fix_lets_the_tower_join_a_game_in_progress():
    tower = haunted_tower("witch", "frank", "mummy", safe=True)
    fix(tower, "Moon", "1", "1", "1")
    fix(tower, "Power", "2")
    fix(tower, "Safe", "2", "3")
    fix(tower, "Glow", "3")
    fix(tower, "Home", "1")
    fix(tower, "Turn", "3")
    assert tower.text.startswith("Fixed: Mummy next")
    tower.power_cycle()
    game = game_of(tower)
    assert (game.tracker.ghosts, game.home, game.seat) == ([1, 2, 3], [0], 2)
    assert [(each.power_used, each.safe, each.glow_stick) for each in game.players] == [
        (False, True, False),
        (True, False, False),
        (False, False, True),
    ]


def test_erasing_a_game_under_way_needs_a_hold_that_begins_on_its_key():
    tower = haunted_tower()
    tower.hold("back")
    tower.choose("Leave")
    tower.press("1")
    tower.choose("New")
    assert "Keep holding" in tower.text
    tower.press("roll")
    assert "Your turn" in tower.text
    tower.press("roll")
    tower.choose("More")
    tower.hold("5", 3500)  # End, and under the same finger the End that must be held
    assert "End the game?" in tower.text
    tower.hold("back")
    tower.choose("Leave")
    tower.press("1")
    tower.hold("5")
    assert "READY?" in tower.text


@pytest.mark.parametrize("seed", range(4))
def test_any_play_draws_cleanly_and_a_power_cut_brings_back_the_same_screen(seed):
    """The longest tracker and the biggest numbers make the widest text."""
    choice = random.Random(seed).choice
    tower = haunted_tower(
        "werewolf",
        "vampire",
        "frank",
        "mummy",
        "witch",
        safe=True,
        real_dice=seed == 0,
        pumpkin_die=[1, 12],
        ghost_die=[1, 12],
        tracker_spaces=12,
        cloudless_space=10,
        spinner=[9, 20, 21, 22, 22, 22],
        house_die=[9, 23, 24, 25, 26],
    )
    compared = 0
    for _ in range(500):
        keys = [str(n) for n, label in enumerate(tower.labels, 1) if label not in ("", "Leave")]
        tower.press(choice([*keys, "roll", "roll"]))
        stage = tower.app.stage
        if "More" in tower.labels and "Caught" in tower.labels and stage.flow.table.under_way():
            before = tower.frame
            if not tower.app.director.notice and choice(range(5)) == 0:
                tower.power_cycle()
                assert tower.frame == before
                compared += 1
    assert compared > 5


@pytest.mark.parametrize("position", range(1, 7))
def test_every_face_of_the_house_die_comes_with_the_glow_stick_the_first_time(position):
    tower = haunted_tower("witch", "werewolf")
    tower.rig(1, position)
    tower.press("roll")
    tower.choose("Haunted")
    assert "glow stick" in tower.text
    assert tower.app.director.view.fanfare[0] == "glow_stick"
    tower.press("back")
    assert not game_of(tower).players[0].glow_stick


@pytest.mark.parametrize("moon", [1, 6])
def test_a_thaw_on_a_ghost_move_says_who_may_move(moon):
    tower = haunted_tower("witch", "mummy")
    fix(tower, "Moon", *"1" * (moon - 1))
    choose(tower, "More", "Power", "Wrap!", *["Banshee"] * (moon == 6))
    for _ in range(5):
        tower.press("roll")
    assert ("but not Banshee" if moon == 6 else "stays put") in tower.text and "thaws" in tower.text


def test_frank_can_repel_when_he_is_the_last_one_out_and_still_safe():
    tower = haunted_tower("frank", "witch", safe=True)
    fix(tower, "Home", "2")
    tower.press("roll")
    tower.press("roll")
    tower.choose("Repel!")
    assert "REPEL" in tower.text
