"""Haunted Halloween's sheet, and the moon that Just Dice shares with it."""

from moontower_host.portable.scoreboard import sheet as sheets
from moontower_host.portable.scoreboard.sheet import best_first, counted, guest, row, token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from moontower.rules.haunted import Haunted, Tracker
    from moontower.store.settings import Settings
    from moontower_host.portable.scoreboard.sheet import Sheet

_POWERS = {"witch": "fly", "vampire": "poof", "frank": "repel", "mummy": "wrap", "werewolf": "howl"}
_VERDICTS = {
    "score": " wins!",
    "candies": " wins the tie with most candies!",
    "home": " wins the tie: home first!",
    "shared": " share the win!",
}


def fill(sheet: "Sheet", table: "Any", settings: "Settings") -> None:  # noqa: ANN401 - the game's own
    from moontower.rules.haunted import OVER

    game = table.game
    if game is None:
        sheet["stake"] = "Pick costumes, in the order of play"
        sheet["rows"] = [row(costume, ()) for costume in table.costumes]
    elif game.phase == OVER:
        _counting(sheet, game)
    else:
        _playing(sheet, game)
        sheet["moon"] = _moon(game.tracker, settings, game.frozen)


def fill_just_dice(sheet: "Sheet", table: "Any", settings: "Settings") -> None:  # noqa: ANN401
    from moontower.games.just_dice.table import SET

    if table.thing != SET:  # a set is for some other game, which has no moon
        sheet["moon"] = _moon(table.tracker, settings)


def _moon(tracker: "Tracker", settings: "Settings", frozen: "int | None" = None) -> "Sheet":
    banshee = "banshee_gentle" if settings.gentle_scares else "banshee"
    ghosts = []
    for ghost, picture in enumerate(("ghost1", "ghost2", "ghost3", banshee), 1):
        out = ghost in tracker.ghosts
        words = "frozen" if ghost == frozen else "out" if out else "later"
        ghosts.append(token(picture, words, out))
    return {"space": tracker.space, "spaces": tracker.spaces, "ghosts": ghosts}


def _playing(sheet: "Sheet", game: "Haunted") -> None:
    sheet["progress"] = sheets.UNSCORED
    now, then = [guest(game.players[seat].costume) for seat in (game.seat, game.next_seat)]
    sheet["stake"] = f"{now} to play" + f", then {then}" * (then != now)
    sheet["columns"] = ["Power", "Glow", "BOOsts", "Houses"]
    for seat, player in enumerate(game.players):
        ready, home = not player.power_used, seat in game.home
        cells = (
            token(_POWERS[player.costume], "ready" if ready else "used", ready),
            token("glow_stick", "held" if player.glow_stick else "none", player.glow_stick),
            player.boosts + player.extra_boosts,
            player.houses,
        )
        state = sheets.TURN if seat == game.seat else ""
        note = "home" if home else "safe" if player.safe else "bitten" if player.bitten else ""
        sheet["rows"].append(row(player.costume, cells, state, note))


def _counting(sheet: "Sheet", game: "Haunted") -> None:
    """The table keeps the candy, so there is no score until it has been counted."""
    winners, hauls, rows = game.winners, game.hauls, []
    for seat, player in enumerate(game.players):
        if seat < len(hauls):
            candies = counted(hauls[seat].candies, "candy", "candies")
            state = sheets.WON if seat in winners else ""
            rows.append(row(player.costume, [hauls[seat].score], state, candies))
        else:
            rows.append(row(player.costume, ["?"], sheets.TURN if seat == len(hauls) else ""))
    sheet["columns"] = ["Score"]
    if winners:
        names = " and ".join([guest(game.players[seat].costume) for seat in winners])
        merits = [(seat in winners, score) for seat, score in enumerate(game.scores)]
        sheet["progress"], sheet["stake"] = sheets.OVER, names + _VERDICTS[game.decided_by]
        sheet["rows"] = best_first(rows, merits)
    else:
        sheet["progress"], sheet["rows"] = sheets.SCORED, rows
        sheet["stake"] = guest(game.players[len(hauls)].costume) + " counts candy"
