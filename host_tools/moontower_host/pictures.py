"""The tower's frames as pictures."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 128, 64

_GAP = 12
_CAPTION_HEIGHT = 18
_SHEET_COLOUR = (38, 30, 52)
_CAPTION_COLOUR = (255, 176, 72)


def frame_image(frame: bytes | bytearray, scale: int = 1) -> Image.Image:
    """A 1-bit picture of a MONO_VLSB frame."""
    columns = b"".join(frame[x::WIDTH] for x in range(WIDTH))
    on_its_side = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")  # lowest bit first
    image = on_its_side.transpose(Image.Transpose.TRANSPOSE)
    return image.resize((WIDTH * scale, HEIGHT * scale), Image.Resampling.NEAREST)


def contact_sheet(
    screens: Sequence[tuple[str, bytes]], columns: int = 4, scale: int = 2
) -> Image.Image:
    """(caption, frame) pairs in a grid."""
    cell_width, cell_height = WIDTH * scale + _GAP, HEIGHT * scale + _CAPTION_HEIGHT + _GAP
    rows = -(-len(screens) // columns)
    size = (min(columns, len(screens)) * cell_width + _GAP, rows * cell_height + _GAP)
    sheet = Image.new("RGB", size, _SHEET_COLOUR)
    font = ImageFont.load_default(12)
    for index, (caption, frame) in enumerate(screens):
        x, y = _GAP + index % columns * cell_width, _GAP + index // columns * cell_height
        sheet.paste(frame_image(frame, scale), (x, y))
        # On a strip of its own, so that a long caption is cut off at its picture's edge.
        strip = Image.new("RGB", (WIDTH * scale, _CAPTION_HEIGHT), _SHEET_COLOUR)
        ImageDraw.Draw(strip).text((0, 2), caption, _CAPTION_COLOUR, font)
        sheet.paste(strip, (x, y + HEIGHT * scale))
    return sheet
