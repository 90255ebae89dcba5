"""`moontower backup`."""

from pathlib import Path

import click

from moontower_host.disk import write_whole
from moontower_host.pico import backups, device
from moontower_host.pico.ports import port_option
from moontower_host.portable.jobs import remote_saves


@click.command("backup")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@port_option
def command(file: Path | None, port: str | None) -> None:
    """Copy the tower's games and settings to a zip file.

    FILE is moontower-backup-DATE.zip unless you name another. No file is ever overwritten.
    """
    if file and file.exists():
        raise click.ClickException(f"{file} already exists. Choose another name, or give none.")
    with device.connect(port) as pico:
        saves = pico.run(remote_saves.download())
    if not saves:
        raise click.ClickException("This Pico has no saves or settings, so no backup was written.")
    file = file or backups.fresh_name(Path(), "moontower-backup")
    write_whole(file, backups.pack(saves))
    click.echo("\n".join([f"Backed up to {file}:", *backups.describe(saves)]))
