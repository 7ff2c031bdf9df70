"""`mazedash mark`: runs search files on mazes, and prints how each did."""

import json
from argparse import Namespace

from game.cli.console import DONE, NO_WIN, print_message, print_progress, print_result, print_table
from game.cli.shared import named_levels
from game.core.run.solved_level import SolvedLevel, prepare_to_play
from game.storage.search_files import Limits
from game.storage.search_files.runner import check_search_file, run_search_file


def mark(options: Namespace) -> int:
    """Print a row for each file on each maze. The status is 1 unless they all win."""
    for file in options.search:
        check_search_file(file)
    levels = named_levels(options)
    answers = [_answer(prepare_to_play(level)) for _, level in levels]
    limits = Limits(options.time_limit, options.memory_limit)
    rows: list[dict[str, object]] = []
    printers: list[str] = []
    for file in options.search:
        for (name, level), (par, is_unwinnable) in zip(levels, answers, strict=True):
            route, error, expanded, _, printed = run_search_file(file, level.maze, limits)
            if not (route or error or is_unwinnable):
                error = "returned None" + ", but the maze can be won" * (par is not None)
            result = {"won": route is not None, "ticks": route and route.ticks, "par": par, "expanded": expanded}
            rows.append({"file": file, "maze": name, **result, "error": error})
            printers += [file] * bool(printed)
            print_progress(len(rows), len(options.search) * len(levels))
    for file in dict.fromkeys(printers):
        print_message(f"{file} printed something, which was left out; `mazedash watch` shows it")
    if options.json:
        print_result(json.dumps(rows))
    else:
        print_table([row | {"won": "yes" if row["won"] else "no"} for row in rows])
    return DONE if all(row["won"] for row in rows) else NO_WIN


def _answer(solved: SolvedLevel) -> tuple[int | None, bool]:
    """Return the par, if one is proven, and whether it is proven that there is no route."""
    return solved.best.ticks if solved.best and solved.proven else None, solved.proven and not solved.best
