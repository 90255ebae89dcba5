"""`moontower fairness`: lets a doubter check the dice."""

import itertools
import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from moontower_host.optional import needing
from moontower_host.pico import device, ports

if TYPE_CHECKING:
    from moontower_host.fairness.sources import Source

_BATCH = 500  # about a second on a Pico
_FEWEST = 1000  # chi-squared needs a dozen or so of each of the 36 pairs


@click.command(name="fairness")
@ports.port_option
@click.option("--simulator", is_flag=True, help="Test the simulator's dice, not a board's.")
@click.option(
    "--dice",
    type=click.IntRange(_FEWEST, 100_000_000),
    default=60_000,
    show_default=True,
    metavar="N",
    help="How many dice to throw.",
)
@click.option(
    "--plot",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Where to write the plot: a .png, .svg or .pdf. A file that is there is kept, with -old "
    "in its name.  [default: fairness.png, then fairness-2.png and so on]",
)
@click.option("--loaded", is_flag=True, help="Load the sample with sixes, to see the test fail.")
def command(port: str | None, simulator: bool, dice: int, plot: Path | None, loaded: bool) -> None:
    """Throw many dice, test them, and plot the result. Exits with 1 if they fail."""
    if simulator and port:
        raise click.UsageError("Choose --port or --simulator, not both.")
    plot = plot or _unused(Path("fairness.png"))
    # Checked first, because a board takes minutes over the sample.
    if plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise click.ClickException(f"{plot}: the plot must be a .png, .svg or .pdf.")
    if not plot.parent.is_dir():
        raise click.ClickException(f"{plot}: there is no folder {plot.parent}.")

    # `moontower --help` imports every command, and should not wait for SciPy.
    with needing("matplotlib", "scipy"):
        from moontower_host.fairness.plot import save_plot
        from moontower_host.fairness.verdict import judge, p_text, usual_range
    from moontower_host.fairness import sources

    with _open_source(port, simulator) as (source, name):
        if loaded:
            one_in = math.isqrt(dice) // 5  # a small sample shows only a heavy load
            source = sources.loaded(source, one_in)
            name += f", loaded on purpose (1 in {one_in} turned to a six)"
        digits, fault = _draw(source, dice, name)

    verdict = judge(digits)
    low, high = usual_range(dice)
    click.echo("   ".join(f"{side + 1}: {count:,}" for side, count in enumerate(verdict.faces)))
    click.echo(f"A fair face lands {low:,} to {high:,} times, in 99 runs of 100.")
    click.echo(f"Faces: {p_text(verdict.faces_p)}. Pairs: {p_text(verdict.pairs_p)}.")
    click.secho(verdict.headline, fg="green" if verdict.fair else "red", bold=True)
    if fault:
        click.echo(
            f"Warning: the oscillator failed a health test ({fault}). "
            "The dice relied on the other sources."
        )
    try:
        if plot.is_file():
            kept = plot.rename(_unused(plot.with_stem(f"{plot.stem}-old")))
            click.echo(f"Kept the earlier {plot} as {kept}.")
        save_plot(verdict, name, plot)
    except OSError as error:
        raise click.ClickException(f"{plot}: cannot be written: {error.strerror}") from error
    click.echo(f"Wrote {plot}.")
    sys.exit(0 if verdict.fair else 1)


def _unused(path: Path) -> Path:
    """`path`, with a number added if that name is taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not os.path.lexists(each))


@contextmanager
def _open_source(port: str | None, simulator: bool) -> Iterator[tuple["Source", str]]:
    from moontower_host.fairness import sources

    if simulator:
        yield sources.simulator(), "the simulator"
        return
    try:
        port = port or ports.find_port()
    except click.ClickException as error:
        raise click.ClickException(f"{error.message}\n  With no board, add --simulator.") from None
    with device.connect(port) as pico:
        if not pico.listdir("moontower/chance"):
            raise click.ClickException("Moontower is not on this Pico. Run `moontower flash`.")
        yield sources.board(pico), "the board"


def _draw(source: "Source", dice: int, name: str) -> tuple[str, str | None]:
    batches = []
    first_fault = None
    with click.progressbar(length=dice, label=f"Throwing on {name}", file=sys.stderr) as progress:
        for start in range(0, dice, _BATCH):
            faces, fault = source(min(_BATCH, dice - start))
            batches.append(faces)
            first_fault = first_fault or fault
            progress.update(len(faces))
    return "".join(batches), first_fault
