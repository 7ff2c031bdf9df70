"""The gallery of suspended games, from which one is chosen to continue."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.i18n import tr
from game.core.level import Level
from game.formats.replay import read_replay
from game.storage.levels.level_names import shown_name
from game.storage.records.autosave import summary
from game.storage.save.rows import SavedGame
from game.ui.look.canvas import Canvas
from game.ui.shell import destinations as to
from game.ui.shell.gallery import Card, Gallery


class Unfinished(Gallery[SavedGame]):
    """Lists the suspended games, and continues the chosen one."""

    def list_items(self) -> list[SavedGame]:
        return self.store.suspended_games()

    def card(self, item: SavedGame) -> Card:
        title, time = summary(item)
        return Card(shown_name(item.name), time, tr(title))

    def level(self, item: SavedGame) -> Callable[[], Level]:
        return partial(_thumbnail_level, item)

    def open(self, item: SavedGame) -> None:
        self.stack.go(to.Resume(item), instead_of=self)

    def remove(self, item: SavedGame) -> None:
        self.store.forget_suspended(item.key)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(tr("Continue"), column=canvas.page)
        super().draw(canvas)


def _thumbnail_level(game: SavedGame) -> Level:
    """Return the game's level with its start moved to the runner's tile, for the thumbnail."""
    level, run = read_replay(game.replay)
    return replace(level, maze=level.maze.with_ends(start=run.state.at))
