"""`Loading`, a scene that shows a progress bar while a job runs. Esc cancels the job."""

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from game.core.i18n import tr
from game.ui.input.actions import Action, Input, Press
from game.ui.look.canvas import Canvas, Size
from game.ui.shell.scene import Scene
from game.ui.widgets.prompts import Prompt

T = TypeVar("T")
QUIET_SECONDS = 0.2  # a job shorter than this would only make the screen flicker
_POLL_SECONDS = 0.03  # nothing else is moving


class Loading(Scene, Generic[T]):
    """Runs a job in the background, and passes its result on."""

    def __init__(self, below: Scene, label: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        super().__init__(below.shell)
        self._below, self._label, self._then = below, label, then
        self._job = self.jobs.start(work, self._done, self._failed)
        self._seconds = 0.0

    def _done(self, result: T) -> None:
        self.stack.close(self, fade=False)
        self._then(result)

    def _failed(self, cause: str) -> None:
        self.stack.close(self, fade=False)
        self.feedback.complain(cause)

    def handle(self, event: Input) -> None:
        if event == Press(Action.BACK):
            self.stack.close(self)

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        self._job.poll(_POLL_SECONDS)

    def prompts(self) -> list[Prompt]:
        return self._below.prompts() if self._seconds < QUIET_SECONDS else [Prompt(Action.BACK, tr("Cancel"))]

    def draw(self, canvas: Canvas) -> None:
        if self._seconds < QUIET_SECONDS:
            self._below.draw(canvas)
            return
        bar = FRect(0, 0, 420, 10).move_to(center=canvas.body.center)
        canvas.text(self._label, (bar.centerx, bar.top - 36), Size.HEADING, anchor="center", width=800)
        canvas.panel(bar, canvas.theme.focus)
        # A search does not know how much is left, so the bar sweeps and the seconds count.
        sweep = (1 - math.cos(3 * self._seconds)) / 2
        canvas.panel(FRect(bar.left + sweep * (bar.width - 110), bar.top, 110, bar.height), canvas.theme.accent)
        elapsed = tr("{seconds:.1f} s", seconds=self._seconds)
        canvas.text(elapsed, (bar.centerx, bar.bottom + 28), Size.SMALL, canvas.theme.dim, "center")
