"""The everyday layouts between the title and the keys."""

from moontower.show.canvas import CENTRE, KEY_CENTRES, RIGHT, WIDTH, Canvas
from moontower.show.motion import scatter
from moontower.show.view import STILL, THROWN, Body
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    # A string sits on the left; two share the line, left and right; more are spread evenly.
    Line = str | Sequence[str]

TEXT_X: "Final" = 36  # beside a big picture
FOOT_PAGE: "Final" = 5
TILE_PAGE: "Final" = 3
DICE = ("", "die1", "die2", "die3", "die4", "die5", "die6")  # tiles, by face

_TUMBLING: "Final" = ("tumble0", "tumble1", "tumble2")
_FIRST_LANDING: "Final" = 200  # of 255; the dice then land one by one, from the left
_LANDING_GAP: "Final" = 12


def draw_line(canvas: Canvas, line: "Line", page: int, x: int = 0) -> None:
    if isinstance(line, str):
        canvas.text(line, x, page)
    elif len(line) == 2:
        right = canvas.font.rows(line[1])
        canvas.text(line[0], x, page, room=WIDTH - x - (len(right[0]) and len(right[0]) + 1))
        canvas.put(right, WIDTH, page, RIGHT)
    else:
        for index, cell in enumerate(line):
            canvas.text(cell, (2 * index + 1) * WIDTH // (2 * len(line)), page, CENTRE)


def line_words(line: "Line") -> str:
    return line if isinstance(line, str) else "  ".join(line)


def toss_dice(canvas: Canvas, places: "Sequence[int]") -> None:
    """These dice of a Row, as they leave the hand."""
    canvas.clear(TILE_PAGE, FOOT_PAGE + 1)
    for index in places:
        canvas.picture("tile", _TUMBLING[0], KEY_CENTRES[index], TILE_PAGE, CENTRE)


class Card(Body):
    """One big picture, and beside it a headline, two lines, and a foot that says what Roll does.

    If either line is too long they wrap as one text, which may take the place of a missing foot.
    """

    foot: "Line" = ""

    def __init__(self, picture: str, headline: str, first: str = "", second: str = "") -> None:
        self.picture = picture
        self.headline = headline
        self.first = first
        self.second = second

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("big", self.picture, 0, 1)
        canvas.headline(self.headline, TEXT_X, 1)
        first, second = canvas.font.rows(self.first), canvas.font.rows(self.second)
        if max(len(first[0]), len(second[0])) <= WIDTH - TEXT_X:
            canvas.put(first, TEXT_X, 3)
            canvas.put(second, TEXT_X, 4)
        else:
            text = self.first + " " + self.second if self.second else self.first
            canvas.paragraph(text, TEXT_X, 3, 2 if self.foot else 3)
        draw_line(canvas, self.foot, FOOT_PAGE, TEXT_X)

    def words(self) -> "list[str]":
        foot = [self.foot] if isinstance(self.foot, str) else list(self.foot)
        return [self.headline, self.first + " " + self.second] + foot


class Note(Body):
    """A big picture and a sentence, wrapped to four lines at most, or five with no foot."""

    def __init__(self, picture: str, text: str, foot: "Line" = "") -> None:
        self.picture = picture
        self.text = text
        self.foot = foot

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("big", self.picture, 0, 1)
        lines = canvas.wrap(self.text, WIDTH - TEXT_X)
        if len(lines) > (4 if self.foot else 5):
            lines = canvas.wrap(self.text, WIDTH - TEXT_X, canvas.tiny)
        for page, line in enumerate(lines, 2 if len(lines) < 3 else 1):
            canvas.put((line,), TEXT_X, page)
        draw_line(canvas, self.foot, FOOT_PAGE, TEXT_X)

    def words(self) -> "list[str]":
        return [self.text, line_words(self.foot)]


class Lines(Body):
    """Up to five lines of text. One that is too long wraps into the empty lines after it."""

    def __init__(self, lines: "Sequence[Line]") -> None:
        self.lines = lines

    def draw(self, canvas: Canvas) -> None:
        end = FOOT_PAGE + 1
        for page in range(len(self.lines), 0, -1):
            line = self.lines[page - 1]
            if line:
                if isinstance(line, str) and end > page + 1 and canvas.width(line) > WIDTH:
                    canvas.paragraph(line, 0, page, end - page)
                else:
                    draw_line(canvas, line, page)
                end = page

    def words(self) -> "list[str]":
        return [line_words(line) for line in self.lines]


class Row(Body):
    """A tile over each key ("" for none), under a headline, two centred lines, or one that wraps.

    `rolling` lists the tiles that have just been thrown.
    """

    def __init__(
        self,
        tiles: "Sequence[str]",
        heading: "str | Sequence[str]" = "",
        rolling: "Sequence[int]" = (),
    ) -> None:
        self.tiles = tiles
        self.heading = heading
        self.rolling = rolling
        self.motion = THROWN if rolling else STILL

    def draw(self, canvas: Canvas) -> None:
        if isinstance(self.heading, str):
            canvas.headline(self.heading, WIDTH // 2, 1, CENTRE)
        elif len(self.heading) == 1:
            canvas.paragraph(self.heading[0], WIDTH // 2, 1, 2, CENTRE)
        else:
            for page, line in enumerate(self.heading, 1):
                canvas.text(line, WIDTH // 2, page, CENTRE)
        for centre, tile in zip(KEY_CENTRES, self.tiles):
            if tile:
                canvas.picture("tile", tile, centre, TILE_PAGE, CENTRE)

    def words(self) -> "list[str]":
        heading = [self.heading] if isinstance(self.heading, str) else list(self.heading)
        faces = [tile[3:] for tile in self.tiles if tile.startswith("die")]
        return heading + [tr("Dice: %(faces)s", faces=" ".join(faces))] if faces else heading

    def launch(self, canvas: Canvas) -> None:
        self._poses = [canvas.art.sprite("tile", name).rows for name in _TUMBLING]

    def tumble(self, canvas: Canvas, progress: int, frame: int) -> None:
        canvas.clear(TILE_PAGE, FOOT_PAGE + 1)
        for index, tile in enumerate(self.tiles):
            x = KEY_CENTRES[index] - 12
            if index in self.rolling and progress < _FIRST_LANDING + index * _LANDING_GAP:
                rows = self._poses[((progress + scatter(index)) // 20) % len(_TUMBLING)]
                x += (frame + index & 1) - (index == len(KEY_CENTRES) - 1)  # the rattle
                canvas.put(rows, x, TILE_PAGE)
            elif tile:
                canvas.picture("tile", tile, x, TILE_PAGE)
