"""The dice games' pages of How to play."""

from moontower.show.bodies import Card, Row
from moontower.show.canvas import Canvas


class Lesson(Card):
    """A page of How to play: two lines about a row of dice."""

    def __init__(self, first: str, second: str, tiles: str) -> None:
        super().__init__("", "", first, second)
        self._row = Row(tiles.split(), (first, second))

    def draw(self, canvas: Canvas) -> None:
        self._row.draw(canvas)


def cup() -> "list[Card]":
    """The pages that end every party game's help."""
    return [
        Card("trophy", "THE CUP", "1st gets 3 points,", "2nd 2 and 3rd 1."),
        Card("trophy", "THE END", "In Cup, hold Crown", "to end the evening."),
    ]
