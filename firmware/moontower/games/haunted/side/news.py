"""What the page's voice says of each screen. The tower itself never loads this."""

from moontower.games.haunted import table as kinds
from moontower.games.shared import monsters
from moontower.games.shared.moon import ghost_name
from moontower.rules import parts as faces
from moontower.rules.haunted import BANSHEE, BANSHEE_MOVE, HOUSE_AGAIN, OVER, RESPIN, START
from moontower.show.bodies import Card
from moontower.words import later, tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.flow import HauntedFlow
    from moontower.games.haunted.table import Event
    from moontower.show.view import View

_FACES = {
    faces.NO_ONE_HOME: later("No one is home."),
    faces.OUT_OF_CANDY: later("They are out of candy."),
    faces.SPIN_AGAIN: later("The Banshee flies on."),
    faces.CANDY_AND_AGAIN: later("Take 1 candy."),
    faces.BOO: later("Boo! Drop a candy, and run 2 spaces."),
    faces.PORTAL: later("Go to a portal. The player on your right picks it."),
    faces.BOOST: later("Take an extra Boost token."),
}
_DEEDS = {
    kinds.FLY: later("Fly 5 spaces."),
    kinds.POOF: later("Poof! Go next door, and knock."),
    kinds.HOWL: later("Howl! Send a ghost back to Ghost Start."),
    kinds.BOOST: later("Take the Boost token."),
}


def of(flow: "HauntedFlow", view: "View") -> str:
    table, game = flow.table, flow.table.game
    if not game:
        if len(table.costumes) < 2:
            return tr("Pick 2 to 5 costumes.")
        return tr("%(n)d are playing. Roll starts.", n=len(table.costumes))
    if game.phase == OVER:
        return _counting(flow, view)
    event = table.aside or table.event
    sentences = [] if event.done else _happened(flow, event, view)
    if event.thawed and not table.aside:
        sentences.append(tr("%(ghost)s thaws!", ghost=ghost_name(event.thawed)))
    name = _name(flow, game.seat)
    if table.aside:
        pass
    elif game.phase == START:
        sentences.append(tr("%(name)s, your turn.", name=name))
    elif game.phase == RESPIN:
        sentences.append(tr("Spin again."))
    elif game.phase == HOUSE_AGAIN:
        sentences.append(tr("Roll again."))
    elif game.phase == BANSHEE_MOVE:
        sentences.append(tr("Roll for a ghost."))
    elif not sentences:
        sentences.append(tr("%(name)s, it is still your turn.", name=name))
    return " ".join(sentences)


def question(flow: "HauntedFlow", about: int) -> str:
    name = _name(flow, flow.game.seat)
    if about == kinds.HOME:
        return tr("%(name)s, are you home? Roll for yes, key 5 for no.", name=name)
    return tr("%(name)s, still in the safe zone? Key 5 for yes, Roll for no.", name=name)


def _name(flow: "HauntedFlow", seat: int) -> str:
    return monsters.name(flow.table.costumes[seat])


def _happened(flow: "HauntedFlow", event: "Event", view: "View") -> "list[str]":
    kind, details, name = event.kind, event.details, _name(flow, event.seat)
    face = details[0] if details else 0
    if kind in _DEEDS:
        return [tr(_DEEDS[kind])]
    if kind == kinds.MOVE and face:
        return [tr("%(name)s moves %(n)d.", name=name, n=face)]
    if kind in (kinds.GHOST_MOVE, kinds.BANSHEE_ROLL, kinds.REPEL):
        return _ghost_move(flow, event)
    if kind == kinds.SPIN:
        if event.boosted:
            return [tr(_DEEDS[kinds.BOOST])]
        if details[1] == BANSHEE:
            return [tr("The Banshee comes out of the Haunted House!")]
        if details[1]:
            return [tr("A new ghost! Put Ghost %(n)d on the board.", n=details[1])]
        if flow.game.phase == BANSHEE_MOVE:
            return [tr("The Banshee is here.")]
        return [tr("Trick or treat!"), _face(face)]
    if kind == kinds.HOUSE_ROLL:
        return [tr("Take a glow stick.")] * details[1] + [_face(face)]
    if kind == kinds.COFFIN:
        return [tr("Take all the coffin's candy!") if details[1] else tr("Take just one candy.")]
    if kind == kinds.HOME:
        return [tr("%(name)s is home!", name=name)] + [tr("Put that ghost back.")] * any(
            details[1:]
        )
    if kind == kinds.WRAP:
        return [tr("%(ghost)s is frozen for one round.", ghost=ghost_name(face))]
    if kind == kinds.RULING:
        return _ruling(name, event, view)
    if kind == kinds.BITE and face:
        return [_count(flow, event.seat, view)]
    if kind == kinds.BITE:
        return [tr("The Banshee bites %(name)s. Roll to count.", name=name)] + _stick(view)
    if kind >= kinds.FREE:
        return [tr("An extra roll: %(face)s", face=_headline(view))]
    return []


def _face(face: int) -> str:
    if face in _FACES:
        return tr(_FACES[face])
    return trn("Take %(n)d candy.", "Take %(n)d candies.", face)


def _ghost_move(flow: "HauntedFlow", event: "Event") -> "list[str]":
    steps = event.details[0]
    frozen = [tr("%(ghost)s is frozen.", ghost=ghost_name(event.frozen))] if event.frozen else []
    if frozen and len(flow.game.tracker.ghosts) == 1:
        return frozen
    if not steps:
        return [tr("Throw for a ghost.")] + frozen
    if event.kind == kinds.REPEL:
        return [
            trn("Push a ghost %(n)d space away.", "Push a ghost %(n)d spaces away.", steps)
        ] + frozen
    return [trn("Move a ghost %(n)d space.", "Move a ghost %(n)d spaces.", steps)] + frozen


def _ruling(name: str, event: "Event", view: "View") -> "list[str]":
    lost = event.details[2] + event.details[3]
    if not lost:
        return [tr("%(name)s loses nothing.", name=name)]
    loss = trn("%(name)s loses %(n)d candy.", "%(name)s loses %(n)d candies.", lost, name=name)
    return [loss] + _stick(view)


def _stick(view: "View") -> "list[str]":
    return [tr("Key 2 uses the glow stick.")] if view.key(1) else []


def _headline(view: "View") -> str:
    return view.body.headline if isinstance(view.body, Card) else ""


def _count(flow: "HauntedFlow", seat: int, view: "View") -> str:
    """The number so far, or else the question."""
    if _headline(view).isdigit():
        return _headline(view)
    return tr("%(name)s, how many candies have you got?", name=_name(flow, seat))


def _counting(flow: "HauntedFlow", view: "View") -> str:
    game, asked = flow.game, len(flow.table.counts)
    if game.winner is not None:
        return tr("%(name)s wins with %(n)d!", name=_name(flow, game.winner), n=max(game.scores))
    if game.winners:
        return tr("It is a tie, on %(n)d!", n=max(game.scores))
    seat = len(game.hauls)
    if not asked or _headline(view).isdigit():
        return _count(flow, seat, view)
    if asked == 1:
        return tr("Draw a secret token. How many candies match it?")
    if asked == 2:
        return tr("How many are the Banshee's favourite?")
    return tr("%(name)s has %(points)s.", name=_name(flow, seat), points=_headline(view))
