"""The save file in every state: old, new, locked, full, read-only, and shared by two windows."""

import json
import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import pytest

from game.core.generate.daily import daily_recipe, streak
from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.modes.rush import RELEASED_RUSH
from game.core.run.medals import Medal
from game.core.run.run import Run
from game.formats.replay import read_replay
from game.storage.levels.campaign import campaign
from game.storage.save import database, schema
from game.storage.save.rows import SavedGame, Score
from game.storage.save.settings import Settings
from tests.storage.saves import LANE, fill_the_disk, install, opened, rows_in, save_path, times, win
from tests.support.maps import drawn

MIGRATED = ("remembered:from an earlier release", "true")  # the one row that a migration adds
PLAYED = "database-1-played.db"  # written by the first release
OTHER = Level("Other", drawn("S...E."))


def test_the_first_releases_save_file_opens_whole():
    install("database-1.db")
    with opened() as store:
        recipe = Recipe("kruskal", 4, 3, seed=7, gems=1)
        best = store.best(recipe, timed=True)
        assert (store.notice, store.records(), store.best(build(recipe).maze, timed=True)) == ("", [best], best)
        assert (best.name, best.ticks - best.par, store.best_run(best)[1]) == ("Sample", 50, (1,))
        assert store.scores(RELEASED_RUSH) == [Score(1200, 2, "2026-12-25", False, 7)]
        assert store.settings() == Settings(music=3, theme="light", keys={"HINT": [13]})


def test_migration_keeps_a_copy_and_every_row(home):
    before = install(PLAYED)
    for _ in range(2):
        with opened() as store:
            assert store.notice == ""
    (copy,) = home.glob("*.old-*")
    old, new = rows_in(copy), rows_in(save_path())
    assert copy.read_bytes() == before
    new["settings"].remove(MIGRATED)
    assert [(*row, RELEASED_RUSH) for row in old.pop("rushes")] == new.pop("scores")
    assert old | {"bests": [(*row, 0) for row in old["bests"]]} == {t: r for t, r in new.items() if r}


def test_migration_from_version_2_keeps_a_copy_and_every_row(home):
    before = install("database-2.db")
    with opened() as store:
        assert store.notice == ""
    (copy,) = home.glob("*.old-*")
    new = {table: rows for table, rows in rows_in(save_path()).items() if rows}
    new["settings"].remove(MIGRATED)
    assert (copy.read_bytes(), rows_in(copy)) == (before, new)


@pytest.mark.parametrize("sample", [PLAYED, "database-2.db", "database-3.db"])
def test_a_well_played_save_means_what_it_did(sample):
    install(sample)
    with opened() as store:
        won = [file for file in campaign().values() if store.has_won(file.source)]
        assert (len(won), len(store.records()), len(store.scores(RELEASED_RUSH))) == (9, 8, 10)
        trials = [(file, best) for file in won if (best := store.rated(file.source))]
        assert len(trials) == 6  # the untimed wins were all at par, but may have had hints
        for file, best in trials:
            ghost = Run(file.level().maze, *store.best_run(best))
            assert (ghost.won, ghost.ticks) == (True, best.ticks)
        assert streak(store.daily_days(), date(2026, 12, 25)) == 3
        assert store.rated(daily_recipe(date(2026, 12, 24))).medal is not None
        assert (store.settings().ghost, store.settings().keys) == ("solver", {"HINT": [13], "DASH": [225, 44]})
        game = store.suspended_games()[-1]
        assert (len(read_replay(game.replay)[1].commands), json.loads(game.mode)["play"]["timed"]) == (12, True)


@pytest.mark.parametrize("sample", ["database-2.db", "database-3.db"])
def test_what_version_2_added_opens_whole(sample):
    install(sample)
    with opened() as store:
        assert (store.notice, store.rated(LANE.maze).medal, store.has_won(OTHER.maze)) == ("", Medal.SILVER, True)
        assert store.scores("hunt-1") == [Score(900, 4, "2026-12-26", False, 77)]
        assert (store.drafts(), store.recall("window", [])) == ({"sketch": "S.1.E"}, [10, 20, 800, 600])
        assert len(store.suspended_games()) == 2


