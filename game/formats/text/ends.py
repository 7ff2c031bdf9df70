"""Finds the start and the exits of a maze in text: from marks in the grid, or from coordinates beside it."""

import re
from dataclasses import replace
from itertools import product

from game.core.i18n import tr, tr_count
from game.core.model.errors import MazeError
from game.core.model.maze import Walls
from game.core.model.tiles import Point
from game.formats.grid import Grid, Question, openings, points
from game.formats.text.symbols import ENDS, EXITS, FLOORS, PAIRS, ROUTES, STARTS, Codes, SymbolTable, any_of

START_WORDS = "start|entrance|entry|begin|source|src|init|player|entrada|entrée|départ|in[ií]cio|eingang|вход|старт"
EXIT_WORDS = "exit|end|goal|finish|target|dest(?:ination)?|dst|salida|saída|sortie|arrivée|ausgang|ziel|выход|финиш"
_TREASURES = "9X$"  # the exit, if no usual mark is
_AXIS = "x|y|row|col(?:umn)?|r|c"
# What code puts round an end's two numbers, as in `start_pos: Point = new Point(x=1, y=5)`.
_FILLER = rf"[^\w.]|_|pos(?:ition)?|point|cell|node|loc(?:ation)?|coords?|state|tuple|const|let|var|int|new|{_AXIS}"
_NUMBER = r"(-?\d{1,6}+)(?:\.\d+)?+"
_BARE_PAIRS = re.compile(r"(?m)^\W?((?:\d{1,6}[ ,;\t]+\d{1,6}\b[ ,;\t]*){1,3})\W*?$")


def with_marked_ends(walls: Walls, codes: Codes, marks: dict[str, int], table: SymbolTable) -> Grid:
    """Return a grid whose ends are the marks with known names, or else the only rare ones. `marks` has their counts."""
    starts, exits = _named_marks(marks, table.legend)
    start, goals = points(any_of(codes, starts)), points(any_of(codes, exits))
    if len(start) > 1:
        raise MazeError(tr("there is a second start at {place}", place=start[1]))
    rest = [symbol for symbol in marks if symbol not in {*starts, *exits, " ", "\xa0"}]
    wanted, notes = (not start) + (not goals), []
    rare = [symbol for symbol in rest if marks[symbol] <= wanted]
    spare = list(points(any_of(codes, rare)))
    if 0 < len(spare) <= wanted:
        names = table.names(rare)
        notes.append(tr_count("took {marks} for an end", "took {marks} for the ends", len(spare), marks=names))
        order = sorted(rare) if "".join(rare).isdigit() else [symbol for symbol in rare if symbol in _TREASURES]
        spare.sort(key=lambda tile: "".join(order).find(chr(codes[tile[::-1]])))  # the exit comes last
        at = spare[0][1] * walls.shape[1] + spare[0][0]
        is_first, is_last = walls.ravel()[:at].all(), walls.ravel()[at + 1 :].all()  # of the floor tiles
        has_partner = len(spare) == wanted or is_first or is_last or len(set(openings(walls)) - {spare[0]}) == 1
        is_decided = (has_partner or rare[0] in _TREASURES) and rare[0] not in "".join(STARTS)
        rivals, rest = [] if is_decided else rare, [symbol for symbol in rest if symbol not in rare]
        is_lone_start = len(spare) < wanted and is_first and rare[0] not in _TREASURES
        goals, start = goals or (() if is_lone_start else (spare.pop(),)), start or tuple(spare)
    else:  # a lone letter or digit may be an end in another language, and so may any rare mark if an end is missing
        lone = [symbol for symbol in rest if marks[symbol] == 1 and (symbol.isalnum() or symbol in ENDS)]
        lone = lone if len(lone) < 4 or wanted else []  # many are rather the numbered steps of a route
        rivals = [symbol for symbol in dict.fromkeys(lone + rare) if symbol not in FLOORS + ROUTES]
    if rest := [symbol for symbol in rest if symbol not in (*FLOORS, "+", *rivals)]:
        notes.append(tr("took {marks} for floor", marks=table.names(rest)))
    grid = Grid(walls, next(iter(start), None), goals, tuple(notes))
    if not rivals and len({symbol.lower() for symbol in exits}) < 2:
        return grid
    symbols = [*rivals, *starts, *exits]
    cause = tr("the marks {marks} do not show which is the start and which the exit", marks=table.names(symbols))
    tiles = points(any_of(codes, symbols))
    questions = Question("--from", cause, tiles=tiles), Question("--to", cause, tiles=tiles)
    return replace(grid, questions=questions if rivals else questions[1:])


