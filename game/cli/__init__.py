"""The `mazedash` command: runs what the arguments ask for, and turns every outcome into an exit status."""

from collections.abc import Sequence

from game.cli.arguments import parse
from game.cli.console import BAD_INPUT, CLOSED_PIPE, INTERRUPTED, tell
from game.core.errors import MazeError


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = parse(arguments)
        from game.cli.commands import COMMANDS  # only now, so that --help does not wait for numpy

        return COMMANDS[options.command](options)
    except MazeError as error:
        tell(f"mazedash: {error}")
        return BAD_INPUT
    except BrokenPipeError:
        return CLOSED_PIPE
    except KeyboardInterrupt:
        return INTERRUPTED
