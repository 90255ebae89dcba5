"""The owner's choices. Only what has been set is saved, as JSON, in the record "settings"."""

import json

from moontower.words import LANGUAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Final, Generic, Literal, TypeVar, overload

    from moontower.rules.parts import Parts
    from moontower.store import Store

    T = TypeVar("T")
    Thrown = Literal["pumpkin_die", "ghost_die", "house_die", "spinner"]
    Part = Literal[Thrown, "tracker_spaces", "cloudless_space"]
else:
    Generic, T = (object,), 0  # MicroPython has no generics

RECORD = "settings"

# rules.parts has the stand-ins for these, and knows which can work.
PARTS: "tuple[Part, ...]" = (
    "pumpkin_die",
    "ghost_die",
    "house_die",
    "spinner",
    "tracker_spaces",
    "cloudless_space",
)

WIRING_CAP_MA: "Final" = 500  # see hardware/parts.md

_SWITCH: "Final" = (False, True)


class Option(Generic[T]):
    """One setting. `settings.mute` is its value, and `Settings.mute` is the Option itself."""

    name: str

    def __init__(self, default: "T", choices: "Sequence[T]") -> None:
        self.default = default
        self.choices = choices

    if TYPE_CHECKING:

        @overload
        def __get__(self, settings: None, kind: object) -> "Option[T]": ...
        @overload
        def __get__(self, settings: "Settings", kind: object) -> T: ...

    def __get__(self, settings: "Settings | None", kind: object) -> "T | Option[T]":
        if settings is None:
            return self
        value: T = settings._values.get(self.name, self.default)
        return value


class Settings:
    banshee_bites_each = Option(False, _SWITCH)
    real_dice = Option(False, _SWITCH)
    lost_pumpkin_die = Option(False, _SWITCH)
    lost_ghost_die = Option(False, _SWITCH)
    lost_house_die = Option(False, _SWITCH)
    lost_spinner = Option(False, _SWITCH)
    language = Option("en", tuple([code for code, _ in LANGUAGES]))
    brightness = Option(3, range(1, 6))
    mute = Option(False, _SWITCH)
    quick_roll = Option(False, _SWITCH)
    gentle_scares = Option(False, _SWITCH)
    idle_seconds = Option(120, range(3601))
    sleep_minutes = Option(240, range(1441))
    decoration_sound = Option(False, _SWITCH)
    keep_awake = Option(False, _SWITCH)
    start_haunting = Option(False, _SWITCH)
    repeat_daily = Option(False, _SWITCH)
    motion_sensor = Option(False, _SWITCH)
    decoration_locked = Option(False, _SWITCH)
    scene_candle = Option(True, _SWITCH)
    scene_moonrise = Option(True, _SWITCH)
    scene_ghosts = Option(True, _SWITCH)
    scene_eyes = Option(True, _SWITCH)
    scene_lantern = Option(True, _SWITCH)
    scene_storm = Option(True, _SWITCH)
    controller = Option("ssd1309", ("ssd1306", "ssd1309", "sh1106"))
    flip = Option(False, _SWITCH)
    screen_without_ack = Option(False, _SWITCH)
    colour_order = Option("GRB", ("GRB", "RGB", "GRBW"))
    led_cap_ma = Option(250, range(50, WIRING_CAP_MA + 1))
    key_pixels = Option(5, range(21))
    tower_pixels = Option(8, range(61))
    moon_pixels = Option(12, range(61))

    def __init__(self, store: "Store") -> None:
        self._store = store
        self.changes = 0  # goes up at each update
        try:
            saved = json.loads(store.load(RECORD) or b"{}")
        except ValueError:
            saved = {}
        if not isinstance(saved, dict):
            saved = {}
        if isinstance(saved.get("led_cap_ma"), int):  # earlier firmware took more
            saved["led_cap_ma"] = min(saved["led_cap_ma"], WIRING_CAP_MA)
        # Names that this firmware does not know are carried along for the one that does.
        self._values: "dict[str, Any]" = {
            name: value
            for name, value in saved.items()
            if name not in OPTIONS or allowed(name, value)
        }

    def get(self, option: "Option[T]") -> "T":
        value: T = self._values.get(option.name, option.default)
        return value

    def set(self, option: "Option[T]", value: "T") -> None:
        """It is saved at the store's next `flush`, as a step is, once it is on the screen."""
        self._hold({option.name: value})

    def is_set(self, part: "Part") -> bool:
        """Whether the owner has given this part, even if it matches its stand-in."""
        return part in self._values

    def chosen(self) -> "dict[str, object]":
        """Every part and option that has been set, by its name in tower.toml."""
        parts = self.parts()
        return {
            name: getattr(parts, name) if name in PARTS else value
            for name, value in self._values.items()
            if name in PARTS or name in OPTIONS
        }

    def update(self, changes: "dict[str, Any]") -> bool:
        """Make all the changes, or raise ValueError and make none. None restores a default.

        For names that come from a file or a table. Returns whether they were saved.
        """
        self._hold(changes)
        self._store.flush()
        return self._store.saving

    def _hold(self, changes: "dict[str, Any]") -> None:
        values = dict(self._values)
        for name, value in changes.items():
            if name in OPTIONS:
                if value is not None and not allowed(name, value):
                    raise ValueError(f"{name} cannot be {value!r}")
                if value == OPTIONS[name].default:
                    value = None
            elif name not in PARTS:
                raise ValueError(f"there is no setting called {name}")
            if value is None:
                values.pop(name, None)
            else:
                values[name] = list(value) if isinstance(value, (list, tuple, bytes)) else value
        if any(name in PARTS for name in changes):
            _build_parts(values)
        self._values = values
        self.changes += 1
        self._store.hold(RECORD, _encode(values))

    def parts(self) -> "Parts":
        """Made anew each time: settings stay in memory, and the class does not."""
        try:
            return _build_parts(self._values)
        except ValueError:  # other firmware allowed parts that this one cannot play with
            for name in PARTS:
                self._values.pop(name, None)
            return _build_parts({})


