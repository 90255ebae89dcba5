"""`make heap`: a tour of each mode's heaviest moments, on a chip with little heap.

The chip must draw the frames that the simulator drew. It has the real drivers and flash, but its
presses skip the pins and most of each throw.
"""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click

from emulator import flash, routes
from emulator.pico import ChipError
from emulator.routes import Leg
from emulator.tower import ChipTower
from moontower.core.modules import passes
from moontower.words import LANGUAGES
from moontower_host import build
from moontower_host.packing.constants import module_name
from moontower_host.pico import stock_image

FREE_BYTES = 220_000  # at power-on
SPARE_BYTES = 15_000  # must be left at the worst moment

LEGS_A_MODE = 6
LANGUAGE = click.option("--language", type=click.Choice(list(dict(LANGUAGES))), default="en")

_MS_A_STEP = 3000
_ON_THE_CHIP = ("loaded_dice", "tour_driver")

# The tour's own code is loaded before the heap is cut down, and none of the firmware's.
_MAIN = """
import gc, os, sys
from emulator.tour_driver import Driver
gc.collect()
ballast = bytes(gc.mem_free() - {free})
from moontower.core import memory
memory.power_on({free})
sys.path[:] = [".frozen"]
from moontower.board import pico
board = pico.build()
board.lights.show = lambda rgb, level: None  # the emulator's slowest part
driver = Driver(board)
for leg in range({legs}):
    os.rename("%d" % leg, "saves")
    with open("saves/leg") as file:
        driver.start(int(file.readline()))
        steps = bytes.fromhex(file.readline())
    del file
    for step in steps:
        print("step", driver.play(step), driver.least_free)
    driver.stop()
    os.rename("saves", "%d" % leg)
"""


def least_free(
    stock: bytes, files: dict[str, bytes], legs: Sequence[Leg], free: int = FREE_BYTES
) -> Iterator[int]:
    """Make the legs one after another. For each, the fewest bytes that a collection left free."""
    files = files | {"main.py": _MAIN.format(free=free, legs=len(legs)).encode()}
    for name in _ON_THE_CHIP:
        source = Path(__file__).with_name(name + ".py")
        files[f"emulator/{name}.mpy"] = build.compile_module(source, name)
    for number, leg in enumerate(legs):
        files[f"{number}/leg"] = f"{leg.seed}\n{leg.steps.hex()}".encode()
        files |= {path.replace("saves", str(number)): data for path, data in leg.saves[0].items()}
    chip = ChipTower(flash.with_files(stock, files), usb=True)
    assert chip.serial
    printed = chip.serial.received
    for leg in legs:
        for done, frame in enumerate(leg.frames, 1):
            chip.pico.run_until(lambda: _step(printed) or b">>> " in printed, _MS_A_STEP, "a step")
            if not (step := _step(printed)) or int(step[1]) != frame:
                wrong = "the simulator's frame differs" if step else printed.decode()
                raise ChipError(f"after {', '.join(leg.said[:done])}: {wrong}")
            left = int(step[2])
            del printed[: step.end()]
        yield left


def _step(printed: bytearray) -> re.Match[bytes] | None:
    return re.search(rb"step (\d+) (\d+)\r", bytes(printed))


def _weigh(
    mode: str, stock: bytes, files: dict[str, bytes], free: int, language: str
) -> tuple[str, set[str], bool]:
    """A line of the report, the modules that were reached, and whether the mode fits."""
    legs, reached = routes.heaviest(mode, LEGS_A_MODE, language=language)
    try:
        left = list(least_free(stock, files, legs, free))
    except ChipError as error:
        return f"{mode}: FAILED {error}", reached, False
    worst = legs[left.index(min(left))]
    sides = sorted(name.rpartition(".")[2] for name in worst.loaded if ".side." in name)
    return (
        f"{mode}: {min(left):,} bytes left, with {', '.join(sides)}",
        reached,
        min(left) >= SPARE_BYTES,
    )


@click.command()
@click.argument("modes", nargs=-1, type=click.Choice(routes.MODES))
@click.option("--free", default=FREE_BYTES, show_default=True, help="Bytes free at power-on.")
@LANGUAGE
def main(modes: tuple[str, ...], free: int, language: str) -> None:
    """Weigh the heap in these MODES, or in all, and fail if one does not fit."""
    stock, files = flash.drag_on(stock_image.fetch().read_bytes()), build.firmware_files()
    click.echo(f"Of {free:,} bytes free at power-on, {SPARE_BYTES:,} must be left.")
    rooms = [f"games/{mode}/" for mode in modes] or ["games/", "modes/"]
    unseen = {module_name(path) for path in build.sources() if path.startswith(tuple(rooms))}
    all_fit = True
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(_weigh, mode, stock, files, free, language)
            for mode in modes or routes.MODES
        ]
        for job in jobs:
            line, reached, fits = job.result()
            click.echo(line)
            unseen, all_fit = unseen - reached, all_fit and fits
    if missed := sorted(name.split(".", 2)[2] for name in unseen if passes(name)):
        click.echo("Never reached: " + ", ".join(missed))
    raise SystemExit(not all_fit)


if __name__ == "__main__":
    main()
