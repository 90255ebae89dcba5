"""Back undoes a mis-press, and never buys a second roll."""

import copy
import random

import pytest

from moontower import games
from moontower.core.referee import MOST_KEPT, Referee
from moontower.store import Store
from moontower_host.portable.sim.hardware import Hardware
from support.haunted import choose, fix, game_of, haunted_tower
from support.modes import open_game
from support.towers import new_tower
from support.whole_games import press_any


def headline(tower):
    return next(line for line in tower.text.splitlines() if line.isupper() or "any ghost" in line)


def test_a_roll_taken_back_comes_up_again_marked_even_after_a_power_cut():
    tower = haunted_tower()
    tower.rig(1, 6, 6)
    tower.press("roll")
    for cut in (False, True):
        tower.press("back")
        assert "Your turn" in tower.text
        if cut:
            tower.power_cycle()
        tower.press("roll")
        assert headline(tower) == "MOVE 1"
        assert "Same roll" in tower.text


def test_twelve_steps_go_back_and_come_again_the_same():
    tower = haunted_tower()
    start = game_of(tower).pack()
    first = [tower.press("roll") or headline(tower) for _ in range(12)]
    for _ in range(12):
        tower.press("back")
    assert game_of(tower).pack() == start
    assert [tower.press("roll") or headline(tower) for _ in range(12)] == first
    tower.press("roll")
    assert "Same roll" not in tower.text


def test_back_takes_the_moon_back_too():
    tower = haunted_tower()
    tower.rig(1, 2, 2)
    for button in ("roll", "1", "roll"):
        tower.press(button)
    assert game_of(tower).tracker.ghosts == [1, 2]
    tower.press("back")
    assert game_of(tower).tracker.ghosts == [1]


def test_a_forgotten_door_keeps_the_ghost_die_for_later():
    tower = haunted_tower()
    tower.rig(1, 5, 1, 2)
    for button in ("roll", "roll", "back", "1", "roll"):
        tower.press(button)
    assert "Move any ghost 5" in tower.text


def test_a_kept_result_waits_for_its_own_player_and_purpose():
    tower = haunted_tower()
    tower.rig(1, 1, 3, 4, 5, 6, 2)
    tower.press("roll")
    choose(tower, "More", "Coffin")
    tower.press("back")
    choose(tower, "Ghost")
    assert "Move any ghost 3" in tower.text
    tower.press("roll")
    assert headline(tower) == "MOVE 4"
    choose(tower, "More", "Coffin")
    assert headline(tower) == "ALL OF IT!", "Frank has a throw of his own"
    tower.press("roll")
    tower.press("roll")
    choose(tower, "More", "Coffin", "Allow")
    assert headline(tower) == "SPOTTED!"


def test_a_free_roll_does_not_use_up_a_kept_result():
    tower = haunted_tower()
    tower.rig(1, 6, 5)
    tower.press("roll")
    tower.press("back")
    choose(tower, "More", "Boost", "Any die", "Move")
    assert headline(tower) == "MOVE 6"
    tower.press("roll")
    tower.press("roll")
    assert headline(tower) == "MOVE 1"


@pytest.mark.parametrize("taken_back", [False, True])
def test_the_witch_is_warned_once_her_pumpkin_die_has_been_seen(taken_back):
    tower = haunted_tower()
    tower.press("roll")
    if taken_back:
        tower.press("back")
        tower.power_cycle()
    choose(tower, "More", "Power", "Later")
    assert "has seen her Pumpkin Die" in tower.text
    assert not game_of(tower).players[0].power_used
    tower.choose("Allow")
    assert headline(tower) == "FLY 5!"


def test_a_warning_that_is_not_overruled_does_not_use_up_a_kept_result():
    tower = haunted_tower("frank", "witch")
    tower.rig(2, 3, 6)
    choose(tower, "More", "Power", "Repel!", "More", "Power", "Used")
    tower.rig(6)
    tower.choose("Allow")
    kept = headline(tower)
    tower.press("back")
    choose(tower, "More", "Power", "Used", "No", "More", "Power", "Used", "Allow")
    assert headline(tower) == kept
    assert "Same roll" in tower.text


