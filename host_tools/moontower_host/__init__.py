"""The `moontower` command: simulator, scripts, flashing and reports. All of it is internal.

Importing it gives CPython the `framebuf` that the firmware draws with.
"""

import sys

if sys.implementation.name != "micropython":
    from moontower_host import framebuf

    sys.modules.setdefault("framebuf", framebuf)
