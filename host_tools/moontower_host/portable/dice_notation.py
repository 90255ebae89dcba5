"""Reads dice as players write them: "d20 2d6", "2d6+3", "4d6kh3", "d%", "4dF", "3W6 v 2W6"."""

from moontower.store.side.sets import FATE, MOST_DICE, MOST_SIDES
from moontower_host.portable.quoting import quote

DIGITS = "0123456789"
LARGEST_NUMBER = 9999
HOW = "write dice as in d20 2d6, 2d6+3 or 4d6kh3"

_AGAINST = ("v", "vs", "vs.")
# What the tower lacks, by the marks that give it away. The first to match names it.
_LACKS = (
    (("!",), "exploding dice"),
    (("(", ")", "[", "]", "{", "}"), "brackets"),
    (("*", "/", "\u00d7"), "multiplying or dividing"),
)
_LACKS_AFTER_A_DIE = (
    (("min", "max", "mi", "ma"), "lowest or highest results"),
    (("r",), "rerolls"),
    (("<", ">", "=", "cs", "cf"), "counting of successes"),
    (("d",), "dropping; say which to keep, as in 4d6kh3"),
    (("k",), "keeping but kh and kl, as in 4d6kh3"),
    (("e", "x"), "exploding dice, or multiplying"),
    (("s",), "sorting but that of a battle, as in 3d6 v 2d6"),
)


def read(text: str, dice: "list[str]", rules: "dict[str, int]") -> None:
    """Add to a set's `dice` and `rules`. A ValueError gives the cause."""
    sign = ""
    words = _words(text)
    for index, word in enumerate(words):
        if word in ("+", "-"):
            if sign == "-":
                raise ValueError("a minus needs a number after it, as in d8 - 1")
            sign = word
            continue
        if not word.strip(DIGITS):
            if not (sign or (index == 0 and words[1:2] == ["+"])):
                raise ValueError(f'"{quote(word)}" is not a die; to add it, put + before it')
            bonus = _number(word) * (-1 if sign == "-" else 1) + rules.get("bonus", 0)
            if abs(bonus) > LARGEST_NUMBER:
                raise ValueError(f"a modifier is from -{LARGEST_NUMBER} to {LARGEST_NUMBER}")
            rules["bonus"] = bonus
        elif word in _AGAINST:
            if "versus" in rules:
                raise ValueError("a battle has only two sides, as in 3d6 v 2d6")
            rules["versus"] = len(dice)
        elif sign == "-" and word in ("l", "h"):
            raise ValueError(f"the tower has no {_LACKS_AFTER_A_DIE[3][1]}")
        else:
            _read_dice(word, dice, rules)
            if sign == "-":
                raise ValueError(f"-{quote(word)}: the tower has no subtracting of dice")
        sign = ""
    if sign == "-":
        raise ValueError("a minus needs a number after it, as in d8 - 1")


def begins_with_dice(text: str) -> bool:
    """Whether it can only be meant as dice, even among faces. "W6" and "dF" may well be words."""
    words = text.lower().replace(",", " ").replace("+", " ").split()
    count, d, sides = words[0].partition("d") if words else ("", "", "")
    return bool(d and sides) and not (count + sides).strip(DIGITS)


def _words(text: str) -> "list[str]":
    words = []
    for word in text.lower().replace(",", " ").replace("+", " + ").replace("-", " - ").split():
        left, v, right = word.partition("v")
        if v and right and left and left[-1] in DIGITS:  # 3d6v2d6
            words += [left, v, right.lstrip("s")]
        else:
            words.append(word)
    return [word for word in words if word]


def _number(digits: str) -> int:
    """Past every limit if it is very long, which `int` would be slow to read."""
    return int(digits) if len(digits) < 10 else 10**9


def _digits_and_rest(text: str) -> "tuple[str, str]":
    rest = text.lstrip(DIGITS)
    return text[: len(text) - len(rest)], rest


def _refuse(word: str, text: str, lacks: "tuple[tuple[tuple[str, ...], str], ...]") -> None:
    for marks, name in lacks:
        if any(mark in text for mark in marks):
            raise ValueError(f"{quote(word)}: the tower has no {name}")


def _read_dice(word: str, dice: "list[str]", rules: "dict[str, int]") -> None:
    digits, rest = _digits_and_rest(word)
    count = _number(digits or "1")
    sides, after = _digits_and_rest(rest[1:])
    if not sides and after[:1] in ("%", "f"):
        sides, after = "100" if after[0] == "%" else FATE, after[1:]
    if dice or digits or sides:  # or else it is only a word, and its marks mean nothing
        _refuse(word, word, _LACKS)
    if rest[:1] not in ("d", "w") or not sides:
        raise ValueError(f'"{quote(word)}" is not a die; {HOW}')
    keep = ""
    if after[:2] in ("kh", "kl"):
        keep, (kept, after) = after[:2], _digits_and_rest(after[2:])
    if after:
        _refuse(word, after, _LACKS_AFTER_A_DIE)
        raise ValueError(f'"{quote(word)}" is not a die; {HOW}')
    if sides != FATE and not 2 <= _number(sides) <= MOST_SIDES:
        raise ValueError(f"{quote(word)} cannot be: a die has 2 to {MOST_SIDES} sides")
    if not 1 <= count <= MOST_DICE:
        raise ValueError(f"{quote(word)} cannot be: a set has 1 to {MOST_DICE} dice")
    if keep:
        number = _number(kept or "1")
        if not 1 <= number <= count:
            raise ValueError(f"{quote(word)} cannot be: keep at least one die, and at most all")
        if number < count:
            if "keep" in rules:
                raise ValueError(f"{quote(word)}: a set may have only one kh or kl")
            rules["keep"] = number if keep == "kh" else -number
            rules["first"], rules["end"] = len(dice), len(dice) + count
    add(dice, FATE if sides == FATE else str(int(sides)), count)


def add(dice: "list[str]", die: str, count: int = 1) -> None:
    dice += [die] * count
    if len(dice) > MOST_DICE:
        raise ValueError(f"it has more than {MOST_DICE} dice, which is the limit")
