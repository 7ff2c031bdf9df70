"""Lays out auto-solve's panes with their captions, pseudocode and queues, for the window or for export."""

from pathlib import Path

from pygame import FRect

from game.core.generate.carve_trace import CarveTrace
from game.core.generate.recipe import Recipe
from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.tiles import Point
from game.core.run.solved_level import SolvedLevel
from game.core.search.solver import WATCHED_TILES
from game.core.watch.own_search import Attempt
from game.core.watch.search_trace import SearchTrace, watched_states
from game.core.watch.views import OWN, SEARCHES, View, recipe_to_carve
from game.storage.levels.level_names import shown_name
from game.storage.save.settings import Settings
from game.storage.search_files.runner import run_search_file
from game.ui.actors.run_view import RunView
from game.ui.feedback import Feedback
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.auto_solve.carve_pane import CarvePane
from game.ui.scenes.auto_solve.pane import Pane, Pseudocode
from game.ui.scenes.auto_solve.route_pane import RoutePane
from game.ui.scenes.auto_solve.search_pane import SearchPane

_LINE_HEIGHT, _SIDE_WIDTH = 28, 300
_ROW_HEIGHT, _PADDING, _NOTE_HEIGHT = 24, 10, 76


def can_trace(solved: SolvedLevel) -> bool:
    return solved.level.maze.walls.size <= WATCHED_TILES


class Stage:
    """The panes of one view, on a shared timeline."""

    def __init__(
        self, solved: SolvedLevel, view: View, settings: Settings, feedback: Feedback, recipe: Recipe | None = None
    ) -> None:
        """Trace each algorithm, which is slow but draws nothing. `recipe` is the one an edited level began as."""
        self.solved, self.view, self.recipe = solved, view, solved.level.recipe or recipe
        self.panes: list[Pane] = []
        self.attempt: Attempt | None = None  # that of the search file, if the view shows it
        if not view.carves:
            for name in view.names if can_trace(solved) else view.names[:1]:
                self.panes.append(self._search_pane(name, settings, feedback))
        else:
            self.panes += (CarvePane(CarveTrace(recipe_to_carve(self.recipe), name)) for name in view.names)
        self.steps = max(pane.steps for pane in self.panes)
        self.focus = self.panes[0]  # the one whose explanation is shown

    def seek(self, step: int) -> None:
        for pane in self.panes:
            pane.seek(step)
            if step < self.steps:
                pane.rewind_run()

    def advance_run(self, seconds: float, pace: float) -> bool:
        still_running = [pane.advance_run(seconds, pace) for pane in self.panes]
        return any(still_running)

    def draw_title(self, canvas: Canvas, left: float, width: float) -> None:
        canvas.label(tr("Auto-solve"), (left, 26))
        canvas.text(shown_name(self.solved.level.name), (left, 53), Size.HEADING, width=width)

    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None:
        above = box.move_to(height=box.height - _LINE_HEIGHT)
        if len(self.panes) == 1:
            self._draw_single_pane(canvas, self.focus, above, cursor)
        else:
            width = box.width / len(self.panes)
            for index, pane in enumerate(self.panes):
                column = FRect(box.left + index * width, box.top, width, above.height)
                self._draw_column(canvas, pane, column.inflate(-8, 0), cursor)
        subject = f"{self.focus.title}:  " if len(self.panes) > 1 else ""
        at = box.centerx, box.bottom - _LINE_HEIGHT / 2 + 2
        canvas.text(subject + self.focus.explanation(), at, Size.BODY, None, "center", box.width)

    def _search_pane(self, strategy: str, settings: Settings, feedback: Feedback) -> Pane:
        level, file = self.solved.level, self.view.search_file
        if strategy == OWN:
            if not can_trace(self.solved):
                raise MazeError(tr("a search is shown on mazes of up to {most:,} tiles", most=WATCHED_TILES))
            title, attempt = Path(file).name, run_search_file(file, level.maze, watched=watched_states(level.maze))
            self.attempt = attempt
            if attempt.error and not attempt.expansions:
                raise MazeError(f"{title}: {attempt.error}")
        elif can_trace(self.solved):
            title, attempt = tr(SEARCHES[strategy]), None
        else:
            return RoutePane(level.maze, self.solved.best, self.solved.proven)
        trace = SearchTrace(level.maze, strategy, self.view.weight, attempt)
        run_view = RunView(level, settings, feedback, overview=True, audible=not self.panes)
        return SearchPane(title, run_view, trace, self.solved)

    def _draw_single_pane(self, canvas: Canvas, pane: Pane, box: FRect, cursor: Point | None) -> None:
        if pane.code().lines or pane.queue().title:
            side = canvas.sidebar(_SIDE_WIDTH)
            _draw_side_panel(canvas, pane, FRect(box.right - side, box.top, side, box.height - 4))
            box = box.move_to(width=box.width - side - 12)
        # First, since the legend's colours depend on the size that the tiles turn out to have.
        pane.draw(canvas, FRect(box.left, box.top + _LINE_HEIGHT, box.width, box.height - _LINE_HEIGHT), cursor)
        y, right = box.top + _LINE_HEIGHT / 2, box.right - 8
        taken = canvas.text(pane.counts(), (box.left, y), Size.SMALL, canvas.theme.accent, width=box.width)
        for name, colour in reversed(pane.legend(canvas.theme).items()):
            if right - canvas.measure(name, Size.SMALL) - 36 > taken.right:
                right = canvas.text(name, (right, y), Size.SMALL, canvas.theme.dim, "midright").left - 22
                canvas.panel(FRect(right, y - 7, 14, 14), colour, radius=3)
                right -= 18

    def _draw_column(self, canvas: Canvas, pane: Pane, box: FRect, cursor: Point | None) -> None:
        y, code_height = box.top + _LINE_HEIGHT / 2, max(_code_height(one.code()) for one in self.panes)
        canvas.text(pane.title, (box.centerx, y), anchor="center")
        canvas.text(pane.counts(), (box.centerx, y + 24), Size.SMALL, canvas.theme.accent, "center", box.width)
        maze_box = FRect(box.left, y + 36, box.width, box.bottom - code_height - y - 40)
        pane.draw(canvas, maze_box, cursor)
        code_box = FRect(0, 0, max(_SIDE_WIDTH, min(canvas.widened(_SIDE_WIDTH), box.width)), code_height)
        _draw_code(canvas, pane.code(), code_box.move_to(midtop=maze_box.midbottom))


