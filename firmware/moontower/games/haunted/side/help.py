"""How to play, and the page of it that fits the moment."""

from moontower.games.haunted import table as kinds
from moontower.games.shared.outcomes import pumpkin_card
from moontower.rules.haunted import OVER, START
from moontower.rules.parts import SPIN_AGAIN
from moontower.show.bodies import Card
from moontower.words import later, tr, trc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

    from moontower.games.haunted.flow import HauntedFlow
    from moontower.show.canvas import Canvas

# The first pages: what goes where, five lines to a page.
_CHECKLIST: "Final" = (
    later("Pawns in the safe zone"),
    later("Tokens with each player"),
    later("Candy in the Pumpkin Bowl"),
    later("Boost tokens at houses"),
    later("Secret tokens face down"),
    later("Ghost 1 on Ghost Start"),
    later("Ghosts 2 and 3 kept aside"),
    later("Banshee on moon space 1"),
    later("Glow sticks: Haunted House"),
    later("The Coffin in its place"),
)
_LISTS: "Final" = 2
# The rest: a picture, a headline and a text for each.
_PAGES: "Final" = (
    ("tower", later("THE BOX"), later("Its rules show each place on the board.")),
    ("dice", later("CHECK DICE"), later("Ours are a guess. Fix them in Setup, Parts.")),
    ("trophy", later("HOW TO WIN"), later("Most points wins. Each candy is a point.")),
    ("witch", later("WHOSE TURN?"), later("When you see your face, it is yours.")),
    ("", later("1: MOVE"), later("Press Roll. Move your pawn on the board.")),
    ("door", later("2: KNOCK"), later("At a new house? Stop and press Knock.")),
    ("candy3", later("TREATS"), later("Take the candy. Put a token on the house.")),
    ("boost", later("BOOST"), later("Is one at the house? Take it: 2 a game.")),
    ("boost", later("ITS POWER"), later("The box's rules say what a Boost does.")),
    ("haunted_house", later("HAUNTED"), later("That key is only for the Haunted House.")),
    ("haunted_house", later("ONCE EACH"), later("Go in once a game, and get a glow stick.")),
    ("coffin_full", later("THE COFFIN"), later("More, then Coffin: win it all, or one on a 1.")),
    ("safe_zone", later("3: END"), later("In the safe zone, Roll ends your turn.")),
    ("ghost1", later("3: GHOST"), later("Outside, press Ghost. Move any one ghost.")),
    ("warning", later("TOO SOON?"), later("Wait! gives you your turn back.")),
    ("own_pumpkin_die", later("REAL DICE"), later("Press where you stop. End with Ghost.")),
    ("boo", later("CAUGHT"), later("A ghost lands on a pawn? Press Caught.")),
    ("boo", later("CAUGHT TOO"), later("So is a pawn that lands on a ghost.")),
    ("ghost3", later("IT COSTS"), later("1, 2 or 3 candies. They go in the coffin.")),
    ("hallowed", later("HOLY GROUND"), later("No ghost can rob you on Hallowed Ground.")),
    ("glow_stick", later("GLOW STICK"), later("Scares off one ghost, or scores a point.")),
    ("spin_again", later("SPIN AGAIN"), later("The Banshee moves 1 along the moon.")),
    ("moon3", later("THE MOON"), later("She wakes 2 ghosts, then comes herself.")),
    ("banshee", later("SHE IS OUT"), later("Now each Spin Again moves a ghost too.")),
    ("banshee", later("BANSHEE"), later("Eats half your candy, 6 at most, only once.")),
    ("power", later("POWERS"), later("Once a game each. Press the star.")),
    ("fly", later("Witch"), later("Flies 5, in place of the Pumpkin Die.")),
    ("poof", later("Vampire"), later("After a spin, jumps next door and knocks.")),
    ("repel", later("Frank"), later("Pushes a ghost away before he moves.")),
    ("wrap", later("Mummy"), later("Freezes a ghost for a round, at any time.")),
    ("wrap", later("ANY TURN"), later("To wrap, press More, Power, then Wrap.")),
    ("howl", later("Werewolf"), later("Sends a ghost back to Ghost Start.")),
    ("home", later("HEAD HOME"), later("Enough candy? Walk your pawn back home.")),
    ("home", later("HOME!"), later("There? Press More, then Go home.")),
    ("home", later("THE END"), later("When all are home, you count up.")),
    ("candy3", later("SCORING"), later("1 a candy, and 1 for a token on a house.")),
    ("secret", later("SECRET"), later("Draw a token. 1 for a pair of that candy.")),
    ("favourite", later("FAVOURITE"), later("1 for a pair of the Banshee's favourite.")),
    ("trophy", later("A TIE?"), later("Most candies wins, then first home.")),
)


