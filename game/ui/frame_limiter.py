"""When each frame begins."""

import time


class FrameLimiter:
    """pygame's clock counts whole milliseconds, so it makes 62 frames of 60."""

    def __init__(self) -> None:
        self._began = self._due = time.perf_counter()

    def wait(self, period: float) -> float:
        """Sleep until a frame is due, and give the time since the last. After a wait for vsync it is due already."""
        now = time.perf_counter()
        self._due = max(self._due + period, now)
        time.sleep(self._due - now)
        before, self._began = self._began, time.perf_counter()
        return self._began - before
