"""Every move that a runner can make in a maze with no foes, found by asking `step`.

A node is a tile and a load: whatever else a state holds, such as keys and dashes. The chart knows no load by name, so a
new rule needs nothing here. It relies on three things, which the tests check for every kind of tile: gems matter only
for winning, a win is on an exit, and time and foes can only stop a move.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.cancelling import stop_if_cancelled
from game.core.model.errors import TooHardError
from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS, WAIT, Load, State, begin, step, useful_commands
from game.core.model.tiles import DIRECTIONS, KIND_OF, Kind, Point
from game.core.search.waves import Links, Numbers, spread
from game.core.words import phrase, tr

MAX_FLOOR_TILES = 300_000
MAX_NODES = 6_000_000
MAX_TRIALS = 2_000_000
# A shortcut: a command has the same effect wherever the tiles in its line look the same, so one trial serves them all.
# It accepts walls, floor and these kinds. Any other tile is unlike all the rest, and gets trials of its own.
ALIKE = frozenset({Kind.KEY, Kind.DOOR, Kind.MUD, Kind.ONE_WAY, Kind.CHARGER, Kind.ICE, Kind.SWITCH, Kind.GATE})
LINE = 3  # tiles ahead
_WALL, _FIRST_UNLIKE = 1, 256
_SPELLINGS = ["".join(c for bit, c in enumerate(COMMANDS) if bits >> bit & 1) for bits in range(1 << len(COMMANDS))]


class Moves(NamedTuple):
    """An entry for each command that changes a node."""

    origin: Numbers
    command: Numbers  # its place in COMMANDS
    target: Numbers
    ticks: Numbers
    gems: Numbers  # those that it collects
    wins: Numbers  # 1 if it would win, with every gem held

    def chosen(self, which: NDArray[np.bool_] | Numbers) -> "Moves":
        return Moves._make(column[which] for column in self)

    @staticmethod
    def joined(parts: list["Moves"]) -> "Moves":
        return Moves._make(np.concatenate(column) for column in zip(*parts, strict=True))


class Chart:
    """Nodes are numbered load by load, and within a load in reading order."""

    def __init__(self, maze: Maze) -> None:
        if (floor := maze.walls.size - np.count_nonzero(maze.walls)) > MAX_FLOOR_TILES:
            message = phrase("{floor:,} floor tiles, where a level with more than walls may have {most:,}")
            raise TooHardError(tr(message, floor=floor, most=MAX_FLOOR_TILES))
        self._maze = replace(maze, sentries=())
        self._y, self._x = np.nonzero(~maze.walls)
        self.tiles: list[Point] = list(zip(self._x.tolist(), self._y.tolist(), strict=True))
        self._tile_numbers = {tile: number for number, tile in enumerate(self.tiles)}
        self.loads: list[Load] = [begin(maze).load]
        self._first_nodes: dict[Load, int] = {self.loads[0]: 0}
        moves = self._all_moves()
        self.size = len(self.loads) * len(self.tiles)
        start = np.array([self.node(begin(maze))])
        self.reached = spread(Links(self.size, moves.origin, moves.target, moves.ticks), 1, {1: [start]})[0] > 0
        self.moves = moves.chosen(self.reached[moves.origin])
        bits = np.bincount(self.moves.origin, np.left_shift(1, self.moves.command, dtype=np.int32), self.size)
        self._command_bits = bits.astype(np.int16).data
        can_wait = np.repeat([WAIT in useful_commands(_state(maze.start, load)) for load in self.loads], floor)
        self.restful = can_wait & self.reached & (bits < 1 << COMMANDS.index(WAIT))  # where a wait changes nothing
        self.restless_tiles = {self.tiles[node % floor] for node in np.flatnonzero(self.reached & ~self.restful)}

    def node(self, state: State) -> int:
        return self._first_nodes[state.load] + self._tile_numbers[state.at]

    def state(self, node: int) -> State:
        load, tile = divmod(node, len(self.tiles))
        return _state(self.tiles[tile], self.loads[load])

    def commands(self, node: int) -> str:
        """Those that change a node."""
        return _SPELLINGS[self._command_bits[node]]

    def _all_moves(self) -> Moves:
        samples = {way: self._samples(way) for way in (*DIRECTIONS, WAIT)}
        trials = sum(len(samples[command.upper()][0]) for command in COMMANDS)
        effects = []
        for load in self.loads:  # which grows as trials find more
            stop_if_cancelled()
            if len(self.loads) * len(self.tiles) > MAX_NODES or len(self.loads) * trials > MAX_TRIALS:
                raise TooHardError(tr("its size and its things allow more states than the budget"))
            for command in useful_commands(_state(self._maze.start, load)):
                tried, groups = samples[command.upper()]
                outcomes = [self._try(self.tiles[tile], load, command) for tile in tried]
                effects.append((load, command, np.array(outcomes, np.int32), groups))
        numbers = np.full(self._maze.walls.shape, -1, np.int32)
        numbers[self._y, self._x] = np.arange(len(self.tiles))
        parts = [self._apply(numbers, *effect) for effect in effects]
        return Moves.joined(parts)

    def _samples(self, way: str) -> tuple[list[int], Numbers]:
        """One tile from each group whose lines look the same, and each tile's group."""
        maze, (dx, dy) = self._maze, DIRECTIONS.get(way, (0, 0))
        looks = np.pad(maze.walls, LINE, constant_values=_WALL).astype(np.int32)
        for number, ((x, y), glyph) in enumerate([*maze.things.items(), *((tile, "E") for tile in maze.exits)]):
            looks[y + LINE, x + LINE] = ord(glyph) if KIND_OF[glyph] in ALIKE else _FIRST_UNLIKE + number
        groups = np.zeros(len(self.tiles), np.int64)
        for ahead in range(LINE + 1):
            seen = looks[self._y + LINE + dy * ahead, self._x + LINE + dx * ahead]
            _, tried, groups = np.unique(groups << 32 | seen, return_index=True, return_inverse=True)
        return tried.tolist(), groups

    def _try(self, tile: Point, load: Load, command: str) -> tuple[int, ...]:
        maze = self._maze
        after = step(maze, _state(tile, load), command).state
        wins = after.at in maze.exit_set and step(maze, _state(tile, load, maze.all_gems), command).state.won
        if after.load not in self._first_nodes:
            self._first_nodes[after.load] = len(self.loads) * len(self.tiles)
            self.loads.append(after.load)
        (x, y), first_node = after.at, self._first_nodes[after.load]
        return x - tile[0], y - tile[1], first_node, after.tick, after.gems, wins

    def _apply(self, numbers: Numbers, load: Load, command: str, outcomes: Numbers, groups: Numbers) -> Moves:
        """What the trials of one command found, for every tile."""
        dx, dy, first_node, ticks, gems, wins = outcomes[groups].T
        origin = np.arange(len(self.tiles), dtype=np.int32) + self._first_nodes[load]
        target = first_node + numbers[self._y + dy, self._x + dx]
        codes = np.full(len(origin), COMMANDS.index(command), np.int8)
        moves = Moves(origin, codes, target, ticks.astype(np.int8), gems.astype(np.uint8), wins.astype(np.int8))
        return moves.chosen((target != origin) | (wins > 0))


def _state(tile: Point, load: Load, gems: int = 0) -> State:
    return State._make((tile, gems, 0, None, None, *load))
