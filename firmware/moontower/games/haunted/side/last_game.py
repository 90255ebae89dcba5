"""How every score was made. A finished game's are kept until another has finished."""

from moontower.games.haunted.table import COSTUMES
from moontower.games.shared import monsters
from moontower.show.bodies import Lines
from moontower.show.view import Key, View
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Table

# Each player has six bytes: the costume with these marks, and then the five kinds of points.
_WON: "Final" = 8
_FIXED: "Final" = 16


def pack(table: "Table") -> bytes:
    """The scores of a finished game."""
    game, rows = table.game, b""
    assert game
    for seat, haul in enumerate(game.hauls):
        marks = _WON * (seat in game.winners) + _FIXED * table.fixed
        rows += bytes((COSTUMES.index(table.costumes[seat]) + marks,) + haul.points)
    return rows


def unpack(rows: bytes) -> "list[tuple[str, bool, bytes]]":
    """For each seat, the costume, whether it won, and its points."""
    starts = range(0, len(rows), 6)
    return [(COSTUMES[rows[at] & 7], rows[at] & _WON > 0, rows[at + 1 : at + 6]) for at in starts]


def key(flow: "HauntedFlow") -> "Key | None":
    rows, stage = flow.table.last_game, flow.stage
    keys = [Key(tr("Close"), "no", stage.close)]
    show = stage.opener(lambda: view(flow, rows, tr("Last game"), keys))
    return Key(tr("Last"), "chart", show) if rows else None


def view(flow: "HauntedFlow", rows: bytes, corner: str, keys: "Sequence[Key | None]") -> View:
    lines = []
    for costume, won, points in unpack(rows):
        sums = monsters.face(costume) + " " + "+".join(map(str, points))
        lines.append((sums, "{crown} " * won + str(sum(points))))
    shown = View("{candy}+{home}+{glow}+{secret}+{banshee}", Lines(lines), keys, flow.stage.close)
    shown.corner = "{fixed} " * (rows[0] >= _FIXED) + corner
    return shown
