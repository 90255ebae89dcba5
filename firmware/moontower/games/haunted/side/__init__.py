"""All that a plain turn does without. Each loads when it is first named."""

from moontower.core import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted.side import (
        asides,
        back,
        bite,
        boost,
        caught,
        costumes,
        counter,
        fix,
        fix_players,
        fix_turn,
        frost,
        help,
        last_game,
        more,
        news,
        pickers,
        places,
        powers,
        questions,
        rare_cards,
        ruling,
        scoring,
        who,
        winner,
    )
else:
    __getattr__ = modules.lazy(__name__)
