"""Simulated players of Hunt, on the real controls. They ask no solver, see the foes late, and slip."""

import random
from collections import deque
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from game.core.model.foes import GUARD, GUARD_REACH, MINOTAUR, WRAITH, minotaur_step
from game.core.model.rules import DASHES, MOVES, TICKS_PER_SECOND, step
from game.core.model.tiles import ahead, manhattan
from game.core.run.run import Run
from game.core.steering.steering import Steering
from tests.support.players import EXACT

PATIENCE = 45 * TICKS_PER_SECOND  # a run that takes longer counts as a lost life
SIGHT = 12  # steps ahead for which it asks who would get there first
MARGIN = 14  # ticks by which it wants to be first, unless it is running away
WALLED_OFF = 3  # how many times farther off a minotaur seems, if a wall would stop it
POWER_WARNING = 24  # ticks of power at which it stops chasing


class Prey(NamedTuple):
    stop: tuple[int, int]  # the least and most ticks that it stands wherever the runner stops
    lag: int  # ticks by which its idea of the foes and the power is out of date
    slips: float  # the share of presses that go any way at all
    forgets: float  # the share of tight spots in which it does not think of a dash, or of a pellet


PREY = {
    "Learner": Prey(stop=(4, 10), lag=8, slips=0.12, forgets=0.6),
    "Regular": Prey(stop=(2, 7), lag=6, slips=0.06, forgets=0.3),
    "Good": Prey(stop=(1, 4), lag=4, slips=0.03, forgets=0.1),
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


def _steps(maze, foe, start, tile):
    return manhattan(start, tile) if foe.kind is WRAITH else _steps_from(maze, start)[tile]


def _ticks_to_reach(maze, state, foe, start, tile):
    """How soon a foe could be on a tile, to one who has read its lesson."""
    steps = _steps(maze, foe, start, tile)
    if foe.kind is MINOTAUR and steps > 2:
        for _ in range(steps):
            start = minotaur_step(maze.terrain(state.movement.flipped), start, tile, tile)
        return steps * foe.pace * (1 if start == tile else WALLED_OFF)
    return steps * foe.pace


def _look(maze, state, threats, prizes, commands):
    """The first command of the way to the nearest prize that looks safe, and of the way that leads furthest off."""

    @cache
    def away(tile):
        return min((_ticks_to_reach(maze, state, foe, start, tile) for foe, start in threats), default=inf)

    start = state.without_foes()._replace(tick=0)
    seen, queue, refuge = {start}, deque([(start, "", 0)]), (-1, "")
    while queue:
        here, first, depth = queue.popleft()
        has_gained = (here.gems, here.movement.keys) != (start.gems, start.movement.keys)
        if here.won or has_gained or (depth and here.at in prizes):
            return first, first
        refuge = max(refuge, (away(here.at), first))
        for command in here.movement.slide or (commands if depth == 0 else MOVES):
            there = step(maze, here, command).state.without_foes()._replace(tick=0)
            lead = away(there.at) - 2 * min(depth, SIGHT)
            if there not in seen and (lead > MARGIN or away(there.at) > away(here.at)):
                seen.add(there)
                queue.append((there, first or command, depth + 1))
    return "", refuge[1]


def _choose(prey, run, rng):
    maze, state = run.maze, run.state
    if rng.random() < prey.slips:
        return rng.choice(MOVES)
    seen = run.states[run.index_at(state.tick - prey.lag)].foes
    foes = [(foe, tile) for foe, tile in zip(maze.foes, seen.tiles, strict=True) if tile]
    if seen.power > POWER_WARNING:
        return _look(maze, state, [], {tile for _, tile in foes}, MOVES)[0]
    nearest = min((_steps(maze, foe, tile, state.at) for foe, tile in foes), default=inf)
    wants_pellet = nearest <= SIGHT and rng.random() >= prey.forgets
    pellets = {tile for tile, bit in maze.pellet_bits.items() if wants_pellet and not state.foes.pellets & bit}
    way, refuge = _look(maze, state, foes, pellets, MOVES)
    if not way and nearest <= 6 and rng.random() >= prey.forgets:
        way, refuge = _look(maze, state, foes, pellets, MOVES + DASHES)
    if not way and nearest > GUARD_REACH:  # a guard at its post, or a stuck minotaur, has to be drawn off
        coming = [(foe, tile) for foe, tile in foes if foe.kind not in (GUARD, MINOTAUR)]
        way = _look(maze, state, coming, pellets, MOVES)[0]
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
