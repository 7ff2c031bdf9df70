"""The exact time still needed to win, looked up for any state of a maze.

A winning run is a chain of legs: to a gem, to a key, and at last to an exit. One table holds the true length
of every leg, and a second the best order of the legs that are left. Without its sentries a maze has small
tables, which are A*'s estimate. With them, the tables are larger by the sentries' period.
"""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import MazeError
from game.core.model.maze import Maze
from game.core.model.rules import State
from game.core.model.tiles import Kind, Point, key_bit
from game.core.search.moves import NOWHERE, Moves, chart_moves

Ticks: TypeAlias = NDArray[np.int32]
Indices: TypeAlias = NDArray[np.intp]

NEVER = 2**29  # the time of what cannot be done; two of them still add up in 32 bits
MAX_FLOOR_TILES = 300_000
MAX_ENTRIES = 24_000_000
_LINK_ROWS = 8  # the links take as much memory as this many rows of legs, however few rows there are
_ENTRIES_A_SLICE = 6000
_WAVE_OVERHEAD = 400  # a wave of any size costs about as much as this many entries


class TooHard(MazeError):  # noqa: N818
    """A search would pass its budget."""


class Goal(NamedTuple):
    """The end of a leg: a gem, a key, or with neither the exits."""

    tiles: tuple[Point, ...]
    gem: int = 0
    key: int = 0


class Timetable:
    def __init__(self, maze: Maze) -> None:
        """Nothing is worked out until `fill`, but a maze past the budget is refused at once."""
        self.maze = maze
        self._useful_keys = _key_bits(maze, Kind.KEY) & _key_bits(maze, Kind.DOOR)
        keys = [Goal((tile,), key=key_bit(maze.things[tile])) for tile in maze.places(Kind.KEY)]
        self._goals = [Goal((tile,), gem=bit) for tile, bit in maze.gem_bits.items()]
        self._goals += [goal for goal in keys if goal.key & self._useful_keys]
        self._goals.append(Goal(maze.exits))
        self._rings = [ring for ring in range(self._useful_keys + 1) if not ring & ~self._useful_keys]
        self._check_budget()
        self._legs: dict[int, Ticks] = {}  # by the keys held: [goal, dashes allowed, tile, phase]
        self._rest: dict[int, Ticks] = {}  # by the keys held: [dashes left, gems held, goal stood on, phase]
        self._plans: dict[tuple[int, int, int], list[tuple[memoryview, list[int]]]] = {}
        self._filled = False

    def fill(self) -> None:
        if not self._filled:
            self._fill()
            self._filled = True

    def ticks_left(self, state: State) -> int:
        """The fewest ticks in which a state that has not been caught wins, or NEVER."""
        at, gems, keys, dashes, tick, _ = state
        plans = self._plans.get((gems, keys, dashes)) or self._plan(gems, keys, dashes)
        period = self.maze.period
        place = self.moves.number[at] * period + tick % period
        best = NEVER
        for legs, rest in plans:
            leg = legs[place]
            if (ticks := leg + rest[(tick + leg) % period]) < best:
                best = ticks
        return best

    def _check_budget(self) -> None:
        maze, goals = self.maze, len(self._goals)
        floor = maze.walls.size - int(np.count_nonzero(maze.walls))
        if floor > MAX_FLOOR_TILES:
            raise TooHard(
                f"too hard to solve: {floor:,} floor tiles, where a level with more than walls"
                f" may have {MAX_FLOOR_TILES:,}"
            )
        entries = max(len(self._rings) * goals, _LINK_ROWS) * (maze.dashes + 1) * maze.period
        entries *= max(floor, goals * (maze.all_gems + 1))
        if entries > MAX_ENTRIES:
            raise TooHard(
                f"too hard to solve: its size, gems, keys and dashes need {entries:,} table entries,"
                f" and the budget is {MAX_ENTRIES:,}"
            )

    def _fill(self) -> None:
        self.moves = chart_moves(self.maze)
        links = _link(self.moves, self.maze.dashes)
        shape = len(self._rings), len(self._goals), self.maze.dashes + 1, *self.moves.safe.shape[::2]
        legs = np.empty(shape, np.int32)
        for ring, table in zip(self._rings, legs, strict=True):
            self._legs[ring] = table
            for goal, row in zip(self._goals, table, strict=True):
                row[:] = NEVER
                if not goal.key & ring:
                    row[:, [self.moves.number[tile] for tile in goal.tiles]] = 0
        _spread(legs.ravel(), links, np.repeat(self._rings, len(self._goals)))
        for ring in reversed(self._rings):  # a key leads to a fuller ring, which is then ready
            self._order_legs(ring)

    def _order_legs(self, ring: int) -> None:
        """Held and Karp's method: the best order for more gems held gives the best for fewer."""
        maze, goals = self.maze, self._goals
        stands = [self.moves.number[goal.tiles[0]] for goal in goals]
        legs = self._legs[ring][:, :, stands]  # [goal, dashes allowed, goal stood on, phase]
        arrival = (legs + np.arange(maze.period)) % maze.period
        each_goal = np.arange(len(goals))[:, None, None]
        rest = np.full((maze.dashes + 1, maze.all_gems + 1, len(goals), maze.period), NEVER, np.int32)
        self._rest[ring] = rest
        for held in reversed(range(len(maze.gem_bits) + 1)):
            gems = np.array([gems for gems in range(maze.all_gems + 1) if gems.bit_count() == held])
            after = self._after_goals(gems, ring)
            for dashes in range(maze.dashes + 1):
                for spent in range(dashes + 1):
                    totals = legs[:, spent] + after[dashes - spent][:, each_goal, arrival[:, spent]]
                    rest[dashes, gems] = np.minimum(rest[dashes, gems], totals.min(axis=1))

    def _after_goals(self, gems: Indices, ring: int) -> Ticks:
        """What is left on reaching each goal next: [dashes left, each of `gems`, goal, phase]."""
        maze = self.maze
        after = np.full((maze.dashes + 1, len(gems), len(self._goals), maze.period), NEVER, np.int32)
        for index, goal in enumerate(self._goals[:-1]):
            if not goal.key & ring:
                wanted = gems & goal.gem == 0
                after[:, wanted, index] = self._rest[ring | goal.key][:, gems[wanted] | goal.gem, index]
        after[:, gems == maze.all_gems, -1] = 0
        return after

    def _plan(self, gems: int, keys: int, dashes: int) -> list[tuple[memoryview, list[int]]]:
        """Each leg that could come next: its length by place and phase, and what is left after it."""
        ring = keys & self._useful_keys
        plans = []
        for index, goal in enumerate(self._goals):
            is_exit = not (goal.gem or goal.key)
            if goal.gem & gems or goal.key & ring or (is_exit and gems != self.maze.all_gems):
                continue
            rest = self._rest[ring | goal.key][:, gems | goal.gem, index].tolist()
            for spent in range(dashes + 1):
                plans.append((self._legs[ring][index, spent].ravel().data, rest[dashes - spent]))
        self._plans[gems, keys, dashes] = plans
        return plans