def test_a_migration_that_fails_changes_nothing_and_the_records_still_show(monkeypatch):
    def interrupted(connection, migrate=schema.migrate):
        migrate(connection)
        raise OSError("No space left on device")

    before = install(PLAYED)
    monkeypatch.setattr(schema, "migrate", interrupted)
    with opened() as store:
        assert ("No space" in store.notice, len(store.records())) == (True, 8)
    assert save_path().read_bytes() == before


def test_data_from_a_newer_version_is_left_untouched(home):
    install("database-3.db")
    with closing(sqlite3.connect(save_path())) as newer:
        newer.execute("ALTER TABLE bests ADD COLUMN more")
        newer.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = save_path().read_bytes()
    with opened() as store:
        assert ("newer" in store.notice, win(store)) == (True, False)
    assert (save_path().read_bytes(), list(home.iterdir())) == (before, [save_path()])


@contextmanager
def locked():
    with closing(sqlite3.connect(save_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def test_play_goes_on_under_a_lock_and_is_saved_after_it(home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    with opened() as store:
        win(store)
        store.flush()
        with locked():
            assert times(store) == [("Lane", 4)]
            assert (win(store, OTHER), store.flush(), len(times(store))) == (True, "", 2)
        assert (store.flush(), store.notice, list(home.glob("*.json"))) == ("", "", [])
        assert len(rows_in(save_path())["bests"]) == 2


def test_no_read_or_write_waits_for_the_thread_that_waits_for_the_file():
    with opened() as store, store._file._using_file:
        assert (win(store), times(store)) == (True, [("Lane", 4)])


def test_a_whole_visit_under_a_lock_loses_nothing(home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    install(PLAYED)
    with locked(), opened() as store:
        assert (store.notice, len(store.records()), win(store)) == ("", 8, True)
    with opened() as store:
        assert len(store.records()) == 9
    assert sorted(file.name for file in home.iterdir()) == ["backups", "mazedash.db", "mazedash.old-1.db"]
    assert ("Lane",) in [row[3:4] for row in rows_in(save_path())["bests"]]


@pytest.mark.parametrize("text", ["", "[1]", '[["NO", []]]', '[["WIN", [{}]]]', "[" * 100_000])
def test_a_damaged_file_of_waiting_changes_does_not_stop_the_game(text):
    save_path().with_name("mazedash.waiting-1.json").write_text(text)
    with opened() as store:
        assert (win(store), store.flush()) == (True, "")


def test_a_full_disk_is_reported_and_the_write_goes_in_once_there_is_room():
    with opened() as store:
        fill_the_disk(store)
        win(store, waits=50_000)
        store.flush()
        assert "full" in store.notice
    assert len(rows_in(save_path())["bests"]) == 1


def test_a_read_only_file_shows_its_records_and_says_that_nothing_is_saved(monkeypatch):
    before, path, connect = install(PLAYED), save_path(), sqlite3.connect

    def read_only(name, **more):  # file modes do not bind the superuser, so SQLite is told instead
        return connect(f"{path.as_uri()}?mode=ro", uri=True) if name == path else connect(name, **more)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    with opened() as store:
        assert ("nothing will be saved" in store.notice, len(store.records()), win(store)) == (True, 8, False)
        assert "readonly" in store.flush()
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_folder_that_cannot_be_made_does_not_stop_the_game(home):
    home.write_text("a file where the folder should be")
    with opened() as store:
        assert ("nothing will be saved" in store.notice, store.settings()) == (True, Settings())


def test_an_empty_file_is_said_to_be_empty():
    save_path().touch()
    with opened() as store:
        assert ("empty" in store.notice, win(store)) == (True, True)


def test_a_folder_on_a_network_share_is_saved_to_and_rebuilt(monkeypatch):
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://server{path.as_posix()}")  # as on Windows
    save_path().write_bytes(bytes(16) + install(PLAYED)[16:])
    with opened() as store:
        assert ("damaged" in store.notice, win(store), store.flush()) == (True, True, "")
    with opened() as store:
        assert (store.notice, len(store.records())) == ("", 9)


@pytest.mark.parametrize("name", ["same", "another"])
def test_a_write_that_arrives_during_a_flush_is_saved(name):
    with opened() as store:

        def plan():  # runs in the middle of the flush
            store._file.write_behind(lambda: [(schema.Change.SET, ("music", "3"))], about=name)
            return []

        store._file.write_behind(plan, about="same")
        store.flush()
    with opened() as store:
        assert store.settings().music == 3


def game(key, name=""):
    return SavedGame(key, name, "{}", "")


def suspend_eight(store, name):
    for number in range(8):
        store.suspend(game(f"{name}{number}", name))


def remove(store):
    store.remove_record(LANE.maze.fingerprint)


# What the first window does, what the second does after it, and what must then be true.
OLDER_THEN_NEWER = {
    "draft": (
        lambda a: a.keep_draft("d", "older"),
        lambda b: b.keep_draft("d", "newer"),
        lambda store: store.drafts() == {"d": "newer"},
    ),
    "draft forgotten first": (
        lambda a: a.forget_draft("d"),
        lambda b: b.keep_draft("d", "newer"),
        lambda store: store.drafts() == {"d": "newer"},
    ),
    "draft forgotten last": (
        lambda a: a.keep_draft("d", "older"),
        lambda b: b.forget_draft("d"),
        lambda store: not store.drafts(),
    ),
    "settings": (
        lambda a: a.save_settings(Settings(music=1, theme="light", keys={"HINT": [1], "DASH": [2]})),
        lambda b: b.save_settings(Settings(music=2, keys={"HINT": [3]})),
        lambda store: store.settings() == Settings(music=2, theme="light", keys={"HINT": [3], "DASH": [2]}),
    ),
    "game": (
        lambda a: a.suspend(game("k", "older")),
        lambda b: b.back_up("k", lambda: game("k", "newer")),
        lambda store: store.suspended_games() == [game("k", "newer")],
    ),
    "game finished last": (
        lambda a: a.back_up("k", lambda: game("k")),
        lambda b: b.forget_suspended("k"),
        lambda store: not store.suspended_games(),
    ),
    "every slot": (
        lambda a: suspend_eight(a, "older"),
        lambda b: suspend_eight(b, "newer"),
        lambda store: [kept.name for kept in store.suspended_games()] == ["newer"] * 8,
    ),
    "record removed first": (remove, win, lambda store: times(store) == [("Lane", 4)]),
    "record removed last": (win, remove, lambda store: not times(store)),
    "faster record first": (win, lambda b: win(b, waits=2), lambda store: times(store) == [("Lane", 4)]),
    "par": (
        lambda a: a.correct_par(LANE.maze.fingerprint, 2),
        lambda b: b.correct_par(LANE.maze.fingerprint, 3),
        lambda store: store.records()[0].par == 3,
    ),
    "score": (
        lambda a: a.add_score("rush", Score(1, 1, "2026-12-25", False, 7)),
        lambda b: b.add_score("rush", Score(2, 1, "2026-12-25", False, 7)),
        lambda store: [kept.score for kept in store.scores("rush")] == [2],
    ),
}


@pytest.mark.parametrize("case", OLDER_THEN_NEWER)
def test_changes_that_waited_for_a_lock_never_overwrite_newer_ones(home, monkeypatch, case):
    older, newer, holds = OLDER_THEN_NEWER[case]
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    with opened() as second:
        win(second, waits=9)
        second.flush()
        with locked(), opened() as first:
            older(first)
        assert list(home.glob("*.waiting-*"))
        newer(second)
    with opened() as store:
        assert holds(store)
    with opened() as store:
        assert (holds(store), list(home.glob("*.waiting-*"))) == (True, [])


def test_a_clock_that_was_set_back_does_not_stop_the_saving(monkeypatch):
    tomorrow = time.time_ns() + 86_400 * 10**9
    with monkeypatch.context() as wrong:
        wrong.setattr(time, "time_ns", lambda: tomorrow)
        with opened() as store:
            store.keep_draft("d", "older")
            suspend_eight(store, "older")
    with opened() as store:
        store.keep_draft("d", "newer")
        store.suspend(game("k"))
    with opened() as store:
        assert (store.drafts(), store.suspended()) == ({"d": "newer"}, game("k"))


def test_a_side_file_of_version_2_is_taken_in():
    save_path().with_name("mazedash.waiting-1.json").write_text('[["SET", ["music", "3"]]]')
    with opened() as store:
        store.flush()
    assert rows_in(save_path())["settings"] == [("music", "3")]
