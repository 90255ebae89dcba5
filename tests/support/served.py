"""A tower served on a free loopback port, and a Chromium to look at it with."""

import asyncio
import contextlib
import threading

from playwright.sync_api import sync_playwright

from moontower_host.web.live import LiveTower
from moontower_host.web.server import listening, serving

_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]

# Towers take turns in `sys.modules`, so a test holds this to run another beside a served one.
TURN = threading.RLock()


class _TakingTurns(LiveTower):
    def tick(self):
        with TURN:
            super().tick()

    def plug(self, plugged):
        with TURN:
            super().plug(plugged)


@contextlib.contextmanager
def served(tower, port=0):
    """Runs `tower` in real time on another thread, and yields the address of its page."""
    ready, found = threading.Event(), {}

    async def serve(door):
        live, stop = _TakingTurns(tower), asyncio.Event()
        async with serving(live, door) as address, asyncio.TaskGroup() as tasks:
            running = tasks.create_task(live.run())
            found.update(address=address, loop=asyncio.get_running_loop(), stop=stop)
            ready.set()
            await stop.wait()
            running.cancel()

    with listening(port) as door:
        thread = threading.Thread(
            target=lambda: asyncio.run(serve(door)), name="tower", daemon=True
        )
        thread.start()
        assert ready.wait(30), "the server did not start"
        try:
            yield found["address"]
        finally:
            found["loop"].call_soon_threadsafe(found["stop"].set)
            thread.join()


@contextlib.contextmanager
def launched(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_OFFLINE)
