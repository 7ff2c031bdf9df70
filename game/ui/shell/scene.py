"""A screen. Scenes lie on a stack, and only the top one is updated and drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from pygame import FRect

from game.ui.input.actions import Action, Input
from game.ui.look.canvas import Canvas
from game.ui.widgets.prompts import Prompt

if TYPE_CHECKING:
    from game.ui.app import App


class Scene(ABC):
    urgent = False  # tightens the music
    # A pad has few buttons, so a screen may give those that it does not need another meaning.
    pad_meanings: ClassVar[dict[Action, Action]] = {}

    def __init__(self, app: "App", world: int | None = None) -> None:
        self.app = app
        self.world: int = app.world if world is None else world  # picks the colours and the music

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def prompts(self) -> list[Prompt]: ...

    @property
    def typing(self) -> bool:
        """Whether keys should make text."""
        return False

    @property
    def listening(self) -> bool:
        """Whether every key should arrive as an `OtherKey`."""
        return False

    def covers(self, canvas: Canvas) -> FRect:
        """A part of the window in which it paints every pixel, and which therefore needs no clearing."""
        return FRect()

    def update(self, seconds: float) -> None:
        """Time has passed."""

    def uncovered(self) -> None:
        """The scene above has gone."""

    def interrupt(self) -> None:
        """The window has lost focus, or a pad was pulled out."""

    def objects_to_leaving(self, leave: Callable[[], None]) -> bool:
        """A scene with unsaved work returns True, asks the player, and calls `leave` if they agree."""
        return False

    def closed(self) -> None:
        """The scene has left the stack, or the game is closing."""
