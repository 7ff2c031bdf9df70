"""Draws the player's route, a card for each of the largest losses of time, and the best route once it is asked for."""

from pygame import FRect

from game.core.coach.debrief import Cause, Lesson, debrief
from game.core.i18n import phrase, tr
from game.core.run.run import Run, time_text
from game.core.run.solved_level import SolvedLevel
from game.ui.board.preview import RouteMap, badge
from game.ui.jobs import Jobs
from game.ui.look.canvas import CachedLayer, Canvas, Size
from game.ui.widgets.hud import seconds_text

_CARDS, _LETTERS = 3, "ABC"  # the gems have the numbers
_CARD_HEIGHT, _LEGEND_HEIGHT, _GAP = 104, 30, 10
ADVICE = {
    Cause.HESITATION: (phrase("Stopping"), phrase("Press each turn before its junction, and you never stop.")),
    Cause.WRONG_TURN: (phrase("Wrong turns"), phrase("Trace the way with your eyes before you start.")),
    Cause.LONG_WAY: (phrase("A longer way"), phrase("There is a shorter way from the mark.")),
    Cause.GEM_ORDER: (phrase("Gem order"), phrase("The gems can be taken in a quicker order.")),
    Cause.MUD: (phrase("Mud"), phrase("Going round it was quicker than wading.")),
    Cause.PORTAL: (phrase("A missed portal"), phrase("The portal was quicker than the walk.")),
    Cause.MISPLACED_DASH: (phrase("The wrong wall"), phrase("A dash saves more at another wall.")),
    Cause.UNUSED_DASH: (phrase("An unused dash"), phrase("Jumping a wall is quicker than going round.")),
    Cause.FOES: (phrase("Held up by a foe"), phrase("There was a quicker way past it.")),
    Cause.HINTS: (phrase("Hints"), phrase("Each adds 3 s. Now you know the way.")),
}
# Thinking costs nothing in turn-based play: only the wait key does.
_TURN_BASED_ADVICE = ADVICE | {
    Cause.HESITATION: (phrase("Extra waits"), phrase("Each wait costs a tick, and these were not needed.")),
    Cause.WRONG_TURN: (phrase("Wrong turns"), phrase("Undo a wrong turn, and it costs nothing.")),
    Cause.HINTS: (phrase("Hints"), phrase("Each adds 48 ticks. Now you know the way.")),
}


class DebriefView:
    """The part of the results that shows the route and where it lost time."""

    def __init__(self, solved: SolvedLevel, run: Run, jobs: Jobs) -> None:
        self._solved, self._run = solved, run
        self.shows_best = False  # finding it is the game, so it is not given away
        self._routes: RouteMap | None = None
        self.lessons: list[Lesson] | None = None  # until the job is done
        self._status = tr("Finding where the time went…")
        self._job = jobs.start(self._analyse, self._done, self._failed)
        self._map = CachedLayer()  # a long route is slow to draw

    def update(self) -> None:
        self._job.poll()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        theme, lessons = canvas.theme, self.lessons or []
        cards = box.move_to(height=_CARD_HEIGHT * canvas.growth, bottom=box.bottom)
        map_box = FRect(box.topleft, (box.width, cards.top - _LEGEND_HEIGHT - box.top))
        self._map.draw(
            canvas, map_box, (self._routes, self.lessons, self.shows_best), lambda: self._draw_map(canvas, map_box)
        )
        x, y = box.left + 4, cards.top - _LEGEND_HEIGHT / 2 - 2
        legend = [(tr("Autopilot") if self._run.autopilot else tr("Your route"), theme.trail, 6)]
        if self.shows_best:
            legend.append((tr("Best route") if self._solved.proven else tr("Solver’s route, unproven"), theme.hint, 2))
        for words, colour, weight in legend:
            canvas.panel(FRect(x, y - weight / 2, 26, weight), colour)
            x = canvas.text(words, (x + 34, y), Size.SMALL, theme.dim).right + 30
        if rest := lessons[_CARDS:]:
            words = tr("All else: {seconds}", seconds=self._loss_text(rest, lessons[:_CARDS]))
            canvas.text(words, (box.right - 4, y), Size.LABEL, theme.dim, "midright", box.right - x + 20)
        if not lessons:
            canvas.panel(cards)
            canvas.text(self._status, cards.center, Size.SMALL, theme.dim, "center", cards.width - 32)
        width = (box.width + _GAP) / max(1, len(lessons[:_CARDS]))
        for index, lesson in enumerate(lessons[:_CARDS]):
            card = FRect(cards.left + index * width, cards.top, width - _GAP, cards.height)
            loss = self._loss_text([lesson], lessons[:index])
            _draw_card(canvas, card, _LETTERS[index], lesson, loss, self._run.turn_based)

    def _loss_text(self, lessons: list[Lesson], before: list[Lesson]) -> str:
        """Format the time that these lessons lost. It counts on from par and the earlier ones, so that all add up."""
        ticks, since = sum(one.loss for one in lessons), self._solved.par + sum(one.loss for one in before)
        return "+" + time_text(ticks, turn_based=True) if self._run.turn_based else seconds_text(ticks, since)

    def _analyse(self) -> list[Lesson]:
        solved, run = self._solved, self._run
        self._routes = RouteMap(run.maze, run.commands, solved.best.moves if solved.best else "")
        return debrief(solved.solver, run).lessons if solved.proven else []

    def _done(self, lessons: list[Lesson]) -> None:
        self.lessons, self._status = lessons, tr("Not one tick was lost on the way.")
        if not self._solved.proven:
            self._status = tr("With no proven par, there is no medal and no measure of the time lost.")

    def _failed(self, cause: str) -> None:
        self._status = tr("No debrief: {cause}", cause=cause)

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        # One may stop anywhere, so at a place that two causes share, the other is marked.
        lettered = sorted(zip(_LETTERS, self.lessons or (), strict=False), key=lambda pair: pair[1].cause.value)
        if self._routes:
            marks = {at: letter for letter, lesson in lettered for at in lesson.places}
            self._routes.draw(canvas, box, marks, self.shows_best)


def _draw_card(canvas: Canvas, card: FRect, letter: str, lesson: Lesson, loss: str, turn_based: bool) -> None:
    title, advice = (_TURN_BASED_ADVICE if turn_based else ADVICE)[lesson.cause]
    canvas.panel(card)
    badge(canvas, letter, (card.left + 24, card.top + 27), canvas.theme.bad)
    canvas.text(tr(title), (card.left + 44, card.top + 19), Size.SMALL, width=card.width - 52)
    canvas.text(loss, (card.left + 44, card.top + 38), Size.LABEL, canvas.theme.bad)
    room = FRect(card.left + 12, card.top + 51, card.width - 22, card.height - 53)
    canvas.paragraph(tr(advice), room, Size.SMALL if card.width > 330 else Size.LABEL)
