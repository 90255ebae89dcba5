"""`moontower watch`: the page, following a real tower."""

import asyncio
import contextlib
import socket
import threading
import webbrowser

import click
import serial

from moontower_host.pico import ports
from moontower_host.portable import following
from moontower_host.web.server import listening, serving
from moontower_host.web.watched import WatchedTower, open_port

_PAGE_PORT = 8031  # as `play` has, since a browser keeps names and past games by address
_UPGRADE = "To upgrade it, stop this with Ctrl-C and run `moontower flash`."
_NEWS = {
    following.FOLLOWING: "Following the tower.",
    following.LOST: "The tower has lost its cable or its power. Waiting for it.",
    following.SILENT: f"The tower does not answer. It may have an older Moontower. {_UPGRADE}",
    following.OTHER_BUILD: f"The tower has another build of Moontower. {_UPGRADE}",
}


@click.command()
@ports.port_option
@click.option("--no-browser", is_flag=True, help="Print the address, and open nothing.")
def command(port: str | None, no_browser: bool) -> None:
    """Show a real tower's screen and scoreboard in a browser, as it is played."""
    with contextlib.suppress(KeyboardInterrupt), _open(port or ports.find_port()) as cable:
        try:
            door = listening(_PAGE_PORT)
        except click.ClickException:
            door = listening(0)
        with door:
            asyncio.run(_watch(cable, port, door, browse=not no_browser))
    click.echo("\nGood night.")


def _open(port: str) -> serial.Serial:
    try:
        return open_port(port)
    except OSError as error:
        raise click.ClickException(ports.advice_for(port, error)) from None
    except ValueError as error:
        raise click.ClickException(f"{port} is not a port: {error}.") from None


async def _watch(cable: serial.Serial, port: str | None, door: socket.socket, browse: bool) -> None:
    tower = WatchedTower(lambda state: click.echo(_NEWS[state]))
    async with serving(tower, door) as address:
        click.echo(f"Moontower is at {address} (Ctrl-C stops it)")
        if browse:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        await tower.run(cable, lambda: port or ports.find_port())
