"""Keeps the game in progress for Continue: every few seconds in case of a kill, and when it is left."""

import copy
import json
from collections.abc import Callable
from contextlib import suppress

from game.core.i18n import phrase
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.modes.mode import Mode
from game.core.modes.registry import save_mode
from game.core.run.run import Run, time_text
from game.formats.replay import write_replay
from game.storage.records.games import save_score, saved_game_key
from game.storage.save.rows import SavedGame
from game.storage.save.store import Store

INTERVAL_SECONDS = 2.0
_TURN_BASED = phrase("Turn-based")


class Autosave:
    """Saves one game in progress, so that it can be continued."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._seconds = 0.0
        self._saved_progress: object = None  # how the game stood when it was last backed up

    def update(self, seconds: float, mode: Mode, level: Level, run: Run) -> None:
        self._seconds += seconds
        if self._seconds >= INTERVAL_SECONDS:
            self.back_up(mode, level, run)

    def back_up(self, mode: Mode, level: Level, run: Run) -> None:
        """Save the game if it has changed. The replay is written on another thread, so the frame does not wait."""
        self._seconds, progress = 0.0, (run, len(run.moves), run.hints_taken)
        if progress != self._saved_progress and self._prepare_to_save(mode, level, run):
            self._saved_progress = progress
            self._store.back_up(saved_game_key(mode, level), _snapshot(mode, level, run))

    def leave(self, mode: Mode, level: Level, run: Run) -> None:
        if self._prepare_to_save(mode, level, run):
            with suppress(MazeError):  # a run too long for a replay is let go
                self._store.suspend(_snapshot(mode, level, run)())

    def _prepare_to_save(self, mode: Mode, level: Level, run: Run) -> bool:
        """Return whether the game is worth continuing. If so, save its score; if not, delete its backup."""
        if mode.is_worth_continuing(run):
            save_score(self._store, mode)  # in case it is never continued
            return True
        if self._saved_progress:  # an attempt that has since been given up
            self._store.forget_suspended(saved_game_key(mode, level))
            self._saved_progress = None
        return False


def summary(game: SavedGame) -> tuple[str, str]:
    """Return a saved game's mode title and time as text, without reading its replay. The first release kept neither."""
    with suppress(ValueError):
        match json.loads(game.mode):
            case {"title": str(title), "clock": int(ticks)}:
                return title, time_text(ticks, title == _TURN_BASED) if ticks else ""
    return "", ""


def _snapshot(mode: Mode, level: Level, run: Run) -> Callable[[], SavedGame]:
    """Return a function that serialises the game as it is now, even if it is called after play has gone on."""
    title = _TURN_BASED if run.turn_based else mode.config.title
    progress = {"title": title, "clock": mode.clock(run, run.state.tick), "rewound": run.rewound}
    saved = json.dumps(save_mode(mode) | progress)
    key, name, frozen = saved_game_key(mode, level), mode.name(level), copy.copy(run)
    frozen.moves, frozen.hints, frozen.free_hints = run.moves[:], run.hints[:], run.free_hints[:]
    return lambda: SavedGame(key, name, saved, write_replay(level, frozen))
