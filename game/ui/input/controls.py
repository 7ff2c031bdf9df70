"""`Controls` translates keyboard, pad and mouse events into the inputs that scenes see."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.core.i18n import tr
from game.storage.save.settings import Settings
from game.ui.input import keyboard
from game.ui.input.actions import (
    DIRECTION_OF,
    STEERING,
    WASD_ORDER,
    Action,
    Input,
    OtherButton,
    OtherKey,
    Pointer,
    Press,
    Release,
    Typed,
    Wheel,
)
from game.ui.input.bindings import Bindings
from game.ui.input.gamepad import DEFAULT_BUTTONS, PAD_EVENTS, Gamepads, button_name

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.06
_REPEATING = (*DIRECTION_OF, Action.ERASE, Action.DELETE)
_FIRST_NON_ASCII = 128
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI


class _Held(NamedTuple):
    action: Action
    player: int | None


def _asks_for_full_screen(event: Event) -> bool:
    """Return whether this is Alt+Enter, or Ctrl+Cmd+F, since macOS keeps F11 for itself."""
    if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        return bool(event.mod & pygame.KMOD_ALT)
    return bool(event.key == pygame.K_f and event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI)


class Controls:
    """Turns pygame's events into inputs, and repeats those that are held."""

    def __init__(self, settings: Settings) -> None:
        self.bindings = Bindings(settings.keys, keyboard.default_keys())
        self.buttons = Bindings(settings.buttons, DEFAULT_BUTTONS)
        self.pads = Gamepads(settings.pad_layouts)
        self.using_pad = False
        self._listening = False  # for any key, to bind it
        self._pad_meanings: dict[Action, Action] = {}
        self._typing = self._for_two = False
        self._down: dict[int | str, _Held] = {}  # by scancode or part of a pad, oldest first
        self._repeat_in = REPEAT_AFTER
        self._pointer_at: tuple[int, int] | None = None
        self._pointer_is_returning = False
        pygame.key.stop_text_input()  # or an input method may swallow keys

    def configure(self, typing: bool, listening: bool, pad_meanings: dict[Action, Action], for_two: bool) -> None:
        """Set how events are translated for the top scene."""
        self._listening, self._pad_meanings, self._for_two = listening, pad_meanings, for_two
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def translate(self, event: Event, units_per_point: float) -> Iterator[Input]:
        if event.type == pygame.KEYDOWN:
            self.using_pad = False
            yield from self._key_down(event)
        elif event.type == pygame.KEYUP:
            yield from self._hold(event.scancode, None)
        elif event.type == pygame.KEYMAPCHANGED:
            keyboard.forget_layout()
            self.bindings.change_defaults(keyboard.default_keys())
        elif event.type == pygame.WINDOWENTER:
            self.expect_resting_pointer()
        elif event.type in PAD_EVENTS:
            yield from self._pad_event(event)
        elif event.type == pygame.TEXTINPUT and self._typing:
            yield Typed(event.text)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            yield Wheel(event.y)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            yield from self._pointer(event, (event.pos[0] * units_per_point, event.pos[1] * units_per_point))

    def repeats(self, seconds: float) -> Iterator[Input]:
        newest = next(reversed(self._down.values()), None)
        self._repeat_in -= seconds
        if newest and newest.action in _REPEATING and self._repeat_in <= 0:
            self._repeat_in = REPEAT_EVERY
            yield Press(newest.action, True, self._reported_player(newest))

    def expect_resting_pointer(self) -> None:
        """Ignore the next motion: a desktop sends one to say where the pointer is, even if it has not moved."""
        self._pointer_is_returning = True

    def stop_repeating(self) -> None:
        self._repeat_in = math.inf

    def release_all(self) -> Iterator[Input]:
        for source in list(self._down):
            yield from self._hold(source, None)

    def is_down(self, action: Action, player: int | None = None) -> bool:
        return any(held.action is action and player in (None, held.player) for held in self._down.values())

    def name(self, *actions: Action) -> str:
        """Return the name of what to press on the device last used, or "" if it has no such button."""
        if set(actions) == set(DIRECTION_OF):
            bindings = self.buttons if self.using_pad else self.bindings
            if all(bindings.keys(action)[0] == bindings.defaults[action][0] for action in actions):
                return tr("D-pad") if self.using_pad else tr("Arrows")
        names = [self._name(action) for action in actions]
        return " / ".join(names) if all(names) else ""

    def button(self, action: Action) -> int | None:
        """Return the pad's button for an action in the top scene."""
        action = Action.DASH if action is Action.CONFIRM else action
        usual = next((usual for usual in DEFAULT_BUTTONS if self._pad_meanings.get(usual, usual) is action), None)
        return self.buttons.keys(usual)[0] if usual else None

    def keys_of(self, player: int) -> tuple[str, str]:
        """Return the names of the direction keys and the dash key of one of two players at the keyboard."""
        *running, dashing = (
            key
            for action in (*WASD_ORDER, Action.DASH)
            for key in self.bindings.keys(action)
            if self._owner(action, key) == player
        )
        arrows = running == [keyboard.DEFAULT_KEYS[action][0] for action in WASD_ORDER]
        return tr("Arrows") if arrows else " ".join(map(keyboard.key_name, running)), keyboard.key_name(dashing)

    def _name(self, action: Action) -> str:
        if self.using_pad:
            return "" if (place := self.button(action)) is None else button_name(place)
        if action in keyboard.DEFAULT_KEYS:
            return keyboard.key_name(self.bindings.keys(action)[0])
        return keyboard.shortcut_name(action)

    def _owner(self, action: Action, key: int) -> int | None:
        """Return whose key this is when two play. The keypad's arrows go with the other arrows."""
        keys = self.bindings.keys(action) if action in STEERING else []
        return keyboard.player_of(action, keys.index(key) if key in keys else 0)

    def _reported_player(self, held: _Held) -> int | None:
        """Return the player to name in a press, or None unless it is steering in a scene for two."""
        return held.player if self._for_two and held.action in STEERING else None

    def _pad_event(self, event: Event) -> Iterator[Input]:
        if not (pad := self.pads.source_of(event)):
            return
        holding = {}
        for part, down in pad.changes(event).items():
            place = self.pads.place(pad, part)
            action = None if place is None or self._listening or not down else self.buttons.action(place)
            holding[part] = action and self._pad_meanings.get(action, action)
            if down and not action:
                yield OtherButton(event.instance_id, part, place)
        for part, action in (holding | {"stick": pad.stick_direction}).items():
            self.using_pad |= action is not None
            yield from self._hold(f"{event.instance_id} {part}", action and _Held(action, self.pads.player_of(pad)))

    def _key_down(self, event: Event) -> Iterator[Input]:
        shortcut = self._shortcut(event)
        switching_windows = event.scancode == pygame.KSCAN_TAB and event.mod & pygame.KMOD_ALT
        if switching_windows or (event.mod & pygame.KMOD_GUI and not (shortcut or _asks_for_full_screen(event))):
            return  # meant for the desktop, as Cmd+H is
        key = event.scancode if self.bindings.action(event.scancode) else keyboard.remapped_scancode(event)
        bound = self.bindings.action(key) or keyboard.KEYPAD_ARROWS.get(key)
        action = keyboard.editing_action(event) if self._typing else bound
        if self._listening:
            yield OtherKey(key)
        elif _asks_for_full_screen(event):
            yield Press(Action.FULL_SCREEN)
        elif shortcut:
            yield Press(shortcut)
        elif action:
            yield from self._hold(event.scancode, _Held(action, self._owner(action, event.scancode)))
        else:
            yield OtherKey(event.scancode)

    def _shortcut(self, event: Event) -> Action | None:
        # Windows reports AltGr as Ctrl with Alt, and a player who dashes with Ctrl must be able to dash with S.
        ctrl_is_bound = pygame.KSCAN_LCTRL in self._down or pygame.KSCAN_RCTRL in self._down
        if not event.mod & _COMMAND_KEYS or event.mod & pygame.KMOD_ALT or ctrl_is_bound:
            return None
        # A layout with no Latin letters has its shortcuts where QWERTY has them.
        letter = event.key if event.key < _FIRST_NON_ASCII else pygame.K_a + event.scancode - pygame.KSCAN_A
        action = keyboard.SHORTCUTS.get(letter)
        return Action.REDO if action is Action.UNDO and event.mod & pygame.KMOD_SHIFT else action

    def _hold(self, source: int | str, held: _Held | None) -> Iterator[Input]:
        """Record that a key or button now holds this action, or none, and yield the release and press."""
        if self._down.get(source) == held:
            return
        before = self._down.pop(source, None)
        self._repeat_in = REPEAT_AFTER if held else math.inf
        if before and not self.is_down(before.action, self._reported_player(before)):
            yield Release(before.action, self._reported_player(before))
        if held:
            self._down[source] = held
            yield Press(held.action, player=self._reported_player(held))

    def _pointer(self, event: Event, at: tuple[float, float]) -> Iterator[Input]:
        if event.type == pygame.MOUSEMOTION:
            is_resting = self._pointer_is_returning or event.pos == self._pointer_at
            self._pointer_at, self._pointer_is_returning = event.pos, False
            button = next((number for number, held in enumerate(event.buttons, 1) if held), 0)
            if button or not is_resting:
                yield Pointer("move", at, button)
        elif event.button <= pygame.BUTTON_RIGHT:  # the wheel also arrives as buttons 4 and 5
            self.using_pad = False
            yield Pointer("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", at, event.button)
