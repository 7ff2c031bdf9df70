"""What each command does. Only those that open a window import the UI, and with it pygame."""

import json
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path

from game.cli.console import DONE, NO_WIN, print_message, print_progress, print_result, print_table, showing_progress
from game.cli.mark import mark
from game.cli.packs import book_levels, check_levels, play_pack
from game.cli.shared import check_destination, print_notes
from game.cli.watch import watch
from game.core.generate.daily import daily_date_of
from game.core.generate.puzzles import graded, recipes_of_one_size
from game.core.generate.recipe import Recipe
from game.core.generate.rng import MAX_SEED
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.model.maze import Route
from game.core.model.tiles import Point
from game.core.modes.level_mode import LevelMode
from game.core.run.run import Run, clock_text
from game.core.search.solver import Solver
from game.formats.export.by_suffix import check_suffix, exported
from game.formats.export.drawing import trail
from game.formats.replay import check_length, flags_of, write_replay
from game.storage import files
from game.storage.levels.campaign import campaign, campaign_faults, main_road
from game.storage.levels.library import fresh_seed, names_a_pack, open_file, open_level, with_shape
from game.ui.shell import destinations as to

DEFAULT_SIZE = (20, 20)
_FLAG_WORDS = {"slow": "slowed", "turn_based": "turn-based"}


def play(options: Namespace) -> int:
    if (options.time_trial or options.turn_based) and options.players == 2:
        flag = "--time-trial" if options.time_trial else "--turn-based"
        raise MazeError(f"{flag} is for one player: leave it out, or leave out --players 2")
    mode = LevelMode(options.time_trial, turn_based=options.turn_based)
    if options.more or names_a_pack(options.maze):
        return play_pack(options, mode)
    with nullcontext() if options.maze == files.STANDARD_INPUT else showing_progress("Opening the level"):
        level = open_level(options.maze, options.start, options.goal, options.wall)
    if options.turn_based and daily_date_of(level.recipe):
        raise MazeError("the daily maze is played in real time: leave out --turn-based")
    from game.storage.records.progress import campaign_id
    from game.ui.launch import launch

    print_notes(level)
    # A campaign level leads on to the next, as it does from the menu.
    alone = to.Play(level, replace(mode, level_id=campaign_id(level)))
    launch(alone if options.players == 1 else to.Race(level, at_once=True), level.ends_note)
    return DONE


def replay(options: Namespace) -> int:
    if not options.check and (options.json or options.level):
        raise MazeError("--json and --level go with --check")
    if options.output:
        check_destination(options.output, str(options.file), options.level or "")
    level, run = open_file(options.file)
    if run is None:
        raise MazeError(f"{options.file} is a maze, not a replay")
    asked = open_level(options.level, wall=options.wall) if options.level else level
    if asked.maze.fingerprint != level.maze.fingerprint:
        fault = f"the replay is a run of another maze than {options.level}"
    else:
        fate = f"{'is caught' if run.state.caught else 'stops'} at {run.state.at} after {run.state.tick} ticks"
        fault = "" if run.won else f"the replay does not win: the runner {fate}"
    if options.output:
        from game.ui.scenes.play.film import film_run

        film_run(level, run, options.output)
    elif not options.check:
        from game.ui.launch import launch

        launch(to.Replay(level, run))
    if options.json:
        best = _best_route(asked)
        result = {"won": not fault, "ticks": run.ticks, "par": best and best.ticks, "hints": run.hints_taken}
        print_result(json.dumps(result | flags_of(run)))
    elif options.check and not fault:
        print_result(_time_text(run.ticks) + _assistance_text(run))
    print_message(fault)
    return NO_WIN if fault else DONE


def generate(options: Namespace) -> int:
    width, height = options.size or DEFAULT_SIZE
    recipe = Recipe(options.algorithm, width, height, _seed(options), loops=options.loops)
    recipe = with_shape(recipe, options.shape)
    if options.output:
        _check_export(options.output, options.shape)
    level = build(recipe)
    solution = _best_route(level) if options.solution else None
    if options.output:
        print_message(files.export(level, options.output, options.ends, solution))
    else:
        print_result(exported(level, ".txt", options.ends, solution)[0].decode().removesuffix("\n"))
    if options.seed is None:
        print_message(f"seed {recipe.seed}")
    return DONE


def solve(options: Namespace) -> int:
    if options.save_replay:
        check_destination(options.save_replay, options.maze)
    level = open_level(options.maze, options.start, options.goal, options.wall)
    maze = level.maze
    solver = Solver(maze)
    route, expanded, _ = solver.plain_search(options.solver) if options.solver else solver.solve()
    if route and options.save_replay:
        check_length(route.moves, maze)
        run = Run(maze, route.moves, autopilot=True)
        files.write_file(options.save_replay, write_replay(level, run).encode())
    print_notes(level)
    if options.json:
        ticks, moves = route or (None, None)
        answer = {"solvable": route is not None, "ticks": ticks, "moves": moves}
        print_result(json.dumps(answer | {"start": maze.start, "goal": _goal(level, route), "expanded": expanded}))
    else:
        print_result(f"{_time_text(route.ticks)}\n{route.moves}" if route else "no route")
    return DONE if route else NO_WIN


