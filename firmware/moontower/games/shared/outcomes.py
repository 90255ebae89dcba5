"""What the board game's dice and spinner look and sound like, in a game or out of one."""

from moontower.games.shared.thrown import DieCard, SpinCard
from moontower.rules import parts as faces
from moontower.show.bodies import Card
from moontower.show.view import Key
from moontower.words import later, tr, trn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Final

    from moontower.rules.parts import Parts
    from moontower.rules.tracker import Tracker
    from moontower.store.settings import Thrown

PUMPKIN: "Final" = 0
GHOST: "Final" = 1
HOUSE: "Final" = 2
SPINNER: "Final" = 3
# By the numbers above: the part's name in Parts and in the art, its title, and its key label.
PARTS: "tuple[tuple[Thrown, str, str], ...]" = (
    ("pumpkin_die", later("Pumpkin Die"), later("Move")),
    ("ghost_die", later("Ghost Die"), later("Ghost")),
    ("house_die", later("House Die"), later("House")),
    ("spinner", later("Spinner"), later("Spin")),
)

SAME_ROLL = later("{same} Same roll")

_CANDIES: "Final" = ("candy1", "candy2", "candy3")
_NOTHING = later("No candy, and no token.")
# face: picture, headline, text, tune
_SPECIALS = {
    faces.NO_ONE_HOME: ("no_one_home", later("NO ONE HOME"), _NOTHING, "nothing"),
    faces.OUT_OF_CANDY: ("out_of_candy", later("OUT OF CANDY"), _NOTHING, "nothing"),
    faces.SPIN_AGAIN: ("spin_again", later("SPIN AGAIN"), "", "again"),
    faces.CANDY_AND_AGAIN: (
        "candy_again",
        later("1 CANDY"),
        later("Take 1 candy and roll again!"),
        "again",
    ),
    faces.BOO: ("boo", later("BOO!"), later("Drop a candy, and run 2 spaces away."), "boo"),
    faces.PORTAL: (
        "portal",
        later("PORTAL!"),
        later("The player on your right picks which."),
        "portal",
    ),
    faces.BOOST: ("boost", later("BOOST!"), later("Take an extra one, even a used one."), "treat"),
}


def faces_of(parts: "Parts", part: int) -> "tuple[int, ...]":
    sides: tuple[int, ...] = getattr(parts, PARTS[part][0])
    return sides


def part_keys(throw: "Callable[[int], object]") -> "list[Key | None]":
    """A key for each of the three dice and the spinner."""

    def key(part: int) -> Key:
        return Key(tr(PARTS[part][2]), PARTS[part][0], lambda: throw(part))

    return [key(part) for part in range(len(PARTS))]


def pumpkin_card(headline: str, first: str, second: str = "", face: int = 5) -> Card:
    return DieCard(Card("pumpkin_die", headline, first, second), "pumpkin_die", face)


def thrown(parts: "Parts", part: int, face: int) -> Card:
    """The card for a face, which arrives by a throw. Callers reword it for the moment.

    A face of 0 is a real Pumpkin Die or Ghost Die, which only the players see.
    """
    if not face:
        text = tr("Move yourself by your Pumpkin Die.")
        if part == GHOST:
            text = tr("Move any ghost by your Ghost Die.")
        return Card("own_" + PARTS[part][0], tr("THROW!"), text)
    if part == PUMPKIN:
        # Translators: it follows the headline MOVE 4
        return pumpkin_card(tr("MOVE %(n)d", n=face), tr("along the path."), "", face)
    if part == GHOST:
        text = trn("Move any ghost %(n)d space.", "Move any ghost %(n)d spaces.", face)
        return DieCard(Card("ghost_die", tr("GHOST GOES %(n)d", n=face), text), "ghost_die", face)
    if face in _SPECIALS:
        picture, headline, text, _ = _SPECIALS[face]
        card = Card(picture, tr(headline), text and tr(text))
    else:
        card = Card(_picture(face), trn("%(n)d CANDY", "%(n)d CANDIES", face))
        if part == SPINNER:
            card.first = tr("Put your token on the house.")
        else:
            card.first = tr("Take %(n)d from the bowl.", n=face)
    if part == HOUSE:
        return DieCard(card, "house_die")
    return SpinCard(card, [_picture(side) for side in parts.spinner], parts.spinner.index(face))


def tune(part: int, face: int) -> str:
    if part in (PUMPKIN, GHOST):
        return "ghost" if part == GHOST else "land"
    return _SPECIALS[face][3] if face in _SPECIALS else "treat"


def moon_corner(tracker: "Tracker") -> str:
    """The ghosts that are out and the moon, for the top right of the screen."""
    if tracker.banshee_out:
        return "{ghost}3 {banshee}"
    return "{ghost}%d {moon}%d/%d" % (len(tracker.ghosts), tracker.space, tracker.spaces)


def after_spin_again(card: Card, tracker: "Tracker") -> None:
    """Say what a Spin Again that summoned nobody does."""
    if tracker.banshee_out:
        text = tr(
            "{banshee} is here, so Ghost Die first!",
            spoken="The Banshee is here, so Ghost Die first!",
        )
    else:
        text = tr(
            "{banshee} Banshee flies to {moon} %(n)d.",
            spoken="Banshee flies to space %(n)d.",
            n=tracker.space,
        )
    card.first, card.second = text, ""


def _picture(face: int) -> str:
    return _SPECIALS[face][0] if face in _SPECIALS else _CANDIES[min(face, 3) - 1]
