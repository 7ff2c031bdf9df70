"""Measures how often one tap leaves a simulated hand, which presses late, with no way to escape a foe."""

import random
from collections import Counter

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.foes import FOE_KINDS
from game.core.model.glyphs import maze_from_rows, rows_from_maze
from game.core.model.rules import TICKS_PER_SECOND, WAIT, play, step
from game.core.run.run import Run
from game.core.steering.corridors import open_ways
from game.core.steering.steering import Steering

REACTIONS = {"250 ms": 5, "500 ms": 9}  # in ticks, with the one in which the press lands
MAZES, TAPS = 12, 25


def can_escape(maze, state, standing, steps=4):
    """Return whether some steps survive, after standing for so many ticks."""
    *_, state = state, *(taken.state for taken in play(maze, WAIT * standing, state))
    onward = (step(maze, state, way).state for way in open_ways(maze, state))
    return not state.caught and (not steps or state.won or any(can_escape(maze, s, 0, steps - 1) for s in onward))


def is_clear(maze, state, way):
    """Return whether there is half a second to spare here and two steps on. Other taps run straight at a foe."""
    first = step(maze, state, way).state
    seconds = (step(maze, first, onward).state for onward in open_ways(maze, first))
    return all(can_escape(maze, place, max(REACTIONS.values())) for place in (state, first, *seconds))


def wander(maze, rng):
    """Tap a random way at each stop, and count the taps from which a late press could not escape."""
    run, steering, counts = Run(maze), Steering(maze), Counter()

    def tick():
        run.apply(steering.command(run.state, run.state.tick / TICKS_PER_SECOND))

    for _ in range(TAPS):
        if run.state.ending:
            break
        ways = open_ways(maze, run.state)
        way = rng.choice([way for way in ways if way != steering.motion.back] or ways)
        counts_as_a_tap = is_clear(maze, run.state, way)
        steering.press(way, run.state.tick / TICKS_PER_SECOND)
        steering.release(way)
        tick()
        while steering.course and not run.state.ending:
            tick()
        if counts_as_a_tap:
            counts.update(
                ["taps", *(name for name, late in REACTIONS.items() if not can_escape(maze, run.state, late))]
            )
        for _ in range(rng.randint(4, 8)):
            tick()
    return counts


def main():
    rng, totals = random.Random(1), {kind: Counter() for kind in FOE_KINDS.values()}
    for seed in range(MAZES):
        plain = rows_from_maze(build(Recipe("backtracker" if seed % 2 else "kruskal", 12, 7, seed, loops=0.15)).maze)
        for kind, counts in totals.items():
            for pace in kind.paces:
                rows, x, y = list(plain), rng.randrange(7, 23, 2), rng.randrange(1, 14, 2)
                rows[y] = rows[y][:x] + kind.glyph + rows[y][x + 1 :]
                counts += wander(maze_from_rows(rows, paces={kind.name: pace}), rng)
    for kind, counts in totals.items():
        print(kind.name, counts["taps"], "taps; caught at", {name: counts[name] for name in REACTIONS})


if __name__ == "__main__":
    main()
