"""Help: a game's pages of How to play, or the pages about the buttons."""

from moontower.show.bodies import Card
from moontower.show.view import Key, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.core.flow import Book, Flow
    from moontower.core.stage import Stage


def of_game(flow: "Flow") -> None:
    """It opens at the page that fits the moment."""
    stage = flow.stage
    stage.open_once(lambda: pages.view())  # first, so that the game's pages load beside this code
    pages = _Pages(stage, "How to play", flow.how_to_play(), flow.help_page())

    def coach() -> None:
        flow.referee.coach_again()
        stage.close()
        stage.announce("Coaching is on")

    if flow.name in stage.games.NAMES:
        pages.coach = Key("Coach", "help", coach)


def of_buttons(stage: "Stage") -> None:
    cards = [
        Card("tower", "FIVE KEYS", "Each does what the", "screen shows over it."),
        Card("dice", "ROLL", "The big button {roll}", "does the next thing."),
        Card("warning", "BACK", "A slip? Tap {back} to", "take one step back."),
        Card("wrench", "THE MENU", "Hold {back} in a game for", "Help, Fix and Leave."),
    ]
    stage.make_way()
    stage.open_once(_Pages(stage, "The buttons", cards, 0).view)


class _Pages:
    coach: "Key | None" = None

    def __init__(self, stage: "Stage", title: str, cards: "Book", page: int) -> None:
        self._stage = stage
        self._title = title
        self._cards = cards
        self._page = page

    def view(self) -> View:
        card = self._cards[self._page]
        last = self._page == len(self._cards) - 1
        card.foot = card.foot or ("{roll} Play" if last else "{roll} Next")
        forward = self._stage.close if last else lambda: self._turn(1)
        before = Key("Before", "left", lambda: self._turn(-1)) if self._page else None
        keys = [before, None, None, self.coach, Key("Play" if last else "Next", "right", forward)]
        view = View(self._title, card, keys, forward)
        view.corner = f"{self._page + 1}/{len(self._cards)}"
        return view

    def _turn(self, pages: int) -> None:
        self._page += pages
