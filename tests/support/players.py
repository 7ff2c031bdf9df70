"""Simulated players. Each plans its commands, and `steer` plays them by pressing keys on the real controls."""

import random
from typing import NamedTuple

from game.core.model.rules import COMMANDS, MOVES, TICKS_PER_SECOND, WAIT, begin, play, step
from game.core.model.state import Event
from game.core.model.tiles import OPPOSITE, Kind, key_bit
from game.core.run.run import Run
from game.core.search.astar import Search
from game.core.search.check import MECHANICS
from game.core.search.solver import Solver
from game.core.steering.corridors import Corridors, Motion, open_ways
from game.core.steering.steering import Steering
from game.core.steering.timing_model import Share, TimingModel

JUNCTION_PAUSE = 4  # ticks: 250 ms
EXACT = TimingModel(bends=Share(0.02, 12), lead=0.1, variance=0, presses=12)  # what steering learns of these players


class Player(NamedTuple):
    pause: int  # ticks at each junction
    wrong_turns: int = 0
    nearest_first: bool = False  # or else it knows the best route


PLAYERS = {
    "Learner": Player(JUNCTION_PAUSE, wrong_turns=4, nearest_first=True),
    "Careful, with wrong turns": Player(JUNCTION_PAUSE, wrong_turns=4),
    "Careful": Player(JUNCTION_PAUSE),
    "Quick, nearest first": Player(1, nearest_first=True),
    "Flawless, nearest first": Player(0, nearest_first=True),
    "Quick": Player(1),
    "Flawless": Player(0),
}


def time_of(player, maze):
    """The ticks that a player takes, or those of its plan on the rare route that the keys cannot follow."""
    moves = best_route(maze).moves
    greedy = player.nearest_first and nearest_first(maze)  # which a puzzle can strand
    if greedy and can_be_paced(maze, greedy.commands, player.pause):
        moves = greedy.commands
    plan = paced(maze, with_wrong_turns(maze, moves, player.wrong_turns, seed=len(moves)), player.pause)
    run = steer(maze, plan)
    return run.ticks if run.won else Run(maze, plan).ticks


_best_routes = {}


def best_route(maze):
    """Kept by content, since many players ask about the same maze."""
    if maze.fingerprint not in _best_routes:
        _best_routes[maze.fingerprint] = Solver(maze).solve().route
    return _best_routes[maze.fingerprint]


def without(maze, rule):
    """The same maze with one rule taken away."""
    return MECHANICS[rule].remove(maze)


def presses_for(maze, moves):
    """The tick and command of each press that a route with no waits needs."""
    corridors, motion, presses = Corridors(maze), Motion(begin(maze)), []
    for move in moves:
        if motion.course != move:
            presses.append((motion.state.tick, move))
        motion = corridors.after(motion, move)
    return presses


def steer(maze, plan):
    """The run that comes of tapping a key whenever the runner would not follow the plan by itself."""
    run, steering = Run(maze), Steering(maze, timing=EXACT)

    def tap(command, now):
        steering.aiming = command.islower()
        steering.press(command.upper(), now)
        steering.release(command.upper())

    for wanted in plan:
        now, course = run.state.tick / TICKS_PER_SECOND, steering.course
        if course not in (wanted, None) and not maze.is_cell(run.state.at):
            tap(steering.motion.back.lower(), now)  # pulling back with the dash key down stops a run anywhere
        elif course and wanted == WAIT:
            steering.press_dash(now)
        if wanted not in (WAIT, course):
            tap(wanted, now)
        command = steering.command(run.state, now)
        steering.release_dash()
        run.apply(command)
        if command != wanted:
            break
    return run


