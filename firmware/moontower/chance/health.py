"""Health tests on raw oscillator bits, after NIST SP 800-90B section 4.4.

They assume only a quarter of a bit of entropy a sample: whatever came before, a bit can be
guessed at most 84% of the time. docs/fair-dice.md derives the false-alarm rate from that.
A loop over bits would cost a Pico 10 ms, so each test is a few whole-window operations.
"""

from moontower.words import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final


WINDOW_BITS: "Final" = 1024
WINDOW_BYTES: "Final" = WINDOW_BITS // 8
RUN_BYTES: "Final" = 20  # this much of one value, or of an earlier stretch, is no accident
PROPORTION_CUTOFF: "Final" = 932
LAGS: "Final" = 4

# Translators: the electrical noise from which the dice are made has a fault.
STUCK = later("Noise is stuck")
LOPSIDED = later("Noise is lopsided")
REPEATS = later("Noise repeats")

_ZEROS = bytes(RUN_BYTES)
_ONES = b"\xff" * RUN_BYTES
_LOW_BITS = int.from_bytes(b"\x55" * WINDOW_BYTES, "big")
_LOW_PAIRS = int.from_bytes(b"\x33" * WINDOW_BYTES, "big")
_LOW_NIBBLES = int.from_bytes(b"\x0f" * WINDOW_BYTES, "big")


def examine(window: bytes, lag: int) -> "str | None":
    """What is wrong with `window`, whose first bit is the top bit of its first byte."""
    if _ZEROS in window or _ONES in window:  # the repetition count test
        return STUCK
    bits = int.from_bytes(window, "big")
    if _lopsided(bits):  # the adaptive proportion test
        return LOPSIDED
    # 0101... passes both of those. An exact cycle shows its opening again, and a cycle with
    # glitches nearly always agrees, or disagrees, with itself a few bits earlier.
    if window.find(window[:RUN_BYTES], 1) > 0 or _lopsided(bits ^ (bits >> lag)):
        return REPEATS
    return None


def _lopsided(bits: int) -> bool:
    # Count the ones of every pair, then nibble, then byte, all side by side.
    bits -= (bits >> 1) & _LOW_BITS
    bits = (bits & _LOW_PAIRS) + ((bits >> 2) & _LOW_PAIRS)
    bits = (bits + (bits >> 4)) & _LOW_NIBBLES
    ones = sum(bits.to_bytes(WINDOW_BYTES, "big"))
    return max(ones, WINDOW_BITS - ones) >= PROPORTION_CUTOFF
