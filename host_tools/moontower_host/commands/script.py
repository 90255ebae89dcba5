"""`moontower script`."""

import os
import textwrap
from pathlib import Path

import click

from moontower_host.assets import assets
from moontower_host.pictures import frame_image
from moontower_host.portable.sim.script import MOST_KB, Script, ScriptError
from moontower_host.settings_file import read_setting
from moontower_host.text_file import TextError, misnamed, read_text


@click.command("script")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=Path(),
    help="The folder for screenshots.  [default: the current one]",
)
@click.option(
    "--scale",
    type=click.IntRange(1, 16),
    default=4,
    show_default=True,
    help="How many times to enlarge screenshots.",
)
def command(file: Path, out: Path, scale: int) -> None:
    """Play FILE on a new simulated tower, and print what each screen says.

    \b
    One command a line; # starts a comment.
      seed N, set NAME VALUE         at the top: the dice, and settings
      set dice.NAME VALUE            or spinners."MY NAME": a set of dice
      press BUTTON...                1 to 5, roll, back
      choose LABEL                   press the key that says LABEL
      hold BUTTON [MS]
      down BUTTON..., up BUTTON...   without waiting for the tower
      wait MS, settle
      rig POSITION...                fix the next throws
      power-cycle
      expect TEXT, expect-not TEXT   fail unless the screen agrees
      screenshot NAME                write NAME.png
    """
    if not os.path.exists(file):
        raise click.UsageError(f"{file} does not exist{misnamed(file)}")
    try:
        script = Script(str(file), read_text(file, MOST_KB), read_setting)
        tower = script.switch_on(dict(assets()))
        shown = tower.text
        click.echo("> (power on)\n" + textwrap.indent(shown, "    "))
        line = None
        for line in script.play(tower):
            click.echo("> " + line.source)
            if tower.text != shown:
                shown = tower.text
                click.echo(textwrap.indent(shown, "    "))
            if line.command == "screenshot":
                path = out / line.arguments[0]
                try:
                    out.mkdir(parents=True, exist_ok=True)
                    frame_image(tower.frame, scale).save(path)
                except OSError as error:
                    raise line.error(f"cannot write {path}: {error.strerror}") from error
        if line is None:
            click.echo(f"{file} has no commands to play, so nothing was checked.", err=True)
    except TextError as error:
        raise click.ClickException(f"{file}: {error}") from error
    except ScriptError as error:
        raise click.ClickException(str(error)) from error
