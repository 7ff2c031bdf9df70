"""Starts the process that runs a search file, stops it at its limits, and judges what it reports."""

import json
import os
import pickle
import signal
import subprocess
import sys
import time
from codecs import getincrementaldecoder
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

from game.core.model.errors import MazeError, stop_if_cancelled
from game.core.model.maze import Maze
from game.core.watch.own_search import Attempt, judge
from game.formats.replay import check_length
from game.storage.files import STANDARD_INPUT, read_file
from game.storage.search_files import DEFAULT_LIMITS, JOB, REPORT, STARTED, WORKER_FLAG, Limits

_START_SECONDS = 60  # for Python and numpy to load, which does not count against the search
_GRACE_SECONDS = 1  # for the process to notice its own time limit, and report
_FLOOD_BYTES = 1_000_000
_MAX_ERROR_LENGTH = 200


class Job(NamedTuple):
    """What the process is given."""

    file: str
    maze: Maze
    limits: Limits
    recorded: int  # how many expansions to record


def check_search_file(file: str) -> None:
    """Raise `MazeError` unless the name is that of a file which can be read."""
    if file == STANDARD_INPUT:
        raise MazeError("a search must be in a file: it cannot come from standard input")
    read_file(Path(file))


def run_search_file(file: str, maze: Maze, limits: Limits = DEFAULT_LIMITS, watched: int = 0) -> Attempt:
    """Return how a file's `search` does on a maze.

    To watch it, say how many expansions to record. Then the first of what it prints goes to stderr, too.
    """
    with TemporaryDirectory(prefix="mazedash-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / JOB).write_bytes(pickle.dumps(Job(str(Path(file).absolute()), maze, limits, watched)))
        status, printed = _run_process(folder, limits.seconds, echo=watched > 0)
        try:
            # JSON and not a pickle, so that nothing which the search wrote is run here.
            report = json.loads(read_file(folder / REPORT))
        except ValueError:
            report = {"error": _cause_of_death(status, limits)}
    moves, error = report.get("moves"), report.get("error")
    if error and printed > _FLOOD_BYTES:
        error += f", after printing {printed / 1e6:,.0f} MB"
    route = None
    if moves is not None:
        try:
            route = judge(maze, check_length(moves, maze))
        except MazeError as fault:
            error = f"wrong answer: {fault}"
    return Attempt(route, error and _one_line(error), report.get("expanded"), report.get("expansions", []), printed)


def out_of_time(limits: Limits) -> str:
    return f"passed the time limit of {limits.seconds:g} s"


def _run_process(folder: Path, seconds: float, echo: bool) -> tuple[int | None, int]:
    """Run the worker. Return its exit status, or None if it had to be stopped, and how many bytes it printed."""
    is_frozen = getattr(sys, "frozen", False)
    process = subprocess.Popen(
        [sys.executable, *([] if is_frozen else ["-P", "-m", "game"]), WORKER_FLAG, str(folder)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
        env=os.environ
        | {
            "PYTHONPATH": os.pathsep.join(sys.path),
            "PYTHONHASHSEED": "0",  # so that a search that picks from a set of strings gets the same mark each time
            "OPENBLAS_NUM_THREADS": "1",  # numpy would reserve memory for each core
        },
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    printed, decoder = 0, getincrementaldecoder("utf-8")("replace")

    def drain() -> None:
        nonlocal printed
        assert process.stdout
        with process.stdout as pipe:
            while chunk := pipe.read(1 << 16):
                if echo and printed < _FLOOD_BYTES and sys.stderr:
                    with suppress(OSError):
                        sys.stderr.write(decoder.decode(chunk))
                printed += len(chunk)

    (reader := Thread(target=drain, daemon=True)).start()
    try:
        _wait(process, _START_SECONDS, (folder / STARTED).exists)
        _wait(process, seconds + _GRACE_SECONDS, lambda: False)
        status = process.poll()
    finally:
        if sys.platform != "win32":  # there, the worker's job object ends whatever it started
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
    reader.join(_GRACE_SECONDS)
    return status, printed


def _wait(process: "subprocess.Popen[bytes]", seconds: float, is_ready: Callable[[], bool]) -> None:
    deadline = time.monotonic() + seconds
    while process.poll() is None and time.monotonic() < deadline and not is_ready():
        stop_if_cancelled()
        time.sleep(0.01)


def _cause_of_death(status: int | None, limits: Limits) -> str:
    if status is None:
        return out_of_time(limits)
    if status < 0:
        return f"crashed: its process was ended by signal {-status} ({signal.strsignal(-status)})"
    return f"its process exited with status {status} before it returned an answer"


def _one_line(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text[:_MAX_ERROR_LENGTH]).split())
