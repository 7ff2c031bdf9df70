"""Finds the escape that a player still had before a run was lost."""

from itertools import islice
from typing import NamedTuple

from game.core.model.rules import TICKS_PER_SECOND, WAIT
from game.core.model.state import Event, State
from game.core.run.closeness import CLOSE, foe_path
from game.core.run.rewind import WORK_PER_TRY, last_chance
from game.core.run.run import Run
from game.core.search.solver import Solver

FIRST_STEPS, FEWEST_STEPS = 4, 6
MOST_TICKS = 3 * TICKS_PER_SECOND


class Escape(NamedTuple):
    """A win that branches off a lost run. The indices are those of its states."""

    run: Run
    first: int  # where it leaves the lost run
    last: int  # where it is out of danger, or has been shown for long enough

    def begins_with(self, event: Event) -> bool:
        """Return whether the event happens in the first few steps, and so is the point of the escape."""
        steps = filter(None, self.run.events[self.first : self.last])
        return any(event in events for events in islice(steps, FIRST_STEPS))


def find_escape(solver: Solver, lost: Run) -> Escape | None:
    """Return a careful player's win from the last position that had one, or None if none is found."""
    first = last_chance(solver, lost.states)
    route = solver.careful(lost.states[first], WORK_PER_TRY, enough=WORK_PER_TRY // 2).route
    if not route:
        return None
    run = Run(lost.maze, lost.commands[:first] + route.moves)
    return Escape(run, first, _out_of_danger(run, first, lost.state))


def _out_of_danger(run: Run, first: int, loss: State) -> int:
    """Return the index of the first state, on a cell some steps after `first`, that is clear of the foe that caught."""
    steps, catchers = 0, [n for n, tile in enumerate(loss.foes.tiles) if tile == loss.at]
    for index, state in enumerate(run.states[first + 1 :], first + 1):
        steps += run.moves[index - 1] != WAIT
        is_clear = steps >= FEWEST_STEPS and all(state.at not in foe_path(run.maze, state, n, CLOSE) for n in catchers)
        if run.maze.is_cell(state.at) and (is_clear or state.tick - run.states[first].tick >= MOST_TICKS):
            return index
    return len(run.moves)
