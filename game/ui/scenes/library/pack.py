"""The gallery of a pack's levels, with the player's progress through them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.modes.level_mode import LevelMode
from game.core.run.run import time_text
from game.formats.grid import one_line
from game.storage.levels.known_packs import KnownPack, pack_level_id, remember_pack
from game.storage.levels.packs import Pack, pack_name
from game.storage.records.progress import record_source
from game.ui.look.canvas import Canvas
from game.ui.shell import destinations as to
from game.ui.shell.gallery import Card, Gallery
from game.ui.shell.scene import Shell


class PackScreen(Gallery[str]):
    """The gallery from which a level of one pack is chosen."""

    def __init__(self, shell: Shell, pack: Pack, mode: LevelMode) -> None:
        self._pack, self._mode = pack, mode
        self._sources = {name: record_source(file) for name, file in pack.files.items() if not isinstance(file, str)}
        self._won: set[str] | None = None
        super().__init__(shell)
        self.uncovered()

    def list_items(self) -> list[str]:
        return list(self._pack.files)

    def uncovered(self) -> None:
        """Reload the wins. After a new one, focus the first level that is not yet won."""
        won = {name for name, source in self._sources.items() if self.store.has_won(source)}
        if won != self._won and (left := [name for name in self._sources if name not in won]):
            self.index = self.items.index(left[0])
        self._won, self._cards = won, dict[str, Card]()
        remember_pack(self.store, KnownPack(self._pack.paths, list(self._sources), len(won)))

    def card(self, item: str) -> Card:
        if item not in self._cards:
            self._cards[item] = self._make_card(item)
        return self._cards[item]

    def level(self, item: str) -> Callable[[], Level]:
        return partial(self._pack.level, item)

    def open(self, item: str) -> None:
        if isinstance(fault := self._pack.files[item], str):
            raise MazeError(fault)
        self.stack.go(to.Play(self.level(item), replace(self._mode, level_id=pack_level_id(self._pack.paths, item))))

    def can_remove(self, item: str) -> bool:
        return False

    def remove(self, item: str) -> None:
        """Do nothing, since the game never deletes a pack's files."""

    def draw(self, canvas: Canvas) -> None:
        note = tr("{won} of {count} won", won=len(self._won or ()), count=len(self._sources))
        canvas.heading(pack_name(self._pack.paths), "  ·  ".join([note, tr("kept in My levels")]), canvas.page)
        super().draw(canvas)

    def _make_card(self, name: str) -> Card:
        if isinstance(file := self._pack.files[name], str):
            return Card(one_line(name.rpartition("/")[2]), "", tr("cannot be read"))
        title = f"{list(self._sources).index(name) + 1}  {file.name}"
        if best := self.store.rated(self._sources[name], self.settings.slow):
            return Card(title, time_text(best.ticks, best.turn_based), "", best.medal)
        return Card(title, "", tr("won") if name in (self._won or ()) else "")
