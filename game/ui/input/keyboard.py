"""Key bindings. They hold scancodes, which name a key's place, so WASD sits right on AZERTY."""

from functools import cache

import pygame

from game.ui.input.actions import Action

DEFAULT_KEYS = {
    Action.UP: [pygame.KSCAN_UP, pygame.KSCAN_W],
    Action.DOWN: [pygame.KSCAN_DOWN, pygame.KSCAN_S],
    Action.LEFT: [pygame.KSCAN_LEFT, pygame.KSCAN_A],
    Action.RIGHT: [pygame.KSCAN_RIGHT, pygame.KSCAN_D],
    Action.DASH: [pygame.KSCAN_SPACE],
    Action.HINT: [pygame.KSCAN_H],
    Action.AUTOPILOT: [pygame.KSCAN_TAB],
    Action.REWIND: [pygame.KSCAN_Z],
    Action.RETRY: [pygame.KSCAN_R],
    Action.CONFIRM: [pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER],
    Action.BACK: [pygame.KSCAN_ESCAPE],
    Action.ZOOM_IN: [pygame.KSCAN_EQUALS, pygame.KSCAN_KP_PLUS],
    Action.ZOOM_OUT: [pygame.KSCAN_MINUS, pygame.KSCAN_KP_MINUS],
    Action.MUTE: [pygame.KSCAN_M],
    Action.FULL_SCREEN: [pygame.KSCAN_F11],
    Action.HELP: [pygame.KSCAN_F1],
    Action.NEW: [pygame.KSCAN_N],
    Action.VIEW: [pygame.KSCAN_V],
    Action.INSPECT: [pygame.KSCAN_I],
    Action.EDIT: [pygame.KSCAN_E],
    Action.PLAY: [pygame.KSCAN_P],
    Action.PREVIOUS_TOOL: [pygame.KSCAN_LEFTBRACKET],
    Action.NEXT_TOOL: [pygame.KSCAN_RIGHTBRACKET],
    Action.ERASE: [pygame.KSCAN_BACKSPACE, pygame.KSCAN_DELETE],
}
# With Ctrl or Cmd. These follow the letter, as they do in every other program.
SHORTCUTS = {
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_s: Action.SAVE,
    pygame.K_c: Action.COPY,
    pygame.K_v: Action.PASTE,
}
# While text is typed, only these keys are actions, whatever the bindings.
EDITING_KEYS = {
    scancode: action for action in (Action.CONFIRM, Action.BACK, Action.ERASE) for scancode in DEFAULT_KEYS[action]
} | {pygame.KSCAN_UP: Action.UP, pygame.KSCAN_DOWN: Action.DOWN}
_SHORT_NAMES = {"Return": "Enter", "Escape": "Esc"}
_SCANCODES = 512
_KEY_FROM_SCANCODE = 1 << 30  # SDL's keycode for a key that types nothing
_LAST_CYRILLIC = 0x4FF


class Bindings:
    def __init__(self, stored: dict[str, list[int]]) -> None:
        """`stored` is the settings' own dict of changed keys, and is kept up to date."""
        self._stored = stored
        self.edition = 0  # counts the changes
        self._make_way()

    def keys(self, action: Action) -> list[int]:
        stored = self._stored.get(action.name)
        usable = isinstance(stored, list) and all(type(key) is int and 0 <= key < _SCANCODES for key in stored)
        return stored if stored and usable and len(stored) == len(DEFAULT_KEYS[action]) else DEFAULT_KEYS[action]

    def action(self, scancode: int) -> Action | None:
        return next((action for action in DEFAULT_KEYS if scancode in self.keys(action)), None)

    def bind(self, action: Action, slot: int, scancode: int) -> Action | None:
        """Give a key to an action. Whichever action had it gets the old key in exchange, and is returned."""
        old, rival = self.keys(action)[slot], self.action(scancode)
        exchange = {old: scancode, scancode: old}
        for changed in {action, rival or action}:
            self._stored[changed.name] = [exchange.get(key, key) for key in self.keys(changed)]
        self.edition += 1
        return None if rival is action else rival

    def reset(self) -> None:
        self._stored.clear()
        self.edition += 1

    def _make_way(self) -> None:
        """An action that is newer than the settings may find its key taken. It gets one that the player gave up."""
        chosen = {key for action in DEFAULT_KEYS if action.name in self._stored for key in self.keys(action)}
        spare = (key for keys in DEFAULT_KEYS.values() for key in keys if not self.action(key))
        for action, keys in DEFAULT_KEYS.items():
            if action.name not in self._stored and chosen.intersection(keys):
                self._stored[action.name] = [next(spare, key) if key in chosen else key for key in keys]

    def name(self, action: Action) -> str:
        if action in DEFAULT_KEYS:
            return key_name(self.keys(action)[0])
        return next(f"Ctrl+{chr(key).upper()}" for key, shortcut in SHORTCUTS.items() if shortcut is action)


@cache
def key_name(scancode: int) -> str:
    """What is printed on the key in the player's layout."""
    # pygame maps only from keycode to scancode, and only inside this wrapper.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    typing = (key for key in range(1, _LAST_CYRILLIC) if scancode_of[key] == scancode)
    name = pygame.key.name(next(typing, scancode | _KEY_FROM_SCANCODE), use_compat=False)
    return _SHORT_NAMES.get(name, name or f"Key {scancode}")
