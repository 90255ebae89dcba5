"""Test throws of any die or spinner in Just Dice's sets."""

from moontower.games.just_dice.side import shelf
from moontower.modes.fairness import screens
from moontower.show.canvas import CENTRE, LEFT, RIGHT, WIDTH, Canvas
from moontower.show.view import Body, View
from moontower.store.side import set_files, sets
from moontower.words import tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.core.stage import Stage
    from moontower.games.just_dice.side.shelf import Choice

_FLOOR: "Final" = 40
_TALLEST: "Final" = 23
_SMALLEST_SCALE: "Final" = 12
_MOST_LABELS: "Final" = 12
_MOST_A_SIDE: "Final" = 900  # so that the expected counts fit beside the die's name


def begin(stage: "Stage") -> None:
    depth = stage.depth

    def test(name: str, die: str) -> None:
        counts = [0] * sets.sides(die)
        stage.close_all(depth)
        stage.open(lambda: _view(stage, name, die, counts))

    def choice(name: str, die: str) -> "Choice":
        if "," in die:
            return die.replace(",", " ")[: sets.LONGEST_NAME], "", lambda: test(name, die)
        return "d" + die, "", lambda: test("d" + die, die)

    def choose(place: int) -> None:
        name, _, *dice = set_files.load(stage.board.files, place)[0]
        if place >= set_files.OWN:
            name = tr(name)
            dice = [",".join([tr(face) for face in die.split(",")]) for die in dice]
        choices = [choice(name, die) for at, die in enumerate(dice) if die not in dice[:at]]
        if len(choices) == 1:
            choices[0][2]()
        else:
            shelf.ask(stage, tr("Which die?"), choices)

    shelf.begin(stage, choose)


def _view(stage: "Stage", name: str, die: str, counts: "list[int]") -> View:
    faces = [sets.face(die, side) for side in range(len(counts))]
    title, line, expected = screens.verdict(counts)
    if not expected:  # in fewer words, beside the die's name
        line = trn("Throw %(n)d more", "Throw %(n)d more", screens.too_few(counts))
    bars = _Bars(name, faces, counts[:], line, expected)
    return screens.tally_view(stage, title, bars, counts, _MOST_A_SIDE * len(counts), None)


def _label(canvas: Canvas, text: str, x: int, align: int) -> None:
    """One line higher than the font sits, to keep clear of the keys."""
    canvas.put((bytes([bits >> 1 for bits in canvas.tiny.rows(text)[0]]),), x, 5, align)


class _Bars(Body):
    """A bar for each side, so a face that is on two sides has two."""

    def __init__(
        self,
        name: str,
        faces: "list[str]",
        counts: "list[int]",
        line: str,
        limits: "tuple[int, ...]",
    ) -> None:
        self._name = name
        self._faces = faces
        self._counts = counts
        self._line = line
        self._limits = limits

    def draw(self, canvas: Canvas) -> None:
        pixels, faces = canvas.pixels, self._faces
        canvas.text(self._name[:7], 0, 1)
        canvas.text(self._line, WIDTH, 1, RIGHT, WIDTH - 2 - canvas.width(self._name[:7]))
        column = WIDTH // len(faces)
        left = (WIDTH - column * len(faces)) // 2
        if len(faces) > _MOST_LABELS:
            _label(canvas, faces[0][:10], left, LEFT)
            _label(canvas, faces[-1][:10], WIDTH - left, RIGHT)
        else:
            for side, face in enumerate(faces):
                while len(canvas.tiny.rows(face)[0]) > column - 2:
                    face = "" if face[-1].isdigit() else face[:-1]  # half a number would mislead
                _label(canvas, face, left + side * column + column // 2, CENTRE)
        scale = max(self._counts + [_SMALLEST_SCALE] + list(self._limits))
        width = max(1, column * 2 // 3)
        for side, count in enumerate(self._counts):
            height = 1 + count * (_TALLEST - 1) // scale
            x = left + side * column + (column - width) // 2
            pixels.fill_rect(x, _FLOOR + 1 - height, width, height, 1)
        for y in {_FLOOR - limit * (_TALLEST - 1) // scale for limit in self._limits}:
            for x in range(1, WIDTH, 2):
                pixels.pixel(x, y, 1 - pixels.pixel(x, y))

    def words(self) -> "list[str]":
        counts = [f"{face}: {count}" for face, count in zip(self._faces, self._counts)]
        return [self._name, self._line, ", ".join(counts)]
