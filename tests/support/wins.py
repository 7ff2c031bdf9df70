"""Puts campaign wins in a save file without playing them."""

from functools import cache

from game.core.run.run import Run
from game.core.search.solver import Solver
from game.storage.levels.campaign import campaign, main_road
from game.storage.save.rows import WinKind

_PAR = 10


@cache
def _level(level):
    return campaign()[main_road()[level - 1] if isinstance(level, int) else level].level()


def award(store, *levels, kind=WinKind.UNTIMED, true_pars=False):
    """A level is a number on the main road, or an id. Each gets a Silver, or every third a Gold."""
    for count, level in enumerate(map(_level, levels), 1):
        par = Solver(level.maze).solve().route.ticks if true_pars else _PAR
        store.record(level, Run(level.maze, "." * (par * (15 if count % 3 else 11) // 10)), par, kind)
