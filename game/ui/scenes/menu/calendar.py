"""The calendar of daily mazes, which shows a month's medals and opens any day up to today."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.core.generate.daily import daily_recipe, streak
from game.core.i18n import phrase, tr, tr_count
from game.core.modes.level_mode import LevelMode
from game.core.run.run import clock_text
from game.core.run.solved_level import SolvedLevel, prepare
from game.storage.levels.library import daily_level
from game.storage.records.daily_results import daily_result
from game.storage.today import today
from game.ui.input.actions import ACCEPTING, Action, Input, Pointer, Press, Wheel
from game.ui.look import emblems, sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.shell import destinations as to
from game.ui.shell.par_check import ParCheck
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.sharing import copy_result
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import ARROWS, Prompt
from game.ui.widgets.trophies import medal_goal

FIRST_DAY = date(2000, 1, 1)
_MONTHS = (
    *(phrase("January {year}"), phrase("February {year}"), phrase("March {year}"), phrase("April {year}")),
    *(phrase("May {year}"), phrase("June {year}"), phrase("July {year}"), phrase("August {year}")),
    *(phrase("September {year}"), phrase("October {year}"), phrase("November {year}"), phrase("December {year}")),
)
_WEEK = (
    (phrase("Mon"), phrase("Gems, and nothing in the way")),
    (phrase("Tue"), phrase("Mud and one-ways")),
    (phrase("Wed"), phrase("Keys and doors")),
    (phrase("Thu"), phrase("Portals")),
    (phrase("Fri"), phrase("Dashes")),
    (phrase("Sat"), phrase("Sentries")),
    (phrase("Sun"), phrase("The whole week in one")),
)
_DAY_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -7, Action.DOWN: 7}
_MONTH_STEPS = {Action.ZOOM_OUT: -1, Action.ZOOM_IN: 1}
_SIDE_WIDTH, _GAP = 300, 24


class Calendar(Scene):
    """Shows a month of daily mazes, and opens the chosen day."""

    pad_meanings: ClassVar = {Action.HINT: Action.COPY}

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, 0)
        self.day = today()
        self._boxes: dict[date, FRect] = {}
        self._buttons: list[tuple[FRect, Action]] = []
        self._par_check = ParCheck(self.store)
        self.uncovered()

    def uncovered(self) -> None:
        year, month = self.day.year, self.day.month
        days = (date(year, month, 1 + index) for index in range(monthrange(year, month)[1]))
        self.bests = {day: self.store.rated(daily_recipe(day), self.settings.slow) for day in days}
        self._won_on_the_day = self.store.daily_days()
        self._result = daily_result(self.store, self.day)

    def update(self, seconds: float) -> None:
        self._par_check.update(self.uncovered)

    def handle(self, event: Input) -> None:
        match event:
            case Press(Action.BACK):
                self.feedback.play(Cue.BACK)
                self.stack.close(self)
            case Press(action) if action in _DAY_STEPS:
                self._focus(self.day + timedelta(_DAY_STEPS[action]))
            case Press(action) if action in _MONTH_STEPS:
                self._change_month(_MONTH_STEPS[action])
            case Wheel(steps) if steps:
                self._change_month(-1 if steps > 0 else 1)
            case Press(action) if action in ACCEPTING:
                self.feedback.play(Cue.SELECT)
                self.stack.go(to.Play(partial(daily_level, self.day), LevelMode(timed=True)))
            case Press(Action.COPY) if self._result.ticks:
                solve = partial(prepare, partial(daily_level, self.day))
                self.stack.load(tr("Making the maze, and proving its par"), solve, self._copy)
            case Pointer("down", at, 1):
                self._click(at)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(ARROWS, tr("Day")),
            Prompt(Action.CONFIRM, tr("Play")),
            *[Prompt(Action.COPY, tr("Copy result"))] * bool(self._result.ticks),
            Prompt(tuple(_MONTH_STEPS), tr("Month")),
            Prompt(Action.BACK, tr("Back")),
        ]

    def draw(self, canvas: Canvas) -> None:
        column, days = canvas.column(), streak(self._won_on_the_day, today())
        note = tr_count("Daily streak: {count} day", "Daily streak: {count} days", days)
        canvas.heading(tr("Daily maze"), note if days else tr("Win today’s maze to start a streak"))
        self._buttons = []
        side = column.move_to(width=canvas.sidebar(_SIDE_WIDTH)).move_to(right=column.right)
        self._draw_month(canvas, column.move_to(width=column.width - side.width - _GAP))
        self._draw_details(canvas, side)

    def _focus(self, day: date) -> None:
        if (day := min(max(day, FIRST_DAY), today())) != self.day:
            self.day = day
            self.feedback.play(Cue.MOVE)
            self.uncovered()

    def _copy(self, solved: SolvedLevel) -> None:
        assert solved.best
        copy_result(self.feedback, self.day, self._result, solved.best.ticks)

    def _change_month(self, months: int) -> None:
        first = (self.day.replace(day=15) + timedelta(30 * months)).replace(day=1)
        self._focus(first.replace(day=min(self.day.day, monthrange(first.year, first.month)[1])))

    def _click(self, at: tuple[float, float]) -> None:
        """Focus the clicked day, or play it if it has the focus already, or press the clicked button."""
        day = next((day for day, box in self._boxes.items() if box.collidepoint(at)), None)
        if day == self.day:
            self.handle(Press(Action.CONFIRM))
        elif day:
            self._focus(day)
        elif action := next((action for box, action in self._buttons if box.collidepoint(at)), None):
            self.handle(Press(action))

    def _draw_month(self, canvas: Canvas, box: FRect) -> None:
        theme, first, now = canvas.theme, self.day.replace(day=1), today()
        canvas.panel(box, radius=18)
        title = tr(_MONTHS[first.month - 1], year=first.year)
        canvas.text(title, (box.centerx, box.top + 36), Size.HEADING, anchor="center")
        for action, side, end in ((Action.ZOOM_OUT, "L", FIRST_DAY), (Action.ZOOM_IN, "R", now)):
            arrow = sprites.arrow(round(36 * canvas.scale), theme.line if end in self.bests else theme.accent, side)
            place = canvas.image(arrow, (box.centerx + 170 * _MONTH_STEPS[action], box.top + 36))
            self._buttons.append((place.inflate(16, 16), action))
        weeks = (first.weekday() + len(self.bests) + 6) // 7
        left, top, width, height = box.left + 16, box.top + 96, (box.width - 32) / 7, (box.height - 112) / weeks
        for weekday, (name, _) in enumerate(_WEEK):
            canvas.label(tr(name), (left + (weekday + 0.5) * width, top - 14), "center", width)
        self._boxes = {}
        for index, day in enumerate(self.bests, first.weekday()):
            cell = FRect(left + index % 7 * width, top + index // 7 * height, width, height).inflate(-6, -6)
            if day <= now:
                self._boxes[day] = cell
                self._draw_cell(canvas, cell, day)
            colour = theme.hint if day == now else theme.text if day < now else theme.line
            canvas.text(str(day.day), (cell.left + 9, cell.top + 16), Size.SMALL, colour)

    def _draw_cell(self, canvas: Canvas, cell: FRect, day: date) -> None:
        theme, best, chosen = canvas.theme, self.bests[day], day == self.day
        canvas.panel(cell, theme.focus if chosen else theme.background, theme.accent if chosen else None, 10)
        middle = (cell.centerx + 4, cell.centery + 6)
        if best and best.medal:
            canvas.image(sprites.medal(best.medal, round(38 * canvas.scale), theme), middle)
        elif best:
            canvas.image(sprites.runner(round(22 * canvas.scale), theme, "D"), middle)
        if day in self._won_on_the_day:  # a streak shows as a line of these
            canvas.panel(FRect(cell.left + 10, cell.bottom - 9, cell.width - 20, 4), theme.good)

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        theme, day, best, inner = canvas.theme, self.day, self.bests[self.day], box.inflate(-48, 0)

        def line(words: str, down: float, size: Size, dim: bool = False) -> None:
            canvas.text(words, (box.centerx, box.top + down), size, theme.dim if dim else None, "center", inner.width)

        canvas.panel(box, radius=18)
        line(tr("Today") if day == today() else day.isoformat(), 44, Size.TITLE)
        line(tr(_WEEK[day.weekday()][1]), 84, Size.SMALL, dim=True)
        size, medal = round(88 * canvas.scale), best.medal if best else None
        picture = sprites.medal(medal, size, theme) if medal else emblems.emblem(emblems.sun, size, theme)
        canvas.image(picture, (box.centerx, box.top + 180))
        if best:
            line(clock_text(best.ticks), 280, Size.CLOCK)
            line(tr("assisted") if best.assisted else medal_goal(best.ticks, best.par), 322, Size.SMALL, dim=True)
        if day in self._won_on_the_day:
            about = tr("Won on its day.")
        elif day == today():
            about = tr("The same maze for everyone, until midnight UTC.")
        else:
            about = tr("A past day earns a medal, but adds nothing to your streak.")
        canvas.paragraph(about, inner.move_to(top=box.top + (346 if best else 270), height=70), centred=True)
        button = inner.move_to(top=box.bottom - 68, height=44)
        copy = [(tr("Copy result"), Action.COPY)] * bool(self._result.ticks)
        for label, action in [(tr("Play"), Action.CONFIRM), *copy]:
            canvas.panel(button, theme.focus, theme.accent if action is Action.CONFIRM else None, 10)
            canvas.text(label, button.center, anchor="center", width=button.width - 16)
            self._buttons.append((button, action))
            button = button.move(0, -52)
