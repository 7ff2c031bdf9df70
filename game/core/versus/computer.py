"""The computer as a rival: it knows the way, but dithers and takes wrong turnings until it is slow enough.

Nothing that the other player does can touch its run, so the whole run is planned before the race.
"""

from collections import deque
from itertools import islice
from random import Random
from typing import NamedTuple

from game.core.i18n import phrase
from game.core.model.errors import stop_if_cancelled
from game.core.model.maze import Maze, Route
from game.core.model.rules import WAIT, begin, play
from game.core.model.state import State
from game.core.model.tiles import OPPOSITE
from game.core.search.solver import Solver
from game.core.steering.corridors import Corridors, Motion, open_ways

STRENGTHS = {phrase("Gentle"): 5.0, phrase("Keen"): 2.6, phrase("Fierce"): 1.5}  # its time, as a multiple of par
_TIME_SPREAD = 0.1  # the share by which one race's time may differ
_LONGEST_PAUSE, _LONGEST_WRONG_TURN = 36, 14  # commands
_TURNAROUND_TICKS = 3  # ticks, at the far end of a wrong turning
_MAX_SEARCHES, _SEARCH_BUDGET = 40, 500_000  # for new routes round the foes


class Plan(NamedTuple):
    """The computer's whole run in one race."""

    wait: int  # ticks before it sets off: the time that foes gave it no chance to waste on the way
    moves: str


def plan_run(solver: Solver, best: Route, strength: str, rng: Random) -> Plan:
    """Return a winning run that takes about this strength's time: the best route, with time wasted at stops."""
    maze, corridors = solver.maze, Corridors(solver.maze)
    goal = round(best.ticks * STRENGTHS[strength] * rng.uniform(1 - _TIME_SPREAD, 1 + _TIME_SPREAD))
    motion, remaining, finish, searches = Motion(begin(maze)), deque(best.moves), best.ticks, _MAX_SEARCHES
    moves: list[str] = []
    while remaining:
        state = motion.state
        # Slack is spent evenly, and a little in advance, so that none is left over at the last junction.
        spare = min(goal - finish, round(goal * (1.1 - (finish - state.tick) / best.ticks)) - state.tick)
        while not motion.course and spare > 1 and searches:
            stop_if_cancelled()
            waste = _wasted_moves(corridors, motion, remaining[0], spare, rng)
            *_, (after, _) = play(maze, waste, state)
            rest: Route | None = Route(finish - state.tick, "")
            if maze.foes or maze.sentries or after._replace(tick=0) != state._replace(tick=0):
                rest = _replayed(maze, after, "".join(remaining))
                if not (rest or after.ending):
                    rest, searches = solver.best_found(after, _SEARCH_BUDGET).route, searches - 1
            if rest and not after.ending and after.tick + rest.ticks <= goal:
                moves += waste
                motion, remaining, finish = Motion(after), deque(rest.moves or remaining), after.tick + rest.ticks
                break
            spare = len(waste) // 2  # a foe may allow less
        moves.append(remaining.popleft())
        motion = corridors.after(motion, moves[-1])
    return Plan(goal - finish, "".join(moves))


def _wasted_moves(corridors: Corridors, motion: Motion, right_way: str, spare: int, rng: Random) -> str:
    """Return commands that waste up to `spare` ticks: a pause, or a run down a wrong turning and back."""
    wrong = [way for way in open_ways(corridors.maze, motion.state) if way not in (right_way, motion.back)]
    if wrong and rng.random() < 0.6:
        run = corridors.to_the_stop(corridors.after(motion, rng.choice(wrong)))
        there = "".join(place.heading or "" for place in islice(run, _LONGEST_WRONG_TURN))
        if (pause := spare - 2 * len(there) - _TURNAROUND_TICKS) >= 0:
            back = "".join(OPPOSITE[move] for move in reversed(there))
            return WAIT * min(pause, _LONGEST_PAUSE) + there + WAIT * _TURNAROUND_TICKS + back
    return WAIT * min(spare, _LONGEST_PAUSE)


def _replayed(maze: Maze, state: State, moves: str) -> Route | None:
    """Return these moves as a route from another state, if they still win."""
    steps = list(play(maze, moves, state))
    return Route(steps[-1].state.tick - state.tick, moves) if len(steps) == len(moves) and steps[-1].state.won else None
