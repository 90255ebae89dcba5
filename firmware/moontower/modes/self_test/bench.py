"""What the self-test's pages share: the settings, and plain ways to write, glow and beep."""

import framebuf

from moontower import words
from moontower.clock import elapsed
from moontower.show.art import Art
from moontower.show.canvas import KEY_CENTRES, WIDTH, Canvas
from moontower.store import Store
from moontower.store.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.board import Board
    from moontower.show.view import Colour
    from moontower.store.settings import Option, T

_ROOM: "Final" = WIDTH - 8  # inside the border
_NOTE_MS: "Final" = 110
_BEEP_HZ: "Final" = 1568
# The stock 25 pixels in one colour stay under the default cap, so none dims another.
_LEVEL: "Final" = 100


class Bench:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.canvas = Canvas(Art(board.files.open("assets/art.bin")))
        self.settings = Settings(Store(board.files))
        words.use(board.files, self.settings.language)
        self.saved = True
        self._notes: Sequence[int] = ()
        self._began = 0
        self.board.configure(self.settings)

    def change(self, option: "Option[T]", value: "T") -> None:
        """Change a hardware setting, at once and for good."""
        self.saved = self.settings.update({option.name: value})
        self.board.configure(self.settings)

    def beep(self, times: int, now: int, hz: int = _BEEP_HZ) -> None:
        self.sound((hz, 0) * times, now)

    def sound(self, notes: "Sequence[int]", now: int) -> None:
        """Start a run of equal notes. Mute does not count here."""
        self._notes = notes
        self._began = now

    def play(self, now: int) -> None:
        index = elapsed(now, self._began) // _NOTE_MS
        self.board.piezo.tone(self._notes[index] if index < len(self._notes) else 0)

    def glow(self, colours: "Sequence[Colour]") -> None:
        """Light the chain from its start; the rest is dark."""
        rgb = bytearray(3 * self.board.lights.count)
        for pixel, colour in enumerate(colours):
            rgb[3 * pixel : 3 * pixel + 3] = bytes(colour)
        self.board.lights.show(rgb, _LEVEL)

    def write(
        self, title: str, lines: "list[str]", labels: "Sequence[str]", chosen: "Sequence[int]"
    ) -> None:
        """A title, three lines (five without labels), and a box round each `chosen` label.

        A long line wraps into an empty one after it, or else is set in small capitals.
        """
        canvas = self.canvas
        canvas.clear()
        self._line(title, 3, 1)
        canvas.pixels.hline(4, 12, WIDTH - 8, 1)
        for row, line in enumerate(lines):
            self._line(line, 15 + 10 * row, 2 if lines[row + 1 : row + 2] == [""] else 1)
        for key, label in enumerate(labels):
            x, parts = KEY_CENTRES[key], [canvas.tiny.rows(part)[0] for part in label.split("\n")]
            for row, part in enumerate(parts):
                self._centre(part, x, 50 - 3 * len(parts) + 6 * row)
            if key in chosen:
                half = max(10, (len(parts[0]) + 5) // 2)
                canvas.pixels.rect(x - half, 45, 2 * half, 16, 1)

    def _line(self, text: str, y: int, rows: int) -> None:
        lines = self.canvas.wrap(text, _ROOM)
        if len(lines) > rows:
            lines = self.canvas.wrap(text, _ROOM, self.canvas.tiny)
        for row, line in enumerate(lines):
            self._centre(line, WIDTH // 2, y + 10 * row)

    def _centre(self, columns: bytes, x: int, y: int) -> None:
        # Off the page grid, so that the text keeps clear of a border on the outermost pixels.
        if columns:
            line = framebuf.FrameBuffer(bytearray(columns), len(columns), 8, framebuf.MONO_VLSB)
            self.canvas.pixels.blit(line, x - (len(columns) + 1) // 2, y, 0)
