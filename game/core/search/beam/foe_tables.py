"""The foes' steps for arrays of states. Every entry comes from the rules' own `pursuit` and is cached."""

from threading import Lock

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import stop_if_cancelled
from game.core.model.foes import FoeKind
from game.core.model.maze import Maze
from game.core.model.rules import Pursuit, pursuit
from game.core.model.state import FoeState
from game.core.model.tiles import Point
from game.core.search.bucket_dijkstra import Numbers
from game.core.search.lazy_table import LazyTable
from game.core.search.state_graph import StateGraph

_TILES_A_STATE = 1500  # a step of a flow field over this many tiles takes as long as generating a state


def walking_work(maze: Maze) -> int:
    """Return what finding the foes' walks has cost so far, in the time that the search takes to generate a state."""
    return (maze.terrain(False).work + maze.terrain(True).work) // _TILES_A_STATE


class FoeTables:
    """Finds a foe's next tile in two look-ups: its `Pursuit` from the runner's state, and its step from that.

    A tile is numbered `y * width + x`, and the number `out` stands for a foe that is knocked out.
    """

    def __init__(self, maze: Maze, graph: StateGraph) -> None:
        self._maze, self._size = maze, graph.size
        # Runners share an entry if they differ only in what no foe heeds: keys, dashes, a slide, and mostly gems.
        terrains = [maze.terrain(movement.flipped) for movement in graph.movements]
        firsts = np.array([terrains.index(terrain) for terrain in terrains]) * len(graph.tiles)
        self._shared_nodes = np.add.outer(firsts, np.arange(len(graph.tiles))).ravel()
        self.out = maze.walls.size
        self._steps = steps = _Steps(maze)
        self._next_tiles = LazyTable(steps.next_tiles)
        self._pursuits = {foe.kind: _pursuit_table(maze, graph, foe.kind, steps) for foe in maze.foes}

    @property
    def work(self) -> int:
        """What filling the tables has cost so far, in the time that the search takes to generate a state."""
        return 10 * self._steps.computed + self._next_tiles.size + walking_work(self._maze)

    def number(self, tile: Point | None) -> int:
        return tile[1] * self._maze.width + tile[0] if tile else self.out

    def next_tiles(
        self, kind: FoeKind, foes: Numbers, nodes: Numbers, gems: Numbers, has_power: NDArray[np.bool_] | bool
    ) -> Numbers:
        """Return where foes of one kind step from these tiles, given their runners. One that has caught it stays."""
        held = gems * 2 + has_power if kind.heeds_gems else has_power
        pursuits = self._pursuits[kind].take(self._shared_nodes.take(nodes) + np.int64(self._size) * held)
        return self._next_tiles.take(pursuits * np.int64(self.out + 1) + foes)


class _Steps:
    """Numbers each distinct `Pursuit`, and computes steps by calling it."""

    def __init__(self, maze: Maze) -> None:
        self._width, self._out = maze.width, maze.walls.size
        self._pursuits: list[Pursuit] = []
        self._numbers: dict[Pursuit, int] = {}
        self._lock = Lock()
        self.computed = 0

    def number(self, pursuit: Pursuit) -> int:
        with self._lock:
            self.computed += 2
            if pursuit not in self._numbers:
                self._numbers[pursuit] = len(self._pursuits)
                self._pursuits.append(pursuit)
            return self._numbers[pursuit]

    def next_tiles(self, keys: Numbers) -> list[int]:
        width, out = self._width, self._out
        tiles: list[int] = []
        self.computed += len(keys)
        for number, foe in zip(*(part.tolist() for part in np.divmod(keys, out + 1)), strict=True):
            if len(tiles) % 64 == 0:
                stop_if_cancelled()
            step, terrain, runner, target = self._pursuits[number]
            if foe != out and (tile := (foe % width, foe // width)) != runner:
                x, y = step(terrain, tile, runner, target)
                foe = y * width + x
            tiles.append(foe)
        return tiles


def _pursuit_table(maze: Maze, graph: StateGraph, kind: FoeKind, steps: _Steps) -> LazyTable:
    """Return the table from a runner's gems, power and node to the number of the pursuit that a kind of foe has."""
    with_power = [FoeState((), power=0), FoeState((), power=1)]

    def pursuit_number(key: int) -> int:
        held, node = divmod(key, graph.size)
        state = graph.state(node, held // 2)._replace(foes=with_power[held % 2])
        return steps.number(pursuit(maze, state, kind))

    return LazyTable(lambda keys: [pursuit_number(key) for key in keys.tolist()])
