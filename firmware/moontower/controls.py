"""The seven buttons, and what a finger can do to one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final


# Keys 1 to 5 are buttons 0 to 4, left to right.
KEYS: "Final" = 5
ROLL: "Final" = 5
BACK: "Final" = 6

PRESS: "Final" = 0  # at once; for Back, on a release that comes before HOLD
HOLD: "Final" = 1  # still down after BACK_HOLD_MS (Back) or HOLD_MS (the others)
LONG_HOLD: "Final" = 2  # still down after LONG_HOLD_MS: longer than a child's patience

BACK_HOLD_MS: "Final" = 600
HOLD_MS: "Final" = 1000
LONG_HOLD_MS: "Final" = 3000

# All that a computer on the cable can say. Both mean nothing at MicroPython's prompt.
ASK_ALL: "Final" = 0x16  # start from the beginning
ASK_NEXT: "Final" = 0x06  # the last line has been read
