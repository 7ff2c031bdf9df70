"""Small ASCII maps for tests."""

from textwrap import dedent

from game.core.model.foes import FOE_KINDS
from game.core.model.glyphs import maze_from_rows


def drawn(grid, dashes=0, sentries=(), pace=4):
    """Every kind of foe has the same pace, but only a minotaur has a pace of 1."""
    paces = {kind.name: pace for kind in FOE_KINDS.values() if pace != 1 or 1 in kind.paces}
    return maze_from_rows(dedent(grid).strip("\n").splitlines(), dashes, tuple(map(tuple, sentries)), paces)
