"""Each kind of screen, and the motion sensor, from the chip's pins."""

import pytest

from emulator import flash
from emulator.player import Player
from emulator.tower import ChipTower
from moontower.board import pins
from moontower_host.portable.sim.oled import Oled
from moontower_host.portable.sim.tower import Tower

pytestmark = pytest.mark.chip


@pytest.mark.parametrize("screen", ["spi", "i2c"])
def test_an_ssd1306_lights_as_sold_on_either_bus_after_one_reset(new_flash, screen):
    player = Player(ChipTower(new_flash, oled=Oled("ssd1306"), screen=screen))
    player.open_menu()
    assert "setup" in player.labels
    assert player.chip.panel.resets == 1


def test_the_self_test_finds_a_screen_that_never_acknowledges_and_the_motion_sensor(new_flash):
    chip = ChipTower(new_flash, screen="i2c-no-ack")
    twin = Tower(flash.files_on(new_flash))
    twin.down("back")
    twin.power_cycle()
    twin.up("back")
    twin.wait(100)
    chip.tap("back", 300)
    chip.pico.run(900)
    assert not any(chip.frame)

    def shows_the_same():
        chip.pico.run_until(lambda: chip.frame == twin.frame, 1000, twin.text)

    for button in ("4", *["roll"] * 6):
        twin.press(button)
        chip.tap(button, 30)
        chip.pico.run(70)
    assert "All still" in twin.text
    shows_the_same()
    twin.motion()
    chip.motion()
    assert "MOTION!" in twin.text
    shows_the_same()
    assert not chip.pico.mcu.gpio[pins.MOTION].input_enable, "it is on only while it is read"
