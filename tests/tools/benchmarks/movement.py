"""Whether the controls obey simulated hands. Give the number of mazes, or the names of tables, to run less."""

import sys
from dataclasses import replace
from functools import cache

from game.core.generate.recipe import PRESETS, Recipe
from game.core.level import build
from game.core.run.medals import Medal
from game.core.steering.timing_model import TimingModel
from game.storage.levels.campaign import campaign
from tests.support.hands import HABITS, Hand, attempt
from tests.support.players import best_route, steer

MAZES = next((int(word) for word in sys.argv[1:] if word.isdigit()), 200)
EARLY = (0, 0.05, 0.1, 0.18)
ROUGH_HANDS = {
    "Taps at junctions, 60 ms late": Hand(early=-0.06),
    "Taps at bends too, 60 ms late": Hand(bends=1, early=-0.06),
    "Taps at half of the bends": Hand(bends=0.5),
    "Taps at junctions, one press in ten twice": Hand(doubles=0.1),
    "Taps at bends too, one press in ten twice": Hand(bends=1, doubles=0.1),
    "Taps at junctions, 60 ms of jitter": Hand(jitter=0.06),
    "Taps at bends too, 60 ms of jitter": Hand(bends=1, jitter=0.06),
    "Holds, 60 ms of jitter": Hand(bends=1, holds=True, jitter=0.06),
}


@cache
def prim_mazes():
    mazes = (build(Recipe(width=14, height=8, seed=seed)).maze for seed in range(MAZES))
    return [(maze, best_route(maze)) for maze in mazes]


@cache
def campaign_mazes():
    """Without the enemies: these hands follow a route, and do not look out for them."""
    numbered = (file.level().maze for level_id, file in campaign().items() if level_id[0].isdigit())
    mazes = (maze.without_foes().without_sentries() for maze in numbered)
    return [(maze, best_route(maze)) for maze in mazes]


def score(mazes, hand, learns=False):
    """Runs that never left the route, and in brackets those that took Gold."""
    timing, kept, gold = None, 0, 0
    for seed, (maze, best) in enumerate(mazes):
        played = attempt(maze, best.moves, hand, seed, timing)
        timing = TimingModel.from_saved(played.live.steering.timing.saved) if learns else None
        kept += played.kept_to_it
        gold += played.kept_to_it and played.live.run.ticks <= Medal.GOLD.limit(best.ticks)
    return f"{kept} ({gold})"


def table(heads, rows):
    print("\n|", " | ".join(heads), "|\n" + "| --- " * len(heads) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)


def habits(mazes, title):
    rows = ((name, *(score(mazes, hand._replace(early=early)) for early in EARLY)) for name, hand in HABITS.items())
    table([title, *(f"{early * 1000:.0f} ms early" for early in EARLY)], rows)


def newcomers():
    habits(prim_mazes(), f"{MAZES} Prim mazes")


def levels():
    habits(campaign_mazes(), f"{len(campaign_mazes())} campaign levels")


def rough():
    hands = {"Taps at junctions, 180 ms early": Hand(early=0.18), **ROUGH_HANDS}
    rows = ((name, score(prim_mazes(), hand, learns=True)) for name, hand in hands.items())
    table(["Hand, learnt from maze to maze", f"{MAZES} Prim mazes"], rows)


def dashes():
    mazes = [(maze, best) for maze, best in campaign_mazes() if best.moves != best.moves.upper()] * 3
    rows = ((name, score(mazes, hand._replace(early=0.15))) for name, hand in HABITS.items())
    table(["150 ms early", f"{len(mazes)} runs of campaign levels with a dash"], rows)


def perfect():
    def at_par(preset):
        mazes = (build(replace(preset, seed=seed)).maze for seed in range(MAZES))
        return sum(steer(maze, best_route(maze).moves).won for maze in mazes)

    presets = {"Classic": Recipe(), **PRESETS}
    table(["Exact presses", f"Seeds at par, of {MAZES}"], ((name, at_par(preset)) for name, preset in presets.items()))


def main():
    tables = [newcomers, levels, rough, dashes, perfect]
    for show in [show for show in tables if show.__name__ in sys.argv] or tables:
        show()


if __name__ == "__main__":
    main()
