"""The main menu's backdrop, in which one maze after another is carved and solved."""

from collections.abc import Iterator
from itertools import count, cycle

from pygame import FRect

from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.run.solved_level import prepare
from game.core.watch.views import FIRST_VIEW, View
from game.storage.save.settings import Settings
from game.ui.feedback import Feedback
from game.ui.jobs import Job
from game.ui.look.canvas import Canvas
from game.ui.scenes.auto_solve.pane import Pane
from game.ui.scenes.auto_solve.stage import Stage

_STEPS_A_SECOND = 110
_CELL = 52  # layout units


class SolvingBackdrop:
    def __init__(self, settings: Settings, feedback: Feedback) -> None:
        self._settings, self._feedback = settings, feedback
        self._recipes: Iterator[tuple[int, str]] = zip(count(1), cycle(GENERATORS))
        self._panes: list[Pane] = []
        self._job: Job[list[Pane]] | None = None
        self._position = 0.0

    def update(self, seconds: float, box: FRect) -> None:
        if not self._panes:
            if not (self._job and self._job.running):
                self._job = Job(lambda: self._prepare(box), self._panes.extend, self._feedback.complain)
            self._job.poll()
        elif self._settings.reduced_motion:
            self._panes[:] = self._panes[-1:]
            self._panes[0].seek(self._panes[0].steps)
        else:
            pane = self._panes[0]
            self._position += seconds * _STEPS_A_SECOND
            pane.seek(int(self._position))
            if pane.step == pane.steps and not pane.advance_run(seconds, 1.5):
                self._panes.pop(0)
                self._position = 0

    def draw(self, canvas: Canvas, box: FRect) -> None:
        if self._panes:
            self._panes[0].draw(canvas, box)

    def _prepare(self, box: FRect) -> list[Pane]:
        seed, algorithm = next(self._recipes)
        recipe = Recipe(algorithm, int(box.width / _CELL) + 1, int(box.height / _CELL) + 1, seed)
        solved = prepare(build(recipe))
        silent = Feedback()
        panes = [Stage(solved, view, self._settings, silent).focus for view in (View((algorithm,)), FIRST_VIEW)]
        for pane in panes:
            pane.shows_numbers = False
        return panes