def _key_bits(maze: Maze, kind: Kind) -> int:
    return sum({key_bit(maze.things[tile]) for tile in maze.places(kind)})


class _Links(NamedTuple):
    """The moves again, between nodes (dashes allowed, tile, phase). The arrays are [node reached, way]."""

    back: NDArray[np.int32]  # what to add for the node left; 0 where there is no such move
    ticks: NDArray[np.int8]
    lock: NDArray[np.int8]


def _link(moves: Moves, dashes: int) -> _Links:
    tiles, ways, period = moves.safe.shape
    shape = dashes + 1, tiles, period, ways
    links = _Links(np.empty(shape, np.int32), np.empty(shape, np.int8), np.empty(shape, np.int8))
    tile, way = np.ogrid[:tiles, :ways]
    for allowed in range(dashes + 1):
        for phase in range(period):
            before = (phase - moves.ticks) % period
            back = (moves.dashes * tiles + moves.origin - tile) * period + before - phase
            exists = (moves.origin != NOWHERE) & (allowed + moves.dashes <= dashes)
            links.back[allowed, :, phase] = np.where(exists & moves.safe[tile, way, before], back, 0)
            links.ticks[allowed, :, phase], links.lock[allowed, :, phase] = moves.ticks, moves.lock
    return _Links(links.back.reshape(-1, ways), links.ticks.reshape(-1, ways), links.lock.reshape(-1, ways))


def _spread(legs: Ticks, links: _Links, rings: Indices) -> None:
    """Dijkstra's search backwards from the zeros in `legs`, all rows at once, each with its own keys."""
    nodes = len(links.back)
    waves: defaultdict[int, list[Indices]] = defaultdict(list)
    for first in range(0, legs.size, nodes):
        waves[0].append(first + np.flatnonzero(legs[first : first + nodes] == 0))
    while waves:
        now = min(waves)
        wave = np.concatenate(waves.pop(now))
        wave = wave[legs[wave] == now]  # the others have been reached sooner since
        for first in range(0, wave.size, _ENTRIES_A_SLICE):
            part = wave[first : first + _ENTRIES_A_SLICE]
            row, node = np.divmod(part, nodes)
            left = part[:, None] + links.back.take(node, axis=0)
            ticks = links.ticks.take(node, axis=0).astype(np.int32) + now
            unlocked = links.lock.take(node, axis=0) & ~rings[row, None] == 0
            sooner = np.flatnonzero(unlocked & (ticks < legs[left]))
            _record(legs, left.take(sooner), ticks.take(sooner), waves)


def _record(legs: Ticks, entries: Indices, ticks: Ticks, waves: defaultdict[int, list[Indices]]) -> None:
    """Write the times found, the soonest last, and queue each entry once for each of its times."""
    while entries.size:
        latest = int(ticks.max())
        chosen = ticks == latest
        batch = entries[chosen]
        # Of equal entries only one keeps its own ticket, which weeds out the repeats without a sort.
        legs[batch] = tickets = np.arange(batch.size, dtype=np.int32)
        batch = batch[legs[batch] == tickets]
        legs[batch] = latest
        waves[latest].append(batch)
        entries, ticks = entries[~chosen], ticks[~chosen]
