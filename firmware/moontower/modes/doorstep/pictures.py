"""What Doorstep mode shows: the invitation between visitors, and each visitor's prize."""

from moontower.games.shared.thrown import SpinCard
from moontower.show.bodies import Card
from moontower.show.canvas import CENTRE, WIDTH, Canvas, halves
from moontower.show.motion import scatter
from moontower.show.view import Body
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

# The centres of the monster and of its cry; 0 where it has the screen to itself.
_PLACES: "Final" = ((106, 44), (40, 0), (22, 84), (88, 0), (22, 0), (64, 0), (106, 0))
FULL_CRY = len(_PLACES)  # every turn that is a multiple of this shows the cry
# The pages of the monster, the request and the count. Page 0 is left for warnings.
_PAGES: "Final" = ((1, 6, 7), (2, 7, 1), (3, 1, 7), (4, 2, 1))
_CRY_WIDTH: "Final" = 78
_SWEET_PITCH: "Final" = 22


def _cry() -> str:
    # Translators: two lines of about 10 big letters.
    return tr("TRICK OR TREAT!")


def _request() -> str:
    return tr("Press the big button {up}", spoken="Press the big button")


class Invitation(Body):
    """A monster calls visitors in. It is up for hours, so each `turn` moves everything."""

    def __init__(self, monster: str, visitors: int, turn: int) -> None:
        self._monster = monster
        self._count = tr("Visitors: %(n)d", n=visitors)
        self._turn = turn

    def draw(self, canvas: Canvas) -> None:
        monster, cry = _PLACES[self._turn % len(_PLACES)]
        page, request_page, count_page = _PAGES[self._turn % len(_PAGES)]
        nudge = scatter(self._turn) % 11 - 5
        canvas.picture("big", self._monster, monster + nudge, page, CENTRE)
        if cry:
            for line, half in enumerate(halves(_cry())):
                canvas.headline(half.decode(), cry + nudge, page + 2 * line, CENTRE, _CRY_WIDTH)
        canvas.text(_request(), WIDTH // 2 - nudge, request_page, CENTRE)
        canvas.text(self._count, WIDTH // 2 + 3 * nudge, count_page, CENTRE)

    def words(self) -> "list[str]":
        return [_cry(), _request(), self._count]


class Prize(SpinCard):
    """The spinner's card, over a row of sweets for a visitor who cannot read yet."""

    def __init__(self, card: Card, segments: "Sequence[str]", stop: int, sweets: int) -> None:
        super().__init__(card, segments, stop)
        self._sweets = sweets

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for sweet in range(self._sweets):
            x = (WIDTH + (2 * sweet + 1 - self._sweets) * _SWEET_PITCH) // 2
            canvas.picture("key", "candy", x, 6, CENTRE)
