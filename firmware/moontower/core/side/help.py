"""Help: a game's pages of How to play, or the pages about the buttons.

A book may have `chapters`: for up to five, the first page, a label and a key picture.
Any other long book is divided at its headlines.
"""

from moontower.controls import KEYS
from moontower.show.bodies import Card, Lines
from moontower.show.view import Key, View
from moontower.words import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from moontower.core.flow import Book, Flow
    from moontower.core.stage import Stage


def of_game(flow: "Flow") -> None:
    """It opens at the page that fits the moment."""
    stage = flow.stage
    stage.open_once(lambda: pages.view())  # first, so that the game's pages load beside this code
    pages = _Pages(stage, tr("How to play"), flow.how_to_play(), flow.help_page())

    def coach() -> None:
        flow.referee.coach_again()
        stage.close()
        stage.announce(tr("Coaching is on"))

    if flow.name in stage.games.NAMES:
        pages.coach = Key(tr("Coach"), "help", coach)


def of_buttons(stage: "Stage") -> None:
    roll = tr(
        "The big button {roll} does the next thing.",
        spoken="The big button, Roll, does the next thing.",
    )
    back = tr(
        "A slip? Tap {back} to take one step back.",
        spoken="A slip? Tap Back to take one step back.",
    )
    cards = [
        Card("tower", tr("FIVE KEYS"), tr("Each does what the screen shows over it.")),
        Card("dice", tr("ROLL"), roll),
        Card("warning", tr("BACK"), back),
        Card("wrench", tr("THE MENU"), tr("Hold {back} in a game for Help, Fix and Leave.")),
    ]
    stage.make_way()
    stage.open_once(_Pages(stage, tr("The buttons"), cards, 0).view)


class _Pages:
    coach: "Key | None" = None

    def __init__(self, stage: "Stage", title: str, cards: "Book", page: int) -> None:
        self._stage = stage
        self._title = title
        self._cards = cards
        self._page = page  # or -1, for the chapters
        self._chapters: Sequence[tuple[int, str, str]] = getattr(cards, "chapters", ())
        if len(cards) > KEYS and not self._chapters:
            headed = [
                (at, cards[at].headline, "") for at in range(len(cards)) if cards[at].headline
            ]
            count = min(len(headed), KEYS)
            self._chapters = [headed[at * len(headed) // count] for at in range(count)]

    def view(self) -> View:
        page, close = self._page, self._stage.close
        if page < 0:
            return self._contents()
        card = self._cards[page]
        last = page == len(self._cards) - 1
        card.foot = card.foot or (tr("{roll} Play") if last else tr("{roll} Next"))
        forward = (
            Key(tr("Play"), "right", close) if last else self._key(tr("Next"), "right", page + 1)
        )
        keys = [
            self._key(tr("Before"), "left", page - 1) if page else None,
            self._key(tr("Topics"), "topics", -1) if self._chapters else None,
            Key(tr("Close"), "no", close),
            self.coach,
            forward,
        ]
        view = View(self._title, card, keys, forward.action)
        first, end, name = 0, len(self._cards), ""
        for start, label, icon in self._chapters:
            if icon and start <= page:
                first, name = start, label + " "
            elif icon:
                end = min(end, start)
        view.corner = f"{name}{page - first + 1}/{end - first}"
        return view

    def _contents(self) -> View:
        keys, lines = [], []
        for number, (start, label, icon) in enumerate(self._chapters, 1):
            keys.append(self._key(label if icon else str(number), icon, start))
            keys[-1].name = label
            lines.append(f"{number}  {label}")
        card = Card("tower", tr("TOPICS"), tr("Press the key of the one you want."))
        view = View(self._title, card if icon else Lines(lines), keys, self._stage.close)
        view.corner = tr("{roll} {close} Close")
        return view

    def _key(self, label: str, icon: str, page: int) -> Key:
        return Key(label, icon, lambda: setattr(self, "_page", page))
