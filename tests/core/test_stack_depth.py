"""A Pico's stack holds about 22 calls, and no other interpreter here would notice one more."""

import pytest

from emulator import routes
from moontower.words import LANGUAGES
from support import stack_depth
from support.monkey import Monkey
from support.party import seat
from support.stack_depth import deepest_call
from support.towers import new_flash, new_tower


def assert_fits(deepest):
    assert deepest.size <= stack_depth.ROOM, "\n".join(deepest.calls)


@pytest.mark.parametrize("mode", ["haunted", "showdown"])
def test_a_wander_through_the_side_screens_fits(mode):
    with deepest_call() as deepest:
        routes.heaviest(mode, 0, legs_a_party=6)
    assert_fits(deepest)


@pytest.mark.parametrize("real_dice", [False, True])
def test_the_monkey_fits(real_dice):
    language = LANGUAGES[-1][0]  # looking a text up goes deeper than English does
    with deepest_call() as deepest:
        Monkey(new_flash(real_dice=real_dice, language=language), 5).run(600)
    assert_fits(deepest)


def test_a_roll_off_with_real_dice_that_begins_a_league_fits():
    tower = new_tower(skip_frames=True, real_dice=True)
    seat(tower, "Showdown", 3, "League")
    with deepest_call() as deepest:
        for button in ("roll", "5", "1", "2"):
            tower.press(button)
    assert tower.app.stage.flow.table.tournament
    assert_fits(deepest)


def test_ten_steps_one_inside_another_would_not():
    tower = new_tower()
    tower.press("roll")
    flow = tower.app.stage.flow
    with deepest_call() as deepest:
        action = flow.throw_from_home
        for _ in range(10):
            action = flow.action(action)
        action()
    assert deepest.size > stack_depth.ROOM
