"""Decides which symbols of a grid are wall, and raises a question where the evidence does not decide."""

import re
from dataclasses import replace

import numpy as np

from game.core.fast.flood import UNREACHED, flood
from game.core.i18n import tr
from game.core.model.errors import MazeError
from game.core.model.maze import Walls
from game.formats.grid import Grid, Question, openings, sides
from game.formats.text.ends import with_marked_ends
from game.formats.text.symbols import ENDS, FLOORS, ROUTES, WALLS, Codes, SymbolTable, any_of, ring_symbol, tally

_BLANKS = " .\xa0"
_MISSING = re.compile(r"(?i)nan|null|none|-?inf|n/?a|#.+|.+ .+")  # what programs write in place of a number


def read_symbols(codes: Codes, wall: str | None, table: SymbolTable, could_be_cells: bool = False) -> Grid:
    """Return the maze in a grid of symbols. Unless `wall` names the wall's symbols, they are inferred."""
    if min(codes.shape) < 2:
        raise MazeError(tr("it holds no maze: that needs two rows and two columns"))
    counts = tally(codes)
    walls, is_sure = (_named_wall(wall, counts, table), True) if wall else _infer_wall(codes, counts)
    marks = {symbol: count for symbol, count in counts.items() if symbol not in walls}
    floor = next((symbol for symbol in marks if marks[symbol] > 4 or symbol not in ENDS), "")
    marks.pop(floor, None)
    if not wall and 4 * sum(marks[symbol] for symbol in marks.keys() - set(ENDS + FLOORS + ROUTES)) > codes.size:
        names = table.names(counts)
        raise MazeError(tr("it holds no maze: no two of {symbols} stand out as wall and floor", symbols=names))
    if missing := [symbol for symbol in list(marks)[:99] if _MISSING.fullmatch(table.spelling(symbol))]:
        raise MazeError(tr("the cell {symbols} is no wall, floor or end", symbols=table.names(missing)))
    grid = replace(with_marked_ends(any_of(codes, walls), codes, marks, table), swap=floor)
    if could_be_cells and not wall:
        cause, other = tr("it may be a table of cells, but is too small to tell, and only opens as tiles"), floor
    elif floor and not is_sure:
        cause, other = tr("either of {symbols} could be the wall", symbols=table.names(walls + floor)), floor
    elif not wall and (unknown := _possible_walls(grid, codes, marks)):
        cause, other = tr("{symbols} could be wall or floor", symbols=table.names(unknown)), walls + unknown
    else:
        return grid
    answers = tuple(",".join(map(table.spelling, symbols)) for symbols in (walls, other) if symbols)
    return replace(grid, questions=(Question("--wall", cause, answers), *grid.questions))


def _named_wall(wall: str, counts: dict[str, int], table: SymbolTable) -> str:
    """Return the symbols that `--wall` names: as characters, as one cell, or as cells between commas."""
    for symbols in (wall, table[wall], "".join(table[cell] for cell in wall.split(","))):
        if set(symbols) <= counts.keys():
            return symbols
    raise MazeError(f"--wall names {wall[:24]!r}, but the grid is made of {table.names(counts)}")


def _infer_wall(codes: Codes, counts: dict[str, int]) -> tuple[str, bool]:
    """Return the likeliest wall symbols, and whether the evidence decides: the outer ring, custom, then the route."""
    ring, outer = tally(np.concatenate(sides(codes))), ring_symbol(codes)
    common = [symbol for symbol in counts if counts[symbol] > 2 or symbol not in ENDS]
    known = sorted((symbol for symbol in common if symbol in WALLS), key=lambda symbol: -ring.get(symbol, 0))
    unknown = [symbol for symbol in common[:2] if symbol not in FLOORS + ROUTES]
    if counts.keys() >= set("|-") and set(common[:2]) & set(" ."):
        return "".join(symbol for symbol in counts if symbol in "+-|#"), True
    has_blank_floor = 5 * sum(counts.get(symbol, 0) for symbol in _BLANKS) > codes.size
    if outer not in _BLANKS and (has_blank_floor or outer not in FLOORS):
        is_frame = not (codes[1:-1, 1:-1] == ord(outer)).any()
        inner = [symbol for symbol in known if is_frame and counts[symbol] > 2 and symbol not in ROUTES + outer]
        inside = codes != ord(outer)  # if that is only specks, they may be obstacles in a field
        return outer + "".join(inner[:1]), outer in "█#" or _count_pieces(inside) <= max(4, 0.3 * inside.sum())
    has_corridors = outer not in " \xa0" and _are_corridors(codes != ord(outer))
    if known and known[0] in "█#*Xx" and set(unknown) <= set(WALLS) and outer in _BLANKS + "o":
        return known[0], not (outer == "." and has_corridors and _joins_ends(codes, counts, outer))
    if has_corridors:
        return outer, True
    if len(common) < 2 and not known:
        raise MazeError(tr("it holds no maze: there is no wall"))
    rivals = unknown if len(unknown) == 1 else known[:1] or common[:2]
    usual = max(rivals, key=lambda symbol: (symbol not in FLOORS, FLOORS.find(symbol), ring.get(symbol, 0)))
    other = next((symbol for symbol in common if symbol != usual), " ")
    return (usual, True) if other in _BLANKS else _wall_by_route(codes, counts, usual, other)


