"""Wins: the cup's table across all the party games, and the reason for each place."""

from moontower.games.party import side
from moontower.games.party.side.cup import clear, counts, full, in_points, nth, standings
from moontower.games.party.side.results import Sheet
from moontower.games.shared import monsters
from moontower.show.bodies import Lines, Note
from moontower.show.canvas import RIGHT, WIDTH, Canvas
from moontower.show.view import Body, Key, View
from moontower.words import later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.party.evening import Evening
    from moontower.games.party.flow import PartyFlow
    from moontower.games.party.side.cup import Standing

# Translators: the heads of narrow columns, three letters at most: places, games sat out, points
_HEADS: "Final" = (
    later("1st", "cup column"),
    later("2nd", "cup column"),
    later("3rd", "cup column"),
    later("out", "cup column"),
    later("pts", "cup column"),
)
_RIGHT_EDGES: "Final" = (67, 82, 97, 112, WIDTH)


def begin(flow: "PartyFlow") -> None:
    sheet = Sheet()
    flow.stage.open_once(lambda: _table(flow, sheet))


def _table(flow: "PartyFlow", sheet: Sheet) -> View:
    table, evening = flow.table, flow.table.evening
    rows = standings(evening)
    begun = bool(rows and rows[0][2])
    keys = [
        Key(tr("Last"), "flag", lambda: side.last_game.begin(flow)) if table.last_game else None,
        Key(tr("Why?"), "help", lambda: _explain(flow, rows)),
        None,
        sheet.key(rows),
        Key(tr("Clear"), "trash", lambda: flow.edit(lambda: clear(evening)), True)
        if begun
        else None,
    ]
    title = tr("{crown} The final cup") if evening.crowned else tr("{crown} Tonight's cup")
    if begun and not (evening.crowned or table.under_way()):
        keys[2] = Key(tr("Crown"), "crown", lambda: side.ceremony.begin(flow), True)
        title = tr("Full! Hold Crown") if full(evening) else title
    view = View(title, _Medals(evening, sheet.shown(rows)), keys, flow.stage.close)
    view.corner = tr("{roll} Close")
    return view


def _explain(flow: "PartyFlow", rows: "list[Standing]") -> None:
    """A page for each monster, and then the rule."""
    stage, left = flow.stage, rows[:]

    def page() -> View:
        if not left:
            lines = (
                (tr("1st in a dice game"), in_points(3)),
                (nth(2), in_points(2)),
                (tr("3rd, or sitting out"), in_points(1)),
                tr("Level? Most wins is ahead."),
                tr("Hold Crown to end the cup."),
            )
            rule = View(tr("Cup points"), Lines(lines), (), stage.close)
            rule.corner = tr("{roll} Close")
            return rule
        who, place, points, reason = left[0]
        title = nth(place) + " " + monsters.badge(who)
        view = View(title, Note(who, reason, tr("{roll} Next")), (), lambda: left.pop(0))
        view.corner = in_points(points)
        return view

    stage.open(page)


class _Medals(Body):
    """A line a monster: its place, its firsts, seconds, thirds and games out, and its points."""

    def __init__(self, evening: "Evening", rows: "list[Standing]") -> None:
        self._evening = evening
        self._rows = rows

    def draw(self, canvas: Canvas) -> None:
        canvas.put(canvas.tiny.rows(tr("dice games")), 0, 1)  # the board game is no part of it
        for x, head in zip(_RIGHT_EDGES, _HEADS):
            canvas.put(canvas.tiny.rows(trc("cup column", head)), x, 1, RIGHT)
        for page, (who, place, points, _) in enumerate(self._rows, 2):
            canvas.put(canvas.tiny.rows(str(place)), 0, page)
            canvas.text(monsters.badge(who), 6, page)
            for x, count in zip(_RIGHT_EDGES, counts(self._evening, who) + [points]):
                font = canvas.font if count < 10 or (x == WIDTH and count < 100) else canvas.tiny
                canvas.put(font.rows(str(count or "-")), x, page, RIGHT)

    def words(self) -> "list[str]":
        return [
            f"{nth(place)} {monsters.name(who)}, {in_points(points)}: {reason}"
            for who, place, points, reason in self._rows
        ]
