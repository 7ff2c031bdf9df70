"""Runs long work on a thread, so that the core needs no slicing and the frames go on."""

import sys
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Generic, TypeVar

from game.core.model.errors import cancel_token
from game.ui.failures import explain

T = TypeVar("T")
_LONGEST_PAUSE = 0.05  # seconds
# A frame gives up the interpreter at many calls into numpy and SDL, and would wait the usual 5 ms for it each time.
# Windows rounds this down to whole milliseconds, and at 0 every waiting thread spins.
sys.setswitchinterval(0.001)
_unpaused = threading.Event()
_unpaused.set()


@contextmanager
def jobs_paused() -> Iterator[None]:
    """Hold every job at its next check for cancellation, so that a frame need not wait for the interpreter.

    The pause lapses after a moment, so waiting for a job inside this block cannot hang the game.
    """
    _unpaused.clear()
    try:
        yield
    finally:
        _unpaused.set()


def once(task: Callable[[], T]) -> Callable[[], T]:
    """Return the task with its result cached. A job that asks while another is working on it waits for that one."""
    cached, lock = cache(task), threading.Lock()

    def shared() -> T:
        with lock:
            return cached()

    return shared


class Job(Generic[T]):
    """A task on a thread. `poll` calls `done` with its result, or `failed` with the cause. Dropping it cancels it.

    A scene starts its jobs through its `Jobs`.
    The task must not draw, nor touch the save file: both belong to the main thread.
    """

    frame_seconds = 1 / 60  # the main loop keeps this true

    def __init__(
        self, task: Callable[[], T], done: Callable[[T], object], failed: Callable[[str], object] | None = None
    ) -> None:
        self._done, self._failed = done, failed
        self.running = True
        self._outcome: list[T | Exception] = []  # filled by the thread
        cancelled = threading.Event()
        self.cancel = weakref.finalize(self, cancelled.set)
        # A daemon, unlike an executor's thread, does not keep the game from closing.
        self._thread = threading.Thread(target=_run, args=(task, cancelled, self._outcome), daemon=True)
        self._thread.start()

    def poll(self, timeout: float | None = None) -> None:
        """Call back if the task has ended. By default, wait part of a frame, so that a quick result shows at once."""
        self._thread.join(0.2 * Job.frame_seconds if timeout is None else timeout)
        if self.running and self.cancel.alive and self._outcome:
            self.running, (outcome,) = False, self._outcome
            if not isinstance(outcome, Exception):
                self._done(outcome)
            elif self._failed:
                self._failed(explain(outcome))
            else:
                raise outcome


class Jobs:
    """A scene's jobs, which the stack cancels when it closes the scene.

    Dropping the scene would not be enough: it and a job's callbacks are a reference cycle.
    """

    def __init__(self) -> None:
        self._started: weakref.WeakSet[Job[Any]] = weakref.WeakSet()

    def start(
        self, task: Callable[[], T], done: Callable[[T], object], failed: Callable[[str], object] | None = None
    ) -> Job[T]:
        """Start a job. The caller keeps it and polls it."""
        self._started.add(job := Job(task, done, failed))
        return job

    def cancel(self) -> None:
        for job in self._started:
            job.cancel()


def _is_cancelled_after_pause(cancelled: threading.Event) -> bool:
    if not _unpaused.is_set() and not _unpaused.wait(_LONGEST_PAUSE):
        _unpaused.set()
    return cancelled.is_set()


def _run(task: Callable[[], T], cancelled: threading.Event, outcome: list[T | Exception]) -> None:
    cancel_token.set(lambda: _is_cancelled_after_pause(cancelled))
    try:
        outcome.append(task())
    except Exception as error:
        outcome.append(error)
