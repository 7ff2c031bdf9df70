"""The medals and the Rush games of simulated players, who press keys on the real controls."""

from collections import Counter
from functools import cache
from itertools import count
from statistics import median

from game.core.level import build
from game.core.model.rules import TICKS_PER_SECOND
from game.core.modes.rush import Rush, rush_recipe
from game.core.run.medals import Medal, medal_for
from game.storage.levels.campaign import campaign
from tests.support.players import PLAYERS, best_route, time_of

GAMES = 5
BETWEEN_MAZES = TICKS_PER_SECOND  # a look at the new maze, on the clock


def medals():
    """These players follow a plan, and cannot dodge: `campaign.py` measures the levels with foes."""
    numbered = (file.level().maze for level_id, file in campaign().items() if level_id[0].isdigit())
    mazes = [maze for maze in numbered if not maze.foes]
    names = ["None", *(medal.name.title() for medal in Medal)]
    print("| Simulated player | Median time ÷ par | Range |", " | ".join(names), "|")
    print("| --- " * (3 + len(names)) + "|")
    for name, player in PLAYERS.items():
        times = [(time_of(player, maze), best_route(maze).ticks) for maze in mazes]
        ratios = [ticks / par for ticks, par in times]
        won = Counter(medal_for(ticks, par) for ticks, par in times)
        counts = " | ".join(str(won[medal]) for medal in (None, *Medal))
        print(f"| {name} | {median(ratios):.2f}x | {min(ratios):.2f} to {max(ratios):.2f} | {counts} |")


@cache
def rush_maze(seed, round):
    maze = build(rush_recipe(seed, round)).maze
    return maze, best_route(maze).ticks


def rush_game(player, seed):
    """The seconds that a game lasts, the mazes cleared and the score."""
    rush, played = Rush(), 0
    for round in count():
        maze, par = rush_maze(seed, round)
        ticks = time_of(player, maze) + BETWEEN_MAZES
        played += min(ticks, rush.ticks_left)
        rush.spend(ticks)
        if rush.over:
            return played / TICKS_PER_SECOND, rush.round, rush.score
        rush.cleared(ticks, par)
    return None


def rush():
    print("\n| Simulated player | Rush lasts | Mazes | Score |\n| --- | --- | --- | --- |")
    for name, player in PLAYERS.items():
        seconds, mazes, score = map(median, zip(*(rush_game(player, seed) for seed in range(GAMES)), strict=True))
        print(f"| {name} | {seconds // 60:.0f}:{seconds % 60 // 1:02.0f} | {mazes} | {score:,} |")


if __name__ == "__main__":
    medals()
    rush()
