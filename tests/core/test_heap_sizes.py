"""What the tower keeps and loads ahead depends on the free heap. What it shows does not."""

import random
import sys

import pytest

from moontower import games
from moontower.core import memory
from moontower.core.presses import GUARD_MS
from support.held import unloaded_but_held
from support.party import begin
from support.towers import new_tower
from support.whole_games import WHOLE_GAMES

CRAMPED, MIDDLING, ROOMY = 15_000, 40_000, 100_000


def tower_with(free):
    tower = new_tower(skip_frames=True)
    tower.board.collect = free
    return tower


@pytest.mark.parametrize(("free", "ahead"), [(CRAMPED, False), (MIDDLING, False), (ROOMY, True)])
def test_side_screens_are_loaded_ahead_only_where_there_is_room(free, ahead):
    tower = tower_with(lambda: free)
    begin(tower, "Showdown", 2)
    tower.wait(30_000)
    assert ("moontower.games.showdown.side.verdict" in sys.modules) == ahead


def test_with_room_for_a_few_the_screens_of_each_turn_come_first():
    def free():
        return ROOMY if sum(".side." in path for path in sys.modules) < loaded + 3 else MIDDLING

    tower = tower_with(lambda: MIDDLING)
    begin(tower, "Showdown", 2)
    loaded = sum(".side." in path for path in sys.modules)
    tower.board.collect, tower.board.untidy = free, True
    tower.wait(30_000)
    assert "moontower.games.showdown.side.verdict" in sys.modules
    assert "moontower.games.party.side.wins" not in sys.modules


@pytest.mark.parametrize("game", [name for name in games.NAMES if name in WHOLE_GAMES])
def test_a_game_shows_the_same_screens_while_the_free_heap_comes_and_goes(game):
    def screens(free):
        tower, seen = tower_with(free), []
        settle = tower.settle

        def settle_and_rest():
            settle()
            seen.append(tower.frame)
            tower.board.untidy = True
            tower.wait(3)

        tower.settle = settle_and_rest
        WHOLE_GAMES[game](tower)
        while tower.app.stage.depth:  # an open screen may finish with the code that opened it
            tower.press("back")
        assert not unloaded_but_held(tower.app)
        return seen

    chooser = random.Random(0)
    changing = screens(lambda: chooser.choice((CRAMPED, MIDDLING, ROOMY, ROOMY)))
    assert changing == screens(lambda: MIDDLING)


def test_loading_ahead_keeps_no_button_deaf():
    tower = tower_with(lambda: ROOMY)
    tower.choose("Just Dice")
    assert "moontower.games.just_dice.side.maker" not in sys.modules, "it has settled meanwhile"
    tower.wait(30_000)
    assert "moontower.games.just_dice.side.maker" in sys.modules


@pytest.mark.parametrize(("free", "pieces"), [(220_000, 7), (490_000, 15)])
def test_the_workroom_is_what_the_heap_can_spare_and_is_filled_before_code_loads(
    monkeypatch, free, pieces
):
    made = []
    monkeypatch.setattr(memory, "bytearray", made.append, raising=False)
    monkeypatch.setattr(memory, "_pieces", 0)
    memory.power_on(free)
    assert len(made) == pieces
    tower = tower_with(lambda: MIDDLING)
    tower.press("2")
    assert len(made) == 2 * pieces
    tower.board.collect, tower.board.untidy = lambda: ROOMY, True
    tower.wait(30_000)
    assert len(made) > 5 * pieces


def test_a_full_heap_does_not_shorten_backs_memory():
    tower = tower_with(lambda: 8000)
    tower.press("roll")
    referee = tower.app.stage.flow.referee
    referee.start_over(lambda: None)
    for purpose in range(9):
        referee.play(lambda purpose=purpose: referee.dice(1, purpose))
    tower.wait(5000)
    tower.hold("back")
    for _ in range(9):
        assert not referee.why_not_back()
        referee.back()
    assert referee.why_not_back()


def test_a_press_counts_if_its_deaf_time_ran_out_during_a_chore():
    tower = new_tower()
    tower.down("roll")
    tower.wait(100)
    tower.up("roll")
    while tower.app.director.busy:
        tower.wait(10)
    tower.wait(GUARD_MS - 50)
    tower.hardware.clock.sleep_us(80_000)
    tower.down("roll")
    tower.hardware.clock.sleep_us(1000)
    tower.wait(30)
    assert tower.app.director.busy


def test_the_menu_takes_the_place_of_a_table_and_of_its_code():
    tower = tower_with(lambda: CRAMPED)
    begin(tower, "Showdown", 3, "League")
    tower.choose("Table")
    tower.hold("back")
    assert tower.app.stage.depth == 1
    assert "moontower.games.showdown.side.standings" not in sys.modules


def test_loading_ahead_just_stops_when_a_module_finds_no_room(monkeypatch):
    tower = tower_with(lambda: ROOMY)
    tower.press("1")
    text, tried = tower.text, []

    def no_room(_memory, path):
        tried.append(path)
        raise MemoryError

    monkeypatch.setattr(memory.Memory, "load_side", no_room)
    tower.wait(2000)
    assert len(tried) == 1
    assert tower.text == text
