"""`moontower flash`."""

from contextlib import ExitStack

import click

from moontower_host import build
from moontower_host.pico import device, moving
from moontower_host.pico.ports import port_option
from moontower_host.portable.jobs import install
from moontower_host.portable.jobs.manifest import Changes
from moontower_host.portable.jobs.moving import is_due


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

    A Pico W that runs its own MicroPython is first backed up, and moved to the plain Pico's.
    """
    files = build.firmware_files()
    while (changes := _install(files, port)) is None:
        click.confirm("Have you dragged it on, and has the drive gone?", default=True, abort=True)
    for path in changes.stale:
        click.echo(f"Removed {path}")
    if changes.write or changes.stale:
        click.echo(f"Installed {len(changes.write)} of {len(files)} files. The tower is starting.")
    else:
        click.echo("The tower is already up to date.")


def _install(files: dict[str, bytes], port: str | None) -> Changes | None:
    """None if the board has left to have its MicroPython changed."""
    with device.connect(port) as pico, _Terminal() as terminal:
        board = pico.identity
        click.echo(f"Found {board.machine} on {pico.port}, with MicroPython {board.release}.")
        if is_due(board):
            moving.send_off(pico)
            return None
        install.check_micropython(board)
        moving.welcome_back(pico)  # first, so that the new tower never starts without its games
        return pico.run(install.install(files, terminal))
