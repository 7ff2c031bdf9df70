"""A*'s estimate: the fewest ticks in which a state wins, if there is no hunter and no sentry need be waited for.

Without foes it is exact. Foes can only delay, so it is never too high, and where it says never, there is no route.
A winning run is a chain of legs, each to a gem and the last to an exit. One table has the length of every leg from
every node of the chart, and a second the best order for the legs that are left.
"""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache

import numpy as np

from game.core.model.errors import TooHardError
from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS, WAIT, State
from game.core.search.astar import NEVER
from game.core.search.chart import Chart, Moves
from game.core.search.crossings import Crossings
from game.core.search.waves import Links, Numbers, spread
from game.core.words import phrase, tr

MAX_ENTRIES = 520_000_000
MAX_TIMED_ENTRIES = 40_000_000  # what the sentries' phases may add; past it, the estimate walks through them
MAX_TIMED_NODES = 400_000
_PAGE = 256  # nodes whose times are worked out together, when one of them is first asked for


class Estimate:
    """On a sentry's route a node has an entry for each phase, so a way that is shut for good is known to be."""

    def __init__(self, maze: Maze) -> None:
        self.chart, self.crossings = Chart(maze), Crossings(maze)
        self._maze, moves = maze, self.chart.moves
        goals = np.unique(_endings(moves.chosen((moves.gems | moves.wins) > 0)))
        self._spans = self._phases_by_node(len(goals))
        firsts = self._spans.cumsum() - self._spans
        if len(goals) * (size := int(self._spans.sum())) > MAX_ENTRIES:
            message = phrase("it needs {needed:,} table entries, and the budget is {most:,}")
            raise TooHardError(tr(message, needed=len(goals) * size, most=MAX_ENTRIES))
        moves, phases = self._at_safe_phases(moves)
        origins = firsts[moves.origin] + phases % self._spans[moves.origin]
        targets = firsts[moves.target] + (phases + moves.ticks) % self._spans[moves.target]
        last = moves.chosen(is_last := (moves.gems | moves.wins) > 0)
        entries = np.searchsorted(goals, _endings(last)) * size + origins[is_last]
        sources = {ticks: [entries[last.ticks == ticks]] for ticks in np.unique(last.ticks).tolist()}
        self._legs = spread(Links(size, targets, origins, moves.ticks), len(goals), sources)  # backwards
        self._goals = firsts[goals >> 9], goals >> 1 & 255, goals & 1 > 0
        self._firsts, self._span_of = firsts.data, self._spans.data
        self._order_legs()

    def in_order(self, gems: Sequence[int]) -> "Estimate":
        """The same for a runner who must take the gems in this order, each given by its bit."""
        ordered = copy(self)
        ordered._order_legs(gems)
        return ordered

    def ticks_left(self, state: State) -> int:
        """NEVER if the state cannot win."""
        if state.ending:
            return 0 if state.won else NEVER
        node = self.chart.node(state)
        page, place = divmod(self._firsts[node] + state.tick % self._span_of[node], _PAGE)
        return int(self._page(state.gems, page)[place])

    def _work_out_page(self, gems: int, page: int) -> memoryview:
        goals = np.flatnonzero(self._after[gems] < NEVER)
        legs = _or_never(self._legs[goals, page * _PAGE : (page + 1) * _PAGE])
        best: Numbers = (legs + self._after[gems, goals, None]).min(axis=0, initial=NEVER)
        return best.data

    def _order_legs(self, order: Sequence[int] = ()) -> None:
        """Finds what is left after each leg, as [gems held before it, leg].

        Held and Karp's method: the best order for more gems held gives the best for fewer.
        """
        ends, gains, wins = self._goals
        every, legs = self._maze.all_gems, np.arange(len(ends))
        between = _or_never(self._legs[:, np.minimum(ends, self._legs.shape[1] - 1)])
        after, rest = np.full((2, every + 1, len(ends)), NEVER, np.int32)
        for held in reversed(range(every + 1)):
            after[held] = np.where(wins & (held | gains == every), 0, rest[held | gains, legs])
            if due := next((gem for gem in order if not gem & held), 0):
                after[held, gains != due] = NEVER
            rest[held] = (between + after[held, :, None]).min(axis=0, initial=NEVER)
        self._after, self._page = after, lru_cache(20_000)(self._work_out_page)

    def _phases_by_node(self, goals: int) -> Numbers:
        """How many entries each node has: none if it is never reached."""
        chart, maze = self.chart, self._maze
        patrolled = np.tile([tile in maze.patrolled for tile in chart.tiles], len(chart.loads)) & chart.reached
        timed = np.count_nonzero(patrolled) * maze.period
        self._watched = patrolled & (timed <= MAX_TIMED_NODES and timed * goals <= MAX_TIMED_ENTRIES)
        return np.where(self._watched, maze.period, chart.reached)

    def _at_safe_phases(self, moves: Moves) -> tuple[Moves, Numbers]:
        """A move or wait on a sentry's route comes once for each phase at which it is safe; any other, once."""
        chart, count = self.chart, len(self.chart.tiles)
        is_near = self._watched[moves.origin] | self._watched[moves.target]
        resting = np.flatnonzero(self._watched & chart.restful)
        none = np.zeros(len(resting), np.int8)
        near = Moves.joined(
            [moves.chosen(is_near), Moves(resting, none + COMMANDS.index(WAIT), resting, none + 1, none, none)]
        )
        pairs = (near.origin % count).astype(np.int64) * count + near.target % count
        _, tried, groups = np.unique(pairs, return_index=True, return_inverse=True)
        safe = np.ones((len(tried), self._maze.period), np.bool_)
        for row, (origin, command, target, *_) in zip(safe, zip(*near.chosen(tried), strict=True), strict=True):
            if self._watched[target]:
                row[:] = self.crossings.safe(chart.state(int(origin)), COMMANDS[command], chart.tiles[target % count])
        which, phases = np.nonzero(safe[groups])
        far = moves.chosen(~is_near)
        return Moves.joined([near.chosen(which), far]), np.pad(phases, (0, len(far.origin)))


def _endings(moves: Moves) -> Numbers:
    """How each ends a leg, in one number: its node, its gem, and whether it can win. Bare exits are all one."""
    return (
        np.where(moves.gems > 0, moves.target, 0).astype(np.int64) << 9 | moves.gems.astype(np.int64) << 1 | moves.wins
    )


def _or_never(legs: Numbers) -> Numbers:
    return np.where(legs > 0, legs.astype(np.int32), np.int32(NEVER))
