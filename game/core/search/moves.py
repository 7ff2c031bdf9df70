"""Every move of a maze, as arrays that a search can follow backwards. `step` decides what they are."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.model.maze import Maze
from game.core.model.rules import MOVES, WAIT, Event, State, step
from game.core.model.tiles import Point, ahead, key_bit

ALL_KEYS = 0b111
WAYS = MOVES + WAIT  # a tile is reached in one way from each side, by a move or else a dash, and by waiting
NOWHERE = -1


class Moves(NamedTuple):
    """The arrays are [tile reached, way]."""

    number: dict[Point, int]  # of each floor tile
    commands: dict[Point, str]  # the moves and dashes that can ever lead off each tile
    origin: NDArray[np.int32]  # the tile left, or NOWHERE
    ticks: NDArray[np.int32]
    dashes: NDArray[np.int32]  # how many it spends
    lock: NDArray[np.int32]  # the bit of the key that it needs, or 0
    safe: NDArray[np.bool_]  # [tile reached, way, the sentries' phase on setting out]


def chart_moves(maze: Maze) -> Moves:
    number: dict[Point, int] = {}
    for y, row in enumerate(maze.walls):
        for x in np.flatnonzero(~row).tolist():
            number[x, y] = len(number)
    shape = len(number), len(WAYS)
    origin = np.full(shape, NOWHERE, np.int32)
    ticks, dashes, lock = np.zeros((3, *shape), np.int32)
    moves = Moves(number, {}, origin, ticks, dashes, lock, np.ones((*shape, maze.period), np.bool_))
    for tile in number:
        _chart_tile(maze, moves, tile)
    return moves


def _chart_tile(maze: Maze, moves: Moves, tile: Point) -> None:
    state = State(tile, 0, ALL_KEYS, min(1, maze.dashes), 0)
    commands = ""
    for way, direction in enumerate(WAYS):
        dashing = direction != WAIT and maze.is_wall(ahead(tile, direction))
        if dashing and not maze.dashes:
            continue
        command = direction.lower() if dashing else direction
        after, events = step(maze, state, command)
        if Event.BUMPED in events:
            continue
        commands += command
        entry = moves.number[after.at], way
        moves.origin[entry], moves.ticks[entry], moves.dashes[entry] = moves.number[tile], after.tick, dashing
        if Event.DOOR in events:
            moves.lock[entry] = key_bit(maze.things[after.at])
        if after.at in maze.patrolled:
            outcomes = (step(maze, state._replace(tick=phase), command) for phase in range(maze.period))
            moves.safe[entry] = [outcome.state.ending is not Event.CAUGHT for outcome in outcomes]
    moves.commands[tile] = commands.removesuffix(WAIT)
