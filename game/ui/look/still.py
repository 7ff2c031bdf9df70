"""A part of the screen that seldom changes, kept as a picture."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.ui.look.canvas import Canvas


class Still:
    def __init__(self) -> None:
        self._shown: object = None
        self._picture = Surface((0, 0))

    def draw(self, canvas: Canvas, box: FRect, content: object, paint: Callable[[], None]) -> None:
        """`paint` draws on a cleared box, and is called only when `content`, the box or the theme is new."""
        area = canvas.pixels(box).clip(canvas.surface.get_rect())
        shown = content, area, canvas.theme
        if shown == self._shown:
            canvas.surface.blit(self._picture, area)
        else:
            canvas.clear(area)
            paint()
            self._shown, self._picture = shown, canvas.surface.subsurface(area).copy()
