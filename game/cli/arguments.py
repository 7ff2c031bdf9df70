"""The parser of the commands and their flags. A released flag never changes."""

import re
from argparse import Action, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from game.cli.console import print_result
from game.core.generate.generators import GENERATORS
from game.core.generate.shapes.named import SHAPES, WORD
from game.core.model.errors import MazeError
from game.core.watch.views import SEARCHES, VIEW_NAMES
from game.storage.search_files import DEFAULT_LIMITS

_MAZE_HELP = "a file, - for standard input, a campaign level's id, a share code, daily or daily-YYYY-MM-DD"
_ENDINGS = ".txt, .toml, .svg, .png or .pdf"


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break as soon as a flag is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise MazeError(f"{message} (see {self.prog} --help)")


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # slow to import

        print_result(f"mazedash {version('mazedash')}")
        parser.exit()


def make_parser() -> ArgumentParser:
    parser = _Parser(
        prog="mazedash",
        description="An arcade maze game in which every level has a provably best time. Alone, it opens the menu.",
        epilog="Exit status: 0 done, 1 no route or a replay that does not win, 2 bad input.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (summary, *flag_adders) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        for add_flags in flag_adders:
            add_flags(command)
    return parser


def _pair_parser(separators: str, example: str) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        if not (found := re.fullmatch(rf"\s*(-?\d{{1,18}})\s*[{separators}]\s*(-?\d{{1,18}})\s*", text)):
            raise ArgumentTypeError(f"{text!r} is not two whole numbers like {example}")
        return int(found[1]), int(found[2])

    return read


def _number_parser(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        with suppress(ValueError):
            if least <= (number := kind(text)) <= most:
                return number
        raise ArgumentTypeError(f"{text!r} is not a {'whole ' * (kind is int)}number from {least} to {most}")

    return read


def _add_maze(command: ArgumentParser) -> None:
    command.add_argument("maze", metavar="MAZE", help=_MAZE_HELP)
    _add_wall(command)
    _add_ends(command)


def _add_ends(command: ArgumentParser) -> None:
    tile = _pair_parser(",", "1,1")
    command.add_argument("--from", dest="start", type=tile, metavar="X,Y", help="start on this tile")
    command.add_argument("--to", dest="goal", type=tile, metavar="X,Y", help="finish on this tile")


def _add_wall(command: ArgumentParser) -> None:
    command.add_argument("--wall", metavar="SYMBOL|light|dark", help="what is wall in a text or a picture")


def _add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def _add_size_and_seed(command: ArgumentParser) -> None:
    size = _pair_parser("xX×", "20x20")
    command.add_argument("--size", type=size, metavar="WxH", help="in cells (default 20x20)")
    command.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same result")


def _add_solution(command: ArgumentParser) -> None:
    command.add_argument("--solution", action="store_true", help="draw the best route")


def _add_play(command: ArgumentParser) -> None:
    command.add_argument("more", nargs="*", default=[], metavar="FILE", help="several play as a pack, like a .zip")
    style = command.add_mutually_exclusive_group()
    style.add_argument("--time-trial", action="store_true", help="race the clock for a medal")
    style.add_argument("--turn-based", action="store_true", help="the world moves only when you do")
    command.add_argument("--players", type=int, choices=(1, 2), default=1, help="2 race: WASD against the arrows")


def _add_watch(command: ArgumentParser) -> None:
    shown = command.add_mutually_exclusive_group()
    shown.add_argument("--view", metavar="NAME", help=VIEW_NAMES)
    shown.add_argument("--search", metavar="FILE", help="run this Python file's search(problem), and show its steps")
    command.add_argument("--race", action="store_true", help="with --search: show A* beside it")
    saving = "save the animation, or as a .png its last step, and open no window"
    command.add_argument("-o", dest="output", type=Path, metavar="FILE.gif", help=saving)


def _add_generate(command: ArgumentParser) -> None:
    command.add_argument("--algorithm", type=str.lower, choices=tuple(GENERATORS), default="prim")
    command.add_argument("--loops", type=float, default=0.0, metavar="SHARE", help="of inner walls to open, 0 to 1")
    shapes = f"{', '.join(SHAPES)}, {WORD}TEXT, or a picture that is dark inside"
    command.add_argument("--shape", default="", metavar="NAME|PICTURE", help=shapes)
    command.add_argument("--ends", action="store_true", help="mark the start and the exit")
    command.add_argument("-o", dest="output", type=Path, metavar="FILE", help=f"write {_ENDINGS}")


def _add_solve(command: ArgumentParser) -> None:
    command.add_argument("--solver", type=str.lower, choices=tuple(SEARCHES), help="default: the game's own")
    command.add_argument("--save-replay", type=Path, metavar="FILE", help="write the route as a replay")


def _add_export(command: ArgumentParser) -> None:
    command.add_argument("-o", dest="output", type=Path, metavar="FILE", required=True, help=_ENDINGS)


def _add_book(command: ArgumentParser) -> None:
    command.add_argument("mazes", nargs="*", metavar="MAZE", help="or a pack; with none, the mazes are generated")
    command.add_argument("--title", default="", metavar="TEXT", help="for the cover")
    graded = "mazes that grow, some in shapes (the default, without --size and --seed)"
    command.add_argument("--graded", action="store_true", help=graded)
    command.add_argument("--algorithm", type=str.lower, choices=tuple(GENERATORS), help="default: Prim and Kruskal")
    command.add_argument("--shape", default="", metavar="NAME|PICTURE", help="for every maze, as for generate")
    command.add_argument("--count", type=int, default=12, metavar="N", help="how many mazes (default 12)")
    command.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    command.add_argument("--per-page", type=int, choices=(1, 2, 4, 6), default=1, help="mazes on a page")
    command.add_argument("-o", dest="output", type=Path, metavar="FILE.pdf", required=True)


def _add_mazes(command: ArgumentParser) -> None:
    command.add_argument("mazes", nargs="+", metavar="MAZE", help=f"{_MAZE_HELP}; or a pack: a .zip or a folder")
    _add_wall(command)
    _add_ends(command)


def _add_mark(command: ArgumentParser) -> None:
    files = "Python files that define search(problem); they run with your rights"
    command.add_argument("--search", nargs="+", action="extend", required=True, metavar="FILE", help=files)
    each = "for each file on each maze (default %(default)s)"
    seconds, megabytes = _number_parser(float, 0.1, 86_400), _number_parser(int, 256, 1_000_000)
    command.add_argument("--time-limit", type=seconds, default=DEFAULT_LIMITS.seconds, metavar="SECONDS", help=each)
    command.add_argument("--memory-limit", type=megabytes, default=DEFAULT_LIMITS.megabytes, metavar="MB", help=each)


def _add_replay(command: ArgumentParser) -> None:
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument("--check", action="store_true", help="re-run it without a window and print its time")
    command.add_argument("--level", metavar="MAZE", help="with --check: fail unless the run is of this maze")
    command.add_argument("-o", dest="output", type=Path, metavar="FILE.gif", help="save it as an animation instead")


_COMMANDS: dict[str, tuple[str, *tuple[Callable[[ArgumentParser], None], ...]]] = {
    "play": ("play a maze", _add_maze, _add_play),
    "watch": ("watch a maze being solved or carved", _add_maze, _add_watch),
    "generate": ("make a maze", _add_size_and_seed, _add_generate, _add_solution),
    "solve": ("find the fastest route", _add_maze, _add_solve, _add_json),
    "check": ("say whether levels are fair, and what they do not use", _add_mazes, _add_json),
    "mark": ("run your own searches on mazes, and compare them with par", _add_mazes, _add_mark, _add_json),
    "export": ("write a maze as text, a level, a picture or a PDF", _add_maze, _add_export, _add_solution),
    "book": ("make a PDF puzzle book", _add_size_and_seed, _add_book, _add_wall, _add_ends),
    "levels": ("list the campaign", _add_json),
    "records": ("list your best time trials", _add_json),
    "replay": ("show, check or film a saved run", _add_replay, _add_json, _add_wall),
}
