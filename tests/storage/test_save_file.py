"""The save file in every state: old, new, locked, full, read-only and damaged."""

import json
import random
import sqlite3
from contextlib import closing, contextmanager
from datetime import date
from functools import cache

import pytest

from game.core.generate.daily import daily_recipe, streak
from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.play.medals import Medal
from game.core.play.run import Run
from game.core.play.rush import RELEASED_RUSH
from game.formats.replay import read_replay
from game.storage import database, schema
from game.storage.campaign import campaign
from game.storage.pages import readable_rows
from game.storage.rows import Score, Suspended, Win
from game.storage.salvage import salvage
from game.storage.settings import Settings
from tests.maps import drawn
from tests.storage.saves import LANE, SAMPLES, fill_the_disk, install, opened, rows_in, save_path, times, win

PAGE = 4096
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
    assert [(*row, RELEASED_RUSH) for row in old.pop("rushes")] == new.pop("scores")
    assert old | {"mazes": [], "bests": [(*row, 0) for row in old["bests"]]} == new


@pytest.mark.parametrize("sample", [PLAYED, "database-2.db"])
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


def test_what_version_2_added_opens_whole():
    install("database-2.db")
    with opened() as store:
        assert (store.notice, store.rated(LANE.maze).medal, store.has_won(OTHER.maze)) == ("", Medal.SILVER, True)
        assert store.scores("hunt-1") == [Score(900, 4, "2026-12-26", False, 77)]
        assert (store.drafts(), store.recall("window", [])) == ({"sketch": "S.1.E"}, [10, 20, 800, 600])
        assert len(store.suspended_games()) == 2


def test_a_migration_that_fails_changes_nothing_and_the_records_still_show(monkeypatch):
    def interrupted(connection):
        schema.migrate(connection)
        raise OSError("No space left on device")

    before = install(PLAYED)
    monkeypatch.setattr(database, "migrate", interrupted)
    with opened() as store:
        assert ("No space" in store.notice, len(store.records())) == (True, 8)
    assert save_path().read_bytes() == before


def test_data_from_a_newer_version_is_left_untouched(home):
    with closing(sqlite3.connect(save_path())) as newer:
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
        assert (store.flush(), store.notice, list(home.iterdir())) == ("", "", [save_path()])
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
    assert sorted(file.name for file in home.iterdir()) == ["mazedash.db", "mazedash.old-1.db"]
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


@pytest.mark.parametrize("damaged", [b"text " * 99, b"x", (SAMPLES / PLAYED).read_bytes()[:5000]], ids=len)
def test_a_damaged_file_is_kept_and_never_overwritten(home, damaged):
    earlier = save_path().with_name("mazedash.damaged-1.db")
    earlier.write_bytes(b"earlier")
    save_path().write_bytes(damaged)
    with opened() as store:
        assert ("damaged-2" in store.notice, "lost" in store.notice.lower(), win(store)) == (True, True, True)
    assert [file.read_bytes() for file in sorted(home.glob("*damaged*"))] == [b"earlier", damaged]


def wipe(data, page):
    return data[: (page - 1) * PAGE] + bytes(PAGE) + data[page * PAGE :]


def page_of(table):
    with closing(sqlite3.connect(save_path())) as file:
        return file.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()[0]


@pytest.mark.parametrize("sample", [PLAYED, "database-2.db"])
@pytest.mark.parametrize(
    ("table", "said"),
    [("settings", "in part: settings and drafts."), ("sqlite_autoindex_bests_1", "Nothing was lost")],
)
def test_a_wiped_page_costs_only_its_own_rows(sample, table, said):
    save_path().write_bytes(wipe(install(sample), page_of(table)))
    with opened() as store:
        assert said in store.notice
        assert (len(store.records()), len(store.daily_days()), bool(store.suspended_games())) == (8, 3, True)


@cache
def large_save():
    """A save whose tables span many pages, with rows that do too, and some that were deleted."""
    install("database-2.db")
    with opened() as store:
        for number in range(120):
            run = Run(drawn("S...E" + "." * number))
            run.moves = ["."] * (number * number % 9000)  # only their length matters
            store.record(Level(f"ü{number}", run.maze), run, 4, Win.TRIAL)
        for number in range(12):
            store.suspend(Suspended(str(number), "name", "{}", "x" * 1500 * number))
            store.flush()
    return save_path().read_bytes()


@pytest.fixture
def large():
    save_path().write_bytes(large_save())
    return large_save()


def test_no_row_depends_on_the_first_page_or_on_those_above_it(large):
    before = rows_in(save_path())
    save_path().write_bytes(wipe(wipe(large, page_of("bests")), 1))
    with opened() as store:
        assert "damaged" in store.notice
    after = rows_in(save_path())
    assert [row[1:] for row in after.pop("suspended")] == [row[1:] for row in before.pop("suspended")]
    assert after == before


def test_a_wiped_page_never_makes_up_a_row(large):
    real = set(readable_rows(large))
    for page in random.Random(0).sample(range(1, len(large) // PAGE + 1), 30):
        assert set(readable_rows(wipe(large, page))) <= real


def test_any_bytes_give_a_sound_save():
    data, dice = bytearray((SAMPLES / "database-2.db").read_bytes()), random.Random(0)
    used = [place for place, byte in enumerate(data) if byte]
    for _ in range(40):
        for place in dice.sample(used, 30):
            data[place] = dice.randrange(256)
        with closing(salvage(bytes(data))) as rescued:
            assert rescued.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_one_damaged_letter_hides_no_other_game():
    save_path().write_bytes(install("database-2.db").replace(b'"commands": "RR"', b'"commands": "R\xff"'))
    with opened() as store:
        assert len(store.suspended_games()) == 2
