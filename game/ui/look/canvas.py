"""`Canvas` draws text and panels in layout units, sharp at the window's real size.

Every window is at least 1000 units wide and 720 high, so a screen that fits those fits everywhere.
Screens are laid out for text of the normal size. The player's text size is a `growth` that widens the columns and
enlarges the small text, and text gives that growth up again before it would be narrowed or cut.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import TypeAlias

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.look.fonts import font
from game.ui.look.scenery import backdrop
from game.ui.look.theme import Colour, Theme

Spot: TypeAlias = Sequence[float] | Vector2

MIN_WIDTH, MIN_HEIGHT = 1000, 720
MARGIN = 32
HEADER = 88  # the strip at the top, for a title or the HUD
FOOTER = 60  # the strip at the bottom, for the prompts
_WIDEST_PAGE = 1500
TIGHTEST = 0.7  # how far a line may be narrowed, since other languages run longer than English
_GROWTH_STEP = 0.05
_LINE_SPACING, _GROWN_LINE_SPACING = 1.35, 1.03


class Size(IntEnum):
    """The sizes of text, in layout units."""

    LABEL = 13
    SMALL = 16
    BODY = 19
    HEADING = 25
    TITLE = 34
    CLOCK = 46
    HUGE = 88

    def grown(self, growth: float) -> float:
        """Return this size at a text size setting. Headings take half of the growth, and larger text none."""
        share = 1 if self < Size.HEADING else 0.5 if self is Size.HEADING else 0
        return self * (1 + share * (growth - 1))


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """Return the four parts of `whole` that lie outside `hole`."""
    hole = hole.clip(whole) or Rect(whole.topleft, (0, 0))
    return [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    ]


class Canvas:
    """A surface and a theme, on which text and shapes are drawn in layout units."""

    def __init__(self, surface: Surface, theme: Theme, growth: float = 1) -> None:
        self.surface = surface
        self.theme = theme
        self.growth = growth
        self.scale = min(surface.get_width() / MIN_WIDTH, surface.get_height() / MIN_HEIGHT)
        self.width = surface.get_width() / self.scale
        self.height = surface.get_height() / self.scale

    @property
    def body(self) -> FRect:
        """The area between the header and the prompts."""
        return FRect(0, HEADER, self.width, self.height - HEADER - FOOTER)

    @property
    def page(self) -> FRect:
        """A column that is as wide as is comfortable in this window."""
        return self.ungrown.column(min(self.width, _WIDEST_PAGE) - 2 * MARGIN)

    def column(self, width: float = MIN_WIDTH - 2 * MARGIN) -> FRect:
        """Return a centred part of the body, no taller than in the smallest window. It widens with the text."""
        width = self.widened(width)
        return FRect((self.width - width) / 2, HEADER + 8, width, MIN_HEIGHT - HEADER - FOOTER - 16)

    def widened(self, width: float) -> float:
        """Return a width that has grown with the text, as far as the window allows."""
        return max(width, min(width * self.growth, self.width - 2 * MARGIN))

    def sidebar(self, width: float) -> float:
        """Return a side panel's width. It grows with the text, but leaves the rest what the smallest window would."""
        return min(self.widened(width), width + max(0, self.width - MIN_WIDTH))

    def fitting(self, fits: Callable[["Canvas"], bool]) -> "Canvas":
        """Return this canvas with as much of its growth as `fits` accepts, for texts that share their room."""
        return next((canvas for canvas in self._less_grown() if fits(canvas)), None) or self.ungrown

    @property
    def ungrown(self) -> "Canvas":
        """This canvas with text of the normal size, for lettering that is part of a picture."""
        return self if self.growth == 1 else Canvas(self.surface, self.theme)

    def pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        return Rect(left, top, round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top)

    def clear(self, area: Rect) -> None:
        """Paint the backdrop over some pixels."""
        area = area.clip(self.surface.get_clip())
        if area and self.theme.scenery:
            self.surface.blit(backdrop(self.surface.size, self.theme), area, area)
        elif area:
            self.surface.fill(self.theme.background, area)

    def clear_around(self, kept: Rect) -> None:
        """Clear all that is inside the surface's clip and outside `kept`."""
        for part in around(kept, self.surface.get_clip()):
            self.clear(part)

    def image(self, image: Surface, at: Spot, anchor: str = "center") -> FRect:
        box = image.get_rect(**{anchor: (round(at[0] * self.scale), round(at[1] * self.scale))})
        self.surface.blit(image, box)
        return FRect([edge / self.scale for edge in box])

    def text(
        self,
        text: str,
        at: Spot,
        size: Size = Size.BODY,
        colour: Colour | None = None,
        anchor: str = "midleft",
        width: float = MIN_WIDTH,
    ) -> FRect:
        """Draw a line and return its box. To fit `width` it gives up its growth, is narrowed, and at last is cut."""
        widest = round(width * self.scale)
        pixels = self.fitting(lambda canvas: _width(text, canvas._font_pixels(size)) <= widest)._font_pixels(size)
        line = _render(text, pixels, colour or self.theme.text, widest)
        return self.image(line, at, anchor)

    def label(self, text: str, at: Spot, anchor: str = "midleft", width: float = MIN_WIDTH) -> FRect:
        return self.text(text.upper(), at, Size.LABEL, self.theme.dim, anchor, width)

    def measure(self, text: str, size: Size) -> float:
        return _width(text, self._font_pixels(size)) / self.scale

    def paragraph(
        self, text: str, box: FRect, size: Size = Size.SMALL, colour: Colour | None = None, centred: bool = False
    ) -> None:
        """Draw wrapped text from the top of a box, cut off at its bottom."""
        canvas = self.fitting(lambda canvas: canvas._wraps_into(text, size, box))
        for tightness in (1, 0.9, 0.8, TIGHTEST):
            if canvas._wraps_into(text, size, room := box.move_to(width=box.width / tightness)):
                break
        lines = canvas._wrapped(text, size, room)
        spacing = min(size.grown(canvas.growth) * _LINE_SPACING, max(size * _LINE_SPACING, box.height / len(lines)))
        x, anchor = (box.centerx, "center") if centred else (box.left, "midleft")
        for row, line in enumerate(lines):
            canvas.text(line, (x, box.top + (row + 0.5) * spacing), size, colour or self.theme.dim, anchor, box.width)

    def panel(self, rect: FRect, fill: Colour | None = None, edge: Colour | None = None, radius: float = 12) -> None:
        box, corner = self.pixels(rect), round(radius * self.scale)
        if edge:
            self._rounded(box, edge, corner)
            thickness = max(1, round(1.4 * self.scale))
            box, corner = box.inflate(-2 * thickness, -2 * thickness), corner - thickness
        self._rounded(box, fill or self.theme.panel, corner)

    def pill(self, text: str, centre: Spot, colour: Colour, size: Size = Size.SMALL, width: float = 0) -> None:
        """Draw a short message on a rounded plate, so that it can be read over anything."""
        widest = width - 2 * size if width else self.column().width - 2 * MARGIN
        box = FRect(0, 0, min(self.measure(text, size), widest) + 2 * size, 1.9 * size).move_to(center=centre)
        self.panel(box, edge=colour, radius=box.height / 2)
        self.text(text, box.center, size, colour, "center", widest + 1)

    def toast(self, text: str) -> None:
        """Draw a message of one or two lines in place of the prompts, where it hides nothing of the game."""
        box = self.column().move_to(height=FOOTER - 8, centery=self.height - FOOTER / 2)
        if self.measure(text, Size.SMALL) <= box.width - 2 * MARGIN:
            self.pill(text, box.center, self.theme.text)
        else:
            self.panel(box, edge=self.theme.text)
            self.paragraph(text, box.inflate(-32, -8), colour=self.theme.text, centred=True)

    def heading(self, title: str, note: str = "", column: FRect | None = None) -> None:
        """Draw a screen's title, with a note on its right."""
        column = column or self.column()
        taken = self.text(title, (column.left, 52), Size.TITLE, width=column.width * 0.6)
        self.text(note, (column.right, 56), Size.SMALL, self.theme.dim, "midright", column.width - taken.width - 24)

    def _less_grown(self) -> Iterator["Canvas"]:
        """Yield this canvas with less and less growth, but never with none."""
        for step in range(round((self.growth - 1) / _GROWTH_STEP)):
            yield Canvas(self.surface, self.theme, self.growth - step * _GROWTH_STEP)

    def _font_pixels(self, size: Size) -> int:
        return round(size.grown(self.growth) * self.scale)

    def _wraps_into(self, text: str, size: Size, box: FRect) -> bool:
        return all(self.measure(line, size) <= box.width for line in self._wrapped(text, size, box))

    def _wrapped(self, text: str, size: Size, box: FRect) -> list[str]:
        """Break text into as many lines as the box holds. The last takes all that is left."""
        spacing = max(size * _LINE_SPACING, size.grown(self.growth) * _GROWN_LINE_SPACING)
        most = max(1, int(box.height / spacing))
        lines = [""]
        for word in filter(None, re.split(r"[ \t\r\n]", text)):  # French needs its no-break spaces kept
            longer = f"{lines[-1]} {word}".strip()
            if lines[-1] and len(lines) < most and self.measure(longer, size) > box.width:
                lines.append(word)
            else:
                lines[-1] = longer
        return lines

    def _rounded(self, box: Rect, colour: Colour, radius: int) -> None:
        """Fill a rounded rectangle. pygame's own has jagged corners."""
        radius = max(0, min(radius, box.width // 2, box.height // 2))
        self.surface.fill(colour, box.inflate(0, -2 * radius).clip(self.surface.get_rect()))
        self.surface.fill(colour, box.inflate(-2 * radius, 0).clip(self.surface.get_rect()))
        corner = disc(radius, colour)
        for side in ("topleft", "topright", "bottomleft", "bottomright"):
            self.surface.blit(corner, corner.get_rect(**{side: getattr(box, side)}))


@lru_cache(256)
def disc(radius: int, colour: Colour) -> Surface:
    large = Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, large.get_rect().center, 4 * radius)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def sentence(text: str) -> str:
    """Capitalise a message that was worded for the command line. A file's name keeps its case."""
    return text[:1].upper() + text[1:] if text.split(" ")[0].isalpha() else text


def _printable(text: str) -> str:
    """Replace the characters that SDL refuses, which names from users' files may hold."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:300])


def _supersampling(pixels: int) -> int:
    """Return how many times larger to render text. SDL snaps letters to pixels, which spaces small text unevenly."""
    return 3 if pixels < 30 else 1


@lru_cache(1024)
def _width(text: str, pixels: int) -> int:
    text, factor = _printable(text), _supersampling(pixels)
    return -(-font(pixels * factor, text).size(text)[0] // factor)


@lru_cache(384)
def _render(text: str, pixels: int, colour: Colour, widest: int) -> Surface:
    text, factor = _printable(text), _supersampling(pixels)
    if _width(text, pixels) > (most := widest / TIGHTEST):
        fitting = bisect_right(range(len(text)), most, key=lambda length: _width(text[:length] + "…", pixels))
        text = text[: max(0, fitting - 1)].rstrip() + "…"
    if not _width(text, pixels):
        return Surface((0, 0))  # SDL also refuses text of no width, such as a lone accent
    line = font(pixels * factor, text).render(text, True, colour)
    size = (max(0, min(widest, line.width // factor)), line.height // factor)
    return line if size == line.size else pygame.transform.smoothscale(line, size)


class CachedLayer:
    """A part of the screen that seldom changes, kept as a picture."""

    def __init__(self) -> None:
        self._shown: object = None
        self._picture = Surface((0, 0))

    def draw(self, canvas: Canvas, box: FRect, content: object, paint: Callable[[], None]) -> None:
        """Draw the kept picture, or clear the box and call `paint` if `content`, the box or the look is new."""
        area = canvas.pixels(box).clip(canvas.surface.get_rect())

        def paint_afresh() -> None:
            canvas.clear(area)
            paint()

        self.draw_pixels(canvas, area, content, paint_afresh)

    def draw_pixels(self, canvas: Canvas, area: Rect, content: object, paint: Callable[[], None]) -> None:
        """Do as `draw` does, for an area in pixels that `paint` covers in full."""
        shown = content, area, canvas.theme, canvas.growth
        if shown == self._shown:
            canvas.surface.blit(self._picture, area)
            return
        paint()
        if self._picture.size != area.size:  # new memory costs more than the copy
            # Not in the window's format: on macOS that has an alpha channel, and glows would come out solid.
            self._picture = Surface(area.size, depth=32)
        self._shown = shown
        self._picture.blit(canvas.surface, (0, 0), area)