def _code_height(code: Pseudocode) -> float:
    return _ROW_HEIGHT * len(code.lines) + _PADDING


def _draw_code(canvas: Canvas, code: Pseudocode, box: FRect) -> None:
    theme, top = canvas.theme, box.top + _PADDING / 2
    if len(code.lines) > 1:  # a bar beside the lines that repeat
        canvas.panel(
            FRect(box.left + 12, top + _ROW_HEIGHT + 3, 3, _ROW_HEIGHT * (len(code.lines) - 1) - 6), theme.line
        )
    canvas = canvas.fitting(
        lambda canvas: all(canvas.measure(tr(line), Size.SMALL) <= box.width - 34 for line in code.lines)
    )
    for index, line in enumerate(code.lines):
        indent, is_current = 20 if index else 4, index == code.current_line
        row = FRect(box.left + indent, top + index * _ROW_HEIGHT, box.width - indent - 4, _ROW_HEIGHT)
        if is_current:
            canvas.panel(row, theme.focus, theme.accent, 6)
        words = tr(line)
        size = Size.SMALL if canvas.measure(words, Size.SMALL) <= row.width - 10 else Size.LABEL
        canvas.text(
            words, (row.left + 6, row.centery), size, theme.text if is_current else theme.dim, width=row.width - 8
        )


def _draw_side_panel(canvas: Canvas, pane: Pane, box: FRect) -> None:
    """Draw a pane's pseudocode, the head of its queue, and its note."""
    theme, code, queue, note = canvas.theme, pane.code(), pane.queue(), pane.note()
    canvas.panel(box)
    canvas.label(pane.title, (box.left + _PADDING, box.top + 18))
    _draw_code(canvas, code, box.move(0, 26))
    inner = box.inflate(-2 * _PADDING, 0)
    y, bottom = box.top + _code_height(code) + 42, box.bottom - (_NOTE_HEIGHT if note else 0)
    canvas.label(queue.title, (inner.left, y), width=inner.width)
    for index, (tile, words) in enumerate(queue.rows[: int((bottom - y) / _ROW_HEIGHT - 0.6)]):
        colour, middle = theme.dim if index else theme.text, y + (index + 1) * _ROW_HEIGHT
        taken = canvas.text(str(tile), (inner.left, middle), Size.SMALL, colour)
        canvas.text(words, (inner.right, middle), Size.SMALL, colour, "midright", inner.right - taken.right - 8)
    canvas.paragraph(note, FRect(inner.left, bottom + 4, inner.width, _NOTE_HEIGHT - 4), Size.LABEL)
