"""The player's records, progress and settings. Each write is one transaction."""

import json
import sqlite3
from dataclasses import asdict
from datetime import date
from typing import Any, NamedTuple

from game.core.generate.recipe import Recipe
from game.core.level import Level
from game.core.model.maze import Maze
from game.core.play.medals import Medal, medal_for
from game.core.play.run import Run
from game.formats.share_code import encode
from game.storage.database import connect
from game.storage.folder import data_folder
from game.storage.settings import Settings

RUSH_TABLE_LENGTH = 10
_BEST = "SELECT name, ticks, par, timed, assisted, fingerprint FROM bests"


class Best(NamedTuple):
    name: str
    ticks: int
    par: int
    timed: bool
    assisted: bool
    fingerprint: str

    @property
    def medal(self) -> Medal | None:
        """Only time trial gives medals, since hints are free outside it."""
        return medal_for(self.ticks, self.par) if self.timed else None


class RushScore(NamedTuple):
    score: int
    mazes: int
    day: str
    assisted: bool
    seed: int  # names the game, so that one that is continued keeps one row


class Suspended(NamedTuple):
    """A level left half way: a replay, and what the play scene needs to know besides."""

    fingerprint: str
    name: str
    mode: str
    replay: str


class Store:
    def __init__(self, connection: sqlite3.Connection, lasting: bool, notice: str) -> None:
        self._connection = connection
        self._lasting = lasting  # false for a stand-in in memory
        self.notice = notice  # trouble that the player has yet to be told of

    @classmethod
    def open(cls) -> "Store":
        return cls(*connect(data_folder()))

    def close(self) -> None:
        self._connection.close()

    def best(self, source: Maze | Recipe, timed: bool, slow: bool = False) -> Best | None:
        """Known by content. A recipe finds its record without being built.

        At full speed, an assisted time shows only where there is no other.
        """
        if isinstance(source, Recipe):
            match, key = "(SELECT fingerprint FROM codes WHERE code = ?)", encode(source)
        else:
            match, key = "?", source.fingerprint
        query = f"{_BEST} WHERE fingerprint = {match} AND timed = ? ORDER BY assisted > ?, ticks, assisted"
        return next((Best(*row) for row in self._read(query, key, timed, slow)), None)

    def has_won(self, source: Maze | Recipe) -> bool:
        return bool(self.best(source, timed=True) or self.best(source, timed=False))

    def best_run(self, best: Best) -> tuple[str, tuple[int, ...]] | None:
        """Its commands and hints."""
        query = "SELECT commands, hints FROM bests WHERE fingerprint = ? AND timed = ? AND assisted = ?"
        rows = self._read(query, best.fingerprint, best.timed, best.assisted)
        return next(((commands, tuple(json.loads(hints))) for commands, hints in rows), None)

    def records(self) -> list[Best]:
        """The best time-trial time of each level, by name; an assisted one only where there is no other."""
        rows = self._read(f"{_BEST} WHERE timed ORDER BY assisted DESC")
        bests = {best.fingerprint: best for best in map(Best._make, rows)}
        return sorted(bests.values())

    def add_win(self, level: Level, run: Run, par: int, timed: bool) -> bool:
        """Keep a run if it beats the stored one. The comparison is in the query, as another copy may be running."""
        fingerprint = level.maze.fingerprint
        row = (fingerprint, timed, run.slow, level.name, run.ticks, par, run.commands, json.dumps(run.hints))
        upsert = """INSERT INTO bests VALUES (?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (fingerprint, timed, assisted) DO UPDATE SET name = excluded.name, ticks = excluded.ticks,
            commands = excluded.commands, hints = excluded.hints WHERE excluded.ticks < ticks"""
        codes = [encode(level.recipe)] if level.recipe else []
        return self._write((upsert, row), *(("REPLACE INTO codes VALUES (?, ?)", (c, fingerprint)) for c in codes))

    def rush_table(self) -> list[RushScore]:
        query = "SELECT * FROM rushes ORDER BY score DESC, rowid LIMIT ?"
        return [RushScore(*row) for row in self._read(query, RUSH_TABLE_LENGTH)]

    def add_rush(self, score: RushScore) -> None:
        trim = "DELETE FROM rushes WHERE rowid NOT IN (SELECT rowid FROM rushes ORDER BY score DESC, rowid LIMIT ?)"
        self._write(("REPLACE INTO rushes VALUES (?, ?, ?, ?, ?)", score), (trim, (RUSH_TABLE_LENGTH,)))

    def daily_days(self) -> set[date]:
        return {date.fromisoformat(day) for (day,) in self._read("SELECT day FROM dailies")}

    def add_daily(self, day: date) -> None:
        self._write(("REPLACE INTO dailies VALUES (?)", (day.isoformat(),)))

    def suspended(self) -> Suspended | None:
        rows = self._read("SELECT fingerprint, name, mode, replay FROM suspended")
        return next(map(Suspended._make, rows), None)

    def suspend(self, suspended: Suspended) -> None:
        self._write(("REPLACE INTO suspended VALUES (1, ?, ?, ?, ?)", suspended))

    def forget_suspended(self, fingerprint: str) -> None:
        self._write(("DELETE FROM suspended WHERE fingerprint = ?", (fingerprint,)))

    def settings(self) -> Settings:
        """A value that is missing, or not of its type, is the default."""
        stored = {name: json.loads(value) for name, value in self._read("SELECT * FROM settings")}
        defaults = asdict(Settings())
        return Settings(**{name: stored[name] for name in defaults if type(stored.get(name)) is type(defaults[name])})

    def save_settings(self, settings: Settings) -> None:
        pairs = asdict(settings).items()
        self._write(*(("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value))) for name, value in pairs))

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self.notice = f"The save file could not be read ({error})."
            return []

    def _write(self, *statements: tuple[str, tuple[object, ...]]) -> bool:
        try:
            with self._connection:
                for statement, values in statements:
                    self._connection.execute(statement, [_storable(value) for value in values])
        except sqlite3.Error as error:
            self.notice = f"That could not be saved ({error})."
            return False
        return self._lasting


def _storable(value: object) -> object:
    """A level named after its file may hold bytes that are not text."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
