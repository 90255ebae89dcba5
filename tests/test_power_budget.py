"""The power budget in hardware/parts.md must hold for the firmware's default LED cap."""

import csv
import re
from math import ceil
from pathlib import Path

from moontower.board import pins
from moontower.store.settings import OPTIONS, WIRING_CAP_MA
from moontower_host.portable.light_cap import USB_PORT_CAP_MA

HARDWARE = Path(__file__).parent.parent / "hardware"
USB_MA, USB_MICROFARADS, USB_LOWEST_VOLTS = 500, 10, 4.75
DIODE_VOLTS, EFFICIENCY, PIN_3V3_MA = 0.3, 0.85, 300
DIODE_MA, WARM_FUSE_MA = 1000, 540  # the Pico's own, and what an MF-R075 holds at 50 degrees


def budget(heading):
    """The worst case of each row in the table whose first column has this heading."""
    page = (HARDWARE / "parts.md").read_text("utf-8")
    table = page.split(f"\n| {heading} |")[1].split("\n\n")[0]
    rows = re.findall(r"^\| \**([^|*]+)\** \| \**(\d+)\** \|", table, re.MULTILINE)
    loads = {name: int(current) for name, current in rows}
    assert loads.pop("Total") == sum(loads.values())
    return loads


def test_the_picos_regulator_can_feed_its_loads():
    loads = budget("At 3.3 V")
    assert sum(loads.values()) - loads["Pico"] < PIN_3V3_MA


def test_the_worst_case_fits_usb_with_the_regulators_loss():
    loads = budget("From USB")
    milliwatts = sum(budget("At 3.3 V").values()) * 3.3 / EFFICIENCY
    assert loads["Regulator"] == ceil(milliwatts / (USB_LOWEST_VOLTS - DIODE_VOLTS))
    assert loads["Pixels"] == OPTIONS["led_cap_ma"].default == USB_PORT_CAP_MA
    assert sum(loads.values()) < USB_MA


def test_the_fuse_and_the_diode_carry_the_most_that_can_be_set():
    loads = budget("From USB")
    assert WIRING_CAP_MA + loads["Shifter, sensor"] < WARM_FUSE_MA
    assert WIRING_CAP_MA + loads["Regulator"] < DIODE_MA
    assert OPTIONS["led_cap_ma"].choices[-1] == WIRING_CAP_MA
    assert f"Up to {WIRING_CAP_MA}" in (HARDWARE / "parts.md").read_text("utf-8")


def test_what_the_tower_adds_to_the_pico_is_within_usbs_inrush_allowance():
    parts = csv.DictReader((HARDWARE / "board/parts.csv").read_text("utf-8").splitlines())
    on_board = [
        int(part["Quantity"]) * float(size[1]) * {"µ": 1, "n": 0.001}[size[2]]
        for part in parts
        if (size := re.match(r"([\d.]+) ([µn])F", part["Part"]))
    ]
    assert on_board
    assert sum(on_board) + 0.1 * pins.PIXEL_COUNT < USB_MICROFARADS
