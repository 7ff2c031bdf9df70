"""A picture's size, read from its header, since pygame would allocate whatever the header asks for."""

import re
import struct
from collections.abc import Callable

from game.core.model.errors import MazeError

MAX_PIXELS = 100_000_000
MAX_PIXELS_A_SIDE = 50_000
MAX_GIF_BYTES = 4 * 2**20
DAMAGED = "the picture is cut short or damaged"

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_MARKER = re.compile(rb"\xff([^\xff\x00])")
_JPEG_SEGMENTS = 10_000


def is_picture(data: bytes) -> bool:
    return any(re.match(signature, data, re.DOTALL) for signature in _SIZE_READERS)


def check_picture_size(data: bytes) -> None:
    read_size = next(read for signature, read in _SIZE_READERS.items() if re.match(signature, data, re.DOTALL))
    try:
        width, height = read_size(data)
    except struct.error:
        raise MazeError(DAMAGED) from None
    if not width * height:
        raise MazeError(DAMAGED)
    if width * height > MAX_PIXELS or max(width, height) > MAX_PIXELS_A_SIDE:
        raise MazeError(
            f"{width}x{height} pixels is past the limit of {MAX_PIXELS:,} in all and {MAX_PIXELS_A_SIDE:,} a side"
        )


def _png_size(data: bytes) -> tuple[int, ...]:
    return struct.unpack_from(">II", data, 16)


def gif_frame(data: bytes) -> tuple[int, int, int]:
    """The first frame's width and height, which may exceed the header's, and where its pixels begin."""
    at = 13 + _gif_palette_bytes(*struct.unpack_from("B", data, 10))
    while data[at : at + 1] == b"!":  # an extension: a label, and then blocks
        at = gif_blocks(data, at + 2)[1]
    marker, width, height, flags = struct.unpack_from("<c4xHHB", data, at)
    if marker != b",":
        raise MazeError(DAMAGED)
    return width, height, at + 10 + _gif_palette_bytes(flags)


def gif_blocks(data: bytes, at: int) -> tuple[bytes, int]:
    """What the blocks from here to an empty one hold, and where they end."""
    blocks = []
    while length := struct.unpack_from("B", data, at)[0]:
        blocks.append(data[at + 1 : at + 1 + length])
        at += length + 1
    return b"".join(blocks), at + 1


def _gif_palette_bytes(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0


def _gif_size(data: bytes) -> tuple[int, ...]:
    if len(data) > MAX_GIF_BYTES:
        raise MazeError(f"the GIF is past the limit of {MAX_GIF_BYTES >> 20} MiB; save it as a PNG")
    return gif_frame(data)[:2]


def _bmp_size(data: bytes) -> tuple[int, ...]:
    is_first_version = data[14] == 12
    return tuple(map(abs, struct.unpack_from("<HH" if is_first_version else "<ii", data, 18)))


def _jpeg_size(data: bytes) -> tuple[int, ...]:
    at = 2
    for _ in range(_JPEG_SEGMENTS):
        if not (marker := _JPEG_MARKER.search(data, at)):
            break
        at = marker.end()
        if marker[1][0] in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 3)[::-1]
        at += struct.unpack_from(">H", data, at)[0]
    raise MazeError(DAMAGED)


def _webp_size(data: bytes) -> tuple[int, ...]:
    if data[12:16] == b"VP8X":
        return tuple(int.from_bytes(side, "little") + 1 for side in struct.unpack_from("3s3s", data, 24))
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))


_SIZE_READERS: dict[bytes, Callable[[bytes], tuple[int, ...]]] = {
    rb"\x89PNG\r\n\x1a\n": _png_size,
    rb"GIF8[79]a": _gif_size,
    rb"BM.{13}\x00{3}": _bmp_size,
    rb"\xff\xd8\xff": _jpeg_size,
    rb"RIFF.{4}WEBP": _webp_size,
}
