"""Layouts for the dice games: the scores, five dice on the table, and whose turn it is."""

from moontower.games.shared import monsters
from moontower.show.bodies import TEXT_X, Card, Row, draw_line, line_words
from moontower.show.canvas import CENTRE, KEY_CENTRES, WIDTH, Canvas
from moontower.show.view import Body
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    from moontower.show.bodies import Line

    Scores = Sequence[tuple[str, int]]  # (monster, points)

PROMPT_PAGE: "Final" = 7  # where the keys would be, while only Roll does anything

_SPOKEN = {"die": "{}", "crossed": "({})", "held": "[{}]"}  # a tile's kind, around its face


def draw_scores(canvas: Canvas, scores: "Scores", page: int) -> None:
    for index, (monster, points) in enumerate(scores):
        # A score must stand clear of the next portrait, or that reads as one more digit.
        small = points >= (10 if len(scores) > 5 else 100)
        font, gap = canvas.tiny if small else canvas.font, bytes(1 if points >= 100 else 2)
        if len(scores) < 5:
            gap = bytes(3)
        cell = canvas.art.sprite("mini", monster).rows[0] + gap
        if len(scores) <= 2:  # there is room for names
            cell += canvas.font.rows(monsters.name(monster))[0] + gap
        cell += font.number(points)
        canvas.put((cell,), (2 * index + 1) * WIDTH // (2 * len(scores)), page, CENTRE)


def score_words(scores: "Scores") -> str:
    return ", ".join([f"{monsters.name(monster)} {points}" for monster, points in scores])


class Throw(Row):
    """Five dice over the keys, under the scores or the hand to beat, and a line about them."""

    scores: "Scores" = ()
    to_beat: "Line" = ""
    prompt = ""
    hint = ""  # coaching: over the prompt or, where there are keys, in place of the top line
    pointed = -1  # the die that Roll will take, under arrows that replace the remark
    settled: "Row | None" = None  # replaces the tiles, but not while a die is still in the air

    def __init__(self, tiles: "Sequence[str]", remark: "Line", rolling: "Sequence[int]") -> None:
        super().__init__(tiles, (), rolling)
        self.remark = remark

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.hint, WIDTH // 2, PROMPT_PAGE - 1 if self.prompt else 1, CENTRE)
        if self.prompt or not self.hint:
            draw_scores(canvas, self.scores, 1)
            draw_line(canvas, self.to_beat, 1)
        if self.pointed < 0:
            draw_line(canvas, self.remark, 2)
        else:
            canvas.text("{down}{down}{down}", KEY_CENTRES[self.pointed], 2, CENTRE)
        Row.draw(self.settled or self, canvas)
        canvas.text(self.prompt, WIDTH // 2, PROMPT_PAGE, CENTRE)

    def launch(self, canvas: Canvas) -> None:
        super().launch(canvas)
        draw_line(canvas, self.to_beat, 1)

    def words(self) -> "list[str]":
        above = score_words(self.scores) or line_words(self.to_beat)
        faces = [_SPOKEN.get(tile[:-1], "").format(tile[-1]) or tr(tile) for tile in self.tiles]
        dice = tr("Dice: %(faces)s", faces=" ".join(faces))
        return [above, dice, line_words(self.remark), self.hint, self.prompt]


class Turn(Body):
    """Between turns: the scores, what has just happened, and a portrait of who is next."""

    def __init__(self, scores: "Scores", news: str, card: Card) -> None:
        self._scores = scores
        self._news = news
        self._card = card

    def draw(self, canvas: Canvas) -> None:
        card = self._card
        draw_scores(canvas, self._scores, 1)
        canvas.text(self._news, WIDTH // 2, 2, CENTRE)
        canvas.pixels.hline(0, 27, WIDTH, 1)
        canvas.picture("big", card.picture, 0, 4)
        canvas.headline(card.headline, TEXT_X, 4)
        canvas.text(card.first, TEXT_X, 6)
        canvas.text(card.second, TEXT_X, PROMPT_PAGE)

    def words(self) -> "list[str]":
        card = self._card
        return [score_words(self._scores), self._news, card.headline, card.first, card.second]
