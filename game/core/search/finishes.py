"""The best time still possible at each state of a winning run. It never falls, and its rises are the run's losses."""

from collections.abc import Callable
from heapq import heappop, heappush

from game.core.fast.flood import flood
from game.core.model.rules import State
from game.core.search.solver import Solver

EFFORT = 15_000  # states that the proofs may expand in all


def best_finishes(solver: Solver, states: list[State], par: int) -> list[int]:
    """With no foes the estimate is exact. With them each time takes a search, so the costliest stretches go first.

    The stretches that are left when the effort is spent have their loss, which is exact, shared out by the estimate.
    """
    guess = _estimated_finish(solver, states[-1].tick)
    if not (solver.maze.sentries or states[0].hunter):
        return list(map(guess, states))
    finishes = [par] + [states[-1].tick] * (len(states) - 1)
    stretches, effort = [(par - finishes[-1], 0, len(states) - 1)], 0
    while stretches:
        gain, first, last = heappop(stretches)
        if gain and last - first > 1 and effort < EFFORT:
            middle = (first + last) // 2
            route, expanded = solver.solve(states[middle])
            assert route, "the run went on to win from here"
            finishes[middle], effort = states[middle].tick + route.ticks, effort + expanded
            heappush(stretches, (finishes[first] - finishes[middle], first, middle))
            heappush(stretches, (finishes[middle] - finishes[last], middle, last))
        else:
            before = guess(states[first])
            rise = max(1, guess(states[last]) - before)
            for index in range(first + 1, last):
                share = min(rise, guess(states[index]) - before) if gain else 0
                finishes[index] = max(finishes[index - 1], finishes[first] - gain * share // rise)
    return finishes


def _estimated_finish(solver: Solver, limit: int) -> Callable[[State], int]:
    maze = solver.maze
    if maze.is_plain:
        steps = flood(maze.walls, maze.exits, limit)
        return lambda state: state.tick + int(steps.item(state.at[::-1]))
    return lambda state: state.tick + solver.estimate.ticks_left(state)
