"""The stored form of a set of dice. Each of the owner's has a record, which `set_files` reads.

A set is a list of lines: its name, DICE or SPINNERS, and then a line for each die. A numbered die
is its count of sides, as in "20", and a Fate die is FATE. Any other is its faces with commas
between, as in "yes,no,0". After DICE come any of the RULES that it has: "dice throws=3 total=0".
"""

from moontower.words import capitals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

RECORDS = ("set1", "set2", "set3", "set4", "set5", "set6", "set7", "set8")
DICE = "dice"
SPINNERS = "spinners"
FATE = "F"
RULES = ("bonus", "keep", "first", "end", "versus", "throws", "total")
MOST_DICE: "Final" = 10
MOST_SIDES: "Final" = 100
LONGEST_NAME: "Final" = 16


class Set:
    bonus = 0  # added to the total
    keep = 0  # of dice[first:end], only this many of the highest count; below 0, of the lowest
    first = 0
    end = 0
    versus = 0  # in a battle, how many dice are on the left
    throws = 0  # the most in one hand, if there is a limit
    total = 1  # 0 if its numbers are not added up

    def __init__(self, lines: "Sequence[str]") -> None:
        kind, *rules = lines[1].split()
        self.name = lines[0]
        self.spinner = kind == SPINNERS
        self.dice = lines[2:]
        for rule in rules:
            name, number = rule.split("=")
            setattr(self, name, int(number))

    def pieces(self) -> "list[str]":
        """It as players write it, in order: "2d20kh1 d4+3", and the line of each die of faces."""
        pieces = [""]
        count = 0
        for end, die in enumerate(self.dice, 1):
            count += 1
            if "," in die:
                pieces += [die, ""]
            elif die in self.dice[end : end + 1] and end not in (self.first, self.end, self.versus):
                continue
            else:
                pieces[-1] += f" {count}d{die}" if count > 1 else " d" + die
                if end == self.end:
                    pieces[-1] += ("kh%d" if self.keep > 0 else "kl%d") % abs(self.keep)
                if end == self.versus:
                    pieces[-1] += " v"
            count = 0
        if self.bonus:
            pieces[-1] += "%+d" % self.bonus
        return [piece.strip() for piece in pieces if piece]

    def notation(self) -> str:
        """Its one piece, or "" if any die has faces of its own."""
        pieces = self.pieces()
        return "" if len(pieces) > 1 or "," in pieces[0] else pieces[0]


def sides(die: str) -> int:
    return die.count(",") + 1 if "," in die else 3 if die == FATE else int(die)


def face(die: str, side: int) -> str:
    """What is on this side, from 0. A Pico is slow to make a str, so it makes only that one."""
    if die == FATE:
        return ("-1", "0", "+1")[side]
    return die.encode().split(b",")[side].decode() if "," in die else str(side + 1)


def key(name: str) -> bytes:
    """Equal for two names that count as the same."""
    return capitals(name).encode()
