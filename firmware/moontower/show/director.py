"""Plays a View over time: the throw, then any fanfare, then the screen itself."""

from moontower import words
from moontower.clock import elapsed
from moontower.show.art import Art
from moontower.show.canvas import Canvas
from moontower.show.chrome import Chrome
from moontower.show.lights import LEVELS, Lights
from moontower.show.tunes import CLICK_HZ, GENTLE, Player
from moontower.show.view import SPUN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.board import Board
    from moontower.show.view import View
    from moontower.store.settings import Settings

FRAME_MS: "Final" = 11
THROW_MS: "Final" = 720
QUICK_THROW_MS: "Final" = 240
FANFARE_MS: "Final" = 2000
QUICK_FANFARE_MS: "Final" = 1100
NOTICE_MS: "Final" = 2500
LONGEST_REST_MS: "Final" = 250

_CONTRASTS: "Final" = (8, 48, 128, 200, 255)  # by the brightness setting

_STILL: "Final" = 0
_THROW: "Final" = 1
_FANFARE: "Final" = 2


class Director:
    def __init__(self, board: "Board", settings: "Settings", view: "View") -> None:
        self._board = board
        self._settings = settings
        self.canvas = Canvas(Art(board.files.open("assets/art.bin")))
        self._chrome = Chrome(self.canvas)
        self._player = Player(board.piezo)
        self.view = view
        self.marks = ""
        self.notice = ""
        self.sent = False  # the display has the whole frame
        self.quiet = True  # no tune is playing
        self._lit = True  # the lights are those of the screen
        self._act = _STILL
        self._began = 0
        self._length = 0
        self._frame = 0
        self._frame_at = 0
        self._notice_at = 0
        self.apply_settings()
        self._lights = Lights(board.lights)

    @property
    def busy(self) -> bool:
        """A throw or a fanfare has the screen."""
        return self._act != _STILL

    @property
    def throwing(self) -> bool:
        """The dice are in the air."""
        return self._act == _THROW

    def apply_settings(self) -> None:
        board, settings = self._board, self._settings
        words.use(board.files, settings.language)
        board.configure(settings)
        board.display.contrast(_CONTRASTS[settings.brightness - 1])
        self._level = LEVELS[settings.brightness - 1]
        self._mute = settings.mute
        if self._mute:
            self._player.stop()

    def acknowledge(self, button: int, now: int) -> None:
        """Answer a press at once, before the work that it causes."""
        if not self._mute:
            self._board.piezo.tone(CLICK_HZ)
        self._lights.touch(button)
        self._board.lights.show(self._lights.rgb, self._level)
        self.sound("click", now)

    def sound(self, tune: str, now: int) -> None:
        if tune and not self._mute:
            gentle = self._settings.gentle_scares
            self._player.play(GENTLE.get(tune, tune) if gentle else tune, now)

    def forget_pictures(self) -> None:
        """They are read from the flash again when they are next drawn."""
        self.canvas.art.forget()
        self._chrome.forget()

    def hush(self) -> None:
        self._player.stop()

    def show(self, view: "View", fresh: bool, notice: str, now: int) -> None:
        """Put `view` up. If a step has just led to it (`fresh`), play its arrival first."""
        self.view = view
        self.notice = notice
        if not fresh:
            self._land(now)
        elif view.body.motion:
            self._begin(_THROW, THROW_MS, QUICK_THROW_MS, now)
            self.canvas.clear()
            view.body.launch(self.canvas)
            # The dice go first. The title, the lights and the tune follow within a frame.
            view.body.tumble(self.canvas, 0, 0)
            self._board.display.head_start(self.canvas.frame)
            self._chrome.title(view.title, "", self.marks)
            self._lights.launch(view.colour)
            self.sound("whirr" if view.body.motion == SPUN else "clatter", now)
            self._light_throw(0)
            self._end_frame(now)
        else:
            self._arrive(now)

    def step(self, now: int) -> int:
        """Advance, and send the display its next piece. Returns the ms until more is due."""
        due = LONGEST_REST_MS
        if self._act:
            # A frame is never drawn over one that is half sent.
            if self.sent and elapsed(now, self._frame_at) >= FRAME_MS:
                self._animate(now)
        elif self.notice and elapsed(now, self._notice_at) >= NOTICE_MS:
            self.notice = self.notice.partition("\n")[2]
            self._land(now)
        note = self._player.step(now, self.canvas.art)
        self.quiet = note is None
        self.sent = not self._board.display.refresh(self.canvas.frame, now)
        if not self.sent:
            return 0
        if self._act:  # from the present, since drawing and sending took much of the period
            due = max(1, FRAME_MS - elapsed(self._board.ticks_ms(), self._frame_at))
        if not self._lit:
            self._lights.rest(self.view)
            self._shine()
        return due if note is None else min(due, note)

    def _begin(self, act: int, length: int, quick_length: int, now: int) -> None:
        self._act = act
        self._length = quick_length if self._settings.quick_roll else length
        self._began = now
        self._frame = 0

    def _animate(self, now: int) -> None:
        view = self.view
        progress = elapsed(now, self._began) * 256 // self._length
        if progress > 255:
            if self._act == _THROW:
                self._arrive(now)
            else:
                self._land(now)
            return
        if self._act == _THROW:
            view.body.tumble(self.canvas, progress, self._frame)
            self._light_throw(progress)
        elif view.fanfare:
            from moontower.show.side import fanfare  # rare, so loaded when it comes

            picture, headline = view.fanfare
            fanfare.draw(self.canvas, picture, headline, progress, self._settings.gentle_scares)
            self._lights.surge(view.colour, progress)
        self._end_frame(now)

    def _light_throw(self, progress: int) -> None:
        if self.view.body.motion == SPUN:
            self._lights.spin(progress)
        else:
            self._lights.tumble(progress)

    def _end_frame(self, now: int) -> None:
        self._frame += 1
        self._frame_at = now
        self.sent = False
        self._shine()

    def _arrive(self, now: int) -> None:
        self.sound(self.view.tune or ("land" if self._act == _THROW else ""), now)
        if self.view.fanfare:
            self._begin(_FANFARE, FANFARE_MS, QUICK_FANFARE_MS, now)
            self._animate(now)
        else:
            self._land(now)

    def _land(self, now: int) -> None:
        view = self.view
        self._act = _STILL
        self._notice_at = now
        self.canvas.clear()
        if self.notice:
            self._chrome.notice(self.notice.partition("\n")[0], view.title)
        else:
            self._chrome.title(view.title, view.corner, self.marks)
        view.body.draw(self.canvas)
        self._chrome.keys(view.keys)
        self._board.display.head_start(self.canvas.frame)  # the tune and the lights can follow
        self.sent = self._lit = False

    def _shine(self) -> None:
        self._lit = True
        self._board.lights.show(self._lights.rgb, self._level)
