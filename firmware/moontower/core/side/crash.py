"""After a bug: a log for the maker and an apology for the players.

Anything else may be what broke, so this leans on little but the board.
"""

import io
import sys

import framebuf

from moontower.clock import elapsed
from moontower.controls import KEYS, PRESS
from moontower.core.program import FINISHED
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.board import Board
    from moontower.board.ports import Storage

LOG = "log.txt"
BUILD_ID = "moontower/build.txt"  # which the build writes
LOG_BYTES: "Final" = 4000
APOLOGY_MS: "Final" = 3000
DARK_AFTER_MS: "Final" = 120_000  # a still picture would burn in

_ENTRY_BYTES: "Final" = 1000
_SEPARATOR: "Final" = b"----\n"

# By the number of crashes in a row.
_WORDS: "Final" = (
    # Translators: after a crash. A line of about 17 letters, and then up to four more.
    (later("Oops!"), later("A gremlin got in. Back to your game...")),
    (later("Oops again!"), later("Your game is kept. Back to the start...")),
    (later("Oh dear."), later("Your games are kept. Press Roll to try again.")),
)


def log(files: "Storage", error: Exception) -> None:
    """Add the error to the log, newest last. One that is the newest already is not repeated."""
    try:
        build = b"Build " + (files.read(BUILD_ID) or b"unknown\n")
        entry = _SEPARATOR + build + _traceback(error).encode()[-_ENTRY_BYTES:]
        entries = files.read(LOG) or b""
        if not entries.endswith(entry):
            entries = entries[len(entry) - LOG_BYTES :] + entry
            files.write(LOG, entries[entries.find(_SEPARATOR) :])
    except (OSError, MemoryError):
        pass  # getting the game back matters more


def _traceback(error: Exception) -> str:
    text = io.StringIO()
    print_exception = getattr(sys, "print_exception", None)
    if print_exception:
        print_exception(error, text)
    else:
        __import__("traceback").print_exception(error, file=text)
    return str(text.getvalue())


class Apology:
    """A sorry ghost. It leaves by itself unless this is the third crash in a row."""

    def __init__(self, board: "Board", crashes: int, words: "tuple[str, ...]" = ()) -> None:
        self._board = board
        self._waits = crashes >= len(_WORDS)
        self._words = words or _WORDS[min(crashes, len(_WORDS)) - 1]
        self._since = board.ticks_ms()
        self._frame = bytearray(1024)
        self.settled = False
        _draw_ghost(framebuf.FrameBuffer(self._frame, 128, 64, framebuf.MONO_VLSB))
        try:
            self._write_words()
        except Exception:
            pass  # the font may be what broke, and the ghost says enough
        board.display.power(True)
        board.lights.off()

    def step(self, now: int) -> int:
        board = self._board
        event = board.buttons.poll(now)
        age = elapsed(now, self._since)
        # Until then presses are dropped: they were meant for the screen that broke.
        if age >= APOLOGY_MS and (not self._waits or (event and event[0] == PRESS)):
            board.display.power(True)
            return FINISHED
        if age >= DARK_AFTER_MS:
            board.display.power(False)
        self.settled = not board.display.refresh(self._frame, now)
        return 100 if self.settled else 0

    def describe(self) -> str:
        return tr(self._words[0]) + "\n" + tr(self._words[1])

    def key_labels(self) -> "list[str]":
        return [""] * KEYS

    def _write_words(self) -> None:
        from moontower.show.art import Art
        from moontower.show.canvas import Canvas

        canvas = Canvas(Art(self._board.files.open("assets/art.bin")))
        canvas.frame = self._frame
        canvas.text(tr(self._words[0]), 46, 1)
        canvas.paragraph(tr(self._words[1]), 46, 3, 4)


def too_small(board: "Board") -> Apology:
    """In place of the games, on a MicroPython that leaves too little heap. It writes nothing."""
    from moontower import words
    from moontower.store import Store
    from moontower.store.settings import Settings

    settings = Settings(Store(board.files))
    board.configure(settings)
    words.use(board.files, settings.language)
    # Translators: up to four lines of about 17 letters. "moontower flash" is a command.
    advice = later("Install the plain Pico's MicroPython. Run moontower flash")
    return Apology(board, len(_WORDS), (later("Too little memory"), advice))


def _draw_ghost(pixels: framebuf.FrameBuffer) -> None:
    pixels.ellipse(20, 25, 17, 17, 1, True)
    pixels.fill_rect(3, 25, 35, 25, 1)
    for x in (8, 20, 32):
        pixels.ellipse(x, 49, 5, 5, 1, True)
    for x, outwards in ((13, -1), (27, 1)):
        pixels.ellipse(x, 26, 2, 3, 0, True)
        pixels.line(x - 2 * outwards, 17, x + 4 * outwards, 20, 0)
    pixels.ellipse(20, 41, 6, 5, 0, False, 0b0011)
    pixels.ellipse(20, 42, 6, 5, 0, False, 0b0011)
