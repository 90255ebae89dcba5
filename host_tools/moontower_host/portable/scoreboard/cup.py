"""The evening's standings, which show between games."""

from moontower import games
from moontower.store import progress
from moontower.words import tr
from moontower_host.portable.scoreboard.sheet import WON, guest, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.party.evening import Evening
    from moontower.store import Store
    from moontower_host.portable.scoreboard.sheet import Sheet


def monster(number: int) -> str:
    from moontower.games.party.evening import MONSTERS

    return MONSTERS[number]


def saved_evening(store: "Store") -> "Evening | None":
    """The evening travels in the save of whichever party game was played last."""
    latest = store.newest(games.PARTY_GAMES)
    packed = progress.table(store, latest) if latest else b""
    if not packed:
        return None
    from moontower.games.party.evening import Evening
    from moontower.games.party.table import evening_in

    evening = Evening()
    try:
        evening.restore(evening_in(packed))
    except ValueError:  # the tower says so when that game is opened
        return None
    return evening


def standings(evening: "Evening") -> "list[Sheet]":
    from moontower.games.party.side.cup import champions
    from moontower.games.party.side.cup import standings as ranked

    crowned = champions(evening)
    return [
        row(who, [points], WON if who in crowned else "", reason if points else "")
        for who, _, points, reason in ranked(evening)
    ]


def fill(sheet: "Sheet", evening: "Evening | None", secret: int) -> None:
    """While the champion is being crowned, the top `secret` places have yet to be called."""
    rows = standings(evening) if evening else []
    champions = [guest(each["who"]) for each in rows if each["state"] == WON]
    if rows:
        sheet["stake"], sheet["columns"], sheet["rows"] = tr("Tonight's cup"), [tr("Points")], rows
    if champions and secret:
        sheet["stake"], hidden = tr("Who has won tonight's cup?"), max(secret, len(champions))
        rows[:hidden] = [row("", ["?"]) for _ in rows[:hidden]]
    elif len(champions) > 1:
        sheet["stake"] = tr("%(names)s share tonight's cup!", names=", ".join(champions))
    elif champions:
        sheet["stake"] = tr("%(name)s won tonight's cup!", name=champions[0])
    elif not rows and sheet["game"] in games.PARTY_GAMES:
        sheet["stake"] = tr("Pick your monsters, in the order that you sit")
    elif not (rows or sheet["game"]):
        sheet["stake"] = tr("Pick a game on the tower")
