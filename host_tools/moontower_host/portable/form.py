"""What the settings form reads and saves, through the firmware's own store.

In the form, a set of dice is its table, its name and its rows. A row is "numbered", as in
"d20 2d6", or "faces", as in "yes, no". So the words d4 and d6 can be faces, and stay so.
"""

from moontower.store import LOST, NEWER, OLDER, Store
from moontower.store.settings import RECORD, Settings
from moontower.store.side.sets import DICE
from moontower_host.portable import dice_sets
from moontower_host.portable.light_cap import caution
from moontower_host.portable.sim.typography import straighten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETS = "sets"
_NOTICES = (
    (NEWER, "These settings are from a newer Moontower, and only that can change them."),
    (LOST, "Some of these settings are damaged, so the tower is using its defaults for them."),
    (OLDER, "One copy of these settings is damaged, so the last change may be missing."),
)


class _Draft:
    """A tower's saves, with changes that are only noted."""

    def __init__(self, saves: dict[str, bytes]) -> None:
        self._saves = saves
        self.written: dict[str, bytes] = {}
        self.store = Store(self)
        self.troubles = (self.store.take_notice(RECORD), dice_sets.trouble(self.store))

    def read(self, path: str) -> bytes | None:
        return self.written.get(path, self._saves.get(path))

    def write(self, path: str, data: bytes) -> None:
        self.written[path] = data


def read(saves: dict[str, bytes]) -> "dict[str, Any]":
    """The settings that the owner has chosen, the sets, and anything that is wrong with them."""
    draft = _Draft(saves)
    values = Settings(draft.store).chosen()
    values[SETS] = [_as_rows(lines) for lines in dice_sets.saved(draft.store)]
    notices = [words for trouble, words in _NOTICES if trouble in draft.troubles]
    return {"values": values, "notice": notices[0] if notices else ""}


def change(
    saves: dict[str, bytes], changes: "dict[str, Any]", seen: "list[str]"
) -> "dict[str, Any]":
    """The slots that make `changes`, and a caution; or else the problem with them.

    A problem or a caution starts with its setting's name. A set that is not named in `seen` was
    made on the tower since the form was drawn, and is kept.
    """
    draft = _Draft(saves)
    if NEWER in draft.troubles:
        return {"problem": _NOTICES[0][1]}
    settings = Settings(draft.store)
    options = {name: value for name, value in changes.items() if name != SETS}
    try:
        if options:
            settings.update(options)
    except ValueError as error:
        return {"problem": str(error)}
    if SETS in changes:
        typed = [_from_rows(*each) for each in changes[SETS]]
        known = seen + [name.strip() for _, name, _ in typed]
        typed += [
            dice_sets.as_typed(it) for it in dice_sets.saved(draft.store) if it[0] not in known
        ]
        wanted = []
        for place in range(len(typed)):
            try:
                wanted = dice_sets.read_all(typed[: place + 1])
            except ValueError as error:
                return {"problem": SETS + " " + str(error).partition("] ")[2], "place": place}
        dice_sets.save(draft.store, wanted)
    return {"written": draft.written, "caution": caution(settings.chosen()) or ""}


def _as_rows(lines: list[str]) -> "list[Any]":
    table, name, value = dice_sets.as_typed(lines)
    pieces: list[Any] = value if isinstance(value, list) and table == DICE else [value]
    rows = [
        ["numbered", piece] if isinstance(piece, str) else ["faces", ", ".join(map(str, piece))]
        for piece in pieces
    ]
    return [table, name, rows]


def _from_rows(table: str, name: str, rows: list[list[str]]) -> tuple[str, str, object]:
    pieces: list[Any] = []
    for kind, typed in rows:
        text = straighten(typed).strip(" ,")
        pieces.append(text if kind == "numbered" else text.split(",") if text else [])
    # As a list, words that are no dice would be taken for the faces of one.
    numbered = all(kind == "numbered" for kind, _ in rows)
    return table, straighten(name), " ".join(pieces) if numbered else pieces
