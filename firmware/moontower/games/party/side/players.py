"""Who is here, and whose seat the Phantom plays."""

from moontower.games.party.evening import GENTLE, GUEST, MONSTERS, MOST_PLAYERS, PHANTOM, SHARP
from moontower.games.party.side.chooser import Chooser
from moontower.games.party.table import LOBBY, PICKING
from moontower.games.shared import monsters
from moontower.show.bodies import Row
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from moontower.games.party.flow import PartyFlow
    from moontower.show.view import View

# Translators: who plays a seat: not the Phantom, or how well it does; six letters at most
_MINDS = (later("no"), later("gentle"), later("sharp"))


def begin(flow: "PartyFlow", with_phantom: bool = False) -> None:
    guests = _Guests(flow)
    guests.with_phantom = with_phantom
    guests.open()


def choose_minds(flow: "PartyFlow") -> None:
    _Minds(flow).open()


def first_players(flow: "PartyFlow") -> "View":
    """The picker as the game's own screen, where the flow keeps its place in the pages."""
    table = flow.table
    roster = table.evening.roster

    def done() -> None:
        if len(table.evening.roster) == 1:
            table.evening.roster.append(PHANTOM)
        table.phase, flow.pager = LOBBY, None

    # Until the picking is under way, the fourth key is the cup's, or Help's on a new evening.
    played = any(table.evening.places[0])
    untouched = not flow.pager and len(roster) <= played
    guests = _Guests(flow, flow.pager)
    view = guests.view()
    if untouched:
        more = view.keys[4]
        assert more and more.action
        turn = more.action

        def turn_page() -> None:
            flow.pager = guests.pager
            turn()

        more.action = turn_page
        view.keys = list(view.keys[:3]) + [flow.cup_key() if played else flow.help_key(), more]
        assert isinstance(view.body, Row)
        view.body.tiles = view.body.tiles[:3]
    else:
        flow.pager = guests.pager
    if not [monster for monster in roster if monster != PHANTOM]:
        view.corner, view.roll = (
            "",
            lambda: flow.stage.refuse(tr("{down} Pick a monster first {down}")),
        )
    else:
        view.corner = (
            tr("{roll} Done")
            if len(roster) > 1
            else tr("{roll} v {phantom} Phantom", spoken="Roll: Play the Phantom")
        )
        view.roll = flow.action(done)
    return view


class _Door(Chooser):
    """A chooser whose keys bring monsters in and send them home."""

    def _join(self, monster: int) -> None:
        flow, stage = self.flow, self.flow.stage
        if len(self.table.evening.roster) == MOST_PLAYERS:
            stage.refuse(tr("The party is full at %(n)d", n=MOST_PLAYERS))
            return

        def join() -> None:
            if not stage.depth:
                self.table.phase = PICKING  # or the lobby would cut in at the second player
            when = flow.join(monster)
            if when:
                stage.announce(monsters.face(MONSTERS[monster]) + " " + when)

        flow.edit(join)
        stage.announce(tune=MONSTERS[monster])

    def _part(self, monster: int) -> None:
        flow, table = self.flow, self.table

        def part() -> None:
            if table.in_game(monster):
                table.gone.append(monster)
                flow.leave(monster)
                flow.tidy()
                flow.stage.announce(tr("%(name)s has left", name=monsters.badge(MONSTERS[monster])))
            evening = table.evening
            evening.roster = [other for other in evening.roster if other != monster]
            evening.bench = [other for other in evening.bench if other != monster]
            evening.minds[monster] = GENTLE if monster == PHANTOM else GUEST

        flow.edit(part)

    def _here(self, monster: int) -> bool:
        return monster in self.table.evening.roster or self.table.in_game(monster)


class _Guests(_Door):
    """A press brings a monster in, to the next seat, or sends it home."""

    title = later("Who plays?")
    with_phantom = False  # its key, which leads to the seats that it plays, is the last one here

    def choices(self) -> "Sequence[int]":
        # The Phantom comes in by its own key, but it leaves as anybody does.
        return range(PHANTOM + (self.with_phantom or self._here(PHANTOM)))

    def line(self) -> str:
        if self.table.under_way():
            return tr("Press to join, hold to leave")
        roster = self.table.evening.roster
        shown = monsters.badge if len(roster) <= 2 else monsters.face
        return " ".join([shown(MONSTERS[monster]) for monster in roster]) or tr(
            "Pick monsters in seat order"
        )

    def tag(self, monster: int) -> str:
        return tr("{check} in") if self._here(monster) else ""

    def needs_hold(self, monster: int) -> bool:
        return self.table.under_way() and self._here(monster)

    def choose(self, monster: int) -> None:
        if monster == PHANTOM and self.with_phantom:
            choose_minds(self.flow)
        elif self._here(monster):
            self._part(monster)
        else:
            self._join(monster)


class _Minds(_Door):
    """Each press steps through off, gentle and sharp. The Phantom also has a seat of its own."""

    title = later("The Phantom")

    def choices(self) -> "Sequence[int]":
        return [PHANTOM] + [monster for monster in range(PHANTOM) if self._here(monster)]

    def line(self) -> str:
        return tr("Which seats does it play?")

    def tag(self, monster: int) -> str:
        mind = self.table.evening.minds[monster] if self._here(monster) else GUEST
        return tr(_MINDS[mind])

    def choose(self, monster: int) -> None:
        minds = self.table.evening.minds
        if not self._here(monster):
            self._join(monster)
        elif monster != PHANTOM:
            self._set(monster, (minds[monster] + 1) % 3)
        elif minds[monster] == GENTLE or self.table.in_game(monster):
            self._set(monster, GENTLE + SHARP - minds[monster])
        else:
            self._part(monster)

    def _set(self, monster: int, mind: int) -> None:
        def possess() -> None:
            self.table.evening.minds[monster] = mind

        self.flow.edit(possess)
