"""`Stack` holds the open scenes. They know it only as a `Navigator`, so none can reach another through it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.ui.shell.destinations import Destination
from game.ui.shell.loading import Loading
from game.ui.shell.scene import Scene, Show

T = TypeVar("T")


class Stack:
    """The open scenes, of which the last is the one on show."""

    def __init__(self, open_destination: Callable[[Destination, Show], None], begin_fade: Callable[[], None]) -> None:
        self._open, self._begin_fade = open_destination, begin_fade
        self.scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def world(self) -> int:
        return self.top.world if self.scenes else 0

    def go(self, destination: Destination, instead_of: Scene | None = None) -> None:
        self._open(destination, partial(self.replace, instead_of) if instead_of else self.push)

    def go_from_home(self, destination: Destination) -> None:
        """Open a destination over the main menu. Other scenes are closed only once it has loaded."""
        if isinstance(self.top, Loading):
            self.close(self.top, fade=False)  # a later drop replaces one that is still loading
        self.top.interrupt()
        self._open(destination, partial(self._unwind, 1))

    def load(self, label: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        self.push(Loading(self.top, label, work, then), fade=False)

    def push(self, scene: Scene, fade: bool = True) -> None:
        if fade and self.scenes:
            self._begin_fade()
        self.scenes.append(scene)

    def replace(self, old: Scene, new: Scene) -> None:
        self._unwind(self.scenes.index(old), new)

    def close(self, scene: Scene, fade: bool = True) -> None:
        self._unwind(self.scenes.index(scene), fade=fade)

    def back_to(self, scene: Scene) -> None:
        self._unwind(self.scenes.index(scene) + 1)

    def quit(self) -> None:
        self._unwind(0)

    def close_above(self, keep: int) -> None:
        """Close all but the bottom `keep` scenes without asking them, and cancel their jobs."""
        while len(self.scenes) > keep:
            scene = self.scenes.pop()
            scene.jobs.cancel()
            scene.closed()

    def _unwind(self, keep: int, successor: Scene | None = None, fade: bool = True) -> None:
        """Close all but the bottom `keep` scenes, unless one of them has unsaved work."""

        def leave() -> None:
            if fade:
                self._begin_fade()
            self.close_above(keep)
            if successor:
                self.scenes.append(successor)
            elif self.scenes:
                self.top.uncovered()

        if not any(scene.blocks_closing(leave) for scene in reversed(self.scenes[keep:])):
            leave()
