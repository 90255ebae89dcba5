"""Where the dice come from. Each source throws a batch and names any fault in its noise."""

import ast
import secrets
from collections.abc import Callable
from functools import partial

from moontower.chance import Chance
from moontower.chance.trial import throw_dice
from moontower_host.pico.device import Device
from moontower_host.portable.sim.hardware import Hardware

Source = Callable[[int], tuple[str, str | None]]

_SET_UP = """
from moontower.board import pico
from moontower.chance import Chance
from moontower.chance.trial import throw_dice
_chance = Chance(pico.build())
"""


def board(device: Device) -> Source:
    """The dice of the firmware that is on the board, from the board's own oscillator."""
    device.exec(_SET_UP)

    def throw(count: int) -> tuple[str, str | None]:
        faces, fault = ast.literal_eval(device.exec(f"print(repr(throw_dice(_chance, {count})))"))
        return faces, fault

    return throw


def simulator(seed: int | None = None) -> Source:
    """The same firmware, with this computer's randomness in place of the oscillator."""
    return partial(throw_dice, Chance(Hardware({}, seed).power_on()))


def loaded(source: Source, one_in: int) -> Source:
    """`source` with one die in `one_in` turned to a six."""

    def throw(count: int) -> tuple[str, str | None]:
        faces, fault = source(count)
        return "".join(face if secrets.randbelow(one_in) else "6" for face in faces), fault

    return throw
