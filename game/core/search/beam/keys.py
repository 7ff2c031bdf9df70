"""States packed into integers, and exact sets of them."""

from collections import defaultdict
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Maze
from game.core.model.rules import POWER_TICKS
from game.core.search.bucket_dijkstra import Numbers

Keys: TypeAlias = NDArray[Any]


class BitField(NamedTuple):
    """Some adjacent bits of a key."""

    shift: int
    mask: int

    def get(self, keys: Keys) -> Numbers:
        values: Keys = (keys >> self.shift if self.shift else keys) & self.mask
        return values.astype(np.int64, copy=False)

    def cleared(self, keys: Keys) -> Keys:
        """Return the keys with 0 in this field."""
        return keys & ~(self.mask << self.shift)

    def put(self, keys: Keys, values: Numbers | int) -> Keys:
        """Return the keys with these values in this field."""
        changed: Keys = self.cleared(keys) | np.asarray(values, keys.dtype) << self.shift
        return changed


class KeyLayout:
    """Where each part of a state lies in its key. The tick is not in it."""

    def __init__(self, maze: Maze, nodes: int) -> None:
        self.bits = 0
        self.gems = self._field(maze.all_gems)  # lowest, so that keys which differ only in gems are neighbours
        self.node = self._field(nodes - 1)
        self.pellets = self._field(sum(maze.pellet_bits.values()))
        self.runner = BitField(0, (1 << self.bits) - 1)  # the three fields so far
        self.power = self._field(POWER_TICKS if maze.pellet_bits else 0)
        self.foes = [self._field(maze.walls.size) for _ in maze.foes]
        # The largest levels need Python's integers, which are slow but have no limit.
        self.dtype = np.dtype(np.int64 if self.bits < 64 else object)

    def _field(self, largest: int) -> BitField:
        shift, self.bits = self.bits, self.bits + largest.bit_length()
        return BitField(shift, (1 << largest.bit_length()) - 1)


class SparseSet:
    """A set of (key, phase) pairs of any size, held as a few sorted arrays for each phase."""

    def __init__(self) -> None:
        self._runs: defaultdict[int, list[Keys]] = defaultdict(list)

    def lacks(self, keys: Keys, phase: int) -> NDArray[np.bool_]:
        """Return which of these keys are not in the set. It is quickest if they are sorted."""
        is_new = np.ones(len(keys), np.bool_)
        for run in self._runs[phase]:
            is_new &= run.take(run.searchsorted(keys), mode="clip") != keys
        return is_new

    def add(self, keys: Keys, phase: int) -> None:
        """Add keys that are sorted and new. Merging keeps each array at least four times as long as the next."""
        runs = self._runs[phase]
        while runs and len(runs[-1]) < max(4 * len(keys), 2048):
            keys = np.concatenate([runs.pop(), keys])
            keys.sort(kind="stable")  # which merges sorted runs in linear time
        runs.append(keys)


class DenseSet:
    """The same with a bit for every possible pair, which is several times as fast where it fits."""

    MAX_BYTES = 1 << 27

    def __init__(self, bits: int, period: int) -> None:
        self._flags = np.zeros((-(-period // 8), 1 << bits), np.uint8)

    @classmethod
    def fits(cls, bits: int, period: int) -> bool:
        return -(-period // 8) << bits <= cls.MAX_BYTES

    def lacks(self, keys: Keys, phase: int) -> NDArray[np.bool_]:
        is_new: NDArray[np.bool_] = self._flags[phase // 8].take(keys) & 1 << phase % 8 == 0
        return is_new

    def add(self, keys: Keys, phase: int) -> None:
        self._flags[phase // 8][keys] |= 1 << phase % 8
