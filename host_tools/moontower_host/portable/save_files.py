"""What a set of save files holds, and what of it belongs to the board."""

import json

from moontower import games
from moontower.store import settings, slot_paths, slots
from moontower.store.side import sets
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

RECORDS = games.RECORDS + sets.RECORDS
SLOTS = {path for record in RECORDS for path in slot_paths(record)}
# The settings under [hardware], which say what is wired to one board.
HARDWARE = (
    "controller",
    "flip",
    "screen_without_ack",
    "colour_order",
    "led_cap_ma",
    "key_pixels",
    "tower_pixels",
    "moon_pixels",
)
# Translators: each is a line in the list of what a backup holds.
_NAMES = {
    "haunted": later("haunted"),
    "ghost_hunt": later("ghost hunt"),
    "vault": later("vault"),
    "showdown": later("showdown"),
    "just_dice": later("just dice"),
    "doorstep": later("doorstep"),
    "settings": later("settings"),
} | dict.fromkeys(sets.RECORDS, later("sets of dice"))


def is_slot(path: str) -> bool:
    """Of any record, because a later Moontower may have more games."""
    folder, _, name = path.rpartition("/")
    return folder == "saves" and name[-2:] in (".a", ".b")


def fitted(saves: "Mapping[str, bytes]", target: "Mapping[str, bytes]") -> "dict[str, bytes]":
    """`saves`, with the hardware settings of the `target` that they will replace, if it has any."""
    result = dict(saves)
    _, _, values, version, _ = (_settings(target) or [(0, 0, {}, 0, "")])[-1]
    own = {name: values[name] for name in HARDWARE if name in values}
    if not own:
        return result
    # Each slot keeps its version, so whichever firmware could read it still can.
    found = _settings(saves) or [(0, 0, {}, version, slot_paths(settings.RECORD)[0])]
    for counter, flags, values, version, path in found:
        wanted = {name: values[name] for name in values if name not in HARDWARE} | own
        if wanted != values:
            payload = json.dumps(wanted, separators=(",", ":")).encode()
            result[path] = slots.seal(counter, flags, payload, version)
    return result


def _settings(saves: "Mapping[str, bytes]") -> "list[tuple[int, int, dict[str, object], int, str]]":
    """The counter, flags, values, version and path of each sound slot of settings, newest last."""
    found = []
    for path in slot_paths(settings.RECORD):
        if slot := slots.unseal(saves.get(path, b"")):
            try:
                values = json.loads(slot[2])
            except ValueError:
                continue
            if isinstance(values, dict):
                found.append((slot[0], slot[1], values, slot[3], path))
    return sorted(found, key=lambda slot: slot[0])


def any_readable(saves: "Mapping[str, bytes]") -> bool:
    return any(slots.unseal(saves[path]) for path in saves if path in SLOTS)


def describe(saves: "Mapping[str, bytes]") -> "list[str]":
    """A line for each game or set of settings in `saves`, with anything that is wrong with it."""
    lines = []
    for record in RECORDS:
        found = [slots.unseal(saves[path]) for path in slot_paths(record) if saves.get(path)]
        good = [slot for slot in found if slot]
        if not found:
            continue
        name = tr(_NAMES[record]) if record in _NAMES else record.replace("_", " ")
        if not good:
            name = tr("%(name)s (damaged: the tower cannot read it)", name=name)
        elif any(version > slots.VERSION for *_, version in good):
            name = tr("%(name)s (from a newer Moontower, and only that can read it)", name=name)
        elif None in found:
            name = tr("%(name)s (one copy is damaged: a step may be missing)", name=name)
        if "  " + name not in lines:
            lines.append("  " + name)
    return lines