def _page(picture: str) -> int:
    """The first page with this picture."""
    return _LISTS + [each[0] for each in _PAGES].index(picture)


class Pages:
    def __init__(self, flow: "HauntedFlow") -> None:
        self._flow = flow
        self.chapters = (
            (0, trc("laying out the board game", "Table"), "parts"),
            (_page("trophy"), tr("A turn"), "pumpkin_die"),
            (_page("boo"), tr("Ghosts"), "ghost"),
            (_page("power"), "  " + tr("Powers"), "power"),
            (_page("home"), tr("Win"), "trophy"),
        )

    def __len__(self) -> int:
        return _LISTS + len(_PAGES)

    def __getitem__(self, page: int) -> Card:
        if page < _LISTS:
            return _Checklist(
                ["{check} " + tr(line) for line in _CHECKLIST[5 * page : 5 * page + 5]]
            )
        picture, headline, text = _PAGES[page - _LISTS]
        if picture == "banshee" and self._flow.stage.settings.gentle_scares:
            picture = "banshee_gentle"
        if picture:
            return Card(picture, tr(headline), tr(text))
        return pumpkin_card(tr(headline), tr(text))


class _Checklist(Card):
    def __init__(self, lines: "list[str]") -> None:
        super().__init__("", "")
        self._lines = lines

    def draw(self, canvas: "Canvas") -> None:
        for page, line in enumerate(self._lines, 1):
            canvas.text(line, 0, page)

    def words(self) -> "list[str]":
        return self._lines


def page(flow: "HauntedFlow") -> int:
    table, game = flow.table, flow.table.game
    if not game or (table.last == kinds.TURN and not flow.asking):
        return 0
    if game.phase == OVER:
        # The three questions have a page each, and the sum goes back to the first.
        return _page("secret") - 1 + len(table.counts) % 3
    event = table.aside or table.event
    kind = flow.asking or event.kind
    over = event.done or kind not in (kinds.GHOST_MOVE, kinds.REPEL)
    if game.phase == START and over and not (flow.asking or table.aside):
        return _page("")
    if kind == kinds.SPIN and event.details[0] == SPIN_AGAIN:
        if game.tracker.banshee_out:
            return _page("banshee")
        return _page("moon3" if event.details[1] else "spin_again")
    picture = {
        kinds.TURN: "door",
        kinds.MOVE: "door",
        kinds.SPIN: "candy3",
        kinds.GHOST_MOVE: "ghost1",
        kinds.SAFETY: "safe_zone",
        kinds.BANSHEE_ROLL: "banshee",
        kinds.RULING: "boo",
        kinds.BITE: "banshee",
        kinds.HOUSE_ROLL: "haunted_house",
        kinds.COFFIN: "coffin_full",
        kinds.POWERS: "power",
        kinds.FLY: "fly",
        kinds.POOF: "poof",
        kinds.REPEL: "repel",
        kinds.WRAP: "wrap",
        kinds.HOWL: "howl",
        kinds.HOME: "home",
    }.get(kind, "boost")  # or an extra throw, which is found beside it
    return _page(picture) + (kind == kinds.BITE)
