"""A file as its author sees it: the picture, or the top of the text with its columns lined up."""

import re
import unicodedata

import pygame
from pygame import FRect, Rect, Surface

from game.formats.picture import is_picture
from game.ui.look.canvas import CachedLayer, Canvas
from game.ui.look.fonts import font

_PIXELS = 1200
_LINES, _COLUMNS = 70, 130
_CELL_ON_ITS_OWN_LINE = re.compile(r"(?<=[,\[])\r?\n +(\S{1,8}(?=,\s|\s+]))(?:\s+(?=]))?")  # in indented JSON
_NARROW, _TALLEST = 0.6, 34  # a character's width as a share of its height, and its height in layout units
_ARMS = {"UP": [(0, -1)], "DOWN": [(0, 1)], "LEFT": [(-1, 0)], "RIGHT": [(1, 0)]}
_ARMS |= {"VERTICAL": _ARMS["UP"] + _ARMS["DOWN"], "HORIZONTAL": _ARMS["LEFT"] + _ARMS["RIGHT"]}


class FilePreview:
    """Draws a file as it was before it was read as a maze."""

    def __init__(self, data: bytes) -> None:
        """Decode the file. A picture takes long enough that this belongs on a thread."""
        self._layer, self._pixels, self._lines = CachedLayer(), None, []
        if is_picture(data):
            from game.formats.picture.reader import thumbnail  # which imports Pillow

            self._pixels = thumbnail(data, _PIXELS)
        elif b"\0" not in data[:100]:
            text = data[:500_000].decode("utf-8-sig", "ignore").replace("\ufe0f", "")
            text = _CELL_ON_ITS_OWN_LINE.sub(r"\1", text)
            self._lines = [line[:_COLUMNS].expandtabs(2).rstrip() for line in text.strip("\r\n").splitlines()[:_LINES]]

    @property
    def can_be_shown(self) -> bool:
        return self._pixels is not None or any(self._lines)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self._layer.draw(canvas, box, None, lambda: self._paint(canvas, box))

    def _paint(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, radius=18)
        room = canvas.pixels(box.inflate(-32, -32))
        if self._pixels is None:
            self._paint_text(canvas, room)
        else:
            picture = pygame.surfarray.make_surface(self._pixels.swapaxes(0, 1))
            fitted = picture.get_rect().fit(room)
            resize = pygame.transform.scale if fitted.width > 2 * picture.width else pygame.transform.smoothscale
            canvas.surface.blit(resize(picture, fitted.size), fitted)

    def _paint_text(self, canvas: Canvas, room: Rect) -> None:
        columns, rows = max(map(len, self._lines)), len(self._lines)
        shape = 1 if any(unicodedata.east_asian_width(letter) == "W" for letter in self._lines[-1]) else _NARROW
        height = max(2, int(min(room.height / rows, room.width / columns / shape, _TALLEST * canvas.scale)))
        width = int(height * shape)
        left, top = room.centerx - columns * width // 2, room.centery - rows * height // 2
        glyphs = {letter: _glyph(letter, width, height, canvas) for letter in set("".join(self._lines))}
        for y, line in enumerate(self._lines):
            canvas.surface.fblits(
                [(glyphs[letter], (left + x * width, top + y * height)) for x, letter in enumerate(line)]
            )


def _glyph(letter: str, width: int, height: int, canvas: Canvas) -> Surface:
    """Return a character's picture. The font has no blocks, emoji or boxes, so those follow their Unicode names."""
    cell, ink = Surface((width, height), pygame.SRCALPHA), canvas.theme.text
    words, (x, y) = unicodedata.name(letter, "").split(), cell.get_rect().center
    if words[:1] == ["BOX"]:
        for across, down in (arm for word in words for arm in _ARMS.get(word, ())):
            pygame.draw.line(cell, ink, (x, y), (x + across * width, y + down * height), 1 + height // 16)
    elif letter >= "▀":
        named = (pygame.colordict.THECOLORS.get(word.lower()) for word in words)
        cell.fill(
            next(
                filter(None, named),
                ink if "FULL" in words else pygame.Color.from_hsva(ord(letter) * 47 % 360, 50, 80, 100),
            )
        )
    elif letter.isprintable() and not unicodedata.combining(letter):
        drawn = font(round(0.85 * height)).render(f" {letter} ", True, ink)
        cell.blit(drawn, drawn.get_rect(center=(x, y)))
    return cell
