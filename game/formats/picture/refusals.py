"""The causes for which a picture that shows a maze is refused."""

from game.core.i18n import tr
from game.core.model.errors import MazeError


class UnclearWallsError(MazeError):
    """A grid fits the picture, but the walls read on it do not match the ink."""

    def __init__(self) -> None:
        super().__init__(
            tr("some walls cannot be made out: they are faint, broken, patterned, off the grid or drawn over")
        )


class FramedError(MazeError):
    """A frame or a dark page may hide the maze's openings, or has been read as part of it."""

    def __init__(self) -> None:
        super().__init__(tr("the outer wall cannot be told from the frame or the dark page round it"))


class SeveralMazesError(MazeError):
    """The picture holds more than one maze."""

    def __init__(self) -> None:
        super().__init__(tr("the picture holds more than one maze; crop it to one"))


class CutOffError(MazeError):
    """Part of the maze lies beyond the edge of the picture."""

    def __init__(self) -> None:
        super().__init__(tr("the maze runs off the edge of the picture, so part of it is missing"))
