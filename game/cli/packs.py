"""The commands that take many mazes or a pack."""

import json
from argparse import Namespace

from game.cli.console import BAD_INPUT, DONE, NO_WIN, print_message, print_result, print_table
from game.core.level import Level
from game.core.search.check import Findings, check, lacks_switch
from game.storage.levels.library import open_levels

_UNPROVEN = "unproven"


def check_levels(options: Namespace) -> int:
    """Print each maze's findings. The status is 1 if a maze has no route, and 2 if one is too hard to solve."""
    checked = [(level, check(level.maze)) for _, level in open_levels(options.mazes, wall=options.wall)]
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
        "name": "".join(letter if letter.isprintable() else " " for letter in level.name),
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
