"""Pictures of square-grid mazes: from bytes to pixels, to shades, to tiles, to the reading that is most like a maze."""

import re

MAX_PIXELS = 100_000_000
MAX_PIXELS_A_SIDE = 50_000

_PIXELS = re.compile(rb"\x89PNG\r\n\x1a\n|GIF8[79]a|BM.{13}\x00{3}|\xff\xd8\xff|RIFF.{4}WEBP", re.DOTALL)
_SVG = re.compile(rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<(svg:)?svg[\s>:]", re.DOTALL)


def is_picture(data: bytes) -> bool:
    return bool(_PIXELS.match(data)) or is_svg(data)


def is_svg(data: bytes) -> bool:
    return bool(_SVG.match(data[:4000]))
