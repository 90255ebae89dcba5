"""The inner loops, compiled to machine code by MicroPython's viper emitter.

They keep to what means the same in plain Python, so the simulator runs this very source. Viper
checks no bounds: the drivers own the buffers and their sizes.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING or sys.implementation.name != "micropython":
    # MicroPython's compiler knows these three names by heart.
    if TYPE_CHECKING:
        from typing import Any, TypeVar

        F = TypeVar("F")
        ptr8 = Any  # any buffer
        ptr32 = Any  # any buffer, or an address
    else:
        ptr8 = ptr32 = object

    class micropython:  # noqa: N801
        @staticmethod
        def viper(function: "F") -> "F":
            return function


@micropython.viper
def first_change(new: ptr8, old: ptr8, start: int, end: int) -> int:
    """The first index from `start` at which the two differ, or `end`."""
    while start < end and new[start] == old[start]:
        start += 1
    return start


@micropython.viper
def end_of_change(new: ptr8, old: ptr8, start: int, end: int) -> int:
    """Just past the last index before `end` at which the two differ, or `start`."""
    while end > start and new[end - 1] == old[end - 1]:
        end -= 1
    return end


@micropython.viper
def total(values: ptr8, count: int) -> int:
    result = 0
    while count:
        count -= 1
        result += values[count]
    return result


@micropython.viper
def overlay(columns: ptr8, other: ptr8, count: int) -> object:
    """Light in `columns` what is lit in `other`. Viper cannot say that it returns None."""
    while count:
        count -= 1
        columns[count] |= other[count]
    return None


@micropython.viper
def encode_pixels(rgb: ptr8, size: int, gain: int, wire: ptr8, red_at: int, stride: int) -> int:
    """Scale by `gain` / 256 into wire order. Returns 0 if `wire` held the same already."""
    changes = 0
    source = 0
    at = 0
    while source < size:
        red = rgb[source]
        green = rgb[source + 1]
        blue = rgb[source + 2]
        if stride == 4:
            white = 0
            if red == green and green == blue:
                white = red * gain >> 8
                red = green = blue = 0
            changes |= wire[at + 3] ^ white
            wire[at + 3] = white
        red = red * gain >> 8
        green = green * gain >> 8
        blue = blue * gain >> 8
        changes |= (wire[at + red_at] ^ red) | (wire[at + 1 - red_at] ^ green)
        changes |= wire[at + 2] ^ blue
        wire[at + red_at] = red
        wire[at + 1 - red_at] = green
        wire[at + 2] = blue
        source += 3
        at += stride
    return changes


@micropython.viper
def sample_bits(register: ptr32, buffer: ptr8, size: int, state: int) -> int:
    """Fill `buffer` with the register's lowest bit, read at uneven moments.

    `state` is that of the 16-bit generator which spaces the reads. Returns it for the next call.
    """
    for index in range(size):
        byte = 1
        while byte < 256:
            state = (state * 109 + 1) & 0xFFFF
            wait = 6 + (state >> 12)
            while wait:
                wait -= 1
            # One turn of that loop can last just as long as the oscillator's period, and then
            # their number changes nothing. These add parts of a turn.
            if state & 0x800:
                wait += 1
            if state & 0x400:
                wait += state
                wait += 1
            byte = byte << 1 | register[0] & 1
        buffer[index] = byte & 255
    return state


@micropython.viper
def set_letters(
    codes: ptr8, start: int, end: int, font: ptr8, page: int, line: ptr8, at: int, room: int
) -> int:
    """Copy one page of each glyph into `line` from `at`, and return where they end.

    `font` is laid out as show/art.py says. What it lacks becomes one question mark.
    """
    while start < end:
        code = codes[start]
        start += 1
        if code & 0xC0 == 0x80:  # the tail of a UTF-8 character
            continue
        if code < 0x20 or code > 0x7E:
            code = (code & 0x1F) << 6 | codes[start] & 0x3F if code & 0xE0 == 0xC0 else 0
            if code == 0x152 or code == 0x153:  # ISO 8859-15 has the two oe, and a Y, among signs
                code -= 0x96
            elif code == 0x178:
                code = 0xBE
            code = code - 0x21 if code >= 0xA0 and code <= 0xFF else 0x3F
        entry = 3 * (code - 0x20)
        width = font[entry + 2]
        column = (font[entry] | font[entry + 1] << 8) + page * width
        stop = at + width
        if stop > room:
            break
        while at < stop:
            line[at] = font[column]
            at += 1
            column += 1
    return at
