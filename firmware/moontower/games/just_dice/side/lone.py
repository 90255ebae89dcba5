"""A lone die or a spinner, with its face as large as the screen allows."""

from moontower.games.just_dice.side import faces
from moontower.show.bodies import TEXT_X
from moontower.show.canvas import CENTRE, WIDTH, Canvas
from moontower.show.chrome import KEY_PAGE
from moontower.show.motion import ease_out, sine
from moontower.show.view import SPUN, THROWN, Body
from moontower.store.side import sets
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.just_dice.side.faces import Rows

_MOST_TICKS: "Final" = 20
_PAGES: "Final" = 5
_PICTURE: "Final" = 27


def _stretch(rows: "Rows", room: int) -> "Rows":
    """Up to three times as wide and as high, on five pages."""
    width = len(rows[0])
    wider = min(3 * width, room)
    accented = any([top & 3 or bottom >> 6 for top, bottom in zip(rows[0], rows[-1])])
    times = 3 if len(rows) == 1 or (2 * wider >= 3 * width and not accented) else 2
    tall = {}  # few columns differ
    columns = []
    for at in range(width):
        bits = rows[0][at] | rows[1][at] << 8 if len(rows) > 1 else rows[0][at] << 4
        if bits not in tall:
            column = sum([((1 << times) - 1) << times * y for y in range(16) if bits >> y & 1])
            tall[bits] = (column << 20 >> 8 * times).to_bytes(_PAGES + 1, "little")
        columns += [tall[bits]] * ((at + 1) * wider // width - at * wider // width)
    return [bytes([column[page] for column in columns]) for page in range(_PAGES)]


def _draw_large(canvas: Canvas, face: str, left: int) -> None:
    """One face, between `left` and the right edge."""
    word = face.lower()
    if word in faces.PICTURES:
        tile = word in faces.TILES
        rows = canvas.art.sprite("tile", word).rows if tile else faces.ink(canvas, word, 0)
        canvas.put(faces.on_die(rows, _PICTURE - 3, _PAGES, faces.BARE), left, 1)
        left += _PICTURE
    room = WIDTH - left
    if word == "blank":
        rows = faces.on_die((b"\0",), 8 * _PAGES, _PAGES, faces.LIT)
    else:
        rows = _stretch(faces.letters(canvas, faces.said(face), room), room)
    canvas.put(rows, left + room // 2, 1, CENTRE)


class OneDie(Body):
    motion = THROWN

    def __init__(self, face: str) -> None:
        self._face = face

    def draw(self, canvas: Canvas) -> None:
        _draw_large(canvas, self._face, 0)

    def words(self) -> "list[str]":
        # Translators: what came up on a single die.
        return [tr("Die: %(face)s", face=faces.said(self._face))]

    def launch(self, canvas: Canvas) -> None:
        self._poses = faces.poses(canvas, 3)

    def tumble(self, canvas: Canvas, progress: int, frame: int) -> None:
        canvas.clear(1, KEY_PAGE)
        x = WIDTH // 2 + (255 - ease_out(progress)) // 5
        canvas.put(self._poses[progress // 20 % 3], x, 2, CENTRE)


class Wheel(Body):
    """The needle slows, and each segment's face shows as it passes."""

    motion = SPUN

    def __init__(self, die: str, stop: int) -> None:
        self._die = die
        self._count = sets.sides(die)
        self._stop = stop

    def draw(self, canvas: Canvas) -> None:
        self._draw_wheel(canvas, 0)
        _draw_large(canvas, sets.face(self._die, self._stop), TEXT_X)

    def words(self) -> "list[str]":
        return [tr("Spinner: %(face)s", face=faces.said(sets.face(self._die, self._stop)))]

    def tumble(self, canvas: Canvas, progress: int, frame: int) -> None:
        canvas.clear(1, KEY_PAGE)
        angle = self._draw_wheel(canvas, (255 - ease_out(progress)) // 2)
        face = sets.face(self._die, (angle & 63) * self._count // 64)
        canvas.put(
            faces.letters(canvas, faces.said(face), WIDTH - TEXT_X),
            (WIDTH + TEXT_X) // 2,
            3,
            CENTRE,
        )

    def _draw_wheel(self, canvas: Canvas, to_go: int) -> int:
        """Returns the needle's angle, in 64ths of a turn."""
        pixels, count = canvas.pixels, self._count
        x, y = 16, 28
        pixels.ellipse(x, y, 16, 16, 1)
        for tick in range(count if count <= _MOST_TICKS else 0):
            across, up = sine(tick * 64 // count), sine(tick * 64 // count + 16)
            pixels.line(x + across // 10, y - up // 10, x + across // 8, y - up // 8, 1)
        angle = (2 * self._stop + 1) * 32 // count - to_go
        tip_x, tip_y = x + sine(angle) // 10, y - sine(angle + 16) // 10
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            pixels.line(x + dx, y + dy, tip_x, tip_y, 1)
        pixels.ellipse(x, y, 2, 2, 1, True)
        return angle
