"""`moontower restore`."""

from pathlib import Path

import click

from moontower_host.disk import write_whole
from moontower_host.pico import backups, device
from moontower_host.pico.ports import port_option
from moontower_host.portable.jobs import remote_saves


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@port_option
def command(file: Path, port: str | None) -> None:
    """Put a backup's games and settings on the tower.

    They replace all that the tower has, which is first kept as a backup of its own in the
    current folder.
    """
    saves = backups.unpack(file)
    with device.connect(port) as pico:
        before = pico.run(remote_saves.download())
        if before and before != saves:
            kept = backups.fresh_name(Path(), "moontower-before-restore")
            write_whole(kept, backups.pack(before))
            click.echo(f"What the tower had until now is in {kept}.")
        pico.run(remote_saves.upload(saves))
    click.echo("\n".join([f"Restored from {file}:", *backups.describe(saves)]))