def _wall_by_route(codes: Codes, counts: dict[str, int], usual: str, other: str) -> tuple[str, bool]:
    """Return which of two symbols is wall, by which leaves a route, and whether that decides. Custom says `usual`."""
    is_usual = codes == ord(usual)
    if is_usual[0, 0] and is_usual[-1, -1] and len(counts) == 2:
        # Either an outer wall with many gaps, or the textbooks' rat in a maze, which runs from corner to corner.
        is_walled = np.concatenate(sides(is_usual)).mean() >= 0.75
        if is_walled and _joins_ends(codes, counts, usual):
            return usual, True
        return (other, True) if flood(~is_usual, [(0, 0)])[-1, -1] != UNREACHED else (usual, False)
    if _is_maze_in_margin(is_usual):
        return usual, True
    is_ringed = other == ring_symbol(codes)
    if not _joins_ends(codes, counts, other):
        is_long = _is_spread(is_usual) and 10 * _count_pieces(codes != ord(other)) <= is_usual.sum()
        if is_ringed and is_long and usual not in "█#":
            return other, False  # long lines in a closed ring: broken paths, or walls in a field
        return usual, usual in WALLS or other in FLOORS or _joins_ends(codes, counts, usual)
    if is_ringed:
        return other, len(counts) > 2  # marks that a path joins, inside a closed ring
    return usual, len(counts) == 2 and _joins_ends(codes, counts, usual) and not is_usual[[0, -1], [0, -1]].any()


def _joins_ends(codes: Codes, counts: dict[str, int], wall: str) -> bool:
    """Return whether this wall leaves a route between the marks or, with none, one across most of the grid."""
    floor = codes != ord(wall)
    marks = np.argwhere(any_of(codes, [symbol for symbol in list(counts)[2:] if counts[symbol] <= 2]))
    ends = marks if len(marks) > 1 else np.argwhere(floor)[[0, -1]]
    reached = flood(~floor, [(int(ends[0, 1]), int(ends[0, 0]))]) != UNREACHED
    return bool((len(marks) > 1 or _is_spread(reached)) and reached[*ends.T].all() and reached.sum() > 2)


def _is_spread(tiles: Walls) -> bool:
    """Return whether the tiles lie in most of the rows and most of the columns."""
    return bool(tiles.any(0).mean() > 0.5 and tiles.any(1).mean() > 0.5)


def _are_corridors(inside: Walls) -> bool:
    """Return whether tiles fill a ring and hang together, unlike loose obstacles or a walled maze in a margin."""
    if inside.sum() < max(7, 0.4 * inside[1:-1, 1:-1].size) or _is_maze_in_margin(inside):
        return False
    return bool(_count_pieces(inside) <= 1 + 0.03 * inside.sum())


def _count_pieces(tiles: Walls) -> int:
    """Return the number of connected pieces less the number of holes in them, by Euler's formula."""
    across, down = tiles[:, 1:] & tiles[:, :-1], tiles[1:] & tiles[:-1]
    return int(tiles.sum() - across.sum() - down.sum() + (across[1:] & across[:-1]).sum())


def _is_maze_in_margin(walls: Walls) -> bool:
    """Return whether the walls, less the empty rows and columns round them, have an outer wall of their own."""
    core = walls[np.ix_(walls.any(1), walls.any(0))]
    return min(core.shape) > 6 and len(openings(core)) <= 2 and bool(core[0, 0] and core[-1, -1])


def _possible_walls(grid: Grid, codes: Codes, marks: dict[str, int]) -> str:
    """Return the leftover symbols, unless they are shown to be floor: as a drawn route, or by opening no shortcut."""
    ends = [grid.start, *grid.exits] if grid.start else grid.exits
    explained = {chr(codes[y, x]) for x, y in (*ends, *(tile for each in grid.questions for tile in each.tiles))}
    unknown = "".join(symbol for symbol in marks if symbol not in {*FLOORS, *ROUTES, *explained})
    if not unknown:
        return ""
    mask = any_of(codes, unknown)
    if len(ends) > 1 and flood(~mask & ~any_of(codes, explained), ends[:1])[ends[1][::-1]] > 2:
        return ""
    source = ends[:1] or [divmod(int((grid.walls | mask).argmin()), codes.shape[1])[::-1]]
    as_wall, as_floor = flood(grid.walls | mask, source), flood(grid.walls, source)
    is_like_wall = set(unknown) & set(WALLS) or np.concatenate(sides(mask)).sum() > 2 or mask.mean() > 0.1
    return unknown if is_like_wall or (as_wall > as_floor).any() else ""
