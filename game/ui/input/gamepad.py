"""Pads: which are plugged in, and which actions their buttons and sticks hold down."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.input.actions import Action

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: (Action.DASH, "A"),
    pygame.CONTROLLER_BUTTON_START: (Action.BACK, "Start"),
    pygame.CONTROLLER_BUTTON_B: (Action.BACK, "B"),
    pygame.CONTROLLER_BUTTON_X: (Action.HINT, "X"),
    pygame.CONTROLLER_BUTTON_Y: (Action.RETRY, "Y"),
    pygame.CONTROLLER_BUTTON_BACK: (Action.AUTOPILOT, "Back"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (Action.ZOOM_OUT, "LB"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (Action.ZOOM_IN, "RB"),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: (Action.REWIND, "LT"),  # for a pad without that trigger
    pygame.CONTROLLER_BUTTON_DPAD_UP: (Action.UP, "Up"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (Action.DOWN, "Down"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (Action.LEFT, "Left"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (Action.RIGHT, "Right"),
}
BUTTON_NAMES = dict(BUTTONS.values()) | {Action.CONFIRM: "A"}
# A pad that SDL has no map for is taken to number its buttons as most do.
_RAW_BUTTONS = {
    4: pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    5: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    6: pygame.CONTROLLER_BUTTON_BACK,
    7: pygame.CONTROLLER_BUTTON_START,
    8: pygame.CONTROLLER_BUTTON_LEFTSTICK,
}
_RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION, pygame.JOYAXISMOTION)
PAD_EVENTS = (*_RAW_EVENTS, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_LEAN_ON, _LEAN_OFF = 0.55, 0.35  # apart, so that a trembling stick does not chatter
_AXIS_RANGE = 32767


class Gamepads:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._mapped: dict[int, controller.Controller] = {}
        self._raw: dict[int, pygame.joystick.JoystickType] = {}
        self._stick = [0.0, 0.0]
        self._leaning: Action | None = None

    def plug(self, index: int) -> None:
        """A pad is silent until it is opened. It may be gone again already."""
        with suppress(pygame.error):
            stick = pygame.joystick.Joystick(index)
            self._raw[stick.get_instance_id()] = stick
            if controller.is_controller(index):
                self._mapped[stick.get_instance_id()] = controller.Controller(index)

    def unplug(self, instance: int) -> None:
        self._mapped.pop(instance, None)
        self._raw.pop(instance, None)
        self._stick, self._leaning = [0.0, 0.0], None

    def changes(self, event: Event) -> dict[str, Action | None]:
        """The parts of the pad that an event touched, and the action that each now holds."""
        if event.type in _RAW_EVENTS and event.instance_id in self._mapped:
            return {}  # SDL reports a mapped pad twice
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            return {
                "hat x": {-1: Action.LEFT, 1: Action.RIGHT}.get(x),
                "hat y": {1: Action.UP, -1: Action.DOWN}.get(y),
            }
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis == pygame.CONTROLLER_AXIS_TRIGGERLEFT:
            pull = event.value / _AXIS_RANGE
            return {} if _LEAN_OFF < pull < _LEAN_ON else {"trigger": Action.REWIND if pull >= _LEAN_ON else None}
        if event.type in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):
            if event.axis in (0, 1):
                self._stick[event.axis] = event.value / (1 if event.type in _RAW_EVENTS else _AXIS_RANGE)
            return {"stick": self._lean()}
        button = _RAW_BUTTONS.get(event.button, event.button) if event.type in _RAW_EVENTS else event.button
        down = event.type in (pygame.JOYBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
        return {f"button {button}": BUTTONS[button][0] if down and button in BUTTONS else None}

    def _lean(self) -> Action | None:
        """One direction at most, so that a diagonal is not two presses."""
        x, y = self._stick
        leans = {Action.LEFT: -x, Action.RIGHT: x, Action.UP: -y, Action.DOWN: y}
        if self._leaning:
            leans[self._leaning] += _LEAN_ON - _LEAN_OFF
        strongest = max(leans, key=leans.__getitem__)
        self._leaning = strongest if leans[strongest] >= _LEAN_ON else None
        return self._leaning
