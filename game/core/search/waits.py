"""How long a wait must last to be worth trying.

While the foes stand, moving and then waiting does as well as waiting and then moving. So a perfect player's every wait
may as well last until they step, and a state can do all that it could do later in that wait. That is not so where the
moment of a move matters: with sentries, slides or pellets.
"""

from itertools import count

from game.core.model.maze import Maze
from game.core.model.rules import time_period
from game.core.search.state_graph import StateGraph


def shortest_waits(maze: Maze, graph: StateGraph) -> list[int]:
    """Return the ticks of the shortest wait worth trying. The list is by the wait's first tick, and repeats."""
    if not maze.foes or maze.sentries or maze.pellet_bits or any(movement.slide for movement in graph.movements):
        return [1]
    return [next(ticks for ticks in count(1) if maze.foes_due(phase + ticks)) for phase in range(time_period(maze))]
