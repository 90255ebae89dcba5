"""`moontower settings`: check a tower.toml, put it on the tower, or fetch the tower's own."""

import os
from pathlib import Path

import click

from moontower.store import slots
from moontower_host import build
from moontower_host.disk import write_whole
from moontower_host.pico import device
from moontower_host.pico.ports import port_option
from moontower_host.portable import light_cap
from moontower_host.portable.jobs import remote_saves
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
@click.option("--replace", is_flag=True, help=layout.REPLACE_HELP)
def push(file: Path, port: str | None, replace: bool) -> None:
    """Change what FILE names on the tower, and keep the rest.

    If that overwrites or removes a part or a set, the tower's saves are first kept as a backup
    in the current folder.
    """
    values = load(file, alone=replace)
    with device.connect(port) as pico:
        before = pico.run(remote_saves.download())
        _check_firmware(pico, before)
        after, report = saving.push(values, before, replace)
        pico.run(remote_saves.upload(after))
    click.echo(report)
    _warn(values)


@command.command()
@click.argument("name", metavar="[FILE]", required=False)
@port_option
@click.option("--force", is_flag=True, help="Replace FILE if it is there.")
def pull(name: str | None, port: str | None, force: bool) -> None:
    """Write the tower's settings to FILE, or print them. In a folder, the file is tower.toml."""
    file = Path(name) if name else None
    if name and file and (name.endswith(("/", os.sep)) or file.is_dir()):
        file /= "tower.toml"
    if file and file.exists() and not force:
        raise click.ClickException(f"{file} is already there. Add --force to replace it.")
    with device.connect(port) as pico:
        values = saving.read_saved(saving.MemoryFiles(pico.run(remote_saves.download())))
    _warn(values)
    text = writing.render(values)
    if file is None:
        click.echo(text, nl=False)
        return
    write_whole(file, text.encode())
    click.echo(f"Wrote {file}.")


def _check_firmware(pico: device.Device, saves: dict[str, bytes]) -> None:
    """An earlier firmware would take what is pushed for a newer one's, and never read it."""
    if any(slot[3] >= slots.VERSION for slot in map(slots.unseal, saves.values()) if slot):
        return
    theirs = pico.read(build.BUILD_ID)
    if theirs and theirs != build.firmware_files()[build.BUILD_ID]:
        raise click.ClickException(
            "The tower has another version of Moontower, so nothing was changed. "
            "Run `moontower flash`, which keeps its games and settings, and push again."
        )


def _warn(values: layout.Values) -> None:
    if caution := light_cap.caution(values):
        click.echo(f"Warning: {caution}", err=True)
