"""How long simulated players last in Hunt, and how long its rounds take to make: `... [GAMES] [SEEDS]`."""

import sys
import time
from functools import cache, partial
from statistics import median, quantiles

from game.core.model.rules import TICKS_PER_SECOND
from game.core.modes.hunt import HUNT, HuntMode
from game.core.modes.hunt_rounds import hunt_level
from game.core.run.solved_level import prepare
from game.ui.scenes.arcade.arcade import BETWEEN_SECONDS, LIFE_SECONDS
from tests.support.prey import PREY, chased

MAKING = {}  # seconds of CPU, and the least that the round lasts on screen


@cache
def maze_of(seed, round):
    began = time.process_time()
    solved = prepare(partial(hunt_level, seed, round))
    lasts = HUNT.next_countdown + solved.best.ticks / TICKS_PER_SECOND + BETWEEN_SECONDS
    MAKING[seed, round] = time.process_time() - began, lasts
    return solved.level.maze


def hunt(prey, seed, luck):
    """The seconds from the first countdown to the last life, the mazes cleared, the score and the top multiplier."""
    mode, seconds, top = HuntMode(seed), HUNT.countdown - HUNT.next_countdown, 1
    while not mode.over:
        run = chased(prey, maze_of(seed, mode.round), f"{luck} {mode.round}")
        mode.follow(run)
        mode.give_up(run)
        seconds += HUNT.next_countdown + (BETWEEN_SECONDS if run.won else LIFE_SECONDS)
        top = max(top, mode.multiplier)
        mode.advance()
    return seconds + mode.ticks / TICKS_PER_SECOND, mode.cleared, mode.score, top


def main(games=24, seeds=4):
    print("| Simulated player | Hunt lasts | Middle half | Mazes | Score | Top multiplier |\n" + "| --- " * 6 + "|")
    for name, prey in PREY.items():
        seconds, *figures = zip(*(hunt(prey, game % seeds, game) for game in range(games)), strict=True)
        low, middle, high = (f"{time // 60:.0f}:{time % 60 // 1:02.0f}" for time in quantiles(seconds))
        print(f"| {name} | {middle} | {low} to {high} |", *(f"{median(each):,.0f} |" for each in figures), flush=True)
    times = [made for made, _ in MAKING.values()]
    late = [key for key, (made, _) in MAKING.items() if key[1] and made > MAKING[key[0], key[1] - 1][1]]
    print(f"{len(times)} rounds made in a median of {median(times):.2f} s, at worst {max(times):.2f} s; late: {late}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
