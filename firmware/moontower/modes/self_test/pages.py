"""The self-test's pages, one for each part."""

from moontower.clock import elapsed
from moontower.controls import BACK, KEYS, ROLL
from moontower.show.canvas import HEIGHT, WIDTH
from moontower.store.settings import Settings
from moontower.words import later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.modes.self_test.bench import Bench
    from moontower.show.view import Colour
    from moontower.store.settings import Option

DARK = (0, 0, 0)
DIM = (24, 24, 24)
WHITE = (255, 255, 255)
_PRIMARIES: "Final" = (
    (later("Any pixels: all RED?"), (255, 0, 0)),
    (later("Any pixels: all GREEN?"), (0, 255, 0)),
    (later("Any pixels: all BLUE?"), (0, 0, 255)),
)
_COUNTS = (Settings.key_pixels, Settings.tower_pixels, Settings.moon_pixels)

_DIGITS: "Final" = ("1", "2", "3", "4", "5")
_SCALE: "Final" = (1175, 1319, 1480, 1568, 1760, 1976, 2217, 2349)
_SWITCHED_ON: "Final" = (1568, 2349)
_SWITCHED_OFF: "Final" = (2349, 1568)
FAILED = (1245, 1245, 1245, 0, 1175, 1175, 1175, 1175)
_CHOICE_HZ: "Final" = 3951

_PIXEL_MS: "Final" = 100
_PAUSE_STEPS: "Final" = 8  # with the whole chain lit, before the next colour


