"""Finds the minimum spanning tree, which Prim and Kruskal carve, by Boruvka's method on whole arrays.

Each cell begins as a region of its own. In a round every region opens its lightest wall, and those that
are now connected merge. That leaves about a quarter as many, so a million cells take some ten rounds.
The arrays are worked on in batches that fit the cache; whole, ten times the cells take twenty times as long.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.fast.batches import BATCH, batches
from game.core.model.cell_walls import OUTER, WALL_MASK, Openings, Weights

Regions: TypeAlias = NDArray[np.int32]


class Borders(NamedTuple):
    """A batch of walls that part two regions: their weights, and the region on each side."""

    weights: Weights
    near: Regions
    far: Regions

    def where(self, wanted: NDArray[np.bool_]) -> "Borders":
        places = np.flatnonzero(wanted)  # once, where indexing with the mask would scan it for each array
        return Borders(self.weights.take(places), self.near.take(places), self.far.take(places))

    def joined(self, other: "Borders") -> "Borders":
        return Borders._make(np.append(self[field], other[field]) for field in (0, 1, 2))


def accepts(weights: Weights) -> bool:
    """Return whether the grid is a whole rectangle, whose only outer walls are on its east and south edges."""
    _, height, width = weights.shape
    return bool(np.count_nonzero(weights == OUTER) == width + height)


def minimum_spanning_tree(weights: Weights) -> Openings:
    opened = np.zeros(weights.shape, np.bool_)
    mergers: list[Regions] = []  # for each round, the region that each of its regions became part of
    borders: list[Borders] = []
    lightest = _lightest_of_cells(weights)
    while lightest.size > 1:
        leaders = _open_lightest(lightest, mergers, opened)
        del lightest
        count = _merge(leaders)
        mergers.append(leaders)
        borders = _first_borders(weights, leaders) if len(mergers) == 1 else _remaining_borders(borders, leaders)
        lightest = _lightest_of_regions(borders, count)
    return opened


def _lightest_of_cells(weights: Weights) -> Weights:
    width = weights.shape[2]
    east, south = weights.reshape(2, -1)
    lightest = np.empty_like(east)
    for part in batches(east.size):
        np.minimum(east[part], south[part], out=lightest[part])
        # A cell's west wall is the east wall of the cell before, and its north wall lies a row back.
        for walls, back in (east, 1), (south, width):
            first = max(part.start, back)
            if (cells := lightest[first : part.stop]).size:
                np.minimum(cells, walls[first - back : part.stop - back], out=cells)
    return lightest


def _lightest_of_regions(borders: list[Borders], count: int) -> Weights:
    lightest = np.full(count, OUTER, np.int64)
    for weights, near, far in borders:
        np.minimum.at(lightest, near, weights)
        np.minimum.at(lightest, far, weights)
    return lightest


def _open_lightest(lightest: Weights, mergers: list[Regions], opened: Openings) -> Regions:
    """Open each region's lightest wall, and return which region lies behind it: its leader."""
    _, height, width = opened.shape
    cells = width * height
    leaders = np.empty(lightest.size, np.int32)
    for part in batches(lightest.size):
        walls = lightest[part] & WALL_MASK
        opened.reshape(-1)[walls] = True
        near = walls.astype(np.int32)
        south = (near >= cells).astype(np.int32)
        near -= south * cells
        far = near + 1 + south * (width - 1)
        for merger in mergers:
            near, far = merger.take(near), merger.take(far)
        own = np.arange(part.start, part.stop, dtype=np.int32)
        behind = near + far - own
        # Each group has one pair that chose the same wall. The lower of the two leads itself.
        leaders[part] = behind
        heads = np.flatnonzero((lightest.take(behind) == lightest[part]) & (own < behind)) + part.start
        leaders[heads] = heads
    return leaders


def _merge(leaders: Regions) -> int:
    """Replace each region's leader with the number of its whole group, and return how many groups there are."""
    numbers = np.empty_like(leaders)
    count = 0
    for part in batches(leaders.size):
        heads = np.flatnonzero(leaders[part] == np.arange(part.start, part.stop, dtype=np.int32))
        numbers[part][heads] = np.arange(count, count + heads.size, dtype=np.int32)
        count += heads.size
        # Taking the leader's leader halves every chain.
        while not np.array_equal(above := leaders.take(leaders[part]), leaders[part]):
            leaders[part] = above
    for part in batches(leaders.size):
        leaders[part] = numbers.take(leaders[part])
    return count


def _first_borders(weights: Weights, regions: Regions) -> list[Borders]:
    borders = []
    for walls, step in zip(weights.reshape(2, -1), (1, weights.shape[2]), strict=True):
        for part in batches(walls.size - step):
            near, far = regions[part], regions[step:][part]
            borders.append(Borders(walls[part], near, far).where((near != far) & (walls[part] != OUTER)))
    return borders


def _remaining_borders(borders: list[Borders], merger: Regions) -> list[Borders]:
    """Drop the walls that now lie inside a region. Empties `borders` as it goes, to save memory."""
    remaining: list[Borders] = []
    while borders:
        weights, near, far = borders.pop()
        near, far = merger.take(near), merger.take(far)
        batch = Borders(weights, near, far).where(near != far)
        if remaining and remaining[-1].weights.size + batch.weights.size <= BATCH // 4:
            batch = remaining.pop().joined(batch)
        remaining.append(batch)
    return remaining
