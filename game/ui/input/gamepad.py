"""Pads: their buttons, which pads are plugged in, whose each is, and which of its parts are held down."""

import os
from contextlib import suppress
from enum import IntEnum
from itertools import count

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.core.i18n import phrase, tr
from game.ui.input.actions import Action


class PadButton(IntEnum):
    """A button, named by its position, since makes of pad put the same letter on different buttons.

    The numbers are SDL's, but for the triggers, which it counts as axes. The settings rely on them and their order.
    """

    BOTTOM = pygame.CONTROLLER_BUTTON_A
    RIGHT = pygame.CONTROLLER_BUTTON_B
    LEFT = pygame.CONTROLLER_BUTTON_X
    TOP = pygame.CONTROLLER_BUTTON_Y
    START = pygame.CONTROLLER_BUTTON_START
    SELECT = pygame.CONTROLLER_BUTTON_BACK
    PAD_UP = pygame.CONTROLLER_BUTTON_DPAD_UP
    PAD_DOWN = pygame.CONTROLLER_BUTTON_DPAD_DOWN
    PAD_LEFT = pygame.CONTROLLER_BUTTON_DPAD_LEFT
    PAD_RIGHT = pygame.CONTROLLER_BUTTON_DPAD_RIGHT
    LEFT_SHOULDER = pygame.CONTROLLER_BUTTON_LEFTSHOULDER
    RIGHT_SHOULDER = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    LEFT_TRIGGER = 100
    RIGHT_TRIGGER = 101
    LEFT_STICK = pygame.CONTROLLER_BUTTON_LEFTSTICK
    RIGHT_STICK = pygame.CONTROLLER_BUTTON_RIGHTSTICK


DEFAULT_BUTTONS: dict[Action, list[int]] = {
    Action.UP: [PadButton.PAD_UP],
    Action.DOWN: [PadButton.PAD_DOWN],
    Action.LEFT: [PadButton.PAD_LEFT],
    Action.RIGHT: [PadButton.PAD_RIGHT],
    Action.DASH: [PadButton.BOTTOM],
    Action.BACK: [PadButton.RIGHT, PadButton.START],
    Action.HINT: [PadButton.LEFT],
    Action.RETRY: [PadButton.TOP],
    Action.AUTOPILOT: [PadButton.SELECT],
    Action.REWIND: [PadButton.LEFT_TRIGGER, PadButton.LEFT_STICK],
    Action.WAIT: [PadButton.RIGHT_TRIGGER, PadButton.RIGHT_STICK],
    Action.ZOOM_OUT: [PadButton.LEFT_SHOULDER],
    Action.ZOOM_IN: [PadButton.RIGHT_SHOULDER],
}
# The four under the right thumb, and where each lies from their middle.
FACE: dict[int, tuple[int, int]] = {
    PadButton.BOTTOM: (0, 1),
    PadButton.RIGHT: (1, 0),
    PadButton.LEFT: (-1, 0),
    PadButton.TOP: (0, -1),
}
_NAMES: dict[int, str] = {
    PadButton.BOTTOM: phrase("Bottom button"),
    PadButton.RIGHT: phrase("Right button"),
    PadButton.LEFT: phrase("Left button"),
    PadButton.TOP: phrase("Top button"),
    PadButton.SELECT: phrase("Left of Start"),
    PadButton.PAD_UP: phrase("D-pad up"),
    PadButton.PAD_DOWN: phrase("D-pad down"),
    PadButton.PAD_LEFT: phrase("D-pad left"),
    PadButton.PAD_RIGHT: phrase("D-pad right"),
    PadButton.LEFT_SHOULDER: phrase("L shoulder"),
    PadButton.RIGHT_SHOULDER: phrase("R shoulder"),
    PadButton.LEFT_TRIGGER: phrase("L trigger"),
    PadButton.RIGHT_TRIGGER: phrase("R trigger"),
    PadButton.LEFT_STICK: phrase("L stick click"),
    PadButton.RIGHT_STICK: phrase("R stick click"),
}


def button_name(place: int) -> str:
    if place == PadButton.START:
        return "Start"  # as pads have it in every country
    return tr(_NAMES[place]) if place in _NAMES else tr("Button {number}", number=place)


_RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION, pygame.JOYAXISMOTION)
PAD_EVENTS = (*_RAW_EVENTS, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_AXIS_ON, _AXIS_OFF = 0.55, 0.35  # apart, so that a trembling stick does not chatter
_AXIS_RANGE = 32767
_STICK_AXES = (0, 1)
_MAPPED: dict[str, int] = {f"button {number}": number for number in range(32)} | {
    f"axis {pygame.CONTROLLER_AXIS_TRIGGERLEFT}+": PadButton.LEFT_TRIGGER,
    f"axis {pygame.CONTROLLER_AXIS_TRIGGERRIGHT}+": PadButton.RIGHT_TRIGGER,
}
# What pads that SDL has no map for agree on. Buttons 6 and 7 are triggers on some, and Select and Start on others.
_GUESSED: dict[str, int] = {f"button {number}": number for number in range(4)} | {
    "button 4": PadButton.LEFT_SHOULDER,
    "button 5": PadButton.RIGHT_SHOULDER,
    "hat y+": PadButton.PAD_UP,
    "hat y-": PadButton.PAD_DOWN,
    "hat x-": PadButton.PAD_LEFT,
    "hat x+": PadButton.PAD_RIGHT,
}


class Pad:
    """The state of one pad. A part is a raw button, or half of a hat or an axis, such as "axis 2+"."""

    def __init__(self, model: str = "unknown", mapped: bool = False) -> None:
        self.model, self.mapped = model, mapped
        self.player: int | None = None  # until it is first used
        self.stick_direction: Action | None = None
        self.was_checked = False
        self._stick = [0.0, 0.0]
        self._held: set[str] = set()
        self._resting: dict[int, float] = {}

    def changes(self, event: Event) -> dict[str, bool]:
        """Return the parts that went down (True) or up. The stick is reported in `stick_direction` instead."""
        if event.type == pygame.JOYHATMOTION:
            parts = _axis_halves("hat x", event.value[0]) | _axis_halves("hat y", event.value[1])
        elif event.type in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):
            parts = self._move(event.axis, event.value / (_AXIS_RANGE if self.mapped else 1))
        else:
            parts = {f"button {event.button}": event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)}
        changed = {part: down for part, down in parts.items() if down != (part in self._held)}
        self._held ^= set(changed)
        return changed

    def _move(self, axis: int, value: float) -> dict[str, bool]:
        if axis in _STICK_AXES:
            self._stick[axis] = value
            self._update_stick()
            return {}
        # SDL first reports an axis where it rests, which for many a trigger is at one end.
        at_rest = not self.mapped and value * self._resting.setdefault(axis, value) > _AXIS_OFF
        return {} if _AXIS_OFF < abs(value) < _AXIS_ON else _axis_halves(f"axis {axis}", 0 if at_rest else value)

    def _update_stick(self) -> None:
        """Set the stick's direction. It has one at most, so that a diagonal is not two presses."""
        x, y = self._stick
        tilts = {Action.LEFT: -x, Action.RIGHT: x, Action.UP: -y, Action.DOWN: y}
        if self.stick_direction:
            tilts[self.stick_direction] += _AXIS_ON - _AXIS_OFF
        strongest = max(tilts, key=tilts.__getitem__)
        self.stick_direction = strongest if tilts[strongest] >= _AXIS_ON else None


def _axis_halves(name: str, value: float) -> dict[str, bool]:
    return {f"{name}+": value >= _AXIS_ON, f"{name}-": value <= -_AXIS_ON}


class Gamepads:
    """The pads that are plugged in. `learnt` is the settings' own dict of layouts, and is kept up to date."""

    def __init__(self, learnt: dict[str, list[str]]) -> None:
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")  # or a Nintendo pad goes by its letters
        pygame.joystick.init()
        controller.init()
        self._learnt = learnt
        self.plugged: dict[int, Pad] = {}
        self._opened: dict[int, object] = {}

    def plug(self, index: int) -> None:
        """Open a pad, which sends no events until then. It may have been unplugged again already."""
        with suppress(pygame.error):
            stick, mapped = pygame.joystick.Joystick(index), controller.is_controller(index)
            self._opened[stick.get_instance_id()] = stick, controller.Controller(index) if mapped else None
            self.plugged[stick.get_instance_id()] = Pad(stick.get_guid(), mapped)

    def unplug(self, instance: int) -> None:
        self._opened.pop(instance, None)
        self.plugged.pop(instance, None)

    def source_of(self, event: Event) -> Pad | None:
        """Return the pad that made an event, or None for the raw duplicate that SDL sends for a mapped pad."""
        mapped = event.type not in _RAW_EVENTS
        pad = self.plugged.setdefault(event.instance_id, Pad(mapped=mapped))
        return pad if pad.mapped == mapped else None

    def player_of(self, pad: Pad) -> int:
        """Return a pad's player. Pads are assigned in the order of first use, so an idle one takes no place."""
        if pad.player is None:
            taken = {other.player for other in self.plugged.values()}
            pad.player = next(player for player in count() if player not in taken)
        return pad.player % 2

    def has_pad(self, player: int) -> bool:
        return any(pad.player == player for pad in self.plugged.values())

    def place(self, pad: Pad, part: str) -> int | None:
        return (_MAPPED if pad.mapped else self._layout(pad) or _GUESSED).get(part)

    def needs_learning(self, instance: int) -> bool:
        """Return True the first time that this is asked of a pad whose layout is only guessed."""
        pad = self.plugged[instance]
        was_checked, pad.was_checked = pad.was_checked, True
        return not (was_checked or pad.mapped or self._layout(pad))

    def learn(self, pad: Pad, parts: list[str]) -> None:
        """Store a model's layout: the part for each button in turn, or "" for a button that it lacks."""
        self._learnt[pad.model] = parts

    def _layout(self, pad: Pad) -> dict[str, int]:
        parts = self._learnt.get(pad.model)
        return dict(zip(map(str, parts), PadButton, strict=False)) if isinstance(parts, list) else {}
