"""The player's route beside the best one, with the three costliest moments marked."""

from pygame import FRect

from game.core.model.rules import WAIT
from game.core.model.tiles import Point
from game.core.play.debrief import MOMENTS, Debrief, Moment, debrief
from game.core.play.run import Run, clock_text, stretches_along
from game.core.play.solved_level import SolvedLevel
from game.core.words import phrase, tr
from game.ui.board.board import Board
from game.ui.jobs import Job
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size, disc, sentence
from game.ui.look.still import Still
from game.ui.scenes.play.hud import gap_text

_CARD_HEIGHT, _LEGEND_HEIGHT, _GAP = 64, 30, 10


class DebriefView:
    def __init__(self, solved: SolvedLevel, run: Run) -> None:
        self._solved, self._run = solved, run
        self._board = Board.of(run.maze, overview=True)
        self._own_route: list[list[Point]] = []
        self._best_route: list[list[Point]] = []
        self.moments: list[Moment] | None = None  # until the job is done
        self._words = tr("Finding where the time went…")
        self._totals = ""
        self._job = Job(self._work, self._done, self._failed)
        self._map = Still()  # a long route is slow to draw

    def update(self) -> None:
        self._job.poll()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        cards = FRect(box.left, box.bottom - _CARD_HEIGHT, box.width, _CARD_HEIGHT)
        chart = FRect(box.topleft, (box.width, cards.top - _LEGEND_HEIGHT - box.top))
        self._map.draw(canvas, chart, (len(self._own_route), self.moments), lambda: self._draw_map(canvas, chart))
        x, y = box.left + 4, cards.top - _LEGEND_HEIGHT / 2 - 2
        for words, colour, weight in (
            (tr("Your route"), canvas.theme.trail, 6),
            (tr("Best route"), canvas.theme.hint, 2),
        ):
            canvas.panel(FRect(x, y - weight / 2, 26, weight), colour)
            x = canvas.text(words, (x + 34, y), Size.SMALL, canvas.theme.dim).right + 30
        canvas.text(self._totals, (box.right - 4, y), Size.LABEL, canvas.theme.dim, "midright", box.right - x + 20)
        if not self.moments:
            canvas.panel(cards)
            canvas.text(self._words, cards.center, Size.SMALL, canvas.theme.dim, "center", cards.width - 32)
        width = (box.width + _GAP) / MOMENTS
        for index, moment in enumerate(self.moments or ()):
            card = FRect(cards.left + index * width, cards.top, width - _GAP, cards.height)
            canvas.panel(card)
            _badge(canvas, index + 1, (card.left + 24, card.centery))
            canvas.text(sentence(tr(moment.kind)), (card.left + 46, card.centery - 11), Size.SMALL)
            detail = tr("{gap} s at {time}", gap=gap_text(moment.loss), time=clock_text(moment.tick))
            canvas.text(
                detail, (card.left + 46, card.centery + 12), Size.LABEL, canvas.theme.dim, width=card.width - 50
            )

    def _work(self) -> Debrief:
        self._own_route = stretches_along(self._run.maze, self._run.commands)
        found = debrief(self._solved.solver, self._run)
        self._best_route = stretches_along(self._run.maze, found.best.moves)
        return found

    def _done(self, found: Debrief) -> None:
        self.moments, self._words = found.moments, tr("Not one tick was lost on the way.")
        standing = sum(loss for loss, move in zip(found.losses, self._run.moves, strict=True) if move == WAIT)
        totals = {phrase("standing {gap} s"): standing, phrase("detours {gap} s"): sum(found.losses) - standing}
        self._totals = "  ·  ".join(tr(cause, gap=gap_text(loss)) for cause, loss in totals.items() if loss)

    def _failed(self, cause: str) -> None:
        self._words = tr("No debrief: {cause}", cause=cause)

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        board, theme, maze = self._board, canvas.theme, self._run.maze
        with board.showing(canvas, box):
            board.dim(0.43)  # the routes matter here, more than the walls
            board.draw_patrols(maze.sentries)
            board.draw_route(self._own_route, theme.trail, 0.26, -0.16)
            board.draw_route(self._best_route, theme.hint, 0.1, 0.2)
            board.draw_still(maze.sentries)
            board.put(sprites.runner(board.sprite_size, theme), maze.start)
            for number, moment in reversed(list(enumerate(self.moments or (), 1))):
                x, y = board.camera.pixel(moment.at)
                _badge(canvas, number, (x / canvas.scale, y / canvas.scale))


def _badge(canvas: Canvas, number: int, centre: tuple[float, float]) -> None:
    canvas.image(disc(round(13 * canvas.scale), canvas.theme.bad), centre)
    canvas.text(str(number), centre, Size.SMALL, canvas.theme.background, "center")
