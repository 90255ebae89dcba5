"""What the settings form reads and saves, through the firmware's own store.

In the form, a set of dice has a table, a name, rows, throws and a total. A row is "numbered", as
in "d20 2d6", or "faces", as in "yes, no". So the words d4 and d6 can be faces, and stay so. Its
`was` is the saved set that it began as, if any.
"""

from moontower.rules.parts import FEWEST_SPACES, MOST_SPACES, Parts
from moontower.store import LOST, NEWER, OLDER, Store
from moontower.store.settings import OPTIONS, RECORD, Settings, allowed
from moontower.store.side.sets import DICE
from moontower_host.portable import dice_sets
from moontower_host.portable.light_cap import caution
from moontower_host.portable.sim.typography import straighten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETS = "sets"
_TRACKER = ("tracker_spaces", "cloudless_space")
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
    saves: dict[str, bytes], changes: "dict[str, Any]", edits: "list[Any]"
) -> "dict[str, Any]":
    """The slots that make `changes` and `edits`, and a caution; or else the problem with them.

    A problem or a caution comes with its `field`. Each edit is a set that is new, changed or
    `gone`. It touches a saved set only if that is still the one that the form showed.
    """
    draft = _Draft(saves)
    if NEWER in draft.troubles:
        return {"problem": _NOTICES[0][1]}
    settings = Settings(draft.store)
    if changes:
        fault = _fault(settings, changes)
        if fault:
            return {"field": fault[0], "problem": fault[1]}
        settings.update(changes)
    if edits:
        shown = [_as_rows(lines) for lines in dice_sets.saved(draft.store)]
        edited = {each.get("was"): each for each in edits}
        known = [each["was"] for each in shown]
        shown = [edited.get(each["was"], each) for each in shown]
        shown += [each for each in edits if each.get("was") not in known]
        typed, wanted = [], []
        for place, each in enumerate([each for each in shown if not each.get("gone")]):
            try:
                typed.append(_from_rows(each))
                wanted = dice_sets.read_all(typed)
            except ValueError as error:
                cause = str(error).replace("[" + each["table"] + "] ", "", 1)
                return {"field": SETS, "problem": cause + ".", "place": place}
        dice_sets.save(draft.store, wanted)
    warning = caution(settings.chosen())
    return {"written": draft.written, "field": "led_cap_ma", "caution": warning or ""}


def _fault(settings: Settings, changes: "dict[str, Any]") -> "tuple[str, str] | None":
    """A setting that cannot be as it is typed, and what to do about it."""
    values = settings.chosen() | changes
    usual = Parts()
    spaces, cloudless = [
        getattr(usual, name) if values.get(name) is None else values[name] for name in _TRACKER
    ]
    if type(spaces) is not int or not FEWEST_SPACES <= spaces <= MOST_SPACES:
        return _TRACKER[0], _use(FEWEST_SPACES, MOST_SPACES)
    if type(cloudless) is not int or not 2 <= cloudless <= spaces - 2:
        return _TRACKER[1], f"The tracker has {spaces} spaces. {_use(2, spaces - 2)}"
    for name, value in changes.items():
        if value is None or name in _TRACKER:
            continue
        if name in OPTIONS:
            if not allowed(name, value):
                return name, _use(OPTIONS[name].choices[0], OPTIONS[name].choices[-1])
            continue
        try:
            Parts(**{name: value})
        except ValueError as error:
            return name, str(error).replace(name, "This") + "."
    return None


def _use(least: int, most: int) -> str:
    return f"Use {least}." if least == most else f"Use a whole number from {least} to {most}."


def _as_rows(lines: list[str]) -> "dict[str, Any]":
    table, name, value = dice_sets.as_typed(lines)
    whole: dict[str, Any] = value if isinstance(value, dict) else {DICE: value}
    dice = whole[DICE]
    rows = [
        ["numbered", piece] if isinstance(piece, str) else ["faces", ", ".join(map(str, piece))]
        for piece in (dice if isinstance(dice, list) and table == DICE else [dice])
    ]
    return {
        "was": "\n".join(lines),
        "table": table,
        "name": name,
        "rows": rows,
        "throws": whole.get("throws", 0),
        "total": whole.get("total", True),
    }


def _from_rows(shown: "dict[str, Any]") -> tuple[str, str, object]:
    pieces: list[Any] = []
    for kind, typed in shown["rows"]:
        text = straighten(typed).strip(" ,")
        if kind == "numbered":
            pieces.append(text.replace(",", " "))
        else:
            pieces.append(dice_sets.split_faces(text) if text else [])
    # As a list, words that are no dice would be taken for the faces of one.
    numbered = all(kind == "numbered" for kind, _ in shown["rows"])
    value: dict[str, object] = {DICE: " ".join(pieces) if numbered else pieces}
    if shown["throws"]:
        value["throws"] = shown["throws"]
    if not shown["total"]:
        value["total"] = False
    return shown["table"], straighten(shown["name"]), value if len(value) > 1 else value[DICE]
