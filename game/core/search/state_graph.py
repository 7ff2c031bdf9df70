"""The graph of every move that a runner can make in a maze with no foes or sentries, found by calling `step`.

A node is a tile and a `MovementState`. The graph reads no field of that state, so a new rule of movement needs no
change here. It assumes three things, which the tests check for every kind of tile: gems matter only for winning, a win
is on an exit, and foes and sentries can end a run but never change where a command leads.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import phrase, tr
from game.core.model.errors import TooHardError, stop_if_cancelled
from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS, DASHES, WAIT, begin, step, useful_commands
from game.core.model.state import NO_FOES, MovementState, State
from game.core.model.tiles import DIRECTIONS, KIND_OF, Kind, Point
from game.core.search.bucket_dijkstra import Numbers, distinct

MAX_FLOOR_TILES = 300_000
MAX_NODES = 6_000_000
MAX_STEP_CALLS = 2_000_000
# A shortcut: a command has the same effect wherever the tiles in its line look the same, so one call of `step` serves
# them all. It accepts walls, floor and these kinds. Any other tile counts as unique, and gets calls of its own.
SHARED_KINDS = frozenset({Kind.KEY, Kind.DOOR, Kind.MUD, Kind.ONE_WAY, Kind.CHARGER, Kind.ICE, Kind.SWITCH, Kind.GATE})
_MATTER_UNDERFOOT = frozenset({Kind.ONE_WAY, Kind.EXIT})  # any other tile matters only to a command that enters it
_MARGIN = 3  # tiles ahead that can affect a command
_WALL, _FIRST_UNIQUE = 1, 256  # codes of tiles
# What a command does: how far it moves the runner in the flattened grid, the next movement state, and as in `Edges`.
_OUTCOME = np.dtype(
    [("shift", "i4"), ("movement", "i4"), ("ticks", "u2"), ("gems", "u2"), ("pellets", "u2"), ("wins", "?")], align=True
)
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


class Outcomes:
    """A memo of what `step` does, by movement state, command, and the tiles in line with the command.

    Mazes may share one if they differ only in their foes, their sentries, and things of the `SHARED_KINDS`.
    """

    def __init__(self) -> None:
        self.movements: dict[MovementState, int] = {}  # each with its number
        self._lines: dict[tuple[int, ...], int] = {}
        self._table = np.zeros((0, 0), _OUTCOME)  # by [movement, line]; one that takes no ticks is not yet known

    def movement_number(self, movement: MovementState) -> int:
        """Return a movement state's number, giving it the next one if it is new."""
        return self.movements.setdefault(movement, len(self.movements))

    def number_lines(self, maze: Maze) -> Numbers:
        """Return a number for each [floor tile, command], which is shared wherever the command sees the same tiles."""
        lines = np.empty((maze.walls.size - np.count_nonzero(maze.walls), len(COMMANDS)), np.int32)
        for index, seen in enumerate(_tiles_seen(maze)):
            groups = np.zeros(len(lines), np.int64)
            for ahead in seen:
                _, samples, groups = np.unique(groups << 32 | ahead, return_index=True, return_inverse=True)
            numbers = [self._lines.setdefault((index, *line), len(self._lines)) for line in seen.T[samples].tolist()]
            lines[:, index] = np.take(numbers, groups)
        return lines

    def look_up(self, maze: Maze, tiles: list[Point], nodes: Numbers, lines: Numbers) -> NDArray[np.void]:
        """Return the outcomes by [node, command], given the nodes' lines. Call `step` for any that is not yet known."""
        if self._table.shape != (shape := (len(self.movements), len(self._lines))):
            known, self._table = self._table, np.zeros(shape, _OUTCOME)
            self._table[: known.shape[0], : known.shape[1]] = known
        table, keys = self._table.ravel(), (nodes // len(tiles) * shape[1])[:, None] + lines
        outcomes = table.take(keys)
        if outcomes["ticks"].all():
            return outcomes
        unknown = np.flatnonzero(outcomes["ticks"] == 0)
        movements = list(self.movements)
        for key, sample in dict(zip(keys.take(unknown).tolist(), unknown.tolist(), strict=True)).items():
            row, command = divmod(sample, len(COMMANDS))
            movement, tile = divmod(nodes.item(row), len(tiles))
            table[key] = self._call_step(maze, _state(tiles[tile], movements[movement]), COMMANDS[command])
        if len(self.movements) * len(tiles) > MAX_NODES or len(self.movements) * shape[1] > MAX_STEP_CALLS:
            raise TooHardError(tr("its size and its things allow more states than the budget"))
        return table.take(keys)

    def _call_step(self, maze: Maze, state: State, command: str) -> tuple[int, ...]:
        """Return the fields of one outcome. A command that is not worth trying changes nothing."""
        if command not in useful_commands(state):
            return 0, self.movements[state.movement], 1, 0, 0, 0
        after = step(maze, state, command).state
        wins = after.at in maze.exit_set and step(maze, state._replace(gems=maze.all_gems), command).state.won
        shift = (after.at[1] - state.at[1]) * maze.width + after.at[0] - state.at[0]
        return shift, self.movement_number(after.movement), after.tick, after.gems, after.foes.pellets, wins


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

    def _explore(self, maze: Maze, outcomes: Outcomes) -> tuple[NDArray[np.bool_], Edges]:
        """Search breadth first from the start. Return which nodes are reachable, and the edges that leave them."""
        count, lines = len(self.tiles), outcomes.number_lines(maze)
        places = np.flatnonzero(~maze.walls)  # where each tile lies in the flattened grid
        tile_at = np.zeros(maze.walls.size, np.int32)
        tile_at[places] = np.arange(count)
        first = outcomes.movement_number(begin(maze).movement) * count + self._tile_numbers[maze.start]
        frontier: Numbers = np.array([first], np.int32)
        reachable = np.zeros(MAX_NODES, np.bool_)  # the system gives it memory only where it is written
        layers = []
        while frontier.size:
            stop_if_cancelled()
            reachable[frontier] = True
            tiles = frontier % count
            found = outcomes.look_up(maze, self.tiles, frontier, lines.take(tiles, axis=0))
            targets = found["movement"] * count + tile_at.take(places.take(tiles)[:, None] + found["shift"])
            kept = np.flatnonzero((targets != frontier[:, None]) | found["wins"])
            rows, commands = np.divmod(kept, len(COMMANDS))
            targets = targets.take(kept)
            layers.append((frontier.take(rows), commands.astype(np.int8), targets, found.take(kept)))
            frontier = distinct(targets[~reachable.take(targets)])
        origin, command, target, found = map(np.concatenate, zip(*layers, strict=True))
        effects = (found[field].astype(np.uint8) for field in ("ticks", "gems", "pellets", "wins"))
        return reachable[: len(outcomes.movements) * count].copy(), Edges(origin, command, target, *effects)


def _tiles_seen(maze: Maze) -> Iterator[Numbers]:
    """Yield, for each command, a code for each tile that can affect it, by [tiles ahead, the runner's floor tile]."""
    codes = np.pad(maze.walls, _MARGIN, constant_values=_WALL).astype(np.int32)
    underfoot = np.zeros_like(codes)
    for (column, row), glyph in [*maze.things.items(), *((tile, Kind.EXIT.value) for tile in maze.exits)]:
        place, kind = (row + _MARGIN, column + _MARGIN), KIND_OF[glyph]
        codes[place] = ord(glyph) if kind in SHARED_KINDS else _FIRST_UNIQUE + row * maze.width + column
        underfoot[place] = codes[place] if kind in _MATTER_UNDERFOOT else 0
    y, x = np.array(np.nonzero(~maze.walls)) + _MARGIN
    for command in COMMANDS:
        (dx, dy), reach = DIRECTIONS.get(command.upper(), (0, 0)), 2 if command in DASHES else 1
        seen = np.array([underfoot[y, x], *(codes[y + dy * n, x + dx * n] for n in range(1, reach + 2))])
        if command in DASHES:
            seen[1:] *= seen[1] == _WALL  # with no wall to jump, nothing beyond matters
        seen[-1] *= seen[reach] == ord(Kind.ICE.value)  # the next tile decides only whether a slide goes on
        yield seen[:1] if command == WAIT else seen


def _state(tile: Point, movement: MovementState) -> State:
    return State(tile, 0, 0, None, movement, NO_FOES)
