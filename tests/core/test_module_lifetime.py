"""Code comes and goes as on the chip, and no mode is the worse for the one before."""

import sys

import pytest

from moontower.core import modules
from moontower.core.side import crash
from moontower.store.settings import Settings
from support.held import unloaded_but_held
from support.modes import MODES, code_of_games, play
from support.monkey import Monkey, NonsenseError
from support.on_micropython import run
from support.packed import run_packed
from support.towers import new_flash, new_tower

# The fault that these tests exist for: settings that keep an object of an unloaded class.
KEEP_THE_PARTS = """
from moontower.store.settings import Settings
make = Settings.parts
def parts(self):
    if not hasattr(self, "kept"):
        self.kept = make(self)
    return self.kept
Settings.parts = parts
"""


def pairs(folder, first):
    return (
        f"from support.modes import play_before_each\nplay_before_each({str(folder)!r}, {first!r})"
    )


def in_the_board_game(**options):
    tower = new_tower(skip_frames=True, **options)
    for button in ("1", "1", "2", "roll", "roll"):
        tower.press(button)
    return tower


@pytest.fixture
def settings_keep_the_parts(monkeypatch):
    monkeypatch.setattr(Settings, "parts", Settings.parts)
    exec(KEEP_THE_PARTS, {})


@pytest.mark.parametrize("first", MODES)
def test_every_mode_plays_after_every_other_on_micropython(micropython, packed, first):
    assert run_packed(micropython, packed, pairs(packed, first)).split() == list(MODES)


def test_the_pairs_notice_settings_that_keep_the_parts(micropython, packed):
    with pytest.raises(AssertionError, match=r"no player could understand|does not move"):
        run_packed(micropython, packed, KEEP_THE_PARTS + pairs(packed, "just_dice"))


@pytest.mark.usefixtures("settings_keep_the_parts")
def test_so_does_the_monkey():
    with pytest.raises(NonsenseError):
        for seed in range(10):  # any change to a screen changes what a seed plays
            Monkey(new_flash(), seed).run(1000)


@pytest.mark.usefixtures("settings_keep_the_parts")
def test_and_so_does_the_search_for_what_is_held():
    tower = new_tower(skip_frames=True)
    play(tower, "just_dice")
    assert unloaded_but_held(tower.app) == {"moontower.rules.parts"}


def test_a_whole_evening_leaves_nothing_held():
    tower = new_tower(skip_frames=True)
    for mode in MODES:
        play(tower, mode)
        assert not unloaded_but_held(tower.app), mode


def test_home_loads_the_core_and_nothing_else(micropython, packed):
    code = f"""
from moontower_host.portable.sim.tower import Tower
from moontower.core import modules
from support.replay import read_assets
Tower(read_assets({str(packed)!r}))
print(modules.passing())
"""
    assert run(micropython, "-c", code).strip() == "['moontower.modes.home']"


def test_a_power_cycle_starts_cold():
    tower = in_the_board_game()
    before = sys.modules["moontower.rules.parts"]
    tower.power_cycle()
    assert sys.modules["moontower.rules.parts"] is not before


def test_two_towers_do_not_unload_each_others_code():
    one, other = in_the_board_game(), in_the_board_game()
    other.hold("back")
    other.choose("Leave")
    assert not code_of_games()
    assert not unloaded_but_held(one.app)
    assert code_of_games()


@pytest.mark.parametrize("visit", ["Setup", "the Decoration"])
def test_a_game_is_out_of_memory_under(visit):
    tower = in_the_board_game()
    tower.wait(15_000)  # a turn in safety passes by itself
    text = tower.text
    if visit == "Setup":
        tower.hold("back")
        tower.choose("Setup")
    else:
        tower.wait(125_000)
    assert tower.text != text
    assert not code_of_games()
    assert not unloaded_but_held(tower.app)
    tower.press("roll")
    assert tower.text == text
    tower.press("back")
    assert "Undid" in tower.text


def test_a_crash_pins_no_game_in_memory():
    tower = in_the_board_game(guarded=True)
    tower.app.step = lambda now: 1 / 0
    tower.wait(100)
    assert "Oops" in tower.text
    assert not code_of_games()
    tower.wait(crash.APOLOGY_MS + 500)
    tower.hold("back")
    tower.choose("Leave")
    # The simulator reads the screen with that one.
    assert set(modules.passing()) <= {"moontower.modes.home", "moontower.show.side.speech"}


@pytest.mark.parametrize("who_holds_it", ["the game", "something that stays"])
def test_the_game_comes_back_after_the_heap_fills(micropython, packed, who_holds_it):
    code = f"""
from moontower_host.portable.sim.tower import Tower
from support.replay import read_assets
tower = Tower(read_assets({str(packed)!r}), guarded=True, skip_frames=True)
for button in ("1", "1", "2", "roll", "roll"):
    tower.press(button)
text, guard, leak = tower.text, tower._guard, [None]
def fill(ballast):
    size = 1 << 20
    while size:
        try:
            ballast[0] = (ballast[0], bytes(size))
        except MemoryError:
            size >>= 1
    bytes(1000)
def break_it(app):
    app.ballast = [None] if {who_holds_it == "the game"} else leak
    app.step = lambda now: fill(app.ballast)
break_it(tower.app)
guard.step(0)
guard.step(0)
leak[0] = None
tower.wait(5000)
print(tower.text == text, b"MemoryError" in tower.files.get("log.txt", b""))
"""
    came_back, logged = run_packed(micropython, packed, code, heap="700K").split()
    assert came_back == "True"
    assert logged == "True" or who_holds_it != "the game"
