"""Time the solver on levels with foes, beside the solver of version 2.0.0, which is taken from the git history.

Each level is solved in a process of its own, so that its CPU time and peak memory are its alone (Linux and macOS).
"""

import argparse
import io
import json
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.model.tiles import manhattan
from game.core.search.heuristic import Heuristic
from game.core.search.solver import Solver
from game.formats.level_file import write_level
from game.storage.levels.library import open_level
from tests.tools.benchmarks.measure import milliseconds, verdict

ROOT = Path(__file__).parents[3]
VERSION_2 = "5464fa2"
SOLVE = """
import json, resource, sys, time, game
game.solve(game.generate(3, 3))  # so that no import is timed
times = []
while sum(times) < 1.5:
    maze, began = game.load(sys.argv[1]), time.process_time()
    try:
        ticks = route.ticks if (route := game.solve(maze)) else "none"
    except ValueError:
        ticks = "refused"
    times.append(time.process_time() - began)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([ticks, min(times), peak]))
"""


def with_things(maze, glyphs, seed):
    """The maze with these on random bare cells, well away from the start."""
    cells = [(x, y) for y in range(1, maze.height, 2) for x in range(1, maze.width, 2)]
    bare = [cell for cell in cells if cell not in {*maze.things, *maze.exits} and manhattan(cell, maze.start) > 10]
    return replace(
        maze, things={**maze.things, **dict(zip(random.Random(seed).sample(bare, len(glyphs)), glyphs, strict=True))}
    )


def editor_level(seed):
    """A loopless maze of the editor's large size, with four gems, a dash and a hunter."""
    return with_things(build(Recipe(width=26, height=12, seed=seed, gems=4, dashes=1)).maze, "H", seed)


def pack_level(seed):
    """Three foes and a pellet, on 12x7 to 18x10 cells."""
    width, height = ((12, 7), (15, 9), (18, 10))[seed % 3]
    recipe = Recipe(width=width, height=height, seed=seed, loops=0.25, ends="farthest", gems=3, dashes=1)
    return with_things(build(recipe).maze, [*random.Random(seed).sample("HMGW", 3), "P"], seed)


def huge_level(seed):
    """A loopless maze of 40x30 or 50x50 cells with eight gems and three foes, which mostly passes the budget."""
    width, height = ((40, 30), (50, 50))[seed % 2]
    maze = build(Recipe(width=width, height=height, seed=seed, gems=8, dashes=1)).maze
    return with_things(maze, ("GGG", "HHH", "HMG", "HGW", "HHGPP")[seed % 5], seed)


def vast_level(seed):
    """One to three hunters in a maze of 100x100 to 360x360 cells, where each of their steps takes a long search."""
    side = (100, 160, 250, 360)[seed // 2]
    maze = build(Recipe(width=side, height=side, seed=seed, loops=0.1 * (seed % 2))).maze
    return with_things(maze, "H" * (1 + seed % 3), seed)


def compare(sources):
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", "--format=zip", VERSION_2], cwd=ROOT)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(old)
        print(
            "| Level | Par | Time | Peak memory | 2.0.0's par | 2.0.0's time | Times as fast |\n" + "| --- " * 7 + "|"
        )
        for source in sources:
            level = Level(source, editor_level(int(source))) if source.isdigit() else open_level(source)
            (file := Path(old, "level.toml")).write_text(write_level(level).replace("format = 3", "format = 2"))
            runs = (subprocess.check_output([sys.executable, "-c", SOLVE, file], cwd=cwd) for cwd in (ROOT, old))
            (par, took, peak), (old_par, old_took, _) = map(json.loads, runs)
            figures = par, milliseconds(took), f"{peak / 1e6:.0f} MB", old_par, milliseconds(old_took)
            print(f"| {Path(source).stem} |", " | ".join(map(str, figures)), f"| {old_took / took:.1f} |", flush=True)


def survey(work, mazes, goal, share=95):
    times, unproven, unwinnable = [], 0, 0
    for maze in mazes:
        began = time.process_time()
        answer = Solver(maze, Heuristic(maze)).best_found()
        times.append(time.process_time() - began)
        unproven, unwinnable = unproven + (not answer.proven), unwinnable + (answer.proven and not answer.route)
    median, most, slowest = np.percentile(times, [50, 95, 100])
    figures = " | ".join(map(milliseconds, (median, most, slowest)))
    aim = verdict(f"{share}% in {milliseconds(goal)}", np.percentile(times, share) <= goal)
    print(f"| {work} | {len(times)} | {unwinnable} | {unproven} | {figures} | {aim} |", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.benchmarks.chases", description=__doc__)
    parser.add_argument(
        "levels", nargs="*", metavar="MAZE", help="compare on these; a number is an editor level's seed"
    )
    if levels := parser.parse_args().levels:
        compare(levels)
        return
    print("| Par of | Cases | Unwinnable | Unproven | Median | 95% | Slowest | Goal |\n" + "| --- " * 8 + "|")
    survey("a loopless 26x12 maze with a hunter", map(editor_level, range(100)), 1)
    survey("three foes and a pellet, up to 18x10", map(pack_level, range(100)), 0.5)
    survey("three foes in a loopless maze of up to 50x50", map(huge_level, range(10)), 5, share=100)
    survey("hunters in a maze of 100x100 to 360x360", map(vast_level, range(8)), 5, share=100)


if __name__ == "__main__":
    main()