def _named_marks(marks: dict[str, int], legend: str) -> tuple[list[str], list[str]]:
    """Return the symbols that mark the start and those that mark exits, going by the legend, or else by custom."""
    if all(marks.keys() & set(names) for names in ("AaBb", "Ss", "EeGgFf")):
        raise MazeError(tr("it marks ends with S and E, and also has A or B; keys and doors need a TOML level"))
    lone = {symbol for symbol in marks if marks[symbol] == 1}
    starts, exits = (sorted(_labelled(legend, words) & lone)[:1] for words in (START_WORDS, EXIT_WORDS))
    for pair in PAIRS if not (starts or exits) else ():
        if marks.keys() & set(ENDS) <= set(pair) <= lone:
            return [pair[0]], [pair[1]]
    free = marks.keys() - {*starts, *exits}
    starts = starts or next((found for names in STARTS if (found := [s for s in names if s in free])), [])
    exits = exits or [symbol for symbol in EXITS if symbol in free]
    if starts == ["P"] and marks.get(".") == 1:
        return starts, ["."]  # Pacman's last dot, and G is a ghost
    if not starts and [marks[symbol] for symbol in exits] == [1, 1]:
        return exits[:1], exits[1:]  # as B for begin
    return starts, exits


def _labelled(legend: str, words: str) -> set[str]:
    """Return the symbols that a legend calls by one of these words, as in `E = entrance` or `START = 2`."""
    means = r"""['"]?(?: ?[=:] ?| +[=:-] +)['"]?"""
    pattern = rf"(?i)(?<!\w)(?:(\S){means}(?:{words})|(?:{words}){means}([^\s'\"]))(?!\w|,? ?\d+(?! ?[=:]))"
    return set(map("".join, re.findall(pattern, legend)))  # but not the first of two coordinates


def with_stated_ends(grid: Grid, text: str, step: int) -> Grid:
    """Return the grid with the unmarked ends that `text` gives as coordinates, or with questions about them.

    A pair may be x, y or row, column: it is used if only one of those puts the ends on floor. `step` is 1 if the
    pairs count tiles, 2 if they count cells, and 0 if that is unknown.
    """
    lines = [re.findall(r"\d+", line) for line in _BARE_PAIRS.findall(text)]
    numbers = [int(number) for line in lines if len(line) == 2 or len(line) != grid.walls.shape[1] for number in line]
    bare = [("", a, b) for a, b in zip(numbers[::2], numbers[1::2], strict=True)]
    sizes = [sorted(side // unit for side in grid.walls.shape) for unit in (1, 2)]
    if size := next((pair for pair in bare if sorted(pair[1:]) in sizes), None):
        bare.remove(size)
    stated = dict(zip(("--from", "--to"), bare if len(bare) in (2, bool(size)) else (), strict=False))
    origins = (0, 1) if stated else (0,)  # a programming contest's input often counts from 1
    for option, words in (("--from", START_WORDS), ("--to", EXIT_WORDS)):
        name, gap = rf"(?<![a-z])(?:{words})", rf"(?:{_FILLER}|{words}){{1,60}}?"
        if named := re.search(rf"{name}({gap}){_NUMBER}{gap}{_NUMBER}", text.lower()):
            axes = re.findall(rf"(?<![a-z])(?:{_AXIS})(?![a-z])", named[1])
            stated[option] = "".join(axes[:1]), int(named[2]), int(named[3])
        if re.search(rf"(?i){name}\w{{,20}}, *\w{{1,20}} *= *[(\[]\d|\w, *{name}\w{{,20}} *= *[(\[]\d", text):
            stated[option] = "", -1, -1  # one of several, as in `start, end = (1, 1), (3, 5)`
    stated = {option: pair for option, pair in stated.items() if not (grid.start if option == "--from" else grid.exits)}

    def tile(axis: str, a: int, b: int, origin: int, is_row_first: bool) -> Point:
        x, y = (b - origin, a - origin)[:: 1 if (axis[0] in "ry" if axis else is_row_first) else -1]
        return (x, y) if step == 1 else (2 * x + 1, 2 * y + 1)

    def are_floor(tiles: tuple[Point, ...]) -> bool:
        return all(min(x, y) >= 0 and not grid.walls[y : y + 1, x : x + 1].all() for x, y in tiles)

    ways = [tuple(tile(*pair, *way) for pair in stated.values()) for way in product(origins, (True, False))]
    fits = [dict(zip(stated, tiles, strict=True)) for tiles in dict.fromkeys(ways) if are_floor(tiles)]
    if len(fits) == 1 and step and any(map(are_floor, ways[:2])):
        start, goal = fits[0].get("--from"), fits[0].get("--to")
        return replace(grid, start=start or grid.start, exits=(goal,) if goal else grid.exits)
    cause = tr("it gives an end as two numbers, which could be read in more than one way")
    asked = [Question(option, cause, tiles=tuple(dict.fromkeys(fit[option] for fit in fits))) for option in stated]
    return replace(grid, questions=(*grid.questions, *asked))
