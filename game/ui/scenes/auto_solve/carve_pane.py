"""The pane that shows a maze generator at any step."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect

from game.core.generate.carve_trace import CarveTrace
from game.core.generate.generators import GENERATORS
from game.core.generate.grid import Act
from game.core.i18n import phrase, tr
from game.core.model.tiles import Point
from game.core.watch.carving import WallQueue, dead_ends, route_across
from game.ui.board.board import Board
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.theme import Colour, Theme, mix
from game.ui.scenes.auto_solve.pane import QUEUE_ROWS, Pane, Pseudocode, Queue, route_text
from game.ui.scenes.auto_solve.pseudocode import EXPLANATIONS, LISTINGS, Listing

_HUES = 23
_SMALLEST_STROKED = 4  # pixels a tile; below this the frontier is a tint
_NUMBERED_TILE = 19  # in layout units
_OPENED_LIGHTEST = phrase("Opened the wall at {at}, weight {weight:,}: it is the lightest that joins two parts.")


class CarvePane(Pane):
    """Shows a generator carving a maze, step by step."""

    def __init__(self, trace: CarveTrace) -> None:
        self._trace, self._listing = trace, LISTINGS.get(trace.algorithm, Listing(()))
        generator = GENERATORS[trace.algorithm]
        self.title, self.steps, self._by_weight = tr(generator.title), trace.steps, generator.finds_minimum_tree
        self._has_sets = trace.algorithm == "kruskal"
        self.board = Board(trace.walls(0), overview=True)
        self._walls = WallQueue(trace)
        self._dead_ends, self._route = dead_ends(trace), route_across(trace)
        self._refresh()

    def counts(self) -> str:
        cells = int(np.count_nonzero(self._trace.inside))
        if self.step < self._trace.tree_steps:
            opened = int(np.count_nonzero(self._trace.opened_at <= self.step)) - cells
            sets = "  ·  " + tr("sets {count:,}", count=cells - opened)
            return tr("opened {count:,}", count=opened) + sets * self._has_sets
        dead = tr("dead ends {count:,} ({share:.0%})", count=self._dead_ends, share=self._dead_ends / cells)
        return f"{dead}  ·  {route_text(self._route)}"

    def explanation(self) -> str:
        if not self.step:
            return tr("Every wall stands.")
        if self.step == self.steps:
            return tr("Every cell is joined. The route is measured from the first cell to the last.")
        act, at = self._trace.acts[self.step - 1], self._trace.looked_at[self.step - 1]
        words = _OPENED_LIGHTEST if act is Act.OPEN and self._by_weight else EXPLANATIONS[act]
        return tr(words, at=at, weight=self._walls.weights.item(at[::-1]))

    def describe(self, tile: Point) -> str:
        x, y = tile
        if x % 2 and y % 2 and self._trace.inside[y // 2, x // 2]:
            return tr("Cell {at} is in a set of {size:,}.", at=tile, size=self._set_size(tile))
        if not (weight := self._walls.weights.item(y, x)):
            return tr("{at} is wall.", at=tile)
        return tr("The wall at {at} has weight {weight:,} of {most:,}.", at=tile, weight=weight, most=self._walls.count)

    def code(self) -> Pseudocode:
        act = self._trace.acts[self.step - 1] if self.step else Act.BEGIN
        current_line = next((index for index, (line_act, _) in enumerate(self._listing.lines) if line_act is act), None)
        return Pseudocode([line for _, line in self._listing.lines], current_line)

    def queue(self) -> Queue:
        trace = self._trace
        if self.step >= trace.tree_steps or not self._listing.queue:
            return Queue()
        if self._by_weight:
            waiting = self._walls.waiting(self.step)
            rows = [self._wall_row(weight) for weight in waiting[:QUEUE_ROWS].tolist()]
            return Queue(tr(self._listing.queue, count=len(waiting)), rows)
        active = np.argwhere(self._active)[np.argsort(trace.joined_at[self._active])]
        newest = self._walk[-QUEUE_ROWS:] or [(2 * x + 1, 2 * y + 1) for y, x in active[-QUEUE_ROWS:].tolist()]
        title = tr(self._listing.queue, count=len(self._walk) or len(active))
        return Queue(title, [(cell, "") for cell in reversed(newest)])

    def legend(self, theme: Theme) -> dict[str, Colour]:
        joined, waiting, *_ = _palette(theme, self._has_sets)
        if self._has_sets:
            return {tr("one colour a set"): joined}
        if self._by_weight:
            return {tr("joined"): joined, tr("frontier"): theme.hint}
        return {tr("joined"): joined} | ({tr("in hand"): waiting} if self._listing.queue else {})

    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None:
        board, theme, trace = self.board, canvas.theme, self._trace
        with board.showing(canvas, box):
            board.draw_tints(self._tints, _palette(theme, self._has_sets))
            board.draw_route([self._walk], theme.hint, 0.26)
            if trace.algorithm == "prim":
                self._draw_frontier(theme)
            if self._by_weight and self.step < trace.tree_steps:
                self._draw_weights(canvas)
            if 0 < self.step < self.steps:
                mark = sprites.cross if trace.acts[self.step - 1] in (Act.REFUSE, Act.DROP) else sprites.spark
                board.put(mark(board.sprite_size, theme), trace.looked_at[self.step - 1])
            if self._by_weight and self.step < trace.tree_steps:
                self._mark_tile(trace.looked_at[self.step], theme.text)
            self._mark_tile(cursor, theme.accent)

    def _set_size(self, cell: Point) -> int:
        return int(np.count_nonzero(self._sets == self._sets[cell[1] // 2, cell[0] // 2]))

    def _wall_row(self, weight: int) -> tuple[Point, str]:
        x, y = wall = self._walls.wall(weight)
        if self._sets[(y - 1) // 2, (x - 1) // 2] == self._sets[y // 2, x // 2]:
            return wall, tr("weight {weight:,}, a loop", weight=weight)
        return wall, tr("weight {weight:,}", weight=weight)

    def _draw_frontier(self, theme: Theme) -> None:
        frontier = self._trace.frontier(self.step)
        if self.board.camera.tile < _SMALLEST_STROKED:
            self.board.draw_tints(frontier.view(np.uint8), [theme.hint])
            return
        for x, y in self._in_sight(frontier):
            reach = (0.6, 0) if x % 2 else (0, 0.6)
            self.board.draw_line([(x - reach[0], y - reach[1]), (x + reach[0], y + reach[1])], theme.hint, 0.36)

    def _draw_weights(self, canvas: Canvas) -> None:
        """Draw the weight of each wall that is in the queue."""
        if self.board.camera.tile >= _NUMBERED_TILE * canvas.scale:
            weights = self._walls.weights
            for x, y in self._in_sight(np.isin(weights, self._walls.waiting(self.step))):
                self._draw_number(canvas, (x, y), str(weights[y, x]), canvas.theme.background)

    def _in_sight(self, tiles: NDArray[np.bool_]) -> list[Point]:
        seen = self.board.camera.in_sight()
        found = np.argwhere(tiles[seen.top : seen.bottom, seen.left : seen.right])
        return [(x + seen.left, y + seen.top) for y, x in found.tolist()]

    def _refresh(self) -> None:
        trace, step = self._trace, self.step
        self.board.set_walls(walls := trace.walls(step))
        self._sets, carving = trace.sets(step), step < trace.tree_steps
        self._walk = trace.walk(step) if carving and trace.algorithm == "wilson" else []
        self._active = trace.active(step) & (carving and Act.DROP in dict(self._listing.lines))
        hues = np.where(trace.joined_at <= step, 1 + (self._sets * 7 % _HUES if self._has_sets else self._active), 0)
        for x, y in self._walk:
            hues[y // 2, x // 2] = 2
        self._tints: NDArray[np.uint8] = np.zeros(walls.shape, np.uint8)
        # An opened wall has the colour of the cell to its left, or above it.
        self._tints[1::2, 1::2] = self._tints[1::2, 2::2] = self._tints[2::2, 1::2] = hues
        self._tints[walls] = 0


@lru_cache(8)
def _palette(theme: Theme, has_sets: bool) -> list[Colour]:
    if not has_sets:
        return [mix(theme.background, theme.trail, 0.13), mix(theme.background, theme.hint, 0.4)]
    wheel = (pygame.Color.from_hsva(360 * hue / _HUES, 65, 95, 100) for hue in range(_HUES))
    return [mix(theme.background, (colour.r, colour.g, colour.b), 0.42) for colour in wheel]
