"""The gallery of the player's own levels, drafts, replays and packs, and of ways to start a new level."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from game.core.edit.draft import Draft
from game.core.generate.recipe import Recipe
from game.core.i18n import phrase, tr
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.formats.level_file import LevelFile
from game.storage.levels.documents import Document, recovered
from game.storage.levels.known_packs import forget_pack, known_packs
from game.storage.levels.level_folder import LevelFolder
from game.storage.levels.level_names import shown_name
from game.storage.levels.library import open_level
from game.storage.levels.my_levels import delete_file, level_paths, my_levels, my_replays
from game.storage.levels.packs import load_pack_level, pack_name
from game.ui.look.canvas import Canvas
from game.ui.scenes.library.opened_level import OpenedLevel
from game.ui.scenes.library.share import PackMaker, ShareLevel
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
_SHARE_PICTURE = Recipe(width=27, height=13, seed=1, shape="word:zip")


class LibraryItem(NamedTuple):
    """One card of the gallery, with the functions that read, open and remove what it shows."""

    card: Card
    level: Callable[[], Level]
    open: Callable[[], object]
    remove: Callable[[], object] | None = None


class MyLevels(Gallery[LibraryItem]):
    """The gallery from which the player's own files are opened or deleted."""

    def list_items(self) -> list[LibraryItem]:
        folder = my_levels()
        own = [*self._recovered(), *self._own_files(folder), *self._packs()]
        share, starters = [self._share()] if folder.levels else (), () if own else self._starters()
        return [*own, *share, *self._blanks(), *starters, *self._replays()]

    def card(self, item: LibraryItem) -> Card:
        return item.card

    def level(self, item: LibraryItem) -> Callable[[], Level]:
        return item.level

    def open(self, item: LibraryItem) -> None:
        item.open()

    def can_remove(self, item: LibraryItem) -> bool:
        return item.remove is not None

    def remove(self, item: LibraryItem) -> None:
        assert item.remove
        item.remove()

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(tr("My levels"), tr("Or drop a maze file, or a pack of levels, on the window"), canvas.page)
        super().draw(canvas)

    def _own_files(self, folder: LevelFolder) -> Iterator[LibraryItem]:
        levels, faults = folder
        paths = level_paths()
        for stem, file in levels.items():
            yield self._playable(file, paths[stem])
        for stem, fault in faults.items():
            yield self._unplayable(paths[stem], fault)._replace(remove=partial(delete_file, paths[stem]))

    def _replays(self) -> Iterator[LibraryItem]:
        for path in my_replays():
            watch = partial(self.stack.go, to.File(path))
            yield LibraryItem(
                Card(path.stem, tr("replay"), ""), partial(open_level, str(path)), watch, partial(delete_file, path)
            )

    def _playable(self, file: LevelFile, path: Path) -> LibraryItem:
        def show(level: Level) -> None:
            # The editor takes the preview's place, since a save would outdate it.
            edit = Button(tr("Edit"), lambda: self.stack.go(to.Reopen(Document.of_file(path)), instead_of=preview))
            share = Button(tr("Share…"), lambda: self.stack.push(ShareLevel(self.shell, level, path)))
            delete = Button(tr("Delete…"), lambda: self.ask_to_remove(item))
            preview: OpenedLevel = OpenedLevel(self.shell, level, [edit, share, delete])
            self.stack.push(preview)

        load = partial(self.stack.load, tr("Opening {name}", name=file.name), file.level, show)
        item = LibraryItem(Card(shown_name(file.name), "", path.stem), file.level, load, partial(delete_file, path))
        return item

    def _unplayable(self, path: Path, fault: str) -> LibraryItem:
        try:
            return self._draft(Document.of_file(path), tr("draft"), path.stem)
        except MazeError:
            fail = partial(_raise_error, fault)
            return LibraryItem(Card(path.stem, "", tr("cannot be read")), fail, fail)

    def _recovered(self) -> Iterator[LibraryItem]:
        for document in recovered(self.shell.drafts):
            item = self._draft(document, tr("recovered"), tr("not saved"))
            yield item._replace(remove=partial(self.shell.drafts.forget, document.key))

    def _draft(self, document: Document, figure: str, note: str) -> LibraryItem:
        edit = partial(self.stack.go, to.Reopen(document))
        return LibraryItem(Card(shown_name(document.draft.name), figure, note), document.draft.preview_level, edit)

    def _packs(self) -> Iterator[LibraryItem]:
        for paths, files, won in known_packs(self.store):
            card = Card(pack_name(paths), tr("pack"), tr("{won} of {count} won", won=won, count=len(files)))
            play, forget = partial(self.stack.go, to.Pack(paths)), partial(forget_pack, self.store, paths)
            yield LibraryItem(card, partial(load_pack_level, paths, files[0]), play, forget)

    def _share(self) -> LibraryItem:
        card = Card(tr("Share a pack"), "", tr("your levels, in one file to send"))
        return LibraryItem(card, partial(build, _SHARE_PICTURE), lambda: self.stack.push(PackMaker(self.shell)))

    def _blanks(self) -> Iterator[LibraryItem]:
        for label, blank in BLANK_SIZES.items():
            size = tr("{width}x{height} cells", width=blank.width, height=blank.height)
            yield LibraryItem(Card(tr(label), "", size), partial(_blank_level, blank), partial(self.stack.go, blank))

    def _starters(self) -> Iterator[LibraryItem]:
        def edit(level: Level) -> None:
            self.stack.go(to.Edit(level))

        for label, recipe in STARTERS.items():
            make = partial(build, recipe)
            card = Card(tr(label), "", tr("opens in the editor"))
            yield LibraryItem(card, make, partial(self.stack.load, tr("Carving"), make, edit))


def _raise_error(fault: str) -> NoReturn:
    raise MazeError(fault)


def _blank_level(blank: to.Draw) -> Level:
    return Draft.blank(blank.width, blank.height).level()
