import numpy as np
import pytest

import game
from game.core.level import Level
from game.core.model.errors import MazeError
from game.formats.any_file import read_any
from game.formats.export.by_suffix import exported
from tests.support.pictures import walls_of

WALLS = walls_of(7, 5)


def lines(cell, attributes=""):
    """A `line` for each wall between two posts."""
    return "".join(
        f'<line {attributes} x1="{x // 2 * cell}" y1="{y // 2 * cell}"'
        f' x2="{(x + 1) // 2 * cell}" y2="{(y + 1) // 2 * cell}"/>'
        for y, x in np.argwhere(WALLS).tolist()
        if (x + y) % 2
    )


def svg(body, size='viewBox="-10 -10 160 120"'):
    return (
        f'<?xml version="1.0"?>\n<!-- a maze -->\n<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'.encode()
    )


BLOCKS = "".join(f'<use href="#b" x="{x}" y="{y}"/>' for y, x in np.argwhere(WALLS).tolist())
STYLES = {
    "lines on the very edge": svg(f'<g stroke="black" stroke-width="2">{lines(20)}</g>', 'width="140" height="100"'),
    "a style sheet": svg("<style><![CDATA[ line { stroke: #000; stroke-width: 5 } ]]></style>" + lines(20)),
    "light on a page in percent": svg(
        '<style>.w{stroke:hsl(60, 100%, 80%)}</style><rect x="-10" y="-10" width="100%" height="100%"/>'
        + lines(20, 'class="a w"')
    ),
    "a unit a cell": svg(lines(1, 'style="stroke:navy;stroke-width:.1"'), 'width="100%" viewBox="-1,-1,9,7"'),
    "one block used again": svg(f'<defs><rect id="b" width="1" height="1"/></defs>{BLOCKS}', 'viewBox="0 0 15 11"'),
}


@pytest.mark.parametrize("style", STYLES)
def test_drawings_of_other_programs(style):
    assert np.array_equal(read_any(STYLES[style], "drawn")[0].maze.walls, WALLS)


@pytest.mark.parametrize("ends", [False, True])
def test_our_own_export_opens_again(ends):
    maze = game.generate(12, 7, seed=3, loops=0.2)
    data, _ = exported(Level("Ours", maze), ".svg", ends, game.solve(maze) if ends else None)
    assert read_any(data, "again")[0].maze.fingerprint == maze.fingerprint


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (svg('<image href="maze.png"/>'), "image"),
        (svg("<style>g > line {stroke: red}</style>"), "g > line"),
        (svg('<rect fill="url(#bricks)"/>'), "bricks"),
        (svg('<g id="a"><use href="#a"/></g>'), "too large"),
        (svg("<style>" + "a," * 600_000 + "b {fill: red}</style>"), "too large"),
        (svg("", ""), "no size"),
        (svg("", 'width="99999999" height="9"'), "no size"),
        (svg(lines(20))[:-30], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_drawn_is_refused(data, cause):
    with pytest.raises(MazeError, match=cause):
        read_any(data, "odd")
