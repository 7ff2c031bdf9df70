"""The panes of one view, with their captions and reasons. The window and a film both draw it."""

from pygame import FRect

from game.core.generate.carve_trace import CarveTrace
from game.core.generate.recipe import Recipe
from game.core.i18n import tr
from game.core.model.tiles import Point
from game.core.run.solved_level import SolvedLevel
from game.core.search.solver import WATCHED_TILES
from game.core.watch.search_trace import SearchTrace
from game.core.watch.views import View, recipe_to_carve
from game.storage.levels.level_names import shown_name
from game.storage.save.settings import Settings
from game.ui.actors.run_view import RunView
from game.ui.feedback import Feedback
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.auto_solve import reasons
from game.ui.scenes.auto_solve.carve_pane import CarvePane
from game.ui.scenes.auto_solve.pane import Pane
from game.ui.scenes.auto_solve.route_pane import RoutePane
from game.ui.scenes.auto_solve.search_pane import SearchPane

_LINE, _SIDE = 28, 300


def can_trace(solved: SolvedLevel) -> bool:
    return solved.level.maze.walls.size <= WATCHED_TILES


class Stage:
    def __init__(
        self, solved: SolvedLevel, view: View, settings: Settings, feedback: Feedback, recipe: Recipe | None = None
    ) -> None:
        """It takes long, and draws nothing. `recipe` is the one that an edited level began as."""
        self.solved, self.view, self.recipe = solved, view, solved.level.recipe or recipe
        self.panes: list[Pane] = []
        if not view.carves:
            for name in view.names if can_trace(solved) else view.names[:1]:
                self.panes.append(self._search_pane(name, settings, feedback))
        else:
            self.panes += (CarvePane(CarveTrace(recipe_to_carve(self.recipe), name)) for name in view.names)
        self.steps = max(pane.steps for pane in self.panes)
        self.focus = self.panes[0]  # the one whose sentence is shown

    def seek(self, step: int) -> None:
        for pane in self.panes:
            pane.seek(step)
            if step < self.steps:
                pane.rewind_run()

    def run_on(self, seconds: float, pace: float) -> bool:
        still_running = [pane.run_on(seconds, pace) for pane in self.panes]
        return any(still_running)

    def draw_title(self, canvas: Canvas, left: float, width: float) -> None:
        canvas.label(tr("Auto-solve"), (left, 26))
        canvas.text(shown_name(self.solved.level.name), (left, 53), Size.HEADING, width=width)

    def draw(self, canvas: Canvas, box: FRect, cursor: Point | None = None) -> None:
        above = box.move_to(height=box.height - _LINE)
        if len(self.panes) == 1:
            self._draw_alone(canvas, self.focus, above, cursor)
        else:
            width = box.width / len(self.panes)
            for index, pane in enumerate(self.panes):
                column = FRect(box.left + index * width, box.top, width, above.height)
                self._draw_column(canvas, pane, column.inflate(-8, 0), cursor)
        subject = f"{self.focus.title}:  " if len(self.panes) > 1 else ""
        at = box.centerx, box.bottom - _LINE / 2 + 2
        canvas.text(subject + self.focus.sentence(), at, Size.BODY, None, "center", box.width)

    def _search_pane(self, strategy: str, settings: Settings, feedback: Feedback) -> Pane:
        level, best = self.solved.level, self.solved.best
        trace = SearchTrace(self.solved.solver, strategy, self.view.weight) if can_trace(self.solved) else None
        if not (trace and trace.steps):
            return RoutePane(level.maze, trace.route if trace else best)
        return SearchPane(RunView(level, settings, feedback, overview=True, audible=not self.panes), trace, best)

    def _draw_alone(self, canvas: Canvas, pane: Pane, box: FRect, cursor: Point | None) -> None:
        if pane.code().lines:
            reasons.draw_side(canvas, pane, FRect(box.right - _SIDE, box.top, _SIDE, box.height - 4))
            box = box.move_to(width=box.width - _SIDE - 12)
        # First, since the legend's colours depend on the size that the tiles turn out to have.
        pane.draw(canvas, FRect(box.left, box.top + _LINE, box.width, box.height - _LINE), cursor)
        y, right = box.top + _LINE / 2, box.right - 8
        taken = canvas.text(pane.counts(), (box.left, y), Size.SMALL, canvas.theme.accent, width=box.width)
        for name, colour in reversed(pane.legend(canvas.theme).items()):
            if right - canvas.measure(name, Size.SMALL) - 36 > taken.right:
                right = canvas.text(name, (right, y), Size.SMALL, canvas.theme.dim, "midright").left - 22
                canvas.panel(FRect(right, y - 7, 14, 14), colour, radius=3)
                right -= 18

    def _draw_column(self, canvas: Canvas, pane: Pane, box: FRect, cursor: Point | None) -> None:
        y, code_height = box.top + _LINE / 2, max(reasons.code_height(one.code()) for one in self.panes)
        canvas.text(pane.title, (box.centerx, y), anchor="center")
        canvas.text(pane.counts(), (box.centerx, y + 24), Size.SMALL, canvas.theme.accent, "center", box.width)
        maze_box = FRect(box.left, y + 36, box.width, box.bottom - code_height - y - 40)
        pane.draw(canvas, maze_box, cursor)
        reasons.draw_code(canvas, pane.code(), FRect(0, 0, _SIDE, code_height).move_to(midtop=maze_box.midbottom))
