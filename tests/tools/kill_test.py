"""Kills a process at random moments while it makes every kind of save: `python -m tests.tools.kill_test [KILLS]`."""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

from game.core.level import Level
from game.core.run.run import Run
from game.formats.replay import read_replay, write_replay
from game.storage.files import export, write_file
from game.storage.folder import data_folder
from game.storage.levels.library import open_file
from game.storage.save.rows import SavedGame, Score, WinKind
from game.storage.save.settings import Settings
from game.storage.save.store import Store
from tests.storage.saves import install
from tests.support.maps import drawn

FIRST_DAY = date(2030, 1, 1).toordinal()


def lane(number):
    return Level(str(number), drawn("S" + "." * number + "E"))


def save_everything(store, number):
    level, day = lane(number), date.fromordinal(FIRST_DAY + number)
    run = Run(level.maze, "R" * (number + 1))
    for kind in WinKind:
        store.record(level, run, number + 1, kind)
    store.add_score("kills", Score(number, 1, day.isoformat(), False, number))
    store.add_daily(day)
    store.suspend(SavedGame(str(number % 3), level.name, "{}", write_replay(level, run)))
    store.back_up("live", lambda: SavedGame("live", level.name, "{}", write_replay(level, run)))
    store.keep_draft("draft", level.name)
    store.remember("number", number)
    store.save_settings(Settings(keys={"HINT": [number]}))
    export(level, data_folder() / "level.toml")
    write_file(data_folder() / "run.replay", write_replay(level, run).encode())


def check_everything(store, saved):
    """What is overwritten each time must be whole, and no older than the last that was saved."""
    for number in saved:
        maze = lane(number).maze
        assert store.best(maze, timed=True).ticks == store.best(maze, timed=False).ticks == number + 1
    assert {date.fromordinal(FIRST_DAY + number) for number in saved} <= store.daily_days()
    latest = [
        store.scores("kills")[0].score,
        *(read_replay(game.replay)[0].name for game in store.suspended_games(2)),
        store.drafts()["draft"],
        store.recall("number", 0),
        store.settings().keys["HINT"][0],
        *(open_file(data_folder() / name)[0].name for name in ("level.toml", "run.replay")),
    ]
    assert min(map(int, latest)) >= max(saved)


def save_for_ever():
    """A round counts as saved once it has been printed."""
    store = Store()
    for number in count(store.recall("number", 0) + 1):
        save_everything(store, number)
        assert not store.flush()
        print(number, flush=True)


def migrate_for_ever():
    print(0, flush=True)
    while True:
        write_file(data_folder() / "mazedash.db", data_folder().joinpath("released").read_bytes())
        Store().close()


def killed(function, seconds):
    """Run a function of this module in a process, kill it, and return the numbers that it printed."""
    command = [sys.executable, "-c", f"from tests.tools.kill_test import {function}; {function}()"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as saver:
        first = saver.stdout.readline()
        time.sleep(seconds)
        saver.kill()
        return {int(number) for number in [first, *saver.stdout.read().split()]}


def survives_kills(kills, home):
    """Return the number of rounds that were saved."""
    rng, saved = random.Random(0), set()
    os.environ["MAZEDASH_HOME"] = str(home)
    released = install("database-1-played.db")
    data_folder().joinpath("released").write_bytes(released)
    for _ in range(kills // 2):
        killed("migrate_for_ever", rng.uniform(0, 0.05))
        with closing(Store()) as store:
            assert (store.notice, len(store.records())) == ("", 8)
    for _ in range(kills - kills // 2):
        saved |= killed("save_for_ever", rng.uniform(0, 0.05))
        with closing(Store()) as store:
            assert not store.notice
            check_everything(store, saved)
    return len(saved)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(survives_kills(int(sys.argv[1]) if sys.argv[1:] else 100, folder), "rounds were saved, and none was lost")
