"""Keeps the game in progress for Continue: every few seconds in case of a kill, and when it is left."""

import copy
import json
from collections.abc import Callable
from contextlib import suppress

from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.modes.mode import Mode
from game.core.modes.registry import save_mode
from game.core.run.run import Run
from game.formats.replay import write_replay
from game.storage.records.games import keep_score, slot_of
from game.storage.save.rows import Suspended
from game.storage.save.store import Store

EVERY_SECONDS = 2.0


class Autosave:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._seconds = 0.0
        self._kept: object = None  # how the game stood when it was last backed up

    def update(self, seconds: float, mode: Mode, level: Level, run: Run) -> None:
        self._seconds += seconds
        if self._seconds >= EVERY_SECONDS:
            self.back_up(mode, level, run)

    def back_up(self, mode: Mode, level: Level, run: Run) -> None:
        """It costs the frame next to nothing: the replay is written out on another thread."""
        self._seconds, standing = 0.0, (run, len(run.moves), run.hints_taken)
        if standing != self._kept and self._goes_on(mode, level, run):
            self._kept = standing
            self._store.back_up(slot_of(mode, level), _snapshot(mode, level, run))

    def leave(self, mode: Mode, level: Level, run: Run) -> None:
        if self._goes_on(mode, level, run):
            with suppress(MazeError):  # a run too long for a replay is let go
                self._store.suspend(_snapshot(mode, level, run)())

    def _goes_on(self, mode: Mode, level: Level, run: Run) -> bool:
        if mode.is_worth_continuing(run):
            keep_score(self._store, mode)  # in case it is never continued
            return True
        if self._kept:  # an attempt that has since been given up
            self._store.forget_suspended(slot_of(mode, level))
            self._kept = None
        return False


def summary(game: Suspended) -> tuple[str, int]:
    """Its mode's title and its clock, without reading its replay. The first release kept neither."""
    with suppress(ValueError):
        match json.loads(game.mode):
            case {"title": str(title), "clock": int(ticks)}:
                return title, ticks
    return "", 0


def _snapshot(mode: Mode, level: Level, run: Run) -> Callable[[], Suspended]:
    """The game as it stands now, however it has gone on by the time this is called."""
    standing = {"title": mode.config.title, "clock": mode.clock(run, run.state.tick), "rewound": run.rewound}
    saved = json.dumps(save_mode(mode) | standing)
    key, name, frozen = slot_of(mode, level), mode.name(level), copy.copy(run)
    frozen.moves, frozen.hints, frozen.free_hints = run.moves[:], run.hints[:], run.free_hints[:]
    return lambda: Suspended(key, name, saved, write_replay(level, frozen))
