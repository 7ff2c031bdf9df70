"""Runs long work a slice at a time, between frames."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.core.errors import MazeError
from game.core.work import Work

T = TypeVar("T")
SLICE_SECONDS = 0.007


class Job(Generic[T]):
    """Calls `done` with the result, or `failed` with the cause. To cancel it, drop it."""

    def __init__(self, work: Work[T], done: Callable[[T], object], failed: Callable[[str], object]) -> None:
        self._work, self._done, self._failed = work, done, failed
        self.running = True

    def advance(self, seconds: float = SLICE_SECONDS) -> None:
        deadline = time.perf_counter() + seconds
        while self.running and time.perf_counter() < deadline:
            try:
                next(self._work)
            except StopIteration as end:
                self.running = False
                self._done(end.value)
            except MazeError as error:
                self.running = False
                self._failed(str(error))


def in_thread(task: Callable[[], T]) -> Work[T]:
    """For work that cannot yield, such as decoding a picture. If it is dropped, the thread still runs to its end."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(task())
        except Exception as error:
            outcome.set_exception(error)

    # A daemon, unlike an executor's thread, does not keep a cancelled game from closing.
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    while not outcome.done():
        thread.join(0.002)
        yield
    return outcome.result()