def pieces(maze, moves, pause):
    """A route without its waits, cut at each cell off the sentries' routes, with a pause at each junction."""
    calm = without(maze, "sentries")
    state, piece = begin(calm), ""
    for command in moves.replace(WAIT, ""):
        if len(open_ways(calm, state)) > 2 and not state.movement.slide:
            piece += WAIT * pause
        piece += command
        state = step(calm, state, command).state
        if state.ending or (maze.is_cell(state.at) and state.at not in maze.patrolled):
            yield piece
            piece = ""


def survives(maze, state, commands):
    return all(Event.CAUGHT not in events for _, events in play(maze, commands, state))


def paced(maze, moves, pause):
    """The route as played by one who pauses at every junction, and waits until each sentry can be passed."""
    run = Run(maze)
    for piece in pieces(maze, moves, pause):
        options = (WAIT * waits + piece for waits in range(maze.period))
        for command in next(option for option in options if survives(maze, run.state, option)):
            run.apply(command)
    return run.commands


def can_be_paced(maze, moves, pause):
    """A route planned with no thought of sentries may run the whole length of one's beat."""
    return all(sentry_windows(maze, moves, pause))


def sentry_windows(maze, moves, pause=JUNCTION_PAUSE):
    """For each crossing of a sentry's route, the most ticks in a row at which a pausing player may set out."""
    calm = without(maze, "sentries")
    state = begin(calm)
    for piece in pieces(maze, moves, pause):
        states = [taken.state for taken in play(calm, piece, state)]
        if any(visit.at in maze.patrolled for visit in states):
            safe = [survives(maze, state._replace(tick=tick), piece) for tick in range(maze.period)]
            yield max(map(len, bytes(safe * 2).split(b"\0")))
        state = states[-1]


def with_wrong_turns(maze, moves, count, seed, depth=8):
    """The route with some turns off it, each up to `depth` tiles along bare floor and back."""
    rng = random.Random(seed)
    calm = without(maze, "sentries")
    moves = list(moves.replace(WAIT, ""))
    states = Run(calm, "".join(moves)).states
    trodden = {state.at for state in states}

    def stray(state):
        seen, out = set(), ""
        while len(out) < depth:
            ways = {way: step(calm, state, way).state for way in open_ways(calm, state)}
            bare = (trodden, seen, maze.things, maze.patrolled, maze.exits)
            ways = [(way, to) for way, to in ways.items() if not any(to.at in tiles for tiles in bare)]
            if not ways:
                break
            way, state = rng.choice(ways)
            seen.add(state.at)
            out += way
        out = out[: len(out) // 2 * 2]  # turn round on a cell
        return out + "".join(OPPOSITE[way] for way in reversed(out))

    safe = [i for i, state in enumerate(states[:-1]) if state.at not in maze.patrolled | maze.things.keys()]
    turns = [(index, detour) for index in safe if (detour := stray(states[index]))]
    for index, detour in rng.sample(turns, min(count, len(turns))):
        moves[index] = detour + moves[index]
    return "".join(moves)


def nearest_first(maze):
    """The route of one who always heads for the nearest gem, useful key or, at last, exit.

    It has every advantage: no sentries, and the better of dashing whenever that is nearer and never dashing.
    """
    calm = without(maze, "sentries")
    runs = [_nearest_first(calm, commands) for commands in (MOVES, COMMANDS)[: 1 + bool(maze.dashes)]]
    return min((run for run in runs if run.won), key=lambda run: run.ticks, default=None)


def _nearest_first(maze, commands):
    doors = sum({key_bit(maze.things[door]) for door in maze.places(Kind.DOOR)})

    def neighbours(state):
        for command in commands:
            after = step(maze, state, command).state
            yield command, after._replace(tick=0), after.tick

    def haul(state):
        return state.gems, state.movement.keys & doors, state.ending

    run = Run(maze)
    while not run.won:
        search = Search(run.state._replace(tick=0), neighbours, lambda _: 0, lambda s: haul(s) != haul(run.state))
        for _ in search.steps():
            pass
        if search.goal is None:
            break
        for command in search.route_to(search.goal).moves:
            run.apply(command)
    return run
