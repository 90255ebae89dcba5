"""Results come from the pool and from nowhere else, and the pool from the noise."""

import ast
import random
from pathlib import Path

import pytest

import moontower
from moontower.chance.pool import Pool
from moontower.games import NAMES
from moontower_host.portable.sim.hardware import Hardware
from moontower_host.portable.sim.parts import Entropy
from moontower_host.portable.sim.tower import Tower
from support.modes import open_game
from support.noise import Oscillator, biased, cycling
from support.towers import new_flash, new_tower
from support.whole_games import press_any

FIRMWARE = Path(moontower.__file__).parent


def saves_after_playing(tower, game, dawdle_ms=0):
    """Every state that 60 presses of a game go through."""
    chooser, states = random.Random(1), []
    open_game(tower, game)
    for _ in range(60):
        tower.wait(dawdle_ms)
        press_any(tower, chooser)
        states.append(tower.app.stage.store.load(game))
    return states


def tower_with(oscillator):
    files = new_flash()
    hardware = Hardware(files)
    hardware.oscillator = oscillator
    return Tower(files, hardware=hardware, skip_frames=True)


@pytest.mark.parametrize("game", NAMES)
def test_the_pools_bytes_alone_decide_a_game(game, monkeypatch):
    def play(pool_seed, other_seed):
        tape = random.Random(pool_seed)
        monkeypatch.setattr(Pool, "byte", lambda pool: tape.randrange(256))
        tower = new_tower(other_seed, skip_frames=True, quick_roll=bool(other_seed))
        return saves_after_playing(tower, game, dawdle_ms=7 * other_seed)

    assert play(1, 0) == play(1, 1)
    assert play(1, 0) != play(2, 0)


@pytest.mark.parametrize("game", NAMES)
def test_two_boots_that_differ_only_in_their_noise_play_different_games(game):
    def play(noise_seed):
        return saves_after_playing(tower_with(Entropy(noise_seed, "oscillator")), game)

    assert play(1) == play(1) != play(2)


def test_only_chance_has_a_source_of_randomness_and_only_the_referee_throws_for_a_game():
    users = {"random": set(), "urandom": set(), "noise": set(), "below": set()}
    for path in FIRMWARE.rglob("*.py"):
        module = "/".join(path.relative_to(FIRMWARE).parts[:2])
        for node in ast.walk(ast.parse(path.read_text())):
            # An attribute, `import name` or `from name import`.
            for field in ("attr", "name", "module"):
                if getattr(node, field, None) in users:
                    users[getattr(node, field)].add(
                        module.partition("/")[0]
                        if module.startswith(("board", "chance"))
                        else module
                    )
    assert users["random"] == set()
    assert users["urandom"] | users["noise"] <= {"board", "chance", "modes/self_test"}
    assert users["below"] == {"chance", "core/referee.py", "modes/fairness"}


@pytest.mark.parametrize(
    ("bits", "warning"),
    [(cycling("1"), "is stuck"), (biased(0.95), "is lopsided"), (cycling("01"), "repeats")],
)
def test_a_bad_oscillator_is_announced_at_power_on_and_play_goes_on(bits, warning):
    tower = tower_with(Oscillator(bits))
    tower.wait(100)
    assert "Noise " + warning in tower.text
    assert tower.frame != new_tower().frame
    faces = set()
    for _ in range(40):
        tower.press("roll")
        assert "(warning)" in tower.text
        faces.update(tower.app.stage.flow.table.faces)
    assert faces == {1, 2, 3, 4, 5, 6}


def test_an_oscillator_that_dies_in_a_game_is_announced_by_the_next_roll():
    tower = new_tower()
    tower.press("roll")
    tower.hardware.oscillator.pattern = b"\0"
    tower.press("roll")
    tower.wait(2000)
    tower.press("roll")
    assert "(warning)" in tower.text


def test_with_the_oscillator_and_urandom_both_dead_the_players_timing_decides():
    def play(dawdle_ms):
        tower = tower_with(Oscillator(cycling("0")))
        tower.hardware.urandom.pattern = b"\0"
        tower.power_cycle()
        return saves_after_playing(tower, "just_dice", dawdle_ms)

    assert play(1) == play(1) != play(2)
