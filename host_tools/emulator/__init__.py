"""A tower on an emulated RP2040, for the chip tests and the benchmark. Not part of the wheel."""

import moontower_host  # noqa: F401 - supplies framebuf