def export(options: Namespace) -> int:
    _check_export(options.output, options.maze)
    level = open_level(options.maze, options.start, options.goal, options.wall)
    solution = _best_route(level) if options.solution else None
    note = files.export(level, options.output, solution=solution)
    print_notes(level)
    print_message(note)
    if options.solution and not solution:
        print_message("there is no route to draw")
        return NO_WIN
    return DONE


def book(options: Namespace) -> int:
    if options.output.suffix.lower() != ".pdf":
        raise MazeError(f"a book is a PDF, so its name must end in .pdf, unlike {options.output}")
    check_destination(options.output, options.shape, *options.mazes)
    from game.formats.export.book import write_book  # needs the optional extra

    mazes = book_levels(options) if options.mazes else _book_recipes(options)
    data, note = write_book(mazes, options.title, options.paper, options.per_page, print_progress)
    files.write_file(options.output, data)
    print_message(note)
    return DONE


def _book_recipes(options: Namespace) -> list[Recipe]:
    if options.start or options.goal:
        raise MazeError("--from and --to are for one named maze")
    if options.graded and options.size:
        raise MazeError("--graded chooses the sizes, so it does not go with --size")
    seed, is_graded = _seed(options), options.graded or not (options.size or options.shape or options.seed is not None)
    count, size = options.count, options.size or DEFAULT_SIZE
    recipes = graded(count, options.per_page, seed) if is_graded else recipes_of_one_size(count, size, seed)
    if options.seed is None:
        print_message(f"--graded --seed {seed} makes this book again" if is_graded else f"seed {seed}")
    recipes = [replace(recipe, algorithm=options.algorithm or recipe.algorithm) for recipe in recipes]
    return [with_shape(recipe, options.shape) for recipe in recipes] if options.shape else recipes


def levels(options: Namespace) -> int:
    rows: list[dict[str, object]] = []
    for level_id, level_file in campaign().items():
        try:
            level = level_file.level()
            route = _best_route(level)
        except MazeError as error:
            print_message(f"{level_id}: {error}")
            continue
        road = "main" if level_id in main_road() else "side"
        par = route and route.ticks
        rows.append({"id": level_id, "name": level.name, "algorithm": level.algorithm, "par": par, "road": road})
    for fault in campaign_faults().values():
        print_message(fault)
    _print_rows(rows, options, "there are no levels")
    return DONE


def records(options: Namespace) -> int:
    from game.storage.records.pars import prove_pars
    from game.storage.save.store import Store  # which imports sqlite3

    with closing(Store()) as store:
        print_message(store.notice)
        prove_pars(store)
        bests = store.records()
    rows: list[dict[str, object]] = [
        {"name": best.name, "ticks": best.ticks, "medal": best.medal.name.lower() if best.medal else None}
        for best in bests
    ]
    _print_rows(rows, options, "no records yet: win a time trial to set one")
    return DONE


def _best_route(level: Level) -> Route | None:
    return Solver(level.maze).solve().route


def _goal(level: Level, route: Route | None) -> Point:
    """Return the exit that the route reaches, or the first if there is no route."""
    exits = level.maze.exits
    return trail(level.maze, route)[-1][-1] if route and len(exits) > 1 else exits[0]


def _check_export(output: Path, source: str) -> None:
    check_suffix(output.suffix.lower())
    check_destination(output, source)


def _seed(options: Namespace) -> int:
    if options.seed is not None and not 0 <= options.seed <= MAX_SEED:
        raise MazeError(f"seed must be a whole number from 0 to {MAX_SEED}, not {options.seed}")
    return fresh_seed() if options.seed is None else int(options.seed)


def _time_text(ticks: int) -> str:
    return f"{ticks} ticks ({clock_text(ticks)})"


def _assistance_text(run: Run) -> str:
    hints = f", hints: {run.hints_taken}" if run.hints_taken else ""
    return hints + "".join(f", {_FLAG_WORDS.get(flag, flag)}" for flag, is_set in flags_of(run).items() if is_set)


def _print_rows(rows: list[dict[str, object]], options: Namespace, if_none: str) -> None:
    if options.json:
        print_result(json.dumps(rows))
    elif rows:
        print_table(rows)
    else:
        print_message(if_none)


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    command.__name__: command for command in (play, watch, generate, solve, export, book, levels, records, replay)
} | {"check": check_levels, "mark": mark}
