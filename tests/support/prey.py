"""Simulated players of Hunt, on the real controls. They ask no solver, see the hunter late, and slip."""

import random
from collections import deque
from functools import lru_cache
from typing import NamedTuple

from game.core.model.rules import DASHES, MOVES, TICKS_PER_SECOND, step
from game.core.model.tiles import ahead
from game.core.run.run import Run
from game.core.steering.steering import Steering
from tests.support.players import EXACT

PATIENCE = 45 * TICKS_PER_SECOND  # then it gives the life up
SIGHT = 12  # steps ahead for which it asks who would get there first
MARGIN = 14  # ticks by which it wants to be first, unless it is running away


class Prey(NamedTuple):
    stop: tuple[int, int]  # the least and most ticks that it stands wherever the runner stops
    lag: int  # ticks by which its idea of the hunter's place is out of date
    slips: float  # the share of presses that go any way at all
    forgets_dash: float  # the share of tight spots in which it does not think of dashing


PREY = {
    "Learner": Prey(stop=(4, 10), lag=8, slips=0.12, forgets_dash=0.6),
    "Regular": Prey(stop=(2, 7), lag=6, slips=0.06, forgets_dash=0.3),
    "Good": Prey(stop=(1, 4), lag=4, slips=0.03, forgets_dash=0.1),
}


@lru_cache(256)
def _steps_from(maze, tile):
    """As the eye judges it: by the walls alone."""
    steps, queue = {tile: 0}, deque([tile])
    while queue:
        here = queue.popleft()
        for there in (ahead(here, way) for way in MOVES):
            if there not in steps and not maze.is_wall(there):
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def _look(maze, state, hunter, commands):
    """The first command of the way to the nearest prize that looks safe, and of the way that leads furthest off."""
    away, start = _steps_from(maze, hunter), state.without_foes()._replace(tick=0)
    seen, queue, refuge = {start}, deque([(start, "", 0)]), (-1, "")
    while queue:
        here, first, depth = queue.popleft()
        if here.won or (here.gems, here.movement.keys) != (start.gems, start.movement.keys):
            return first, first
        refuge = max(refuge, (away[here.at], first))
        for command in here.movement.slide or (commands if depth == 0 else MOVES):
            there = step(maze, here, command).state._replace(tick=0)
            lead = away[there.at] * maze.foes[0].pace - 2 * min(depth, SIGHT)
            if there not in seen and (lead > MARGIN or away[there.at] > away[here.at]):
                seen.add(there)
                queue.append((there, first or command, depth + 1))
    return "", refuge[1]


def _choose(prey, run, rng):
    maze, state = run.maze, run.state
    if rng.random() < prey.slips:
        return rng.choice(MOVES)
    hunter = run.states[run.index_at(state.tick - prey.lag)].foes.tiles[0]
    way, refuge = _look(maze, state, hunter, MOVES)
    if not way and _steps_from(maze, hunter)[state.at] <= 6 and rng.random() >= prey.forgets_dash:
        way, refuge = _look(maze, state, hunter, MOVES + DASHES)
    return way or refuge


def chased(prey, maze, seed):
    """One run. It presses only once the runner has stopped."""
    rng, run, steering = random.Random(seed), Run(maze), Steering(maze, timing=EXACT)
    standing = rng.randint(*prey.stop)
    while not run.state.ending and run.state.tick < PATIENCE:
        now = run.state.tick / TICKS_PER_SECOND
        if steering.course is None and (standing := standing - 1) < 0:
            standing = rng.randint(*prey.stop)
            if command := _choose(prey, run, rng):
                steering.aiming = command.islower()
                steering.press(command.upper(), now)
                steering.release(command.upper())
        run.apply(steering.command(run.state, now))
        steering.release_dash()
    return run
