"""Each campaign level's par, its cost to build, and how much its choices matter."""

from game.core.model.rules import TICKS_PER_SECOND
from game.storage.campaign import campaign
from tests.benchmarks.measure import milliseconds, timed
from tests.players import best_route, nearest_first, rules_of, sentry_windows, without


def par_without(maze, rule, par):
    route = best_route(without(maze, rule))
    return f"{rule} {route.ticks - par:+}" if route else f"{rule} no route"


def main():
    print("| Level | Par | Nearest first | Par without each rule, in ticks | Least window | Build |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, file in campaign().items():
        seconds, level = timed(lambda file=file: file.level())
        maze = level.maze
        par, moves = best_route(maze)
        row = (
            name,
            f"{par / TICKS_PER_SECOND:.1f} s",
            f"{nearest_first(maze).ticks / par - 1:+.0%}",
            ", ".join(par_without(maze, rule, par) for rule in rules_of(maze) if rule != "gems"),
            str(min(sentry_windows(maze, moves), default="")),
            milliseconds(seconds) if level.recipe else "drawn",
        )
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
