import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moontower.board.display import CHECK_MS, CONTROLLERS, RESET_MS
from moontower_host.portable.sim.cable import I2C, I2C_NO_ACK, SCREENS, SPI
from moontower_host.portable.sim.hardware import Hardware
from moontower_host.portable.sim.oled import Oled

DARK = bytes(1024)
FOUND_MS = CHECK_MS + 3 * RESET_MS  # as `Screen.wait` steps

on_every_bus = pytest.mark.parametrize("bus", SCREENS)


class Screen:
    def __init__(self, bus=I2C, controller="ssd1309", flip=False, address=0x3C, **power):
        hardware = Hardware({}, screen=bus)
        self.clock, self.cable = hardware.clock, hardware.cable
        self.oled = self.cable.oled = Oled(controller, address, upside_down=flip)
        self.display = hardware.power_on(**power).display
        self.display.configure(controller, flip, bus == I2C_NO_ACK)
        self.frame = bytearray(random.Random(1).randbytes(1024))

    def refresh(self):
        return self.display.refresh(self.frame, self.clock.ticks_ms())

    def send(self):
        """How many calls it took to send everything."""
        return next(calls for calls in range(1, 20) if not self.refresh())

    def wait(self, ms):
        for _ in range(ms // 100):
            self.clock.sleep_us(100_000)
            for _ in range(10):
                self.refresh()


@pytest.mark.parametrize(
    ("bus", "address", "calls"),
    [(SPI, 0, 1), (I2C, 0x3C, 8), (I2C, 0x3D, 8), (I2C_NO_ACK, 0x3C, 8)],
)
@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("controller", sorted(CONTROLLERS))
def test_the_glass_shows_the_frame(controller, flip, bus, address, calls):
    screen = Screen(bus, controller, flip, address)
    assert screen.send() == calls
    assert screen.oled.frame == screen.frame
    assert screen.display.answers == (bus == I2C)


@pytest.mark.parametrize("bus", [SPI, I2C])
@pytest.mark.parametrize("fitted", sorted(CONTROLLERS))
def test_every_screen_lights_as_sold_with_nothing_set(bus, fitted):
    screen = Screen(bus)
    # An SH1106 lacks two of the commands, and shows the picture two columns to the left.
    shift = 2 if fitted == "sh1106" else 0
    oled = screen.cable.oled = Oled(fitted, strict=not shift)
    screen.send()
    for row in range(0, 1024, 128):
        assert oled.frame[row : row + 128 - shift] == screen.frame[row + shift : row + 128]


@on_every_bus
def test_a_panel_gets_its_time_after_a_reset_and_the_loop_does_not_wait(bus):
    screen = Screen(bus, loading_us=0)
    assert screen.clock.us < 1000
    for _ in range(RESET_MS):
        before = screen.clock.us
        assert screen.refresh()
        assert (screen.clock.us, screen.cable.bytes_sent) == (before, 0)
        screen.clock.sleep_us(1000)
    screen.wait(100)
    assert screen.oled.frame == screen.frame


@on_every_bus
@pytest.mark.parametrize("plugged", [True, False])
def test_looking_for_a_screen_resets_none(bus, plugged):
    screen = Screen(bus)
    screen.cable.plugged = plugged
    screen.wait(5 * CHECK_MS)
    assert screen.cable.resets == 1


def test_by_spi_a_change_goes_in_one_call_and_i2c_is_tried_twice_a_second(monkeypatch):
    screen = Screen(SPI)
    screen.send()
    tries = []
    writeto = screen.cable.writeto
    monkeypatch.setattr(
        screen.cable, "writeto", lambda to, data: tries.append(to) or writeto(to, data)
    )
    for _ in range(110):
        screen.clock.sleep_us(10_000)
        screen.frame[130] ^= 1
        screen.frame[900] ^= 1
        assert not screen.refresh()
        assert screen.oled.frame == screen.frame
    assert tries == [0x3C, 0x3D] * 2


@pytest.mark.parametrize("bus", [SPI, I2C])
def test_choosing_no_ack_by_mistake_darkens_no_other_screen(bus):
    screen = Screen(bus, address=0x3D)
    screen.display.configure("ssd1309", False, True)
    screen.wait(2 * CHECK_MS)
    assert screen.oled.frame == screen.frame


def test_a_screen_that_answers_but_takes_no_picture_does_not_hold_up_the_loop(monkeypatch):
    screen = Screen()
    monkeypatch.setattr(screen.cable, "writeto", lambda _to, data: min(len(data), 2))
    assert screen.send() < 3


@given(
    st.sampled_from(SCREENS),
    st.sampled_from(sorted(CONTROLLERS)),
    st.lists(st.dictionaries(st.integers(0, 1023), st.integers(0, 255)), max_size=4),
)
def test_any_changes_reach_the_glass_even_in_mid_frame(bus, controller, edits):
    screen = Screen(bus, controller)
    screen.send()
    for edit in edits:
        for at, byte in edit.items():
            screen.frame[at] = byte
        screen.refresh()
    screen.send()
    assert screen.oled.frame == screen.frame


def test_the_noise_in_a_new_panel_is_never_seen():
    screen = Screen()
    while screen.refresh():
        assert screen.oled.frame in (DARK, screen.frame)


def test_only_the_changed_columns_are_sent():
    screen = Screen()
    screen.send()
    before = screen.cable.bytes_sent
    screen.frame[300] ^= 1
    screen.frame[309] ^= 1
    assert screen.send() == 1
    assert screen.cable.bytes_sent - before == 8 + 10


def test_a_page_that_always_changes_does_not_starve_the_rest():
    screen = Screen()
    screen.send()
    screen.frame[1000] ^= 1
    for _ in range(2):
        screen.frame[0] ^= 1
        screen.refresh()
    assert screen.oled.frame[1000] == screen.frame[1000]


@on_every_bus
def test_contrast_and_power_outlast_a_loose_wire(bus):
    screen = Screen(bus)
    screen.send()
    screen.display.contrast(9)
    screen.display.power(False)
    assert (screen.oled.contrast, screen.oled.frame) == (9, DARK)
    screen.cable.unplug()
    screen.wait(1000)
    screen.cable.plug()
    screen.wait(9 * CHECK_MS)
    assert (screen.oled.contrast, screen.oled.frame) == (9, DARK)
    screen.display.power(True)
    assert screen.oled.frame == screen.frame


@on_every_bus
def test_flipping_redraws_the_picture(bus):
    screen = Screen(bus)
    screen.send()
    screen.display.configure("ssd1309", True, bus == I2C_NO_ACK)
    screen.oled.upside_down = True
    screen.send()
    assert screen.oled.frame == screen.frame


def test_a_missing_panel_is_found_when_it_comes():
    screen = Screen(I2C, "ssd1306")
    screen.cable.unplug()
    assert screen.send() == 1
    assert not screen.display.answers
    screen.cable.plug()
    screen.wait(FOUND_MS)
    assert screen.display.answers
    assert screen.oled.frame == screen.frame
    assert screen.cable.resets == 2, "it missed the reset at power-on"


@pytest.mark.parametrize("controller", sorted(CONTROLLERS))
@on_every_bus
def test_a_power_glitch_between_two_writes_heals(controller, bus):
    screen = Screen(bus, controller)
    screen.send()
    screen.oled.power_up()
    screen.wait(8 * CHECK_MS)
    assert screen.oled.frame == screen.frame


@pytest.mark.parametrize("clocks", [1, 9])
def test_a_stuck_bus_is_clocked_free(clocks):
    screen = Screen()
    screen.send()
    screen.cable.jam(clocks)
    screen.frame[5] ^= 1
    screen.send()
    assert not screen.display.answers
    screen.wait(FOUND_MS)
    assert screen.oled.frame == screen.frame


def test_a_shorted_bus_takes_under_a_twentieth_of_the_time():
    screen = Screen()
    screen.cable.jam(10**6)
    screen.wait(10_000)
    assert screen.clock.us < 10_500_000


def test_a_frame_of_the_wrong_size_never_reaches_the_native_code():
    with pytest.raises(ValueError, match="1024"):
        Screen().display.refresh(bytearray(512), 0)
