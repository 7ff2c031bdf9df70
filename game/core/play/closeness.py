"""How near the hunter is. What is shown and what is scored both go by this."""

from game.core.model.maze import Maze
from game.core.model.rules import State, hunter_step
from game.core.model.tiles import Point

CLOSE, NEAR_MISS = 5, 2  # in the hunter's steps from the runner


def way_to_the_runner(maze: Maze, state: State, most: int) -> list[Point]:
    """The hunter's tile and its next steps, if the runner were to stand still."""
    way = [state.hunter] if state.hunter else []
    while way and len(way) <= most and way[-1] != state.at:
        if (onward := hunter_step(maze, way[-1], state.at, state.flipped)) == way[-1]:
            break
        way.append(onward)
    return way


def is_within(maze: Maze, state: State, steps: int) -> bool:
    return state.at in way_to_the_runner(maze, state, steps)
