"""Each campaign level's par, its cost to build and to solve, and how much its choices matter."""

from game.core.model.rules import DASHES, TICKS_PER_SECOND
from game.core.search.solver import Solver
from game.storage.levels.campaign import campaign
from tests.support.players import best_route, careful_win, nearest_first, rules_of, sentry_windows, without
from tests.tools.benchmarks.measure import milliseconds, timed

COLUMNS = (
    "Level",
    "Par",
    "Dashes",
    "Careful escape ÷ par",
    "Nearest first",
    "Par without each rule, in ticks",
    "Least window",
    "Build",
    "States",
)


def par_without(maze, rule, par):
    route = best_route(without(maze, rule))
    return f"{rule} {route.ticks - par:+}" if route else f"{rule} no route"


def nearest_first_over_par(maze):
    """With no hunter, of which it takes no heed."""
    calm = without(maze, "hunter")
    run = nearest_first(calm)
    return f"{run.ticks / best_route(calm).ticks - 1:+.0%}" if run else "stranded"


def row(name, file):
    seconds, level = timed(file.level)
    maze = level.maze
    (par, moves), expanded, _ = Solver(maze).solve()
    return (
        name,
        f"{par / TICKS_PER_SECOND:.1f} s",
        str(sum(move in DASHES for move in moves)),
        f"{careful_win(maze).ticks / par:.2f}" if maze.foes else "",
        nearest_first_over_par(maze),
        ", ".join(par_without(maze, rule, par) for rule in rules_of(maze) if rule != "gems"),
        str(min(sentry_windows(maze, moves), default="")) if maze.sentries else "",
        milliseconds(seconds) if level.recipe else "drawn",
        f"{expanded:,}",
    )


def main():
    print("|", " | ".join(COLUMNS), "|")
    print("| --- " * len(COLUMNS) + "|")
    for name, file in campaign().items():
        print("|", " | ".join(row(name, file)), "|", flush=True)


if __name__ == "__main__":
    main()
