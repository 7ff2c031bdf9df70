"""How far the player has come in the campaign. It follows from the records, so no level need be built."""

from typing import NamedTuple

import numpy as np

from game.core.generate.carve import walls_of
from game.core.generate.recipe import Recipe
from game.core.level import Level
from game.core.model.maze import Maze, Walls
from game.core.play.mode import Listed
from game.formats.level_file import LevelFile
from game.storage.campaign import campaign
from game.storage.store import Best, Store

SKIP_AHEAD = 2


class Standing(NamedTuple):
    level_id: str
    file: LevelFile
    trial: Best | None
    fastest: Best | None  # in time trial or out of it; None if the level has never been won
    unlocked: bool


def campaign_progress(store: Store, slow: bool = False) -> list[Standing]:
    """The level after the furthest one won is open, and so are two more, for a player who is stuck."""
    bests = [[store.best(file.source, timed, slow) for timed in (True, False)] for file in campaign().values()]
    reached = max(
        (index + 1 for index, file in enumerate(campaign().values()) if store.has_won(file.source)), default=0
    )
    return [
        Standing(
            level_id,
            file,
            bests[index][0],
            min(filter(None, bests[index]), key=lambda best: best.ticks, default=None),
            index <= reached + SKIP_AHEAD,
        )
        for index, (level_id, file) in enumerate(campaign().items())
    ]


def campaign_series(store: Store) -> list[Listed]:
    return [Listed(one.level_id, one.file.level, one.unlocked) for one in campaign_progress(store)]


def campaign_id(level: Level) -> str:
    """Empty if it is no campaign level."""
    return next((level_id for level_id, file in campaign().items() if file.source in (level.recipe, level.maze)), "")


def bare_walls(source: Maze | Recipe) -> Walls:
    """Quick, since it places none of a recipe's things."""
    return source.walls if isinstance(source, Maze) else walls_of(source)


def has_fog_lifted(level: Level) -> bool:
    """Whether this is the maze of one of the campaign's fog levels, without the fog."""
    return not level.fog and any(
        np.array_equal(bare_walls(file.source), level.maze.walls)
        and file.level().maze.fingerprint == level.maze.fingerprint
        for file in campaign().values()
        if file.fog
    )
