"""The coach: what a winning run lost its time on, cause by cause. The losses add up to its time over par."""

from collections import Counter
from typing import NamedTuple

from game.core.coach.time_losses import Cause, time_losses
from game.core.model.errors import MazeError
from game.core.model.maze import Route
from game.core.model.tiles import Point
from game.core.run.run import Run
from game.core.search.solver import Solver

PLACES = 3


class Lesson(NamedTuple):
    cause: Cause
    loss: int
    places: list[Point]  # the costliest few


class Debrief(NamedTuple):
    best: Route
    lessons: list[Lesson]  # the costliest first


def debrief(solver: Solver, run: Run) -> Debrief:
    """The best run has slips too, since it waits for foes and goes round them. Those are no fault of the player's."""
    best = solver.solve().route
    if best is None or not run.won:
        raise MazeError("only a winning run has a debrief")
    ideal = Run(run.maze, best.moves)
    own = sorted(time_losses(solver, run, ideal), key=lambda time_loss: -time_loss.loss)
    losses: Counter[Cause] = Counter()
    for time_loss in own:
        losses[time_loss.cause] += time_loss.loss
    for time_loss in time_losses(solver, ideal, ideal) if run.maze.sentries or run.maze.foes else ():
        losses[time_loss.cause] -= time_loss.loss
    losses = +losses
    excess = losses.total() - (run.state.tick - best.ticks)
    for cause in Cause:  # time that the best run spends in one way, this one may have spent in another
        losses[cause], excess = max(0, losses[cause] - excess), max(0, excess - losses[cause])
    if not run.maze.foes and (others := [cause for cause, _ in (+losses).most_common() if cause is not Cause.FOES]):
        losses[others[0]] += losses.pop(Cause.FOES)  # a sentry is met at a bad moment because of what went before
    losses[Cause.HINTS] = run.ticks - run.state.tick
    places = {
        cause: list(dict.fromkeys(time_loss.at for time_loss in own if time_loss.cause is cause))[:PLACES]
        for cause in Cause
    }
    return Debrief(best, [Lesson(cause, loss, places[cause]) for cause, loss in (+losses).most_common()])
