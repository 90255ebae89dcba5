"""Checks of the lights that hold for any pin table. They run on MicroPython, from a cold start."""

from moontower.board.pins import KEY_PIXELS, MOON_PIXELS, PIXEL_COUNT, TOWER_PIXELS
from moontower.modes.decoration.drift import SCENE_MS
from moontower.modes.decoration.haunting import SCENES
from moontower.store import Store
from moontower.store.settings import Settings
from moontower_host.portable.sim.tower import Tower
from support.replay import read_assets


def lit(tower, pixels):
    return [any(tower.leds[pixel]) for pixel in pixels]


def heads(tower, button, pixels, ms):
    """The places along `pixels` that the white head of a comet passes, in order."""
    seen = []

    def watch():
        leds = tower.leds
        for place, pixel in enumerate(pixels):
            if min(leds[pixel]) > 60 and place not in seen:
                seen.append(place)

    tower.watcher = watch
    tower.down(button)
    tower.wait(ms)
    tower.watcher = None
    tower.up(button)
    tower.settle()
    return seen


def check(assets):
    tower = Tower(read_assets(assets))
    assert all(lit(tower, KEY_PIXELS))
    assert heads(tower, "5", KEY_PIXELS, 40) == [4]
    assert heads(tower, "roll", TOWER_PIXELS, 400) == list(range(len(TOWER_PIXELS)))

    tower.down("back")
    tower.power_cycle()
    tower.up("back")
    tower.wait(100)
    tower.press("2")
    assert tower.leds.index(max(tower.leds)) == KEY_PIXELS[1]
    tower.press("roll")
    tower.wait(100 * PIXEL_COUNT)
    assert all(lit(tower, range(PIXEL_COUNT)))

    Settings(Store(tower.hardware.flash)).update({"start_haunting": True, "brightness": 5})
    tower.power_cycle()
    unlit = set(KEY_PIXELS) | set(TOWER_PIXELS) | set(MOON_PIXELS)
    texts = set()
    for _ in range(len(SCENES) * SCENE_MS // 1000):
        tower.hardware.clock.sleep_us(990_000)
        tower.wait(10)
        texts.add(tower.text)
        unlit -= {pixel for pixel, colour in enumerate(tower.leds) if any(colour)}
    assert len(texts) >= len(SCENES)
    assert not unlit
    print(PIXEL_COUNT)
