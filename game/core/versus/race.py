"""A race: two runs of one maze against one clock. They never touch each other, so par means the same for both."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.core.fast.flood import flood
from game.core.model.maze import Maze
from game.core.model.rules import TICKS_PER_SECOND
from game.core.model.state import State
from game.core.run.run import Run
from game.core.search.astar import NEVER
from game.core.search.solver import Solver

PLAYERS = (0, 1)
COUNT_TICKS = 3 * TICKS_PER_SECOND
LAST_CALL_TICKS = 5 * TICKS_PER_SECOND  # for the second to finish in
SETBACK_TICKS = 14  # to see what went wrong; half as many follow, to find the runner at the start
TimeLeft = Callable[[State], int]


def time_left_in(solver: Solver) -> TimeLeft:
    """Return a quick function that gives the ticks from a state to the win, or NEVER. It ignores foes."""
    if not solver.maze.is_plain:
        return solver.heuristic.ticks_left
    steps = flood(solver.maze.walls, solver.maze.exits)
    return lambda state: int(steps[state.at[::-1]])


@dataclass
class Lane:
    """One player's side of a race: the current run, and the earlier ones that were lost."""

    run: Run
    began: int  # on the race's clock
    lost_at: float | None = None  # when the run was caught, or left with no way to win
    earlier: list[Run] = field(default_factory=list)

    @property
    def finish(self) -> int | None:
        return self.began + self.run.state.tick if self.run.won else None

    @property
    def last_attempt(self) -> Run:
        """The current run, or the one before it if the runner has not yet moved."""
        return self.run if self.run.has_moved or not self.earlier else self.earlier[-1]


class Race:
    """Keeps the clock and decides the winner. Each player applies commands to a lane's run from the tick `began`."""

    def __init__(self, maze: Maze, time_left: TimeLeft, waits: Sequence[int] = (0, 0)) -> None:
        self._maze, self._time_left = maze, time_left
        self.lanes = [Lane(Run(maze), wait) for wait in waits]
        self.clock = -float(COUNT_TICKS)
        self._whole_way = max(1, time_left(self.lanes[0].run.state))

    def advance(self, ticks: float) -> list[int]:
        """Let time pass, and return the players who were sent back to the start with a new run."""
        self.clock += ticks
        sent_back = []
        for player, lane in enumerate(self.lanes):
            if self._time_left(lane.run.state) < NEVER:
                lane.lost_at = None  # a late press can take a step back
            elif lane.lost_at is None:
                lane.lost_at = self.clock
            elif self.clock >= lane.lost_at + SETBACK_TICKS:
                began = int(self.clock) + SETBACK_TICKS // 2
                self.lanes[player] = Lane(Run(self._maze), began, None, [*lane.earlier, lane.run])
                sent_back.append(player)
        return sent_back

    def wait(self, player: int) -> float:
        """Return the ticks until this player may run."""
        return max(0, self.lanes[player].began - self.clock)

    def way_left(self, player: int) -> int:
        """Return the ticks that this player needs to finish with perfect play. A lost run has the whole way to go."""
        left = self._time_left(self.lanes[player].run.state)
        return self._whole_way if left >= NEVER else left

    def progress(self, player: int) -> float:
        return max(0, 1 - self.way_left(player) / self._whole_way)

    @property
    def lead(self) -> float:
        """The ticks by which the first player would win if both were perfect from now on."""
        first, second = (
            lane.finish or self.clock + self.wait(player) + self.way_left(player)
            for player, lane in enumerate(self.lanes)
        )
        return second - first

    @property
    def winner(self) -> int | None:
        """The player who finished first, or None before any finish and in a tie."""
        first, second = (lane.finish or NEVER for lane in self.lanes)
        return None if first == second else int(second < first)

    @property
    def last_call(self) -> float | None:
        """The ticks that the other player has left once one has finished, or None until then."""
        finishes = [lane.finish for lane in self.lanes if lane.finish]
        return max(0, min(finishes) + LAST_CALL_TICKS - self.clock) if finishes else None

    @property
    def over(self) -> bool:
        return self.last_call == 0 or all(lane.finish for lane in self.lanes)
