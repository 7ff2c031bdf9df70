"""Breadth-first beam search, repeated with a wider beam until its answer is proven.

One pass goes forward a tick at a time, with all the states of that tick in one array. It keeps at most `width` of them,
and drops any that cannot beat the best route so far. If nothing that was dropped for lack of room could have done
better, that route is the best there is. So a narrow pass finds a good route quickly, and the route then prunes the wide
pass that proves it.

This is a fast path. It accepts any maze for which a `Heuristic` can be built. The runner's moves and the foes' steps
come from tables that the rules fill; only the order of events within a tick is restated here. The tests hold it equal
to the plain A* and to brute force.
"""

from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.errors import stop_if_cancelled
from game.core.model.maze import Maze, Route
from game.core.model.rules import POWER_TICKS, time_period
from game.core.model.state import State
from game.core.search.astar import NEVER, Answer
from game.core.search.beam.foe_tables import FoeTables
from game.core.search.beam.keys import DenseSet, Keys, SparseSet
from game.core.search.beam.move_table import UNTIL_FOES_STEP, MoveTable
from game.core.search.bucket_dijkstra import Numbers, is_first
from game.core.search.heuristic import Heuristic

FIRST_WIDTH, WIDENING, MAX_WIDTH = 128, 16, 131_072
FIRST_SLACK = 160  # ticks over the heuristic, beyond which the first pass does not look
TICK_WORK = 1500  # what one tick costs apart from its states, in the time that it takes to generate a state
_LONG_WAIT_WORK = 3  # what each further tick of a wait costs, in the same unit
_TURN_EFFORT = 3
_REPEAT_PENALTY = 128  # ticks, divided by the width, for each earlier state that has the same runner


class Batch(NamedTuple):
    """States that are reached at the same tick, with the way to each."""

    keys: Keys
    efforts: Numbers  # the sum over the moves so far
    parents: Numbers  # the states that the moves left, numbered in the order of their expansion
    moves: Numbers  # an index into the move table

    def take(self, indices: Numbers) -> "Batch":
        return Batch._make([column.take(indices) for column in self])


class _Expanded(NamedTuple):
    """What is kept of a batch, so that a route can be traced back."""

    first: int  # the number of its first state
    tick: int
    parents: Numbers
    moves: Numbers


