"""The `mazedash` command: runs what the arguments ask for, and turns every outcome into an exit status."""

import gc
import sys
from collections.abc import Sequence

from game.cli.console import BAD_INPUT, CLOSED_PIPE, DONE, INTERRUPTED, print_message
from game.core.model.errors import MazeError
from game.storage.search_files import WORKER_FLAG


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None and len(sys.argv) == 3 and sys.argv[1] == WORKER_FLAG:
        from game.storage.search_files.worker import work

        work(sys.argv[2])
    try:
        # Each part is imported only now, so that the menu does not wait for the commands, nor they for pygame.
        if sys.argv[1:] if arguments is None else arguments:
            from game.cli.arguments import make_parser

            if (options := make_parser().parse_args(arguments)).command:
                from game.cli.commands import COMMANDS

                return COMMANDS[options.command](options)
        gc.disable()  # imports leave no garbage, yet set off many collections
        try:
            from game.ui.launch import launch
        finally:
            gc.freeze()
            gc.enable()
        launch()
        return DONE
    except MazeError as error:
        print_message(f"mazedash: {error}")
        return BAD_INPUT
    except BrokenPipeError:
        return CLOSED_PIPE
    except KeyboardInterrupt:
        return INTERRUPTED
