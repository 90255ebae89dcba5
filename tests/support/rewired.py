"""Checks of the lights that hold for any chain. They run on MicroPython, from a cold start."""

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


def check(assets, counts, keys, slits, moon):
    count = sum(counts)
    tower = Tower(read_assets(assets))
    settings = {"key_pixels": counts[0], "tower_pixels": counts[1], "moon_pixels": counts[2]}
    Settings(Store(tower.hardware.flash)).update(settings)
    tower.power_cycle()
    assert all(lit(tower, keys))
    assert heads(tower, "5", keys, 40) == list(range(len(keys) * 4 // 5, len(keys)))
    assert heads(tower, "roll", slits, 400) == list(range(len(slits)))
    for _ in range(2):
        tower.rig(2)  # Spin Again, which moves the moon on
        tower.choose("Spin")
    assert lit(tower, moon) == [place < len(moon) // 2 for place in range(len(moon))]

    tower.down("back")
    tower.power_cycle()
    tower.up("back")
    tower.wait(100)
    tower.press("2")
    if keys:
        assert tower.leds.index(max(tower.leds)) == keys[len(keys) // 5]
    tower.press("roll")
    tower.wait(100 * count)
    assert all(lit(tower, range(count)))
    tower.press("roll")
    tower.press("2")
    bright = {pixel for pixel, colour in enumerate(tower.leds) if min(colour) > 30}
    assert bright == set(slits if counts[1] else ())

    Settings(Store(tower.hardware.flash)).update(
        {"start_haunting": True, "keep_awake": not count, "brightness": 5}
    )
    tower.power_cycle()
    unlit = set(range(count))
    texts = set()
    for _ in range(len(SCENES) * SCENE_MS // 1000):
        tower.hardware.clock.sleep_us(990_000)
        tower.wait(10)
        texts.add(tower.text)
        unlit -= {pixel for pixel, colour in enumerate(tower.leds) if any(colour)}
    assert len(texts) >= len(SCENES)
    assert not unlit
    print(len(tower.leds))
