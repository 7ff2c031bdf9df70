"""Rebinding the keys."""

from functools import partial

from game.core.words import tr
from game.ui.input.actions import Action, Input, OtherKey, Pointer, Press
from game.ui.input.keyboard import DEFAULT_KEYS, key_name
from game.ui.shell.dialog import ListScreen
from game.ui.shell.scene import Shell
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row


class KeysScreen(ListScreen):
    def __init__(self, shell: Shell) -> None:
        self._bindings = shell.controls.bindings
        self._awaited: tuple[Action, int] | None = None
        super().__init__(shell, tr("Keys"), tr("A key that is in use changes places with the old one"), self._rows())

    @property
    def listening(self) -> bool:
        return self._awaited is not None

    def handle(self, event: Input) -> None:
        if not self._awaited:
            super().handle(event)
        elif isinstance(event, OtherKey) and self._bindings.action(event.scancode) is not Action.BACK:
            self._bind(*self._awaited, event.scancode)
        elif isinstance(event, OtherKey | Press) or (isinstance(event, Pointer) and event.kind == "down"):
            self._await(None)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.BACK, tr("Cancel"))] if self._awaited else super().prompts()

    def _rows(self) -> list[Row]:
        rows: list[Row] = [Button(tr("Reset to defaults"), self._reset)]
        for action in DEFAULT_KEYS:
            for slot, scancode in enumerate(self._bindings.keys(action)):
                note = tr("Press a key…") if self._awaited == (action, slot) else key_name(scancode)
                label = tr("{action}, second key", action=tr(action.value)) if slot else tr(action.value)
                rows.append(Button(label, partial(self._await, (action, slot)), note))
        return rows

    def _await(self, awaited: tuple[Action, int] | None) -> None:
        self._awaited = awaited
        self.menu.set_rows(self._rows())

    def _bind(self, action: Action, slot: int, scancode: int) -> None:
        old = self._bindings.keys(action)[slot]
        if rival := self._bindings.bind(action, slot, scancode):
            names = {"key": key_name(scancode), "action": tr(rival.value), "other": key_name(old)}
            self.feedback.say(tr("{key} was in use for “{action}”, which now has {other}.", **names))
        self._save()

    def _reset(self) -> None:
        self._bindings.reset()
        self.feedback.say(tr("The keys are back to their defaults."))
        self._save()

    def _save(self) -> None:
        self.store.save_settings(self.settings)
        self._await(None)
