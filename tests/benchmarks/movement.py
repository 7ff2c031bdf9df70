"""How near to par the controls let simulated fingers come."""

import random
from dataclasses import replace
from itertools import accumulate

from game.core.generate.recipe import PRESETS, Recipe
from game.core.level import build
from game.core.model.rules import TICKS_PER_SECOND
from game.core.play.live_run import LiveRun
from game.core.play.run import Run
from tests.players import best_route, presses_for, steer

MAZES = 200
EARLY, JITTER = 0.18, 0.045
FRAME, COUNTDOWN = 1 / 60, 1.0


def wins_near_par(maze, jitter):
    """Press the best route early, in its order, and never correct a slip."""
    par, moves = best_route(maze)
    ticks, directions = zip(*presses_for(maze, moves), strict=True)
    times = accumulate((COUNTDOWN + tick / TICKS_PER_SECOND - EARLY + jitter() for tick in ticks), max)
    presses, race = list(zip(times, directions, strict=True)), LiveRun(Run(maze), countdown=COUNTDOWN)
    while race.run.ticks <= 1.05 * par and not race.run.won:
        while presses and presses[0][0] <= race.now + FRAME:
            race.press(direction := presses.pop(0)[1])
            race.steering.release(direction)
        race.advance(FRAME)
    return race.run.won


def main():
    dice = random.Random(0)
    classics = [build(Recipe(seed=seed)).maze for seed in range(MAZES)]
    print("| Presses | Mazes | Result |\n| --- | --- | --- |")
    jitters = {"up to": lambda: dice.uniform(-JITTER, JITTER), "a standard deviation of": lambda: dice.gauss(0, JITTER)}
    for name, jitter in jitters.items():
        wins = sum(wins_near_par(maze, jitter) for maze in classics)
        print(f"| 180 ms early, with {name} 45 ms of jitter | classic | {wins} of {MAZES} within 5% of par |")
    for name, preset in {"classic": Recipe(), **PRESETS}.items():
        mazes = (build(replace(preset, seed=seed)).maze for seed in range(MAZES))
        wins = sum(steer(maze, best_route(maze).moves).won for maze in mazes)
        print(f"| exact | {name} | {wins} of {MAZES} at par |")


if __name__ == "__main__":
    main()
