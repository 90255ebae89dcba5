"""The dice games' pages of How to play."""

from moontower.show.bodies import Card, Row
from moontower.show.canvas import Canvas
from moontower.words import tr


class Lesson(Card):
    """A page of How to play: a sentence or two about a row of dice."""

    def __init__(self, text: str, tiles: str) -> None:
        super().__init__("", "", text)
        self._row = Row(tiles.split(), (text,))

    def draw(self, canvas: Canvas) -> None:
        self._row.draw(canvas)


def cup() -> "list[Card]":
    """The pages that end every party game's help."""
    return [
        Card("trophy", tr("THE CUP"), tr("1st gets 3 points, 2nd 2 and 3rd 1.")),
        Card("trophy", tr("THE END"), tr("In Cup, hold Crown to end the evening.")),
    ]
