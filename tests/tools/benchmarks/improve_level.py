"""Improve a drawn level by small changes, and print the best version that was found.

Each try opens or shuts a gap, moves a thing, or starts a sentry elsewhere on its route. It is kept if the score does
not fall. The score asks what a person would meet: the obvious route should lose, every thing should matter, and a
careful player should win with time to spare. Every change costs a little, so that the drawing keeps its idea.
"""

import argparse
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from game.core.model.errors import MazeError, TooHardError
from game.core.model.rules import TICKS_PER_SECOND, WAIT
from game.core.model.tiles import ARROWS
from game.core.run.run import Run
from game.core.search.check import BestTimes
from game.core.search.solver import Solver
from game.formats.level_file import read_level, write_level
from tests.support.players import nearest_first, sentry_windows, steer

PARS = range(4 * TICKS_PER_SECOND, 14 * TICKS_PER_SECOND + 1)
LATE = TICKS_PER_SECOND  # the hesitation that a careful win should survive
WIDE_WINDOW = 12  # ticks in which to pass a sentry
CHANGE_COST = 0.5  # points for each tile that differs from the drawing


def tiles_where(mask):
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


def bare_floor(maze):
    taken = {maze.start, *maze.exits, *maze.things, *maze.patrolled}
    return [tile for tile in tiles_where(~maze.walls) if tile not in taken]


def toggle_gap(maze, rng):
    """Return the maze with one gap between two cells opened or shut."""
    inside = ((x, y) for y in range(1, maze.height - 1) for x in range(1 + y % 2, maze.width - 1, 2))
    x, y = rng.choice([gap for gap in inside if gap not in maze.things])
    walls = maze.walls.copy()
    walls[y, x] ^= True
    return replace(maze, walls=walls)


def move_thing(maze, rng):
    """Return the maze with one thing moved: from a cell to a cell, or from a gap to a gap that runs the same way."""
    things = dict(maze.things)
    x, y = rng.choice(sorted(things))
    glyph = things.pop((x, y))
    if glyph in ARROWS:
        glyph = rng.choice("^v" if glyph in "^v" else "<>")
    alike = [tile for tile in bare_floor(maze) if (tile[0] - x) % 2 == (tile[1] - y) % 2 == 0]
    return replace(maze, things=things | {rng.choice([(x, y), *alike]): glyph})


def shift_sentry(maze, rng):
    """Return the maze with one sentry starting elsewhere on its route."""
    sentries = list(maze.sentries)
    index = rng.randrange(len(sentries))
    first = rng.randrange(len(sentries[index]))
    sentries[index] = sentries[index][first:] + sentries[index][:first]
    return replace(maze, sentries=tuple(sentries))


CHANGES = {"walls": toggle_gap, "things": move_thing, "sentries": shift_sentry}


def obvious_route_loss(maze, par):
    """Return how badly it goes to head for the nearest thing, heedless of danger: 1 if that loses, 0 if it is par."""
    obvious = nearest_first(maze.without_foes())
    if not obvious or not Run(maze, obvious.commands).won:
        return 1
    return min(1, obvious.ticks / par - 1)


def slack(solver, careful_moves):
    """Return the share of four moments of a careful win at which the player can freeze, and still win."""
    cuts = (len(careful_moves) * quarter // 4 for quarter in range(4))
    late = (Run(solver.maze, careful_moves[:cut] + WAIT * LATE).state for cut in cuts)
    return sum(solver.careful(state, enough=0).route is not None for state in late) / 4


def score(maze):
    """Return a level's points by name, or None if it is unfit for the campaign. The cheap tests come first."""
    solver = Solver(maze)
    times = BestTimes(solver)
    best = times.best.route
    if not (best and times.best.proven and best.ticks in PARS and steer(maze, best.moves).won):
        return None
    if not (times.careful.route and all(used for _, used in times.mechanics_used())):
        return None
    cells = {tile for tile in tiles_where(~maze.walls) if maze.is_cell(tile)}
    visited = {state.at for state in Run(maze, best.moves).states}
    narrowest = min(sentry_windows(maze, best.moves), default=WIDE_WINDOW) if maze.sentries else WIDE_WINDOW
    return {
        "the obvious route loses": 30 * obvious_route_loss(maze, best.ticks),
        "slack": 20 * slack(solver, times.careful.route.moves),
        "time to pass sentries": 20 * min(1, narrowest / WIDE_WINDOW),
        "floor in use": 20 * len(cells & visited) / len(cells),
    }


def tiles_changed(maze, drawing):
    return np.count_nonzero(maze.walls != drawing.walls) + len(maze.things.items() - drawing.things.items())


def improve(drawing, changes, tries, rng):
    """Yield the maze and its points each time that the total rises, beginning with the drawing if that is fit."""
    maze, total = drawing, -np.inf
    for attempt in range(tries + 1):
        with suppress(MazeError, TooHardError):
            changed = rng.choice(changes)(maze, rng) if attempt else drawing
            if changed.has_cells and (points := score(changed)):
                points["changes"] = -CHANGE_COST * tiles_changed(changed, drawing)
                if sum(points.values()) > total:
                    yield changed, points
                if sum(points.values()) >= total:
                    maze, total = changed, sum(points.values())


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.benchmarks.improve_level", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--change", nargs="+", choices=CHANGES, default=list(CHANGES))
    parser.add_argument("--tries", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    level = read_level(options.file.read_text(encoding="utf-8")).level()
    present = {"walls": True, "things": level.maze.things, "sentries": level.maze.sentries}
    changes = [CHANGES[name] for name in options.change if present[name]]
    if not (changes and level.maze.has_cells):
        parser.error("the level must be drawn on cells, and hold something of the kinds to change")
    best = None
    for maze, points in improve(level.maze, changes, options.tries, random.Random(options.seed)):
        best = replace(level, maze=maze)
        parts = ", ".join(f"{name} {value:.1f}" for name, value in points.items())
        print(f"# {sum(points.values()):.1f}: {parts}", flush=True)
    if not best:
        parser.exit(1, "No version was fair, used every thing and had a par of 4 to 14 s that the keys can give.\n")
    print(write_level(best), end="")


if __name__ == "__main__":
    main()
