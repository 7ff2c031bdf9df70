"""The screens that bind keys and pad buttons to actions, and that learn an unknown pad's layout."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.i18n import tr
from game.ui.input.actions import Action, Input, OtherButton, OtherKey, Pointer, Press
from game.ui.input.bindings import Bindings
from game.ui.input.gamepad import PadButton, button_name
from game.ui.input.keyboard import key_name, player_of
from game.ui.look.canvas import Canvas, Size
from game.ui.shell.dialog import Dialog, ListScreen
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row

# Each button's offset from the middle of the drawn pad, and its size.
_PAD_LAYOUT = {
    PadButton.BOTTOM: (150, 22, 32, 32),
    PadButton.RIGHT: (184, -12, 32, 32),
    PadButton.LEFT: (116, -12, 32, 32),
    PadButton.TOP: (150, -46, 32, 32),
    PadButton.START: (30, -30, 40, 18),
    PadButton.SELECT: (-30, -30, 40, 18),
    PadButton.PAD_UP: (-150, -42, 24, 34),
    PadButton.PAD_DOWN: (-150, 18, 24, 34),
    PadButton.PAD_LEFT: (-180, -12, 34, 24),
    PadButton.PAD_RIGHT: (-120, -12, 34, 24),
    PadButton.LEFT_SHOULDER: (-140, -104, 100, 18),
    PadButton.RIGHT_SHOULDER: (140, -104, 100, 18),
    PadButton.LEFT_TRIGGER: (-140, -132, 64, 26),
    PadButton.RIGHT_TRIGGER: (140, -132, 64, 26),
    PadButton.LEFT_STICK: (-60, 44, 52, 52),
    PadButton.RIGHT_STICK: (60, 44, 52, 52),
}


class _Rebinding(ListScreen):
    """Lists the bindings. Choosing one waits for the key or button that is to replace it."""

    def __init__(
        self, shell: Shell, title: str, bindings: Bindings, name: Callable[[int], str], waiting_text: str
    ) -> None:
        self._bindings, self._key_name, self._waiting_text = bindings, name, waiting_text
        self._awaited: tuple[Action, int] | None = None
        super().__init__(shell, title, tr("One that is in use changes places with the old one"), self._rows())

    @property
    def listening(self) -> bool:
        return self._awaited is not None

    def handle(self, event: Input) -> None:
        if not self._awaited:
            super().handle(event)
        elif (key := self._key_from(event)) is not None:
            self._bind(*self._awaited, key)
        else:
            match event:
                case OtherKey() | OtherButton() | Pointer("down") | Press(Action.BACK):
                    self._await(None)

    def _key_from(self, event: Input) -> int | None:
        """Return the key or button that this event offers to bind, if any."""
        raise NotImplementedError

    def _about(self, action: Action, slot: int) -> str:
        return ""

    def _rows(self) -> list[Row]:
        rows: list[Row] = [Button(tr("Reset to defaults"), self._reset)]
        for action in self._bindings.defaults:
            for slot, key in enumerate(self._bindings.keys(action)):
                note = self._waiting_text if self._awaited == (action, slot) else self._key_name(key)
                label = tr("{action}, second key", action=tr(action.value)) if slot else tr(action.value)
                rows.append(Button(label, partial(self._await, (action, slot)), note, self._about(action, slot)))
        return rows

    def _await(self, awaited: tuple[Action, int] | None) -> None:
        self._awaited = awaited
        self.menu.set_rows(self._rows())

    def _bind(self, action: Action, slot: int, key: int) -> None:
        old = self._bindings.keys(action)[slot]
        if displaced := self._bindings.bind(action, slot, key):
            names = {"key": self._key_name(key), "action": tr(displaced.value), "other": self._key_name(old)}
            self.feedback.say(tr("{key} was in use for “{action}”, which now has {other}.", **names))
        self._save()

    def _reset(self) -> None:
        self._bindings.reset()
        self.feedback.say(tr("All are back to their defaults."))
        self._save()

    def _save(self) -> None:
        self.store.save_settings(self.settings)
        self._await(None)


class KeysScreen(_Rebinding):
    """The screen that binds keys to actions."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Keyboard"), shell.controls.bindings, key_name, tr("Press a key…"))

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.BACK, tr("Cancel"))] if self._awaited else super().prompts()

    def _key_from(self, event: Input) -> int | None:
        if isinstance(event, OtherKey) and self._bindings.action(event.scancode) is not Action.BACK:
            return event.scancode
        return None

    def _about(self, action: Action, slot: int) -> str:
        player = player_of(action, slot)
        return "" if player is None else tr("When two play, this key is player {number}’s.", number=player + 1)


