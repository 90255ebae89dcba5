"""Tells a computer on the cable what the tower shows. docs/page.md gives the messages.

It is in memory only while one asks. Each ask gets one line, which fits the chip's empty USB buffer.
Nothing less keeps the tower from waiting: MicroPython takes a sleeping computer for one with room.
"""

import json
from binascii import b2a_base64, crc32

from moontower import words
from moontower.board.usb import PACKET
from moontower.clock import elapsed
from moontower.controls import ASK_ALL, ASK_NEXT, KEYS
from moontower.core.program import FINISHED
from moontower.show.bodies import Card
from moontower.store import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Final

    from moontower.board import Board

    Fields = list[tuple[str, bytes]]

# Bytes a line, which make three packets. What was written while the computer slept goes only with
# the next write, so that must find room.
_PIECE: "Final" = 128
_GAP_MS: "Final" = 100  # at least, from one message to the next
_PULSE_MS: "Final" = 1000  # at most
_GONE_MS: "Final" = 5000
# Following makes 3 KB of garbage a second, and 9 KB a frame, which would slow the next press.
_SWEEP_MS: "Final" = 3000
_CHORE_MS: "Final" = 40  # a rest that leaves time for that
_READS: "Final" = 4  # in one turn of the loop


class Follower:
    """It keeps only bytes and numbers, so it outlives any game, and a crash too."""

    def __init__(self, board: "Board") -> None:
        self._board = board
        self._asked = True
        self._throwing = False  # as last told
        self._sent_at = self._began = self._swept = board.ticks_ms() - _PULSE_MS
        self._told: dict[str, object] = {}
        self._lines: Iterator[bytes] | None = None  # the rest of a message

    def step(self, program: "Any", now: int, rest: int) -> int:  # noqa: ANN401 - any program
        """Use a little of a rest. Returns how long the board may still rest, or FINISHED."""
        stage = getattr(program, "stage", None)
        throwing = bool(stage and not stage.takeover and program.director.throwing)
        if throwing and self._throwing and not self._lines:
            return rest  # the dice need all the time there is
        if rest >= _CHORE_MS and not self._lines and elapsed(now, self._swept) >= _SWEEP_MS:
            self._swept, self._board.untidy = now, True
        if not self._listen():
            return 1
        if not self._asked:
            waited = elapsed(now, self._sent_at)
            return FINISHED if waited > _GONE_MS else min(rest, 1 + waited // 8)
        if not self._lines:
            waited = elapsed(now, self._began)
            if waited < _GAP_MS:
                return min(rest, _GAP_MS - waited)
            fields = self._news(program, stage, throwing)
            if not fields and waited < _PULSE_MS:
                return min(rest, _PULSE_MS - waited)
            self._began, self._lines = now, _lines(fields)
        self._send(next(self._lines), now)
        return 1

    def _listen(self) -> bool:
        """Whether all that has come is read. Asks do not add up."""
        for _ in range(_READS):
            byte = self._board.usb.read()
            if not byte:
                return True
            if byte[0] == ASK_ALL:
                self._told, self._lines = {}, None
            if byte[0] in (ASK_ALL, ASK_NEXT):
                self._asked = True
        return False

    def _send(self, line: bytes, now: int) -> None:
        self._asked, self._sent_at = False, now
        if line.startswith(b"@end "):
            self._lines = None
        line += b" " * (PACKET - 1 - len(line) % PACKET) + b"\n"
        for at in range(0, len(line), PACKET):
            if not self._board.usb.write(line[at : at + PACKET]):
                return  # the computer will miss it, and ask for everything again

    def _news(self, program: "Any", stage: "Any", throwing: bool) -> "Fields":  # noqa: ANN401
        """What has changed, all from this one moment."""
        board, told = self._board, self._told
        fields: Fields = []
        if not told:
            fields.append(("build", board.files.read("moontower/build.txt") or b"?"))
            fields.append(("id", board.unique_id()))
        frame = board.display.shadow if board.display.on else b""
        if throwing != self._throwing or frame != told.get("frame"):
            self._throwing = throwing
            screen = _screen(program, stage)
            fields.append(("screen", json.dumps(screen).encode()))
            for name in stage.games.RECORDS if "game" in screen else ():
                record = stage.store.record(name)
                if told.get(name, 0) != record.counter:
                    told[name] = record.counter
                    slot = slots.seal(record.counter, 0, record.payload or b"", record.version)
                    fields.append(("save/" + name, slot))
            if not throwing:
                fields.append(("frame", bytes(frame)))
                self._swept -= _SWEEP_MS  # as soon as this is sent
        if not throwing:
            fields.append(("lights", bytes(board.lights.wire)))
        fields = [field for field in fields if told.get(field[0]) != field[1]]
        told.update([field for field in fields if "/" not in field[0]])
        return fields


def _screen(program: "Any", stage: "Any") -> "dict[str, object]":  # noqa: ANN401
    """The computer makes sentences of these, which would hold a press up here."""
    if not stage:
        return {"text": program.describe()}
    game = stage.flow.name if stage.flow else stage.paused
    if stage.takeover:
        return {"text": stage.takeover.describe(), "game": game}
    director = program.director
    view = director.view
    place = getattr(view.body, "place", 0)  # in the cup, while that is being called
    screen = {"throwing": director.throwing, "pressed": stage.board.buttons.pressed_ms}
    if place or not director.busy:
        screen["game"] = game
        screen["secret"] = place if director.busy else max(0, place - 1)
    if not director.busy:
        lines = [view.title, director.marks, view.corner, director.notice] + view.body.words()
        keys = [view.key(index) for index in range(KEYS)]
        # The computer works the news out from the saves, but knows no side screen and no set.
        unknown = stage.depth or game == stage.games.JUST_DICE
        screen["news"] = news = view.news() if view.news and unknown else ""
        whole = "".join(lines + [news] + [key.label for key in keys if key])
        screen["lines"] = lines
        screen["keys"] = [key.name or key.label if key else "" for key in keys]
        screen["said"] = {form: said for form, said in words.said.items() if said[0] in whole}
        screen["card"] = isinstance(view.body, Card)
        screen["depth"] = stage.depth
    return screen


def _lines(fields: "Fields") -> "Iterator[bytes]":
    check = 0
    for name, data in fields:
        for at in range(0, len(data) or 1, _PIECE):
            line = b"@" + name.encode() + b" " + b2a_base64(data[at : at + _PIECE])[:-1]
            check = crc32(line.rstrip(), check)
            yield line
    yield b"@end %08x" % check
