"""A level as the bytes of a file, in the format that an ending names."""

from collections.abc import Iterable

import numpy as np

from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.maze import Maze, Route
from game.core.model.tiles import Kind, Point
from game.formats import share_code
from game.formats.drawing import describe, trail
from game.formats.drawn_level import MAX_GRID_TILES
from game.formats.level_file import write_level
from game.formats.paper import figure_of
from game.formats.svg import write_svg

SUFFIXES = (".txt", ".toml", ".svg", ".png", ".pdf")


def check_suffix(suffix: str) -> None:
    if suffix not in SUFFIXES:
        raise MazeError(f"the file's ending must be one of {', '.join(SUFFIXES)}, not {suffix!r}")


def exported(level: Level, suffix: str, ends: bool, solution: Route | None) -> tuple[bytes, str]:
    """The bytes, and a note on what they leave out."""
    check_suffix(suffix)
    if suffix == ".toml":
        if level.maze.walls.size > MAX_GRID_TILES:
            raise MazeError(f"a .toml level holds at most {MAX_GRID_TILES:,} tiles; write .txt or .png instead")
        return write_level(level).encode(), "a .toml level holds no route" if solution else ""
    return _printed(level, suffix, ends, solution), _loss_note(level, suffix)


def _printed(level: Level, suffix: str, ends: bool, solution: Route | None) -> bytes:
    if suffix == ".txt":
        route = (tile for stretch in trail(level.maze, solution) for tile in stretch)
        return _tile_text(level.maze, ends, route).encode()
    # The last two are imported late: one needs pygame, and the other an optional extra.
    if suffix == ".svg":
        return write_svg(describe(level, ends, solution)).encode()
    if suffix == ".png":
        from game.formats.png import write_png

        return write_png(describe(level, ends, solution))
    from game.formats.pdf import write_pdf

    return write_pdf(figure_of(level, share_code.code_of(level), solution, ends))


def _tile_text(maze: Maze, ends: bool, route: Iterable[Point]) -> str:
    # Blank rows and columns would be taken for layout, so a maze that has one gets dots for its floor.
    has_blank_line = not (maze.walls.any(0).all() and maze.walls.any(1).all())
    floor = "." if has_blank_line and not maze.has_cells else " "
    codes = np.full((maze.height, maze.width + 1), ord(floor), np.uint8)
    codes[:, :-1][maze.walls] = ord("#")
    codes[:, -1] = ord("\n")
    for x, y in route:
        codes[y, x] = ord("+")
    if ends:
        for (x, y), mark in {**dict.fromkeys(maze.exits, "E"), maze.start: "S"}.items():
            codes[y, x] = ord(mark)
    return codes.tobytes().decode()


def _loss_note(level: Level, suffix: str) -> str:
    lost = _rules(level.maze) + ["fog"] * level.fog
    if not lost:
        return ""
    return f"a {suffix} file cannot hold this level's rules ({', '.join(lost)}); a .toml file keeps them"


def _rules(maze: Maze) -> list[str]:
    glyphs = set(maze.things.values())
    kinds = [kind.title.lower() for kind in Kind if not glyphs.isdisjoint(kind.value)]
    return kinds + ["dashes"] * bool(maze.dashes) + ["sentries"] * bool(maze.sentries)
