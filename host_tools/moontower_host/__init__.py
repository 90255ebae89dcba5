"""The `moontower` command: simulator, scripts, flashing and reports. All of it is internal.

Importing it gives CPython the `framebuf` that the firmware draws with, and gives the
settings the games' variants, as a tower does when it starts.
"""

import sys

from moontower import games
from moontower.store import settings

settings.add_variants(games.VARIANTS)

if sys.implementation.name != "micropython":
    from moontower_host import framebuf

    sys.modules.setdefault("framebuf", framebuf)
