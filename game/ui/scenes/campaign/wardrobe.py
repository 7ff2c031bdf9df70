"""The screen on which the runner's shape and trail are chosen, from those that medals have unlocked."""

from pygame import FRect

from game.core.campaign.campaign_map import RUNNER_LOOKS, TRAIL_LOOKS, Look
from game.core.generate.recipe import Recipe
from game.core.i18n import tr
from game.core.level import build
from game.core.model.rules import TICKS_PER_SECOND
from game.core.run.run import Run
from game.core.run.solved_level import prepare
from game.storage.records.progress import campaign_map
from game.ui.actors.run_view import RunView
from game.ui.actors.runner import draw_look
from game.ui.input.actions import ACCEPTING, STEP_OF, Action, Input, Pointer, Press
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.campaign.wording import price_text
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import ARROWS, Prompt
from game.ui.widgets.rows import along
from game.ui.widgets.trophies import draw_medal_counts

_ROWS = (RUNNER_LOOKS, TRAIL_LOOKS)
_TRACK = Recipe(width=15, height=3, seed=3)
_TRACK_HEIGHT, _CARD_HEIGHT, _GAP = 220, 156, 12
_REST_TICKS = 12


class Wardrobe(Scene):
    """The scene that shows a card for each shape and trail, and equips the chosen one."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, 0)
        self._progress = campaign_map(self.store, self.settings.slow)
        self.focus = next(look for look in RUNNER_LOOKS if look.name == self.settings.runner)
        self._boxes: dict[Look, FRect] = {}
        solved = prepare(build(_TRACK))
        assert solved.best
        self._lap = Run(solved.level.maze, solved.best.moves)
        self._view = RunView(solved.level, self.settings, self.feedback, overview=True, audible=False)
        self._view.start(self._lap, self._lap.ticks / 2)

    def handle(self, event: Input) -> None:
        row = next(row for row in _ROWS if self.focus in row)
        match event:
            case Press(Action.BACK):
                self.feedback.play(Cue.BACK)
                self.stack.close(self)
            case Press(Action.LEFT | Action.RIGHT as action):
                self._set_focus(along(row, self.focus, STEP_OF[action]))
            case Press(Action.UP | Action.DOWN as action):
                self._set_focus(_ROWS[action is Action.DOWN][: row.index(self.focus) + 1][-1])
            case Press(action) if action in ACCEPTING:
                self._equip()
            case Pointer(kind, at, button) if hit := [one for one, box in self._boxes.items() if box.collidepoint(at)]:
                self._set_focus(hit[0])
                if (kind, button) == ("down", 1):
                    self._equip()

    def update(self, seconds: float) -> None:
        if not self.settings.reduced_motion:
            clock = self._view.clock + seconds * TICKS_PER_SECOND
            self._view.update(seconds, clock % (self._lap.ticks + _REST_TICKS))

    def prompts(self) -> list[Prompt]:
        return [Prompt(ARROWS, tr("Choose")), Prompt(Action.CONFIRM, tr("Use")), Prompt(Action.BACK, tr("Back"))]

    def draw(self, canvas: Canvas) -> None:
        column = canvas.column()
        canvas.heading(tr("Runners and trails"))
        draw_medal_counts(canvas, self._progress.medals, (column.right, 54))
        with self._view.showing(canvas, column.move_to(height=_TRACK_HEIGHT).move(0, -8)):
            pass
        for number, row in enumerate(_ROWS):
            top, width = column.top + _TRACK_HEIGHT + number * (_CARD_HEIGHT + _GAP), (column.width + _GAP) / len(row)
            for place, look in enumerate(row):
                self._boxes[look] = FRect(column.left + place * width, top, width - _GAP, _CARD_HEIGHT)
                self._draw_card(canvas, look, self._boxes[look])

    def _set_focus(self, look: Look) -> None:
        if look != self.focus:
            self.focus = look
            self.feedback.play(Cue.MOVE)

    def _equip(self) -> None:
        if self.focus.price.missing(self._progress.medals):
            self.feedback.play(Cue.BUMP)
        else:
            self.feedback.play(Cue.SELECT)
            self.shell.change_setting(self.focus.setting, self.focus.name)
            self._view.start(self._lap, self._view.clock)

    def _draw_card(self, canvas: Canvas, look: Look, box: FRect) -> None:
        theme, locked = canvas.theme, look.price.missing(self._progress.medals)
        if look == self.focus:
            canvas.panel(box.inflate(6, 6), theme.accent, radius=15)
        canvas.panel(box, theme.background if locked else theme.panel, theme.line)
        draw_look(canvas, look, (box.centerx, box.top + 48), 46, self.settings)
        canvas.text(
            tr(look.title), box.move(0, 18).center, Size.BODY, theme.dim if locked else None, "center", box.width - 12
        )
        note = FRect(box.left + 6, box.bottom - 44, box.width - 12, 38)
        if getattr(self.settings, look.setting) == look.name:
            canvas.paragraph(tr("In use"), note, Size.SMALL, theme.accent, centred=True)
        elif locked:
            canvas.paragraph(price_text(look.price, self._progress), note, Size.LABEL, theme.hint, centred=True)
            canvas.image(sprites.padlock(round(22 * canvas.scale), theme.dim), (box.right - 18, box.top + 18))
