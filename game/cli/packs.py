"""The commands that take many mazes or a pack."""

import json
import os
from argparse import Namespace
from pathlib import Path

from game.cli.console import BAD_INPUT, DONE, NO_WIN, print_message, print_result, print_table
from game.cli.shared import named_levels
from game.core.generate.puzzles import check_count
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.modes.level_mode import LevelMode
from game.core.search.check import Findings, check, lacks_switch
from game.storage.levels.packs import read_pack
from game.ui.shell import destinations as to

_UNPROVEN = "unproven"


def play_pack(options: Namespace, mode: LevelMode) -> int:
    """Open the window on a pack, once it is known to be readable."""
    if options.players == 2 or options.start or options.goal or (options.wall and options.more):
        raise MazeError("--players 2, --from, --to and --wall are for one maze, not a pack")
    paths = [Path(name) for name in (options.maze, *options.more)]
    if missing := [path for path in paths if not os.path.exists(path)]:  # noqa: PTH110  (it never raises)
        raise MazeError(f"there is no file {str(missing[0])[:200]!r}; a pack is made of files")
    for fault in read_pack(paths).files.values():
        print_message(fault if isinstance(fault, str) else "")
    from game.ui.launch import launch

    launch(to.Pack(paths, mode))
    return DONE


def book_levels(options: Namespace) -> list[Level]:
    """Return the levels that are named for a book."""
    if options.size or options.seed is not None or options.graded or options.algorithm or options.shape:
        raise MazeError("--size, --seed, --graded, --algorithm and --shape are for generated mazes, not named ones")
    check_count(len(options.mazes))
    levels = [level for _, level in named_levels(options)]
    check_count(len(levels))
    for level in levels:
        for note in level.notes:
            print_message(f"{level.name}: {note}")
    return levels


def check_levels(options: Namespace) -> int:
    """Print each maze's findings. The status is 1 if a maze has no route, and 2 if one is too hard to solve."""
    checked = [(level, check(level.maze)) for _, level in named_levels(options)]
    if options.json:
        print_result(json.dumps([_json_row(level, found) for level, found in checked]))
    else:
        print_table([_table_row(level, found) for level, found in checked])
    for level, found in checked:
        for note in (*level.notes, _unproven_note(found)):
            print_message(note and f"{level.name}: {note}")
    if not all(found.is_par_proven for _, found in checked):
        return BAD_INPUT
    return NO_WIN if any(found.par is None for _, found in checked) else DONE


def _json_row(level: Level, found: Findings) -> dict[str, object]:
    return {"name": level.name, "par": found.par, "fair": found.fair, "unused": found.unused}


def _table_row(level: Level, found: Findings) -> dict[str, object]:
    no_par = "no route" if found.is_par_proven else _UNPROVEN
    return {
        "name": level.name,
        "par": no_par if found.par is None else found.par,
        "careful": found.careful,
        "fair": {True: "yes", False: "no", None: _UNPROVEN}[found.fair],
        "unused": ", ".join(found.unused) or None,
        "warning": "a gate has no switch" if lacks_switch(level.maze) else None,
    }


def _unproven_note(found: Findings) -> str:
    unproven = [
        *([] if found.is_par_proven else ["par"]),
        *(["whether it is fair"] if found.fair is None else []),
        *([f"whether it uses its {', '.join(found.undecided)}"] if found.undecided else []),
    ]
    return f"too hard to solve: the search could not prove {', or '.join(unproven)}" if unproven else ""