class BeamSearch:
    """One search from one state. `mode` is the mode of the move table in which the player starts."""

    def __init__(
        self, maze: Maze, heuristic: Heuristic, moves: MoveTable, foes: FoeTables, start: State, mode: int = 0
    ) -> None:
        self._maze, self._heuristic, self._moves, self._foes, self._start = maze, heuristic, moves, foes, start
        self._period, self._layout = time_period(maze), (layout := moves.layout)
        node, (tiles, pellets, power) = mode * heuristic.graph.size + heuristic.graph.node(start), start.foes
        key = start.gems | node << layout.node.shift | pellets << layout.pellets.shift | power << layout.power.shift
        for field, tile in zip(layout.foes, tiles or [None] * len(maze.foes), strict=True):
            key |= foes.number(tile) << field.shift
        self._first = Batch(np.array([key], layout.dtype), *np.zeros((3, 1), np.int64))
        self._has_few_states = DenseSet.fits(layout.bits, self._period)
        self._work, self._expanded = -foes.work, 0
        self._best: Route | None = None

    def run(self, budget: int, enough: int | None = None) -> Answer:
        """Search until the answer is proven, or the work passes `budget`, or it has a route and passes `enough`.

        Work is counted in states generated and not in seconds, so that every machine gives the same answer.
        """
        self._budget, self._enough = budget, budget if enough is None else enough
        floor = int(self._estimates(self._first.keys, self._start.tick)[0])  # no route is faster
        width, slack = FIRST_WIDTH, FIRST_SLACK + self._moves.has_loose_bounds * 2 * min(floor, NEVER // 8)
        while floor < (self._best.ticks if self._best else NEVER):
            if self._is_over_budget():
                return Answer(self._best, self._expanded, proven=False)
            floor = max(floor, self._run_pass(width, self._best.ticks if self._best else min(floor + slack, NEVER)))
            # A long lure takes a full pass to prove. Where states are few, one in between would cost nearly as much.
            skips_ahead = self._has_few_states and not self._best and enough is None
            width = MAX_WIDTH if skips_ahead else min(width * WIDENING, MAX_WIDTH)
            slack = 2 * slack if width <= FIRST_WIDTH * WIDENING else NEVER  # a wide pass is too dear to repeat
        return Answer(self._best, self._expanded)

    def _is_over_budget(self) -> bool:
        return self._work + self._foes.work > (self._enough if self._best else self._budget)

    def _run_pass(self, width: int, limit: int) -> int:
        """Look for a route of under `limit` ticks. Return the fewest ticks that a route it missed could take."""
        start = self._start.tick
        self._limit, self._missed = start + limit, start + NEVER
        self._due: defaultdict[int, list[Batch]] = defaultdict(list, {start: [self._first]})
        self._history: list[_Expanded] = []
        is_dense = width > FIRST_WIDTH and self._has_few_states  # its memory is slow to touch at first
        visited = DenseSet(self._layout.bits, self._period) if is_dense else SparseSet()
        while self._due and (tick := min(self._due)) < self._limit:
            stop_if_cancelled()
            if self._is_over_budget():
                return 0
            parts = self._due.pop(tick)
            batch = parts[0] if len(parts) == 1 else Batch._make(map(np.concatenate, zip(*parts, strict=True)))
            chosen = self._unvisited(batch, visited, tick)
            batch = batch.take(chosen.take(self._promising(batch.keys.take(chosen), tick, width)))
            if batch.keys.size:
                way = batch.parents.astype(np.int32), batch.moves.astype(np.int32)
                self._history.append(_Expanded(self._expanded, tick, *way))
                self._expand(batch, tick)
        return min([self._missed, *self._due]) - start

    def _unvisited(self, batch: Batch, visited: DenseSet | SparseSet, tick: int) -> Numbers:
        """Return the indices of the new states worth expanding; of duplicates, the one with the least effort."""
        phase = tick % self._period
        is_dense = isinstance(visited, DenseSet)  # which is cheaper to ask than the sort is to run; the other is not
        chosen = visited.lacks(batch.keys, phase).nonzero()[0] if is_dense else np.arange(len(batch.keys))
        chosen = chosen.take(_easiest(batch.keys.take(chosen), batch.efforts.take(chosen), self._layout.bits))
        keys = batch.keys.take(chosen)
        if not is_dense:
            is_new = visited.lacks(keys, phase)
            keys, chosen = keys[is_new], chosen[is_new]
        if keys.size:
            # A state could do all that the same state can do during its wait.
            for later in range(self._moves.waits.from_tick(tick)):
                visited.add(keys, phase + later)
        return chosen.compress(_undominated(keys, self._maze.all_gems)) if self._moves.gems_only_help else chosen

    def _estimates(self, keys: Keys, tick: int) -> Numbers:
        """Return a lower bound on the ticks that each state still needs."""
        nodes, gems, bounds = self._layout.node.get(keys), self._layout.gems.get(keys), self._moves.lower_bounds
        estimates = self._heuristic.ticks_left_at(self._moves.graph_nodes.take(nodes), gems, tick)
        return estimates if bounds is None else np.maximum(estimates, bounds[gems, nodes])

    def _is_caught(self, keys: Keys) -> NDArray[np.bool_]:
        """Return in which states a foe is on the runner's tile."""
        tiles, is_caught = self._moves.tiles.take(self._layout.node.get(keys)), np.zeros(len(keys), np.bool_)
        for field in self._layout.foes:
            is_caught |= field.get(keys) == tiles
        return is_caught

    def _promising(self, keys: Keys, tick: int, width: int) -> Numbers:
        """Return the indices of at most `width` states that are not caught and could finish within the limit."""
        estimates = self._estimates(keys, tick)
        if tick > self._start.tick:
            estimates[self._is_caught(keys)] = NEVER
        is_kept = estimates < self._limit - tick
        if not self._best:  # the limit is only a guess
            self._missed = min(self._missed, tick + int(estimates[~is_kept].min(initial=NEVER)))
        kept = is_kept.nonzero()[0]
        if len(kept) <= width:
            return kept
        # Without the penalty, one way to go fills the beam, with the foes in slightly different places.
        estimates, repeats = estimates.take(kept), _repeats(self._layout.runner.get(keys.take(kept)))
        ranks = (estimates + repeats * _REPEAT_PENALTY // width) << 32 | kept
        has_room = ranks < np.partition(ranks, width)[width]
        self._missed = min(self._missed, tick + int(estimates[~has_room].min()))
        fitting: Numbers = kept[has_room]
        return fitting

    def _expand(self, batch: Batch, tick: int) -> None:
        """Queue the successors of these states, each under the tick at which its move ends."""
        table, layout = self._moves, self._layout
        moves, counts = table.adjacency.edges_from(layout.node.get(batch.keys))
        wait_ticks = table.waits.from_tick(tick)
        generated = len(moves) + _LONG_WAIT_WORK * (wait_ticks - 1) * len(counts)
        self._work += TICK_WORK + generated * (1 if layout.bits < 64 else 20)
        parents = np.arange(len(counts)).repeat(counts)
        is_turn = table.commands.take(batch.moves).take(parents) != table.commands.take(moves)
        efforts = batch.efforts.take(parents) + table.efforts.take(moves) + _TURN_EFFORT * is_turn
        before = layout.node.cleared(batch.keys).take(parents)
        after = Batch(before | table.bits.take(moves), efforts, parents + self._expanded, moves)
        self._expanded += len(counts)
        if table.pickups_matter:
            self._pick_up(before, after)
        if self._maze.sentries:
            after = after.take(
                table.safe[tick % self._maze.period].take(table.safe_rows.take(after.moves)).nonzero()[0]
            )
        if self._maze.pellet_bits:
            after = after._replace(keys=self._knock_out(after.keys))
        exits = table.wins.take(after.moves).nonzero()[0]
        if exits.size and (wins := exits[layout.gems.get(after.keys[exits]) == self._maze.all_gems]).size:
            self._keep_best_win(after.take(wins), tick)
        durations = table.ticks.take(after.moves) if len(table.durations) > 1 else None
        for duration in table.durations:
            part = after if durations is None else after.take((durations == duration).nonzero()[0])
            if (keys := part.keys).size:
                end = tick + (wait_ticks if duration == UNTIL_FOES_STEP else duration)
                for passing in range(tick + 1, end + 1):
                    keys = self._move_foes(keys, passing)
                self._due[end].append(part._replace(keys=keys))

    def _pick_up(self, before: Keys, after: Batch) -> None:
        """Update the node, and give power, for each move that collects something that was still there."""
        layout = self._layout
        if (picked := (layout.node.cleared(after.keys) != before).nonzero()[0]).size:
            keys = layout.node.put(after.keys[picked], self._moves.targets_on_pickup.take(after.moves[picked]))
            is_pellet = layout.pellets.get(keys) != layout.pellets.get(before[picked])
            keys[is_pellet] = layout.power.put(keys[is_pellet], POWER_TICKS)
            after.keys[picked] = keys

    def _knock_out(self, keys: Keys) -> Keys:
        """Return the keys with every foe knocked out that is on the tile of a runner with power."""
        layout = self._layout
        if not (has_power := layout.power.get(keys) > 0).any():
            return keys
        tiles = np.where(has_power, self._moves.tiles.take(layout.node.get(keys)), -1)
        for field in layout.foes:
            if (is_met := field.get(keys) == tiles).any():
                keys[is_met] = field.put(keys[is_met], self._foes.out)
        return keys

    def _move_foes(self, keys: Keys, tick: int) -> Keys:
        """Return the keys after the foes whose turn it is have stepped, and the power has fallen."""
        layout = self._layout
        has_power = layout.power.get(keys) > 0 if self._maze.pellet_bits else False
        if due := self._maze.foes_due(tick):
            runners = self._moves.graph_nodes.take(layout.node.get(keys)), layout.gems.get(keys), has_power
            for index, kind in due:
                field = layout.foes[index]
                keys = field.put(keys, self._foes.next_tiles(kind, field.get(keys), *runners))
        return keys if has_power is False else keys - has_power * np.int64(1 << layout.power.shift)

    def _keep_best_win(self, batch: Batch, tick: int) -> None:
        """Keep the fastest of these winning moves that meets no foe as the best route."""
        table = self._moves
        winners = batch.take((~self._is_caught(batch.keys)).nonzero()[0])
        ways = zip(*(each.tolist() for each in (table.ticks.take(winners.moves), *winners[1:])), strict=True)
        duration, _, parent, move = min(ways, default=(NEVER, 0, 0, 0))
        if tick + duration >= self._limit:
            self._missed = min(self._missed, tick + duration)
            return
        self._limit = tick + duration
        self._best = Route(self._limit - self._start.tick, self._commands(parent, move, self._limit))

    def _commands(self, parent: int, move: int, tick: int) -> str:
        """Return the commands from the start to the state that this move reaches at this tick."""
        commands = []
        while tick > self._start.tick:
            batch = self._history[bisect_right(self._history, parent, key=lambda batch: batch.first) - 1]
            commands.append(self._moves.spelled(move, tick - batch.tick))
            parent, move = batch.parents.item(parent - batch.first), batch.moves.item(parent - batch.first)
            tick = batch.tick
        return "".join(reversed(commands))


def _easiest(keys: Keys, efforts: Numbers, key_bits: int) -> Numbers:
    """Return the index of each distinct key, in the keys' order; of equal keys, the first with the least effort.

    It sorts key, effort and index as one integer, since numpy sorts several times as fast as it finds an order.
    """
    index_bits = len(keys).bit_length()
    low_bits = index_bits + int(efforts.max(initial=0)).bit_length()
    ranks = keys if key_bits + low_bits < 64 else np.unique(keys, return_inverse=True)[1]
    packed = ranks << low_bits | efforts << index_bits | np.arange(len(keys))
    packed.sort()
    easiest: Numbers = packed.compress(is_first(packed >> low_bits)) & (1 << index_bits) - 1
    return easiest


def _repeats(numbers: Numbers) -> Numbers:
    """Return, for each number, how many of those before it are equal to it."""
    order, places = numbers.argsort(kind="stable"), np.arange(len(numbers), dtype=np.int64)
    repeats = np.empty_like(places)
    repeats[order] = places - np.maximum.accumulate(places * is_first(numbers.take(order)))
    return repeats


def _undominated(keys: Keys, all_gems: int) -> NDArray[np.bool_]:
    """Return which of these sorted keys to keep. One is dropped if the next differs only in having more gems.

    A runner who must wait for a foe has time to take any set of gems, so most states of a long lure are dropped.
    """
    is_kept = np.ones(len(keys), np.bool_)
    is_kept[:-1] = keys[1:] & (keys[:-1] | ~all_gems) != keys[:-1]
    return is_kept
