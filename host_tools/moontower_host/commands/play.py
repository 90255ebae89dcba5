"""`moontower play`: the tower in a browser."""

import asyncio
import contextlib
import socket
import threading
import webbrowser
from pathlib import Path

import click
from platformdirs import user_data_path

from moontower_host.portable.save_files import is_slot
from moontower_host.portable.sim.tower import Tower
from moontower_host.settings_file import layout, load, saving
from moontower_host.web.live import LiveTower
from moontower_host.web.saves import kept_in, port_in_use
from moontower_host.web.server import LOOPBACK, listening, serving


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8031,
    show_default=True,
    metavar="N",
    help="The port on 127.0.0.1; 0 takes any free one.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
@click.option(
    "--settings",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Change what this tower.toml names, and keep the rest.",
)
@click.option("--replace", is_flag=True, help=layout.REPLACE_HELP)
@click.option(
    "--saves",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: user_data_path("moontower", appauthor=False),
    envvar="MOONTOWER_SAVES",
    show_envvar=True,
    metavar="DIR",
    help="Keep games and settings here, and not in your user data folder.",
)
def command(port: int, no_browser: bool, settings: Path | None, replace: bool, saves: Path) -> None:
    """Play in a browser, on the same firmware as a real tower."""
    if replace and not settings:
        raise click.UsageError("--replace needs --settings FILE")
    values = load(settings, alone=replace) if settings else None
    if running := port_in_use(saves):
        address = f"http://{LOOPBACK}:{running}/"
        if settings:
            raise click.ClickException(
                f"The tower that keeps its games in {saves} is running, at {address}, so nothing "
                "was changed. Stop it with Ctrl-C, and repeat this command."
            )
        click.echo(f"Moontower is already at {address} (for a second tower, use --saves DIR)")
        if not no_browser:
            webbrowser.open(address)
        return
    # The port comes first, so that a command that cannot start has changed nothing.
    with (
        contextlib.suppress(KeyboardInterrupt),
        listening(port) as door,
        kept_in(saves, door.getsockname()[1]) as files,
    ):
        if values is not None:
            before = {path: data for path, data in files.items() if is_slot(path)}
            after, report = saving.push(values, before, replace)
            files.write_all(dict(after.items() - before.items()))
            click.echo(report)
        live = LiveTower(Tower(files, seed=None, guarded=True), board=str(saves.resolve()))
        asyncio.run(_play(live, door, browse=not no_browser))
    click.echo("\nGood night.")


async def _play(live: LiveTower, door: socket.socket, browse: bool) -> None:
    async with serving(live, door) as address:
        click.echo(f"Moontower is at {address} (Ctrl-C stops it)")
        if browse:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await live.run()
