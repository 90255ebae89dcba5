"""`python -m workshop [STEP...]` rebuilds the files under hardware/."""

import re
from collections.abc import Callable

import click

from moontower_host.portable.sim.script import ScriptError

from . import HARDWARE


def _fill_in(page: str, table: str) -> None:
    """Replace what stands between a page's two marks."""
    path = HARDWARE / page
    marks = re.compile(r"(<!-- generated -->\n).*?(<!-- end -->)", re.DOTALL)
    text, count = marks.subn(lambda old: old[1] + table + old[2], path.read_text("utf-8"))
    if count != 1:
        raise click.ClickException(f"{path} needs one <!-- generated --> and one <!-- end --> line")
    path.write_text(text, "utf-8")


# Each step imports its own libraries, because the CAD kernel takes seconds to load.
def wiring() -> None:
    from .wiring import schematic, signals, wokwi

    (HARDWARE / "images/wiring.svg").write_bytes(schematic.schematic())
    (HARDWARE / "wokwi/diagram.json").write_text(wokwi.diagram(), "utf-8")
    _fill_in("wiring.md", signals.pin_table())


def board() -> None:
    from .board import GERBERS, KICAD_FILE, kicad, picture

    if not kicad.installed():
        raise click.ClickException(kicad.MISSING)
    kicad.draw(KICAD_FILE)
    if faults := kicad.faults(KICAD_FILE):
        raise click.ClickException("\n".join(faults))
    kicad.plot(KICAD_FILE, GERBERS)
    picture.picture(GERBERS, "top").save(HARDWARE / "images/board.png")
    picture.picture(GERBERS, "bottom").save(HARDWARE / "images/board-under.png")


def schematic() -> None:
    from .board import SCHEMATIC, schematic, sheet

    for name, text in schematic.files().items():
        SCHEMATIC.with_name(name).write_text(text, "utf-8")
    (HARDWARE / "images/schematic.svg").write_text(sheet.picture(SCHEMATIC), "utf-8")


def lists() -> None:
    from .board import FOLDER, shopping

    (FOLDER / "parts.csv").write_text(shopping.board_parts(), "utf-8")
    _fill_in("board.md", shopping.connector_table())
    _fill_in("full-tower.md", f"It takes {shopping.totals()} for a first order, with postage.\n")


def enclosure() -> None:
    from .enclosure import assembly, report
    from .fitting_pictures import draw_fitting
    from .pictures import draw_pictures
    from .scenes import showpiece

    drawn = assembly.build_parts()
    for part in assembly.PARTS:
        assembly.on_bed(part, drawn[part.name]).export(part.file)
    placed = assembly.assemble(drawn)
    _fill_in("enclosure.md", report.figures(drawn, placed))
    draw_pictures(placed, showpiece())
    draw_fitting(placed)


def step() -> None:
    from .enclosure import assembly

    for part in assembly.PARTS:
        click.echo(assembly.write_step(part, HARDWARE.parent / "build/step"))


def cards() -> None:
    from .cards import write_cards

    write_cards(HARDWARE / "cards")


def breadboard() -> None:
    from .breadboard.page import write_all

    write_all()


STEPS: dict[str, Callable[[], None]] = {
    "wiring": wiring,
    "board": board,
    "schematic": schematic,
    "lists": lists,
    "enclosure": enclosure,
    "cards": cards,
    "breadboard": breadboard,
}
ON_REQUEST = {"step": step}  # too large to commit


@click.command()
@click.argument("steps", nargs=-1, type=click.Choice([*STEPS, *ON_REQUEST]))
def main(steps: tuple[str, ...]) -> None:
    """Rebuild the files under hardware/: all of them, or those of the given STEPS."""
    for name in steps or STEPS:
        click.echo(f"Building the {name}")
        try:
            (STEPS | ON_REQUEST)[name]()
        except (ValueError, ScriptError) as error:
            raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
