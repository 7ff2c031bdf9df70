"""`mazedash watch`: auto-solve, in a window or saved as an animation."""

import os
from argparse import Namespace
from pathlib import Path

from game.cli.console import DONE, NO_WIN, print_message
from game.cli.shared import check_destination, print_notes
from game.core.i18n import tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.run.run import Run
from game.core.watch.views import FIRST_VIEW, OWN, View, recipe_to_carve, view_named
from game.storage import files
from game.storage.levels.library import names_a_pack, open_file, open_level
from game.storage.search_files.runner import check_search_file
from game.ui.shell import destinations as to


def watch(options: Namespace) -> int:
    view = _view(options)
    if options.output:
        check_destination(options.output, options.maze, view.search_file)
    level, run = _open_with_run(options)
    if view.carves:
        recipe_to_carve(level.recipe)  # to be refused before a window opens
    note = tr("This is a search of the replay's maze. To see its moves, use mazedash replay.") if run else ""
    if options.output:
        from game.ui.scenes.auto_solve.film import film

        attempt = film(level, view, options.output).attempt
        print_notes(level)
        print_message(note)
        if attempt and not attempt.route:
            print_message(f"{options.search}: {attempt.error or 'returned None'}")
            return NO_WIN
    else:
        from game.ui.launch import launch

        print_notes(level)
        print_message(note)
        launch(to.AutoSolve(level, view), note or level.ends_note)
    return DONE


def _view(options: Namespace) -> View:
    if options.search is None:
        if options.race:
            raise MazeError("--race goes with --search; --view race shows three of the game's own searches")
        return FIRST_VIEW if options.view is None else view_named(options.view)
    check_search_file(options.search)
    return View((OWN, "astar") if options.race else (OWN,), search_file=options.search)


def _open_with_run(options: Namespace) -> tuple[Level, Run | None]:
    """Return the level that MAZE names, and its run if it is a replay."""
    name, settings = options.maze, (options.start, options.goal, options.wall)
    is_file = name == files.STANDARD_INPUT or os.path.isfile(name)  # noqa: PTH113  (unlike Path's, it never raises)
    return (
        open_file(Path(name), *settings) if is_file and not names_a_pack(name) else (open_level(name, *settings), None)
    )
