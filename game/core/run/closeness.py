"""How near the foes are. Both the warnings on screen and the scoring of near misses use this."""

from functools import lru_cache

from game.core.model.foes import FoeKind
from game.core.model.maze import Maze
from game.core.model.rules import pursuit
from game.core.model.state import State
from game.core.model.terrain import Terrain
from game.core.model.tiles import DIRECTIONS, Point, ahead

CLOSE, NEAR_MISS = 5, 2  # in a foe's steps from the runner


def foe_path(maze: Maze, state: State, index: int, most: int) -> list[Point]:
    """Return one foe's tile and up to `most` of its next steps, if the runner stood still. It is empty if it is out."""
    if not (tile := state.foes.tiles[index]):
        return []
    path, next_tile = [tile], pursuit(maze, state, maze.foes[index].kind).next_tile
    while len(path) <= most and path[-1] != state.at and (tile := next_tile(path[-1])) != path[-1]:
        path.append(tile)
    return path


@lru_cache(16)
def tiles_within(terrain: Terrain, start: Point, steps: int) -> frozenset[Point]:
    """Return every tile that a foe can walk to in at most this many steps: `Terrain.is_within`, for all at once."""
    reached, frontier = {start}, {start}
    for _ in range(steps):
        beside = {ahead(tile, direction) for tile in frontier for direction in DIRECTIONS}
        frontier = set(filter(terrain.can_enter, beside - reached))
        reached |= frontier
    return frozenset(reached)


def is_within(maze: Maze, state: State, steps: int) -> bool:
    """Return whether any foe would reach a runner who stood still, in this many of its steps."""
    return any(state.at in foe_path(maze, state, index, steps) for index in range(len(state.foes.tiles)))


def captor(maze: Maze, state: State) -> FoeKind | None:
    """Return the kind of foe that has caught the runner, or None if no foe has."""
    return maze.foes[state.foes.tiles.index(state.at)].kind if state.caught_by_foe else None
