"""The page on a touch screen, worked as a player works it."""

import time
from pathlib import Path

from playwright.sync_api import expect

from moontower_host.pico import backups
from moontower_host.portable.sim.tower import Tower, plain
from support.towers import new_flash

PATIENCE_S = 30
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}

# Counts each time the screen's words arrive, so that a second 4 in a row is noticed too.
COUNT_SCREENS = """
    window.screens = 0;
    addEventListener("DOMContentLoaded", () => {
        const words = document.getElementById("words");
        if (!words) return;
        const counter = new MutationObserver(() => words.textContent && screens++);
        counter.observe(words, {childList: true});
    });
"""


def until(page, happened):
    deadline = time.monotonic() + PATIENCE_S
    while not happened():
        assert time.monotonic() < deadline, "it never happened"
        page.wait_for_timeout(30)


def saves_of(files):
    return {path: data for path, data in files.items() if path.startswith("saves/")}


def tower_with(saves):
    """A simulated tower on CPython, as `moontower restore` would leave it."""
    return Tower(new_flash() | saves)


class Phone:
    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE_S)
        self.page.add_init_script(COUNT_SCREENS)
        self.page.goto(address)
        self.settle()

    @property
    def text(self):
        return self.page.get_by_role("status", include_hidden=True).text_content()

    @property
    def labels(self):
        return self.page.locator("#keys button").evaluate_all("keys => keys.map(key => key.title)")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def settle(self, seen=0):
        until(self.page, lambda: self.page.evaluate("screens") > seen and self.text)

    def reload(self):
        self.page.reload()
        self.settle()

    def touch(self, name):
        """Tap a button, and wait for nothing."""
        box = self.page.locator(f"[data-button='{name}']").bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press(self, name):
        seen = self.page.evaluate("screens")
        self.touch(name)
        self.settle(seen)

    def choose(self, label):
        self.press(str([plain(each) for each in self.labels].index(plain(label)) + 1))

    def more(self, name):
        """Tap a button of the More sheet."""
        if not self.page.get_by_role("dialog").is_visible():
            self.button("More").tap()
        self.button(name).tap()

    def wait_until_offline_ready(self):
        expect(self.page.locator("#offline")).to_contain_text("Ready", timeout=1000 * PATIENCE_S)
        until(self.page, lambda: self.page.evaluate("!!navigator.serviceWorker.controller"))

    def export(self):
        """The saves, as `moontower restore` reads them from the exported zip."""
        with self.page.expect_download() as download:
            self.more("Export")
        self.button("Close").tap()
        return backups.unpack(Path(download.value.path()))

    def offer(self, data, name="backup.zip"):
        """Pick a file to import, and return what the page says of it."""
        with self.page.expect_file_chooser() as chooser:
            self.more("Import")
        chooser.value.set_files({"name": name, "mimeType": "application/zip", "buffer": data})
        news = self.page.locator("#backup-news")
        expect(news).to_contain_text(name, timeout=1000 * PATIENCE_S)
        return news.text_content()

    def restore(self, saves):
        self.offer(backups.pack(saves))
        self.accept()

    def accept(self):
        self.more("Replace the games here with these")
        expect(self.page.locator("#backup-news")).to_contain_text("Imported")
        self.button("Close").tap()
