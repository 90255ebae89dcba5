"""All that a plain turn does without. Each loads when it is first named."""

from moontower.core import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.showdown.side import (
        duel,
        face_off,
        finale,
        help,
        news,
        phantom,
        standings,
        tournament,
        verdict,
    )
else:
    __getattr__ = modules.lazy(__name__)
