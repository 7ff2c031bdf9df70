"""Puts campaign wins in a save file without playing them."""

from functools import cache

from game.core.run.run import Run
from game.storage.levels.campaign import campaign
from game.storage.save.rows import WinKind

_PAR = 10


@cache
def _level(number):
    return list(campaign().values())[number - 1].level()


def award(store, *numbers, kind=WinKind.UNTIMED):
    """Each gets a Silver, or for every third level a Gold."""
    for number in numbers:
        level = _level(number)
        store.record(level, Run(level.maze, "." * (15 if number % 3 else 11)), _PAR, kind)
