"""The campaign: every TOML file in `levels/`."""

from functools import cache
from importlib.resources import files

from game.core.i18n import phrase, tr
from game.formats.level_file import LevelFile
from game.storage.levels.level_folder import LevelFolder, read_folder

WORLDS = (
    phrase("Neon Grid"),
    phrase("Firefly Marsh"),
    phrase("Glacier Gates"),
    phrase("Ember Works"),
    phrase("Midnight Vault"),
    phrase("Thornwood"),
    phrase("Storm Circuit"),
    phrase("Sugar Rink"),
    phrase("Sunken Keep"),
    phrase("Starfall"),
)


def world_name(world: int) -> str:
    return tr(WORLDS[world - 1]) if world else tr("Extra")


def campaign() -> dict[str, LevelFile]:
    """Return the levels by id, in play order."""
    return _bundled().levels


def campaign_faults() -> dict[str, str]:
    """Return, by id, an error message for each file in `levels/` that cannot be read."""
    return _bundled().faults


@cache
def _bundled() -> LevelFolder:
    return read_folder(files("game.levels"))
