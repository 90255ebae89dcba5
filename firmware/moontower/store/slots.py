"""One slot's bytes: "MT", version, flags, counter, payload, CRC-32.

Every later version must keep this frame, so that an older tower can tell a newer save from a
damaged one and leave it alone.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final


VERSION: "Final" = 4
PAIRED: "Final" = 1  # flag: the record's other slot held a good save when this one was written

_MAGIC: "Final" = b"MT"
_HEADER: "Final" = "<2sBBI"
_HEADER_SIZE: "Final" = 8
_CRC_SIZE: "Final" = 4


def seal(counter: int, flags: int, payload: bytes, version: int = VERSION) -> bytes:
    body = struct.pack(_HEADER, _MAGIC, version, flags, counter) + payload
    return body + struct.pack("<I", crc32(body))


def unseal(data: bytes) -> "tuple[int, int, bytes, int] | None":
    """The counter, flags, payload and version that were sealed, or None if `data` is damaged."""
    body = data[:-_CRC_SIZE]
    if len(body) < _HEADER_SIZE or data[-_CRC_SIZE:] != struct.pack("<I", crc32(body)):
        return None
    magic, version, flags, counter = struct.unpack_from(_HEADER, body)
    return (counter, flags, body[_HEADER_SIZE:], version) if magic == _MAGIC else None
