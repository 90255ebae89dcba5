"""`moontower settings`: check a tower.toml, put it on the tower, or fetch the tower's own."""

from pathlib import Path

import click

from moontower_host.disk import write_whole
from moontower_host.pico import device
from moontower_host.pico.ports import port_option
from moontower_host.portable import light_cap
from moontower_host.settings_file import layout, load, saving, writing

_FILE = click.Path(path_type=Path, readable=False)  # `load` reports a bad file in one line


@click.group(name="settings")
def command() -> None:
    """Check, push or pull a tower.toml."""


@command.command()
@click.argument("file", type=_FILE)
def check(file: Path) -> None:
    """Read FILE and print what it means."""
    values = load(file)
    click.echo(writing.explain(values))
    _warn(values)


@command.command()
@click.argument("file", type=_FILE)
@port_option
def push(file: Path, port: str | None) -> None:
    """Put FILE on the tower. Whatever it leaves out goes back to its default."""
    values = load(file)
    with device.connect(port) as tower:
        before = saving.replace_saved(values, tower)
    click.echo(writing.report(before, values))
    _warn(values)


@command.command()
@click.argument("file", type=_FILE, required=False)
@port_option
@click.option("--force", is_flag=True, help="Replace FILE if it is there.")
def pull(file: Path | None, port: str | None, force: bool) -> None:
    """Write the tower's settings to FILE, or print them."""
    if file and file.exists() and not force:
        raise click.ClickException(f"{file} is already there. Add --force to replace it.")
    with device.connect(port) as tower:
        values = saving.read_saved(tower)
    _warn(values)
    text = writing.render(values)
    if file is None:
        click.echo(text, nl=False)
        return
    write_whole(file, text.encode())
    click.echo(f"Wrote {file}.")


def _warn(values: layout.Values) -> None:
    if caution := light_cap.caution(values):
        click.echo(f"Warning: {caution}", err=True)
