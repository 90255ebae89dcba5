"""Fails any drawing that is clipped by the screen's edge, or that touches another."""

from moontower.show.canvas import PAGES, WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_put, _clear = Canvas.put, Canvas.clear


class LayoutError(Exception):
    pass


def install() -> None:
    """Make every canvas strict."""
    Canvas.put, Canvas.clear = put, clear  # type: ignore[method-assign, assignment]


def complain(fault: str) -> None:
    raise LayoutError(fault)


def _taken(canvas: Canvas) -> "list[int]":
    """For each page, a bit for every column that has been drawn on."""
    taken: list[int] = canvas.__dict__.setdefault("taken", [0] * PAGES)
    return taken


def put(canvas: Canvas, rows: "Sequence[bytes]", x: int, page: int, align: int = 0) -> None:
    width = len(rows[0])
    left = x - (width * align >> 1)
    where = f"{width} columns from {left}, on line {page + 1} of {PAGES}"
    if left < 0 or left + width > WIDTH or page < 0 or page + len(rows) > PAGES:
        complain("clipped: " + where)
        return
    taken = _taken(canvas)
    for index, row in enumerate(rows):
        # Dark columns at either end are margin, and may be shared.
        lit = row.strip(b"\0")
        ink = (1 << len(lit)) - 1 << left + width - len(row.lstrip(b"\0"))
        covered = (1 << width) - 1 << left
        if taken[page + index] & (covered | ink << 1 | ink >> 1):
            complain("over or touching another: " + where)
        taken[page + index] |= ink
    _put(canvas, rows, x, page, align)


def clear(canvas: Canvas, first: int = 0, end: int = PAGES) -> None:
    _taken(canvas)[first:end] = [0] * (end - first)
    _clear(canvas, first, end)
