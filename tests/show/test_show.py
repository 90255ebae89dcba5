"""Light, sound and timing, read from the simulated wires in simulated time."""

from io import BytesIO

import pytest

from moontower.board.pins import KEY_PIXELS, MOON_PIXELS, TOWER_PIXELS
from moontower.show.art import Art
from moontower.show.tunes import Player
from moontower_host import artpack
from moontower_host.assets import assets
from support.haunted import choose, game_of, haunted_tower
from support.towers import new_tower


def watch(tower, button):
    """(ms, lights, tone, frame) at each turn of the loop, from a press until the show is over."""
    start, seen = tower.now_ms, []
    tower.watcher = lambda: seen.append((tower.now_ms - start, tower.leds, tower.tone, tower.frame))
    tower.press(button)
    tower.wait(500)
    tower.watcher = None
    return seen


def shown_after(seen):
    return next(ms for ms, _, _, frame in seen if frame == seen[-1][3])


def brightest(leds, pixels):
    return max(pixels, key=lambda pixel: sum(leds[pixel]))


def lit(leds, pixels):
    return [any(leds[pixel]) for pixel in pixels]


def test_a_roll_lasts_under_a_second_and_a_quick_one_under_half_of_that():
    usual = shown_after(watch(new_tower(), "roll"))
    assert 500 < usual < 1000
    assert shown_after(watch(new_tower(quick_roll=True), "roll")) < usual / 2


def test_light_tumbles_down_the_tower_while_the_piezo_clatters():
    seen = watch(new_tower(), "roll")
    heads = [brightest(leds, TOWER_PIXELS) for ms, leds, _, _ in seen if 20 < ms < 400]
    assert heads == sorted(heads)
    assert set(heads) == set(TOWER_PIXELS)
    assert len({tone for _, _, tone, _ in seen}) > 6
    assert seen[-1][2] == 0


def test_the_ring_spins_for_the_spinner_then_waxes_with_the_banshee():
    tower = new_tower()
    tower.choose("Just Dice")
    assert sum(lit(tower.leds, MOON_PIXELS)) == 2
    tower.rig(2)
    seen = watch(tower, "4")
    assert {brightest(leds, MOON_PIXELS) for _, leds, _, _ in seen} == set(MOON_PIXELS)
    assert sum(lit(tower.leds, MOON_PIXELS)) == 4


def test_a_throw_looks_the_same_whatever_it_will_show():
    def in_the_air(face):
        tower = new_tower()
        tower.rig(face)
        return [moment for moment in watch(tower, "roll") if moment[0] < 600]

    assert in_the_air(1) == in_the_air(6)


def summons(**settings):
    tower = new_tower(**settings)
    choose(tower, "Just Dice", "More", "Moon+", "Moon+", "More", "Moon+", "More", "Moon+")
    tower.press("roll")
    tower.rig(2)
    return watch(tower, "4")


def test_a_summons_is_an_event_and_gentle_scares_take_the_wail_out():
    scary, gentle = summons(), summons(gentle_scares=True)
    assert shown_after(scary) > 2000
    wail, chime = ({tone for ms, _, tone, _ in seen if ms > 800} for seen in (scary, gentle))
    assert len(wail) > 50 > len(chime) > 2
    assert scary[-1][3] != gentle[-1][3]


def test_mute_is_silent():
    assert {tone for _, _, tone, _ in summons(mute=True)} == {0}


def test_each_brightness_is_brighter_than_the_last():
    totals = [sum(map(sum, new_tower(brightness=level).leds)) for level in range(1, 6)]
    assert totals == sorted(set(totals))
    assert totals[0] > 0


def test_a_key_is_lit_only_if_it_does_something():
    tower = haunted_tower()
    assert lit(tower.leds, KEY_PIXELS) == [bool(label) for label in tower.labels] != [True] * 5
    tower.press("roll")
    assert lit(tower.leds, KEY_PIXELS) == [True] * 5


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("gap_ms", [80, 250, 500])
def test_a_double_tap_does_not_take_the_next_roll(gap_ms, quick):
    tower = haunted_tower(quick_roll=quick)
    for wait in (gap_ms - 40, 3000):
        tower.down("roll")
        tower.wait(40)
        tower.up("roll")
        tower.wait(wait)
    assert "MOVE" in tower.text
    assert game_of(tower).seat == 0


class Listener:
    def __init__(self):
        self.tones = []
        self.tone = self.tones.append


@pytest.mark.parametrize("name", ["click", *artpack.read_tunes()])
def test_every_tune_is_audible_and_ends_in_silence(name):
    piezo, now = Listener(), 0
    player = Player(piezo)
    player.play(name, now)
    art = Art(BytesIO(assets()["assets/art.bin"]))
    while (wait := player.step(now, art)) is not None:
        now += wait
    assert now < 2500
    assert piezo.tones[-1] == 0
    assert 300 < min(filter(None, piezo.tones)) <= max(piezo.tones) < 5000
