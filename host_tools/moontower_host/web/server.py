"""The page and its WebSocket, for this computer's own browser and nobody else."""

import asyncio
import contextlib
import errno
import json
import os
import socket
from collections.abc import AsyncIterator
from importlib.resources import files
from typing import Protocol

import click
from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from moontower_host.web import extras
from moontower_host.web.live import Seat

LOOPBACK = "127.0.0.1"

_PAGE = files(__package__) / "page"
# Not `mimetypes`: Windows takes those from the registry, which often calls a script plain text.
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml; charset=utf-8",
    "pdf": "application/pdf",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
_LONGEST_MESSAGE = 256
_HEARTBEAT_S = 10
_GOODBYE_S = 1


class Tower(Protocol):
    """That of `play`, or of `watch`."""

    def seat(self) -> contextlib.AbstractContextManager[Seat]: ...
    def obey(self, seat: Seat, message: object, /) -> bool: ...


_TOWER = web.AppKey("tower", Tower)
_EXTRAS = web.AppKey("extras", dict[str, bytes])
_TABS = web.AppKey("tabs", set[web.WebSocketResponse])


def listening(port: int) -> socket.socket:
    """Claim a port on loopback. Port 0 takes any free one."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"is busy. If a tower is running already, it is at http://{LOOPBACK}:{port}/"
        else:
            cause = f"cannot be opened: {os.strerror(error.errno or 0)}."
        raise click.ClickException(
            f"Port {port} {cause}\nChoose another with --port N, or any free one with --port 0."
        ) from error


@contextlib.asynccontextmanager
async def serving(tower: Tower, door: socket.socket) -> AsyncIterator[str]:
    """Serve the tower through a socket from `listening`, and yield its address."""
    app = web.Application(middlewares=[_only_our_page])
    app[_TOWER] = tower
    app[_TABS] = set()
    app[_EXTRAS] = extras.pictures() | extras.cards()
    app.add_routes([web.get("/socket", _socket), web.get("/{name:.*}", _file)])
    app.on_shutdown.append(_close_tabs)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_GOODBYE_S)
    await runner.setup()
    try:
        await web.SockSite(runner, door).start()
        yield f"http://{LOOPBACK}:{door.getsockname()[1]}/"
    finally:
        await runner.cleanup()


@web.middleware
async def _only_our_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site that the player visits can aim requests at loopback, or point its name there."""
    host = request.headers.get("Host", "").lower()
    # The port is left free, for a browser at the far end of an SSH tunnel.
    name, colon, port = host.partition(":")
    if name not in (LOOPBACK, "localhost") or (colon and not port.isdecimal()):
        raise web.HTTPForbidden(text=f"Moontower answers only as {LOOPBACK} or localhost.\n")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        raise web.HTTPForbidden(text="Moontower answers only its own page.\n")
    return await handler(request)


async def _file(request: web.Request) -> web.Response:
    name = request.match_info["name"] or "index.html"
    own = (file.read_bytes() for file in _PAGE.iterdir() if file.name == name)
    body, kind = next(own, request.app[_EXTRAS].get(name)), _TYPES.get(name.rpartition(".")[2])
    if body is None or kind is None:
        raise web.HTTPNotFound
    return web.Response(body=body, headers=_HEADERS | {"Content-Type": kind})


async def _socket(request: web.Request) -> web.WebSocketResponse:
    tab = web.WebSocketResponse(
        timeout=_GOODBYE_S, heartbeat=_HEARTBEAT_S, max_msg_size=_LONGEST_MESSAGE, compress=False
    )
    await tab.prepare(request)
    tower = request.app[_TOWER]
    request.app[_TABS].add(tab)
    with tower.seat() as seat:
        telling = asyncio.create_task(_tell(seat, tab))
        try:
            async for message in tab:
                if not _obey(message.data, tower, seat):
                    await tab.close(
                        code=WSCloseCode.UNSUPPORTED_DATA,
                        message=b"Expected JSON with a button under down or up, or plugged",
                    )
        finally:
            telling.cancel()
            request.app[_TABS].discard(tab)
    return tab


async def _tell(seat: Seat, tab: web.WebSocketResponse) -> None:
    # The tab may close between two frames; `_socket` hears of that by itself.
    with contextlib.suppress(ConnectionError):
        while True:
            await tab.send_json(await seat.news())


def _obey(data: object, tower: Tower, seat: Seat) -> bool:
    """Carry out one message from the page. False if it makes no sense."""
    try:
        message = json.loads(data) if isinstance(data, str) else None
    except ValueError:
        return False
    return tower.obey(seat, message)


async def _close_tabs(app: web.Application) -> None:
    await asyncio.gather(*(tab.close(code=WSCloseCode.GOING_AWAY) for tab in app[_TABS]))
