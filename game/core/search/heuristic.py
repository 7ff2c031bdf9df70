"""The heuristic: the fewest ticks in which a state wins if there are no foes and no sentry need be waited for.

Without foes and sentries it is exact. They can only delay, so it is never too high, and where it says NEVER there is no
route. A winning run is a chain of legs, each to a gem and the last to an exit. One table has the length of every leg
from every node of the state graph, and a second has the best order for the legs that are left.
"""

from collections.abc import Sequence
from copy import copy

import numpy as np
from numpy.typing import NDArray

from game.core.i18n import phrase, tr
from game.core.model.errors import TooHardError
from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS
from game.core.model.state import State
from game.core.model.tiles import Kind
from game.core.search.astar import NEVER
from game.core.search.bucket_dijkstra import BucketDijkstra, Numbers, by_tick
from game.core.search.lazy_table import LazyTable
from game.core.search.safe_intervals import SafeIntervals
from game.core.search.state_graph import Edges, StateGraph

MAX_ENTRIES = 520_000_000
# What the sentries' phases may add to the tables. Past either limit, the heuristic ignores the sentries.
MAX_TIMED_ENTRIES = 40_000_000
MAX_TIMED_NODES = 400_000

_kept: dict[str, "Heuristic"] = {}  # at most one, by the fingerprint of the maze without its foes and pellets


