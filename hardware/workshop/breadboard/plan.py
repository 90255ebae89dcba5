"""What goes in which hole, step by step. The holes beside the Pico follow from the pin table.

The board lies with its number 1 on the left and its letter a nearest the player. Lengths are in
mm, with x from hole 1 to the right, and y from the middle gap away from the player.
"""

from dataclasses import dataclass

from moontower.board import pins

from ..wiring.signals import HEADER

PITCH = 2.54
COLUMNS = 63
HALF_WIDTH = 27.5
THICKNESS = 9.0
RAIL = "-"
ROWS = {
    **{letter: (index - 5.5) * PITCH for index, letter in enumerate("abcde")},
    **{letter: (index + 1.5) * PITCH for index, letter in enumerate("fghij")},
    RAIL: 9.5 * PITCH,
}
RAIL_COLUMNS = [column for column in range(3, COLUMNS - 1) if column % 6 != 2]

# The column under the middle of each button. Four columns is the nearest that a breadboard comes
# to the 11 mm between the key pictures of a 2.42" screen. Some boards stop at column 60.
BUTTONS = {"Back": 29, **{f"Key {n}": 32 + 4 * n for n in range(1, 6)}, "Roll": 59}


@dataclass(frozen=True)
class Hole:
    row: str
    column: int

    @property
    def at(self) -> tuple[float, float]:
        return (self.column - 1) * PITCH, ROWS[self.row]

    def __str__(self) -> str:
        return f"blue line, near {self.column}" if self.row == RAIL else f"{self.row}{self.column}"


@dataclass(frozen=True)
class Part:
    kind: str
    name: str
    legs: tuple[Hole, ...]


@dataclass(frozen=True)
class Wire:
    name: str
    start: Hole
    end: Hole | str  # a hole, or what is printed beside a pin of the step's module


@dataclass(frozen=True)
class Step:
    """One picture, with its tables."""

    name: str
    parts: tuple[Part, ...]
    wires: tuple[Wire, ...]
    module: str = ""  # a part that stays off the board
    after: str = ""  # for a step that is not one of the build's own: the one that it follows


def under(pin: int) -> Hole:
    """The hole that one of the Pico's pins, from 1 to 40, goes in."""
    return Hole("c", pin) if pin <= 20 else Hole("h", 41 - pin)


def _beside(name: str | int) -> Hole:
    """The outermost hole that is joined to a pin, given by its name or its GPIO number."""
    hole = under(HEADER.index(name if isinstance(name, str) else f"GP{name}") + 1)
    return Hole("a" if hole.row == "c" else "j", hole.column)


def _rail(column: int) -> Hole:
    return Hole(RAIL, min(RAIL_COLUMNS, key=lambda other: abs(other - column)))


def _ground(name: str, column: int) -> Wire:
    return Wire(name, Hole("j", column), _rail(column))


def _button(name: str, middle: int) -> Part:
    return Part("button", name, tuple(Hole(row, middle + side) for row in "ef" for side in (-1, 1)))


def steps() -> list[Step]:
    gpios = dict(zip(BUTTONS, (pins.BACK, *pins.KEYS, pins.ROLL), strict=True))
    power = (Wire("Ground", Hole("j", 3), "GND"), Wire("3.3 V", _beside("3V3"), "VCC"))
    reset = Wire("Reset", _beside(pins.OLED_RESET), "RST")
    return [
        Step(
            "pico",
            (Part("pico", "Pico's corners", tuple(under(pin) for pin in (1, 20, 21, 40))),),
            # Some boards break their rails in the middle.
            (_ground("Ground", 18), Wire("Bridge", _rail(27), _rail(35))),
        ),
        Step(
            "screen",
            (),
            (
                *power,
                Wire("Clock", _beside(pins.OLED_SCK), "CLK"),
                Wire("Data", _beside(pins.OLED_MOSI), "DIN"),
                reset,
                Wire("Command", _beside(pins.OLED_DC), "DC"),
                Wire("Select", _beside(pins.OLED_CS), "CS"),
            ),
            "screen",
        ),
        Step(
            "piezo",
            (
                Part("piezo", "Piezo", (Hole("f", 23), Hole("f", 25))),
                Part("resistor", "Resistor", (_beside(pins.PIEZO), Hole("j", 23))),
            ),
            (_ground("Ground", 25),),
        ),
        Step(
            "buttons",
            tuple(_button(name, middle) for name, middle in BUTTONS.items()),
            tuple(_ground("Ground", middle + 1) for middle in BUTTONS.values()),
        ),
        Step(
            "button-wires",
            (),
            tuple(Wire(name, _beside(gpios[name]), Hole("j", BUTTONS[name] - 1)) for name in gpios),
        ),
        Step(
            "i2c-screen",
            (),
            (
                *power,
                Wire("Clock", _beside(pins.OLED_SCL), "SCL"),
                Wire("Data", _beside(pins.OLED_SDA), "SDA"),
                reset,
            ),
            "screen",
            after="pico",
        ),
        Step(
            "strip",
            (),
            (
                # VSYS is a diode's drop below 5 V, which brings 3.3 V data within a pixel's reach.
                Wire("Power", _beside("VSYS"), "5V"),
                Wire("Data", _beside(pins.PIXELS), "DIN"),
                Wire("Ground", _rail(12), "GND"),
            ),
            "strip",
        ),
        Step(
            "sensor",
            (),
            (
                Wire("Power", _beside("VBUS"), "VCC"),
                Wire("Motion", _beside(pins.MOTION), "OUT"),
                Wire("Ground", _rail(15), "GND"),
            ),
            "sensor",
            after="strip",
        ),
    ]


def before(step: Step) -> list[Step]:
    """The steps that are done by the time this one begins."""
    build = [each for each in steps() if not each.after]
    names = [each.name for each in build]
    return build[: names.index(step.after) + 1 if step.after else names.index(step.name)]


def tables(step: Step) -> str:
    """The step as Markdown."""
    parts = [f"| {part.name} | {', '.join(map(str, part.legs))} |" for part in step.parts]
    wires = [f"| {wire.name} | {wire.start} | {_far_end(step, wire)} |" for wire in step.wires]
    lines = ["| Part | Holes |", "|---|---|", *parts, ""] if parts else []
    return "\n".join([*lines, "| Wire | From | To |", "|---|---|---|", *wires, ""])


def _far_end(step: Step, wire: Wire) -> str:
    return str(wire.end) if isinstance(wire.end, Hole) else f"{step.module} {wire.end}"
