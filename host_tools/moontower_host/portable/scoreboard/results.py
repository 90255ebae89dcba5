"""How each game last ended, read from its save. page/past.js makes Past games of it.

A table counts the games that have ended on it, and Back takes the count back with the result. So
whoever misses some steps can still tell a new result from a corrected or a withdrawn one.
"""

from moontower import games
from moontower.store import progress
from moontower.words import tr, trc
from moontower_host.portable.scoreboard import board_game, cup
from moontower_host.portable.scoreboard.sheet import OUT, WON, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.store import Store
    from moontower_host.portable.scoreboard.sheet import Sheet


def saved(store: "Store") -> "dict[str, Sheet | None]":
    """By game: the `number` of its latest result and that one's `rows`, or None without a save."""
    results: dict[str, Sheet | None] = {}
    for name in ("haunted",) + games.PARTY_GAMES:
        packed, results[name] = progress.table(store, name), None
        if packed:
            try:
                number, rows = (board_game.result if name == "haunted" else _party_result)(packed)
            except (ValueError, IndexError):  # the tower will offer to erase it
                continue
            results[name] = {"title": games.title(name), "number": number, "rows": rows}
    return results


def _party_result(packed: bytes) -> "tuple[int, list[Sheet]]":
    from moontower.games.party.table import last_game_in

    number, record = last_game_in(packed)
    return number, party_rows(record) if record else []


def party_rows(record: bytes) -> "list[Sheet]":
    """The players of a party game in the tower's own order, from the tower's own record."""
    from moontower.games.party.side import last_game as kept

    champion, kind, entries = kept.split(record)
    rows = []
    for entry in entries:
        marks, score, last = entry[0], entry[1], entry[-1]
        won, note = marks & 15 == champion, ""
        cells: list[int | str] = [score]
        if kind in (kept.WINNER_STAYS, kept.BRACKET, kept.LEAGUE):
            margin = [f"{last - kept.EVEN:+d}" if last != kept.EVEN else 0]
            cells = margin[kind == kept.BRACKET :] + [f"{score >> 4}-{score & 15}"]
        if marks & kept.LEFT:
            won, note = False, trc("went home", "left")
        elif kind == kept.WINNER_STAYS:
            won = (score >> 4, last) == (entries[0][1] >> 4, entries[0][2])
        elif kind == kept.BRACKET:
            note = tr(kept.ROUNDS[marks >> 4]) if marks >> 4 else ""
        elif marks & kept.TIED and kind == kept.LEAGUE:
            note = tr("won the play-off") if won else tr("lost the play-off")
        elif marks & kept.TIED:
            note = tr("lost the tie") if last == 255 else tr("bonus %(n)d", n=last)
        state = WON if won else OUT if marks & kept.LEFT else ""
        rows.append(row(cup.monster(marks & 15), cells, state, note))
    # An earlier release kept only the winner of a walkover.
    return rows or [row(cup.monster(champion), [""], WON)]