class Heuristic:
    """The tables of one maze. Mazes that differ only in their foes and pellets can share them.

    The table of legs has one entry for each reachable node. A node on a sentry's route has one for each phase, so the
    heuristic knows when a sentry shuts a way for good.
    """

    def __init__(self, maze: Maze) -> None:
        self.graph, self.intervals = StateGraph(maze), SafeIntervals(maze)
        # Anywhere else, and with no foes, the runner can wait for as long as it likes.
        self.time_dependent_tiles = self.graph.with_slides_into(maze.patrolled) if maze.sentries else frozenset()
        self._maze, edges = maze, self.graph.edges
        goals = np.unique(_goal_codes(edges.select(_ends_a_leg(edges))))
        timed = self._timed_nodes(len(goals))
        self._phases = np.where(timed, maze.period, self.graph.reachable)  # how many entries each node has
        self._first_entries = self._phases.cumsum() - self._phases
        self._size = size = int(self._phases.sum())
        if len(goals) * size > MAX_ENTRIES:
            message = phrase("it needs {needed:,} table entries, and the budget is {most:,}")
            raise TooHardError(tr(message, needed=len(goals) * size, most=MAX_ENTRIES))
        edges, phases = self._edges_at_safe_phases(timed)
        origins, targets = self._entries(edges.origin, phases), self._entries(edges.target, phases + edges.ticks)
        last = edges.select(is_last := _ends_a_leg(edges))
        starts = np.searchsorted(goals, _goal_codes(last)) * size + origins[is_last]
        backwards = BucketDijkstra(size, len(goals), targets, origins, edges.ticks)
        self._legs = backwards.times(by_tick(starts, last.ticks))  # by [leg, entry]
        self._goals = self._first_entries[goals >> 9], goals >> 1 & 255, goals & 1 > 0
        self._order_legs()

    @staticmethod
    def of(maze: Maze, keep: bool = False) -> "Heuristic":
        """Return the heuristic that was kept for this maze, or else a new one.

        Whatever makes a level asks to `keep` it for the next call, since the level is about to be solved.
        """
        bare = maze.without_foes().without(Kind.PELLET)
        heuristic = _kept.pop(bare.fingerprint, None) or Heuristic(bare)
        if keep:
            _kept.clear()
            _kept[bare.fingerprint] = heuristic
        return heuristic

    def ticks_left(self, state: State) -> int:
        """Return the heuristic's value for a state: NEVER if it cannot win."""
        if state.ending:
            return 0 if state.won else NEVER
        node = self.graph.node(state)
        entry = self._first_entries.item(node) + state.tick % self._phases.item(node)
        return self._values.item(state.gems * self._size + entry)

    def ticks_left_at(self, nodes: Numbers, gems: Numbers, tick: int) -> Numbers:
        """Return the heuristic's value for many states of one tick."""
        return self._values.take(gems * self._size + self._entries(nodes, tick))

    def in_order(self, gems: Sequence[int]) -> "Heuristic":
        """Return the heuristic for a runner who must take the gems in this order, each given by its bit."""
        ordered = copy(self)
        ordered._order_legs(gems)
        return ordered

    def _entries(self, nodes: Numbers, ticks: Numbers | int) -> Numbers:
        """Return where the table of legs holds these nodes at these ticks."""
        firsts: Numbers = self._first_entries.take(nodes)
        return firsts if self._maze.period == 1 else firsts + ticks % self._phases.take(nodes)

    def _order_legs(self, order: Sequence[int] = ()) -> None:
        """Find the best order of legs for every set of gems held, by Held and Karp's method.

        The best order with more gems held gives the best with fewer.
        """
        legs, (ends, gains, wins), every = self._legs, self._goals, self._maze.all_gems
        between = _or_never(legs.take(ends, axis=1, mode="clip").T)
        # By [gems held, leg]: the ticks left after a leg, for the gems held before it and for those held after it.
        after, rest = np.full((2, every + 1, len(ends)), NEVER, np.int32)
        held_after = np.arange(every + 1)[:, None] | gains
        places, goes_on = held_after * len(ends) + np.arange(len(ends)), ~(wins & (held_after == every))
        for held in reversed(range(every + 1)):
            after[held] = rest.take(places[held]) * goes_on[held]
            if due := next((gem for gem in order if not gem & held), 0):
                after[held, gains != due] = NEVER
            rest[held] = (between + after[held]).min(axis=1, initial=NEVER)

        def best_of_all_legs(keys: Numbers) -> Numbers:
            gems, entries = np.divmod(keys, legs.shape[1])
            best: Numbers = (_or_never(legs[:, entries].T) + after[gems % len(after)]).min(axis=1, initial=NEVER)
            return best

        self._values = LazyTable(best_of_all_legs, whole_pages=True)

    def _timed_nodes(self, goals: int) -> NDArray[np.bool_]:
        """Return which nodes get an entry for each phase: those on a sentry's route, if the limits allow."""
        graph, maze = self.graph, self._maze
        patrolled = np.tile([tile in maze.patrolled for tile in graph.tiles], len(graph.movements)) & graph.reachable
        count = np.count_nonzero(patrolled) * maze.period
        timed: NDArray[np.bool_] = patrolled & (count <= MAX_TIMED_NODES and count * goals <= MAX_TIMED_ENTRIES)
        return timed

    def _edges_at_safe_phases(self, timed: NDArray[np.bool_]) -> tuple[Edges, Numbers]:
        """Return edges and their phases. One that touches a timed node comes once for each safe phase."""
        graph = self.graph
        is_near = timed[graph.edges.origin] | timed[graph.edges.target]
        near = Edges.concatenate([graph.edges.select(is_near), Edges.waits(np.flatnonzero(timed & graph.can_wait))])
        safe, rows = self.safe_phases(near)
        which, phases = np.nonzero(safe[rows])
        far = graph.edges.select(~is_near)
        return Edges.concatenate([near.select(which), far]), np.pad(phases, (0, len(far.origin)))

    def safe_phases(self, edges: Edges) -> tuple[NDArray[np.bool_], Numbers]:
        """Return when edges avoid the sentries: a table by [row, phase], and each edge's row in it."""
        graph, count = self.graph, len(self.graph.tiles)
        patrolled = np.array([tile in self._maze.patrolled for tile in graph.tiles])[edges.target % count]
        pairs = np.where(patrolled, (edges.origin % count).astype(np.int64) * count + edges.target % count, -1)
        _, samples, rows = np.unique(pairs, return_index=True, return_inverse=True)
        safe = np.ones((len(samples), self._maze.period), np.bool_)
        for row, edge in enumerate(samples.tolist()):
            if patrolled[edge]:
                origin, to = graph.state(int(edges.origin[edge])), graph.tiles[edges.target[edge] % count]
                safe[row] = self.intervals.safe(origin, COMMANDS[edges.command[edge]], to)
        return safe, rows


def _ends_a_leg(edges: Edges) -> NDArray[np.bool_]:
    """Return which edges collect a gem or can win."""
    return (edges.gems | edges.wins) > 0


def _goal_codes(edges: Edges) -> Numbers:
    """Return how each edge ends a leg, packed in one number: its node, its gem, and whether it can win.

    No leg follows an exit without a gem, so those all share one code.
    """
    nodes = np.where(edges.gems > 0, edges.target, 0).astype(np.int64)
    return nodes << 9 | edges.gems.astype(np.int64) << 1 | edges.wins


def _or_never(legs: Numbers) -> Numbers:
    """Return the lengths of legs, with NEVER in place of the 0 that stands for no way."""
    return np.where(legs > 0, legs.astype(np.int32), np.int32(NEVER))
