"""`moontower restore`."""

from pathlib import Path

import click

from moontower_host.pico import backups, device
from moontower_host.pico.ports import port_option
from moontower_host.portable import save_files
from moontower_host.portable.jobs import remote_saves


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@port_option
def command(file: Path, port: str | None) -> None:
    """Put a backup's games and settings on the tower.

    They replace all that the tower has, which is first kept as a backup of its own in the
    current folder. A tower that has [hardware] settings keeps those.
    """
    saves = backups.unpack(file)
    with device.connect(port) as pico:
        before = pico.run(remote_saves.download())
        after = save_files.fitted(saves, before)
        if any(save_files.is_slot(path) and after.get(path) != before[path] for path in before):
            kept = backups.keep(before, "moontower-before-restore")
            click.echo(f"What the tower had until now is in {kept}.")
        pico.run(remote_saves.upload(after))
    click.echo("\n".join([f"Restored from {file}:", *backups.describe(saves)]))
    if after != saves:
        click.echo("The tower kept its own [hardware] settings.")
