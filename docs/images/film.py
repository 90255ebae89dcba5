"""Makes play.gif: plays play.txt on the simulator, and photographs the page at each change.

Run it with the dev extra installed and Chromium on PATH or in MOONTOWER_CHROMIUM.
"""

import base64
import io
import json
import mimetypes
import os
import shutil
import sys
from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import Route, WebSocketRoute, sync_playwright

from moontower_host.assets import assets
from moontower_host.portable.glance import layout
from moontower_host.portable.sim.script import Script
from moontower_host.web import extras

HERE = Path(__file__).parent
FRAME_MS = 70
WIDTH, HEIGHT = 760, 484  # at this height a screen pixel is exactly two of the picture's
MOST_BYTES = 600_000
PATCH_COLOURS = 63
UNSEEN_CHANGE = 10  # of 255
# Without hints, and with nothing caught half-way through a transition.
STILL_LIFE = "footer { display: none } * { transition: none !important }"

Moment = dict[str, object]


def record() -> list[Moment]:
    """What the page would be told, every FRAME_MS of the tower's time."""
    script = Script("play.txt", (HERE / "play.txt").read_text())
    tower = script.switch_on(assets())
    moments: list[Moment] = []
    start = tower.now_ms

    def keep_up() -> None:
        # Half a frame would stay in the picture far longer than it stays on the glass.
        while tower.app.director.sent and start + FRAME_MS * len(moments) <= tower.now_ms:
            down = [name for name, switch in tower.hardware.switches.items() if not switch.value()]
            frame = base64.b64encode(tower.frame).decode()
            moments.append({"frame": frame, "leds": tower.leds, "down": down})

    tower.watcher = keep_up
    for _ in script.play(tower):
        pass
    return moments


def photograph(moments: list[Moment], chromium: str) -> Iterator[Image.Image]:
    page_files = files("moontower_host.web") / "page"
    made = extras.pictures()
    sockets: list[WebSocketRoute] = []

    def serve(route: Route) -> None:
        name = route.request.url.rpartition("/")[2] or "index.html"
        if name in made:
            route.fulfill(body=made[name], content_type=mimetypes.guess_type(name)[0])
        else:
            route.fulfill(path=str(page_files / name))

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        # Every request is answered from here, so nothing listens and nothing is dialled.
        page.route("**/*", serve)
        page.route_web_socket("**/socket", lambda socket: sockets.append(socket))
        page.goto("http://localhost/", wait_until="networkidle")
        page.add_style_tag(content=STILL_LIFE)
        sockets[0].send(json.dumps({"layout": layout()}))
        for number, moment in enumerate(moments):
            # The words are out of sight, and tell us that the page has caught up.
            sockets[0].send(json.dumps(moment | {"text": str(number)}))
            page.locator("#words").get_by_text(str(number), exact=True).wait_for()
            yield Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def as_patches(photos: list[Image.Image]) -> Iterator[Image.Image]:
    """Each photo as only the pixels that visibly changed, in a palette of their own."""
    shown = np.full(np.asarray(photos[0]).shape, -255)
    for number, photo in enumerate(photos):
        pixels = np.asarray(photo)
        changed = np.abs(pixels - shown).max(axis=2) > UNSEEN_CHANGE
        changed[0, 0] = True  # a palette needs one pixel at least
        shown[changed] = pixels[changed]
        clear = PATCH_COLOURS if number else 255
        strip = Image.fromarray(pixels[changed][None]).quantize(clear, kmeans=1)
        indices = np.full(changed.shape, clear, np.uint8)
        indices[changed] = np.asarray(strip)[0]
        patch = Image.fromarray(indices)
        patch.putpalette(bytes(strip.getpalette() or []).ljust(3 * (clear + 1), b"\0"))
        patch.info["transparency"] = clear
        yield patch


def main() -> None:
    chromium = shutil.which(os.environ.get("MOONTOWER_CHROMIUM", "chromium"))
    if not chromium:
        sys.exit("No Chromium. Install it, or set MOONTOWER_CHROMIUM to its path.")
    stills = [(moment, FRAME_MS * len(list(run))) for moment, run in groupby(record())]
    first, *rest = as_patches(list(photograph([moment for moment, _ in stills], chromium)))
    gif = io.BytesIO()
    durations = [ms for _, ms in stills]
    first.save(
        gif,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=durations,
        loop=0,
        disposal=1,
        optimize=False,
    )
    if gif.tell() > MOST_BYTES:
        sys.exit(f"The picture takes {gif.tell():,} bytes, over {MOST_BYTES:,}. Shorten play.txt.")
    (HERE / "play.gif").write_bytes(gif.getvalue())
    print(f"play.gif: {len(stills)} frames, {sum(durations) / 1000:.1f} s, {gif.tell():,} bytes")


if __name__ == "__main__":
    main()
