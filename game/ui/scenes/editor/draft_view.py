"""Draws the editor's draft with its par and best route, or the rule that it breaks."""

import time

from pygame import FRect, Rect, draw

from game.core.edit.areas import Box
from game.core.edit.draft import START, Draft
from game.core.edit.patrols import repeats_too_late
from game.core.i18n import tr, tr_count
from game.core.model.tiles import Point
from game.core.run.run import clock_text, stretches_along
from game.core.run.solved_level import SolvedLevel, prepare_to_play
from game.core.search.check import why_unwinnable
from game.storage.levels.level_names import shown_name
from game.ui.board.board import Board
from game.ui.board.overlays import draw_fog
from game.ui.jobs import Jobs
from game.ui.look import sprites
from game.ui.look.canvas import MARGIN, Canvas, Size, sentence
from game.ui.look.theme import Colour, Theme, mix
from game.ui.widgets.findings import LiveFindings

_QUIET_SECONDS = 0.3  # the header does not mention a shorter search


class DraftView:
    """Keeps a board and a solution up to date with the draft, and draws them."""

    def __init__(self, draft: Draft, jobs: Jobs) -> None:
        self._jobs = jobs
        self.board = Board(draft.walls(), overview=True)
        self.status = tr("Solving…")
        self._route: list[list[Point]] = []
        self.findings: LiveFindings | None = None
        self._show(draft)

    def follow(self, draft: Draft, seconds: float) -> None:
        if draft is not self.draft:
            self.match_size(draft)
            self._show(draft)
        self.job.poll()
        if self.findings:
            self.findings.update(seconds)

    def match_size(self, draft: Draft) -> None:
        """Resize the board at once, so that the pointer never finds a tile that the draft no longer has."""
        if draft.size != (self.board.camera.width, self.board.camera.height):
            self.board, self._route = Board(draft.walls(), overview=True), []

    def status_colour(self, theme: Theme) -> Colour:
        """Return the colour of the status. A par is green only once the level is proven fair."""
        if self.solved and not self.solved.proven:
            return theme.hint
        fair = self.findings.fair if self.findings else None
        return theme.bad if fair is False or not self._route else theme.good if fair else theme.text

    def draw_header(self, canvas: Canvas, is_saved: bool, cursor: Point | None = None) -> None:
        draft, theme, left, right = self.draft, canvas.theme, MARGIN, canvas.width - MARGIN
        canvas.label(tr("Editor") if is_saved else tr("Editor  ·  not saved"), (left, 26))
        facts = [
            tr("{width}x{height} tiles", width=draft.size[0], height=draft.size[1]),
            tr_count("{count} dash", "{count} dashes", draft.dashes) if draft.dashes else "",
            tr("Fog") if draft.fog else "",
            str(cursor or ""),
        ]
        canvas.label("  ·  ".join(filter(None, facts)), (right, 26), "midright")
        room = right - canvas.text(shown_name(draft.name), (left, 53), Size.HEADING, width=300).right - 24
        status, colour = self.status, self.status_colour(theme)
        if self.job.running and (seconds := time.monotonic() - self._search_began) > _QUIET_SECONDS:
            status, colour = tr("Solving… {seconds:.1f} s", seconds=seconds), theme.dim
        canvas.text(status, (right, 53), Size.BODY, colour, "midright", room)

    def draw(
        self, canvas: Canvas, box: FRect, cursor: Point | None = None, selection: Box | None = None, fog: bool = False
    ) -> None:
        board, theme = self.board, canvas.theme
        strip = LiveFindings.HEIGHT * (1 if cursor else 3)  # beside a panel there is less width, and more height
        box = box.move_to(height=box.height - strip)
        if self.findings:
            self.findings.draw(canvas, FRect(box.left, box.bottom + 2, box.width, strip))
        with board.showing(canvas, box):
            board.draw_patrols(self.draft.sentries)
            board.draw_route(self._route, mix(theme.background, theme.hint, 0.6), 0.14)
            board.draw_start_state(self.draft.sentries)
            for start in self.draft.places(START)[:1] if fog else ():
                draw_fog(canvas, board.camera, start)
            if selection:
                left, top = board.camera.pixel((selection.left - 0.5, selection.top - 0.5))
                right, bottom = board.camera.pixel((selection.right + 0.5, selection.bottom + 0.5))
                draw.rect(canvas.surface, theme.accent, Rect(left, top, right - left, bottom - top), 2, 4)
            if cursor:
                board.put(sprites.target(board.sprite_size, theme.text), cursor)

    def _show(self, draft: Draft) -> None:
        """Show a draft and start solving it. The old route stays meanwhile, or it would flicker during a stroke."""
        self.draft, self._search_began = draft, time.monotonic()
        self.solved: SolvedLevel | None = None  # so that a test run need not solve it again
        if self.findings:
            self.findings.pause()
        self.findings = None
        self.needs_fitting = repeats_too_late(draft)
        self.board.set_walls(draft.walls())
        self.board.set_glyphs(draft.marks())
        self.job = self._jobs.start(lambda: _solve(draft), self._solved, self._failed)

    def _solved(self, result: tuple[SolvedLevel, str, list[list[Point]]]) -> None:
        self.solved, self.status, self._route = result
        self.findings = LiveFindings(self.solved, self._jobs)

    def _failed(self, cause: str) -> None:
        self.status, self._route = sentence(cause), []


def _solve(draft: Draft) -> tuple[SolvedLevel, str, list[list[Point]]]:
    """Return the solved level, a status line, and the tiles of the best route found."""
    solved = prepare_to_play(draft.level())
    maze, best = solved.level.maze, solved.best
    if best is None:
        status = sentence(why_unwinnable(maze)) if solved.proven else tr("No proven par. No route was found.")
        return solved, status, []
    par = clock_text(best.ticks)
    status = tr("Par {time}", time=par) if solved.proven else tr("No proven par. Best found: {time}", time=par)
    return solved, status, stretches_along(maze, best.moves)
