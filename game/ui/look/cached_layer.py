"""A part of the screen that seldom changes, kept as a picture."""

from collections.abc import Callable

from pygame import FRect, Rect, Surface

from game.ui.look.canvas import Canvas


class CachedLayer:
    def __init__(self) -> None:
        self._shown: object = None
        self._picture = Surface((0, 0))

    def draw(self, canvas: Canvas, box: FRect, content: object, paint: Callable[[], None]) -> None:
        """`paint` draws on a cleared box, and is called only when `content`, the box or the theme is new."""
        area = canvas.pixels(box).clip(canvas.surface.get_rect())

        def paint_afresh() -> None:
            canvas.clear(area)
            paint()

        self.draw_pixels(canvas, area, content, paint_afresh)

    def draw_pixels(self, canvas: Canvas, area: Rect, content: object, paint: Callable[[], None]) -> None:
        """Here `paint` must cover all of the area."""
        shown = content, area, canvas.theme
        if shown == self._shown:
            canvas.surface.blit(self._picture, area)
            return
        paint()
        if self._picture.size != area.size:  # new memory costs more than the copy
            # Not in the window's format: on macOS that has an alpha channel, and glows would come out solid.
            self._picture = Surface(area.size, depth=32)
        self._shown = shown
        self._picture.blit(canvas.surface, (0, 0), area)
