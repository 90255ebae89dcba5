"""Settings: four to a page, each stepped through its values by its key."""

from moontower import modes
from moontower.modes.setup import side
from moontower.show.bodies import Lines
from moontower.show.view import Key, Pager, View
from moontower.store.settings import PARTS, Settings
from moontower.words import LANGUAGES, later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final, TypeVar

    from moontower.core.stage import Stage, Visit
    from moontower.store.settings import Option

    N = TypeVar("N", bound=int)
    Entry = tuple[tuple[str, str], Key]  # its line and value, and its key, still in English

_HEADINGS: "Final" = (
    later("- Playing -"),
    later("- Playing -"),
    later("- When it haunts -"),
    later("- How it haunts -"),
    later("- Power -"),
)


def begin(stage: "Stage") -> None:
    stage.open(_Settings(stage).view)


def _period(seconds: int) -> str:
    if not seconds:
        return tr("never")
    if seconds % 60:
        return tr("%(n)d s", n=seconds)
    return tr("%(n)d min", n=seconds // 60) if seconds % 3600 else tr("%(n)d h", n=seconds // 3600)


def on_or_off(value: int) -> str:
    return trc("switch", "on") if value else trc("switch", "off")


class Pages:
    """Switches and their keys, four to a page, with the page's number."""

    title = ""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self._pager = Pager()

    def entries(self) -> "list[Entry]":
        raise NotImplementedError

    def heading(self, page: int) -> str:
        raise NotImplementedError

    def view(self) -> View:
        entries = self.entries()
        shown = self._pager.shown(len(entries))
        page = shown[0] // 4
        lines = [(self.heading(page), "")]
        for index in shown:  # only these, since a translation is read from the flash
            (line, value), key = entries[index]
            lines.append((tr(line), value))
            key.label = tr(key.label)
        keys = self._pager.keys([entry[1] for entry in entries])
        view = View(tr(self.title), Lines(lines), keys, self.stage.close_all)
        # Not in the title, or quick taps of More would be taken for a double tap.
        view.corner = tr("%(n)d/%(total)d   {roll} Done", n=page + 1, total=(len(entries) + 3) // 4)
        return view

    def cycle(
        self,
        option: "Option[N]",
        line: str,
        label: str,
        icon: str,
        values: "Sequence[N]" = (),
        words: str = "",
    ) -> "Entry":
        value = self.stage.settings.get(option)
        values = values or option.choices
        # tower.toml may have set a value that is not on the list.
        after = ([each for each in values if each > value] or values)[0]
        key = Key(label, icon, lambda: self._set(option, after))
        return (line, words or on_or_off(value)), key

    def _set(self, option: "Option[N]", value: "N") -> None:
        self.stage.settings.set(option, value)
        if option is Settings.decoration_locked and value:
            self.stage.announce(
                tr("Way out: hold {back} 3 s", spoken="Way out: hold Back for 3 seconds")
            )


class _Settings(Pages):
    title = later("Settings")

    def heading(self, page: int) -> str:
        return tr(_HEADINGS[page])

    def entries(self) -> "list[Entry]":
        settings = self.stage.settings
        own_parts = all([settings.is_set(part) for part in PARTS])
        bright = tr("%(n)d of 5", n=settings.brightness)
        # Translators: how often the Banshee bites: once for each player, or once in a game.
        bites = tr("each once") if settings.banshee_bites_each else tr("once")
        real = on_or_off(settings.real_dice)
        idle = _period(settings.idle_seconds)
        sleep = _period(60 * settings.sleep_minutes)
        # Translators: each setting has a line, beside its value, and a key of up to six letters.
        return [
            # First, so that somebody who cannot read this language finds it by its globe.
            self._link(
                lambda stage: side.language.begin(stage),
                later("Language"),
                later("A-Z"),
                "globe",
                dict(LANGUAGES)[settings.language],
            ),
            self.cycle(
                Settings.brightness,
                later("Brightness"),
                later("Bright"),
                "bright",
                (1, 2, 3, 4, 5),
                bright,
            ),
            self.cycle(Settings.quick_roll, later("Quick roll"), later("Quick"), "quick"),
            self._link(
                lambda stage: side.real_dice.begin(stage),
                later("Real dice"),
                later("Real"),
                "hand",
                real,
            ),
            self._link(
                lambda stage: side.parts.begin(stage),
                later("Dice, spinner"),
                later("Parts"),
                "parts",
                tr("yours") if own_parts else tr("stand-in"),
            ),
            self.cycle(Settings.gentle_scares, later("Gentle scares"), later("Gentle"), "gentle"),
            self.cycle(
                Settings.banshee_bites_each,
                later("Banshee bites"),
                later("Bites"),
                "ghost",
                words=bites,
            ),
            self._link(
                lambda stage: modes.fairness.begin(stage),
                later("Are the dice fair?"),
                later("Fair?"),
                "chart",
            ),
            self._link(
                lambda stage: modes.decoration.begin(stage),
                later("Haunt the room now"),
                later("Haunt"),
                "candle",
            ),
            self.cycle(
                Settings.idle_seconds,
                later("Haunt when idle"),
                later("Idle"),
                "moon",
                (0, 60, 120, 300, 900),
                idle,
            ),
            self.cycle(
                Settings.sleep_minutes,
                later("Then sleep after"),
                later("Sleep"),
                "moon_back",
                (0, 30, 60, 240, 480),
                sleep,
            ),
            self.cycle(Settings.repeat_daily, later("Haunt every day"), later("Daily"), "reset"),
            self._link(
                lambda stage: side.scenes.begin(stage),
                later("Choose the scenes"),
                later("Scenes"),
                "screen",
            ),
            self.cycle(
                Settings.decoration_locked, later("Lock out visitors"), later("Lock"), "lock"
            ),
            self.cycle(Settings.motion_sensor, later("Motion sensor"), later("Motion"), "players"),
            self.cycle(
                Settings.decoration_sound, later("Haunt with sound"), later("Sound"), "sound"
            ),
            self.cycle(
                Settings.start_haunting, later("Haunt at power-on"), later("Start"), "power"
            ),
            self.cycle(Settings.keep_awake, later("Keep power bank on"), later("Awake"), "glow"),
        ]

    def _link(self, begin: "Visit", line: str, label: str, icon: str, words: str = "") -> "Entry":
        stage = self.stage
        return (line, words), Key(label, icon, lambda: begin(stage))
