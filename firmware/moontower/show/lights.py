"""What the NeoPixels show: the keys, the slits down the tower, and the moon ring."""

from moontower.controls import KEYS
from moontower.show.motion import ease_out, sine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.board.lights import Lights as Chain
    from moontower.rules.tracker import Tracker
    from moontower.show.view import Colour, View

LEVELS = (24, 56, 110, 180, 255)  # by the brightness setting

_DARK: "Final" = b"\0\0\0"
_TOUCHED: "Final" = b"\xff\xff\xff"
_MOONLIGHT: "Final" = b"\xa0\x90\x50"
_BANSHEE_MOON: "Final" = b"\xc0\x00\x30"
_NO_MOON: "Final" = b"\x3c\x30\x18"  # where no game keeps a tracker


def _shade(colour: "Colour", level: int) -> bytes:
    return bytes((colour[0] * level >> 8, colour[1] * level >> 8, colour[2] * level >> 8))


def _moon(tracker: "Tracker | None", count: int) -> bytes:
    if tracker is None:
        return _NO_MOON * count
    if tracker.banshee_out:
        return _BANSHEE_MOON * count
    lit = count * tracker.space // tracker.spaces
    return _MOONLIGHT * lit + _DARK * (count - lit)


def _spread(lit: "list[bytes]", count: int) -> bytes:
    """An equal share of `count` pixels for each colour."""
    return b"".join([lit[at * len(lit) // count] for at in range(count)])


class Lights:
    """Composes `rgb` from whole runs of pixels, because a loop over them costs a millisecond.

    The tower and the moon may be the same pixels, so the moon is always painted last.
    """

    def __init__(self, chain: "Chain") -> None:
        self.rgb = bytearray(3 * chain.count)
        self._keys, self._tower, self._moon = chain.keys, chain.tower, chain.moon
        self._comet = b""

    def rest(self, view: "View") -> None:
        """A key is lit only if it does something."""
        lit = [_shade(colour, 200) for colour in view.key_colours or (view.colour,)]
        keys = [lit[key % len(lit)] if view.key(key) else _DARK for key in range(KEYS)]
        self._set(self._keys, _spread(keys, len(self._keys)))
        self._fill(self._tower, _shade(view.colour, 40))
        self._set(self._moon, _moon(view.moon, len(self._moon)))
        if view.colours:
            lit = [_shade(colour, 220) for colour in view.colours]
            for pixels in (self._tower, self._moon):
                self._set(pixels, _spread(lit, len(pixels)))

    def touch(self, button: int) -> None:
        """Answer a press: a key lights itself; Roll and Back light the top slit."""
        count = len(self._keys)
        first = (button * count + KEYS - 1) // KEYS
        end = (button * count + count + KEYS - 1) // KEYS
        self._fill(self._keys[first:end] if button < KEYS else self._tower[:1], _TOUCHED)

    def launch(self, colour: "Colour") -> None:
        """Begin a throw. The moon stays as it was, or it would give the spinner away."""
        self._comet = b"".join([_shade(colour, level) for level in (20, 70, 160)]) + _TOUCHED
        self._fill(self._keys, _DARK)
        self._fill(self._tower, _DARK)

    def tumble(self, progress: int) -> None:
        """Light falls down the tower, gathering speed, bounces half-way up and falls again."""
        count = len(self._tower)
        if progress < 140:
            head = count * progress * (progress + 140) // 39200
        else:
            head = count - 1 - sine((progress - 140) * 32 // 116) * count // 270
        track = _DARK * count + self._comet + _DARK * count
        start = 3 * (count + 3 - head)
        self._set(self._tower, track[start : start + 3 * count])

    def spin(self, progress: int) -> None:
        """A comet circles the moon twice, slowing with the needle."""
        count = len(self._moon) or 1
        ring = (self._comet + _DARK * count)[: 3 * count]
        turn = 3 * (-(ease_out(progress) * 2 * count >> 8) % count)
        self._set(self._moon, ring[turn:] + ring[:turn])

    def surge(self, colour: "Colour", progress: int) -> None:
        """A fanfare: light climbs the tower, then the moon swells in slow breaths."""
        count = len(self._tower)
        climbed = min(count, progress * count // 96)
        self._fill(self._keys, _DARK)
        self._set(self._tower, _DARK * (count - climbed) + _shade(colour, 220) * climbed)
        self._fill(self._moon, _shade(colour, 150 + sine(progress // 2 - 16) * 100 // 127))

    def _fill(self, pixels: range, shade: bytes) -> None:
        self._set(pixels, shade * len(pixels))

    def _set(self, pixels: range, run: bytes) -> None:
        if not pixels:
            return
        first, last = pixels[0], pixels[-1]
        if first > last:
            first = last
            run = b"".join([run[at - 3 : at] for at in range(len(run), 0, -3)])
        self.rgb[3 * first : 3 * first + len(run)] = run
