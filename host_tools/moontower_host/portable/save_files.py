"""What a set of save files holds."""

from moontower import store
from moontower.store import slot_paths, slots
from moontower.store.side import sets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

RECORDS = store.RECORDS + sets.RECORDS
SLOTS = {path for record in RECORDS for path in slot_paths(record)}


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
        if not good:
            note = " (damaged: the tower cannot read it)"
        elif any(version > slots.VERSION for *_, version in good):
            note = " (from a newer Moontower, and only that can read it)"
        else:
            note = " (one copy is damaged: a step may be missing)" if None in found else ""
        line = (
            "  " + ("sets of dice" if record in sets.RECORDS else record.replace("_", " ")) + note
        )
        if line not in lines:
            lines.append(line)
    return lines
