"""The graph of every move that a runner can make in a maze with no foes or sentries, found by calling `step`.

A node is a tile and a `MovementState`. The graph reads no field of that state, so a new rule of movement needs no
change here. It assumes three things, which the tests check for every kind of tile: gems matter only for winning, a win
is on an exit, and foes and sentries can end a run but never change where a command leads.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import phrase, tr
from game.core.model.errors import TooHardError, stop_if_cancelled
from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS, WAIT, begin, step, useful_commands
from game.core.model.state import NO_FOES, MovementState, State
from game.core.model.tiles import DIRECTIONS, KIND_OF, Kind, Point
from game.core.search.bucket_dijkstra import Numbers, bucket_dijkstra

MAX_FLOOR_TILES = 300_000
MAX_NODES = 6_000_000
MAX_STEP_CALLS = 2_000_000
# A shortcut: a command has the same effect wherever the tiles in its line look the same, so one call of `step` serves
# them all. It accepts walls, floor and these kinds. Any other tile counts as unique, and gets calls of its own.
SHARED_KINDS = frozenset({Kind.KEY, Kind.DOOR, Kind.MUD, Kind.ONE_WAY, Kind.CHARGER, Kind.ICE, Kind.SWITCH, Kind.GATE})
LINE = 3  # tiles ahead that can affect a command
_WALL, _FIRST_UNIQUE = 1, 256
_COMMAND_SETS = ["".join(c for bit, c in enumerate(COMMANDS) if bits >> bit & 1) for bits in range(1 << len(COMMANDS))]


class Edges(NamedTuple):
    """The edges of a graph as columns of equal length. An edge is one command from one node."""

    origin: Numbers
    command: Numbers  # its index in COMMANDS
    target: Numbers
    ticks: Numbers
    gems: Numbers  # the bit of the gem that it collects
    pellets: Numbers  # the bit of the pellet that it collects
    wins: Numbers  # 1 if it wins when every gem is held

    def select(self, which: NDArray[np.bool_] | Numbers) -> "Edges":
        """Return the edges that a mask or an array of indices picks."""
        return Edges._make(column[which] for column in self)

    @staticmethod
    def concatenate(parts: "list[Edges]") -> "Edges":
        return Edges._make(np.concatenate(column) for column in zip(*parts, strict=True))

    @staticmethod
    def waits(nodes: Numbers) -> "Edges":
        """Return an edge for each node that waits there for a tick."""
        zero = np.zeros(len(nodes), np.int8)
        return Edges(nodes, zero + COMMANDS.index(WAIT), nodes, zero + 1, zero, zero, zero)


class StateGraph:
    """The nodes and edges of one maze. `edges` holds only the commands that change a node, or that win.

    A node's number is `movement * len(tiles) + tile`, from the indices into `movements` and `tiles`.
    """

    def __init__(self, maze: Maze) -> None:
        if (floor := maze.walls.size - np.count_nonzero(maze.walls)) > MAX_FLOOR_TILES:
            message = phrase("{floor:,} floor tiles, where a level with more than walls may have {most:,}")
            raise TooHardError(tr(message, floor=floor, most=MAX_FLOOR_TILES))
        self._maze = maze.without_sentries()
        self._y, self._x = np.nonzero(~maze.walls)
        self.tiles: list[Point] = list(zip(self._x.tolist(), self._y.tolist(), strict=True))
        self.is_cell = (self._x & self._y & 1 > 0) | (not maze.has_cells)  # by tile, as `Maze.is_cell`
        self._tile_numbers = {tile: number for number, tile in enumerate(self.tiles)}
        self.movements = [begin(maze).movement]
        self._first_nodes = {self.movements[0]: 0}
        edges = self._all_edges()
        self.size = len(self.movements) * len(self.tiles)
        start = {1: [np.array([self.node(begin(maze))])]}
        self.reachable = bucket_dijkstra(self.size, edges.origin, edges.target, edges.ticks, 1, start)[0] > 0
        self.edges = edges.select(self.reachable[edges.origin])
        bits = np.bincount(self.edges.origin, np.left_shift(1, self.edges.command, dtype=np.int32), self.size)
        self._command_bits = bits.astype(np.int16).data
        may_wait = np.repeat([WAIT in useful_commands(_state(maze.start, each)) for each in self.movements], floor)
        # The nodes at which a wait changes nothing, and the tiles that have any other kind of node, such as ice.
        self.can_wait = may_wait & self.reachable & (bits < 1 << COMMANDS.index(WAIT))
        self.forced_tiles = {self.tiles[node % floor] for node in np.flatnonzero(self.reachable & ~self.can_wait)}

    def node(self, state: State) -> int:
        return self._first_nodes[state.movement] + self._tile_numbers[state.at]

    def state(self, node: int) -> State:
        """Return a state at this node, at tick 0, with no gems and no foes."""
        movement, tile = divmod(node, len(self.tiles))
        return _state(self.tiles[tile], self.movements[movement])

    def commands(self, node: int) -> str:
        """Return the commands of the edges that leave a node."""
        return _COMMAND_SETS[self._command_bits[node]]

    def _all_edges(self) -> Edges:
        """Try every command in every movement state that turns up, on one sample tile from each group."""
        samples = {direction: self._group_tiles(direction) for direction in (*DIRECTIONS, WAIT)}
        calls = sum(len(samples[command.upper()][0]) for command in COMMANDS)
        effects = []
        for movement in self.movements:  # which grows as more are found
            stop_if_cancelled()
            if len(self.movements) * len(self.tiles) > MAX_NODES or len(self.movements) * calls > MAX_STEP_CALLS:
                raise TooHardError(tr("its size and its things allow more states than the budget"))
            for command in useful_commands(_state(self._maze.start, movement)):
                tried, groups = samples[command.upper()]
                outcomes = [self._outcome(self.tiles[tile], movement, command) for tile in tried]
                effects.append((movement, command, np.array(outcomes, np.int32), groups))
        numbers = np.full(self._maze.walls.shape, -1, np.int32)
        numbers[self._y, self._x] = np.arange(len(self.tiles))
        return Edges.concatenate([self._edges_of(numbers, *effect) for effect in effects])

    def _group_tiles(self, direction: str) -> tuple[list[int], Numbers]:
        """Group the tiles by what lies in line in a direction. Return a sample of each group, and each tile's group."""
        maze, (dx, dy) = self._maze, DIRECTIONS.get(direction, (0, 0))
        codes = np.pad(maze.walls, LINE, constant_values=_WALL).astype(np.int32)
        for number, ((x, y), glyph) in enumerate([*maze.things.items(), *((tile, "E") for tile in maze.exits)]):
            codes[y + LINE, x + LINE] = ord(glyph) if KIND_OF[glyph] in SHARED_KINDS else _FIRST_UNIQUE + number
        groups = np.zeros(len(self.tiles), np.int64)
        for ahead in range(LINE + 1):
            seen = codes[self._y + LINE + dy * ahead, self._x + LINE + dx * ahead]
            _, samples, groups = np.unique(groups << 32 | seen, return_index=True, return_inverse=True)
        return samples.tolist(), groups

    def _outcome(self, tile: Point, movement: MovementState, command: str) -> tuple[int, ...]:
        """Return what `step` does with a command on one tile, as a row of numbers for `_edges_of`."""
        maze = self._maze
        after = step(maze, _state(tile, movement), command).state
        wins = after.at in maze.exit_set and step(maze, _state(tile, movement, maze.all_gems), command).state.won
        if after.movement not in self._first_nodes:
            self._first_nodes[after.movement] = len(self.movements) * len(self.tiles)
            self.movements.append(after.movement)
        (x, y), first_node = after.at, self._first_nodes[after.movement]
        return x - tile[0], y - tile[1], first_node, after.tick, after.gems, after.foes.pellets, wins

    def _edges_of(
        self, numbers: Numbers, movement: MovementState, command: str, outcomes: Numbers, groups: Numbers
    ) -> Edges:
        """Return the edges of one command in one movement state, giving every tile the outcome of its group."""
        dx, dy, first_node, *effects = outcomes[groups].T
        ticks, gems, pellets, wins = (column.astype(np.uint8) for column in effects)
        origin = np.arange(len(self.tiles), dtype=np.int32) + self._first_nodes[movement]
        target = first_node + numbers[self._y + dy, self._x + dx]
        commands = np.full(len(origin), COMMANDS.index(command), np.int8)
        return Edges(origin, commands, target, ticks, gems, pellets, wins).select((target != origin) | (wins > 0))


def _state(tile: Point, movement: MovementState, gems: int = 0) -> State:
    return State(tile, gems, 0, None, movement, NO_FOES)
