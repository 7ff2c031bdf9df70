"""Rebinding the keys."""

from functools import partial

from game.ui.app import App
from game.ui.input.actions import Action, Input, OtherKey, Pointer, Press
from game.ui.input.keyboard import DEFAULT_KEYS, key_name
from game.ui.shell.dialog import ListScreen
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row


class KeysScreen(ListScreen):
    def __init__(self, app: App) -> None:
        self._bindings = app.controls.bindings
        self._awaited: tuple[Action, int] | None = None
        super().__init__(app, "Keys", "A key that is in use changes places with the old one", self._rows())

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
        return [Prompt(Action.BACK, "Cancel")] if self._awaited else super().prompts()

    def _rows(self) -> list[Row]:
        rows: list[Row] = [Button("Reset to defaults", self._reset)]
        for action in DEFAULT_KEYS:
            for slot, scancode in enumerate(self._bindings.keys(action)):
                note = "Press a key…" if self._awaited == (action, slot) else key_name(scancode)
                rows.append(Button(action.value + ", second key" * slot, partial(self._await, (action, slot)), note))
        return rows

    def _await(self, awaited: tuple[Action, int] | None) -> None:
        self._awaited = awaited
        self.menu.set_rows(self._rows())

    def _bind(self, action: Action, slot: int, scancode: int) -> None:
        old = self._bindings.keys(action)[slot]
        if rival := self._bindings.bind(action, slot, scancode):
            self.app.say(f"{key_name(scancode)} was in use for “{rival.value}”, which now has {key_name(old)}.")
        self._save()

    def _reset(self) -> None:
        self._bindings.reset()
        self.app.say("The keys are back to their defaults.")
        self._save()

    def _save(self) -> None:
        self.app.store.save_settings(self.app.settings)
        self._await(None)
