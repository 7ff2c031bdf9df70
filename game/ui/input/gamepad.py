"""Pads: which are plugged in, whose each is, and which of its parts are held down."""

import os
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.input.actions import Action
from game.ui.input.buttons import Place

_RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION, pygame.JOYAXISMOTION)
PAD_EVENTS = (*_RAW_EVENTS, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_LEAN_ON, _LEAN_OFF = 0.55, 0.35  # apart, so that a trembling stick does not chatter
_AXIS_RANGE = 32767
_STICK_AXES = (0, 1)
_MAPPED: dict[str, int] = {f"button {number}": number for number in range(32)} | {
    f"axis {pygame.CONTROLLER_AXIS_TRIGGERLEFT}+": Place.LEFT_TRIGGER,
    f"axis {pygame.CONTROLLER_AXIS_TRIGGERRIGHT}+": Place.RIGHT_TRIGGER,
}
# What pads that SDL has no map for agree on. Buttons 6 and 7 are triggers on some, and Select and Start on others.
_GUESSED: dict[str, int] = {f"button {number}": number for number in range(4)} | {
    "button 4": Place.LEFT_SHOULDER,
    "button 5": Place.RIGHT_SHOULDER,
    "hat y+": Place.PAD_UP,
    "hat y-": Place.PAD_DOWN,
    "hat x-": Place.PAD_LEFT,
    "hat x+": Place.PAD_RIGHT,
}


class Pad:
    def __init__(self, model: str = "unknown", mapped: bool = False) -> None:
        self.model, self.mapped = model, mapped
        self.player: int | None = None  # until it is first used
        self.leaning: Action | None = None
        self.met = False
        self._stick = [0.0, 0.0]
        self._held: set[str] = set()
        self._resting: dict[int, float] = {}

    def changes(self, event: Event) -> dict[str, bool]:
        """The parts that went down or up. The stick is no part: see `leaning`."""
        if event.type == pygame.JOYHATMOTION:
            parts = _halves("hat x", event.value[0]) | _halves("hat y", event.value[1])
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
            self._lean()
            return {}
        # SDL first reports an axis where it rests, which for many a trigger is at one end.
        at_rest = not self.mapped and value * self._resting.setdefault(axis, value) > _LEAN_OFF
        return {} if _LEAN_OFF < abs(value) < _LEAN_ON else _halves(f"axis {axis}", 0 if at_rest else value)

    def _lean(self) -> None:
        """One direction at most, so that a diagonal is not two presses."""
        x, y = self._stick
        leans = {Action.LEFT: -x, Action.RIGHT: x, Action.UP: -y, Action.DOWN: y}
        if self.leaning:
            leans[self.leaning] += _LEAN_ON - _LEAN_OFF
        strongest = max(leans, key=leans.__getitem__)
        self.leaning = strongest if leans[strongest] >= _LEAN_ON else None


def _halves(name: str, value: float) -> dict[str, bool]:
    return {f"{name}+": value >= _LEAN_ON, f"{name}-": value <= -_LEAN_ON}


class Gamepads:
    def __init__(self, learnt: dict[str, list[str]]) -> None:
        """`learnt` is the settings' own dict of each model's parts, and is kept up to date."""
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")  # or a Nintendo pad goes by its letters
        pygame.joystick.init()
        controller.init()
        self._learnt = learnt
        self.plugged: dict[int, Pad] = {}
        self._opened: dict[int, object] = {}

    def plug(self, index: int) -> None:
        """A pad is silent until it is opened. It may be gone again already."""
        with suppress(pygame.error):
            stick, mapped = pygame.joystick.Joystick(index), controller.is_controller(index)
            self._opened[stick.get_instance_id()] = stick, controller.Controller(index) if mapped else None
            self.plugged[stick.get_instance_id()] = Pad(stick.get_guid(), mapped)

    def unplug(self, instance: int) -> None:
        self._opened.pop(instance, None)
        self.plugged.pop(instance, None)

    def behind(self, event: Event) -> Pad | None:
        """The pad that made an event. SDL reports a mapped pad twice, and the raw report has none."""
        mapped = event.type not in _RAW_EVENTS
        pad = self.plugged.setdefault(event.instance_id, Pad(mapped=mapped))
        return pad if pad.mapped == mapped else None

    def player_of(self, pad: Pad) -> int:
        """Pads take the free places in the order in which they are used, so one that lies idle takes none."""
        if pad.player is None:
            taken = {other.player for other in self.plugged.values()}
            pad.player = next(player for player in count() if player not in taken)
        return pad.player % 2

    def has_pad(self, player: int) -> bool:
        return any(pad.player == player for pad in self.plugged.values())

    def place(self, pad: Pad, part: str) -> int | None:
        return (_MAPPED if pad.mapped else self._layout(pad) or _GUESSED).get(part)

    def meets_a_stranger(self, instance: int) -> bool:
        """True once for a pad whose buttons are guessed."""
        pad = self.plugged[instance]
        met, pad.met = pad.met, True
        return not (met or pad.mapped or self._layout(pad))

    def learn(self, pad: Pad, parts: list[str]) -> None:
        """A part for each place in turn, and an empty name for a place that the pad lacks."""
        self._learnt[pad.model] = parts

    def _layout(self, pad: Pad) -> dict[str, int]:
        parts = self._learnt.get(pad.model)
        return dict(zip(map(str, parts), Place, strict=False)) if isinstance(parts, list) else {}
