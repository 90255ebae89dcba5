"""`moontower flash`."""

from contextlib import ExitStack

import click

from moontower_host import build
from moontower_host.pico import device
from moontower_host.pico.ports import port_option
from moontower_host.portable.jobs import install


class _Terminal(ExitStack):
    """Shows how an install is going."""

    def say(self, line: str) -> None:
        self.close()  # ends the bar's line
        click.echo(line)

    def copying(self, total: int) -> None:
        label = f"Copying {install.kilobytes(total)} KB"
        self._bar = self.enter_context(click.progressbar(length=total, label=label))

    def copied(self, more: int) -> None:
        self._bar.update(more)


@click.command("flash")
@port_option
def command(port: str | None) -> None:
    """Install or upgrade the firmware on a Pico.

    The Pico needs MicroPython 1.23 or later. Saved games and settings are kept, and only files
    that changed are copied. If it is interrupted, run it again.
    """
    with device.connect(port) as pico, _Terminal() as terminal:
        board = pico.identity
        install.check_micropython(board)
        click.echo(f"Found {board.machine} on {pico.port}, with MicroPython {board.release}.")
        files = build.firmware_files()
        changes = pico.run(install.install(files, terminal))
    for path in changes.stale:
        click.echo(f"Removed {path}")
    if changes.write or changes.stale:
        click.echo(f"Installed {len(changes.write)} of {len(files)} files. The tower is starting.")
    else:
        click.echo("The tower is already up to date.")
