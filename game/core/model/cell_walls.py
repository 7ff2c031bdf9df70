"""The walls between a maze's cells, as arrays indexed [0 for east or 1 for south, y, x].

A wall's number is its place in such an array. A weight keeps that number in its low bits, so no two are equal,
and a set of weights has just one lightest spanning tree.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Weights: TypeAlias = NDArray[np.int64]
Openings: TypeAlias = NDArray[np.bool_]

WALL_BITS = 32
WALL_MASK = (1 << WALL_BITS) - 1
OUTER = int(np.iinfo(np.int64).max)  # the weight of a wall on the outline, which is never opened
