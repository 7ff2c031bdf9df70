"""Simulated players who each make one known mistake. Each plans by its own wrong idea of the maze, not by the coach's.

`python -m tests.tools.mistakes` prints how often the coach's first card names it.
"""

from dataclasses import replace
from functools import lru_cache

from game.core.coach.debrief import Cause, debrief
from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.run.run import Run
from game.core.search.solver import Solver
from tests.support.players import best_route, can_be_paced, nearest_first, paced, with_wrong_turns, without

LEVEL = Recipe(width=12, height=7, loops=0.15, ends="farthest", gems=3, keys=1, mud=6, portals=1, dashes=1, sentries=1)


def blind_to_portals(maze):
    """It takes them for doors whose key it never finds."""
    return replace(maze, things={tile: "C" if glyph.isdigit() else glyph for tile, glyph in maze.things.items()})


def first_wall(maze):
    """It dashes at the first wall that it can, and goes on as well as is then possible."""
    moves, solver = best_route(maze).moves, Solver(maze)
    for index in range(len(moves)):
        for dash in "udlr":
            run = Run(maze, moves[:index] + dash)
            if not run.state.movement.dashes and (rest := solver.solve(run.state).route):
                return run.commands + rest.moves
    return moves


def moves_in(maze):
    return route.moves if (route := best_route(maze)) else ""


# For each: the plan, and what the level lacks so that this is the plan's only mistake.
MISTAKES = {
    Cause.HESITATION: (lambda maze: moves_in(maze), {}),
    Cause.WRONG_TURN: (lambda maze: with_wrong_turns(maze, moves_in(maze), 3, seed=1), {}),
    Cause.GEM_ORDER: (lambda maze: nearest_first(maze).commands, {"dashes": 0, "keys": 0, "gems": 5}),
    Cause.MUD: (lambda maze: moves_in(without(maze, "mud")), {"mud": 18, "gems": 1, "dashes": 0, "portals": 0}),
    Cause.PORTAL: (lambda maze: moves_in(blind_to_portals(maze)), {}),
    Cause.MISPLACED_DASH: (first_wall, {}),
    Cause.UNUSED_DASH: (lambda maze: moves_in(without(maze, "dashes")), {}),
}


@lru_cache(16)
def solver_of(recipe):
    return Solver(build(recipe).maze)


def first_cards(cause, seeds):
    """For each seed on which the mistake costs time."""
    plan, changes = MISTAKES[cause]
    pause, named = 3 * (cause is Cause.HESITATION), []
    for seed in seeds:
        solver = solver_of(replace(LEVEL, seed=seed, **changes))
        maze = solver.maze
        calm = without(maze, "sentries")
        moves = plan(calm)
        if (
            moves
            and can_be_paced(maze, moves, pause)
            and Run(calm, paced(calm, moves, pause)).ticks > best_route(calm).ticks
        ):
            named += [lesson.cause for lesson in debrief(solver, Run(maze, paced(maze, moves, pause))).lessons[:1]]
    return named


if __name__ == "__main__":
    for cause in MISTAKES:
        named = first_cards(cause, range(200))
        print(f"| {cause.name.capitalize().replace('_', ' ')} | {len(named)} | {named.count(cause) / len(named):.1%} |")
