"""The main menu's backdrop, in which the solver outruns three foes in one maze after another."""

from functools import cache, partial

from pygame import FRect

from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.model.rules import TICKS_PER_SECOND
from game.core.run.run import Run
from game.core.run.solved_level import prepare
from game.storage.save.settings import Settings
from game.ui.actors.run_view import RunView
from game.ui.feedback import Feedback
from game.ui.jobs import Job
from game.ui.look.canvas import CachedLayer, Canvas

_SPEED = 0.5  # slow enough to follow from the corner of an eye
_OPENING_SECONDS = 0.6  # before the runner sets off
_chase = partial(Recipe, "kruskal", height=8, loops=0.35, ends="farthest", gems=4, dashes=1, pellets=1, hunter=1)
# Each is quick to solve, and has close calls or knockouts.
TALL_CHASES = (
    _chase(width=7, seed=5, guard=1, wraith=1),
    _chase(width=7, seed=3, guard=1, wraith=1),
    _chase(width=7, seed=5, guard=1, minotaur=1),
)
WIDE_CHASES = (
    _chase(width=10, seed=1, minotaur=1, wraith=1),
    _chase(width=10, seed=3, guard=1, wraith=1),
    _chase(width=10, seed=5, guard=1, wraith=1),
)


class ChaseBackdrop:
    """Makes chases in the background and plays them behind the menu."""

    def __init__(self, settings: Settings, feedback: Feedback) -> None:
        self._settings, self._feedback = settings, feedback
        self._job: Job[tuple[Level, Run]] | None = None
        self._still = CachedLayer()
        self._shown = 0  # how many chases have begun
        self._seconds = 0.0
        self.view: RunView | None = None

    def update(self, seconds: float, box: FRect) -> None:
        if not self.view or self.view.settled:
            if not self._job:
                chases = WIDE_CHASES if box.width > box.height else TALL_CHASES
                task = partial(_solved, chases[self._shown % len(chases)])
                self._job = Job(task, self._begin, self._feedback.complain)
            self._job.poll(0)
        elif not self._settings.reduced_motion:
            self._seconds += seconds
            ticks = max(0, self._seconds - _OPENING_SECONDS) * _SPEED * TICKS_PER_SECOND
            self.view.update(seconds, min(ticks, self.view.run.state.tick))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        def paint() -> None:
            if self.view:
                with self.view.showing(canvas, box):
                    pass

        if self._settings.reduced_motion:
            self._still.draw(canvas, box, self._shown, paint)
        else:
            paint()

    def _begin(self, chase: tuple[Level, Run]) -> None:
        level, run = chase
        self.view = RunView(level, self._settings, self._feedback, overview=True, audible=False)
        self.view.start(run, 0)
        self._job, self._seconds, self._shown = None, 0, self._shown + 1


@cache  # so that an idle menu runs no solver
def _solved(recipe: Recipe) -> tuple[Level, Run]:
    solved = prepare(build(recipe))
    assert solved.best  # foes are placed only where the level can still be won
    return solved.level, Run(solved.level.maze, solved.best.moves)
