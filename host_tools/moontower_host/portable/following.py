"""A real tower on a cable, as the page is told of it. Nothing here can reach its game."""

import binascii
import json

from moontower import games, modes, words
from moontower.chance import Chance
from moontower.controls import KEYS
from moontower.core.stage import Stage
from moontower.show.bodies import Card, Lines
from moontower.show.view import Key, View
from moontower.store import slot_paths
from moontower.words import tr
from moontower_host.portable import scoreboard
from moontower_host.portable.cable_talk import Listener
from moontower_host.portable.glance import dark, layout
from moontower_host.portable.scoreboard.sheet import new_sheet
from moontower_host.portable.sim.hardware import Hardware
from moontower_host.portable.sim.memory import Memory
from moontower_host.portable.table import language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# How the following goes. page/following.js has the words for each.
LOOKING = "looking"
FOLLOWING = "following"
LOST = "lost"  # the cable or the power has gone
SILENT = "silent"  # it has never answered, as a tower from before following would not
OTHER_BUILD = "other_build"

PATIENCE_S = 2.5  # the tower speaks every second, or once its dice have landed
_FRAME_BYTES = 1024


class Following:
    """`state` is the page's. Only a tower of this `build` has saves that this code can read."""

    def __init__(
        self, build: str, assets: "dict[str, bytes]", clock: "Callable[[], float]"
    ) -> None:
        self._build = build
        self._assets = assets
        self._clock = clock
        self._memory = Memory()
        self._saves: dict[str, bytes] = {}
        self._files = dict(assets)
        self._hardware = Hardware(self._files)
        self._board = self._hardware.power_on()
        self._chance = Chance(self._board)
        self._listener: Listener | None = None
        self.state = dark()
        self.state.update({"layout": layout(), "following": LOOKING, "throwing": False})
        self.state["scoreboard"] = new_sheet("", "")  # in place of another tower's

    def plug(self, plugged: bool) -> None:
        """The port has opened, or has gone."""
        self._listener = Listener() if plugged else None
        self._wait_afresh()
        if not plugged:
            self._stop(LOST)

    def hear(self, data: bytes) -> bytes:
        """Takes what the port gave, or nothing if time has passed. Returns what to write to it."""
        listener = self._listener
        if not listener:
            return b""
        lines = listener.lines
        for message in listener.hear(data):
            self._take(message)
        if self.state["following"] == OTHER_BUILD and listener.lines != lines:
            listener.start_again()
            listener.take_ask()  # it is asked again only when patience runs out
        if listener.lines != lines:
            self._wait_afresh()
        elif self._clock() - self._heard_at > self._patience:
            self._miss(listener)
        return listener.take_ask()

    def _wait_afresh(self) -> None:
        self._heard_at, self._patience, self._misses = self._clock(), PATIENCE_S, 0

    def _miss(self, listener: Listener) -> None:
        listener.start_again()
        self._heard_at = self._clock()
        self._misses += 1
        if not listener.lines:
            # Older firmware reads nothing, and with 512 bytes unread it would not see a Ctrl-C.
            self._patience *= 2
        if self._misses > 1:  # the first may be this computer's own sleep
            self._stop(LOST if listener.lines else SILENT)

    def _stop(self, why: str) -> None:
        self.state.update(dark())
        self.state.update({"following": why, "throwing": False})

    def _take(self, message: "dict[str, bytes]") -> None:
        state = self.state
        if "build" in message:
            if message["build"].strip() != self._build.encode():
                self._stop(OTHER_BUILD)
                return
            state["following"], self._saves = FOLLOWING, {}
            board = binascii.hexlify(message.get("id", b"")).decode()
            if state.get("board") != board:
                state["board"], state["scoreboard"] = board, new_sheet("", "")
        if state["following"] != FOLLOWING:
            return
        for name in games.RECORDS:
            if "save/" + name in message:
                self._saves[slot_paths(name)[0]] = message["save/" + name]
        if len(message.get("frame", b"?")) in (0, _FRAME_BYTES):
            frame = message["frame"] or bytes(_FRAME_BYTES)
            state["frame"] = binascii.b2a_base64(frame, newline=False).decode()
        if "screen" in message:
            try:
                self._read(json.loads(message["screen"].decode()))
            except Exception:  # no fault stops the pictures
                state["text"] = state["spoken"] = ""
                state["scoreboard"] = new_sheet("", tr("No scores"))
        if "lights" in message:
            chain, wire = self._hardware.chain, message["lights"]
            chain.wire = wire[: len(wire) - len(wire) % len(chain.order)]
            state["leds"] = chain.colours

    def _read(self, screen: "dict[str, Any]") -> None:
        self._memory.use()
        from moontower.show.side import speech

        state = self.state
        state["throwing"] = screen.get("throwing") is True
        if "pressed" in screen:  # when, so that the page knows of each new press
            state["pressed"] = int(screen["pressed"])
        state["text"] = state["spoken"] = str(screen.get("text", ""))
        if "game" not in screen:
            return
        stage = self._open(screen["game"])
        state.update(scoreboard.report(stage, screen.get("secret", 0)))
        if "lines" not in screen:
            state["keys"] = [""] * KEYS
            return
        title, marks, corner, notice, *lines = screen["lines"]
        body = Card("", "") if screen["card"] else Lines(())
        body.words = lambda: lines  # type: ignore[method-assign]
        view = View(title, body, [Key(label, "", _nothing) for label in screen["keys"]])
        view.corner = corner
        if screen["news"]:
            view.news = lambda: str(screen["news"])
        elif not screen["depth"]:  # this screen follows from the saves, and so does its news
            view.news = stage.view().news
        words.said.update(screen["said"])
        state["keys"] = speech.key_labels(view)
        state["text"] = speech.describe(view, marks, notice)
        state["spoken"] = speech.news(view, notice)

    def _open(self, game: str) -> Stage:
        """The game as the tower would open it from its saves."""
        self._files.clear()  # of anything that opening the last one wrote
        self._files.update(self._assets)
        self._files.update(self._saves)
        stage = Stage(self._board, self._chance, games, modes)
        words.use(self._board.files, stage.settings.language)
        self.state["language"] = language()
        self._board.configure(stage.settings)
        self._hardware.chain.order = stage.settings.colour_order
        self.state["layout"] = layout(self._board.lights)
        if game in games.NAMES or game == games.DOORSTEP:
            stage.go(game)
            stage.enter()
        return stage


def _nothing() -> None:
    """A key's action here."""
