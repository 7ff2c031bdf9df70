"""The screens before and after an arcade game, each a menu beside the top ten scores."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.i18n import number_text, phrase, tr, tr_count
from game.core.model.errors import MazeError
from game.core.modes.hunt import SEEDS
from game.core.modes.mode import ArcadeMode
from game.core.modes.registry import ArcadeInfo, arcade_info
from game.core.run.solved_level import SolvedLevel, prepare_to_play
from game.storage.levels.library import fresh_seed
from game.storage.save.rows import Score
from game.ui.input.actions import Action
from game.ui.look import emblems
from game.ui.look.canvas import Canvas, Size
from game.ui.shell import destinations as to
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Shell
from game.ui.widgets.menu import ROW_HEIGHT
from game.ui.widgets.rows import Button, Field, Row
from game.ui.widgets.trophies import draw_top_ten

_LEFT = 400


class _TopTenMenu(MenuScene):
    def __init__(self, shell: Shell, info: ArcadeInfo, rows: Sequence[Row], world: int | None = None) -> None:
        super().__init__(shell, rows, world)
        self._info, self.board, self._table = info, info.board, shell.store.scores(info.board.id)
        self._first_levels: dict[int, SolvedLevel] = {}  # by seed
        self.seed = fresh_seed()  # of the next game
        # Its first maze is made while this screen is read, so that the game starts at once.
        make = partial(prepare_to_play, info.mode_class(self.seed).first_level)
        self._job = self.jobs.start(make, partial(self._first_levels.__setitem__, self.seed)) if info.rules else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._job:
            self._job.poll(0)

    def _draw_frame(self, canvas: Canvas, latest: Score | None = None) -> FRect:
        """Draw the menu and the top ten. Return the left panel, which has the menu at its foot."""
        column, height = canvas.column(), len(self.menu.rows) * ROW_HEIGHT
        left = column.move_to(width=canvas.sidebar(_LEFT))
        canvas.panel(left, radius=18)
        self.menu.draw(canvas, FRect(left.left + 24, left.bottom - height - 24, left.width - 48, height))
        right = FRect(left.right + 24, column.top, column.width - left.width - 24, column.height)
        draw_top_ten(canvas, right, self.board, self._table, latest)
        return left

    def _start(self, seed: int) -> None:
        mode = self._info.mode_class(seed)
        self.stack.go(to.Play(self._first_levels.get(seed, mode.first_level), mode), instead_of=self)


class Lobby(_TopTenMenu):
    """Shows an arcade mode's rules before a game, and lets the player choose its seed."""

    def __init__(self, shell: Shell, info: ArcadeInfo) -> None:
        rows = [
            Button(tr("Begin"), lambda: self._start(self.seed)),
            Field(tr("Seed"), lambda: str(self.seed), self._type_seed, self._step_seed),
        ]
        super().__init__(shell, info, rows, world=6)

    def draw(self, canvas: Canvas) -> None:
        canvas.heading(tr(self._info.title), tr("The same seed gives a friend the same mazes"))
        left = self._draw_frame(canvas)
        picture = emblems.emblem(getattr(emblems, self._info.emblem), round(120 * canvas.scale), canvas.theme)
        canvas.image(picture, (left.centerx, left.top + 110))
        canvas = canvas.fitting(lambda canvas: canvas.growth * _LEFT <= left.width + 1)  # so that no rule gains a line
        for index, rule in enumerate(self._info.rules):
            box = FRect(left.left + 32, left.top + 205 + 78 * index, left.width - 64, 78)
            canvas.paragraph(tr(rule), box, Size.BODY, canvas.theme.text, centred=True)

    def _type_seed(self, text: str) -> None:
        if not (text.isdecimal() and int(text) < SEEDS):
            raise MazeError(tr("a seed is a whole number from 0 to {most}", most=SEEDS - 1))
        self.seed = int(text)

    def _step_seed(self, steps: int) -> None:
        self.seed = (self.seed + steps) % SEEDS


class FinalScore(_TopTenMenu):
    """The screen that shows an arcade game's score once it is over."""

    back_label = phrase("Menu")

    def __init__(self, shell: Shell, mode: ArcadeMode, score: Score | None, earlier_best: int) -> None:
        info = arcade_info(mode)
        rows: list[Row] = [Button(tr(info.again), lambda: shell.stack.go(to.Arcade(info), instead_of=self))]
        if info.rules:
            rows = [
                Button(tr(info.again), lambda: self._start(self.seed)),
                Button(tr("Same seed"), lambda: self._start(mode.seed), str(mode.seed), shortcut=Action.RETRY),
                Button(tr("Type a seed"), lambda: shell.stack.replace(self, Lobby(shell, info))),
            ]
        super().__init__(shell, info, [*rows, Button(tr("Menu"), self.back)])
        self._mode, self._score, self._earlier_best = mode, score, earlier_best

    def draw(self, canvas: Canvas) -> None:
        score, theme, points = self._score, canvas.theme, self._mode.points
        canvas.heading(self._mode.bad_news, tr(self._mode.config.title))
        left = self._draw_frame(canvas, score)
        middle, room = left.centerx, left.width - 20
        canvas.label(tr("Score"), (middle, left.top + 80), "center")
        canvas.text(number_text(points), (middle, left.top + 145), Size.HUGE, anchor="center", width=room)
        mazes = tr_count("{count} maze", "{count} mazes", score.mazes if score else 0)
        canvas.text(mazes, (middle, left.top + 215), Size.BODY, theme.dim, "center", room)
        if points > self._earlier_best:
            canvas.pill(tr("New best score!"), (middle, left.top + 275), theme.hint, Size.BODY)
        elif points < self._earlier_best:
            short = tr("{points:,} short of your best", points=self._earlier_best - points)
            canvas.text(short, (middle, left.top + 275), Size.BODY, theme.accent, "center", room)
