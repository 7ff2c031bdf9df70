"""Runs long work on a thread, so that the core needs no slicing and the frames go on."""

import sys
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.core.model.cancelling import called_off
from game.core.model.errors import MazeError

T = TypeVar("T")
# A frame gives up the interpreter at many calls into numpy and SDL, and would wait the usual 5 ms for it each time.
sys.setswitchinterval(0.0005)


class Job(Generic[T]):
    """`poll` calls `done` with the result, or `failed` with the cause. To cancel a job, drop it or call `cancel`.

    The task must not draw, nor touch the save file: both belong to the main thread.
    """

    frame_seconds = 1 / 60  # the main loop keeps this true

    def __init__(
        self, task: Callable[[], T], done: Callable[[T], object], failed: Callable[[str], object] | None = None
    ) -> None:
        self._done, self._failed = done, failed
        self.running = True
        self._outcome: Future[T] = Future()
        flag = threading.Event()
        self.cancel = weakref.finalize(self, flag.set)
        # A daemon, unlike an executor's thread, does not keep the game from closing.
        self._thread = threading.Thread(target=_run, args=(task, flag, self._outcome), daemon=True)
        self._thread.start()

    def poll(self, patience: float | None = None) -> None:
        """Waits for most of a frame, or as told, so that a quick job's result shows in this very frame."""
        self._thread.join(0.7 * Job.frame_seconds if patience is None else patience)
        if self.running and self.cancel.alive and self._outcome.done():
            self.running = False
            try:
                result = self._outcome.result()
            except MazeError as error:
                if not self._failed:
                    raise
                self._failed(str(error))
            else:
                self._done(result)


def _run(task: Callable[[], T], flag: threading.Event, outcome: Future[T]) -> None:
    called_off.set(flag)
    try:
        outcome.set_result(task())
    except Exception as error:
        outcome.set_exception(error)
