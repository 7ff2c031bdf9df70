"""Key bindings. They hold scancodes, which name a key's place, so WASD sits right on AZERTY."""

import sys
from collections.abc import Iterable
from functools import cache

import pygame
from pygame.event import Event

from game.core.i18n import phrase, tr
from game.ui.input.actions import DIRECTION_OF, Action
from game.ui.input.bindings import CODES
from game.ui.sdl import library, qwerty_name

DEFAULT_KEYS = {  # on QWERTY
    Action.UP: [pygame.KSCAN_UP, pygame.KSCAN_W],
    Action.DOWN: [pygame.KSCAN_DOWN, pygame.KSCAN_S],
    Action.LEFT: [pygame.KSCAN_LEFT, pygame.KSCAN_A],
    Action.RIGHT: [pygame.KSCAN_RIGHT, pygame.KSCAN_D],
    Action.DASH: [pygame.KSCAN_SPACE, pygame.KSCAN_RSHIFT],
    Action.WAIT: [pygame.KSCAN_X],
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
# What an action's first key types, where the layout has such a key.
_CHARACTERS = {
    action: chr(pygame.K_a + keys[0] - pygame.KSCAN_A)
    for action, keys in DEFAULT_KEYS.items()
    if pygame.KSCAN_A <= keys[0] <= pygame.KSCAN_Z
} | {Action.ZOOM_IN: "+=", Action.ZOOM_OUT: "-)"}
_TOOL_CHARACTERS = ("[]", ",.", ",;")
_NAMED_KEYS = {pygame.K_ESCAPE: pygame.KSCAN_ESCAPE, pygame.K_BACKSPACE: pygame.KSCAN_BACKSPACE}
# With Ctrl or Cmd. These follow the letter, as they do in every other program.
SHORTCUTS = {
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_s: Action.SAVE,
    pygame.K_c: Action.COPY,
    pygame.K_v: Action.PASTE,
}
# While text is typed, only these keys are actions, whatever the bindings.
_EDITING_KEYS = {
    **{DEFAULT_KEYS[action][0]: action for action in (*DIRECTION_OF, Action.CONFIRM, Action.BACK, Action.ERASE)},
    pygame.KSCAN_KP_ENTER: Action.CONFIRM,
    pygame.KSCAN_HOME: Action.HOME,
    pygame.KSCAN_END: Action.END,
    pygame.KSCAN_DELETE: Action.DELETE,
}
# These are not bindings, so they work whatever bindings are stored, until a player binds one to something else.
KEYPAD_ARROWS = {
    pygame.KSCAN_KP_8: Action.UP,
    pygame.KSCAN_KP_2: Action.DOWN,
    pygame.KSCAN_KP_4: Action.LEFT,
    pygame.KSCAN_KP_6: Action.RIGHT,
}
_KEYPAD_EDITING_KEYS = KEYPAD_ARROWS | {
    pygame.KSCAN_KP_7: Action.HOME,
    pygame.KSCAN_KP_1: Action.END,
    pygame.KSCAN_KP_PERIOD: Action.DELETE,
}
_SHORT_NAMES = {"Return": phrase("Enter"), "Escape": phrase("Esc")}
_TRANSLATED_KEYS = {  # by SDL's names
    *(phrase("Space"), phrase("Tab"), phrase("Backspace"), phrase("Delete"), phrase("Insert"), phrase("CapsLock")),
    *(phrase("Up"), phrase("Down"), phrase("Left"), phrase("Right")),
    *(phrase("Home"), phrase("End"), phrase("PageUp"), phrase("PageDown")),
    *(phrase("Left Shift"), phrase("Left Ctrl"), phrase("Left Alt")),
    *(phrase("Right Shift"), phrase("Right Ctrl"), phrase("Right Alt")),
    *_SHORT_NAMES.values(),
}
_LAST_LATIN = 0x24F


def player_of(action: Action, slot: int) -> int | None:
    """Return which of two players owns a key: WASD and Space are the first's, the arrows and Shift the second's."""
    if action in DIRECTION_OF:
        return 1 - slot
    return slot if action is Action.DASH else None


def shortcut_name(action: Action) -> str:
    return next(tr("Ctrl+{key}", key=chr(key).upper()) for key, shortcut in SHORTCUTS.items() if shortcut is action)


def default_keys() -> dict[Action, list[int]]:
    """Return the default keys for this layout. Steering keys keep their places; others follow their characters."""
    place_of = {chr(key): scancode for scancode, key in _layout().items()}
    tools = next((pair for pair in _TOOL_CHARACTERS if set(pair) <= set(place_of)), _TOOL_CHARACTERS[0])
    characters = _CHARACTERS | dict(zip((Action.PREVIOUS_TOOL, Action.NEXT_TOOL), tools, strict=True))
    taken = {key for action in DEFAULT_KEYS.keys() - characters for key in DEFAULT_KEYS[action]}
    moved: dict[Action, int] = {}

    def give(action: Action, places: Iterable[int | None]) -> None:
        if action not in moved and (place := next((one for one in places if one and one not in taken), None)):
            moved[action] = place
            taken.add(place)

    for action in characters:
        give(action, map(place_of.get, characters[action]))
    for action in characters:  # the layout lacks its sign, or has it among the keys that run, as AZERTY has Z
        give(action, (DEFAULT_KEYS[action][0], *range(pygame.KSCAN_A, pygame.KSCAN_Z)))
    return {action: [moved.get(action, first), *others] for action, (first, *others) in DEFAULT_KEYS.items()}


def remapped_scancode(event: Event) -> int:
    """Return the scancode that the desktop has remapped a key to, as when Caps Lock has been made Esc."""
    return int(_NAMED_KEYS.get(event.key, event.scancode))


def editing_action(event: Event) -> Action | None:
    """Return what a key does in a text field, or None if it is left to type."""
    keypad_types_digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no Num Lock
    keys = _EDITING_KEYS if keypad_types_digits else _EDITING_KEYS | _KEYPAD_EDITING_KEYS
    return keys.get(remapped_scancode(event))


def key_name(scancode: int) -> str:
    """Return what is printed on a key. A keyboard for another alphabet has QWERTY's letters on it too."""
    name = pygame.key.name(key, use_compat=False) if (key := _layout().get(scancode)) else qwerty_name(scancode)
    name = name.upper() if name.islower() and len(name.upper()) == 1 else name
    return _translated(_SHORT_NAMES.get(name, name)) or tr("Key {number}", number=scancode)


def forget_layout() -> None:
    _layout.cache_clear()


def _translated(name: str) -> str:
    if name.startswith("Keypad "):
        return tr("Keypad {key}", key=_translated(name.removeprefix("Keypad ")))
    return tr(name) if name in _TRANSLATED_KEYS else name


@cache
def _layout() -> dict[int, int]:
    """Return the Latin letter or the sign that each key types, by scancode."""
    typed = {scancode: library().SDL_GetKeyFromScancode(scancode) for scancode in range(CODES)}
    return {scancode: key for scancode, key in typed.items() if 0 < key <= _LAST_LATIN}
