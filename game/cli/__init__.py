"""The `mazedash` command: runs what the arguments ask for, and turns every outcome into an exit status."""

from collections.abc import Sequence

from game.cli.arguments import make_parser
from game.cli.console import BAD_INPUT, CLOSED_PIPE, DONE, INTERRUPTED, tell
from game.core.model.errors import MazeError


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = make_parser().parse_args(arguments)
        # Imported only now, so that --help does not wait for numpy, nor the menu for the other commands.
        if options.command is None:
            from game.ui.launch import launch

            launch()
            return DONE
        from game.cli.commands import COMMANDS

        return COMMANDS[options.command](options)
    except MazeError as error:
        tell(f"mazedash: {error}")
        return BAD_INPUT
    except BrokenPipeError:
        return CLOSED_PIPE
    except KeyboardInterrupt:
        return INTERRUPTED
