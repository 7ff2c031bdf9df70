import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.play.medals import Medal
from game.core.play.run import Run
from game.formats.replay import read_replay
from game.storage import database
from game.storage.settings import Settings
from game.storage.store import RushScore, Store
from tests.kill_test import survives_kills
from tests.maps import drawn

SAMPLE = Path(__file__).parent.parent / "samples" / "database-1.db"
LANE = Level("Lane", drawn("S...E"))


@pytest.fixture
def store():
    with closing(Store.open()) as store:
        yield store


@pytest.fixture
def path(home):
    home.mkdir(exist_ok=True)
    return home / database.FILE_NAME


def win(store, level=LANE, waits=0, **flags):
    return store.add_win(level, Run(level.maze, "." * waits + "RRRR", **flags), 4, timed=True)


def times(store):
    return [(record.name, record.ticks) for record in store.records()]


def test_only_a_better_time_replaces_a_record(store):
    for waits in (3, 1, 2):
        win(store, waits=waits)
    assert times(store) == [("Lane", 5)]
    assert store.best_run(store.records()[0]) == (".RRRR", ())


def test_a_record_belongs_to_the_content_and_not_the_name(store):
    win(store, Level("'); DROP TABLE bests; --", LANE.maze))
    assert store.best(drawn("S...E"), timed=True).medal is Medal.PERFECT
    assert store.best(drawn("S...E", dashes=1), timed=True) is None


def test_a_name_that_is_not_valid_unicode_still_gets_its_record(store):
    assert win(store, Level("bad\udc80name", LANE.maze))


def test_a_recipe_finds_its_record_unbuilt(store):
    level = build(Recipe(width=2, height=2))
    win(store, level)
    assert (store.has_won(level.recipe), store.has_won(Recipe())) == (True, False)


def test_an_assisted_time_never_hides_a_real_one(store):
    win(store, slow=True)
    assert store.records()[0].assisted
    win(store, waits=5)
    assert times(store) == [("Lane", 9)]
    assert [store.best(LANE.maze, True, slow).ticks for slow in (False, True)] == [9, 4]


def test_rush_keeps_a_top_ten(store):
    for score in range(12):
        store.add_rush(RushScore(score * 7 % 12, 1, "2026-01-01", False, seed=score))
    assert [row.score for row in store.rush_table()] == list(range(11, 1, -1))


def test_two_copies_at_once_keep_the_better_time(store):
    with closing(Store.open()) as other:
        win(store, waits=1)
        win(other, waits=2)
        assert times(store) == times(other) == [("Lane", 5)]


def test_a_locked_file_is_not_taken_for_a_damaged_one(store, path, monkeypatch):
    win(store)
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with closing(Store.open()) as locked_out:
            assert "locked" in locked_out.notice
    assert (times(store), list(path.parent.iterdir())) == ([("Lane", 4)], [path])


def test_an_empty_file_is_said_to_be_empty(path):
    path.touch()
    with closing(Store.open()) as store:
        assert ("empty" in store.notice, win(store)) == (True, True)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"text " * 99,
        lambda data: data[:5000],
        lambda data: data[:4096] + bytes(len(data) - 4096),
        lambda data: b"x",
    ],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(path, damage):
    damaged = damage(SAMPLE.read_bytes())
    for _ in range(2):
        path.write_bytes(damaged)
        with closing(Store.open()) as store:
            assert ("damaged" in store.notice, win(store)) == (True, True)
    assert [file.read_bytes() for file in path.parent.glob("*damaged*")] == [damaged] * 2


def test_a_read_only_file_shows_its_records_and_says_that_nothing_is_saved(path, monkeypatch):
    path.write_bytes(SAMPLE.read_bytes())
    connect = sqlite3.connect
    # File modes do not bind the superuser, so SQLite is told instead.
    monkeypatch.setattr(
        sqlite3,
        "connect",
        lambda name, **more: connect(f"{path.as_uri()}?mode=ro", uri=True) if name == path else connect(name, **more),
    )
    with closing(Store.open()) as store:
        assert ("nothing will be saved" in store.notice, len(store.records()), win(store, waits=1)) == (True, 1, False)
    assert path.read_bytes() == SAMPLE.read_bytes()


def test_a_folder_that_cannot_be_made_does_not_stop_the_game(home):
    home.write_text("a file where the folder should be")
    with closing(Store.open()) as store:
        assert ("nothing will be saved" in store.notice, store.settings()) == (True, Settings())


def test_a_full_disk_is_reported_and_loses_nothing(store):
    win(store)
    store._connection.execute("PRAGMA max_page_count = 1")
    assert not win(store, Level("Other", drawn("S...E.")), waits=50_000)
    assert ("full" in store.notice, times(store)) == (True, [("Lane", 4)])


def test_data_from_a_newer_version_is_left_untouched(path):
    with closing(sqlite3.connect(path)) as newer:
        newer.execute(f"PRAGMA user_version = {database.VERSION + 1}")
    before = path.read_bytes()
    with closing(Store.open()) as store:
        assert ("newer" in store.notice, win(store)) == (True, False)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_setting_of_the_wrong_kind_is_the_default(store):
    store.save_settings(Settings(ghost=3, trail=False))
    assert store.settings() == Settings(trail=False)


def test_the_first_releases_save_file_opens_whole(path):
    path.write_bytes(SAMPLE.read_bytes())
    with closing(Store.open()) as store:
        recipe = Recipe("kruskal", 4, 3, seed=7, gems=1)
        maze = build(recipe).maze
        best = store.best(recipe, timed=True)
        assert (store.notice, store.records(), store.best(maze, timed=True)) == ("", [best], best)
        assert (best.name, best.ticks - best.par, store.best_run(best)[1]) == ("Sample", 50, (1,))
        assert store.rush_table() == [RushScore(1200, 2, "2026-12-25", False, 7)]
        assert store.daily_days() == {date(2026, 12, 25)}
        assert store.settings() == Settings(music=3, theme="light", keys={"HINT": [13]})
        assert read_replay(store.suspended().replay)[1].commands == ".."


def test_every_record_that_was_shown_survives_a_kill(home):
    assert survives_kills(3, home) > 0
