"""Wins a time trial in the Windows build with real key presses. Run by .ci/windows, which starts Wine and Xvfb."""

import json
import os
import subprocess
import sys
import time
from itertools import groupby
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory

# Each straight of the route ends at a wall with a way to either side, so the runner waits there for a late key.
MAZE = """\
###########
#     # #E#
##### # # #
#S    #   #
##### # # #
#       # #
####### # #
#       # #
###########
"""
KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
FOLDER = Path(sys.argv[1])
TRIES = 4


def ask(*arguments: str):
    line = ["wine", FOLDER / "mazedash.com", *arguments, "--json"]
    answer = subprocess.run(line, input="", capture_output=True, text=True)
    return json.loads(answer.stdout) if answer.returncode == 0 else sys.exit(f"{arguments} failed: {answer.stderr}")


def xdotool(*arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], check=True, timeout=120)


def play(moves: str, pause: float) -> None:
    xdotool("search", "--sync", "--onlyvisible", "--name", "^Maze Dash", "windowfocus")
    time.sleep(2 * pause)
    xdotool("key", "r")  # start afresh, whatever the last try left
    time.sleep(3 * pause)  # the countdown
    for move, _ in groupby(moves):
        xdotool("key", KEYS[move])
        time.sleep(pause)


with TemporaryDirectory() as home:
    os.chdir(home)
    os.environ["MAZEDASH_HOME"] = f"Z:{home}"
    Path("maze.txt").write_text(MAZE)
    route = ask("solve", "maze.txt")
    assert ask("records") == []
    line = ["wine", FOLDER / "mazedash.exe", "play", "maze.txt", "--time-trial"]
    with subprocess.Popen(line, stdin=PIPE, stdout=PIPE, stderr=subprocess.STDOUT) as game:
        try:
            for slowness in range(1, TRIES + 1):  # a busy machine plays slowly
                play(route["moves"], pause=1.5 * slowness)
                if records := ask("records"):
                    break
        finally:
            game.kill()
        if not records:
            sys.exit(f"the built game recorded no win\n{game.stdout.read().decode(errors='replace')}")
    assert records[0]["ticks"] >= route["ticks"], "a win faster than the proven best"
    print(f"won in the built game: {records[0]}")
