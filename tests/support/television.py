"""The page in Chromium, following a tower that the test runs on its own thread."""

import contextlib
import select
import socket
import time

from playwright.sync_api import expect

from moontower_host.portable.scoreboard import Scorekeeper
from support.hosted import hosted
from support.phone import COUNT_SCREENS, saves_of, tower_with
from support.web_serial import STAND_IN, laid_cable

TELEVISION = {"width": 1280, "height": 720}
PATIENCE_S = 240

# Each lit pixel of the canvas, as a frame has them.
_FRAME = """() => {
    const small = new OffscreenCanvas(128, 64).getContext("2d");
    small.imageSmoothingEnabled = false;
    small.drawImage(document.getElementById("screen"), 0, 0, 128, 64);
    const { data } = small.getImageData(0, 0, 128, 64);
    const frame = Array(1024).fill(0);
    for (let at = 0; at < 8192; at++) {
        if (data[4 * at + 3]) frame[(at >> 10) * 128 + (at & 127)] |= 1 << ((at >> 7) & 7);
    }
    return frame;
}"""


class Lead:
    """A tower's port on loopback."""

    def __init__(self, server):
        self.address = f"socket://127.0.0.1:{server.getsockname()[1]}"
        self._server, self._client = server, None

    def carry(self, data):
        """Sends the tower's bytes, and returns the computer's."""
        if not self._client and select.select([self._server], [], [], 0)[0]:
            self._client = self._server.accept()[0]
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if not self._client:
            return b""
        with contextlib.suppress(ConnectionError):
            self._client.sendall(data)
            if not select.select([self._client], [], [], 0.005)[0]:
                return b""
            if heard := self._client.recv(4096):
                return heard
        self.pull()
        return b""

    def pull(self):
        if self._client:
            self._client.close()
        self._client = None


@contextlib.contextmanager
def laid_lead():
    with socket.create_server(("127.0.0.1", 0)) as server:
        lead = Lead(server)
        try:
            yield lead
        finally:
            lead.pull()


class Television:
    """`run()` must let the tower run a little, and carry its bytes over `lead`."""

    def __init__(self, page, lead):
        self.page, self.lead = page, lead
        self.run = lambda: None

    @property
    def text(self):
        return self.page.get_by_role("status", name="Screen").text_content()

    @property
    def notice(self):
        return self.page.locator("#notice").text_content()

    @property
    def frame(self):
        return bytes(self.page.evaluate(_FRAME))

    @property
    def labels(self):
        return self.page.locator("#keys button").evaluate_all("keys => keys.map(key => key.title)")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def more(self, name):
        self.button("More").click()
        self.button(name).click()

    def until(self, happened):
        deadline = time.monotonic() + PATIENCE_S
        while not happened():
            assert time.monotonic() < deadline, f"the page says: {self.notice or self.text}"
            self.run()

    def cut_the_power(self):
        self.page.evaluate("window.cable && (cable.present = false)")
        self.lead.pull()
        expect(self.page.locator("#notice")).to_contain_text("lost its cable or its power")
        self.page.evaluate("window.cable && (cable.present = true)")

    def agrees_with(self, files, game):
        """The Scoreboard is that of a tower which has opened `game` from these saves."""
        tower = tower_with(saves_of(files))
        tower.app.stage.go(game)
        tower.settle()
        sheet = Scorekeeper(tower).news()["scoreboard"]
        assert self.page.locator("#game").text_content() == sheet["title"]
        rows = self.page.get_by_role("table", name="Scoreboard", include_hidden=True)
        shown = [row.lower() for row in rows.locator("tbody tr:has(th)").all_text_contents()]
        assert len(shown) == len(sheet["rows"])
        for words, row in zip(shown, sheet["rows"], strict=True):
            cells = [cell["words"] if isinstance(cell, dict) else cell for cell in row["cells"]]
            assert row["who"] in words and row["note"].lower() in words
            assert words.endswith("".join(map(str, cells)).lower())
        return sheet

    def past_games(self):
        self.button("Past games").click()
        listed = self.page.locator("#results > li").all_text_contents()
        self.page.keyboard.press("Escape")
        return listed


@contextlib.contextmanager
def television_for(browser, site, slowness=1):
    """The site, with a stand-in for Web Serial. Its clock runs `slowness` times too slowly."""
    errors = []
    with (
        hosted(site) as host,
        laid_cable() as cable,
        browser.new_context(
            service_workers="block", viewport=TELEVISION, bypass_csp=True
        ) as context,
        laid_lead() as lead,
    ):
        cable.plug = lambda: contextlib.nullcontext(lead.address)
        context.on("weberror", lambda error: errors.append(error.error))
        context.add_init_script(
            f"""{STAND_IN.read_text()} {COUNT_SCREENS} cable.address = {cable.address!r};
            const now = performance.now.bind(performance);
            performance.now = () => now() / {slowness};"""
        )
        television = Television(context.new_page(), lead)
        television.page.goto(host.address)
        television.until(lambda: television.text)
        yield television
    assert errors == []
