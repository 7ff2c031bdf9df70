"""The textbook search, for mazes in which the runner's tile is the whole state."""

from collections.abc import Callable, Iterator

from game.core.model.maze import Maze
from game.core.model.rules import MOVES, begin, step
from game.core.model.tiles import DIRECTIONS, KIND_OF, Kind, Point, manhattan
from game.core.search.astar import Search

FEW_EXITS = 64  # as many as the heuristic can afford to measure one by one
_STATELESS = frozenset({Kind.MUD, Kind.ONE_WAY})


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
        """Yield the same four times as fast, where there are only walls and floor."""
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
