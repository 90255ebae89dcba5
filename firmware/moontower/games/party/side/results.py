"""Lists of how a dice game, a tournament or an evening stands."""

from moontower.show.bodies import Lines
from moontower.show.view import Key, View
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final, TypeVar

    from moontower.core.stage import Stage
    from moontower.show.bodies import Line

    Entry = TypeVar("Entry")

ROWS: "Final" = 4


class Sheet:
    """A list, four lines to a page, so that every line has room for a name."""

    _page = 0

    def shown(self, rows: "list[Entry]") -> "list[Entry]":
        first = self._page % max(1, -(-len(rows) // ROWS)) * ROWS
        return rows[first : first + ROWS]

    def key(self, rows: "Sequence[object]") -> "Key | None":
        return Key(tr("More"), "more", self._turn) if len(rows) > ROWS else None

    def _turn(self) -> None:
        self._page += 1


def page(rows: "list[Line]", foot: str) -> Lines:
    return Lines(rows + [""] * (ROWS - len(rows)) + [(foot,)])


def show(
    stage: "Stage",
    title: str,
    rows: "list[Line]",
    foot: str = "",
    first: "Key | None" = None,
    last: "Key | None" = None,
) -> None:
    """Open a list. `first` and `last` are the keys at either end."""
    sheet = Sheet()

    def view() -> View:
        keys = [first, None, None, sheet.key(rows), last]
        listing = View(title, page(sheet.shown(rows), foot), keys, stage.close_all)
        listing.corner = tr("{roll} Close")
        return listing

    stage.open_once(view)
