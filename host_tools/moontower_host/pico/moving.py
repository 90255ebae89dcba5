"""Moves a Pico W to the plain Pico's MicroPython, in the terminal. See `portable/jobs/moving`."""

from pathlib import Path

import click
from platformdirs import user_state_path

from moontower_host.disk import write_whole
from moontower_host.pico import backups
from moontower_host.pico.boards import PICO_W
from moontower_host.pico.device import Device
from moontower_host.portable.jobs import moving, remote_saves
from moontower_host.portable.save_files import any_readable

_BACKUP = "moontower-before-move"
_STEPS = f"""
  1. Download {PICO_W.micropython_url}
  2. Answer yes below, or plug the Pico W in with BOOTSEL held. It becomes the drive {PICO_W.drive}.
  3. Drag that file onto the drive, which then goes away.
  4. Answer yes again, or run `moontower flash`. It installs, and puts any games back.

Until step 3 the board is unchanged: plug it in again, and it runs as before.
"""


def send_off(pico: Device) -> None:
    """Keeps all that the move will erase, and leaves the board waiting for its new MicroPython."""
    click.echo(
        "A Pico W's own MicroPython leaves the tower too little memory, so it needs the plain "
        "Pico's. Changing it erases the board's files."
    )
    saves = pico.run(remote_saves.download())
    if saves:
        kept = backups.keep(saves, _BACKUP)
        click.echo("\n".join([f"Its games and settings are in {kept}:", *backups.describe(saves)]))
    if any_readable(saves):
        write_whole(_waiting(pico), backups.pack(saves))
    if others := pico.run(moving.owners_files()):
        kept = backups.keep(others, "pico-w-other-files")
        click.echo(f"The files that are not Moontower's are in {kept}. They will not be put back.")
    click.echo(_STEPS)
    click.confirm("Turn it into a drive now?", default=True, abort=True)
    pico.leave_with(moving.BECOME_A_DRIVE)


def welcome_back(pico: Device) -> None:
    """Gives this board the saves that it had before its move, if any are waiting."""
    waiting = _waiting(pico)
    if not waiting.exists():
        return
    saves = backups.unpack(waiting)
    if pico.run(moving.put_back(saves)):
        click.echo("\n".join(["Put back from before the move:", *backups.describe(saves)]))
    else:
        click.echo(
            "This board has new saves since its move, and they stay. For those from before, run "
            f"`moontower restore {backups.keep(saves, _BACKUP)}`."
        )
    waiting.unlink()


def _waiting(pico: Device) -> Path:
    """A second copy of the backup, so that `flash` finds it from any folder."""
    return user_state_path("moontower", appauthor=False) / f"moving-{pico.identity.number}.zip"
