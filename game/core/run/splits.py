"""Split times against a rival, who may be taking the gems in another order."""

from game.core.model.state import Event
from game.core.run.run import Run
from game.core.search.astar import NEVER
from game.core.search.solver import Solver

_SPLITS = frozenset({Event.GEM, Event.KEY, Event.WON})


def latest_split(solver: Solver, run: Run, rival: Run, within: int) -> int | None:
    """Return the ticks behind the rival at a gem, key or exit reached in the last `within` commands, or None.

    It compares the best finishing times that are still open to each.
    """
    recent = range(max(0, len(run.events) - within), len(run.events))
    if not any(_SPLITS.intersection(run.events[index]) for index in recent):
        return None
    own, theirs = _split_indices(run), _split_indices(rival)
    if not theirs or (len(own) > len(theirs) and not run.won):
        return None
    finish = _best_finish(solver, run, own[-1])
    rivals = _best_finish(solver, rival, theirs[-1 if run.won else len(own) - 1])
    return finish - rivals if max(finish, rivals) < NEVER else None


def _split_indices(run: Run) -> list[int]:
    return [index for index, events in enumerate(run.events, 1) if not _SPLITS.isdisjoint(events)]


def _best_finish(solver: Solver, run: Run, index: int) -> int:
    state = run.states[index]
    return run.time_at(state.tick) + (0 if state.ending else solver.heuristic.ticks_left(state))
