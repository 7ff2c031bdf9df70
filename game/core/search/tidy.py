"""Makes a route one that a person can steer, at no cost in time.

A search waits wherever it happens to: between two cells, or a step behind a sentry. A person waits on the
last cell before the sentry's route, and then runs through.
"""

import re
from collections.abc import Iterable, Iterator

from game.core.model.maze import Maze
from game.core.model.rules import WAIT, State, play, step
from game.core.model.tiles import OPPOSITE, Point
from game.core.play.corridors import is_cell

# A step aside, a wait for the sentry to pass, and the step back.
_DUCK = re.compile("|".join(rf"{way}\.{{2,}}{back}" for way, back in OPPOSITE.items()))


def tidy(maze: Maze, state: State, moves: str) -> str:
    if not maze.sentries:
        return moves
    for mend in (_duck_deeper, _wait_once):
        mended = []
        for since, piece in _pieces(maze, state, moves):
            mended.append(mend(maze, since, piece) if len(piece) > 2 else piece)
        moves = "".join(mended)
    return moves


def _pieces(maze: Maze, state: State, moves: str) -> Iterator[tuple[State, str]]:
    """The route, cut on coming to each safe place to stand, with the state in which each piece begins."""
    since, first = state, 0
    for last, command in enumerate(moves, 1):
        state = step(maze, state, command).state
        if last == len(moves) or (command != WAIT and _can_stand(maze, state.at)):
            yield since, moves[first:last]
            since, first = state, last


def _can_stand(maze: Maze, tile: Point) -> bool:
    return tile not in maze.patrolled and is_cell(maze, tile)


def _duck_deeper(maze: Maze, state: State, piece: str) -> str:
    """Step aside as far as a cell, with two of the ticks that were spent waiting."""

    def deeper(duck: re.Match[str]) -> str:
        return duck[0][0] * 2 + duck[0][3:-1] + duck[0][-1] * 2

    return _first_as_good(maze, state, piece, [_DUCK.sub(deeper, piece)])


def _wait_once(maze: Maze, state: State, piece: str) -> str:
    """The piece without its pauses and steps to and fro, their time spent on the first cell that is safe."""
    states = [state, *(taken.state for taken in play(maze, piece, state))]
    last_visit = {visit[:4]: index for index, visit in enumerate(states)}
    direct, spare, cells = "", states[-1].tick - state.tick, []
    index = last_visit[state[:4]]
    while index < len(piece):
        if not direct or is_cell(maze, states[index].at):
            cells.append(len(direct))
        direct += piece[index]
        spare -= states[index + 1].tick - states[index].tick
        index = last_visit[states[index + 1][:4]]
    return _first_as_good(maze, state, piece, (direct[:cell] + WAIT * spare + direct[cell:] for cell in cells))


def _first_as_good(maze: Maze, state: State, piece: str, options: Iterable[str]) -> str:
    """The first option that ends in just the same state as the piece, or else the piece."""

    def end(commands: str) -> State:
        return list(play(maze, commands, state))[-1].state

    goal = end(piece)
    return next((option for option in options if end(option) == goal), piece)
