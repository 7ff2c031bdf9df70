"""The dialog and the progress screen that save auto-solve as a PNG or a GIF."""

from functools import partial

from PIL import Image
from pygame import FRect

from game.core.i18n import tr
from game.storage.folder import unused_path
from game.ui.feedback import Feedback
from game.ui.input.actions import Action, Input, Press
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import theme_for
from game.ui.scenes.auto_solve import film
from game.ui.scenes.auto_solve.stage import Stage
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene, Shell
from game.ui.shell.sharing import save_with
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button


def ask_how_to_save(shell: Shell, stage: Stage) -> None:
    def animate() -> None:
        # Recording moves the panes and their cameras, so it gets its own.
        fresh = partial(Stage, stage.solved, stage.view, shell.settings, Feedback(), stage.recipe)
        shell.stack.load(tr("Recording every step"), fresh, lambda copy: shell.stack.push(GifRecorder(shell, copy)))

    dialog = Dialog(shell, tr("Save"), "", [])
    dialog.menu.rows = [
        Button(tr("This step, as a picture"), dialog.close_then(partial(_save_png, shell, stage))),
        Button(tr("Every step, as a GIF"), dialog.close_then(animate)),
    ]
    shell.stack.push(dialog)


def _save_png(shell: Shell, stage: Stage) -> None:
    level = stage.solved.level
    picture = film.render_frame(stage, theme_for(shell.settings.theme, level.world))
    save_with(shell, unused_path("pictures", level.name, ".png"), lambda path: film.write_png(path, picture))


class GifRecorder(Scene):
    """Renders a GIF behind a progress bar, one picture a frame, since only the main thread may draw."""

    def __init__(self, shell: Shell, stage: Stage) -> None:
        super().__init__(shell, stage.solved.level.world)
        self._name, self._count = stage.solved.level.name, min(stage.steps + 1, film.MAX_FRAMES)
        self._pending = film.frames(stage, theme_for(self.settings.theme, self.world))
        self._frames: list[Image.Image] = []

    def handle(self, event: Input) -> None:
        if event == Press(Action.BACK):
            self.stack.close(self)

    def update(self, seconds: float) -> None:
        if picture := next(self._pending, None):
            self._frames.append(picture)
        else:
            self.stack.close(self)
            path = unused_path("pictures", self._name, ".gif")
            save_with(self.shell, path, lambda path: film.write_gif(path, self._frames))

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.BACK, tr("Cancel"))]

    def draw(self, canvas: Canvas) -> None:
        bar = FRect(0, 0, 420, 10).move_to(center=canvas.body.center)
        canvas.text(tr("Saving"), (bar.centerx, bar.top - 36), Size.HEADING, anchor="center")
        canvas.panel(bar, canvas.theme.focus)
        canvas.panel(bar.move_to(width=bar.width * len(self._frames) / self._count), canvas.theme.accent)
