"""A Pico as the command reaches it: by its serial port, or by a UF2 file for its boot drive."""
