"""Following, over the chip's own USB: whatever the computer does, the tower must not notice."""

from itertools import pairwise

import pytest
from click.testing import CliRunner

from emulator import flash, image
from emulator.pico import NANOS_PER_MS
from emulator.tower import ChipTower
from moontower.controls import ASK_NEXT
from moontower.show.director import FRAME_MS
from moontower_host.cli import main
from moontower_host.pico import device
from support.phone import saves_of
from support.towers import new_flash as flash_with

pytestmark = pytest.mark.chip

THROW_MS = 450  # a quick one, and the rest that follows
PRINTS = b"""
import machine, sys, time
light = machine.Pin(25, machine.Pin.OUT)
time.sleep_ms(150)
while True:
    sys.stdout.buffer.write(bytes(64))
    light.toggle()
    time.sleep_ms(5)
"""


@pytest.fixture(scope="module", params=["pico", "pico-w"], ids=["1.27", "1.23"])
def either_stock(request):
    return flash.drag_on(image.find(request.param).read_bytes())


def followed(stock, built):
    """A tower at Home, and the messages of a computer that has been told all about it."""
    files = built | saves_of(flash_with(quick_roll=True, mute=True))
    chip = ChipTower(flash.with_files(stock, files), usb=True)
    messages = chip.serial.follow()
    chip.pico.run_until(lambda: messages, 3000, "the first message")
    assert messages[0][1]["frame"] == chip.frame
    return chip, messages


def leap(chip):
    """To when Roll counts again, and the tower's own chores are done."""
    chip.pico.clock.tick(400 * NANOS_PER_MS)
    chip.pico.run(60)


def throw(chip):
    """The ms to the first light, the longest between two pictures, and to the last picture.

    A die that has all but stopped sends no new pictures, so the gap before the last is left out.
    """
    began = chip.pico.ms
    chip.tap("roll")
    chip.pico.run(THROW_MS)
    pictures = [picture.ms for picture in chip.panel.pictures if picture.ms > began]
    answered = min(glow.ms for glow in chip.pixels.glows if glow.ms > began)
    gaps = [later - sooner for sooner, later in pairwise(pictures[:-1])]
    return answered - began, max(gaps), pictures[-1] - began


def frozen_tab(chip):
    chip.serial.stop_reading()


def sleeping_laptop(chip):
    chip.serial.sleep()


def closed_lid(chip):
    """The screen locks in mid-message, and the bus is suspended a moment later."""
    chip.pico.after(150, chip.serial.stop_reading)
    chip.pico.after(200, chip.serial.sleep)


def asking_without_reading(chip):
    chip.serial.stop_reading()
    for ms in range(0, THROW_MS, 10):
        chip.pico.after(ms, lambda: chip.serial.send(bytes([ASK_NEXT])))


@pytest.mark.parametrize("mishap", [frozen_tab, sleeping_laptop])
def test_a_program_that_just_prints_is_held_up(stock, mishap):
    """Or else the next test would prove nothing."""
    chip = ChipTower(flash.with_files(stock, {"main.py": PRINTS}), usb=True)
    turns = []
    chip.pico.mcu.gpio[25].add_listener(lambda *_: turns.append(chip.pico.ms))
    chip.pico.run(300)
    assert turns[-1] > 290
    mishap(chip)
    chip.pico.run(150)
    assert turns[-1] < 350


def test_no_mishap_of_the_computers_delays_a_press_or_a_frame(stock, built):
    chip, messages = followed(stock, built)
    chip.tap("roll")  # which opens Just Dice
    chip.pico.run_until(lambda: b'"just_dice"' in messages[-1][1].get("screen", b""), 3000, "dice")
    chip.pico.run(1000)
    leap(chip)
    began = chip.pico.ms
    answer, gap, length = throw(chip)
    landed = began + length
    shown = min(
        ms for ms, message in messages if message.get("frame") == chip.frame and ms > landed
    )
    assert shown - landed < 200

    for mishap in (frozen_tab, sleeping_laptop, closed_lid, asking_without_reading):
        leap(chip)
        mishap(chip)
        its_answer, its_gap, its_length = throw(chip)
        assert its_answer < answer + 1 and its_gap < gap + 3, mishap.__name__
        assert its_length < length + FRAME_MS + 3, mishap.__name__

        chip.serial.wake()
        messages = chip.serial.follow()
        chip.pico.run_until(lambda: messages, 800, "a message")  # noqa: B023
        assert messages[0][1]["frame"] == chip.frame


def test_ctrl_c_gives_a_clean_prompt_with_asks_unread(either_stock, built):
    # The only 1.23 at hand is a Pico W's, whose heap is too small for a game but holds Home.
    main = built["main.py"].replace(b"modes, free)", b"modes, 220_000)")
    chip, _ = followed(either_stock, built | {"main.py": main})
    chip.serial.unfollow()
    chip.serial.send(bytes([ASK_NEXT]) * 40)
    assert chip.serial.evaluate("print(6 * 7)") == "42"


def test_flash_gets_in_through_mpremote_in_mid_message(stock, built, monkeypatch):
    chip, _ = followed(stock, built)
    chip.serial.follow()
    chip.pico.run(120)
    chip.serial.unfollow()
    monkeypatch.setattr(device, "_REPLY_SECONDS", 300)
    monkeypatch.setattr(device, "_SILENCE_SECONDS", 600)
    with chip.serial.served() as port:
        result = CliRunner().invoke(main, ["flash", "--port", port])
    assert result.exit_code == 0, result.output
    assert "up to date" in result.output

    messages = chip.serial.follow()
    chip.pico.run_until(lambda: messages, 3000, "the tower, started again")
    assert messages[0][1]["build"] == built["moontower/build.txt"]
