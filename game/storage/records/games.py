"""Saves a finished game's record or score, and restores an unfinished game."""

import json
from datetime import date

from game.core.generate.daily import daily_date_of
from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.modes.level_mode import DailyMode
from game.core.modes.mode import ArcadeMode, Mode
from game.core.modes.registry import arcade_info, restore_mode
from game.core.run.run import Run
from game.formats.replay import read_replay
from game.storage.records.daily_results import note_finish
from game.storage.records.pars import save_par
from game.storage.save.rows import SavedGame, Score, WinKind
from game.storage.save.store import Store
from game.storage.today import today


def save_finished_game(store: Store, mode: Mode, level: Level, run: Run, par: int) -> bool:
    """Save all that a decided game leaves, as one change. Return False if it may not last."""

    def make_changes() -> None:
        if run.won and mode.config.keeps_records:
            _save_win(store, mode, level, run.with_hints_paid(), par)
        save_score(store, mode)
        store.forget_suspended(saved_game_key(mode, level))

    return store.transact(make_changes)


def _save_win(store: Store, mode: Mode, level: Level, run: Run, par: int) -> None:
    """Keep a win. A rewound one only opens the next level, and the autopilot's leaves nothing."""
    if run.autopilot:
        return
    note_finish(store, level, run)
    if mode.counts_as_record(run):
        untimed = WinKind.TURN_BASED if run.turn_based else WinKind.UNTIMED
        store.record(level, run, par, WinKind.TRIAL if mode.config.is_trial else untimed)
        if day := streak_day(mode, level):
            store.add_daily(day)
    else:
        store.record(level, run, par, WinKind.NO_RECORD)
    save_par(store, level.maze.fingerprint, par)


def saved_game_key(mode: Mode, level: Level) -> str:
    """Return the key of a game to continue. There is one for each level, and one for each arcade mode."""
    return mode.config.title if mode.config.arcade else level.maze.fingerprint


def streak_day(mode: Mode, level: Level) -> date | None:
    """Return the day that a win adds to the streak, or None. It holds even if the win comes after midnight."""
    return daily_date_of(level.recipe) if isinstance(mode, DailyMode) and mode.began_on_its_day else None


def save_score(store: Store, mode: Mode) -> Score | None:
    if not (isinstance(mode, ArcadeMode) and (tally := mode.tally)):
        return None
    row = Score(tally.points, tally.mazes, today().isoformat(), tally.assisted, tally.seed)
    store.add_score(arcade_info(mode).board.id, row)
    return row


def restore_game(saved_game: SavedGame) -> tuple[Mode, Level, Run]:
    level, run = read_replay(saved_game.replay)
    try:
        saved = json.loads(saved_game.mode)
        run.rewound = "rewound" in saved and bool(saved["rewound"])
        return restore_mode(saved), level, run
    except (KeyError, TypeError, json.JSONDecodeError) as error:
        raise MazeError(tr("the game that was left half way is damaged")) from error
