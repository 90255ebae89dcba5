"""Setup's inner pages. Each loads when it is first named."""

from moontower.core import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.modes.setup.side import language, parts, real_dice, scenes
else:
    __getattr__ = modules.lazy(__name__)
