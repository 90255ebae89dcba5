"""The breadboard build, as its page and pictures give it, makes the firmware's circuit.

These read the committed files, and know a breadboard and a Pico apart from the code that draws.
"""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from moontower.board import pins

HARDWARE = Path(__file__).parent.parent / "hardware"
PAGE = (HARDWARE / "breadboard.md").read_text("utf-8")
STALE = "run `make hardware` after changing pins.py"
HOLE = re.compile(r"\b([a-j]|blue line, near )(\d+)")

# Each table row is a name, then the holes and pins that it names.
STEPS = {
    step: [line.strip("| ").split(" | ") for line in text.splitlines() if HOLE.search(line)]
    for step, text in re.findall(r"<!-- holes: (\S+) -->(.*?)<!-- end -->", PAGE, re.DOTALL)
}
BUILD = ("pico", "screen", "piezo", "buttons", "button-wires", "strip")
EVERYTHING = (*BUILD, "sensor")
WITH_I2C = tuple("i2c-screen" if step == "screen" else step for step in EVERYTHING)
KEYS = [f"Key {number}" for number in range(1, 6)]

# From the Pico's data sheet. Its other pins are GPIOs in order, but for 23 to 25.
NOT_GPIOS = {30: "RUN", 35: "VREF", 36: "3V3", 37: "EN", 39: "VSYS", 40: "VBUS"}
NOT_GPIOS |= dict.fromkeys(range(3, 40, 5), "GND")
GPIO_PINS = [pin for pin in range(1, 41) if pin not in NOT_GPIOS]
PICO = NOT_GPIOS | dict(zip(GPIO_PINS, [*range(23), 26, 27, 28], strict=True))


def rows_of(steps):
    return [row for step in steps for row in STEPS[step]]


def holes(text):
    return [(letter, int(number)) for letter, number in HOLE.findall(text)]


def metal_under(hole):
    """The strip that a hole is on. The long row is the kind that is broken in the middle."""
    letter, number = hole
    if len(letter) > 1:
        return "blue", number > 32
    return letter in "abcde", number


def contacts(name, legs):
    """What a part puts in which hole."""
    if name.startswith("Pico"):
        (near, first), _, (far, last), _ = legs
        return [(PICO[pin], (near, first + pin - 1)) for pin in range(1, 21)] + [
            (PICO[pin], (far, last - pin + 21)) for pin in range(21, 41)
        ]
    # A button's two left legs are one piece of metal, and so are its right.
    left = min(number for _, number in legs)
    return [(f"{name} {'left' if leg[1] == left else 'right'}", leg) for leg in legs]


def nets(rows):
    """Every set of two or more pins that the holes and wires join."""
    links = []
    for name, *cells in rows:
        if len(cells) == 1:
            links += [(pin, metal_under(hole)) for pin, hole in contacts(name, holes(cells[0]))]
        else:
            links.append([metal_under(*holes(c)) if holes(c) else c for c in cells])
    groups = []
    for link in map(set, links):
        touched = [group for group in groups if group & link]
        groups = [group for group in groups if group not in touched] + [link.union(*touched)]
    named = [frozenset(pin for pin in group if not isinstance(pin, tuple)) for group in groups]
    return {net for net in named if len(net) > 1}


def circuit(steps):
    """The nets that the firmware expects."""
    buttons = dict(zip([*KEYS, "Roll", "Back"], [*pins.KEYS, pins.ROLL, pins.BACK], strict=True))
    ground = {"GND", "screen GND", "Piezo right", *(f"{name} right" for name in buttons)}
    pairs = {f"{name} left": gpio for name, gpio in buttons.items()}
    pairs |= {"Resistor left": pins.PIEZO, "Resistor right": "Piezo left"}
    pairs |= {"screen VCC": "3V3", "screen RST": pins.OLED_RESET}
    if "screen" in steps:
        pairs |= {"screen CLK": pins.OLED_SCK, "screen DIN": pins.OLED_MOSI}
        pairs |= {"screen DC": pins.OLED_DC, "screen CS": pins.OLED_CS}
    else:
        pairs |= {"screen SCL": pins.OLED_SCL, "screen SDA": pins.OLED_SDA}
    if "strip" in steps:
        ground |= {"strip GND"}
        pairs |= {"strip 5V": "VSYS", "strip DIN": pins.PIXELS}
    if "sensor" in steps:
        ground |= {"sensor GND"}
        pairs |= {"sensor VCC": "VBUS", "sensor OUT": pins.MOTION}
    return {frozenset(net) for net in (ground, *pairs.items())}


@pytest.mark.parametrize("steps", [BUILD, EVERYTHING, WITH_I2C], ids=["plain", "extras", "i2c"])
def test_the_holes_make_the_firmwares_circuit(steps):
    assert nets(rows_of(steps)) == circuit(steps), STALE


