"""The icon as Windows and macOS want it. Both formats hold PNG pictures as they are."""

import struct

from project import icon

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
# The last four are for Retina screens, where a picture stands for half its size.
_ICNS_KINDS = (
    *((b"ic07", 128), (b"ic08", 256), (b"ic09", 512)),
    *((b"ic11", 32), (b"ic12", 64), (b"ic13", 256), (b"ic14", 512)),
)


def ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    start = len(directory) + 16 * len(_ICO_SIZES)
    for size in _ICO_SIZES:
        picture, side = icon(size).read_bytes(), size % 256
        offset = start + len(pictures)
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(k, icon(size).read_bytes()) for k, size in _ICNS_KINDS))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body
