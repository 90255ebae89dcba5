"""The party games' screens around the turns. Each loads when it is first named."""

from moontower.core import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.party.side import (
        bench,
        ceremony,
        chooser,
        corrections,
        crowd,
        cup,
        finale,
        fix,
        last_game,
        lessons,
        lobby,
        news,
        phantom,
        players,
        results,
        roll_off,
        steps,
        tagged,
        wins,
    )
else:
    __getattr__ = modules.lazy(__name__)
