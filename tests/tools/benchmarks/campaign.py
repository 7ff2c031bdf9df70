"""Print the difficulty along the main road, for docs/tuning.md, and how each simulated habit fares on it."""

from game.core.model.rules import DASHES, TICKS_PER_SECOND
from game.core.search.solver import Solver
from game.storage.levels.campaign import campaign, main_road
from tests.support.hands import HABITS, attempt
from tests.support.players import best_route
from tests.tools.benchmarks.find_levels import QUICK_WORK, learner_wins

COLUMNS = ("", "Level", "Foes", "Par", "Dashes", "Careful ÷ par", "Learner's tries")
LEARNER_SEEDS = range(100, 120)  # not those by which the levels were chosen


def tries(level):
    """Return the learner's tries as text. A puzzle is played with undo, so that tries mean nothing in it."""
    if level.puzzle:
        return "puzzle"
    wins = sum(learner_wins(level.maze, LEARNER_SEEDS))
    return f"{len(LEARNER_SEEDS) / wins:.1f}" if wins else "no win"


def row(number, level):
    maze, solver = level.maze, Solver(level.maze)
    (par, moves), careful = solver.solve().route, solver.careful(enough=QUICK_WORK)
    return (
        str(number),
        level.name,
        "".join(foe.kind.glyph for foe in maze.foes),
        f"{par / TICKS_PER_SECOND:.1f} s",
        str(sum(move in DASHES for move in moves) or ""),
        f"{'' if careful.proven else '≤ '}{careful.route.ticks / par:.2f}",
        tries(level),
    )


def keeps_to_the_route(hand, maze):
    """Return whether a hand can follow the best route. It does not look out for enemies, so they are left out."""
    calm = maze.without_foes().without_sentries()
    return attempt(calm, best_route(calm).moves, hand).kept_to_it


def main():
    levels = [campaign()[level_id].level() for level_id in main_road()]
    print("|", " | ".join(COLUMNS), "|\n" + "| --- " * len(COLUMNS) + "|")
    for number, level in enumerate(levels, 1):
        print("|", " | ".join(row(number, level)), "|", flush=True)
    real_time = [level for level in levels if not level.puzzle]
    for habit, hand in HABITS.items():
        strayed = [level.name for level in real_time if not keeps_to_the_route(hand, level.maze)]
        print(f"{habit}: kept to the route in {len(real_time) - len(strayed)} of {len(real_time)}", *strayed, sep="; ")


if __name__ == "__main__":
    main()
