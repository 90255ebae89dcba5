"""A View as plain text, for scripts and screen readers. The tower itself never loads this."""

from moontower.controls import KEYS
from moontower.show.bodies import Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.show.view import View

# Where a picture means something else than it does alone. Each is replaced in this order.
_PHRASES = (
    ("{back} undoes", "The next Back undoes"),
    ("{back} Undid", "Undid"),
    ("{back} last", "Back undoes the last"),
    ("{back} menu", "Back for the menu"),
    ("{back} 3 s", "Back for 3 seconds"),
    ("Tap {back}", "Tap Back"),
    ("or {roll} ", "or press Roll to "),
    ("and {roll} ", "and Roll "),
    ("!  {roll}", "! {roll}"),
    ("  {roll}", ". {roll}"),
    ("monster {die1}", "monster, a 1,"),
    ("Silver {die4}{die5}", "Silver, a 4 or 5,"),
    ("gold {die6}", "gold, a 6,"),
    ("{roll} =", "Roll means"),
    ("{roll} v ", "Roll: Play the "),
    ("button {roll}", "button, Roll,"),
    ("  {hand} you", ": you"),
    ("} {phantom} plays", "}. The Phantom plays"),
    ("{ghost} Caught", "Caught"),
    ("{banshee} is", "The Banshee is"),
    ("{moon} ", "space "),
    ("{candy} match", "candies match"),
    ("{candy} {candy} {candy} ...", "all of it"),
    ("} {next} {", "} gives {"),
    ("} {next} all", "} gives all"),
    ("{crown} {crown}", "{crown}"),
    ("}{die", "} {die"),
)
# What each small picture says. One that only decorates the words beside it says nothing.
WORDS = {
    "roll": "Roll:",
    "back": "Back",
    "nosave": "(not saving)",
    "warn": "(warning)",
    "mute": "(muted)",
    "hand": "(real dice)",
    "fixed": "(fixed)",
    "crown": "(crown)",
    "lock": "(held)",
    "home": "houses",
    "boost": "BOOst token",
    "glow": "glow stick",
    "secret": "secret candy",
    "candy": "candy",
    "moon": "moon",
    "ghost": "Ghost",
}
WORDS.update({"die%d" % face: str(face) for face in range(1, 7)})
_NAMES = "Witch Vampire Frank Mummy Werewolf Bones Jack Cat Phantom Banshee"
_SILENT = "next close down up pumpkin ghost_die same check cross coin danger star"
WORDS.update({name.lower(): name for name in _NAMES.split()})
WORDS.update(dict.fromkeys(_SILENT.split(), ""))


def spoken(line: str) -> str:
    """`line` with words for its pictures. A picture near its own word is not said twice."""
    for phrase, words in _PHRASES:
        line = line.replace(phrase, words)
    pieces = line.split("{")
    said = rest = pieces[0]
    for piece in pieces[1:]:
        after_name = rest.strip() in _NAMES.split()
        name, _, rest = piece.partition("}")
        word = WORDS[name]
        stem = word.strip("(:").lower()[:5].rstrip(")")
        if name != "roll" and not word.isdigit() and stem in _near(said, name, rest):
            word = ""
        elif name == "star" and rest[:1].isalpha():
            word = "Power ready:"
        elif name == "phantom" and after_name:
            word = "(played by the Phantom)"
        joined = rest[:1] in ",.?;:]'"
        said += ("" if said[-1:] == "[" else " ") + word + ("" if joined else " ") + rest
    return " ".join(said.split()).replace(" ,", ",").replace(" .", ".")


def _near(before: str, name: str, after: str) -> str:
    """The words that a picture may belong to: a monster's follow it, and a count's lead."""
    return (before + after if name in ("home", "fixed", "crown") else after[:24]).lower()


def key_labels(view: "View") -> "list[str]":
    """What each key does; "" where it does nothing."""
    keys = [view.key(index) for index in range(KEYS)]
    labels = [key.name or key.label if key else "" for key in keys]
    return [label.replace("-\n", "").replace("\n", " ").strip() for label in labels]


def describe(view: "View", marks: str, notice: str) -> str:
    top = [spoken(part) for part in (view.title, marks, view.corner)]
    keys = [f"[{number} {label}]" for number, label in enumerate(key_labels(view), 1) if label]
    lines = [spoken(line) for line in notice.split("\n")]
    lines += [" | ".join([part for part in top if part])]
    lines += [spoken(line) for line in view.body.words()] + [" ".join(keys)]
    return "\n".join([line for line in lines if line])


def news(view: "View", notice: str) -> str:
    """What the voice says: any notice, and on a line of its own the view's news or its gist."""
    if view.news:
        gist = view.news()
    else:
        body = view.body.words()[: 2 if isinstance(view.body, Card) else 1]
        gist = " | ".join([spoken(line) for line in [view.title] + body if line.strip()])
    return (spoken(notice.partition("\n")[0]) + "\n" + gist).strip()
