"""Seeded random numbers that are the same on every machine, for ever.

numpy promises a stable stream only for a bit generator's raw output, so nothing else of it is used.
"""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.core.model.tiles import Point

T = TypeVar("T")
MAX_SEED = 2**64 - 1


class Rng:
    """A stream of random numbers. Each purpose has its own, so that a choice of ends or gems never moves a wall."""

    def __init__(self, purpose: str, seed: int) -> None:
        digest = hashlib.sha256(f"{purpose}:{seed}".encode()).digest()
        self._bits = np.random.PCG64(int.from_bytes(digest[:16], "big"))

    def raw(self, count: int) -> NDArray[np.uint64]:
        return self._bits.random_raw(count)

    def below(self, limit: int) -> int:
        return int(self._bits.random_raw()) * limit >> 64

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def pick_among_best(self, tiles: Sequence[Point], score: Callable[[Point], int]) -> Point:
        """Return any tile of the best-scoring fifth, so that seeds differ in more than their walls."""
        return self.pick(sorted(tiles, key=lambda tile: (-score(tile), tile))[: 1 + len(tiles) // 5])

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: int(self._bits.random_raw()))
