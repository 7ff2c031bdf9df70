"""What a player may share of a daily maze: the first finish, the tries that it took, and whether help was seen."""

from datetime import date
from typing import NamedTuple

from game.core.generate.daily import daily_date_of, daily_recipe
from game.core.level import Level
from game.core.run.run import Run
from game.storage.save.store import Store


class DailyResult(NamedTuple):
    """A player's result for one day's maze. It stops changing at the first finish."""

    tries: int = 0  # a finish with none is a best time from version 2 or before, which did not count them
    helped: bool = False
    ticks: int = 0  # 0 until the player has finished
    slow: bool = False


def daily_result(store: Store, day: date) -> DailyResult:
    match store.recall(_key(day), list[object]()):
        case [int(tries), bool(helped), int(ticks), bool(slow)]:
            return DailyResult(tries, helped, ticks, slow)
    best = store.rated(daily_recipe(day))
    return DailyResult(ticks=best.ticks, slow=best.assisted) if best else DailyResult()


def note_help(store: Store, level: Level) -> None:
    """Note that the player has been shown a way through this level, if it is a daily maze."""
    if (day := daily_date_of(level.recipe)) and not (result := daily_result(store, day)).ticks:
        store.remember(_key(day), result._replace(helped=True))


def note_finish(store: Store, level: Level, run: Run) -> None:
    """Note a win, if it is the player's first of a daily maze."""
    if (day := daily_date_of(level.recipe)) and not (result := daily_result(store, day)).ticks:
        store.remember(_key(day), DailyResult(max(1, result.tries), result.helped, run.ticks, run.slow))


class DailyAttempt:
    """Watches one attempt at a level, and stores its first move and its first help as they happen."""

    def __init__(self, store: Store, level: Level, run: Run) -> None:
        self._store, self._level, self._day = store, level, daily_date_of(level.recipe)
        self._counted = run.has_moved  # a continued game was counted when it began
        self._run, self._helped = run, False

    def follow(self, run: Run) -> None:
        if not self._day:
            return
        if run.has_moved and not self._counted and not (result := daily_result(self._store, self._day)).ticks:
            self._store.remember(_key(self._day), result._replace(tries=result.tries + 1))
        # A rewind makes a new run. If that has no moves, a new try begins with the next.
        self._counted, self._run = run.has_moved or (self._counted and run is self._run), run
        if not self._helped and (run.autopilot or run.rewound or run.hints_taken):
            self._helped = True
            note_help(self._store, self._level)


def _key(day: date) -> str:
    return f"daily result {day.isoformat()}"
