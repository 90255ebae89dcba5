"""Haunted Halloween. A turn's screen, and the rules with it, load only once there is a game."""

from moontower.core import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.haunted import turn as turn
else:
    __getattr__ = modules.lazy(__name__)
