"""A level as the bytes of a file, in the format that an ending names."""

from collections.abc import Iterable

import numpy as np

from game.core.i18n import phrase, tr
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS
from game.core.model.maze import Maze, Route
from game.core.model.tiles import Kind, Point
from game.formats import share_code
from game.formats.drawn_level import MAX_GRID_TILES
from game.formats.export.drawing import drawing_of, trail
from game.formats.export.paper import figure_of, legend_of
from game.formats.export.svg import write_svg
from game.formats.level_file import write_level

SUFFIXES = (".txt", ".toml", ".svg", ".png", ".pdf")
_THING_NAMES = {  # as they are written inside a sentence
    Kind.GEM: phrase("gem"),
    Kind.KEY: phrase("key"),
    Kind.DOOR: phrase("door"),
    Kind.MUD: phrase("mud"),
    Kind.ONE_WAY: phrase("one-way"),
    Kind.PORTAL: phrase("portal"),
    Kind.CHARGER: phrase("charger"),
    Kind.ICE: phrase("ice"),
    Kind.SWITCH: phrase("switch"),
    Kind.GATE: phrase("gate"),
    Kind.PELLET: phrase("pellet"),
    **{kind.tile: phrase("foe") for kind in FOE_KINDS.values()},
}


def check_suffix(suffix: str) -> None:
    if suffix not in SUFFIXES:
        raise MazeError(f"the file's ending must be one of {', '.join(SUFFIXES)}, not {suffix!r}")


def exported(level: Level, suffix: str, ends: bool, solution: Route | None) -> tuple[bytes, str]:
    """Return the file's bytes, and a note on what they leave out or ""."""
    check_suffix(suffix)
    if suffix == ".toml":
        if level.maze.walls.size > MAX_GRID_TILES:
            message = phrase("a .toml level holds at most {most:,} tiles; write .txt or .png instead")
            raise MazeError(tr(message, most=MAX_GRID_TILES))
        return write_level(level).encode(), "a .toml level holds no route" if solution else ""
    if suffix == ".pdf":
        from game.formats.export.pdf import write_pdf  # needs the optional extra

        data, font_note = write_pdf(figure_of(level, share_code.code_of(level), solution, ends))
        return data, "; ".join(filter(None, [_loss_note(level, suffix), font_note]))
    return _text_or_picture(level, suffix, ends, solution), _loss_note(level, suffix)


def _text_or_picture(level: Level, suffix: str, ends: bool, solution: Route | None) -> bytes:
    if suffix == ".txt":
        route = (tile for stretch in trail(level.maze, solution) for tile in stretch)
        return _tile_text(level.maze, ends, route).encode()
    drawing = drawing_of(level, ends, solution)
    legend = legend_of(level.maze, drawing)
    if suffix == ".svg":
        return write_svg(drawing, legend).encode()
    from game.formats.export.png import write_png  # which imports Pillow

    return write_png(drawing, legend)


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
    """Return a note that names the level's rules which this format cannot hold, or ""."""
    maze, glyphs = level.maze, set(level.maze.things.values())
    lost = list(dict.fromkeys(word for kind, word in _THING_NAMES.items() if not glyphs.isdisjoint(kind.value)))
    others = {phrase("dashes"): maze.dashes, phrase("sentries"): maze.sentries, phrase("fog"): level.fog}
    lost += [word for word, is_used in others.items() if is_used]
    if not lost:
        return ""
    note = phrase("a {suffix} file cannot hold this level's rules ({rules}); a .toml file keeps them")
    return tr(note, suffix=suffix, rules=", ".join(map(tr, lost)))
