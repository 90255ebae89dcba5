"""What surrounds every body: the title line above, and the key pictures below."""

from moontower.board.native import overlay
from moontower.show.canvas import CENTRE, KEY_CENTRES, RIGHT, WIDTH, Canvas, halves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.show.view import Key

KEY_PAGE: "Final" = 6
_GAP: "Final" = 3
_KEY_WIDTH: "Final" = 25
_CACHED_KEYS: "Final" = 40


class Chrome:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._keys: dict[tuple[str, str], tuple[bytes, ...]] = {}

    def title(self, title: str, corner: str, marks: str) -> None:
        """`marks` are warnings. They always show: the corner, then the title, give way."""
        canvas = self._canvas
        left = canvas.font.rows(title)
        right = canvas.font.rows(marks + corner)
        if marks and len(left[0]) + _GAP + len(right[0]) > WIDTH:
            right = canvas.font.rows(marks)
            if len(left[0]) + _GAP + len(right[0]) > WIDTH:
                left = (b"",)
        if len(left[0]) + len(right[0]) < WIDTH:
            canvas.put(left, 0, 0)
            canvas.put(right, WIDTH, 0, RIGHT)
        else:  # the corner goes into small capitals, and then the title
            right = canvas.tiny.rows(corner)
            canvas.text(title, 0, 0, room=WIDTH - (len(right[0]) and len(right[0]) + _GAP))
            canvas.put(right, WIDTH, 0, RIGHT)

    def notice(self, text: str, title: str = "") -> None:
        """A passing remark, in place of the title, between two bars that catch the eye.

        A `title` that begins with a portrait stays, or the portrait alone, if there is room.
        """
        canvas = self._canvas
        words, who = canvas.font.rows(text)[0], b""
        if title[:1] == "{":
            spare = WIDTH - 2 * _GAP - len(canvas.tiny.rows(text)[0])
            for kept in (title.partition(" ")[0], title):
                row = canvas.font.rows(kept)[0]
                if len(row) <= spare:
                    who = row + bytes(2 * _GAP)
        room = WIDTH - len(who)
        if len(words) > room:
            words = canvas.tiny.rows(text)[0]
        bar = b"\x3e" * ((room - len(words)) // 2 - _GAP)
        gap = bytes(_GAP if bar else 0)
        canvas.put((who + bar + gap + words + gap + bar,), WIDTH // 2, 0, CENTRE)

    def keys(self, keys: "Sequence[Key | None]") -> None:
        for centre, key in zip(KEY_CENTRES, keys):
            if key:
                rows = self._keys.get((key.label, key.icon)) or self._compose(key.label, key.icon)
                width = len(rows[0])
                # A long label at either end leans inwards rather than off the screen.
                x = max(0, min(centre - width // 2, WIDTH - width))
                self._canvas.put(rows, x, KEY_PAGE)

    def forget(self) -> None:
        self._keys.clear()

    def _compose(self, label: str, icon: str) -> "tuple[bytes, ...]":
        canvas = self._canvas
        if icon:
            # The icon's last two lines and the label share the bottom page.
            width, _, pixels = canvas.art.read(b"key/" + icon.encode())
            words = canvas.tiny.rows(label)[0]
            wide = max(width, len(words))
            shared = bytearray(_centred(words, wide))
            overlay(shared, _centred(pixels[width:], wide), wide)
            rows: tuple[bytes, ...] = (_centred(pixels[:width], wide), bytes(shared))
        elif len(label.lstrip("+")) <= 2:
            rows = canvas.big.rows(label)
        else:
            lines = [canvas.tiny.rows(line)[0] for line in label.split("\n")]
            if len(lines) == 1 and len(lines[0]) > _KEY_WIDTH:
                lines = [canvas.tiny.row(half, 0) for half in halves(label)]
            wide = max(map(len, lines))
            rows = tuple([_centred(line, wide) for line in lines])
        if len(self._keys) == _CACHED_KEYS:
            self._keys.clear()
        self._keys[label, icon] = rows
        return rows


def _centred(row: bytes, width: int) -> bytes:
    spare = width - len(row)
    return bytes(spare // 2) + row + bytes(spare - spare // 2) if spare else row
