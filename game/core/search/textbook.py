"""The textbook searches, over tiles or over whole states, with heuristics simple enough to work out by hand."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from game.core.model.maze import Maze
from game.core.model.rules import MOVES, begin, step
from game.core.model.state import State
from game.core.model.tiles import DIRECTIONS, KIND_OF, Kind, Point, manhattan
from game.core.search.astar import Search
from game.core.search.problem import Problem

FEW_EXITS = 64  # as many as the heuristic can afford to measure one by one
_STATELESS = frozenset({Kind.MUD, Kind.ONE_WAY})


def textbook_search(maze: Maze, start: State, strategy: str) -> Search[Any]:
    """Return a search, ready to run. Its nodes are tiles where those suffice, and otherwise a `Problem`'s states."""
    if tile_is_the_state(maze):
        return tile_search(maze, start.at, strategy)
    problem = Problem(maze)
    return Search(start, problem.successors, simple_heuristic(maze), problem.is_goal, strategy)


def tile_is_the_state(maze: Maze) -> bool:
    """Return whether `tile_search` accepts a maze: nothing is carried, nothing else moves, and no move jumps."""
    return not (maze.dashes or maze.sentries) and all(KIND_OF[glyph] in _STATELESS for glyph in maze.things.values())


def tile_search(maze: Maze, start: Point, strategy: str = "astar") -> Search[Point]:
    """Return a search whose nodes are tiles, ready to run."""
    runner = begin(maze)._replace(ending=None)

    def by_the_rules(tile: Point) -> Iterator[tuple[str, Point, int]]:
        for command in MOVES:
            if (after := step(maze, runner._replace(at=tile), command).state).at != tile:
                yield command, after.at, after.tick

    def round_walls(tile: Point) -> Iterator[tuple[str, Point, int]]:
        """Yield the moves in a maze of only walls and floor, four times as fast as `by_the_rules` does."""
        for command, (dx, dy) in DIRECTIONS.items():
            if not maze.is_wall(beside := (tile[0] + dx, tile[1] + dy)):
                yield command, beside, 1

    successors = round_walls if maze.is_plain else by_the_rules
    return Search(start, successors, manhattan_to(maze.exits), maze.exit_set.__contains__, strategy)


def manhattan_to(exits: tuple[Point, ...]) -> Callable[[Point], int]:
    """Return a heuristic: the distance to the nearest exit or, if there are many, to the box round them all."""
    if len(exits) == 1:
        return lambda tile: manhattan(tile, exits[0])
    if len(exits) <= FEW_EXITS:
        return lambda tile: min(manhattan(tile, goal) for goal in exits)
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*exits, strict=True))
    return lambda tile: max(left - tile[0], 0, tile[0] - right) + max(top - tile[1], 0, tile[1] - bottom)


def simple_heuristic(maze: Maze) -> Callable[[State], int]:
    """Return the Manhattan distance to the exit by way of the farthest gem, less what portals and dashes can save.

    It is consistent, so A* with it finds a best route.
    """
    to_exit = _with_portals(maze, manhattan_to(maze.exits))
    to_gem = {gem: _with_portals(maze, manhattan_to((gem,))) for gem in maze.gem_bits}
    recharges = bool(maze.dashes and maze.places(Kind.CHARGER))

    @cache
    def distance(tile: Point, gems: int) -> int:
        left = (gem for gem, bit in maze.gem_bits.items() if not gems & bit)
        return max((to_gem[gem](tile) + to_exit(gem) for gem in left), default=to_exit(tile))

    def heuristic(state: State) -> int:
        tiles = distance(state.at, state.gems)
        # A dash covers two tiles in one tick.
        return (tiles + 1) // 2 if recharges else max(0, tiles - state.movement.dashes)

    return heuristic


def _with_portals(maze: Maze, direct: Callable[[Point], int]) -> Callable[[Point], int]:
    """Return the distance to a goal for a runner who may also jump from any portal to its twin at no cost."""
    from_portal = {portal: direct(twin) for portal, twin in maze.twins.items()}

    def distance(tile: Point) -> int:
        return min([direct(tile), *(manhattan(tile, portal) + rest for portal, rest in from_portal.items())])

    for _ in maze.twins:  # Bellman and Ford's method: each round allows one more jump
        from_portal.update({portal: distance(twin) for portal, twin in maze.twins.items()})
    return distance