def test_swapping_two_pins_in_the_firmware_is_noticed(monkeypatch):
    monkeypatch.setattr(pins, "KEYS", (pins.KEYS[1], pins.KEYS[0], *pins.KEYS[2:]))
    wrong = nets(rows_of(BUILD)) - circuit(BUILD)
    assert wrong == {frozenset({"Key 1 left", 10}), frozenset({"Key 2 left", 11})}


def test_any_wire_that_is_left_out_or_one_column_off_is_noticed():
    rows = rows_of(EVERYTHING)
    for at, row in enumerate(rows):
        if len(row) == 2:
            continue
        before, after = rows[:at], rows[at + 1 :]
        assert nets(before + after) != circuit(EVERYTHING), row
        for end in (1, 2):
            if found := re.fullmatch(r"([a-j])(\d+)", row[end]):
                for slip in (-1, 1):
                    wrong = [*row[:end], f"{found[1]}{int(found[2]) + slip}", *row[end + 1 :]]
                    assert nets([*before, wrong, *after]) != circuit(EVERYTHING), wrong


@pytest.mark.parametrize("steps", [EVERYTHING, WITH_I2C], ids=["spi", "i2c"])
def test_each_hole_takes_one_thing_and_is_not_under_the_pico(steps):
    pico, *others = rows_of(steps)
    assert holes(pico[1]) == [("c", 1), ("c", 20), ("h", 20), ("h", 1)]
    used = [hole for row in others for hole in holes(" ".join(row[1:]))]
    assert len(used) == len(set(used))
    assert not [hole for hole in used if hole[0] in list("bcdefghi") and hole[1] <= 21]
    assert max(number for _, number in used) <= 60, "some boards have only 60 columns"


def test_the_keys_stand_in_the_order_of_their_pictures():
    from_the_left = sorted((holes(row[1])[0], row[0]) for row in STEPS["buttons"] if len(row) == 2)
    assert [name for _, name in from_the_left] == ["Back", *KEYS, "Roll"]


def wires_drawn(step):
    """Reads both ends of each bold wire off the picture's own letters, numbers and pin names."""
    picture = ElementTree.parse(HARDWARE / f"images/breadboard/{step}.svg")
    labels = [
        (text.text, *map(float, re.findall(r"-?[\d.]+", group.get("transform"))[-2:]))
        for group in picture.iterfind(".//{*}g[@transform]")
        for text in group.iterfind("{*}text")
    ]
    rows = {text: y + 0.8 for text, _, y in labels if re.fullmatch("[a-j]", text)}
    columns = {int(text): x for text, x, _ in labels if text.isdigit()}
    pitch = (columns[60] - columns[1]) / 59

    def name(x, y):
        number = round((x - columns[1]) / pitch) + 1
        if y > rows["j"] + 8 * pitch:
            return min(labels, key=lambda label: abs(label[1] - x) + abs(label[2] - y))[0]
        if y > rows["j"] + pitch:
            return f"blue line, near {number}"
        return min(rows, key=lambda letter: abs(rows[letter] - y)) + str(number)

    bold = [p for p in picture.iterfind(".//{*}path") if "stroke-width: 0.8;" in p.get("style", "")]
    points = [[float(n) for n in re.findall(r"-?[\d.]+", path.get("d"))] for path in bold]
    return [(name(*each[:2]), name(*each[-2:])) for each in points]


@pytest.mark.parametrize("step", STEPS)
def test_a_picture_shows_the_wires_of_its_table(step):
    wires = [row[1:] for row in STEPS[step] if len(row) == 3]
    assert f"(images/breadboard/{step}.svg)" in PAGE
    assert wires_drawn(step) == [
        (start, end if holes(end) else end.split()[1]) for start, end in wires
    ], STALE


def test_the_totals_are_those_of_the_lists():
    need = {part: int(count) for count, part in re.findall(r"\| \*\*(\d+) (.+?)\*\*", PAGE)}
    wires = [row for row in rows_of(BUILD) if len(row) == 3]
    assert need["long wires"] == len(STEPS["button-wires"])
    assert need["long wires"] + need["short wires"] == len(wires)
    assert need["buttons"] == len([row for row in STEPS["buttons"] if len(row) == 2])
    prices = re.findall(r"\| (\d+)-(\d+) \|$", PAGE, re.MULTILINE)
    low, high = (5 * round(sum(map(int, ends)) / 5) for ends in zip(*prices, strict=True))
    for page in (PAGE, (HARDWARE / "README.md").read_text("utf-8")):
        assert f"{len(wires)} wires and ${low} to ${high}" in " ".join(page.split())


@pytest.mark.parametrize("page", ["breadboard.md", "parts.md"])
def test_everything_to_buy_has_a_part_number_or_words_to_search_for(page):
    rows = re.findall(r"^\|(.+)\| \d+-\d+ \|$", (HARDWARE / page).read_text("utf-8"), re.MULTILINE)
    named = re.compile(r'"[^"]+"|\]\(board|(Adafruit|Waveshare) \d{4}|\b[A-Z]{2,}-?\d{2,}')
    assert len(rows) > 10
    assert [row for row in rows if not named.search(row) and "Postage" not in row] == []
