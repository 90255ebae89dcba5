"""The Full Moon Tracker and its ghosts, for the board game and Just Dice."""

from moontower_host.portable.scoreboard.sheet import token

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.rules.tracker import Tracker
    from moontower.store.settings import Settings
    from moontower_host.portable.scoreboard.sheet import Sheet


def track(tracker: "Tracker", settings: "Settings", frozen: "int | None" = None) -> "Sheet":
    banshee = "banshee_gentle" if settings.gentle_scares else "banshee"
    ghosts = []
    for ghost, picture in enumerate(("ghost1", "ghost2", "ghost3", banshee), 1):
        out = ghost in tracker.ghosts
        words = "frozen" if ghost == frozen else "out" if out else "later"
        ghosts.append(token(picture, words, out))
    return {"space": tracker.space, "spaces": tracker.spaces, "ghosts": ghosts}
