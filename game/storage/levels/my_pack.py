"""The pack that the player is putting together from their own levels."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.formats.pack_archive import SUFFIX, write_archive
from game.storage.files import read_file, write_file
from game.storage.folder import data_folder
from game.storage.levels.my_levels import level_paths
from game.storage.save.store import Store

_PLAN_KEY = "pack plan"
_RESERVED = re.compile(r"(?i)con|prn|aux|nul|(com|lpt).")  # Windows takes these names for devices


@dataclass
class PackPlan:
    """The name of a pack, which levels go into it, and in what order."""

    name: str
    order: list[str]  # the ids of all the player's levels
    chosen: set[str]

    @property
    def levels(self) -> list[str]:
        """The ids of the pack's levels, in order."""
        return [level_id for level_id in self.order if level_id in self.chosen]

    def move(self, level_id: str, places: int) -> None:
        """Move a level later by some places, or earlier if they are negative."""
        place = self.order.index(level_id)
        self.order.insert(max(0, place + places), self.order.pop(place))


def load_plan(store: Store, level_ids: Sequence[str], adding: str = "") -> PackPlan:
    """Return the stored plan, without levels that have gone. A first plan holds `adding` or else every level."""
    stored: list[Any] = store.recall(_PLAN_KEY, [tr("My pack"), [] if adding else level_ids])
    name, levels = stored
    chosen = [level_id for level_id in (*levels, adding) if level_id in level_ids]
    return PackPlan(name, list(dict.fromkeys([*chosen, *level_ids])), set(chosen))


def save_plan(store: Store, plan: PackPlan) -> None:
    store.remember(_PLAN_KEY, [plan.name, plan.levels])


def pack_path(name: str) -> Path:
    """Return where a pack of this name is exported. Only the name's words reach the file system."""
    stem = _words(name) or "pack"
    return data_folder() / "packs" / f"{stem}{' pack' if _RESERVED.fullmatch(stem) else ''}{SUFFIX}"


def export_pack(level_ids: Sequence[str], path: Path) -> None:
    """Write the player's level files, as they are, into one archive."""
    paths = level_paths()
    if gone := [level_id for level_id in level_ids if level_id not in paths]:
        raise MazeError(tr("{name} is no longer in My levels", name=gone[0]))
    data = write_archive([(_words(level_id), read_file(paths[level_id])) for level_id in level_ids])
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MazeError(tr("cannot write in {folder}: {cause}", folder=path.parent, cause=error.strerror)) from None
    write_file(path, data)


def _words(name: str) -> str:
    return " ".join(re.findall(r"\w[\w'’-]*", name))[:50].rstrip()
