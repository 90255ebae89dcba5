"""`MOONTOWER_MONKEY=250000 pytest -s tests/core/test_monkey.py` makes a million presses."""

import os

import pytest

from moontower.core.stage import Stage
from moontower.games import NAMES
from support.held import assert_holds_nothing_unloaded
from support.monkey import DeadEndError, Monkey
from support.on_micropython import call, write_assets
from support.packed import run_packed
from support.towers import new_flash

PRESSES = int(os.environ.get("MOONTOWER_MONKEY", 1000))  # for each seed
MODES = {*NAMES, "home", "doorstep", "decoration", "self_test"}


def test_no_crash_and_no_dead_end_in_any_mode():
    visited = set()
    for seed in range(1, 20):  # a game on Home's second page is seldom found
        monkey = Monkey(new_flash(), seed, assert_holds_nothing_unloaded)
        monkey.run(PRESSES)
        print(f"\nCPython, seed {seed}\n{monkey.report()}")
        visited |= set(monkey.visits)
        if seed > 1 and visited == MODES:
            break
    assert visited == MODES


@pytest.mark.parametrize("seed", [3, 4])
def test_nor_on_micropython(micropython, tmp_path, seed):
    arguments = write_assets(tmp_path), seed, PRESSES
    report = call(micropython, "support.monkey", "print_report", *arguments, timeout=None)
    print(f"\nMicroPython, seed {seed}\n{report}")
    assert sum(int(line.split()[1]) for line in report.splitlines()) >= PRESSES


def test_nor_from_the_packed_file(micropython, packed):
    code = f"from support.monkey import print_report; print_report({str(packed)!r}, 5, {PRESSES})"
    report = run_packed(micropython, packed, code, timeout=None)
    print(f"\nMicroPython, packed, seed 5\n{report}")
    assert sum(int(line.split()[1]) for line in report.splitlines()) >= PRESSES


def test_it_notices_a_mode_with_no_way_out(monkeypatch):
    monkeypatch.setattr(Stage, "go_home", lambda self: None)
    with pytest.raises(DeadEndError, match="no way to Home"):
        Monkey(new_flash(), 1).run(1000)


def test_it_notices_a_game_that_no_longer_moves(monkeypatch):
    monkey = Monkey(new_flash(), 1)
    monkey.tower.press("roll")
    flow = monkey.tower.app.stage.flow
    monkeypatch.setattr(flow.referee, "play", lambda move, remember=True: None)
    monkeypatch.setattr(flow, "back", lambda: None)
    with pytest.raises(DeadEndError, match="no longer moves"):
        for _ in range(1000):
            monkey.play()
