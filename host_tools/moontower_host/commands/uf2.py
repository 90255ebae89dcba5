"""`moontower uf2`."""

from pathlib import Path

import click

from moontower_host import build
from moontower_host.disk import write_whole
from moontower_host.pico import stock_image, uf2
from moontower_host.pico.boards import BOARDS, ONE_FILE, PICO, PICO_W


@click.command("uf2")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--firmware-only",
    is_flag=True,
    help="Leave MicroPython out, and download nothing. For a board that has its own MicroPython. "
    f"FILE is then {PICO.firmware_name}, or for another board moontower-firmware-BOARD.uf2, "
    "unless you name another.",
)
@click.option(
    "--board",
    "key",
    type=click.Choice(list(BOARDS), case_sensitive=False),
    default=PICO.key,
    show_default=True,
    help="The board that a --firmware-only file is for. One with pins fitted (H) is the same.",
)
def command(file: Path | None, firmware_only: bool = False, key: str = PICO.key) -> None:
    """Write MicroPython and the firmware as one file to drag onto a Pico or a Pico W.

    FILE is moontower.uf2 unless you name another. It replaces everything on the Pico, saved games
    included, so upgrade with `moontower flash`. Stock MicroPython comes from the file that
    MOONTOWER_UF2 names, or is downloaded once from micropython.org.
    """
    board = BOARDS[key]
    if board is PICO_W and firmware_only:
        raise click.UsageError(
            "A Pico W must run the plain Pico's MicroPython, and this file would damage its own. "
            "For a new one, run `moontower uf2`, which has the right MicroPython inside. "
            "For a tower with games, run `moontower flash`, which keeps them."
        )
    if board.chip != PICO.chip and not firmware_only:
        raise click.UsageError(
            f"A {board.name} takes two files. Add --firmware-only, and drag this on first: "
            f"{board.micropython_url}"
        )
    file = file or Path(board.firmware_name if firmware_only else ONE_FILE)
    if file.suffix.lower() != ".uf2":
        raise click.BadParameter(f"{file} does not end in .uf2.", param_hint="FILE")
    if firmware_only:
        image = uf2.firmware_only(build.firmware_files(), board)
    else:
        image = uf2.with_micropython(build.firmware_files(), stock_image.fetch().read_bytes())
    if file.exists() and _is_stock(file):
        raise click.BadParameter(f"{file} is the stock image itself.", param_hint="FILE")
    write_whole(file, image)
    click.echo(
        f"Wrote {file}. Hold BOOTSEL while you plug in the {board.name}, "
        f"and drag it onto {board.drive}."
    )
    if firmware_only:
        click.echo(f"It needs this MicroPython first, the same way: {board.micropython_url}")
    if board is PICO:
        radio = "needs that same MicroPython, not its own" if firmware_only else "takes it too"
        click.echo(f"A Pico W {radio}. For a Pico 2 or 2 W, use --firmware-only with --board.")
    click.echo("This erases saved games and settings. To upgrade a tower, use `moontower flash`.")


def _is_stock(file: Path) -> bool:
    if file.name.startswith("RPI_PICO"):
        return True
    stock = stock_image.find()
    return stock is not None and file.samefile(stock)
