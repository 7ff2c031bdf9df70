"""Search the seeds of a recipe for levels that are good enough for the campaign.

A seed is kept if its par is short, the obvious route loses, every thing matters, and simulated players can win it
by the keys. The tests run from the cheapest to the dearest, and the count that each one rejected is printed last.
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.core.generate.make import make_maze
from game.core.generate.recipe import FOE_DEFAULTS, THINGS
from game.core.level import build
from game.core.model.errors import MazeError, TooHardError
from game.core.model.rules import DASHES, TICKS_PER_SECOND
from game.core.model.tiles import manhattan
from game.core.run.medals import medal_for
from game.core.run.run import Run
from game.core.search.check import MECHANICS, BestTimes
from game.core.search.solver import MAX_WORK, Solver
from game.formats.level_file import read_level
from tests.support.players import nearest_first, sentry_windows, steer
from tests.support.prey import PREY, chased

PARS = range(4 * TICKS_PER_SECOND, 14 * TICKS_PER_SECOND + 1)
CLEARLY_SLOWER = 1.15  # times par
LEAST_SPREAD = 0.75  # so that no quarter of the maze is dull
LEAST_WINDOW = 8  # ticks in which to pass a sentry
FINISH = 3 * TICKS_PER_SECOND  # the end of a run, in which a chase should be close
CLOSE = 4  # tiles
LEARNER_RUNS = 12
QUICK_WORK = MAX_WORK // 10  # for the careful search, so that `mazedash check` and the tests stay quick


class RejectedError(Exception):
    """A seed failed the test that the message names."""


class Candidate(NamedTuple):
    seed: int
    par: int
    dashes: int  # on the best route
    careful: float  # the careful player's time over par
    tries: float  # that the learner takes for a win
    spread: float
    finish: int  # tiles from the careful player to the nearest foe, at the closest point of the finish


def require(holds, reason):
    if not holds:
        raise RejectedError(reason)


def spread(maze, moves):
    """Return the share of the floor that lies within four tiles of a route."""
    route = {state.at for state in Run(maze, moves).states}
    near = {(x + dx, y + dy) for x, y in route for dx in range(-4, 5) for dy in range(abs(dx) - 4, 5 - abs(dx))}
    return sum(not maze.is_wall(tile) for tile in near) / int((~maze.walls).sum())


def closest_finish(maze, moves):
    run = Run(maze, moves)
    last = (state for state in run.states if state.tick >= run.ticks - FINISH and not state.foes.power)
    return min((manhattan(state.at, foe) for state in last for foe in state.foes.tiles if foe), default=99)


def dashes_only_from_cells(maze, moves):
    taken = zip(moves, Run(maze, moves).states, strict=False)
    return all(maze.is_cell(state.at) for move, state in taken if move in DASHES)


def learner_wins(maze, seeds):
    """Yield whether the learner wins each run. It remembers nothing from one run to the next."""
    return (chased(PREY["Learner"], maze, seed).won for seed in seeds)


def everything_changes_par(maze, par):
    others = (mechanic.remove(maze) for mechanic in MECHANICS.values())
    routes = (Solver(other).solve().route for other in others if other.fingerprint != maze.fingerprint)
    return all(not route or route.ticks != par for route in routes)


def judge_without_foes(recipe):
    """Test the walls and things, which foes never change and which cost far less to build. Return the best route."""
    calm = replace(recipe, pellets=0, **FOE_DEFAULTS)
    maze = make_maze(calm)
    require(all(thing.count_in(maze) == getattr(calm, key) for key, thing in THINGS.items()), "a thing did not fit")
    route = Solver(maze).solve().route
    require(route.ticks in PARS, "par")
    require(spread(maze, route.moves) >= LEAST_SPREAD, "a dull quarter")
    if not recipe.foes:
        obvious = nearest_first(maze)
        require(not obvious or obvious.ticks >= CLEARLY_SLOWER * route.ticks, "the obvious route is good enough")
    require(everything_changes_par(maze, route.ticks), "a thing is unused")
    return route


def judge(recipe):
    """Return the figures of a recipe's level, or raise `RejectedError`."""
    heedless = judge_without_foes(recipe)
    level = build(recipe)
    require(not level.notes, "a foe did not fit")
    maze, solver = level.maze, Solver(level.maze)
    require(not maze.foes or Run(maze, heedless.moves).state.caught, "the obvious route wins")
    par, moves = solver.solve().route
    require(par in PARS, "par")
    dashes = sum(move in DASHES for move in moves)
    require(dashes or not maze.dashes, "the best route does not dash")
    require(dashes_only_from_cells(maze, moves) and steer(maze, moves).won, "the keys cannot give par")
    if maze.sentries:
        require(min(sentry_windows(maze.without_foes(), heedless.moves), default=0) >= LEAST_WINDOW, "a tight sentry")
    require(any(learner_wins(maze, range(LEARNER_RUNS // 2))), "too hard for the learner")
    careful, _, is_proven = solver.careful(budget=QUICK_WORK)
    require(careful, "unfair")
    finish = closest_finish(maze, careful.moves)
    require(len(maze.foes) < 2 or finish <= CLOSE, "a tame finish")
    require(steer(maze, careful.moves).won and medal_for(careful.ticks, par), "no medal for the careful player")
    # A thing that leaves par alone may still change the careful player's time, but only a proven time can show it.
    uses = (used for _, used in BestTimes(solver).mechanics_used()) if is_proven else [False]
    require(everything_changes_par(maze, par) or all(uses), "a foe or pellet is unused")
    tries = LEARNER_RUNS / sum(learner_wins(maze, range(LEARNER_RUNS)))
    return Candidate(recipe.seed, par, dashes, careful.ticks / par, tries, spread(maze, moves), finish)


def search(recipe, seeds, rejections):
    """Yield the candidates among these seeds, and count the others in `rejections`."""
    for seed in seeds:
        try:
            yield judge(replace(recipe, seed=seed))
        except RejectedError as reason:
            rejections[str(reason)] += 1
        except (MazeError, TooHardError):
            rejections["no route was proven"] += 1


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.benchmarks.find_levels", description=__doc__)
    parser.add_argument("file", type=Path, help="a level file that holds a recipe, whose own seed is ignored")
    parser.add_argument("--seeds", type=int, default=200, help="how many to try, counting from 0")
    arguments, rejections = parser.parse_args(), Counter()
    recipe = read_level(arguments.file.read_text("utf-8-sig")).source
    print(*Candidate._fields, sep="\t")
    for candidate in search(recipe, range(arguments.seeds), rejections):
        print(*(round(figure, 2) for figure in candidate), sep="\t", flush=True)
    for reason, count in rejections.most_common():
        print(f"Rejected {count}: {reason}")


if __name__ == "__main__":
    main()
