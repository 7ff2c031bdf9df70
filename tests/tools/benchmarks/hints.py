"""How long hints take to reach the screen, in wall time; and pars and debriefs, in CPU time."""

import argparse
import gc
import random
import time
from collections import defaultdict
from functools import partial
from itertools import product
from statistics import median

import numpy as np

from game.core.coach.debrief import debrief
from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.rules import DASHES, TICKS_PER_SECOND, WAIT, step
from game.core.model.state import Event
from game.core.model.tiles import OPPOSITE
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.core.steering.corridors import open_ways
from game.formats.share_code import decode
from game.storage.levels.campaign import campaign
from tests.tools.benchmarks.frames import BUDGET, app
from tests.tools.benchmarks.measure import milliseconds, verdict

RUN_TICKS, SAMPLES = 1500, 12
TEN_MINUTES = 600 * TICKS_PER_SECOND
HARD_DEBRIEF = "MC2R-42QG-73HX-ZNSR-V00E"
CHASE_SIZES, CHASE_PACES = ((12, 7), (20, 10), (28, 14)), (3, 4, 6)
CHASE_THINGS = (
    {},
    {"gems": 2, "dashes": 1},
    {"gems": 2, "gates": 1},
    {"keys": 1, "ice": 1, "dashes": 1, "chargers": 1},
)
# Seconds, for 95% of the cases and for the slowest.
GOALS = {
    "H to the arrow, no hunter": (2 * BUDGET, 0.15),
    "H to the arrow, with a hunter": (0.1, None),
    "Par with its tables, with a hunter": (0.5, None),
    f"Debrief of {HARD_DEBRIEF}, its best run": (None, 1),
    f"Debrief of {HARD_DEBRIEF}, a ten-minute run": (None, 1),
}


def wander(run, rng, ticks):
    """The run goes on: it turns at random, now and then waits or dashes, and is neither caught nor won."""
    maze, back = run.maze, None
    while run.state.tick < ticks:
        ways = rng.sample(ways := open_ways(maze, run.state), len(ways))
        whim = rng.choices([[], [WAIT], [rng.choice(DASHES)]], [90, 9.5, 0.5])[0]
        options = [*whim, *sorted(ways, key=lambda way: way == back), WAIT]
        command = next((c for c in options if not step(maze, run.state, c).state.ending), None)
        if command is None:
            break
        if Event.MOVED in run.apply(command).events:
            back = OPPOSITE.get(command, back)  # on ice, a wait moves too
    return run


def seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def long_win(solver):
    """Ten minutes of wandering, and then the best way home."""
    for seed in range(100):
        run = wander(Run(solver.maze), random.Random(seed), TEN_MINUTES)
        if run.state.tick >= TEN_MINUTES and (route := solver.solve(run.state).route):
            return Run(solver.maze, run.commands + route.moves)
    return None


def chases():
    for seed, ((width, height), pace, things) in enumerate(product(CHASE_SIZES, CHASE_PACES, CHASE_THINGS)):
        yield partial(
            build, Recipe(width=width, height=height, seed=seed, loops=0.15, hunter=1, hunter_pace=pace, **things)
        )


def moments(solved, rng):
    """Runs cut short, at which to ask: half on the best route, and half astray from some point of it."""
    maze, best = solved.level.maze, solved.best.moves
    for sample in range(SAMPLES):
        run = Run(maze, best[: rng.randrange(len(best))])
        yield wander(run, rng, run.state.tick + rng.randrange(40 if maze.foes else RUN_TICKS) * (sample % 2))


def hint_latency(driver, run, rng):
    """From a press at any moment between two frames, to the end of the frame that draws the answer."""
    driver.scene.begin(0, run)
    driver.scene.live.started = True
    due = time.perf_counter() + BUDGET
    driver.app.frame(0)
    time.sleep(rng.random() * max(0, due - time.perf_counter()))
    pressed = time.perf_counter()
    driver.down("h")
    driver.up("h")
    while True:
        time.sleep(max(0, due - time.perf_counter()))
        due = time.perf_counter() + BUDGET
        driver.app.frame(BUDGET)
        if not driver.scene.controller.assistance.searching:
            return time.perf_counter() - pressed


def measure(levels):
    times, rng = defaultdict(list), random.Random(0)
    with app() as driver:
        for level in levels:
            solver, kind = Solver(level.maze), "with a hunter" if level.maze.foes else "no hunter"
            times[f"Par with its tables, {kind}"].append(seconds(solver.solve))
            if not level.maze.foes and (run := long_win(solver)):
                times["Debrief of a ten-minute run"].append(seconds(debrief, solver, run))
            driver.play(level)
            gc.collect()
            gc.freeze()  # as at launch
            runs = [run for run in moments(driver.scene.solved, rng) if not run.state.ending]
            times[f"H to the arrow, {kind}"] += [hint_latency(driver, run, rng) for run in runs]
            driver.home()
    solver = Solver(build(decode(HARD_DEBRIEF)).maze)
    wins = {"its best run": Run(solver.maze, solver.solve().route.moves), "a ten-minute run": long_win(solver)}
    for name, run in wins.items():
        times[f"Debrief of {HARD_DEBRIEF}, {name}"].append(seconds(debrief, solver, run))
    return times


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.benchmarks.hints", description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth level, for a quick look")
    makers = [*(file.level for file in campaign().values()), *chases()][:: parser.parse_args().every]
    print("| Work | Cases | Median | 95% | Slowest | Goal |\n| --- | --- | --- | --- | --- | --- |")
    for work, spent in sorted(measure(make() for make in makers).items()):
        most = np.percentile(spent, 95)
        goals = zip(("95%", "all"), GOALS.get(work, (None, None)), (most, max(spent)), strict=True)
        verdicts = [verdict(f"{share} in {milliseconds(goal)}", took <= goal) for share, goal, took in goals if goal]
        figures = map(milliseconds, (median(spent), most, max(spent)))
        print(f"| {work} | {len(spent)} |", " | ".join(figures), "|", "; ".join(verdicts), "|")


if __name__ == "__main__":
    main()
