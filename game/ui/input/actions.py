"""What scenes see of the player: actions, the pointer and typed text, never raw events."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal, TypeAlias


class Action(Enum):
    """The value is how the settings screen names it."""

    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    DASH = "Dash"
    HINT = "Hint"
    AUTOPILOT = "Autopilot"
    RETRY = "Retry"
    CONFIRM = "Confirm"
    BACK = "Pause, back"
    ZOOM_IN = "Zoom in"
    ZOOM_OUT = "Zoom out"
    MUTE = "Mute"
    FULL_SCREEN = "Full screen"
    HELP = "How to play"
    NEW = "New maze"
    VIEW = "Next view"
    INSPECT = "Inspect"
    EDIT = "Edit"
    PLAY = "Play this maze"
    PREVIOUS_TOOL = "Previous tool"
    NEXT_TOOL = "Next tool"
    ERASE = "Erase"
    UNDO = "Undo"
    REDO = "Redo"
    SAVE = "Save"
    COPY = "Copy"
    PASTE = "Paste"


DIRECTION_OF = {Action.UP: "U", Action.DOWN: "D", Action.LEFT: "L", Action.RIGHT: "R"}
ZOOM_OF = {Action.ZOOM_IN: 1, Action.ZOOM_OUT: -1}
ACCEPTING = (Action.CONFIRM, Action.DASH)  # menus take either, since a pad has one button for both


@dataclass(frozen=True)
class Press:
    action: Action
    repeat: bool = False  # made by holding a direction, for menus


@dataclass(frozen=True)
class Release:
    action: Action


@dataclass(frozen=True)
class OtherKey:
    """A key with no action, or any key while a scene is listening for one to bind."""

    scancode: int


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Pointer:
    kind: Literal["move", "down", "up"]
    at: tuple[float, float]  # in layout units
    button: int = 0  # 1 left, 2 middle, 3 right; for a move, the one held


@dataclass(frozen=True)
class Wheel:
    steps: int  # positive is away from the player


Input: TypeAlias = Press | Release | OtherKey | Typed | Pointer | Wheel
