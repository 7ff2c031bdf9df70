"""The campaign: every TOML file in `levels/`."""

from functools import cache
from importlib.resources import files

from game.formats.level_file import LevelFile
from game.storage.level_folder import LevelFolder, read_folder

WORLDS = ("Neon Grid", "Firefly Marsh", "Glacier Gates", "Ember Works", "Midnight Vault")


def campaign() -> dict[str, LevelFile]:
    """The levels by id, in play order."""
    return _bundled().levels


def campaign_faults() -> dict[str, str]:
    """For each file in `levels/` that cannot be read, by id: its name, the place and the cause."""
    return _bundled().faults


@cache
def _bundled() -> LevelFolder:
    return read_folder(files("game.levels"))
