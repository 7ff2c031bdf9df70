"""The drawn form of a level file: its grid and its sentries."""

import textwrap

from game.core.edit.draft import FLOOR, Draft
from game.core.generate.recipe import MAX_SIDE
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS, Paces
from game.core.model.glyphs import maze_from_rows
from game.core.model.maze import Patrol
from game.core.model.tiles import KIND_OF
from game.formats.toml_table import Table, check_keys, pair, toml_text, value_of

LEVEL_FORMAT = 3  # the one that is written; every earlier one is read too
MAX_GRID_TILES = (2 * MAX_SIDE + 1) ** 2


def read_grid(table: Table) -> tuple[list[str], int, tuple[Patrol, ...], Paces]:
    """Return the rows, dashes, sentries and foes' paces of a drawn level."""
    sentries = value_of(table, "sentries", list, [])
    patrols = tuple(_read_patrol(sentry, f"sentry {number}") for number, sentry in enumerate(sentries, 1))
    given = {kind: value_of(table, kind.pace_key, int, kind.default_pace) for kind in FOE_KINDS.values()}
    paces = {kind.name: pace for kind, pace in given.items() if pace != kind.default_pace}
    return _read_rows(value_of(table, "grid", str)), value_of(table, "dashes", int, 0), patrols, paces


def padded_rows(rows: list[str], sentries: tuple[Patrol, ...]) -> tuple[str, ...]:
    """Return the rows padded to one width, as a draft holds them. Refuse only what the editor could not show."""
    width = max(map(len, rows))
    on_grid = all(0 <= x < width and 0 <= y < len(rows) for patrol in sentries for x, y in patrol)
    if not (width and on_grid and all(sentries) and KIND_OF.keys() >= set("".join(rows))):
        maze_from_rows(rows, sentries=sentries)  # which names the cause
    return tuple(row.replace(" ", FLOOR).ljust(width, FLOOR) for row in rows)


def write_draft(draft: Draft) -> str:
    """Return a draft as a level file. One that breaks a rule is written too; readers then name that rule."""
    grid = "\n".join(draft.rows)
    optional = {"world": draft.world, "lesson": draft.lesson, "fog": draft.fog}
    optional |= {"puzzle": draft.puzzle, "dashes": draft.dashes}
    optional |= {kind.pace_key: kind.pace_in(draft.paces) for glyph, kind in FOE_KINDS.items() if glyph in grid}
    keys = {"format": LEVEL_FORMAT, "name": draft.name} | {key: value for key, value in optional.items() if value}
    lines = [*draft.comments, *(f"{key} = {toml_text(value)}" for key, value in keys.items())]
    lines += ["grid = '''", grid, "'''"]
    lines += [f"\n[[sentries]]\nroute = {toml_text(patrol)}" for patrol in draft.sentries]
    return "\n".join(lines) + "\n"


def dedent(rows: list[str]) -> list[str]:
    """Return the rows without the indent that they share. A row of spaces alone stays a row of floor."""
    dedented = textwrap.dedent("\n".join(rows)).split("\n")
    return [new or (" " if old else "") for old, new in zip(rows, dedented, strict=True)]


def _read_patrol(sentry: object, name: str) -> Patrol:
    if isinstance(sentry, dict):
        check_keys(sentry, ("route",), name)
    match sentry:
        case {"route": list(route)}:
            return tuple(pair(point, f"each place on the route of {name} must be [x, y]") for point in route)
    raise MazeError(f"{name} needs a route, as [[x, y], [x, y], ...]")


def _read_rows(grid: str) -> list[str]:
    rows = grid.strip("\n").split("\n")
    if len(set(map(len, rows))) > 1:
        # Spaces are floor, but in rows of uneven length those at the end are strays that nobody sees.
        rows = "\n".join(row.rstrip(" \t") for row in rows).strip("\n").split("\n")
    rows = dedent(rows)
    if any(rows) and "" in rows:
        raise MazeError(f"the grid's row at y = {rows.index('')} is empty: delete it, or draw its floor as dots")
    width = max(map(len, rows))
    if width * len(rows) > MAX_GRID_TILES:
        raise MazeError(f"the grid has {width}x{len(rows)} tiles; the limit is {MAX_GRID_TILES:,}")
    return rows
