"""Choosing who plays, and in what order."""

from moontower.games.haunted.table import AGAIN, COSTUME, COSTUMES, TURN, Event
from moontower.games.shared import monsters
from moontower.show.bodies import Card, Row
from moontower.show.view import Key, View
from moontower.store.settings import PARTS
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.haunted.flow import HauntedFlow


_PLACES: "Final" = (later("1st"), later("2nd"), later("3rd"), later("4th"), later("5th"))
_SET_UP: "Final" = 20  # a lesson; cards.py has the others


def view(flow: "HauntedFlow") -> View:
    table, settings = flow.table, flow.stage.settings
    rematch = not flow.picking and (table.costumes or table.last_game)
    shown = _rematch(flow) if rematch else _picker(flow)
    if flow.picking:  # which leaves no key for it
        shown.corner = tr("Hold {back}: Help", spoken="Hold Back for Help")
    elif not (settings.real_dice or all([settings.is_set(part) for part in PARTS])):
        # Translators: the tower has guessed the faces of the box's dice. Help says more.
        shown.corner = tr("Check dice: Help")
    if table.costumes:
        shown.colour = monsters.COLOURS[table.costumes[-1]]
    return shown


def _rematch(flow: "HauntedFlow") -> View:
    """The costumes are remembered, which leaves keys free for Help and the last game's scores."""
    from moontower.games.haunted.side.last_game import key

    faces = " ".join([monsters.face(costume) for costume in flow.table.costumes])
    card = Card("haunted_house", tr("READY?"), tr("Order of play:"), faces or tr("nobody yet"))
    card.foot = tr("{roll} Start")
    who = Key(tr("Who?"), "players", lambda: _pick(flow))
    keys = [who, key(flow), None, flow.help_key()]
    return View(tr("Costumes"), card, keys, lambda: _start(flow))


def _picker(flow: "HauntedFlow") -> View:
    chosen = flow.table.costumes

    def key(costume: str) -> Key:
        if costume in chosen:
            return Key(tr(_PLACES[chosen.index(costume)]), "yes", lambda: _switch(flow, costume))
        return Key(monsters.label(costume), "", lambda: _switch(flow, costume))

    line = tr("Pick 2 to 5 costumes")
    if len(chosen) >= 2:
        line = " ".join([monsters.face(costume) for costume in chosen]) + "  " + tr("{roll} Start")
    elif not flow.picking:
        line = flow.coach(_SET_UP, tr("New? Help lays the table.")) or line
    heading = (tr("Who is playing?"), line)
    keys = [key(costume) for costume in COSTUMES]
    tiles = COSTUMES if flow.picking else COSTUMES[:3]
    if not flow.picking:
        keys[3:] = [flow.help_key(), Key(tr("More"), "more", lambda: _pick(flow))]
    shown = View(tr("Costumes"), Row(tiles, heading), keys, lambda: _start(flow))
    colours = [monsters.COLOURS[costume] for costume in tiles]
    shown.key_colours = colours + [shown.colour] * (len(keys) - len(tiles))
    return shown


def _pick(flow: "HauntedFlow") -> None:
    flow.picking = True


def start_over(flow: "HauntedFlow", for_good: bool = True) -> None:
    def clear() -> None:
        table = flow.table
        if table.finished():
            from moontower.games.haunted.side.last_game import pack

            table.last_game = pack(table)
            table.played = table.played + 1 & 255
        table.game = table.aside = None
        table.counts, table.dialled, table.stayed = [], {}, [0] * len(COSTUMES)
        table.fixed, table.last, table.quiet = False, AGAIN, 0

    flow.picking = False
    flow.referee.start_over(clear, for_good)
    flow.stage.close_all()


def again(flow: "HauntedFlow") -> None:
    """One tap starts a rematch, so Back must still lead to the scores."""
    start_over(flow, for_good=False)


def _switch(flow: "HauntedFlow", costume: str) -> None:
    def switch() -> None:
        chosen = flow.table.costumes
        flow.table.last = COSTUME
        if costume in chosen:
            chosen.remove(costume)
        else:
            chosen.append(costume)
            flow.stage.announce(tune=costume)

    flow.play(switch)
    flow.picking = bool(flow.table.costumes)


def _start(flow: "HauntedFlow") -> None:
    table, settings = flow.table, flow.stage.settings

    def start() -> None:
        table.game = Haunted(table.costumes, settings.parts(), settings.banshee_bites_each)
        table.event, table.last = Event(TURN, 0), TURN

    if len(table.costumes) < 2:
        flow.picking = flow.picking or bool(table.costumes or table.last_game)
        flow.stage.refuse(tr("{down} Pick 2 or more"))
    else:
        from moontower.rules.haunted import Haunted

        flow.play(start)
