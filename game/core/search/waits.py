"""How long a wait must last to be worth trying.

While the foes stand, moving and then waiting does as well as waiting and then moving. So a perfect player's every wait
may as well last until they step, and a state can do all that it could do later in that wait. That is not so where the
moment of a move matters: with sentries, slides or pellets.
"""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from game.core.model.maze import Maze
from game.core.model.rules import time_period
from game.core.search.astar import NEVER
from game.core.search.state_graph import StateGraph


class Waits(NamedTuple):
    """How long a wait lasts, by the tick at which it begins. The list repeats."""

    ticks: Sequence[int] = (1,)

    @staticmethod
    def shortest(maze: Maze, graph: StateGraph) -> "Waits":
        """Return the shortest waits that are worth a perfect player's trying."""
        if not maze.foes or maze.sentries or maze.pellet_bits or any(movement.slide for movement in graph.movements):
            return Waits()
        return Waits.until_foes_step(maze)

    @staticmethod
    def until_foes_step(maze: Maze) -> "Waits":
        """Return the waits that end as a foe steps."""
        if not maze.foes:
            return Waits([NEVER])
        return Waits([next(n for n in count(1) if maze.foes_due(phase + n)) for phase in range(time_period(maze))])

    def from_tick(self, tick: int) -> int:
        return self.ticks[tick % len(self.ticks)]
