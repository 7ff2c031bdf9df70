"""How long hints and debriefs take on the campaign, in CPU time."""

import random
import time
from statistics import median, quantiles

from game.core.model.rules import DASHES, TICKS_PER_SECOND, WAIT, Event, step
from game.core.model.tiles import OPPOSITE
from game.core.play.corridors import open_ways
from game.core.play.debrief import debrief
from game.core.play.run import Run
from game.core.search.solver import Solver
from game.storage.campaign import campaign
from tests.benchmarks.measure import milliseconds

RUNS, RUN_TICKS, SAMPLES = 4, 1500, 10
TEN_MINUTES = 600 * TICKS_PER_SECOND


def wander(maze, seed, ticks):
    """A run that turns at random, now and then waits or dashes, and is neither caught nor won."""
    dice, run, back = random.Random(seed), Run(maze), None
    while run.state.tick < ticks:
        ways = dice.sample(ways := open_ways(maze, run.state), len(ways))
        whim = dice.choices([[], [WAIT], [dice.choice(DASHES)]], [90, 9.5, 0.5])[0]
        options = [*whim, *sorted(ways, key=lambda way: way == back), WAIT]
        command = next((c for c in options if not step(maze, run.state, c).state.ending), None)
        if command is None:
            break
        if Event.MOVED in run.apply(command).events:
            back = OPPOSITE[command]
    return run


def seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def long_win(solver):
    """Ten minutes of wandering, and then the best way home."""
    for seed in range(100):
        run = wander(solver.maze, seed, TEN_MINUTES)
        if run.state.tick >= TEN_MINUTES and (route := solver.solve(run.state).route):
            return Run(solver.maze, run.commands + route.moves)
    return None


def main():
    times = {"First search of a level, with its tables": [], "Hint": [], "Debrief of a ten-minute run": []}
    first, hints, debriefs = times.values()
    for file in campaign().values():
        maze = file.level().maze
        solver = Solver(maze)
        first.append(seconds(solver.solve))
        for seed in range(RUNS):
            states = wander(maze, seed, RUN_TICKS).states
            hints += [seconds(solver.solve, state) for state in random.Random(seed).choices(states, k=SAMPLES)]
        if run := long_win(solver):
            debriefs.append(seconds(debrief, solver, run))
    print("| Work | Cases | Median | 95% | Slowest |\n| --- | --- | --- | --- | --- |")
    for work, spent in times.items():
        figures = median(spent), quantiles(spent, n=20, method="inclusive")[-1], max(spent)
        print(f"| {work} | {len(spent)} |", " | ".join(map(milliseconds, figures)), "|")


if __name__ == "__main__":
    main()
