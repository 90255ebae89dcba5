"""What the page's Scoreboard is told. In any of its words, "{witch}" stands for that guest's name.

A game may add `moon`, `throw`, `hands`, `bracket` or `cup`, which page/scoreboard.js shows with the
rows. `results` is for Past games: see results.py.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Sheet = dict[str, Any]

# What sets a row apart.
TURN = "turn"
WON = "won"
OUT = "out"
WAITING = "waiting"


def new_sheet(game: str, title: str) -> "Sheet":
    """`columns` heads each row's `cells`, and `stake` is the line that says what is going on."""
    return {"game": game, "title": title, "stake": "", "columns": [], "rows": []}


def row(who: str, cells: "Sequence[object]", state: str = "", note: str = "") -> "Sheet":
    """A cell is a figure or a `token`. In a finished game, the last is the player's result."""
    return {"who": who, "cells": list(cells), "state": state, "note": note}


def token(picture: str, words: str, lit: bool) -> "Sheet":
    return {"picture": picture, "words": words, "lit": lit}


def guest(who: str) -> str:
    return "{" + who + "}"


def best_first(rows: "list[Sheet]", merits: "Sequence[Any]") -> "list[Sheet]":
    """The highest merit first, and equals as they were: MicroPython's sort is not stable."""
    order = sorted([(merit, -at) for at, merit in enumerate(merits)], reverse=True)
    return [rows[-at] for _, at in order]
