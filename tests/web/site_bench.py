"""`make site-bench`: the site's size and speed, on a phone's screen with a slowed Chromium."""

import os
import shutil
import statistics
import sys
from itertools import pairwise

from moontower_host.site.files import DOWNLOADS, site_files
from support.hosted import hosted
from support.phone import PHONE, Phone, saves_of
from support.served import launched
from support.towers import new_tower

SLOWDOWN = 4
STARTS = 5
ROLLS = 8
STILL_S = 5

# The time of each picture that differs from the one before, and of each call of a timer.
WATCH = """
    window.drawn = [];
    window.wakes = 0;
    const pen = OffscreenCanvasRenderingContext2D.prototype, put = pen.putImageData;
    let last = 0;
    pen.putImageData = function (image, ...rest) {
        const pixels = new Int32Array(image.data.buffer);
        let sum = 0;
        for (let n = 0; n < pixels.length; n++) sum = (sum * 31 + pixels[n]) | 0;
        if (sum !== last) drawn.push(performance.now());
        last = sum;
        return put.call(this, image, ...rest);
    };
    for (const name of ["setTimeout", "requestAnimationFrame"]) {
        const real = window[name];
        window[name] = (work, ...rest) => real((...given) => (wakes++, work(...given)), ...rest);
    }
"""


def five_dice():
    tower = new_tower()
    for label in ("Just Dice", "More", "Dice"):
        tower.choose(label)
    tower.press("5")
    return saves_of(tower.files)


def cached_start_s(phone):
    phone.reload()
    return phone.page.evaluate("drawn[0]") / 1000


def roll(phone):
    """The frames a second and the longest gap, from the first picture of a throw to its last."""
    seen = phone.page.evaluate("drawn.length = 0, screens")
    phone.touch("roll")
    phone.page.wait_for_timeout(1800)  # in one piece: asking the page would slow it
    phone.settle(seen)
    drawn = phone.page.evaluate("drawn")
    gaps = [after - before for before, after in pairwise(drawn)]
    return 1000 / statistics.mean(gaps), max(gaps)


def still_screen(phone, devtools):
    """The share of the time that the page's thread works, and how often a second it wakes."""

    def read():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        metric = {each["name"]: each["value"] for each in metrics}
        return metric["Timestamp"], metric["TaskDuration"], phone.page.evaluate("wakes")

    phone.page.wait_for_timeout(1000)
    before = read()
    phone.page.wait_for_timeout(1000 * STILL_S)
    seconds, busy, wakes = (now - then for now, then in zip(read(), before, strict=True))
    return 100 * busy / seconds, wakes / seconds


def measure(chromium):
    """Yields each figure's name and value, and the least and the most that it may be."""
    files = site_files()
    size = sum(len(data) for name, data in files.items() if not name.endswith(DOWNLOADS))
    yield "Size without the downloads, MB", size / 1e6, 0, 1.8

    with hosted(files) as host, launched(chromium) as browser:
        host.types[".wasm"] = "application/wasm"
        context = browser.new_context(**PHONE, device_scale_factor=2)
        context.add_init_script(WATCH)
        phone = Phone(context, host.address)
        phone.wait_until_offline_ready()
        host.up = False
        devtools = context.new_cdp_session(phone.page)
        devtools.send("Performance.enable")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield (
            "Cached start to Home, slowest, s",
            max(cached_start_s(phone) for _ in range(STARTS)),
            0,
            2,
        )

        phone.restore(five_dice())
        phone.reload()
        for view, size in [("upright", (390, 740)), ("on its side", (844, 390))]:
            phone.page.set_viewport_size({"width": size[0], "height": size[1]})
            rates, gaps = zip(*(roll(phone) for _ in range(ROLLS)), strict=True)
            yield f"Five dice, {view}, median frames/s", statistics.median(rates), 50, float("inf")
            yield f"Five dice, {view}, longest gap, ms", max(gaps), 0, float("inf")

        busy, wakes = still_screen(phone, devtools)
        yield "Still screen, page's thread busy, %", busy, 0, 10
        yield "Still screen, wakes/s", wakes, 0, 10


def main():
    chromium = shutil.which(os.environ.get("MOONTOWER_CHROMIUM", "chromium"))
    if not chromium:
        sys.exit("No Chromium. Install it, or set MOONTOWER_CHROMIUM to its path.")
    missed = 0
    for name, value, least, most in measure(chromium):
        target = f"at least {least}" if least else f"at most {most}" if most < float("inf") else ""
        met = least <= value <= most
        missed += not met
        print(f"{name:45}{value:8.2f}  {target}{'' if met else '  MISSED'}", flush=True)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
