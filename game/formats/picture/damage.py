"""Finds damage that pygame's decoders would hide, print to stderr, or crash on."""

import struct
import zlib
from collections.abc import Iterator

from game.core.model.errors import MazeError
from game.formats.picture.header import DAMAGED, gif_blocks, gif_frame

_PNG_SIGNATURE = 8
_PNG_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_GIF_CODES = 4096


def undamaged(data: bytes) -> bytes:
    """The bytes that are safe to decode."""
    try:
        if data.startswith(b"\x89PNG"):
            return data[:_PNG_SIGNATURE] + b"".join(_png_chunks(data))
        if data.startswith(b"GIF"):
            _check_gif(data)
    except struct.error:
        raise MazeError(DAMAGED) from None
    # A cut JPEG would decode, with its lower part grey.
    if data.startswith(b"\xff\xd8") and b"\xff\xd9" not in data[data.rfind(b"\xff\xda") :]:
        raise MazeError(DAMAGED)
    return data


def _png_chunks(data: bytes) -> Iterator[bytes]:
    """Those that hold pixels, with their checksums checked. The rest only draw warnings from libpng."""
    at, kind = _PNG_SIGNATURE, b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[at + 4 : end]):
            raise MazeError(DAMAGED)
        if kind in _PNG_PIXEL_CHUNKS:
            yield data[at : end + 4]
        at = end + 4


def _check_gif(data: bytes) -> None:
    """SDL_image follows an undefined code out of its table, so the first frame is rehearsed here."""
    width, height, at = gif_frame(data)
    (depth,) = struct.unpack_from("B", data, at)
    if not 2 <= depth <= 8 or _gif_pixel_count(gif_blocks(data, at + 1)[0], depth) < width * height:
        raise MazeError(DAMAGED)


def _gif_pixel_count(stream: bytes, depth: int) -> int:
    """Decodes LZW, keeping only how long each code's string is."""
    clear = 1 << depth
    lengths = [1] * clear + [0, 0]
    total = last = bit = 0
    while bit + (width := min(12, len(lengths).bit_length())) <= 8 * len(stream):
        code = int.from_bytes(stream[bit >> 3 : (bit >> 3) + 3], "little") >> (bit & 7) & (1 << width) - 1
        bit += width
        if code == clear + 1:
            break
        if code == clear:
            del lengths[clear + 2 :]
        elif last and len(lengths) < _GIF_CODES:
            lengths.append(last + 1)
        if code >= len(lengths):
            raise MazeError(DAMAGED)
        last = lengths[code]
        total += last
    return total
