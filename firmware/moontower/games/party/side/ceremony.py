"""The end of the evening: third and second are called up, and then the champion is crowned."""

from moontower.games.party import side
from moontower.games.party.evening import CROWNED, PUT_AWAY
from moontower.games.party.side.cup import champions, counts, in_points, in_wins, nth, standings
from moontower.games.party.table import LOBBY
from moontower.games.shared import monsters
from moontower.show.bodies import TEXT_X, Card
from moontower.show.canvas import WIDTH, Canvas
from moontower.show.motion import ease_out
from moontower.show.view import SPUN, Key, View
from moontower.words import tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.party.flow import PartyFlow

_APPLAUSE_MS: "Final" = 1200  # for a runner-up, after its fanfare
_PASSING: "Final" = 11  # portraits that spin past before the champion's


def begin(flow: "PartyFlow") -> None:
    """It is saved first, so a power cut in the middle leaves the champion crowned."""
    stage, evening = flow.stage, flow.table.evening
    flow.edit(lambda: setattr(evening, "crowned", CROWNED))
    waiting = [row for row in standings(evening) if row[1] in (2, 3) and row[2]]

    def go_on() -> None:
        if waiting:
            waiting.pop()
        if not waiting:
            stage.close_all()
        stage.announce(arrival=True)

    def runner_up() -> View:
        who, place, points, _ = waiting[-1]
        # Translators: it follows a player's name
        comes = tr("comes 2nd") if place == 2 else tr("comes 3rd")
        card = _Called(who, monsters.name(who), comes, in_points(points))
        card.place = standings(evening).index(waiting[-1]) + 1
        card.foot = tr("{roll} Next")
        view = View(tr("{crown} Crowning the champion"), card, (), go_on)
        view.colour, view.tune, view.fanfare = (
            monsters.COLOURS[who],
            who,
            (who, nth(place) + "!"),
        )
        view.auto, view.back = (_APPLAUSE_MS, go_on), stage.close_all
        view.news = lambda: side.news.runner_up(who, place)
        return view

    if waiting:
        stage.open(runner_up)
        stage.announce(arrival=True)
    else:
        go_on()


def view(flow: "PartyFlow") -> View:
    table, rows = flow.table, standings(flow.table.evening, brief=True)
    crowned = champions(table.evening)
    who, alone = crowned[0], len(crowned) == 1

    def play_on() -> None:
        table.evening.crowned = PUT_AWAY
        table.clear(LOBBY)

    if alone:
        why = rows[0][3] or in_wins(counts(table.evening, who)[0])
        # Translators: it follows a player's name
        card = _Throne(who, monsters.name(who), tr("is the champion!"), why)
    else:
        shown = monsters.name if len(crowned) == 2 else monsters.face
        card = _Throne(
            "trophy", tr("A TIE!"), " ".join([shown(one) for one in crowned]), tr("share the cup")
        )
    card.foot = in_points(rows[0][2])
    card.rivals = [row[0] for row in rows]
    new = flow.action(play_on)
    keys = [
        Key(tr("New"), "rematch", new),
        flow.cup_key(),
        None,
        None,
        Key(trc("first screen", "Home"), "home", flow.stage.go_home),
    ]
    end = View(tr("Tonight's cup"), card, keys, new)
    end.corner, end.tune = tr("{roll} New cup"), "champion"
    end.fanfare = (card.picture, tr("CHAMPION!") if alone else tr("CHAMPIONS!"))
    if alone:
        end.colour = monsters.COLOURS[who]
    return end


class _Called(Card):
    place = 1  # its line in the cup's table, which the page keeps secret until it has been called


class _Throne(_Called):
    """The guests spin past under a crown, which comes down on the champion."""

    motion = SPUN
    rivals: "list[str]"

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("big", self.picture, 0, 2)
        canvas.sprite("key", "crown", 5, 8)
        canvas.headline(self.headline, TEXT_X, 1)
        for page, line in enumerate((self.first, self.second, str(self.foot)), 3):
            canvas.text(line, TEXT_X, page)

    def tumble(self, canvas: Canvas, progress: int, frame: int) -> None:
        canvas.clear(1)
        to_go = (255 - ease_out(progress)) * _PASSING * 40 // 255  # columns, 40 a portrait
        for place in range(max(0, to_go // 40 - 2), to_go // 40 + 3):
            who = self.rivals[place % len(self.rivals)] if place else self.picture
            canvas.sprite("big", who, WIDTH // 2 - 16 + to_go - 40 * place, 28)
        canvas.sprite("key", "crown", WIDTH // 2 - 11, 9 + progress * progress // 5500)
