"""What the side screens share: a view in the game's colours, and rows to pick from."""

from moontower.games.shared import monsters
from moontower.games.shared.moon import GHOST_COLOURS
from moontower.rules.haunted import BANSHEE
from moontower.show.bodies import Row
from moontower.show.view import View
from moontower.words import later, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Final

    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.view import Action, Body, Key

_LABELS: "Final" = (later("Green"), later("Yellow"), later("Purple"), later("Ban\xadshee"))


def ghost_label(ghost: int) -> str:
    """The spaces keep the two long ones apart."""
    return " " * (ghost == 3) + tr(_LABELS[ghost - 1]) + " " * (ghost == 2)


def ghost_marks(ghosts: "Sequence[int]") -> str:
    """Their small pictures and numbers, to set in a line of text."""
    marks = ["{banshee}" if ghost == BANSHEE else "{ghost}%d" % ghost for ghost in sorted(ghosts)]
    return (" " if len(marks) < BANSHEE else "").join(marks)  # all four only just fit a line


def dialog(
    flow: "HauntedFlow",
    title: str,
    body: "Body",
    keys: "Sequence[Key | None]",
    roll: "Action | None" = None,
) -> View:
    """Without `roll`, Roll is the way out."""
    view = View(title, body, keys, roll or flow.stage.close_all)
    view.corner = "" if roll else tr("{roll} {close} Close")
    view.moon = flow.game.tracker
    view.colour = monsters.COLOURS[flow.table.costumes[flow.game.seat]]
    return view


def pick_player(
    flow: "HauntedFlow",
    title: str,
    question: "str | Sequence[str]",
    key: "Callable[[int], Key]",
    without: "Sequence[int]" = (),
) -> View:
    """A portrait over each seat's key, which glows in that player's colour."""
    costumes = flow.table.costumes
    tiles = ["" if seat in without else costume for seat, costume in enumerate(costumes)]
    keys = [key(seat) if tile else None for seat, tile in enumerate(tiles)]
    view = dialog(flow, title, Row(tiles, question), keys)
    view.key_colours = [monsters.COLOURS[costume] for costume in costumes]
    return view


def pick_ghost(
    flow: "HauntedFlow",
    seat: int,
    question: str,
    key: "Callable[[int], Key]",
    without: "Sequence[int]" = (),
    last: "tuple[str, Key | None]" = ("", None),
) -> View:
    """The same for the ghosts, asked of `seat`. `last` is a tile and a key for the fifth place."""
    tiles, keys = ["", "", "", "", last[0]], [None, None, None, None, last[1]]
    for ghost in flow.game.tracker.ghosts:
        if ghost not in without:
            tiles[ghost - 1] = "banshee" if ghost == BANSHEE else f"ghost{ghost}"
            keys[ghost - 1] = key(ghost)
    costume = flow.table.costumes[seat]
    view = dialog(flow, monsters.badge(costume), Row(tiles, question), keys)
    view.colour = monsters.COLOURS[costume]
    view.key_colours = [GHOST_COLOURS[ghost] for ghost in range(1, BANSHEE + 1)] + [view.colour]
    return view
