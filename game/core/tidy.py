"""Makes a route one that a person can steer, at no cost in time.

A search waits wherever it happens to: between two cells, or a step behind a sentry. A person waits on the
last cell before the sentry's route, and then runs through.
"""

from game.core.corridors import is_cell
from game.core.maze import Maze
from game.core.rules import WAIT, Event, State, play, step
from game.core.tiles import Point
from game.core.work import Work


def tidy(maze: Maze, state: State, moves: str) -> Work[str]:
    """The route is cut at each safe place to stand, and each piece does its waiting first if it can."""
    if not maze.sentries:
        return moves
    pieces, piece, since = [], "", state
    for index, command in enumerate(moves, 1):
        state = step(maze, state, command).state
        piece += command
        if index == len(moves) or (command != WAIT and _can_stand(maze, state.at)):
            pieces.append(_wait_first(maze, since, piece) if len(piece) > 2 else piece)
            piece, since = "", state
        if index % 100 == 0:
            yield
    return "".join(pieces)


def _can_stand(maze: Maze, tile: Point) -> bool:
    return tile not in maze.patrolled and is_cell(maze, tile)


def _wait_first(maze: Maze, state: State, piece: str) -> str:
    """The same piece without its pauses and steps to and fro, begun late enough to end at the same tick."""
    states = [state, *(taken.state for taken in play(maze, piece, state))]
    last_visit = {visit[:4]: index for index, visit in enumerate(states)}
    direct, ticks, index = "", 0, last_visit[state[:4]]
    while index < len(piece):
        direct += piece[index]
        ticks += states[index + 1].tick - states[index].tick
        index = last_visit[states[index + 1][:4]]
    tidied = WAIT * (states[-1].tick - state.tick - ticks) + direct
    return piece if any(Event.CAUGHT in taken.events for taken in play(maze, tidied, state)) else tidied
