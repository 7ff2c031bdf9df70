"""The one error that users are meant to see."""


class MazeError(ValueError):
    """Bad input. The message is one line that names the cause."""
