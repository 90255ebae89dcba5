"""Each fault strikes in mid-game, and the game must come out as it does on a sound tower."""

import pytest

from moontower.clock import TICKS_MAX
from moontower.store import Store
from moontower_host.portable.sim.cable import I2C, SPI
from moontower_host.portable.sim.hardware import BUTTONS, Hardware
from moontower_host.portable.sim.oled import Oled
from moontower_host.portable.sim.tower import Tower
from support.towers import new_flash

THROWS = (3, 5, 2, 6, 1, 4)

on_either_bus = pytest.mark.parametrize("screen", [SPI, I2C])


def start_game(prepare=lambda hardware: None, screen=SPI):
    """The Witch and the Vampire, with the Witch's first roll on the screen."""
    files = new_flash()
    hardware = Hardware(files, screen=screen)
    prepare(hardware)
    tower = Tower(files, hardware=hardware)
    tower.rig(*THROWS)
    for name in ("1", "1", "2", "roll", "roll"):
        tower.press(name)
    return tower


def sound_tower(rolls):
    tower = start_game()
    for _ in range(rolls):
        tower.press("roll")
    return tower


def saved(tower):
    return Store(tower.hardware.flash).load("haunted")


def assert_intact(tower, rolls):
    """The screen and the save are those of a sound tower after that many more rolls."""
    expected = sound_tower(rolls)
    tower.wait(3000)  # until any notice has gone
    assert tower.text == expected.text
    assert tower.frame == expected.frame
    assert saved(tower) == saved(expected)


def test_the_yardstick_tells_one_roll_from_the_next():
    with pytest.raises(AssertionError):
        assert_intact(sound_tower(1), rolls=2)


@on_either_bus
def test_with_no_screen_at_power_on_the_game_plays_by_light_and_shows_once_plugged_in(screen):
    tower = start_game(lambda hardware: hardware.cable.unplug(), screen)
    assert not any(tower.frame)
    assert any(map(any, tower.leds))
    tower.hardware.cable.plug()
    tower.wait(1500)
    assert_intact(tower, rolls=0)


def test_a_screen_at_the_other_address():
    def fit(hardware):
        hardware.cable.oled = Oled(address=0x3D)

    assert_intact(start_game(fit, I2C), rolls=0)


@on_either_bus
def test_a_screen_unplugged_in_mid_throw_and_plugged_back_a_turn_later(screen):
    tower = start_game(screen=screen)
    tower.hardware.clock.after(300_000, tower.hardware.cable.unplug)
    tower.press("roll")
    tower.press("roll")
    assert not any(tower.frame)
    tower.hardware.cable.plug()
    tower.wait(1500)
    assert_intact(tower, rolls=2)


@on_either_bus
def test_a_screen_that_loses_power_for_an_instant_on_a_still_picture(screen):
    tower = start_game(screen=screen)
    tower.hardware.cable.oled.power_up()
    tower.wait(3000)
    assert_intact(tower, rolls=0)


def test_a_bus_that_sticks_in_mid_throw():
    tower = start_game(screen=I2C)
    tower.hardware.clock.after(300_000, tower.hardware.cable.jam)
    tower.press("roll")
    assert_intact(tower, rolls=1)


def test_a_bus_that_is_stuck_at_power_on():
    tower = start_game(screen=I2C)
    tower.hardware.cable.jam()
    tower.power_cycle()
    assert_intact(tower, rolls=0)


def test_on_a_full_flash_play_goes_on_under_a_mark_until_there_is_room():
    tower = start_game()
    last_save = saved(tower)
    tower.hardware.flash.full = True
    tower.press("roll")
    assert "Not saving" in tower.text
    tower.wait(10_000)
    assert "(not saving)" in tower.text
    assert "Vampire" in tower.text
    assert "Your turn!" in tower.text
    assert saved(tower) == last_save
    tower.hardware.flash.full = False
    tower.press("roll")
    assert_intact(tower, rolls=2)


def test_a_bouncing_button_takes_one_step_back():
    tower = sound_tower(3)
    switch = tower.hardware.switches["back"]
    for start_us in (0, 120_000):
        for edge in range(11):
            closed = (edge % 2 == 0) == (start_us == 0)
            tower.hardware.clock.after(start_us + 700 * edge, lambda c=closed: switch.set(c))
    tower.wait(3000)
    assert tower.text == sound_tower(2).text


def test_a_stuck_roll_throws_once_and_is_named_until_it_comes_free():
    tower = start_game()
    tower.down("roll")
    tower.wait(5500)
    assert "Roll is stuck" in tower.text
    tower.wait(20_000)
    assert "(warning)" in tower.text
    tower.up("roll")
    assert_intact(tower, rolls=1)


@pytest.mark.parametrize("name", BUTTONS)
def test_a_button_jammed_since_power_on_does_nothing_and_the_rest_work(name):
    tower = start_game()
    tower.down(name)
    tower.power_cycle()
    tower.wait(5500)
    assert "is stuck" in tower.text
    if name != "roll":
        tower.press("roll")
    tower.up(name)
    assert_intact(tower, rolls=name != "roll")


def test_all_buttons_at_once_are_one_press_that_back_takes_back():
    tower = start_game()
    before = tower.text
    writes = tower.hardware.flash.writes
    for name in BUTTONS:
        tower.down(name)
    tower.wait(300)
    for name in BUTTONS:
        tower.up(name)
    tower.settle()
    assert tower.hardware.flash.writes == writes + 1
    tower.press("back")
    tower.wait(3000)
    assert tower.text == before


def test_a_whole_press_inside_a_flash_stall_counts_once():
    tower = sound_tower(3)
    hardware = tower.hardware
    hardware.flash.stall_ms = 400
    # The first Back is saved on its release at 40 ms, and the second comes during that save.
    for ms, closed in ((200, True), (201, False), (202, True), (300, False)):
        hardware.clock.after(1000 * ms, lambda c=closed: hardware.switches["back"].set(c))
    tower.press("back")
    tower.wait(4000)
    assert tower.text == sound_tower(1).text


def test_a_double_tap_on_roll_inside_a_flash_stall_does_not_take_the_next_turn():
    tower = start_game()
    hardware = tower.hardware
    hardware.flash.stall_ms = 400
    for ms, closed in ((60, False), (200, True), (260, False)):
        hardware.clock.after(1000 * ms, lambda c=closed: hardware.switches["roll"].set(c))
    tower.down("roll")
    tower.wait(1000)
    assert_intact(tower, rolls=1)


@pytest.mark.parametrize("ms_to_wrap", [0, 1, 300, 900, 1100])
def test_the_tick_counter_wraps_in_mid_throw(ms_to_wrap):
    game_ms = start_game().now_ms

    def wind_on(hardware):
        hardware.clock.us = 1000 * (TICKS_MAX + 1 - game_ms - ms_to_wrap)

    tower = start_game(wind_on)
    began = tower.now_ms
    tower.press("roll")
    tower.press("roll")
    assert tower.board.ticks_ms() < 3000
    assert 1000 < tower.now_ms - began < 3000
    assert_intact(tower, rolls=2)
