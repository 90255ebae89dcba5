"""Python that runs both on CPython and on MicroPython, which the site has in WebAssembly.

Write it in the firmware's dialect. It imports only the firmware, itself, and those standard modules
that MicroPython has; `make lint` checks that. The site carries every file in this folder.
"""
