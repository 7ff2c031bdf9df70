"""Measures Hunt: `players [GAMES] [SEEDS]`, `rounds [SEEDS]` or `escapes [SEEDS]`. Times are of CPU."""

import sys
import time
from functools import cache, partial
from statistics import median, quantiles

from game.core.level import Level
from game.core.model.rules import TICKS_PER_SECOND
from game.core.modes.hunt import HUNT, HuntMode
from game.core.modes.hunt_rounds import hunt_level
from game.core.run.escape import find_escape
from game.core.run.solved_level import prepare
from game.ui.scenes.arcade.arcade import BETWEEN_SECONDS
from game.ui.scenes.arcade.escape_replay import PANIC_GAP
from tests.support.prey import PREY, chased

ROUNDS = 32


@cache
def maze_of(seed, round):
    return hunt_level(seed, round).maze


def hunt(prey, seed, luck):
    """The seconds of running, the mazes cleared, the score, and the lives lost by running out of patience."""
    mode, stalemates = HuntMode(seed), 0
    while not mode.over:
        run = chased(prey, maze_of(seed, mode.round), f"{luck} {mode.round}")
        mode.follow(run)
        mode.give_up(run)
        stalemates += not run.state.ending
        mode.advance()
    return mode.ticks / TICKS_PER_SECOND, mode.cleared, mode.score, stalemates


def players(games=24, seeds=6):
    """Print how long each simulated player lasts."""
    print("| Simulated player | Mazes | Middle half | Most | Runs for | Score | Lives lost to stalemate |")
    print("| --- " * 7 + "|")
    for name, prey in PREY.items():
        seconds, mazes, scores, stalemates = zip(*(hunt(prey, n % seeds, n) for n in range(games)), strict=True)
        (low, middle, high), lasts = quantiles(mazes), round(median(seconds))
        print(
            f"| {name} | {middle:g} | {low:g} to {high:g} | {max(mazes)} | {lasts // 60}:{lasts % 60:02} "
            f"| {median(scores):,.0f} | {sum(stalemates)} of {3 * games} |",
            flush=True,
        )


def rounds(seeds=4):
    """Compare each round's CPU time with the least that the round before it can last on screen."""
    making, wins = [], []
    for seed in range(seeds):
        for round in range(ROUNDS):
            began = time.process_time()
            solved = prepare(partial(hunt_level, seed, round))
            making.append(time.process_time() - began)
            wins.append(HUNT.next_countdown + solved.par / TICKS_PER_SECOND + BETWEEN_SECONDS)
    loss = HUNT.next_countdown + PANIC_GAP
    print(f"{len(making)} rounds made and proved in a median of {median(making):.2f} s, at worst {max(making):.2f} s")
    print(f"The quickest win lasts {min(wins):.2f} s: {sum(made > min(wins) for made in making)} took longer")
    print(f"No loss lasts under {loss:.2f} s: {sum(made > loss for made in making)} took longer")


def escapes(seeds=4):
    """Search for the escape after each of the learner's captures."""
    found, seconds = [], []
    for maze in (maze_of(seed, round) for seed in range(seeds) for round in range(0, 24, 2)):
        if (run := chased(PREY["Learner"], maze, maze.fingerprint)).state.caught:
            solver = prepare(Level("", maze)).solver
            began = time.process_time()
            found.append(find_escape(solver, run) is not None)
            seconds.append(time.process_time() - began)
    print(
        f"{sum(found)} escapes of {len(found)}, in a median of {median(seconds):.2f} s, at worst {max(seconds):.2f} s"
    )


if __name__ == "__main__":
    {"players": players, "rounds": rounds, "escapes": escapes}[sys.argv[1]](*map(int, sys.argv[2:]))
