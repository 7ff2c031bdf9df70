"""Translates keyboard, pad and mouse events into the inputs that scenes see."""

import math
from collections.abc import Iterator

import pygame
from pygame.event import Event

from game.core.words import tr
from game.ui.input.actions import DIRECTION_OF, Action, Input, OtherKey, Pointer, Press, Release, Typed, Wheel
from game.ui.input.gamepad import BUTTON_NAMES, PAD_EVENTS, Gamepads
from game.ui.input.keyboard import DEFAULT_KEYS, EDITING_KEYS, SHORTCUTS, Bindings

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.06
_REPEATING = (*DIRECTION_OF, Action.ERASE)
_FIRST_NON_ASCII = 128
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Controls:
    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.pads = Gamepads()
        self.using_pad = False
        self._listening = False  # for any key, to bind it
        self._pad_meanings: dict[Action, Action] = {}
        self._typing = False
        self._down: dict[int | str, Action] = {}  # by scancode or part of the pad, oldest first
        self._repeat_in = REPEAT_AFTER
        pygame.key.stop_text_input()  # or an input method may swallow keys

    def suit(self, typing: bool, listening: bool, pad_meanings: dict[Action, Action]) -> None:
        """Translate as the top scene needs."""
        self._listening, self._pad_meanings = listening, pad_meanings
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def translate(self, event: Event, units_per_point: float) -> Iterator[Input]:
        if event.type == pygame.KEYDOWN:
            self.using_pad = False
            yield from self._key_down(event)
        elif event.type == pygame.KEYUP:
            yield from self._hold(event.scancode, None)
        elif event.type in PAD_EVENTS:
            for part, action in self.pads.changes(event).items():
                self.using_pad |= action is not None
                yield from self._hold(part, action and self._pad_meanings.get(action, action))
        elif event.type == pygame.TEXTINPUT and self._typing:
            yield Typed(event.text)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            yield Wheel(event.y)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            yield from self._pointer(event, (event.pos[0] * units_per_point, event.pos[1] * units_per_point))

    def repeats(self, seconds: float) -> Iterator[Input]:
        newest = next(reversed(self._down.values()), None)
        self._repeat_in -= seconds
        if newest in _REPEATING and self._repeat_in <= 0:
            self._repeat_in = REPEAT_EVERY
            yield Press(newest, repeat=True)

    def stop_repeating(self) -> None:
        self._repeat_in = math.inf

    def release_all(self) -> Iterator[Input]:
        for source in list(self._down):
            yield from self._hold(source, None)

    def is_down(self, action: Action) -> bool:
        return action in self._down.values()

    def name(self, *actions: Action) -> str:
        """What to press, on the device last used; empty if it has no such button."""
        if set(actions) == set(DIRECTION_OF):
            if self.using_pad:
                return tr("D-pad")
            if all(self.bindings.keys(action)[0] == DEFAULT_KEYS[action][0] for action in actions):
                return tr("Arrows")
        buttons = {self._pad_meanings.get(action, action): name for action, name in BUTTON_NAMES.items()}
        names = [buttons.get(action, "") if self.using_pad else self.bindings.name(action) for action in actions]
        return " / ".join(names) if all(names) else ""

    def _key_down(self, event: Event) -> Iterator[Input]:
        shortcut = self._shortcut(event)
        switching_windows = event.scancode == pygame.KSCAN_TAB and event.mod & pygame.KMOD_ALT
        if switching_windows or (event.mod & pygame.KMOD_GUI and not shortcut):
            return  # meant for the desktop, as Cmd+H is
        action = EDITING_KEYS.get(event.scancode) if self._typing else self.bindings.action(event.scancode)
        if self._listening:
            yield OtherKey(event.scancode)
        elif shortcut:
            yield Press(shortcut)
        elif action:
            yield from self._hold(event.scancode, action)
        else:
            yield OtherKey(event.scancode)

    def _shortcut(self, event: Event) -> Action | None:
        # Windows reports AltGr as Ctrl with Alt, and a player who dashes with Ctrl must be able to dash with S.
        ctrl_is_bound = pygame.KSCAN_LCTRL in self._down or pygame.KSCAN_RCTRL in self._down
        if not event.mod & _COMMAND_KEYS or event.mod & pygame.KMOD_ALT or ctrl_is_bound:
            return None
        # A layout with no Latin letters has its shortcuts where QWERTY has them.
        action = SHORTCUTS.get(
            event.key if event.key < _FIRST_NON_ASCII else pygame.K_a + event.scancode - pygame.KSCAN_A
        )
        return Action.REDO if action is Action.UNDO and event.mod & pygame.KMOD_SHIFT else action

    def _hold(self, source: int | str, action: Action | None) -> Iterator[Input]:
        """A key or button now holds this action, or none."""
        if self._down.get(source) is action:
            return
        before = self._down.pop(source, None)
        self._repeat_in = REPEAT_AFTER if action else math.inf
        if before and not self.is_down(before):
            yield Release(before)
        if action:
            self._down[source] = action
            yield Press(action)

    def _pointer(self, event: Event, at: tuple[float, float]) -> Iterator[Input]:
        if event.type == pygame.MOUSEMOTION:
            yield Pointer("move", at, next((number for number, held in enumerate(event.buttons, 1) if held), 0))
        elif event.button <= pygame.BUTTON_RIGHT:  # the wheel also arrives as buttons 4 and 5
            self.using_pad = False
            yield Pointer("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", at, event.button)