def _name_options() -> "dict[str, Option[Any]]":
    options = {name: each for name, each in Settings.__dict__.items() if isinstance(each, Option)}
    for name, option in options.items():
        option.name = name
    return options


OPTIONS = _name_options()  # every setting but the parts, by its name in tower.toml
_VARIANTS: "dict[str, Option[int]]" = {}


def add_variants(variants: "dict[str, tuple[str, tuple[int, ...], str]]") -> None:
    """Make a setting of each variant in the table of games."""
    for game, (name, values, _) in variants.items():
        if game not in _VARIANTS:
            _VARIANTS[game] = OPTIONS[name] = Option(values[0], values)
            OPTIONS[name].name = name


def variant(game: str) -> "Option[int]":
    """The setting in this game's line of the table of games."""
    return _VARIANTS[game]


def lost(part: "Thrown") -> "Option[bool]":
    """Whether the tower throws this part, though the players throw real dice."""
    return OPTIONS["lost_" + part]


def allowed(name: str, value: object) -> bool:
    """Whether the option `name` may be `value`."""
    default, choices = OPTIONS[name].default, OPTIONS[name].choices
    if type(value) is not type(default):
        return False
    if isinstance(choices, range):  # MicroPython's `in` would walk the whole range
        return isinstance(value, int) and choices[0] <= value <= choices[-1]
    return value in choices


def _build_parts(values: "dict[str, Any]") -> "Parts":
    from moontower.rules.parts import Parts  # not before Home is up: it costs boot time

    return Parts(**{name: values[name] for name in PARTS if name in values})


def _encode(values: "dict[str, Any]") -> bytes:
    # MicroPython's dicts have no order, and the same settings should be the same bytes.
    pairs = [json.dumps({name: values[name]}, separators=(",", ":")) for name in sorted(values)]
    return ("{" + ",".join([pair[1:-1] for pair in pairs]) + "}").encode()