class Page:
    """Roll goes to the next page and Back to the last, unless `press` takes them."""

    name = ""

    def __init__(self, bench: "Bench") -> None:
        self.bench = bench

    def labels(self) -> "tuple[str, ...]":
        return ("",) * KEYS

    def lines(self) -> "list[str]":
        raise NotImplementedError

    def open(self, now: int) -> None:
        """The builder has come to this page."""

    def press(self, button: int, now: int) -> bool:
        """Whether the page took the press."""
        return False

    def advance(self, now: int) -> bool:
        """Whether time has changed what the page shows."""
        return False

    def chosen(self) -> "list[int]":
        """The keys to mark."""
        return []

    def decorate(self) -> None:
        """Draw over the text."""

    def last_line(self) -> str:
        return tr("Roll: next test") if self.bench.saved else tr("NOT SAVED: flash fault")

    def colours(self) -> "list[Colour]":
        """The chain from its start."""
        lights, lit = self.bench.board.lights, self.key_colours()
        colours = [DARK] * lights.count
        for at, pixel in enumerate(lights.keys):
            colours[pixel] = lit[at * len(lit) // len(lights.keys)]
        return colours

    def key_colours(self) -> "list[Colour]":
        # White and dim white look the same in either three-byte colour order.
        chosen, labels = self.chosen(), self.labels()
        return [WHITE if key in chosen else DIM if labels[key] else DARK for key in range(KEYS)]


class LetGo(Page):
    def lines(self) -> "list[str]":
        return ["", tr("Let go of Back."), ""]

    def key_colours(self) -> "list[Colour]":
        return [WHITE] * KEYS


class _Choices(Page):
    """Keys 1 to 3 pick one of three values, and each key after them turns a switch."""

    choice: "tuple[Option[str], tuple[str, ...]]"
    switches: "tuple[Option[bool], ...]" = ()

    def press(self, button: int, now: int) -> bool:
        bench, (setting, values) = self.bench, self.choice
        if button < len(values):
            bench.change(setting, values[button])
            bench.beep(button + 1, now, _CHOICE_HZ)
        elif button < len(values) + len(self.switches):
            switch = self.switches[button - len(values)]
            on = not bench.settings.get(switch)
            bench.change(switch, on)
            bench.sound(_SWITCHED_ON if on else _SWITCHED_OFF, now)
        else:
            return False
        if not bench.saved:
            bench.sound(FAILED, now)
        self.open(now)
        return True

    def chosen(self) -> "list[int]":
        settings, (setting, values) = self.bench.settings, self.choice
        switched = [
            key for key, switch in enumerate(self.switches, len(values)) if settings.get(switch)
        ]
        return [values.index(settings.get(setting))] + switched


class ScreenPage(_Choices):
    name = later("Screen")
    choice = (Settings.controller, ("ssd1309", "ssd1306", "sh1106"))
    switches = (Settings.screen_without_ack, Settings.flip)

    def labels(self) -> "tuple[str, ...]":
        # Translators: a key's label, of up to five letters.
        flip = trc("upside down", "Flip")
        # Translators: a key of two lines, for a screen that sends no ACK (I2C's acknowledge).
        return ("SSD\n1309", "SSD\n1306", "SH\n1106", tr("No ACK"), flip)

    def lines(self) -> "list[str]":
        return [tr("Upright, with a thin line on all four sides?"), "", self.last_line()]

    def decorate(self) -> None:
        # The wrong controller moves the picture two columns, so one side of this goes missing.
        self.bench.canvas.pixels.rect(0, 0, WIDTH, HEIGHT, 1)


class LightsPage(_Choices):
    name = later("Lights")
    choice = (Settings.colour_order, ("GRB", "RGB", "GRBW"))

    def open(self, now: int) -> None:
        self._began = now
        self._colour = self._pixel = 0

    def advance(self, now: int) -> bool:
        count = self.bench.board.lights.count
        rounds, step = divmod(elapsed(now, self._began) // _PIXEL_MS, count + _PAUSE_STEPS)
        before = self._colour, self._pixel
        self._colour, self._pixel = rounds % len(_PRIMARIES), min(step, max(0, count - 1))
        return (self._colour, self._pixel) != before

    def labels(self) -> "tuple[str, ...]":
        return ("GRB", "RGB", "GRBW", "", "")

    def lines(self) -> "list[str]":
        pixel, lights = self._pixel, self.bench.board.lights
        if not lights.count:
            return [tr("No pixels are set."), "", self.last_line()]
        if pixel in lights.keys:
            where = tr("Up to pixel %(n)d (keys)", n=pixel)
        elif pixel in lights.moon:
            where = tr("Up to pixel %(n)d (moon)", n=pixel)
        else:
            where = tr("Up to pixel %(n)d (tower)", n=pixel)
        return [tr(_PRIMARIES[self._colour][0]), where, self.last_line()]

    def colours(self) -> "list[Colour]":
        return [_PRIMARIES[self._colour][1]] * min(self._pixel + 1, self.bench.board.lights.count)


class CountsPage(Page):
    """Keys 1 to 3 pick a group of pixels, and 4 and 5 change its length."""

    name = later("Pixels")

    def open(self, now: int) -> None:
        self._group = 0

    def press(self, button: int, now: int) -> bool:
        bench, option = self.bench, _COUNTS[self._group]
        if button < len(_COUNTS):
            self._group = button
            bench.beep(button + 1, now, _CHOICE_HZ)
        elif button < KEYS:
            more = button == KEYS - 1
            count = bench.settings.get(option) + (1 if more else -1)
            if count in option.choices:
                bench.change(option, count)
                bench.sound(
                    FAILED if not bench.saved else _SWITCHED_ON if more else _SWITCHED_OFF, now
                )
        return button < KEYS

    def chosen(self) -> "list[int]":
        return [self._group]

    def labels(self) -> "tuple[str, ...]":
        # Translators: a key's label, of up to five letters.
        return (tr("Keys"), tr("Tower"), tr("Moon"), "-1", "+1")

    def lines(self) -> "list[str]":
        keys, tower, moon = [self.bench.settings.get(option) for option in _COUNTS]
        # Translators: how many lights each part of the tower has.
        counts = tr(
            "Keys %(keys)d, tower %(tower)d, moon %(moon)d", keys=keys, tower=tower, moon=moon
        )
        return [counts, tr("Is just that part bright?"), self.last_line()]

    def colours(self) -> "list[Colour]":
        lights = self.bench.board.lights
        pixels = (lights.keys, lights.tower, lights.moon)[self._group]
        if not self.bench.settings.get(_COUNTS[self._group]):
            pixels = range(0)
        return [WHITE if pixel in pixels else DIM for pixel in range(lights.count)]


class ButtonsPage(Page):
    name = later("Buttons")

    def __init__(self, bench: "Bench") -> None:
        super().__init__(bench)
        self._heard: list[int] = []

    def unheard(self) -> str:
        names = _DIGITS + (trc("button", "Roll"), trc("button", "Back"))
        return " ".join([name for each, name in enumerate(names) if each not in self._heard])

    def press(self, button: int, now: int) -> bool:
        if button not in self._heard:
            self._heard.append(button)
        elif button in (ROLL, BACK):
            return False
        self.bench.beep(1, now, _SCALE[button])
        return True

    def labels(self) -> "tuple[str, ...]":
        return _DIGITS

    def lines(self) -> "list[str]":
        onward = tr("Roll: next test") if ROLL in self._heard else ""
        if self.unheard():
            return [tr("Press each of these:"), self.unheard(), onward]
        return [tr("All seven work."), "", onward]

    def chosen(self) -> "list[int]":
        return self._heard


class SoundPage(Page):
    name = later("Sound")

    def open(self, now: int) -> None:
        self.bench.sound(_SCALE, now)

    def press(self, button: int, now: int) -> bool:
        if button == 0:
            self.open(now)
        return button == 0

    def labels(self) -> "tuple[str, ...]":
        return (tr("Again"), "", "", "", "")

    def lines(self) -> "list[str]":
        return [tr("Did you hear eight rising notes?"), "", tr("Roll: next test")]


class MotionPage(Page):
    """The sensor is optional, so the report leaves it out."""

    name = later("Motion")

    def open(self, now: int) -> None:
        self._moving = self.bench.board.motion()

    def advance(self, now: int) -> bool:
        if self.bench.board.motion() == self._moving:
            return False
        self._moving = not self._moving
        self.bench.sound(_SWITCHED_ON if self._moving else _SWITCHED_OFF, now)
        return True

    def lines(self) -> "list[str]":
        state = tr("MOTION!") if self._moving else tr("All still")
        return [
            tr("Have a sensor? Wave."),
            state,
            tr("It needs a minute first."),
            "",
            tr("Roll: next test"),
        ]

    def key_colours(self) -> "list[Colour]":
        return [WHITE if self._moving else DARK] * KEYS
