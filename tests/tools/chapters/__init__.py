"""The tour's chapters. Each module here lists its own in `CHAPTERS`, and the tour finds them."""

from dataclasses import replace

from game.core.generate.recipe import PRESETS, THINGS, Recipe
from game.core.level import build
from game.storage.levels.campaign import campaign


def level_with(*things, fog=False):
    """The first campaign level that has all of these keys of a recipe. Only that one is built."""
    for file in campaign().values():
        is_recipe = isinstance(source := file.source, Recipe)
        counts = (getattr(source, key) if is_recipe else THINGS[key].count_in(source) for key in things)
        if all(counts) and (source if is_recipe else file.level()).fog == fog:
            return file.level()
    raise LookupError("the campaign has no such level")


def showpiece():
    """One of everything."""
    return build(replace(PRESETS["Hard"], width=24, seed=11), "Night Market")
