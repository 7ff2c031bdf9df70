"""The line under a designer's maze that shows what `mazedash check` finds."""

from collections.abc import Iterator
from typing import Any

from pygame import FRect

from game.core.i18n import tr
from game.core.run.solved_level import SolvedLevel
from game.core.search.check import MECHANICS, BestTimes, lacks_switch
from game.ui.jobs import Job, Jobs
from game.ui.look.canvas import Canvas, Size, disc
from game.ui.look.theme import Colour, Theme

_REST_SECONDS = 0.3  # for which a level must stay as it is, so that no search runs during a stroke
_DOT, _GAP = 16, 26


class LiveFindings:
    """Checks one solved level on a thread: first whether it is fair, and then which mechanics it uses."""

    HEIGHT = 26

    def __init__(self, solved: SolvedLevel, jobs: Jobs) -> None:
        self._jobs, self._times = jobs, BestTimes(solved.solver)
        self._lacks_switch = lacks_switch(solved.level.maze)
        self._has_route = solved.best is not None
        self._is_unwinnable = solved.proven and not self._has_route
        self._job: Job[Any] | None = None
        self._rested = 0.0
        self._has_judged = False
        self.fair: bool | None = None  # None until it is proven
        self._used: dict[str, bool | None] | None = None

    @property
    def is_done(self) -> bool:
        return self._used is not None or not self._has_route

    def update(self, seconds: float) -> None:
        self._rested += seconds
        if self._job and self._job.running:
            self._job.poll(0)
        elif self.is_done or self._rested < _REST_SECONDS:
            pass
        elif self._has_judged:
            self._job = self._jobs.start(lambda: dict(self._times.mechanics_used()), self._set_used, self._give_up)
        else:
            self._job = self._jobs.start(lambda: self._times.fair, self._set_fair, self._give_up)

    def pause(self) -> None:
        """Stop searching until the next update."""
        if self._job:
            self._job.cancel()
        self._job = None

    def remarks(self, theme: Theme) -> Iterator[tuple[str, Colour]]:
        """Yield each finding so far, with its colour."""
        if self._is_unwinnable:
            yield tr("Nobody can win it"), theme.bad
        elif self.fair:
            yield tr("Fair: a careful player can win"), theme.good
        elif self.fair is False:
            yield tr("Unfair: a player who pauses at junctions cannot win"), theme.bad
        elif self._has_judged:
            yield tr("Not proven fair"), theme.hint
        if self._lacks_switch:
            yield tr("A gate has no switch"), theme.bad
        if unused := self._titles(False):
            yield tr("Unused: {things}", things=unused), theme.hint
        if undecided := self._titles(None):
            yield tr("Too hard to check: {things}", things=undecided), theme.dim
        if self._used and all(self._used.values()):
            yield tr("Nothing is unused"), theme.good
        if not self.is_done:
            yield tr("Checking…"), theme.dim

    def draw(self, canvas: Canvas, box: FRect) -> None:
        """Draw the findings on one line, or one under another if they are too long and the box is tall enough."""
        remarks = list(self.remarks(canvas.theme))
        width = sum(canvas.measure(text, Size.SMALL) + _DOT + _GAP for text, _ in remarks) - _GAP
        lines = max(1, min(len(remarks), int(box.height / self.HEIGHT))) if width > box.width else 1
        for number in range(lines):
            line = FRect(box.left, box.top + number * self.HEIGHT, box.width, self.HEIGHT)
            _draw_line(canvas, line, remarks[number : number + 1 if number < lines - 1 else None])

    def _titles(self, answer: bool | None) -> str:
        return ", ".join(tr(MECHANICS[name].title) for name, used in (self._used or {}).items() if used is answer)

    def _set_fair(self, fair: bool | None) -> None:
        self.fair, self._has_judged = fair, True

    def _set_used(self, used: dict[str, bool | None]) -> None:
        self._used = used

    def _give_up(self, cause: str) -> None:
        self._has_judged, self._used = True, {}


def _draw_line(canvas: Canvas, line: FRect, remarks: list[tuple[str, Colour]]) -> None:
    widths = [canvas.measure(text, Size.SMALL) + 1 for text, _ in remarks]
    spacing = len(remarks) * (_DOT + _GAP) - _GAP
    squeeze = min(1, (line.width - spacing) / max(1, sum(widths)))
    x = line.centerx - (squeeze * sum(widths) + spacing) / 2
    for (text, colour), width in zip(remarks, widths, strict=True):
        canvas.image(disc(round(4 * canvas.scale), colour), (x + 4, line.centery))
        x = canvas.text(text, (x + _DOT, line.centery), Size.SMALL, colour, width=squeeze * width).right + _GAP
