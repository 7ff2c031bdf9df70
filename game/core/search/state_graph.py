"""The graph of every move that a runner can make in a maze with no foes or sentries, found by calling `step`.

A node is a tile and a `MovementState`. The graph reads no field of that state, so a new rule of movement needs no
change here. It assumes three things, which the tests check for every kind of tile: gems matter only for winning, a win
is on an exit, and foes, pellets and sentries never change where a command leads.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress, count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import phrase, tr
from game.core.model.errors import TooHardError, stop_if_cancelled
from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS, DASHES, WAIT, begin, step, useful_commands
from game.core.model.state import NO_FOES, MovementState, State
from game.core.model.tiles import DIRECTIONS, KIND_OF, Kind, Point
from game.core.search.bucket_dijkstra import Numbers, distinct, is_first

MAX_FLOOR_TILES = 300_000
MAX_NODES = 6_000_000
MAX_STEP_CALLS = 2_000_000
# A shortcut: a command has the same effect wherever the tiles in its line look the same, so one call of `step` serves
# them all. It accepts walls, floor and these kinds. Any other tile counts as unique, and gets calls of its own.
SHARED_KINDS = frozenset({Kind.KEY, Kind.DOOR, Kind.MUD, Kind.ONE_WAY, Kind.CHARGER, Kind.ICE, Kind.SWITCH, Kind.GATE})
_MATTER_UNDERFOOT = frozenset({Kind.ONE_WAY, Kind.EXIT})  # any other tile matters only to a command that enters it
_MARGIN = 3  # tiles ahead that can affect a command
_WALL, _FIRST_UNIQUE, _CODE_BITS = 1, 256, 20  # codes of tiles
# An outcome is how far a command moves the runner in the flattened grid, the next movement state, and as in `Edges`.
_SHIFT, _MOVEMENT, _TICKS, _GEMS, _WINS = _FIELDS = range(5)
_UNKNOWN, _NO_CHANGE, _CHANGE = range(3)  # what is known of an outcome
_COMMAND_SETS = ["".join(c for bit, c in enumerate(COMMANDS) if bits >> bit & 1) for bits in range(1 << len(COMMANDS))]


class Edges(NamedTuple):
    """The edges of a graph as columns of equal length. An edge is one command from one node."""

    origin: Numbers
    command: Numbers  # its index in COMMANDS
    target: Numbers
    ticks: Numbers
    gems: Numbers  # the bit of the gem that it collects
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
        return Edges(nodes, zero + COMMANDS.index(WAIT), nodes, zero + 1, zero, zero)


class Outcomes:
    """A memo of what `step` does, by movement state, command, and the tiles in line with the command.

    Mazes may share one if they differ only in their sentries and in things of the `SHARED_KINDS`.
    A graph that shares one also holds the nodes of the graphs before it, since exploring them all at once is quicker.
    """

    def __init__(self) -> None:
        self.movements: dict[MovementState, int] = {}  # each with its number
        self.nodes: Numbers = np.zeros(0, np.int32)  # that the graphs so far have reached
        self._lines: dict[tuple[int, int], int] = {}
        self._table = np.zeros((0, 0, len(_FIELDS)), np.int32)  # by [movement, line, field], with room to grow
        self._status = np.zeros((0, 0), np.uint8)  # by [movement, line]

    def movement_number(self, movement: MovementState) -> int:
        """Return a movement state's number, giving it the next one if it is new."""
        return self.movements.setdefault(movement, len(self.movements))

    def number_lines(self, maze: Maze) -> Numbers:
        """Return a number for each [floor tile, command], which is shared wherever the command sees the same tiles."""
        lines = np.empty((maze.walls.size - np.count_nonzero(maze.walls), len(COMMANDS)), np.int32)
        for index, seen in enumerate(_tiles_seen(maze)):
            different, groups = np.unique(seen, return_inverse=True)
            numbers = [self._lines.setdefault((index, line), len(self._lines)) for line in different.tolist()]
            lines[:, index] = np.take(numbers, groups)
        return lines

    def look_up(self, maze: Maze, tiles: list[Point], nodes: Numbers, lines: Numbers) -> tuple[Numbers, Numbers]:
        """Return the flat indices of each [node, command] that changes the node or wins, and their outcomes.

        It is given the nodes' lines, and calls `step` for any outcome that is not yet known.
        """
        shape = len(self.movements), len(self._lines)
        if shape[0] > len(self._table) or shape[1] > self._table.shape[1]:
            room = 2 * shape[0], shape[1]
            self._table, self._status = _enlarged(self._table, room), _enlarged(self._status, room)
        table = self._table.reshape(-1, len(_FIELDS))
        keys = ((nodes // len(tiles) * self._status.shape[1])[:, None] + lines).ravel()
        if not (status := self._status.take(keys)).all():
            unknown, movements = np.flatnonzero(status == _UNKNOWN), list(self.movements)
            for key, sample in dict(zip(keys.take(unknown).tolist(), unknown.tolist(), strict=True)).items():
                row, command = divmod(sample, len(COMMANDS))
                movement, tile = divmod(nodes.item(row), len(tiles))
                if outcome := self._call_step(maze, _state(tiles[tile], movements[movement]), COMMANDS[command]):
                    table[key] = outcome
                self._status.flat[key] = _CHANGE if outcome else _NO_CHANGE
            if len(self.movements) * len(tiles) > MAX_NODES or len(self.movements) * shape[1] > MAX_STEP_CALLS:
                raise TooHardError(tr("its size and its things allow more states than the budget"))
            status = self._status.take(keys)
        changes = (status == _CHANGE).nonzero()[0]
        return changes, table.take(keys.take(changes), axis=0)

    def _call_step(self, maze: Maze, state: State, command: str) -> tuple[int, ...] | None:
        """Return the fields of one outcome, or None if the command changes nothing or is not worth trying."""
        if command not in useful_commands(state):
            return None
        after = step(maze, state, command).state
        wins = after.at in maze.exit_set and step(maze, state._replace(gems=maze.all_gems), command).state.won
        if not wins and after.at == state.at and after.movement == state.movement:
            return None
        shift = (after.at[1] - state.at[1]) * maze.width + after.at[0] - state.at[0]
        return shift, self.movement_number(after.movement), after.tick, after.gems, wins


class StateGraph:
    """The nodes and edges of one maze. `edges` holds the commands that change a reachable node, or that win.

    A node's number is `movement * len(tiles) + tile`, from the indices into `movements` and `tiles`.
    """

    def __init__(self, maze: Maze, outcomes: Outcomes | None = None) -> None:
        if (floor := maze.walls.size - np.count_nonzero(maze.walls)) > MAX_FLOOR_TILES:
            message = phrase("{floor:,} floor tiles, where a level with more than walls may have {most:,}")
            raise TooHardError(tr(message, floor=floor, most=MAX_FLOOR_TILES))
        y, x = np.nonzero(~maze.walls)
        self.tiles: list[Point] = list(zip(x.tolist(), y.tolist(), strict=True))
        self.is_cell = (x & y & 1 > 0) | (not maze.has_cells)  # by tile, as `Maze.is_cell`
        self._tile_numbers = {tile: number for number, tile in enumerate(self.tiles)}
        outcomes = outcomes or Outcomes()
        self.reachable, self.edges = self._explore(maze.without_sentries(), outcomes)
        self.movements, self.size = list(outcomes.movements), len(self.reachable)
        self._first_nodes = {movement: number * len(self.tiles) for movement, number in outcomes.movements.items()}
        bits = np.bincount(self.edges.origin, np.left_shift(1, self.edges.command, dtype=np.int32), self.size)
        self._command_bits = bits.astype(np.int16).data
        may_wait = np.repeat([WAIT in useful_commands(_state(maze.start, each)) for each in self.movements], floor)
        self.can_wait = may_wait & self.reachable & (bits < 1 << COMMANDS.index(WAIT))  # and a wait changes nothing

    def node(self, state: State) -> int:
        return self._first_nodes[state.movement] + self._tile_numbers[state.at]

    def state(self, node: int, gems: int = 0) -> State:
        """Return a state at this node, at tick 0 and with no foes."""
        movement, tile = divmod(node, len(self.tiles))
        return _state(self.tiles[tile], self.movements[movement], gems)

    def commands(self, node: int) -> str:
        """Return the commands of the edges that leave a node."""
        return _COMMAND_SETS[self._command_bits[node]]

    def edges_from(self, node: int) -> Iterator[tuple[str, int, int, int, int]]:
        """Yield the command, target, ticks, gems and wins of each edge that leaves a node."""
        firsts, targets, ticks, gems, wins = self._edges_by_node
        for edge, command in enumerate(self.commands(node), firsts[node]):
            yield command, targets[edge], ticks[edge], gems[edge], wins[edge]

    @cached_property
    def _edges_by_node(self) -> list[memoryview]:
        """Each node's first edge, which its others follow in command order; then the edges' last four columns."""
        firsts, starts = np.zeros(self.size, np.int32), np.flatnonzero(is_first(self.edges.origin))
        firsts[self.edges.origin[starts]] = starts
        return [column.data for column in (firsts, *self.edges[2:])]  # a view reads one item sooner than an array

    def with_slides_into(self, tiles: frozenset[Point]) -> frozenset[Point]:
        """Return these tiles, and any from which the runner can come to one of them with no chance to wait."""
        forced = self.edges.select(~self.can_wait[self.edges.origin])
        origins, targets = forced.origin % len(self.tiles), forced.target % len(self.tiles)
        is_found = np.array([tile in tiles for tile in self.tiles])
        while (new := origins[is_found[targets] & ~is_found[origins]]).size:
            is_found[new] = True
        return frozenset(compress(self.tiles, is_found))

    def _explore(self, maze: Maze, outcomes: Outcomes) -> tuple[NDArray[np.bool_], Edges]:
        """Search breadth first from the start. Return which nodes are reachable, and the edges that leave them."""
        floor, lines = len(self.tiles), outcomes.number_lines(maze)
        places = np.flatnonzero(~maze.walls)  # where each tile lies in the flattened grid
        tile_at = np.zeros(maze.walls.size, np.int32)
        tile_at[places] = np.arange(floor)
        first = outcomes.movement_number(begin(maze).movement) * floor + self._tile_numbers[maze.start]
        frontier: Numbers = outcomes.nodes if outcomes.nodes.size else np.array([first], np.int32)
        reachable = np.zeros(MAX_NODES, np.bool_)  # the system gives it memory only where it is written
        layers = []
        while frontier.size:
            stop_if_cancelled()
            reachable[frontier] = True
            tiles = frontier % floor
            changes, found = outcomes.look_up(maze, self.tiles, frontier, lines.take(tiles, axis=0))
            rows = changes // len(COMMANDS)
            targets = found[:, _MOVEMENT] * floor + tile_at.take(places.take(tiles).take(rows) + found[:, _SHIFT])
            layers.append((frontier.take(rows), (changes - rows * len(COMMANDS)).astype(np.int8), targets, found))
            frontier = distinct(targets[~reachable.take(targets)])
        reachable = reachable[: len(outcomes.movements) * floor].copy()
        outcomes.nodes = np.flatnonzero(reachable).astype(np.int32)
        origin, command, target, found = map(np.concatenate, zip(*layers, strict=True))
        effects = (found[:, field].astype(np.uint8) for field in (_TICKS, _GEMS, _WINS))
        return reachable, Edges(origin, command, target, *effects)


def _tiles_seen(maze: Maze) -> Iterator[Numbers]:
    """Yield, for each command, a number for each floor tile that holds the codes of the tiles which can affect it."""
    codes = np.pad(maze.walls, _MARGIN, constant_values=_WALL).astype(np.int32)
    underfoot, unique = np.zeros_like(codes), count(_FIRST_UNIQUE)
    for (column, row), glyph in sorted({**maze.things, **dict.fromkeys(maze.exits, Kind.EXIT.value)}.items()):
        place, kind = (row + _MARGIN, column + _MARGIN), KIND_OF[glyph]
        codes[place] = ord(glyph) if kind in SHARED_KINDS else next(unique)
        underfoot[place] = codes[place] if kind in _MATTER_UNDERFOOT else 0
    y, x = np.array(np.nonzero(~maze.walls)) + _MARGIN
    here = underfoot[y, x].astype(np.int64)
    for command in COMMANDS:
        (dx, dy), reach = DIRECTIONS.get(command.upper(), (0, 0)), 2 if command in DASHES else 1
        entered, beyond = (codes[y + dy * n, x + dx * n] for n in (reach, reach + 1))
        beyond *= entered == ord(Kind.ICE.value)  # it decides only whether a slide goes on
        ahead = (entered.astype(np.int64) << _CODE_BITS | beyond) << 1 | 1
        if command in DASHES:
            ahead *= codes[y + dy, x + dx] == _WALL  # with no wall to jump, nothing beyond matters
        yield here if command == WAIT else ahead << _CODE_BITS | here


def _enlarged(table: NDArray[Any], shape: tuple[int, int]) -> NDArray[Any]:
    """Return a table of this shape that has `table` at its top left, and zeros elsewhere."""
    larger = np.zeros(shape + table.shape[2:], table.dtype)
    larger[: table.shape[0], : table.shape[1]] = table
    return larger


def _state(tile: Point, movement: MovementState, gems: int = 0) -> State:
    return State(tile, gems, 0, None, movement, NO_FOES)
