"""The end of a game: the winner's screen, and what to do next."""

from moontower import games
from moontower.games.party.evening import MONSTERS
from moontower.games.party.pictures import draw_scores, score_words
from moontower.games.party.side.cup import award, full, total
from moontower.games.party.side.last_game import places, record, winner_of
from moontower.games.party.table import LOBBY, NOBODY, OVER
from moontower.games.shared import monsters
from moontower.show.bodies import Card
from moontower.show.canvas import Canvas
from moontower.show.view import Key, View
from moontower.words import capitals, tr, trc, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.party.flow import PartyFlow
    from moontower.games.party.pictures import Scores
    from moontower.show.view import Body


class Podium(Card):
    """The winner's card, over the final scores."""

    scores: "Scores" = ()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_scores(canvas, self.scores, 5)

    def words(self) -> "list[str]":
        return super().words() + [score_words(self.scores)]


def close(flow: "PartyFlow") -> None:
    """End the game: count it for the cup, and get the evening ready for the next."""
    table, evening, winner = flow.table, flow.table.evening, winner_of(flow)
    table.phase, table.ended = OVER, table.ended + 1 & 255
    if winner != NOBODY:
        table.stood_in = evening.stands_in(winner)
    evening.hand_seats_back()
    order = evening.bench_order()
    waited = [monster for monster in order if monster not in table.seats]
    evening.bench = [monster for monster in order if monster not in waited] + waited
    award(evening, places(flow), waited)
    table.last_game = record(flow)


def view(flow: "PartyFlow") -> View:
    walkover = flow.walkover()
    card = podium(flow, tr("WALKOVER") if walkover else flow.boast())
    if walkover:
        card.second = tr("The others left")
    else:
        card.scores = flow.scores()
    return ending(flow, card)


def podium(flow: "PartyFlow", headline: str) -> Podium:
    who, evening = MONSTERS[winner_of(flow)], flow.table.evening
    tonight = trn(
        "{crown} %(n)d point tonight", "{crown} %(n)d points tonight", total(evening, who)
    )
    if full(evening):
        tonight = tr("The cup is full")
    won = tr("%(name)s wins", name=monsters.name(who))
    if flow.table.stood_in:
        won = tr("{phantom} won for %(name)s", name=monsters.name(who))
    return Podium(who, headline, won, tonight)


def ending(flow: "PartyFlow", body: "Body", third: "Key | None" = None) -> View:
    """`body`, over the keys that follow any game."""
    rematch = flow.action(lambda: _rematch(flow))
    keys = [
        Key(tr("Again"), "rematch", rematch),
        flow.cup_key(),
        third,
        Key(tr("Change"), "players", flow.action(lambda: _put_away(flow))),
        Key(trc("first screen", "Home"), "home", flow.stage.go_home),
    ]
    title = tr("{fixed} Fix was used") if flow.table.fixes else games.title(flow.name)
    end = View(title, body, keys, rematch)
    end.corner, end.tune = tr("{roll} Rematch"), "win"
    winner = winner_of(flow)
    if winner != NOBODY:
        who = MONSTERS[winner]
        end.colour = monsters.COLOURS[who]
        end.fanfare = (who, tr("%(name)s WINS!", name=capitals(monsters.name(who))))
    return end


def _put_away(flow: "PartyFlow") -> None:
    flow.table.last_game = record(flow)  # the first save format kept none
    flow.table.clear(LOBBY)


def _rematch(flow: "PartyFlow") -> None:
    table = flow.table
    starter, roster, lineup = table.seats[table.first], table.evening.roster, table.lineup()
    _put_away(flow)
    if len(lineup) < 2:
        return
    first = table.first % len(lineup)
    if starter in roster:
        after = roster.index(starter) + 1
        first = len([monster for monster in roster[:after] if monster in lineup]) % len(lineup)
    table.seats = lineup
    flow.begin_game(first)
    table.rematch = 1
    out = [MONSTERS[monster] for monster in table.sitting_out()]
    if out:
        shown = (monsters.badge, monsters.name, monsters.face)[min(len(out), 3) - 1]
        # Translators: who sits this game out
        flow.stage.announce(tr("Out: %(names)s", names=", ".join([shown(who) for who in out])))
