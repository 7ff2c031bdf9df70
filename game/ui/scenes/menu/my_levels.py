"""The player's own levels and replays, and the ways into the editor."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from game.core.edit.draft import Draft
from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.words import phrase, tr
from game.formats.level_file import LevelFile
from game.storage.library import open_file
from game.storage.my_levels import delete_file, level_paths, my_levels, my_replays
from game.ui.look.canvas import Canvas
from game.ui.scenes.menu.opened_level import OpenedLevel
from game.ui.shell import destinations as to
from game.ui.shell.gallery import Card, Gallery
from game.ui.widgets.rows import Button

BLANK_SIZES = {
    phrase("Draw a small level"): to.Draw(10, 5),
    phrase("Draw a medium level"): to.Draw(16, 8),
    phrase("Draw a large level"): to.Draw(26, 12),
}
STARTERS = {  # for a player who has no level yet, and would rather change a maze than face a blank one
    phrase("Change a gem hunt"): Recipe(width=10, height=5, seed=1, loops=0.12, gems=3),
    phrase("Change a locked maze"): Recipe(width=14, height=7, seed=2, loops=0.05, gems=2, keys=2),
    phrase("Change a heart"): Recipe(width=15, height=11, seed=3, shape="heart"),
}


class Shelved(NamedTuple):
    card: Card
    level: Callable[[], Level]
    open: Callable[[], object]
    path: Path | None = None  # of its file, if it has one


class MyLevels(Gallery[Shelved]):
    def gather(self) -> list[Shelved]:
        own = list(self._own())
        return [*own, *self._blanks(), *(() if own else self._starters())]

    def card(self, item: Shelved) -> Card:
        return item.card

    def level(self, item: Shelved) -> Callable[[], Level]:
        return item.level

    def open(self, item: Shelved) -> None:
        item.open()

    def can_remove(self, item: Shelved) -> bool:
        return item.path is not None

    def remove(self, item: Shelved) -> None:
        assert item.path
        delete_file(item.path)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(tr("My levels"), tr("Or drop any maze file on the window"), canvas.page)
        super().draw(canvas)

    def _own(self) -> Iterator[Shelved]:
        levels, faults = my_levels()
        paths = level_paths()
        for stem, file in levels.items():
            yield Shelved(Card(file.name, "", stem), file.level, partial(self._show, file, paths[stem]), paths[stem])
        for stem, fault in faults.items():
            refuse = partial(_refuse, fault)
            yield Shelved(Card(stem, "", tr("cannot be read")), refuse, refuse, paths[stem])
        for path in my_replays():
            watch = partial(self.stack.go, to.File(path))
            yield Shelved(Card(path.stem, tr("replay"), ""), partial(_level_of_replay, path), watch, path)

    def _blanks(self) -> Iterator[Shelved]:
        for label, blank in BLANK_SIZES.items():
            size = tr("{width}x{height} cells", width=blank.width, height=blank.height)
            yield Shelved(Card(tr(label), "", size), partial(_empty, blank), partial(self.stack.go, blank))

    def _starters(self) -> Iterator[Shelved]:
        def edit(level: Level) -> None:
            self.stack.go(to.Edit(level))

        for label, recipe in STARTERS.items():
            make = partial(build, recipe)
            card = Card(tr(label), "", tr("opens in the editor"))
            yield Shelved(card, make, partial(self.stack.load, tr("Carving"), make, edit))

    def _show(self, file: LevelFile, path: Path) -> None:
        def show(level: Level) -> None:
            # The editor takes the preview's place, since a save would outdate it.
            edit = Button(tr("Edit"), lambda: self.stack.go(to.Edit(level, path), instead_of=preview))
            delete = Button(tr("Delete…"), self.ask_to_remove)
            preview: OpenedLevel = OpenedLevel(self.shell, level, [edit, delete])
            self.stack.push(preview)

        self.stack.load(tr("Opening {name}", name=file.name), file.level, show)


def _refuse(fault: str) -> NoReturn:
    raise MazeError(fault)


def _level_of_replay(path: Path) -> Level:
    return open_file(path)[0]


def _empty(blank: to.Draw) -> Level:
    return Level("", Draft.blank(blank.width, blank.height).maze())
