"""The player's records, progress and settings. It belongs to the main thread, and never makes it wait."""

import json
from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import date
from typing import Any, TypeAlias, TypeVar

from game.core.generate.recipe import Recipe
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.maze import Maze
from game.core.run.run import Run
from game.formats.replay import write_replay
from game.formats.share_code import encode
from game.storage.folder import data_folder
from game.storage.save.database import FILE_NAME
from game.storage.save.rows import BestTime, SavedGame, Score, WinKind
from game.storage.save.save_file import SaveFile, Statement
from game.storage.save.schema import LATEST_GAME_FIRST, REMEMBERED, Change
from game.storage.save.settings import Settings

T = TypeVar("T")
Source: TypeAlias = Level | Recipe | Maze  # a bare maze is taken to have no fog

TOP_SCORES = 10
CONTINUE_SLOTS = 8
MAX_KEPT_TILES = 250_000  # a larger maze is not kept with its record, unless as a share code
_SELECT_BESTS = "SELECT name, ticks, par, kind, assisted, fingerprint FROM bests"
_DRAFT = "draft:"  # drafts share the table of the settings


class Store:
    """Reads and writes everything that is in the save file."""

    def __init__(self) -> None:
        self.notice = ""  # trouble that the player has yet to be told of
        self._file = SaveFile(data_folder() / FILE_NAME, lambda notice: setattr(self, "notice", notice))
        self._settings_as_seen = asdict(self.settings())
        self._transaction: list[Statement] | None = None  # while `transact` runs

    def flush(self) -> str:
        """Wait for the disk. Return the cause if something could not be saved, or else ""."""
        return self._file.flush()

    def close(self) -> str:
        """Flush and close the file. Return what `flush` does."""
        return self._file.close()

    def transact(self, make_changes: Callable[[], object]) -> bool:
        """Save all that a function changes, or none of it. Return False if it may not last.

        The function does not yet read its own changes.
        """
        statements: list[Statement] = []
        self._transaction = statements
        try:
            make_changes()
        finally:
            self._transaction = None
        return self._write(*statements)

    def best(self, source: Source, timed: bool, slow: bool = False) -> BestTime | None:
        """Return the fastest timed or untimed win. Unless `slow`, an assisted one counts only if there is no other."""
        kinds = (WinKind.TRIAL,) if timed else (WinKind.UNTIMED, WinKind.HINTS_FREE, WinKind.TURN_BASED)
        return _fastest([win for win in self._wins(source) if win.kind in kinds], slow)

    def best_in_real_time(self, source: Source, slow: bool = False) -> BestTime | None:
        """Return the fastest win that was not turn-based, in time trial or out of it."""
        kinds = (WinKind.TRIAL, WinKind.UNTIMED, WinKind.HINTS_FREE)
        return _fastest([win for win in self._wins(source) if win.kind in kinds], slow)

    def best_in_turns(self, source: Source) -> BestTime | None:
        """Return the turn-based win with the fewest ticks."""
        return _fastest([win for win in self._wins(source) if win.turn_based], slow=False)

    def rated(self, source: Source, slow: bool = False) -> BestTime | None:
        """Return the win that decides a level's medal, in time trial or out of it."""
        return _fastest([win for win in self._wins(source) if win.is_rated], slow)

    def has_won(self, source: Source) -> bool:
        return bool(self._wins(source))

    def best_run(self, best: BestTime) -> tuple[str, tuple[int, ...]] | None:
        """Return a record's commands and the ticks of its hints."""
        query = "SELECT commands, hints FROM bests WHERE fingerprint = ? AND kind = ? AND assisted = ? AND ticks = ?"
        rows = self._file.read(query, best.fingerprint, best.kind, best.assisted, best.ticks)
        return next(((commands, tuple(json.loads(hints))) for commands, hints in rows), None)

    def records(self) -> list[BestTime]:
        """Return each level's best time trial, sorted by name; an assisted one only if there is no other."""
        bests = self._bests("WHERE kind = ? ORDER BY assisted DESC, ticks DESC", WinKind.TRIAL)
        return sorted({best.fingerprint: best for best in bests}.values())

    def all_bests(self) -> list[BestTime]:
        """Return one record for each maze, a rated one if there is any. The maze that was last won comes first."""
        order = "ORDER BY mazes.rowid DESC, bests.rowid DESC"
        by_maze: dict[str, list[BestTime]] = {}
        for best in self._bests(f"LEFT JOIN mazes USING (fingerprint) WHERE kind != ? {order}", WinKind.NO_RECORD):
            by_maze.setdefault(best.fingerprint, []).append(best)
        return [
            min(wins, key=lambda win: (not win.is_rated, win.assisted, win.turn_based and win.assisted, win.ticks))
            for wins in by_maze.values()
        ]

    def maze_of(self, best: BestTime) -> tuple[str, str]:
        """Return a record's maze as a replay with no commands, and as a share code. Either may be ""."""
        query = """SELECT coalesce((SELECT replay FROM mazes WHERE fingerprint = ?1), ''),
            coalesce((SELECT code FROM codes WHERE fingerprint = ?1), '')"""
        return next(iter(self._file.read(query, best.fingerprint)), ("", ""))

    def record(self, level: Level, run: Run, par: int, kind: WinKind) -> bool:
        """Save a win, unless a faster one of its kind is saved. Return False if it may not reach the disk."""
        maze = level.maze
        row = (maze.fingerprint, kind, run.assisted, level.name, run.ticks, par, run.commands, json.dumps(run.hints))
        statements: list[Statement] = [(Change.WIN, (*row, not level.fog))]
        if level.recipe:
            statements.append((Change.CODE, (encode(level.recipe), maze.fingerprint)))
        if kind is not WinKind.NO_RECORD:
            # Without its recipe, which reading a replay would carve again to check.
            kept = write_replay(replace(level, recipe=None), Run(maze)) if maze.walls.size <= MAX_KEPT_TILES else ""
            statements.append((Change.MAZE, (maze.fingerprint, kept)))
        return self._write(*statements)

    def correct_par(self, fingerprint: str, par: int) -> None:
        """Give all of a maze's records this par, and so the medals that follow from it."""
        self._write((Change.PAR, (fingerprint, par)))

    def remove_record(self, fingerprint: str) -> None:
        """Delete a maze's times and ghosts. The level still counts as won, so that none is locked again."""
        self._write(
            (Change.KEEP_ONLY_THE_FACT, (fingerprint, WinKind.NO_RECORD)),
            (Change.DROP_OTHER_WINS, (fingerprint, WinKind.NO_RECORD)),
            (Change.DROP_MAZE, (fingerprint,)),
        )

    def scores(self, board: str) -> list[Score]:
        """Return a board's scores, the highest first. A board, such as "rush-2", is one tuning of one mode."""
        query = "SELECT score, mazes, day, assisted, seed FROM scores WHERE board = ? ORDER BY score DESC, rowid"
        return [Score(*row) for row in self._file.read(query, board)]

    def add_score(self, board: str, score: Score) -> None:
        self._write((Change.SCORE, (*score, board)), (Change.TRIM_SCORES, (board, TOP_SCORES)))

    def daily_days(self) -> set[date]:
        """Return the days that count for the streak. A day's time and medal are in its recipe's record."""
        return {date.fromisoformat(day) for (day,) in self._file.read("SELECT day FROM dailies")}

    def add_daily(self, day: date) -> None:
        self._write((Change.DAILY, (day.isoformat(),)))

    def suspended_games(self, most: int = CONTINUE_SLOTS) -> list[SavedGame]:
        """Return the unfinished games, the latest first."""
        query = f"SELECT key, name, mode, replay FROM suspended {LATEST_GAME_FIRST} LIMIT ?"
        return [SavedGame(*row) for row in self._file.read(query, most)]

    def suspended(self) -> SavedGame | None:
        return next(iter(self.suspended_games(1)), None)

    def suspended_in(self, key: str) -> SavedGame | None:
        """Return the game that a new one with this key would replace."""
        rows = self._file.read("SELECT key, name, mode, replay FROM suspended WHERE key = ? ORDER BY slot DESC", key)
        return next((SavedGame(*row) for row in rows), None)

    def suspend(self, game: SavedGame) -> None:
        statements = (
            (Change.DROP_SUSPENDED, (game.key,)),
            (Change.SUSPEND, game),
            (Change.TRIM_SUSPENDED, (CONTINUE_SLOTS,)),
        )
        self._write(*statements, about=game.key)

    def back_up(self, key: str, make: Callable[[], SavedGame]) -> None:
        """Keep a game that is still being played, in case of a kill. `make` runs on another thread, and may refuse."""

        def plan() -> list[Statement]:
            try:
                return [(Change.DROP_SUSPENDED, (key,)), (Change.SUSPEND, make())]
            except MazeError:
                return []

        self._file.write_behind(plan, about=key)

    def forget_suspended(self, key: str) -> None:
        self._write((Change.DROP_SUSPENDED, (key,)), about=key)

    def drafts(self) -> dict[str, str]:
        """Return the editor's unsaved texts by name, the latest first."""
        rows = self._file.read("SELECT * FROM settings WHERE name GLOB ? ORDER BY rowid DESC", f"{_DRAFT}*")
        return {name.removeprefix(_DRAFT): str(json.loads(text)) for name, text in rows}

    def keep_draft(self, name: str, text: str) -> None:
        self._set(_DRAFT + name, text)

    def forget_draft(self, name: str) -> None:
        self._write((Change.UNSET, (_DRAFT + name,)), about=_DRAFT + name)

    def recall(self, name: str, default: T) -> T:
        """Return a small stored value that is not a setting, such as the window's position."""
        return self._get(REMEMBERED + name, default)

    def remember(self, name: str, value: object) -> None:
        """Store any JSON value for `recall`. A tuple comes back as a list."""
        self._set(REMEMBERED + name, value)

    def settings(self) -> Settings:
        return Settings(**{name: self._get(name, default) for name, default in asdict(Settings()).items()})

    def save_settings(self, settings: Settings) -> None:
        """Write only the settings that this window has changed, so that another window's changes stay."""
        before, self._settings_as_seen = self._settings_as_seen, asdict(settings)
        for name, value in self._settings_as_seen.items():
            if value != before[name] and isinstance(value, dict):
                patch = {key: value.get(key) for key in before[name] | value if value.get(key) != before[name].get(key)}
                self._write(*((Change.PATCH, (name, json.dumps({key: new}))) for key, new in patch.items()))
            elif value != before[name]:
                self._set(name, value)

    def _write(self, *statements: Statement, about: str = "") -> bool:
        if self._transaction is None:
            return self._file.write(*statements, about=about)
        self._transaction += statements
        return True

    def _get(self, name: str, default: T) -> T:
        """Return a stored value, or the default if it is missing or of another type."""
        stored = (json.loads(value) for (value,) in self._file.read("SELECT value FROM settings WHERE name = ?", name))
        return next((value for value in stored if type(value) is type(default)), default)

    def _set(self, name: str, value: object) -> None:
        self._write((Change.SET, (name, json.dumps(value))), about=name)

    def _wins(self, source: Source) -> list[BestTime]:
        """Return a maze's wins, without building a recipe. A win in fog counts with the fog off too."""
        fog_clause = "" if isinstance(source, Maze) or not source.fog else "AND NOT clear"
        if isinstance(source, Recipe):
            known_by_code = "fingerprint = (SELECT fingerprint FROM codes WHERE code = ?)"
            return self._bests(f"WHERE {known_by_code} {fog_clause}", encode(source))
        maze = source if isinstance(source, Maze) else source.maze
        return self._bests(f"WHERE fingerprint = ? {fog_clause}", maze.fingerprint)

    def _bests(self, clauses: str, *values: Any) -> list[BestTime]:
        rows = self._file.read(f"{_SELECT_BESTS} {clauses}", *values)
        return [BestTime(name, ticks, par, WinKind(kind), *rest) for name, ticks, par, kind, *rest in rows]


def _fastest(wins: list[BestTime], slow: bool) -> BestTime | None:
    def rank(win: BestTime) -> tuple[bool, bool, int, bool]:
        return win.assisted and win.turn_based, win.assisted > slow, win.ticks, win.assisted

    return min(wins, key=rank, default=None)
