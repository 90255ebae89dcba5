"""The Decoration's screen, lights and sounds: scenes in turn, a scare, or darkness."""

from moontower.clock import elapsed
from moontower.modes.decoration import scare, side
from moontower.modes.decoration.drift import SCENE_MS, swell
from moontower.modes.decoration.easel import Easel
from moontower.modes.decoration.glow import Glow
from moontower.show.art import Art
from moontower.show.canvas import WIDTH
from moontower.show.lights import LEVELS
from moontower.show.tunes import Player
from moontower.show.view import ORANGE
from moontower.store.settings import Settings
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Final

    from moontower.board import Board
    from moontower.modes.decoration.side import Scene
    from moontower.show.canvas import Canvas
    from moontower.show.view import Colour
    from moontower.store.settings import Option

SCENES: "tuple[tuple[Option[bool], Callable[[], Scene]], ...]" = (
    (Settings.scene_candle, lambda: side.candle),
    (Settings.scene_moonrise, lambda: side.moonrise),
    (Settings.scene_ghosts, lambda: side.ghosts),
    (Settings.scene_eyes, lambda: side.eyes),
    (Settings.scene_lantern, lambda: side.lantern),
    (Settings.scene_storm, lambda: side.storm),
)
FRAME_MS: "Final" = 66
FADE_MS: "Final" = 1000

_PROPS: "Final" = "assets/scenes.bin"
_DARK_REST_MS: "Final" = 1000
_ENOUGH_SCENES: "Final" = 5  # that no pixel is lit for half of the time


class Haunting:
    def __init__(self, board: "Board", settings: "Settings", now: int) -> None:
        self._board = board
        self._level = LEVELS[settings.brightness - 1]
        self._keep_awake = settings.keep_awake
        self._audible = settings.decoration_sound and not settings.mute
        self._gentle = settings.gentle_scares
        self._chosen = [scene for option, scene in SCENES if settings.get(option)]
        if 0 < len(self._chosen) < _ENOUGH_SCENES:
            self._chosen.append(lambda: side.interlude)
        self._glow = Glow(board.lights)
        self._player = Player(board.piezo)
        self._frame_at = self._scare_began = now
        self._sent = True  # the display has the whole frame
        self._dark = False
        self._scare_ms = 0  # the length of the scare that is on
        self._scares = 0
        self._visit = -1
        self._scene: Scene | None = None
        if self._chosen:
            self._next_scene(now)

    def scare(self, now: int, big: bool) -> None:
        """One that is on plays to its end, so that hammering the buttons makes no strobe."""
        if not self._scare_ms:
            self._scare_began, self._scare_ms = now, scare.BIG_MS if big else scare.SMALL_MS
            self._scares = (self._scares + 1) % 256
            self._sound("wail" if big else "boo", now)

    def step(self, now: int, canvas: "Canvas", asleep: bool, percent: int) -> int:
        """Returns the ms until more is due. `percent` is the length of a bar, for a held Back."""
        if elapsed(now, self._scare_began) >= self._scare_ms:
            self._scare_ms = 0
        asleep = asleep or not self._chosen
        if asleep:
            self._scene = None
        dark = asleep and not (self._scare_ms or percent)
        due = dark != self._dark or (not dark and elapsed(now, self._frame_at) >= FRAME_MS)
        if self._sent and due:
            self._frame_at = now
            self._draw(now, canvas, asleep, percent)
            if dark != self._dark:
                self._dark = dark
                self._board.display.power(not dark)
        note = self._player.step(now, canvas.art)
        self._sent = not self._board.display.refresh(canvas.frame, now)
        if not self._sent:
            return 0
        rest = _DARK_REST_MS if self._dark else max(1, FRAME_MS - elapsed(now, self._frame_at))
        return rest if note is None else min(rest, note)

    def end(self) -> None:
        self._player.stop()
        self._board.display.power(True)

    def words(self) -> str:
        if self._scare_ms:
            return tr("A ghost says %(cry)s", cry=scare.cry(self._gentle))
        return tr(self._scene.TITLE) if self._scene else tr("The tower is asleep.")

    def _draw(self, now: int, canvas: "Canvas", asleep: bool, percent: int) -> None:
        canvas.clear()
        glow, ember = self._glow, ORANGE
        glow.clear(self._level)
        if self._scare_ms:
            ms = elapsed(now, self._scare_began)
            scare.play(canvas, glow, ms, self._scare_ms, self._scares, self._gentle)
        elif not asleep:
            ember = self._draw_scene(now, canvas)
        if percent:
            canvas.clear(7)
            canvas.pixels.rect(0, 58, WIDTH, 6, 1)
            canvas.pixels.fill_rect(0, 58, WIDTH * percent // 100, 6, 1)
        if self._keep_awake:
            glow.keep_awake(ember)
        self._board.lights.show(glow.rgb, 255)

    def _next_scene(self, now: int) -> None:
        """Only one scene's code and props are in memory at a time."""
        self._visit = (self._visit + 1) % 600  # whole rounds, and sums that stay small integers
        self._scene = self._chosen[self._visit % len(self._chosen)]()
        self._easel: Easel | None = None
        self._scene_began = now
        self._cue_due = True

    def _draw_scene(self, now: int, canvas: "Canvas") -> "Colour":
        """Returns the scene's ember."""
        if not self._scene or elapsed(now, self._scene_began) >= SCENE_MS:
            self._next_scene(now)
        scene, ms = self._scene, elapsed(now, self._scene_began)
        assert scene
        self._easel = self._easel or Easel(canvas, Art(self._board.files.open(_PROPS)))
        easel = self._easel
        presence = swell(ms, 0, SCENE_MS, FADE_MS, 256)
        self._glow.clear(self._level * presence >> 8)
        scene.play(easel, self._glow, ms, self._visit)
        easel.veil(presence >> 5)
        if self._cue_due and ms >= scene.CUE[0]:
            self._cue_due = False
            self._sound(scene.CUE[1], now)
        return scene.EMBER

    def _sound(self, tune: str, now: int) -> None:
        if self._audible:
            self._player.play("chime" if self._gentle else tune, now)
