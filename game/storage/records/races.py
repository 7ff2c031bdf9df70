"""The latest race's two runs, kept as replays."""

from collections.abc import Sequence

from game.core.level import Level
from game.core.run.run import Run
from game.formats.replay import SUFFIX, write_replay
from game.storage.files import write_file
from game.storage.folder import unused_path
from game.storage.levels.my_levels import REPLAYS


def keep_race(level: Level, runs: Sequence[Run]) -> None:
    """Each replaces that of the race before."""
    folder = unused_path(REPLAYS, level.name, SUFFIX).parent
    for number, run in enumerate(runs, 1):
        write_file(folder / f"latest-race-player-{number}{SUFFIX}", write_replay(level, run).encode())
