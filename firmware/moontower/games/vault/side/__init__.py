"""All that a plain turn does without. Each loads when it is first named."""

from moontower.core import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from moontower.games.vault.side import help, news, phantom
else:
    __getattr__ = modules.lazy(__name__)
