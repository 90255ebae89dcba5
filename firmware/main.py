"""What the Pico runs at power-on."""

import gc
import sys

free = gc.mem_free()
import moontower  # noqa: E402, F401 - while the flash is still on the path

path = sys.path[:]
try:
    # Each `import os`, `time` or `json` would first search the flash for a file of that name.
    sys.path[:] = [".frozen"]
    from moontower.core import memory

    memory.power_on(free)
    from moontower import games, modes
    from moontower.board import pico
    from moontower.core import guard

    guard.run(pico.build(), games, modes, free)
finally:
    sys.path[:] = path  # whoever gets the prompt may import files of their own
