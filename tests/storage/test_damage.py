"""A damaged save file. `python -m tests.storage.test_damage [SEEDS]` tries every kind of damage and counts losses."""

import os
import random
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from game.core.level import Level
from game.core.run.run import Run
from game.storage.folder import data_folder
from game.storage.save import backups
from game.storage.save.rows import SavedGame, WinKind
from tests.storage.saves import SAMPLES, install, opened, rows_in, save_path, times, win
from tests.support.maps import drawn

PAGE = 4096
NEW = Level("New", drawn("S...E##"))


def overwritten(data, place, new):
    return data[:place] + new + data[place + len(new) :]


def flipped(data, rng, places, count=1):
    for place in rng.sample(places, count):
        data = overwritten(data, place, bytes([data[place] ^ rng.randrange(1, 256)]))
    return data


def in_use(data):
    return [place for place, byte in enumerate(data) if byte]


def any_page(data, rng):
    return rng.randrange(0, len(data), PAGE)


KINDS = {f"header byte {at}": lambda data, rng, at=at: flipped(data, rng, [at]) for at in range(100)} | {
    "no header": lambda data, rng: overwritten(data, 0, bytes(100)),
    "table definition": lambda data, rng: flipped(data, rng, [data.index(b"'integer'") + 3]),
    "zeroed page": lambda data, rng: overwritten(data, any_page(data, rng), bytes(PAGE)),
    "random page": lambda data, rng: overwritten(data, any_page(data, rng), rng.randbytes(PAGE)),
    "misplaced page": lambda data, rng: overwritten(data, any_page(data, rng), data[any_page(data, rng) :][:PAGE]),
    "page header": lambda data, rng: overwritten(data, any_page(data, rng), rng.randbytes(8)),
    "cut short": lambda data, rng: data[: rng.randrange(len(data))],
    "start cut off": lambda data, rng: data[rng.randrange(1, PAGE) :],
    "added to": lambda data, rng: data + rng.randbytes(1000),
    "line endings": lambda data, rng: data.replace(b"\n", b"\r\n"),
    "random": lambda data, rng: rng.randbytes(len(data)),
    "one byte long": lambda data, rng: data[:1],
    "empty": lambda data, rng: b"",
    "a changed byte": lambda data, rng: flipped(data, rng, in_use(data)),
    "a changed name": lambda data, rng: data.replace("ü17".encode(), "ü71".encode()),
    "50 changed bytes": lambda data, rng: flipped(data, rng, in_use(data), 50),
}


@cache
def played_folder():
    """Return the files left by a launch that set records over many pages, by their paths in the data folder."""
    install("database-3.db")
    with opened() as store:
        for number in range(60):
            maze = drawn("S...E" + "." * number)
            store.record(Level(f"ü{number}", maze), Run(maze, "." * number * 4 + "RRRR"), 4, WinKind.TRIAL)
    return {path.relative_to(data_folder()): path.read_bytes() for path in data_folder().rglob("*.db")}


def install_played():
    files = played_folder()
    shutil.rmtree(data_folder(), ignore_errors=True)
    for name, data in files.items():
        (data_folder() / name).parent.mkdir(parents=True, exist_ok=True)
        (data_folder() / name).write_bytes(data)
    return save_path().read_bytes()


def results():
    rows = rows_in(save_path())
    return {row for table in ("bests", "scores", "dailies") for row in rows[table]}


def after_damage(kind, seed):
    """Return whether the game saves again, and how many earlier records, scores and days are lost or changed."""
    sound, before = install_played(), results()
    save_path().write_bytes(KINDS[kind](sound, random.Random(f"{kind} {seed}")))
    with opened() as store:
        win(store, NEW)
    with opened() as store:
        saves = ("New", 4) in times(store) and not store.notice
    return saves, len(before - results())


@pytest.mark.parametrize("kind", [*(f"header byte {at}" for at in (0, 16, 18, 20, 59, 60, 63)), *list(KINDS)[100:]])
def test_after_damage_the_game_saves_again_and_no_record_is_lost(kind):
    assert after_damage(kind, seed=0) == (True, 0)


@pytest.mark.parametrize("sample", ["database-1-played.db", "database-2.db"])
@pytest.mark.parametrize("place", [0, 18, 60, 63])
def test_a_damaged_header_costs_nothing_even_with_no_backup(sample, place):
    save_path().write_bytes(overwritten(install(sample), place, b"\x07"))
    with opened() as store:
        assert ("damaged" in store.notice, len(store.records()), win(store, NEW)) == (True, 8, True)


def test_what_is_newer_than_the_backup_is_merged_with_it(monkeypatch):
    with opened() as store:
        win(store, waits=2)
        for key in "ab":
            store.suspend(SavedGame(key, "older", "{}", ""))
    monkeypatch.setattr(backups, "add", lambda *_: None)
    with opened() as store:
        win(store)
        store.suspend(SavedGame("a", "newer", "{}", ""))
    save_path().write_bytes(overwritten(save_path().read_bytes(), 0, bytes(100)))
    with opened() as store:
        assert (times(store), [game.name for game in store.suspended_games()]) == ([("Lane", 4)], ["newer", "older"])


def test_each_win_is_backed_up_at_once_and_a_damaged_backup_is_passed_over():
    with opened() as store:
        for waits in range(5, 0, -1):
            win(store, waits=waits)
            store.flush()
        newest, *older = backups.newest_first(save_path())
        assert [rows_in(copy.path)["bests"][0][4] for copy in (newest, *older)] == [5, 6, 7]
    save_path().write_bytes(b"damaged")
    newest.path.write_bytes(newest.path.read_bytes().replace(b"Lane", b"Lame"))
    with opened() as store:
        assert times(store) == [("Lane", 6)]


def test_a_save_that_was_edited_with_sqlite_is_not_taken_for_damaged():
    with opened() as store:
        win(store)
    with closing(sqlite3.connect(save_path())) as file, file:
        file.execute("UPDATE bests SET name = 'Road'")
    with opened() as store:
        assert (store.notice, times(store)) == ("", [("Road", 4)])


def test_a_missing_file_is_restored():
    with opened() as store:
        win(store)
    save_path().unlink()
    with opened() as store:
        assert ("restored" in store.notice, times(store)) == (True, [("Lane", 4)])


@pytest.mark.parametrize("damaged", [b"text " * 99, b"x", (SAMPLES / "database-1.db").read_bytes()[:5000]], ids=len)
def test_a_damaged_file_is_kept_and_never_overwritten(home, damaged):
    save_path().with_name("mazedash.damaged-1.db").write_bytes(b"earlier")
    save_path().write_bytes(damaged)
    with opened() as store:
        assert ("damaged-2" in store.notice, "lost" in store.notice, win(store)) == (True, True, True)
    assert [file.read_bytes() for file in sorted(home.glob("*damaged*"))] == [b"earlier", damaged]


def test_one_damaged_letter_hides_no_other_game():
    save_path().write_bytes(install("database-2.db").replace(b'"commands": "RR"', b'"commands": "R\xff"'))
    with opened() as store:
        assert len(store.suspended_games()) == 2


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MAZEDASH_HOME"] = str(Path(folder, "home"))
        seeds = range(int(sys.argv[1]) if sys.argv[1:] else 1)
        trials = {(kind, seed): after_damage(kind, seed) for kind in KINDS for seed in seeds}
    failures = {trial: outcome for trial, outcome in trials.items() if outcome != (True, 0)}
    print(f"{len(trials) - len(failures)} of {len(trials)} saved again and lost nothing", *failures.items(), sep="\n")
