"""The tour's chapters. Each module here lists its own in `CHAPTERS`, and the tour finds them."""

from dataclasses import replace
from functools import cache

from game.core.generate.recipe import PRESETS
from game.core.level import build
from game.storage.levels.campaign import campaign


@cache
def level_with(*kinds, sentries=False, fog=False):
    """The first campaign level that has all of these."""
    for file in campaign().values():
        level = file.level()
        if all(map(level.maze.places, kinds)) and bool(level.maze.sentries) >= sentries and level.fog == fog:
            return level
    raise LookupError("the campaign has no such level")


def showpiece():
    """One of everything."""
    return build(replace(PRESETS["Hard"], width=24, seed=11), "Night Market")