def test_a_new_game_forgets_kept_results():
    tower = haunted_tower()
    tower.press("roll")
    tower.press("back")
    tower.hold("back")
    choose(tower, "Leave", "Board game")
    tower.hold("5")
    tower.press("roll")
    tower.press("roll")
    assert "MOVE" in tower.text
    assert "Same roll" not in tower.text


def test_in_just_dice_a_result_is_kept_for_its_die():
    tower = new_tower(skip_frames=True)
    tower.rig(6, 2, 5, 6)
    for button in ("roll", "roll", "back", "2"):
        tower.press(button)
    assert headline(tower) == "GHOST GOES 5"
    tower.press("1")
    assert headline(tower) == "MOVE 2"


def put_five_dice_away(tower):
    for button in ("1", "2", "3", "4", "5", "roll"):
        tower.press(button)


def test_ten_throws_of_five_dice_go_back_and_fewer_dice_are_no_escape():
    tower = new_tower(skip_frames=True)
    choose(tower, "Just Dice", "More", "Dice", "5")
    tower.rig(6, 1, 2, 3, 4)
    for _ in range(10):
        tower.press("roll")
    for _ in range(10):
        tower.press("back")
        assert "Undid" in tower.text
    put_five_dice_away(tower)
    choose(tower, "More", "Dice", "2")
    assert "Dice: 6 1\n" in tower.text


def test_back_refuses_rather_than_forget_a_result():
    tower = new_tower(skip_frames=True)
    choose(tower, "Just Dice", "More", "Dice", "5")
    for _ in range(MOST_KEPT // 5):
        tower.press("roll")
    for _ in range(MOST_KEPT // 5):
        tower.press("back")
    put_five_dice_away(tower)
    tower.press("1")
    tower.press("back")
    assert "Too many rolls taken back" in tower.text


def test_back_closes_a_question_without_undoing_a_step():
    tower = haunted_tower()
    tower.press("roll")
    before = tower.frame
    choose(tower, "More", "Power")
    tower.press("back")
    tower.press("back")
    assert tower.frame == before


def test_a_kept_roll_follows_its_player_to_another_seat():
    tower = haunted_tower("witch", "vampire", safe=True)
    tower.rig(1, 5, 6)
    for button in ("roll", "back", "back", "1", "1", "roll", "roll"):
        tower.press(button)
    assert tower.text.startswith("Vampire") and headline(tower) == "MOVE 5"
    tower.press("roll")
    tower.press("roll")
    assert headline(tower) == "MOVE 1" and "Same roll" in tower.text


def test_fix_does_not_restart_the_turn_under_way():
    tower = haunted_tower()
    tower.press("roll")
    rolled = game_of(tower).pack()
    fix(tower, "Turn", "1")
    assert "It is their turn already" in tower.text
    assert game_of(tower).pack() == rolled


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("name", games.NAMES)
def test_the_last_step_can_be_taken_back_after_a_power_cut(name, real_dice):
    tower, chooser, tried = new_tower(skip_frames=True, real_dice=real_dice), random.Random(1), 0
    open_game(tower, name)
    for _ in range(120):
        press_any(tower, chooser)
        stage = tower.app.stage
        if stage.flow and stage.flow.name == name:
            stage.store.flush()
            store = Store(Hardware(tower.files).flash)
            table = copy.deepcopy(stage.flow.table)
            woken, live = Referee(store, stage.chance, name, table), stage.flow.referee
            assert bool(woken.why_not_back()) == bool(live.why_not_back())
            if not live.why_not_back():
                tried += 1
                for part in (0, 2, 3):  # the table, the throws to keep, and the typed dice
                    assert woken.last_step()[part] == live.last_step()[part]
    assert tried > 5


def test_a_roll_taken_back_after_a_power_cut_is_no_second_roll():
    tower = new_tower(skip_frames=True)
    tower.rig(4, 1)
    tower.press("roll")
    tower.power_cycle()
    tower.press("back")
    assert "Undid" in tower.text
    tower.press("roll")
    assert headline(tower) == "MOVE 4"
    assert "Same roll" in tower.text
