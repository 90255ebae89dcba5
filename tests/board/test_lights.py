import importlib.util
import random
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moontower.board.lights import ORDERS
from moontower_host.portable.sim.hardware import Hardware

orders = st.sampled_from(sorted(ORDERS))
channels = st.sampled_from([0, 1, 128, 255]) | st.integers(0, 255)
frames = st.lists(st.tuples(channels, channels, channels), min_size=25, max_size=25)


def lights_and_chain(order="GRB", cap_ma=2000):
    hardware = Hardware({})
    hardware.chain.order = order
    lights = hardware.power_on().lights
    lights.configure(order, cap_ma)
    return lights, hardware.chain


def flat(colours):
    return bytearray(channel for colour in colours for channel in colour)


@pytest.fixture(scope="module")
def adafruit_wire():
    """The bytes that Adafruit's library would send."""
    sent = []
    pin = SimpleNamespace(deinit=lambda: None)
    stand_ins = {
        "board": SimpleNamespace(),
        "microcontroller": SimpleNamespace(Pin=object),
        "digitalio": SimpleNamespace(
            DigitalInOut=lambda _: pin, Direction=SimpleNamespace(OUTPUT=1)
        ),
        "neopixel_write": SimpleNamespace(neopixel_write=lambda _, data: sent.append(bytes(data))),
    }
    spec = importlib.util.find_spec("neopixel")
    neopixel = importlib.util.module_from_spec(spec)
    with pytest.MonkeyPatch.context() as patch:
        for name, module in stand_ins.items():
            patch.setitem(sys.modules, name, module)
        spec.loader.exec_module(neopixel)

    def wire(colours, order, brightness):
        pixels = neopixel.NeoPixel(
            None, len(colours), brightness=brightness, auto_write=False, pixel_order=order
        )
        pixels[:] = colours
        pixels.show()
        return sent.pop()

    return wire


@given(frames, orders, st.integers(0, 255))
def test_the_wire_carries_what_adafruits_library_would_send(adafruit_wire, colours, order, level):
    lights, chain = lights_and_chain(order)
    lights.show(flat(colours), level)
    assert chain.wire == adafruit_wire(colours, order, (level + 1) / 256)


@given(frames, orders, st.integers(0, 255), st.integers(50, 500))
def test_no_frame_draws_more_than_the_cap(colours, order, level, cap_ma):
    lights, chain = lights_and_chain(order, cap_ma)
    lights.show(flat(colours), level)
    assert 25 + sum(chain.wire) * 20 / 255 <= cap_ma


def test_the_cap_dims_no_more_than_it_must_and_keeps_the_hue():
    lights, chain = lights_and_chain(cap_ma=300)
    lights.show(flat([(254, 127, 0)] * 25), 255)
    assert set(chain.colours) == {(93, 46, 0)}  # 298 mA


@pytest.mark.parametrize("order", sorted(ORDERS))
def test_only_a_changed_frame_is_sent(order):
    lights, chain = lights_and_chain(order)
    rgb = bytearray(75)
    lights.show(rgb, 255)
    assert chain.frames == 1  # dark, but the chain may still be lit from before a reset
    lights.show(rgb, 200)
    assert chain.frames == 1
    for at in range(75):
        rgb[at] = 255
        lights.show(rgb, 255)
    assert chain.frames == 76


def test_pixels_past_the_end_of_a_shorter_chain_are_put_out():
    lights, chain = lights_and_chain()
    lights.show(b"\xff" * 75, 6)  # the sign of life, before the settings are read
    lights.configure("GRB", 250, (0, 0, 12))
    lights.show(b"\xff" * 36, 6)
    assert [any(colour) for colour in chain.colours] == [True] * 12 + [False] * 13


def test_the_timing_is_one_that_the_fussiest_pixels_read():
    lights, chain = lights_and_chain()
    rgb = bytearray(random.Random(1).randbytes(75))
    lights.show(rgb, 255)
    assert flat(chain.colours) == rgb


@pytest.mark.parametrize(("size", "level"), [(74, 10), (75, 256), (75, -1)])
def test_a_bad_frame_never_reaches_the_native_code(size, level):
    with pytest.raises(ValueError, match="lights take"):
        lights_and_chain()[0].show(bytearray(size), level)
