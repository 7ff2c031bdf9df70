"""The gallery of a pack's levels, with the player's progress through them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.modes.level_mode import LevelMode
from game.core.run.run import clock_text
from game.storage.levels.packs import KnownPack, Pack, load_pack_level, remember_pack
from game.storage.records.progress import record_source
from game.ui.look.canvas import Canvas
from game.ui.shell import destinations as to
from game.ui.shell.gallery import Card, Gallery
from game.ui.shell.scene import Shell


class PackScreen(Gallery[Path]):
    def __init__(self, shell: Shell, pack: Pack) -> None:
        self._pack = pack
        self._sources = {path: record_source(file) for path, file in pack.files.items() if not isinstance(file, str)}
        self._won: set[Path] | None = None
        super().__init__(shell)
        self.uncovered()

    def list_items(self) -> list[Path]:
        return list(self._pack.files)

    def uncovered(self) -> None:
        """Reload the wins. After a new one, focus the first level that is not yet won."""
        won = {path for path, source in self._sources.items() if self.store.has_won(source)}
        if won != self._won and (left := [path for path in self._sources if path not in won]):
            self.index = self.items.index(left[0])
        self._won, self._cards = won, dict[Path, Card]()
        remember_pack(self.store, KnownPack(self._pack.folder, [path.name for path in self._sources], len(won)))

    def card(self, item: Path) -> Card:
        if item not in self._cards:
            self._cards[item] = self._make_card(item)
        return self._cards[item]

    def level(self, item: Path) -> Callable[[], Level]:
        return partial(load_pack_level, item)

    def open(self, item: Path) -> None:
        if isinstance(fault := self._pack.files[item], str):
            raise MazeError(fault)
        self.stack.go(to.Play(self.level(item), LevelMode(level_id=str(item))))

    def can_remove(self, item: Path) -> bool:
        return False

    def remove(self, item: Path) -> None:
        """Do nothing, since the game never deletes a pack's files."""

    def draw(self, canvas: Canvas) -> None:
        note = tr("{won} of {count} won", won=len(self._won or ()), count=len(self._sources))
        canvas.heading(self._pack.folder.name, "  ·  ".join([note, tr("kept in My levels")]), canvas.page)
        super().draw(canvas)

    def _make_card(self, path: Path) -> Card:
        if isinstance(file := self._pack.files[path], str):
            return Card(path.name, "", tr("cannot be read"))
        title = f"{list(self._sources).index(path) + 1}  {file.name}"
        if best := self.store.rated(self._sources[path], self.settings.slow):
            return Card(title, clock_text(best.ticks), "", best.medal)
        return Card(title, "", tr("won") if path in (self._won or ()) else "")
