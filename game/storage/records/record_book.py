"""The records as a player browses them: by name, each with its maze."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain

from game.core.generate.recipe import Recipe
from game.core.i18n import tr
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.formats import share_code
from game.formats.replay import read_replay
from game.storage.levels.campaign import campaign
from game.storage.levels.my_levels import my_levels
from game.storage.save.rows import BestTime
from game.storage.save.store import Store


def records_by_name(store: Store) -> list[list[BestTime]]:
    """Return the records grouped by name, the latest first. Each edit of a level has a record of its own."""
    by_name: dict[str, list[BestTime]] = {}
    for best in store.all_bests():
        by_name.setdefault(best.name, []).append(best)
    return list(by_name.values())


def record_level_loader(store: Store, best: BestTime) -> Callable[[], Level]:
    """Return a task that loads the record's level without touching the store."""
    return partial(_level, best, *store.maze_of(best))


def _level(best: BestTime, replay: str, code: str) -> Level:
    recipe = None
    with suppress(MazeError):  # there is no code, or its mask is too intricate to read back
        recipe = share_code.decode(code)
    if replay:
        return replace(read_replay(replay)[0], recipe=recipe)
    # The first release kept no maze with a record, and a very large one is still not kept.
    for file in chain(campaign().values(), () if recipe else my_levels().levels.values()):
        if file.source == recipe if isinstance(file.source, Recipe) else file.source.fingerprint == best.fingerprint:
            return file.level()
    if recipe:
        return build(recipe, best.name)
    raise MazeError(tr("This maze was not kept with its record."))
