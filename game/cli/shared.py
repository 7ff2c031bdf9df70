"""What several commands do with their inputs and outputs."""

from argparse import Namespace
from pathlib import Path

from game.cli.console import print_message
from game.core.level import Level
from game.core.model.errors import MazeError
from game.storage import files
from game.storage.levels.library import is_read_from, open_levels


def named_levels(options: Namespace) -> list[tuple[str, Level]]:
    """Return the levels of a command that takes several, each with its label."""
    levels = open_levels(options.mazes, options.start, options.goal, options.wall)
    if levels[1:] and (options.start or options.goal):
        raise MazeError("--from and --to are for one named maze")
    return levels


def print_notes(level: Level) -> None:
    for note in (level.ends_note, *level.notes):
        print_message(note)


def check_destination(output: Path, *sources: str) -> None:
    """Refuse an output that cannot be written, or that is the file behind one of the command's inputs."""
    files.check_writable(output)
    for source in sources:
        if is_read_from(source, output):
            raise MazeError(f"cannot write {output}: that would overwrite the input {source}; choose another name")
