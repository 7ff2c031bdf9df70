"""Reads pictures of square-grid mazes. This module only recognises their files, so that it loads without Pillow.

`reader` runs the steps: `decode`, `straighten` (for photographs), `ink`, `locate`, `grid_fit`, `walls`, `outline`,
`check` and `ends`. `tiling` chooses among grids, `figure` and `page` among boxes, and `candidates` among palettes.
"""

import re

MAX_PIXELS = 100_000_000
MAX_PIXELS_A_SIDE = 50_000
START_MARK, EXIT_MARK = (0, 170, 60), (225, 30, 30)  # the colours in which the game marks the ends of its own pictures

_RASTER = re.compile(rb"(?s)\x89PNG\r\n\x1a\n|GIF8[79]a|BM.{13}\x00{3}|\xff\xd8\xff|RIFF.{4}WEBP|II\*\x00|MM\x00\*")
_SVG = re.compile(rb"(?s)(\xef\xbb\xbf)?\s*(<[?!].*)?<(svg:)?svg[\s>:]")


def is_picture(data: bytes) -> bool:
    return bool(_RASTER.match(data)) or is_svg(data) or is_pdf(data)


def is_svg(data: bytes) -> bool:
    return bool(_SVG.match(data[:4000]))


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF")
