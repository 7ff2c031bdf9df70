"""Learning where the buttons are on a pad that SDL has no map for."""

from pygame import FRect

from game.core.i18n import tr
from game.ui.input.actions import Action, Input, OtherButton, OtherKey, Press
from game.ui.input.buttons import Place, button_name
from game.ui.look.canvas import Canvas, Size
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button

# Each from the middle of the drawn pad, with its size.
_DRAWN = {
    Place.BOTTOM: (150, 22, 32, 32),
    Place.RIGHT: (184, -12, 32, 32),
    Place.LEFT: (116, -12, 32, 32),
    Place.TOP: (150, -46, 32, 32),
    Place.START: (30, -30, 40, 18),
    Place.SELECT: (-30, -30, 40, 18),
    Place.PAD_UP: (-150, -42, 24, 34),
    Place.PAD_DOWN: (-150, 18, 24, 34),
    Place.PAD_LEFT: (-180, -12, 34, 24),
    Place.PAD_RIGHT: (-120, -12, 34, 24),
    Place.LEFT_SHOULDER: (-140, -104, 100, 18),
    Place.RIGHT_SHOULDER: (140, -104, 100, 18),
    Place.LEFT_TRIGGER: (-140, -132, 64, 26),
    Place.RIGHT_TRIGGER: (140, -132, 64, 26),
    Place.LEFT_STICK: (-60, 44, 52, 52),
    Place.RIGHT_STICK: (60, 44, 52, 52),
}


class OfferToLearn(Dialog):
    def __init__(self, shell: Shell) -> None:
        rows = [
            Button(tr("Learn its buttons"), lambda: shell.stack.replace(self, LearnPad(shell))),
            Button(tr("Not now"), self.back),
        ]
        super().__init__(shell, tr("A new pad"), tr("The game does not know where this pad’s buttons are."), rows)


class LearnPad(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._parts: list[str] = []
        self._pad: int | None = None

    @property
    def listening(self) -> bool:
        return True

    def handle(self, event: Input) -> None:
        match event:
            case OtherButton(number, part) if self._pad in (None, number):
                self._pad = number
                self._take(number, "" if part in self._parts else part)
            case OtherKey() | Press(Action.BACK):
                self.stack.close(self)

    def interrupt(self) -> None:
        self.stack.close(self)

    def prompts(self) -> list[Prompt]:
        return [] if self.shell.controls.using_pad else [Prompt(Action.BACK, tr("Cancel"))]

    def draw(self, canvas: Canvas) -> None:
        theme, panel, wanted = canvas.theme, canvas.column(660), list(Place)[len(self._parts)]
        canvas.heading(tr("Learn a pad’s buttons"), f"{len(self._parts) + 1} / {len(Place)}", panel)
        canvas.panel(panel, radius=18)
        x, y = panel.center
        canvas.panel(FRect(0, 0, 480, 180).move_to(center=(x, y)), theme.background, theme.line, radius=80)
        for place, (dx, dy, *size) in _DRAWN.items():
            box = FRect((0, 0), size).move_to(center=(x + dx, y + dy))
            canvas.panel(box, theme.accent if place is wanted else theme.line, radius=min(size) / 2)
        asking = tr("Press: {button}", button=button_name(wanted))
        canvas.text(asking, (x, panel.top + 64), Size.HEADING, anchor="center", width=panel.width - 32)
        if self._parts:
            skipping = tr("If your pad has none, press the bottom button.")
            canvas.text(skipping, (x, panel.bottom - 80), Size.BODY, theme.dim, "center", panel.width - 32)

    def _take(self, number: int, part: str) -> None:
        pads = self.shell.controls.pads
        if pads.plugged[number].mapped:
            self.feedback.say(tr("The game knows this pad already."))
            self.stack.close(self)
            return
        self._parts.append(part)
        self.feedback.play(Cue.SELECT)
        if len(self._parts) == len(Place):
            pads.learn(pads.plugged[number], self._parts)
            self.store.save_settings(self.settings)
            self.feedback.say(tr("The pad’s buttons are learnt."))
            self.stack.close(self)