class PadScreen(_Rebinding):
    """The screen that binds a pad's buttons to actions."""

    def __init__(self, shell: Shell) -> None:
        self._learn = lambda: shell.stack.push(LearnPad(shell))
        super().__init__(shell, tr("Pad buttons"), shell.controls.buttons, button_name, tr("Press a button…"))

    def prompts(self) -> list[Prompt]:
        # No button cancels, since any may be wanted. Pressing the old one changes nothing.
        return [] if self._awaited else super().prompts()

    def _key_from(self, event: Input) -> int | None:
        return event.place if isinstance(event, OtherButton) else None

    def _rows(self) -> list[Row]:
        about = tr("For a pad whose buttons are not where the game says.")
        return [Button(tr("Learn a pad’s buttons"), self._learn, about=about), *super()._rows()]


class OfferToLearn(Dialog):
    """The dialog that offers to learn the buttons of an unknown pad."""

    def __init__(self, shell: Shell) -> None:
        rows = [
            Button(tr("Learn its buttons"), lambda: shell.stack.replace(self, LearnPad(shell))),
            Button(tr("Not now"), self.back),
        ]
        super().__init__(shell, tr("A new pad"), tr("The game does not know where this pad’s buttons are."), rows)


class LearnPad(Scene):
    """Asks for each button in turn, on a pad for which SDL has no mapping."""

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
                self._record(number, "" if part in self._parts else part)
            case OtherKey() | Press(Action.BACK):
                self.stack.close(self)

    def interrupt(self) -> None:
        self.stack.close(self)

    def prompts(self) -> list[Prompt]:
        return [] if self.shell.controls.using_pad else [Prompt(Action.BACK, tr("Cancel"))]

    def draw(self, canvas: Canvas) -> None:
        theme, panel, wanted = canvas.theme, canvas.column(660), list(PadButton)[len(self._parts)]
        canvas.heading(tr("Learn a pad’s buttons"), f"{len(self._parts) + 1} / {len(PadButton)}", panel)
        canvas.panel(panel, radius=18)
        x, y = panel.center
        canvas.panel(FRect(0, 0, 480, 180).move_to(center=(x, y)), theme.background, theme.line, radius=80)
        for place, (dx, dy, *size) in _PAD_LAYOUT.items():
            box = FRect((0, 0), size).move_to(center=(x + dx, y + dy))
            canvas.panel(box, theme.accent if place is wanted else theme.line, radius=min(size) / 2)
        asking = tr("Press: {button}", button=button_name(wanted))
        canvas.text(asking, (x, panel.top + 64), Size.HEADING, anchor="center", width=panel.width - 32)
        if self._parts:
            skipping = tr("If your pad has none, press the bottom button.")
            canvas.text(skipping, (x, panel.bottom - 80), Size.BODY, theme.dim, "center", panel.width - 32)

    def _record(self, number: int, part: str) -> None:
        pads = self.shell.controls.pads
        if pads.plugged[number].mapped:
            self.feedback.say(tr("The game knows this pad already."))
            self.stack.close(self)
            return
        self._parts.append(part)
        self.feedback.play(Cue.SELECT)
        if len(self._parts) == len(PadButton):
            pads.learn(pads.plugged[number], self._parts)
            self.store.save_settings(self.settings)
            self.feedback.say(tr("The pad’s buttons are learnt."))
            self.stack.close(self)
