"""Kills a process at random moments while it saves: `python -m tests.kill_test [KILLS]`."""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path

from game.core.level import Level
from game.core.play.run import Run
from game.storage.store import Store
from tests.maps import drawn


def save_for_ever():
    """A record counts as shown once it has been printed, as the results follow the save."""
    store = Store.open()
    for length in count(len(store.records()) + 1):
        maze = drawn("S" + "." * length + "E")
        if store.add_win(Level(str(length), maze), Run(maze, "R" * (length + 1)), length + 1, timed=True):
            print(length, flush=True)


def survives_kills(kills, home):
    """Gives the number of records that were shown."""
    dice, shown = random.Random(0), set()
    os.environ["MAZEDASH_HOME"] = str(home)
    command = [sys.executable, "-c", "from tests.kill_test import save_for_ever; save_for_ever()"]
    for _ in range(kills):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parent.parent) as saver:
            shown.add(saver.stdout.readline().strip())
            time.sleep(dice.uniform(0, 0.03))
            saver.kill()
            shown.update(saver.stdout.read().split())
        with closing(Store.open()) as store:
            assert not store.notice
            assert shown <= {record.name for record in store.records()}
    return len(shown)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(
            survives_kills(int(sys.argv[1]) if sys.argv[1:] else 100, folder), "records were shown, and none was lost"
        )
