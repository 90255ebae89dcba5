import pytest

from moontower_host.framebuf import MONO_VLSB, FrameBuffer
from support.drawings import SHAPES, draw
from support.on_micropython import call


@pytest.mark.parametrize("shape", SHAPES)
def test_it_draws_the_same_pixels_as_micropython(micropython, shape):
    count = 2000 if shape in ("line", "ellipse", "blit") else 300
    theirs = call(micropython, "support.drawings", "print_drawings", shape, count).splitlines()
    for ours, real in zip(draw(shape, count), theirs, strict=True):
        assert ours == real


def test_it_refuses_what_a_pico_would():
    target = FrameBuffer(bytearray(8), 8, 8, MONO_VLSB)
    with pytest.raises(TypeError, match="writable"):
        FrameBuffer(bytes(8), 8, 8, MONO_VLSB)
    with pytest.raises(ValueError, match="too few"):
        FrameBuffer(bytearray(8), 8, 9, MONO_VLSB)
    with pytest.raises(TypeError):
        target.blit((bytearray(8), 8, 8, MONO_VLSB), 0, 0)
    with pytest.raises(ValueError, match="hang"):
        target.ellipse(4, 4, 0, 0, 1)
