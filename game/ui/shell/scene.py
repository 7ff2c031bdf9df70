"""The base class of every screen, and the services that it is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, NamedTuple, Protocol, TypeAlias, TypeVar

from pygame import FRect

from game.storage.levels.drafts import Drafts
from game.storage.save.settings import Settings
from game.storage.save.store import Store
from game.ui.feedback import Feedback
from game.ui.input.actions import Action, Input
from game.ui.input.controls import Controls
from game.ui.jobs import Jobs
from game.ui.look.canvas import Canvas
from game.ui.shell.destinations import Destination
from game.ui.widgets.prompts import Prompt

T = TypeVar("T")
Show: TypeAlias = Callable[["Scene"], None]  # puts a scene that is ready on the stack


class Navigator(Protocol):
    """What a scene may ask of the stack. Closing a scene also closes all that lie over it."""

    @property
    def world(self) -> int: ...

    def go(self, destination: Destination, instead_of: "Scene | None" = None) -> None:
        """Open a destination, such as a scene of another folder. Nothing is closed until it is ready."""

    def load(self, label: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Run `work` behind a loading screen, then pass its result to `then`. On failure the player stays put."""

    def push(self, scene: "Scene", fade: bool = True) -> None: ...

    def replace(self, old: "Scene", new: "Scene") -> None: ...

    def close(self, scene: "Scene", fade: bool = True) -> None: ...

    def back_to(self, scene: "Scene") -> None: ...

    def quit(self) -> None: ...


class Shell(NamedTuple):
    """The services that every scene is given. A scene hands on to its parts only what each needs."""

    stack: Navigator
    feedback: Feedback
    store: Store
    settings: Settings
    change_setting: Callable[[str, object], None]
    controls: Controls
    drafts: Drafts


class Scene(ABC):
    """A screen. Scenes lie on a stack, and only the top one is updated and drawn."""

    urgent: float = 0  # from 0 to 1; tightens the music
    is_gameplay = False  # a screen that interrupts it ignores steering for a moment
    is_help = False  # the help key is left to it
    takes_paste = False  # or else pasted text is opened like a dropped file
    for_two = False  # each press says whose it is
    # A pad has few buttons, so a screen may give those that it does not need another meaning.
    pad_meanings: ClassVar[dict[Action, Action]] = {}

    def __init__(self, shell: Shell, world: int | None = None) -> None:
        self.shell = shell
        self.stack, self.feedback, self.store, self.settings = shell.stack, shell.feedback, shell.store, shell.settings
        self.world: int = shell.stack.world if world is None else world  # picks the colours and the music
        self.jobs = Jobs()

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
        """Whether every key should arrive as an `OtherKey`, and every button as an `OtherButton`."""
        return False

    def covers(self, canvas: Canvas) -> FRect:
        """Return the part of the window that `draw` paints in full, and which therefore needs no clearing."""
        return FRect()

    def update(self, seconds: float) -> None:
        """Advance by `seconds`."""

    def uncovered(self) -> None:
        """React to being the top scene again."""

    def interrupt(self) -> None:
        """Pause, if there is anything to pause: the window has lost focus, or a pad was pulled out."""

    def blocks_closing(self, leave: Callable[[], None]) -> bool:
        """Return True if there is unsaved work. Then ask the player, and call `leave` if they agree."""
        return False

    def closed(self) -> None:
        """Clean up, because the scene has left the stack or the game is closing."""
