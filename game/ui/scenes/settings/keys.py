"""Rebinding the keys, and a pad's buttons."""

from collections.abc import Callable
from functools import partial

from game.core.i18n import tr
from game.ui.input.actions import Action, Input, OtherButton, OtherKey, Pointer, Press
from game.ui.input.bindings import Bindings
from game.ui.input.buttons import button_name
from game.ui.input.keyboard import key_name, player_of
from game.ui.scenes.settings.learn_pad import LearnPad
from game.ui.shell.dialog import ListScreen
from game.ui.shell.scene import Shell
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row


class _Rebinding(ListScreen):
    def __init__(self, shell: Shell, title: str, bindings: Bindings, name: Callable[[int], str], ask: str) -> None:
        self._bindings, self._name, self._ask = bindings, name, ask
        self._awaited: tuple[Action, int] | None = None
        super().__init__(shell, title, tr("One that is in use changes places with the old one"), self._rows())

    @property
    def listening(self) -> bool:
        return self._awaited is not None

    def handle(self, event: Input) -> None:
        if not self._awaited:
            super().handle(event)
        elif (key := self._offered(event)) is not None:
            self._bind(*self._awaited, key)
        else:
            match event:
                case OtherKey() | OtherButton() | Pointer("down") | Press(Action.BACK):
                    self._await(None)

    def _offered(self, event: Input) -> int | None:
        """The key or button to bind, if this is one."""
        raise NotImplementedError

    def _about(self, action: Action, slot: int) -> str:
        return ""

    def _rows(self) -> list[Row]:
        rows: list[Row] = [Button(tr("Reset to defaults"), self._reset)]
        for action in self._bindings.defaults:
            for slot, key in enumerate(self._bindings.keys(action)):
                note = self._ask if self._awaited == (action, slot) else self._name(key)
                label = tr("{action}, second key", action=tr(action.value)) if slot else tr(action.value)
                rows.append(Button(label, partial(self._await, (action, slot)), note, self._about(action, slot)))
        return rows

    def _await(self, awaited: tuple[Action, int] | None) -> None:
        self._awaited = awaited
        self.menu.set_rows(self._rows())

    def _bind(self, action: Action, slot: int, key: int) -> None:
        old = self._bindings.keys(action)[slot]
        if rival := self._bindings.bind(action, slot, key):
            names = {"key": self._name(key), "action": tr(rival.value), "other": self._name(old)}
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
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Keyboard"), shell.controls.bindings, key_name, tr("Press a key…"))

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.BACK, tr("Cancel"))] if self._awaited else super().prompts()

    def _offered(self, event: Input) -> int | None:
        if isinstance(event, OtherKey) and self._bindings.action(event.scancode) is not Action.BACK:
            return event.scancode
        return None

    def _about(self, action: Action, slot: int) -> str:
        player = player_of(action, slot)
        return "" if player is None else tr("When two play, this key is player {number}’s.", number=player + 1)


class PadScreen(_Rebinding):
    def __init__(self, shell: Shell) -> None:
        self._learn = lambda: shell.stack.push(LearnPad(shell))
        super().__init__(shell, tr("Pad buttons"), shell.controls.buttons, button_name, tr("Press a button…"))

    def prompts(self) -> list[Prompt]:
        """No button cancels, since any may be wanted. Pressing the old one changes nothing."""
        return [] if self._awaited else super().prompts()

    def _offered(self, event: Input) -> int | None:
        return event.place if isinstance(event, OtherButton) else None

    def _rows(self) -> list[Row]:
        about = tr("For a pad whose buttons are not where the game says.")
        return [Button(tr("Learn a pad’s buttons"), self._learn, about=about), *super()._rows()]
