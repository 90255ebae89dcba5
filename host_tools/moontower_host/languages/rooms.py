"""How much of the screen a text has, by where it is shown."""

import ast
from dataclasses import dataclass

from moontower.show.bodies import TEXT_X
from moontower.show.canvas import WIDTH

_BESIDE = WIDTH - TEXT_X
_PITCH = {"font": 4.6, "tiny": 4.1, "big": 7.8}  # the pixels of an average letter


@dataclass(frozen=True)
class Room:
    what: str
    font: str  # by its name in a Canvas
    width: int
    lines: int = 1

    def __str__(self) -> str:
        lines = f"{self.lines} lines of " if self.lines > 1 else ""
        return f"{self.what}: {lines}about {int(self.width / _PITCH[self.font])} letters"


KEY = Room("Key under a picture", "tiny", 25)
PLAIN_KEY = Room("Key", "tiny", 25, 2)
TITLE = Room("Title, with the corner", "font", WIDTH)
CORNER = Room("Corner, with the title", "font", WIDTH)
NOTICE = Room("Notice", "font", WIDTH)
HEADLINE = Room("Headline", "big", _BESIDE)
FANFARE = Room("Wide headline", "big", WIDTH)
CARD = Room("Card, with any other line", "font", _BESIDE, 2)
NOTE = Room("Note", "font", _BESIDE, 4)
FOOT = Room("Foot", "font", _BESIDE)
LINE = Room("Line, with anything beside it", "font", WIDTH)
ROOMS = (LINE, KEY, PLAIN_KEY, TITLE, CORNER, NOTICE, HEADLINE, FANFARE, CARD, NOTE, FOOT)

_BY_ARGUMENT: dict[str, tuple[Room | None, ...]] = {
    "Key": (KEY,),
    "View": (TITLE,),
    "Card": (None, HEADLINE, CARD, CARD),
    "Note": (None, NOTE, FOOT),
    "tell": (None, TITLE, NOTE),
    "announce": (NOTICE,),
    "refuse": (NOTICE,),
    "follow_up": (NOTICE,),
}
_BY_FIELD = {
    "title": TITLE,
    "corner": CORNER,
    "headline": HEADLINE,
    "first": CARD,
    "second": CARD,
    "foot": FOOT,
    "fanfare": FANFARE,
}


def room_for(text: ast.AST, parents: dict[ast.AST, ast.AST]) -> Room | None:
    """By what the text is handed to."""
    match parent := parents[text]:
        case ast.IfExp() | ast.BoolOp():
            return room_for(parent, parents)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=arguments):
            if name == "Key" and (len(arguments) < 2 or ast.unparse(arguments[1]) == "''"):
                return PLAIN_KEY
            rooms = zip(arguments, _BY_ARGUMENT.get(name, ()), strict=False)
            return next((room for argument, room in rooms if argument is text), None)
        case ast.Assign(targets=[ast.Attribute(attr=name)]):
            return _BY_FIELD.get(name)
        case ast.Tuple(elts=values):
            match parents[parent]:
                case ast.Assign(targets=[ast.Tuple(elts=targets)]) if len(targets) == len(values):
                    return _BY_FIELD.get(getattr(targets[values.index(text)], "attr", ""))  # type: ignore[arg-type]
                case ast.Assign(targets=[ast.Attribute(attr="fanfare")]):
                    return FANFARE
    return None
