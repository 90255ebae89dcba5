"""`make lint` notices a misspelt picture or tune, however the code comes by its name."""

import re

from lint import names

# A word after ¿ must be reported, and no other.
PLANTED = {
    "firmware/moontower/games/planted.py": """
from moontower.games.shared import monsters
from moontower.show.bodies import Card, Row
from moontower.show.view import Key
from moontower.words import later, tr

_PAGES = (("chest", "wins", "treat"), ("¿chset", "loses", "¿traet"))
_SOFTER = {"chest": "¿cta", "¿chets": "cat"}
_COLOURS = {"witch": 1, "frank": 2, "mummy": 3, "bones": 4, "¿jakc": 5}
_FACES = (later("witch"), later("frank"), later("mummy"), later("bones"), later("¿jcak"))
_FIRST = [page[0] for page in _PAGES].index("¿chesst")

class Planted(Card):
    def __init__(self, shown):
        super().__init__(shown, "", "")

def screens(stage, canvas, view, face, page):
    "A docstring's {braces} are no marks."
    Key("Door", "¿dor"), Key("Door", icon="¿dooor"), Key("Door", "door" if face else "¿wheel")
    Planted("¿torphy")
    Planted("tropy")  # not a picture
    Card(f"moon{face}"), Card(f"¿moo{face}"), Card("own_" + page), Card("¿own" + page)
    tiles = ["die1", "¿die7"]
    tiles.append(("held%d" if face else "¿dye%d") % face)
    tiles[0] = "¿glod"
    Row(tiles)
    picture, _, view.tune = _PAGES[page]
    Card(picture), Card(_SOFTER.get(picture))
    view.fanfare = ("¿bansee", "BOO")
    stage.announce("{back} Undid", "¿bakc")
    canvas.picture("key", "¿cnady", 0, 0)
    monsters.badge("¿wich")
    return tr("%(name)s takes {candy} {¿cadny}", name=f"{page} {{die{face}}} {{¿dei{face}}}")
""",
    "host_tools/moontower_host/web/page/planted-rulebook.js": """
picture("trophy"), picture("¿trohpy"), picture(who ?? "¿towre"), picture(`tile/¿di${face}`);
const RULES = { picture: "¿deul", steps: [["door ¿candy4 mini/¿crwn", "Knock."]] };
""",
}


def test_misspelt_names_are_reported_with_their_lines():
    # The rest would only make it slower.
    drawing = re.compile(r"moontower/(show|core|games/shared)/")
    files = {file: text for file, text in names.sources().items() if drawing.search(file)}
    files |= {file: text.replace("¿", "") for file, text in PLANTED.items()}
    reports = "\n".join(fault for fault in names.faults(files) if "planted" in fault)
    assert set(re.findall(r"(.*):(\d+): art/ has no (?:\w+/)?(\w+)", reports)) == {
        (file, str(number), word)
        for file, text in PLANTED.items()
        for number, line in enumerate(text.split("\n"), 1)
        for word in re.findall(r"¿(\w+)", line)
    }
