"""How long hints take to reach the screen, in wall time; and debriefs, in CPU time."""

import argparse
import gc
import random
import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from game.core.coach.debrief import debrief
from game.core.generate.recipe import PRESETS
from game.core.level import Level, build
from game.core.model.rules import DASHES, TICKS_PER_SECOND, WAIT, step
from game.core.model.state import Event
from game.core.model.tiles import OPPOSITE
from game.core.modes.hunt_rounds import hunt_level
from game.core.run.run import Run
from game.core.search.solver import Solver
from game.core.steering.corridors import open_ways
from game.formats.share_code import decode
from game.storage.levels.campaign import campaign
from tests.tools.benchmarks.chases import pack_level
from tests.tools.benchmarks.frames import BUDGET, app
from tests.tools.benchmarks.measure import milliseconds, verdict

RUN_TICKS, SAMPLES = 1500, 6
TEN_MINUTES = 600 * TICKS_PER_SECOND
HARD_DEBRIEF = "MC2R-42QG-73HX-ZNSR-V00E"
HINT, PACK_HINT = "H to the arrow: the campaign, the presets and Hunt", "H to the arrow: three foes and a pellet"
FRAME = "A frame while a search runs"
# The percentile, and the seconds that it may take.
GOALS = {
    HINT: {95: 0.05, 100: 0.5},
    PACK_HINT: {95: 0.1},
    FRAME: {99: BUDGET},
    f"Debrief of {HARD_DEBRIEF}, its best run": {100: 1},
    f"Debrief of {HARD_DEBRIEF}, a ten-minute run": {100: 1},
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


def levels():
    """Each level's maker, with the row that its hints go in."""
    yield from ((HINT, file.level) for file in campaign().values())
    for preset, seed, hunter in product(PRESETS.values(), (1, 4), (0, 1)):
        yield HINT, partial(build, replace(preset, seed=seed, hunter=hunter))
    yield from ((HINT, partial(hunt_level, 1, number)) for number in range(16))
    yield from ((PACK_HINT, lambda seed=seed: Level("Pack", pack_level(seed))) for seed in range(24))


def moments(solved, rng):
    """Runs cut short, at which to ask: half on the best route, and half astray from some point of it.

    The app passes one more tick before the press, so even the first half are late, as a person is.
    """
    maze, best = solved.level.maze, solved.best.moves
    for sample in range(SAMPLES):
        run = Run(maze, best[: rng.randrange(len(best))])
        yield wander(run, rng, run.state.tick + rng.randrange(40 if maze.foes else RUN_TICKS) * (sample % 2))


def hint_latency(driver, run, rng, frames):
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
        frames.append(time.perf_counter() - due + BUDGET)
        if not driver.scene.controller.assistance.searching:
            return time.perf_counter() - pressed


def measure(levels):
    times, rng = defaultdict(list), random.Random(0)
    with app() as driver:
        for work, make in levels:
            driver.play(make())
            if not driver.scene.solved.best:
                driver.home()
                continue
            gc.collect()
            gc.freeze()  # as at launch
            runs = [run for run in moments(driver.scene.solved, rng) if not run.state.ending]
            times[work] += [hint_latency(driver, run, rng, times[FRAME]) for run in runs]
            driver.home()
    solver = Solver(build(decode(HARD_DEBRIEF)).maze)
    wins = {"its best run": Run(solver.maze, solver.solve().route.moves), "a ten-minute run": long_win(solver)}
    for name, run in wins.items():
        times[f"Debrief of {HARD_DEBRIEF}, {name}"].append(seconds(debrief, solver, run))
    return times


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.benchmarks.hints", description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth level, for a quick look")
    chosen = list(levels())[:: parser.parse_args().every]
    print("| Work | Cases | Median | 95% | 99% | Slowest | Goal |\n" + "| --- " * 7 + "|")
    for work, spent in sorted(measure(chosen).items()):
        verdicts = [
            verdict(f"{share}% in {milliseconds(goal)}", np.percentile(spent, share) <= goal)
            for share, goal in GOALS[work].items()
        ]
        figures = map(milliseconds, np.percentile(spent, [50, 95, 99, 100]))
        print(f"| {work} | {len(spent)} |", " | ".join(figures), "|", "; ".join(verdicts), "|")


if __name__ == "__main__":
    main()
