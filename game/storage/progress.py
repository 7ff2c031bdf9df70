"""How far the player has come in the campaign. It follows from the records, so no level need be built."""

from typing import NamedTuple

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
    reached = max((index + 1 for index, pair in enumerate(bests) if any(pair)), default=0)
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
