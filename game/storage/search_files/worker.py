"""The process in which one search file runs on one maze."""

import io
import json
import os
import pickle
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from types import ModuleType
from typing import NoReturn

from game.core.watch.own_search import RecordingProblem
from game.storage.search_files import JOB, REPORT, STARTED
from game.storage.search_files.memory_limit import is_over_limit, limit_memory
from game.storage.search_files.runner import Job, out_of_time

_SPARE_BYTES = 16 * 2**20  # given back when memory runs out, so that the report can still be written


class _RuleError(BaseException):
    """The file did something that a search may not do. It is no `Exception`, so that the file does not swallow it."""


class _NoInput(io.TextIOBase):
    def read(self, *_: object) -> NoReturn:
        raise _RuleError("tried to read standard input, but a search is given only its problem")

    readline = read


def work(folder_name: str) -> NoReturn:
    """Run the job in a folder, write the report there, and end the process."""
    folder = Path(folder_name)
    job: Job = pickle.loads((folder / JOB).read_bytes())
    problem, reporting = RecordingProblem(job.maze, job.recorded), Lock()
    out_of_memory = f"passed the memory limit of {job.limits.megabytes} MB"

    def finish(moves: str | None = None, error: str | None = None) -> NoReturn:
        reporting.acquire()  # never released: the search and the watchdog may both get here
        try:
            if is_over_limit(job.limits.megabytes):  # since the watchdog last looked
                moves, error = None, out_of_memory
            report = {"moves": moves, "error": error, "expanded": problem.expanded, "expansions": problem.expansions[:]}
            (folder / REPORT).write_text(json.dumps(report), "ascii")
            for stream in (sys.stdout, sys.stderr):
                stream.flush()
        finally:
            os._exit(0)  # whatever threads the search left running

    def watchdog() -> NoReturn:
        deadline = time.monotonic() + job.limits.seconds
        while time.monotonic() < deadline:
            with suppress(MemoryError):
                if is_over_limit(job.limits.megabytes):
                    finish(error=out_of_memory)
                time.sleep(0.02)
        spare.clear()
        finish(error=out_of_time(job.limits))

    spare = [bytes(_SPARE_BYTES)]
    Thread(target=watchdog, daemon=True).start()
    limit_memory(job.limits.megabytes)
    (folder / STARTED).touch()
    try:
        moves = _search(Path(job.file), problem)
    except MemoryError:
        spare.clear()
        finish(error=out_of_memory)
    except BaseException as error:
        finish(error=_cause(error, job.file))
    finish(moves)


def _search(file: Path, problem: RecordingProblem) -> str | None:
    """Run the file as a module that can import its neighbours, and return what its `search` returns."""
    sys.stdin, sys.argv, sys.dont_write_bytecode = _NoInput(), [str(file)], True
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # so that no letter is one that cannot be printed
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    sys.path.insert(0, str(file.parent))
    module = sys.modules["search_file"] = ModuleType("search_file")
    module.__file__ = str(file)
    exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
    if not callable(search := getattr(module, "search", None)):
        raise _RuleError("the file defines no function search(problem)")
    moves = search(problem)
    if not isinstance(moves, str | None):
        raise _RuleError(f"returned a value of type {type(moves).__name__}, not a string of commands or None")
    return moves


def _cause(error: BaseException, file: str) -> str:
    """Return what went wrong, with the last line of the file that was running."""
    if isinstance(error, _RuleError):
        return str(error)
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    where = f" at line {lines[-1]}" if lines else ""
    if isinstance(error, SystemExit):
        return f"called sys.exit{where}, and returned no answer"
    return f"crashed{where}: {type(error).__name__}: {error}".removesuffix(": ")
