"""What scenes see of the player: actions, the pointer and typed text, never raw events."""

from enum import Enum
from typing import Literal, NamedTuple, TypeAlias

from game.core.i18n import phrase


class Action(Enum):
    """Something that a key or button does. The value is its name on the settings screen."""

    UP = phrase("Up")
    DOWN = phrase("Down")
    LEFT = phrase("Left")
    RIGHT = phrase("Right")
    DASH = phrase("Dash")
    WAIT = phrase("Wait")
    HINT = phrase("Hint")
    AUTOPILOT = phrase("Autopilot")
    REWIND = phrase("Rewind")
    RETRY = phrase("Retry")
    CONFIRM = phrase("Confirm")
    BACK = phrase("Pause, back")
    ZOOM_IN = phrase("Zoom in")
    ZOOM_OUT = phrase("Zoom out")
    MUTE = phrase("Mute")
    FULL_SCREEN = phrase("Full screen")
    HELP = phrase("How to play")
    NEW = phrase("New maze")
    VIEW = phrase("Next view")
    INSPECT = phrase("Inspect")
    EDIT = phrase("Edit")
    PLAY = phrase("Play this maze")
    PREVIOUS_TOOL = phrase("Previous tool")
    NEXT_TOOL = phrase("Next tool")
    ERASE = phrase("Erase")
    UNDO = phrase("Undo")
    REDO = phrase("Redo")
    SAVE = phrase("Save")
    COPY = phrase("Copy")
    PASTE = phrase("Paste")
    # These three are only for a text field.
    HOME = phrase("Home")
    END = phrase("End")
    DELETE = phrase("Delete")


DIRECTION_OF = {Action.UP: "U", Action.DOWN: "D", Action.LEFT: "L", Action.RIGHT: "R"}
STEERING = (*DIRECTION_OF, Action.DASH)  # when two play, each has their own of these, and the rest are shared
WASD_ORDER = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)  # in which direction keys are listed
ZOOM_OF = {Action.ZOOM_IN: 1, Action.ZOOM_OUT: -1}
# Backwards or forwards through a list.
STEP_OF = {
    Action.UP: -1,
    Action.LEFT: -1,
    Action.PREVIOUS_TOOL: -1,
    Action.DOWN: 1,
    Action.RIGHT: 1,
    Action.NEXT_TOOL: 1,
}
ACCEPTING = (Action.CONFIRM, Action.DASH)  # menus take either, since a pad has one button for both


class Press(NamedTuple):
    """An action's key or button went down."""

    action: Action
    repeat: bool = False  # made by holding a direction, for menus
    player: int | None = None  # whose key it is, in a scene for two


class Release(NamedTuple):
    """The last key or button that held an action came up."""

    action: Action
    player: int | None = None


class OtherKey(NamedTuple):
    """A key with no action, or any key while a scene is listening for one to bind."""

    scancode: int


class OtherButton(NamedTuple):
    """A pad's button with no action, or any button while a scene is listening for one to bind."""

    pad: int  # SDL's instance number
    part: str
    place: int | None  # None if it is not known where on the pad that part is


class Typed(NamedTuple):
    """Text that the player typed."""

    text: str


class Pointer(NamedTuple):
    """The mouse moved, or one of its buttons went down or up."""

    kind: Literal["move", "down", "up"]
    at: tuple[float, float]  # in layout units
    button: int = 0  # 1 left, 2 middle, 3 right; for a move, the one held


class Wheel(NamedTuple):
    """A turn of the mouse wheel."""

    steps: int  # positive is away from the player


Input: TypeAlias = Press | Release | OtherKey | OtherButton | Typed | Pointer | Wheel
