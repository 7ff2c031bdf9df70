"""A pad's buttons, known by their places: the same letter is on different buttons of different makes."""

from enum import IntEnum

import pygame

from game.core.i18n import phrase, tr
from game.ui.input.actions import Action


class Place(IntEnum):
    """Numbered as SDL does, which counts the triggers as axes. The settings rely on the numbers and the order."""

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
    Action.UP: [Place.PAD_UP],
    Action.DOWN: [Place.PAD_DOWN],
    Action.LEFT: [Place.PAD_LEFT],
    Action.RIGHT: [Place.PAD_RIGHT],
    Action.DASH: [Place.BOTTOM],
    Action.BACK: [Place.RIGHT, Place.START],
    Action.HINT: [Place.LEFT],
    Action.RETRY: [Place.TOP],
    Action.AUTOPILOT: [Place.SELECT],
    Action.REWIND: [Place.LEFT_TRIGGER, Place.LEFT_STICK],
    Action.ZOOM_OUT: [Place.LEFT_SHOULDER],
    Action.ZOOM_IN: [Place.RIGHT_SHOULDER],
}
# The four under the right thumb, and where each lies from their middle.
FACE: dict[int, tuple[int, int]] = {Place.BOTTOM: (0, 1), Place.RIGHT: (1, 0), Place.LEFT: (-1, 0), Place.TOP: (0, -1)}
_NAMES: dict[int, str] = {
    Place.BOTTOM: phrase("Bottom button"),
    Place.RIGHT: phrase("Right button"),
    Place.LEFT: phrase("Left button"),
    Place.TOP: phrase("Top button"),
    Place.SELECT: phrase("Left of Start"),
    Place.PAD_UP: phrase("D-pad up"),
    Place.PAD_DOWN: phrase("D-pad down"),
    Place.PAD_LEFT: phrase("D-pad left"),
    Place.PAD_RIGHT: phrase("D-pad right"),
    Place.LEFT_SHOULDER: phrase("L shoulder"),
    Place.RIGHT_SHOULDER: phrase("R shoulder"),
    Place.LEFT_TRIGGER: phrase("L trigger"),
    Place.RIGHT_TRIGGER: phrase("R trigger"),
    Place.LEFT_STICK: phrase("L stick click"),
    Place.RIGHT_STICK: phrase("R stick click"),
}


def button_name(place: int) -> str:
    if place == Place.START:
        return "Start"  # as pads have it in every country
    return tr(_NAMES[place]) if place in _NAMES else tr("Button {number}", number=place)
