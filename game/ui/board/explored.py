"""What the runner has seen of a maze and where it has walked, for fog and for mazes larger than the window."""

from collections.abc import Iterator

import numpy as np
from pygame import Rect

from game.core.model.maze import Maze
from game.core.model.tiles import Point

SIGHT_TILES = 10  # the radius of the light in fog
CLEAR_SIGHT = 8  # as far as anything can be made out in it
_OFFSETS = np.arange(-CLEAR_SIGHT, CLEAR_SIGHT + 1)
_DISC = np.hypot(_OFFSETS[:, None], _OFFSETS) <= CLEAR_SIGHT + 0.5


class Explored:
    """The tiles seen and walked. What was seen outlasts a retry; the footprints are those of one run."""

    def __init__(self, maze: Maze) -> None:
        self.seen = np.zeros(maze.walls.shape, bool)  # [y, x], like the walls
        self.bounds = Rect(maze.start, (1, 1))  # round all that was seen
        self._grid = Rect(0, 0, maze.width, maze.height)
        self.forget_footprints()

    def forget_footprints(self) -> None:
        self.footprints: list[Point] = []  # each tile once, in the order reached
        self._walked = np.zeros(self.seen.shape, bool)

    def visit(self, tile: Point) -> None:
        x, y = tile
        if not self._walked[y, x]:
            self._walked[y, x] = True
            self.footprints.append(tile)
            square = Rect(x - CLEAR_SIGHT, y - CLEAR_SIGHT, *_DISC.shape)
            inside = square.clip(self._grid)
            self.seen[_slices(inside)] |= _DISC[_slices(inside.move(-square.left, -square.top))]
            self.bounds.union_ip(inside)

    def footprints_in(self, area: Rect) -> Iterator[Point]:
        area = area.clip(self.bounds)
        ys, xs = np.nonzero(self._walked[_slices(area)])
        return zip((xs + area.left).tolist(), (ys + area.top).tolist(), strict=True)

    def unseen_in(self, area: Rect) -> Iterator[Rect]:
        """Yield the unseen tiles of an area, as strips one tile high."""
        rows, edges = np.nonzero(np.diff(self.seen[_slices(area)], prepend=True, append=True))
        for y, left, right in zip(rows[::2].tolist(), edges[::2].tolist(), edges[1::2].tolist(), strict=True):
            yield Rect(area.left + left, area.top + y, right - left, 1)


def _slices(area: Rect) -> tuple[slice, slice]:
    return slice(area.top, area.bottom), slice(area.left, area.right)
