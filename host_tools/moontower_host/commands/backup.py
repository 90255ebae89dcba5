"""`moontower backup`."""

import os
from pathlib import Path

import click

from moontower_host.disk import write_whole
from moontower_host.pico import backups, device
from moontower_host.pico.ports import port_option
from moontower_host.portable.jobs import remote_saves


@click.command("backup")
@click.argument("name", metavar="[FILE]", default=".", type=click.Path())
@port_option
def command(name: str, port: str | None) -> None:
    """Copy the tower's games and settings to a zip file.

    FILE is moontower-backup-DATE.zip unless you name another, or a folder for it. No file is
    ever overwritten.
    """
    file = Path(name)
    # A Path forgets the slash that makes new/ a folder.
    is_folder = file.is_dir() or name.endswith(("/", os.sep))
    if file.exists() and not file.is_dir():
        raise click.ClickException(f"{file} already exists. Choose another name, or give none.")
    with device.connect(port) as pico:
        saves = pico.run(remote_saves.download())
    if not saves:
        raise click.ClickException("This Pico has no saves or settings, so no backup was written.")
    if is_folder:
        file = backups.keep(saves, "moontower-backup", file)
    else:
        write_whole(file, backups.pack(saves))
    click.echo("\n".join([f"Backed up to {file}:", *backups.describe(saves)]))
