"""What a dropped file or pasted text turns out to hold. All of it is work for a thread."""

from pathlib import Path
from typing import TypeAlias

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import error_context
from game.core.run.run import Run
from game.formats.any_file import read_content
from game.formats.grid import Grid
from game.storage.files import read_file
from game.storage.levels.library import pasted_level
from game.ui.widgets.original import Original


class Foreign:
    """A file that is not ours, with the first reading of it."""

    def __init__(self, data: bytes, name: str, grid: Grid) -> None:
        self.data, self.name, self.grid, self.level, self.original = data, name, grid, grid.draft(name), Original(data)


Opened: TypeAlias = Foreign | tuple[Level, Run | None]


def dropped(path: Path) -> Opened:
    data = read_file(path)
    with error_context(path.name):
        return _opened(data, path.stem)


def pasted(text: str) -> Opened:
    if level := pasted_level(text):
        return level, None
    with error_context(tr("the pasted text")):
        return _opened(text.encode(errors="replace"), tr("Pasted maze"))


def _opened(data: bytes, name: str) -> Opened:
    found = read_content(data)
    return Foreign(data, name, found) if isinstance(found, Grid) else found
