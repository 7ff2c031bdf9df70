"""A plain maze as a graph of nodes in rows, each linked to some of its four neighbours.

Where wall posts stand on every other tile of every other row, only the cells between them are nodes,
which leaves a quarter as many. Anywhere else every tile is one.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.fast.batches import batches
from game.core.model.maze import Maze, Walls
from game.core.model.tiles import DIRECTIONS, Point, ahead

Bits: TypeAlias = NDArray[np.uint64]  # a bit for each node, in reading order from the lowest bit up

WORD = 64
WORD_TYPE = np.dtype("<u8")
ONE, TOP = np.uint64(1), np.uint64(WORD - 1)
# Filling stops once a pass costs more than searching the nodes that it removes would.
WORDS_PER_TIP = 64
FEWEST_TIPS = 48


@dataclass(frozen=True)
class Lattice:
    """The links between nodes, as bitboards."""

    origin: Point  # the tile of node 0
    stride: int  # tiles from one node to the next
    pitch: int  # nodes in a row, padded to whole words
    east: Bits  # which nodes are linked to the next in their row
    south: Bits

    def node_at(self, tile: Point) -> int | None:
        column, off_x = divmod(tile[0] - self.origin[0], self.stride)
        row, off_y = divmod(tile[1] - self.origin[1], self.stride)
        return None if off_x or off_y else row * self.pitch + column

    def nodes_near(self, maze: Maze, tile: Point) -> dict[int, str]:
        """Return the node on a floor tile, or else the nodes beside it, each with the move that leads there."""
        if (node := self.node_at(tile)) is not None:
            return {node: ""}
        beside = {move: ahead(tile, move) for move in DIRECTIONS}
        nodes = {move: self.node_at(place) for move, place in beside.items() if not maze.is_wall(place)}
        return {node: move for move, node in nodes.items() if node is not None}


def lattice_of(walls: Walls) -> Lattice:
    (left, top), stride = _spacing(walls)
    nodes = walls[top::stride, left::stride]
    rows, columns = nodes.shape
    pitch = -(-columns // WORD) * WORD
    east, south = np.zeros((2, rows, pitch // 8), np.uint8)
    # With a stride of 1 the tile after a node is the next node itself, which does no harm.
    after, below = walls[top::stride, left + 1 :: stride], walls[top + 1 :: stride, left::stride]
    for part in batches(rows, columns // 8 + 1):
        blocked = np.ascontiguousarray(nodes[part.start : part.stop + 1])
        here, next_row = blocked[: part.stop - part.start], blocked[1:]
        _pack(here[:, :-1] | here[:, 1:] | after[part, : columns - 1].copy(), east[part])
        _pack(blocked[:-1] | next_row | below[part][: len(next_row)].copy(), south[part])
    return Lattice((left, top), stride, pitch, east.view(WORD_TYPE).ravel(), south.view(WORD_TYPE).ravel())


def _spacing(walls: Walls) -> tuple[Point, int]:
    """Return the origin and stride of the sparsest lattice that holds every junction."""
    for x, y in product((0, 1), repeat=2) if min(walls.shape) > 1 else ():
        if walls[y::2, x::2].copy().all():  # a copy is contiguous, and so much faster to test
            return (1 - x, 1 - y), 2
    return (0, 0), 1


def _pack(blocked: Walls, links: NDArray[np.uint8]) -> None:
    packed = np.packbits(~blocked, axis=1, bitorder="little")
    links[: packed.shape[0], : packed.shape[1]] = packed


def fill_dead_ends(lattice: Lattice, ends: Iterable[int]) -> None:
    """Unlink the tip of every dead end, again and again, sparing `ends`. No shortest route enters one."""
    east, south, row = lattice.east, lattice.south, lattice.pitch // WORD
    spared = np.zeros_like(east)
    for node in ends:
        spared[node // WORD] |= np.uint64(1 << node % WORD)
    north = np.zeros_like(south)
    tips = enough = FEWEST_TIPS + east.size // WORDS_PER_TIP
    while tips >= enough:
        west = _from_previous(east)
        north[row:] = south[:-row]
        across, along = east | west, north | south
        through = across & along | east & west | north & south | spared  # has two links or more
        tips = int(np.count_nonzero((across | along) & ~through))  # counts words, which is near enough
        east &= through & _from_next(through)
        south &= through
        south[:-row] &= through[row:]


def _from_previous(bits: Bits) -> Bits:
    moved = bits << ONE
    moved[1:] |= bits[:-1] >> TOP
    return moved


def _from_next(bits: Bits) -> Bits:
    moved = bits >> ONE
    moved[:-1] |= bits[1:] << TOP
    return moved
