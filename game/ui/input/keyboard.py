"""Key bindings. They hold scancodes, which name a key's place, so WASD sits right on AZERTY."""

from functools import cache

import pygame

from game.ui.input.actions import DIRECTION_OF, Action
from game.ui.input.bindings import CODES

DEFAULT_KEYS = {
    Action.UP: [pygame.KSCAN_UP, pygame.KSCAN_W],
    Action.DOWN: [pygame.KSCAN_DOWN, pygame.KSCAN_S],
    Action.LEFT: [pygame.KSCAN_LEFT, pygame.KSCAN_A],
    Action.RIGHT: [pygame.KSCAN_RIGHT, pygame.KSCAN_D],
    Action.DASH: [pygame.KSCAN_SPACE, pygame.KSCAN_RSHIFT],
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
_KEY_FROM_SCANCODE = 1 << 30  # SDL's keycode for a key that types nothing
_LAST_CYRILLIC = 0x4FF


def player_of(action: Action, slot: int) -> int | None:
    """Whose a key is when two share the keyboard: WASD and Space are on its left, the arrows and Shift on its right."""
    if action in DIRECTION_OF:
        return 1 - slot
    return slot if action is Action.DASH else None


def shortcut_name(action: Action) -> str:
    return next(f"Ctrl+{chr(key).upper()}" for key, shortcut in SHORTCUTS.items() if shortcut is action)


@cache
def key_name(scancode: int) -> str:
    """What is printed on the key in the player's layout."""
    # pygame maps only from keycode to scancode, and only inside this wrapper.
    scancode_of = pygame.key.ScancodeWrapper(range(CODES))  # type: ignore[arg-type]
    typing = (key for key in range(1, _LAST_CYRILLIC) if scancode_of[key] == scancode)
    name = pygame.key.name(next(typing, scancode | _KEY_FROM_SCANCODE), use_compat=False)
    return _SHORT_NAMES.get(name, name or f"Key {scancode}")
