"""Prim's frontier, or Kruskal's sets, at any step."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect

from game.core.generate.carve_trace import CarveTrace
from game.core.generate.generators import GENERATORS
from game.core.model.cell_walls import OUTER
from game.core.model.tiles import Point
from game.core.words import phrase, tr
from game.ui.board.board import Board
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.theme import Colour, Theme, mix
from game.ui.scenes.auto_solve.pane import Pane

_HUES = 23
_SMALLEST_STROKED = 4  # pixels a tile; below this the frontier is a tint


class CarvePane(Pane):
    def __init__(self, trace: CarveTrace) -> None:
        self._trace, self._is_prim = trace, trace.algorithm == "prim"
        self.title, self.steps = tr(GENERATORS[trace.algorithm].title), trace.steps
        self.board = Board(trace.walls(0), overview=True)
        self._ranking = np.sort(trace.weights[trace.weights != OUTER])
        self._refresh()

    def seek(self, step: int) -> None:
        if min(step, self.steps) != self.step:
            super().seek(step)
            self._refresh()

    def counts(self) -> str:
        refused = self.step - self._opened
        left = (
            tr("frontier {count:,}", count=np.count_nonzero(self._frontier))
            if self._is_prim
            else tr("sets {count:,}", count=self._trace.joined_at.size - self._opened)
        )
        return tr("opened {opened:,}  ·  refused {refused:,}", opened=self._opened, refused=refused) + f"  ·  {left}"

    def sentence(self) -> str:
        if not self.step:
            return (
                tr("Prim begins with one cell.")
                if self._is_prim
                else tr("Kruskal begins with every cell in a set of its own.")
            )
        if self.step == self.steps:
            return tr("Every cell is joined, by the lightest walls that close no loop.")
        wall = self._trace.looked_at[self.step - 1]
        if not self._trace.opens(self.step):
            words = phrase("Refused the wall at {at}, weight {weight:,}: it would close a loop.")
        elif self._is_prim:
            words = phrase("Opened the wall at {at}, weight {weight:,}: it is the lightest on the frontier.")
        else:
            words = phrase(
                "Opened the wall at {at}, weight {weight:,}: it is the lightest left, and it joins two sets."
            )
        return tr(words, at=wall, weight=self._weight(wall))

    def describe(self, tile: Point) -> str:
        x, y = tile
        height, width = self._trace.opened_at.shape
        if x % 2 and y % 2:
            size = np.count_nonzero(self._sets == self._sets[y // 2, x // 2])
            if size > 1:
                return tr("Cell {at} is in a set of {size:,}.", at=tile, size=size)
            return tr("Cell {at} is joined to nothing yet.", at=tile)
        if (x + y) % 2 == 0 or x in (0, width - 1) or y in (0, height - 1):
            return tr("{at} is a post or the outer wall, and always stands.", at=tile)
        opened = int(self._trace.opened_at[y, x])
        facts = {"at": tile, "weight": self._weight(tile), "most": self._ranking.size, "step": opened}
        if opened <= self.step:
            return tr("The wall at {at} has weight {weight:,} of {most:,}, and was opened in step {step:,}.", **facts)
        return tr("The wall at {at} has weight {weight:,} of {most:,}, and stands.", **facts)

    def legend(self, theme: Theme) -> dict[str, Colour]:
        palette = _palette(theme, self._is_prim)
        return (
            {tr("joined"): palette[0], tr("frontier"): theme.hint}
            if self._is_prim
            else {tr("one colour a set"): palette[0]}
        )

    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None:
        board, theme, trace = self.board, canvas.theme, self._trace
        with board.showing(canvas, box):
            board.draw_tints(self._tints, _palette(theme, self._is_prim))
            self._draw_frontier(theme)
            if 0 < self.step < self.steps:
                mark = sprites.spark if trace.opens(self.step) else sprites.cross
                board.put(mark(board.sprite_size, theme), trace.looked_at[self.step - 1])
            if self.step < self.steps:
                # Prim's heap also holds walls that have since left the frontier, and those it will not take.
                coming = (step for step in range(self.step, self.steps) if trace.opens(step + 1) or not self._is_prim)
                board.put(sprites.target(board.sprite_size, theme.text), trace.looked_at[next(coming)])
            if cursor:
                board.put(sprites.target(board.sprite_size, theme.accent), cursor)

    def _draw_frontier(self, theme: Theme) -> None:
        if self.board.camera.tile < _SMALLEST_STROKED:
            self.board.draw_tints(self._frontier.view(np.uint8), [theme.hint])
            return
        seen = self.board.camera.in_sight()
        for y, x in np.argwhere(self._frontier[seen.top : seen.bottom, seen.left : seen.right]).tolist():
            x, y = x + seen.left, y + seen.top
            reach = (0.6, 0) if x % 2 else (0, 0.6)
            self.board.draw_line([(x - reach[0], y - reach[1]), (x + reach[0], y + reach[1])], theme.hint, 0.36)

    def _weight(self, wall: Point) -> int:
        """Only their order matters, so the lightest wall is said to weigh 1."""
        x, y = wall
        return int(self._ranking.searchsorted(self._trace.weights[x % 2, (y - 1) // 2, (x - 1) // 2])) + 1

    def _refresh(self) -> None:
        trace, walls = self._trace, self._trace.walls(self.step)
        self.board.set_walls(walls)
        self._sets = trace.sets(self.step)
        self._opened = int(np.count_nonzero(~walls)) - self._sets.size
        hues = np.where(trace.joined_at <= self.step, 1 if self._is_prim else 1 + self._sets * 7 % _HUES, 0)
        self._tints: NDArray[np.uint8] = np.zeros(walls.shape, np.uint8)
        # An opened wall has the colour of the cell to its left, or above it.
        self._tints[1::2, 1::2] = self._tints[1::2, 2::2] = self._tints[2::2, 1::2] = hues
        self._tints[walls] = 0
        self._frontier = trace.frontier(self.step) & self._is_prim


@lru_cache(8)
def _palette(theme: Theme, is_prim: bool) -> list[Colour]:
    if is_prim:
        return [mix(theme.background, theme.trail, 0.13)]
    wheel = (pygame.Color.from_hsva(360 * hue / _HUES, 65, 95, 100) for hue in range(_HUES))
    return [mix(theme.background, (colour.r, colour.g, colour.b), 0.42) for colour in wheel]
