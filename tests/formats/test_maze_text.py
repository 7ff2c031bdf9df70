"""Other people's mazes as text and arrays."""

import io
import json
import re
from itertools import permutations
from textwrap import dedent, indent

import numpy as np
import pytest

import game
from game.cli import main
from game.core.model.errors import MazeError
from game.formats.any_file import read_any

TILES = """\
#######
#S  # #
### # #
#    E#
#######
"""
BARE = TILES.replace("S", " ").replace("E", " ")
WALLS = np.array([[tile == "#" for tile in row] for row in TILES.splitlines()])
POSTS = """\
+---+---+---+
| S     |   |
+---+   +   +
|         G |
+---+---+---+
"""
MAP = "type octile\nheight 5\nwidth 7\nmap\n@@@@@@@\n@.GS@.T\nOWT.@.@\n@.....@\n@@@@@@@\n"
CELLS = """\
  cell  ,E,W,N,S
"(1, 1)",1,0,0,0
"(2, 1)",1,0,0,0
"(1, 2)",0,1,0,1
"(2, 2)",1,1,1,0
"(1, 3)",0,0,0,1
"(2, 3)",0,1,1,0
"""


def flags_of(walls):
    """Return [row, column, side] of a maze of cells, with the sides north, east, south and west."""
    return np.dstack([walls[:-1:2, 1::2], walls[1::2, 2::2], walls[2::2, 1::2], walls[1::2, :-1:2]])


def as_csv(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


FLAGS = flags_of(WALLS)
LISTED = [(y, x, *FLAGS[y, x].astype(int)) for y, x in np.ndindex(2, 3)]
SIDES = [[dict(zip(("top", "right", "bottom", "left"), cell, strict=True)) for cell in row] for row in FLAGS.tolist()]
LARGER = game.generate(6, 5, seed=3).walls
BROKEN_PATHS = "\n".join(
    ["0" * 14, "02" + "1" * 11 + "0", *["01" + "0" * 12] * 4, "0" * 14, "0" + "1" * 11 + "30", "0" * 14]
)
MASKS = as_csv(flags_of(LARGER) @ [1, 2, 4, 8])


def each_row(form):
    return "".join(form.format(row) + "\n" for row in TILES.splitlines())


def table(separator, cell="{}", row="{}"):
    return "".join(row.format(separator.join(cell.format(int(t)) for t in tiles)) + "\n" for tiles in WALLS)


def opened(text, start=None, goal=None, wall=None):
    return read_any(dedent(text).encode(), "maze", start, goal, wall)[0]


def swapped(text, old, new):
    return text.translate(str.maketrans(old, new))


SPELLINGS = {
    "hashes": TILES,
    "bare": BARE,
    "plus signs and dashes": swapped(TILES, "# ", "+-"),
    "bars and rings": swapped(TILES, "# ", "|o"),
    "blocks": swapped(TILES, "#", "█"),
    "double blocks": "".join({"#": "██", "\n": "\n"}.get(tile, tile + " ") for tile in TILES),
    "spaced": "".join(" ".join(row) + "\n" for row in TILES.splitlines()),
    "stars": swapped(TILES, "#", "*"),
    "crosses and dots": swapped(TILES, "# ", "X."),
    "lower case": swapped(TILES, "#SE", "xsg"),
    "start to finish": swapped(TILES, "E", "F"),
    "a to b": swapped(TILES, "SE", "AB"),
    **{
        f"route of {c}": TILES.replace("S  ", f"S{c}{c}").replace("### #", f"###{c}#").replace("  E", f"{c}{c}E")
        for c in "+.*ox"
    },
    **{f"table split by {separator!r}": table(separator) for separator in (*",;\t :/", ", ", "")},
    "quoted table": table(",", '"{}"'),
    "table of floats": table(" ", "{:.18e}"),
    "table of exponents": table(",", "{:.0E}"),
    "table with a last separator": table(";", row="{};"),
    "nested lists": "[\n" + table(", ", row="  [{}],") + "]\n",
    "table under its size": "5 7\n" + table(" "),
    "table under its size on two lines": "5\n7\n" + table(" "),
    "table with decimal commas": table(";", "{},0"),
    "table as numpy prints it": table(" ", "{}.", " [{}]"),
    "table in C": "int maze[5][7] = {\n" + table(", ", row="  {{{}}},") + "};\n",
    "posts": POSTS,
    "posts only where walls end": "+-------+---+\n| S     |   |\n|---+   +   |\n|         G |\n+-----------+\n",
    "posts with spaced dashes": POSTS.replace("---", " - "),
    "posts with arrows": POSTS.replace("S    ", "S → ↓"),
    "posts of hashes": swapped(POSTS, "+", "#"),
    "round posts": swapped(POSTS, "+", "o"),
    "narrow posts": "+-+-+-+\n|s  | |\n+-+ + +\n|    e|\n+-+-+-+\n",
    "tall posts": "+--+--+--+\n|S    |  |\n|     |  |\n+--+  +  +\n|        |\n|       E|\n+--+--+--+\n",
    "posts with a route": POSTS.replace("S    ", "S * *").replace("+---+   +", "+---+ * +"),
    "map": MAP,
    "percent signs": swapped(TILES, "#SE", "%P."),
    "zeros and spaces": swapped(TILES, "#", "0"),
    "ones and spaces": swapped(BARE, "#", "1"),
    "plus signs": swapped(TILES, "#", "+"),
    "letters": swapped(BARE, "# ", "wc"),
    "dashes for floor": swapped(TILES, " ", "-"),
    "shades": swapped(TILES, "# ", "▓░"),
    "unknown ends": swapped(TILES, "SE", "?$"),
    "one mark twice": swapped(TILES, "SE", "**"),
    "x marks the spot": swapped(TILES, "E", "X"),
    "begin and end": swapped(TILES, "S", "B"),
    "emoji": swapped(TILES, "# SE", "⬛⬜🟩🟥").replace("⬜", "⬜\ufe0f"),
    "emoji and spaces": swapped(TILES, "#SE", "🧱🐭🧀").replace(" ", "  "),
    "double hashes": "".join(tile if tile == "\n" else 2 * tile for tile in TILES),
    "brackets": "".join({"#": "[]", "\n": "\n"}.get(tile, " " + tile) for tile in TILES),
    "indented": indent(TILES, "    "),
    "under its size and ends": "7 5\n1 1\n5 3\n" + TILES,
    "over a legend": TILES + "\n# = wall\nS = start, E = end\n",
    "digits under their size": "5 7\n1 1\n" + table(""),
    "fenced": "A maze, for you to try:\n```text\n" + TILES + "```\nIt's easy.\n",
    "table of 0 for wall": swapped(table(","), "01", "10"),
    "table of 2 and 3": "".join(",".join(row) + "\n" for row in swapped(TILES, "# SE", "1023").splitlines()),
    "table of -1": table(" ", "{:2}").replace(" 1", "-1"),
    "table of 255": swapped(table(" "), "01", "10").replace("1", "255"),
    "table of words": table(",").replace("1", "wall").replace("0", "path"),
    "table of booleans": table(" ").replace("1", "True").replace("0", "False"),
    "table with only walls filled in": "".join(",".join(row).replace(" ", "") + "\n" for row in TILES.splitlines()),
    "table of walls with labels": ",A,B,C,D,E,F,G\n"
    + as_csv([(y, *row) for y, row in enumerate(np.where(WALLS, "X", ""))]),
    "table with bars": table(" | ", row="| {} |"),
    "table in Markdown": table(" | ", row="| {} |").replace("\n", "\n" + "|---" * 7 + "|\n", 1),
    "table of constants": table(", ", row="[{}],").replace("1", "Cell.WALL").replace("0", "Cell.OPEN"),
    "keycaps": table("", "{}\ufe0f\u20e3"),
    "table from pandas": ",0,1,2,3,4,5,6\n" + "".join(f"{y},{row}\n" for y, row in enumerate(table(",").split())),
    "table between coordinates": "5,7\n" + table(",") + "1,1\n3,5\n",
    "table in a margin": ",,,,,,,,\n" + table(",", row=",{},"),
    "flat array in C": "int maze[] = {\n" + table(", ", row="  {},") + "};\n",
    "JSON": json.dumps({"start": [1, 1], "grid": WALLS.astype(int).tolist(), "path": [[1, 1], [1, 2], [1, 3]]}),
    "JSON a cell a line": json.dumps(WALLS.tolist(), indent=2),
    "JSON of characters": json.dumps({"maze": [list(row) for row in TILES.splitlines()]}),
    "JSON of strings": json.dumps({"name": "Week 3", "rows": swapped(TILES, "#", "█").splitlines()}, indent=1),
    "JSON of one string": json.dumps({"maze": TILES}),
    "Python lists": "# It's 1 for wall\ngrid = [\n" + table(", ", row="    [{}],  # a row") + "]\nprint(grid)\n",
    "Python strings": "maze = [\n" + each_row("    list('{}'),") + "]\nstart = (1, 1)\n",
    "Python text": 'def main():\n    """Solves it."""\n    grid = """' + TILES + '"""\n',
    "numpy's characters": str(np.array([list(row) for row in TILES.splitlines()])),
    "Java": "class A {\n  int[][] m = {\n" + table(",", row="    new int[] {{{}}}, // row") + "  };\n}\n",
    "C strings": "#include <stdio.h>\nchar *m =\n" + each_row('  "{}\\n"') + ";\n",
    "JavaScript": "const maze = `\n" + indent(TILES, "  ") + "`;\n",
    "Rust": "let maze = vec![\n" + table(", ", row="    vec![{}],") + "];\n",
    "Lua": "local map = {\n" + table(", ", row="  {{{}}}, -- (1, 0, 1)") + "}\n",
    "a row in a comment": "m = [\n" + table(",", row="[{}],").replace("\n", "\n# [1,1,1,1,1,1,1],\n", 1) + "]\n",
    "rows set one by one": each_row('maze[0] = "{}";'),
    "MATLAB": "maze = [" + table(" ", row="{};") + "];\n",
    "a list of two levels": json.dumps([[[1, 1, 1], [1, 0, 1], [1, 1, 1]], WALLS.astype(int).tolist()]),
    "tiles in a frame": "+-----+\n|S  # |\n|## # |\n|    E|\n+-----+\n",
    "posts in strings": json.dumps(POSTS.splitlines()),
    "posts of dots": ".--.--.--.\n|     |  |\n:--:  :  :\n|        |\n'--'--'--'\n",
    "no posts": " --- --- ---\n|       |   |\n ---\n|           |\n --- --- ---\n",
    "boxes": "┌───────┬───┐\n│ S     │   │\n├───╴   ╵   │\n│         E │\n└───────────┘\n",
    "low boxes": "┌───┬─┐\n├─╴ ╵ │\n└─────┘\n",
    "tiny boxes": "┏━┳┓\n┣╸╹┃\n┗━━┛\n",
    "double boxes": "╔═════╦══╗\n║     ║  ║\n╠═══  ║  ║\n║        ║\n╚════════╝\n",
    "underscores": " _ _ _\n|_  | |\n|_ _ _|\n",
    "joined underscores": "_______\n|_  | |\n|_____|\n",
    "dotted underscores": ".__.__.__.\n|__.  |  |\n|__.__.__|\n",
    "tall underscores": " ___________\n|       |   |\n|___    |   |\n|           |\n|___________|\n",
    "bit masks": as_csv(FLAGS @ [1, 2, 4, 8]),
    "hexadecimal masks": as_csv([[f"{mask:X}" for mask in row] for row in FLAGS @ [1, 2, 4, 8]], ""),
    "masks as in C": as_csv([[f"0x{mask:02X}" for mask in row] for row in FLAGS @ [1, 2, 4, 8]]),
    "binary masks": as_csv([[f"{mask:04b}" for mask in row] for row in FLAGS @ [1, 2, 4, 8]], " "),
    "micromouse table": as_csv([(x, 1 - y, *flags) for y, x, *flags in LISTED], " "),
    "micromouse table in JSON": json.dumps([[x, 1 - y, *map(int, flags)] for y, x, *flags in LISTED]),
    "cells under a header": "row;col;north;east;south;west\n" + as_csv(LISTED, ";"),
    "cell objects": json.dumps({"cells": SIDES}, indent=1),
    "cell objects in one list": json.dumps([{"x": x, "y": y, "walls": SIDES[y][x]} for y, x in np.ndindex(2, 3)]),
    "cell objects with lists": json.dumps([[{"walls": cell} for cell in row] for row in FLAGS.tolist()]),
    "tile objects": json.dumps([[{"wall": tile} for tile in row] for row in WALLS.tolist()]),
    "typed tile objects": json.dumps(
        [[{"type": {"#": "wall", "S": "start", "E": "end"}.get(t, "path")} for t in row] for row in TILES.splitlines()]
    ),
    "pyamaze": CELLS,
    "pyamaze through pandas": "".join(f"{y or ''},{row},x\n" for y, row in enumerate(CELLS.splitlines())),
    "pyamaze without quotes": CELLS.replace('"', "").replace(",0", ",0.0"),
}
SAVINGS = {
    "as it is": lambda text: text,
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last line end": lambda text: text.rstrip("\n"),
    "blank lines": lambda text: "\n\n" + text + "\n \n\n",
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "title": lambda text: "Saturday's maze, No. 10\n" + text,
    "title of maze letters": lambda text: "Sea base\n\n" + text,
    "title of one maze word": lambda text: "Go\n\n" + text,
    "title with an end's name": lambda text: "Source: book 3, 12\n" + text,
    "numbered": lambda text: "#1\n" + text,
    "comment": lambda text: "# Maze 1\n" + text,
    "underlined title": lambda text: "MAZE\n====\n\n" + text,
    "banner": lambda text: "************\n* Our maze *\n************\n\n" + text,
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_one_maze_however_it_is_written_and_saved(spelling):
    for saving, save in SAVINGS.items():
        maze = read_any(save(SPELLINGS[spelling]).encode(), "maze")[0].maze
        assert np.array_equal(maze.walls, WALLS), saving
        assert (maze.start, maze.exits) == ((1, 1), ((5, 3),)), saving
        assert maze.is_plain


def test_a_line_of_spaces_is_no_row_of_a_spreadsheet():
    text = as_csv(np.where(WALLS, "X", "")).replace("\n", "\n   \n", 1)
    assert np.array_equal(read_any(text.encode(), "maze")[0].maze.walls, WALLS)


def test_numbered_rows_of_five_tiles_are_no_table_of_cells():
    walls = np.pad(np.zeros((6, 3), int), 1, constant_values=1)
    assert np.array_equal(opened(as_csv([(y, *row) for y, row in enumerate(walls)])).maze.walls, walls)


def test_a_level_may_come_in_a_fence_from_a_chat():
    assert opened(f"```toml\nformat = 1\nname = 'Chat'\ngrid = '''\n{TILES}'''\n```\n").name == "Chat"


def test_leading_spaces_count_and_trimmed_ends_are_floor():
    maze = read_any(b"    *\n S *   *\n\n   * E\n", "field")[0].maze
    assert np.argwhere(maze.walls).tolist() == [[0, 4], [1, 3], [1, 7], [3, 3]]
    assert (maze.width, maze.start, maze.exits) == (8, (1, 1), ((5, 3),))


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("S..#  \n.#.. \n\n...E\n", "...#/.#../...."),
        ("S  #  \n # #  \n  E#  \n", "...#/.#.#/...#"),
        ("S #  \n #   \n  E  \n", "..#../.#.../....."),
        ("S  #\n\n #\n   E\n", "...#/..../.#../...."),
        ("S   *\n  *\n*   E\n", "....#/..#../#...."),
        ("S . #\n. . E\n", "..#/..."),
        ("@ @ @ @ @\n@       @\n@ @ @   @\n@ @ @ @ @\n", "#####/#...#/###.#/#####"),
        ("S\n## #\n   E\n", "..../##.#/...."),
        (",,,\n,X,,\nX,X,,\n,X,,\n", "..../.#../##../.#.."),
        ("10 3\n" + "1 0 1\n" * 10, "/".join(["#.#"] * 10)),
        ("+-+-+\n|   |\n| +-+\n|   |\n+-+-+\n", "#####/#...#/#.###/#...#/#####"),
    ],
)
def test_layout_is_told_from_floor(text, rows):
    assert read_any(text.encode(), "maze")[0].maze.walls.tolist() == [
        [tile == "#" for tile in row] for row in rows.split("/")
    ]


def test_every_goal_of_a_post_drawing_is_an_exit():
    assert opened(POSTS.replace("|   |\n", "| G |\n")).maze.exits == ((5, 1), (5, 3))


def test_ends_are_given_marked_openings_or_first_and_last_in_that_order():
    with_doors = BARE.replace("#     #", "      #").replace("#   # #", "#   #  ")
    marked = with_doors.replace("#   #", "#S  #").replace("      #", "     E#")
    assert opened(marked, (3, 2), (5, 2)).ends_note == "start 3,2 (as given), exit 5,2 (as given)"
    assert opened(marked, goal=(5, 2)).ends_note == "start 1,1 (as marked), exit 5,2 (as given)"
    assert opened(with_doors).ends_note == "start 6,1 (the first of two openings), exit 0,3 (the last of two openings)"
    assert opened(BARE).ends_note == "start 1,1 (the first floor tile), exit 5,3 (the last floor tile)"


def test_a_lone_mark_is_paired_with_the_other_default():
    assert opened("### #\n#   #\n#S###\n").maze.exits == ((3, 0),)
    assert opened("###E#\n#   #\n# ###\n").maze.start == (1, 2)


def test_a_maze_with_no_route_opens():
    assert game.solve(opened("#####\n#S#E#\n#####\n").maze) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("It was a dark and stormy night.\nThe rain fell.\n", "no maze"),
        ("# Notes\n\n* milk\n* eggs\n\n## More\n", "no maze"),
        ("1,2,3\n4,5,6\n7,8,9\n", "no maze"),
        ("name,age\nAda,36\nAlan,41\n", "no maze"),
        ("2413432\n3215453\n3255245\n3446585\n", "no maze"),
        ('{"name": "x", "path": [[1, 1], [1, 2], [2, 2]]}', "no maze"),
        ("import os\n\ndef main():\n    print(os.name)\n\nmain()\n", "no maze"),
        (table(",").replace("0", "NaN", 1), "the cell 'nan' is no wall"),
        (table(",")[1:], "line 1 has an empty cell, in column 1"),
        (CELLS.replace('1, 1)",1', '1, 1)",0'), "the cell in row 1, column 1 and a neighbour disagree"),
        (CELLS[:-17], r"lacks the cell \(2, 3\)"),
        (CELLS.partition("\n")[2], "lacks its first line"),
        (CELLS[:-3], "line 7 is not a cell"),
        (CELLS.replace("1, 3", "1, 2"), r"lists the cell \(1, 2\) twice"),
        (MASKS.replace("10", "8", 1), "and a neighbour disagree"),
        ("NaN" + MASKS.lstrip("0123456789"), "line 1 is not a row of 6 numbers"),
        (MASKS.rpartition(",")[0], "line 5 is not a row of 6 numbers"),
        (json.dumps(SIDES)[:-9], "the JSON is damaged at line 1"),
        (json.dumps(SIDES).replace("true", '"maybe"', 1), "object 1 of list 1 lacks"),
        ("[[1, 1, 1], [1, 0, 1], [1, 0, 1], [1] * 3]", "not written out in full"),
        (str(np.eye(40, dtype=int)), "not written out in full"),
        (json.dumps(flags_of(LARGER).tolist()), "several grids"),
        (json.dumps({"across": LARGER[::2, 1::2].tolist(), "down": LARGER[1::2, ::2].tolist()}), "several grids"),
        (table(" ") + "\n" + table(" "), "several grids"),
        ("S..#\n.#.\n...E\n", "line 2 is not as long"),
        ("0110100101101001\n", "no maze"),
        (" --- ---\n|       |\n\n|   |   |\n --- ---\n", "line 3 is blank"),
        ("1,1,1\n1,0\n1,1,1\n", "line 2 has 2 cells"),
        ("1,1,1,1\n1,,0,1\n1,1,1,1\n", "line 2 has an empty cell"),
        ("+----+-----+\n| id | age |\n+----+-----+\n| 1  | 30  |\n+----+-----+\n", "does not line up"),
        ("+---+---+\n| 7 | 9 |\n+---+---+\n| k | w |\n+---+---+\n", "no post, wall"),
        (TILES.replace("#    E", "#S   E"), r"second start at \(1, 3\)"),
        (TILES.replace("#    E", "#a   E"), "keys and doors need a TOML level"),
        (TILES + "\n" + BARE, "more than one maze"),
        (TILES + "Solution\n" + BARE, "one maze"),
        (POSTS + "\n" + POSTS, "one maze"),
        (POSTS.replace("     |   |", "    |    |"), "line 2 does not line up"),
        (POSTS[:-14], "line 4"),
        ("###\n###\n###\n", "all wall"),
        (MAP[:-8], "rows do not make the 7x5"),
        (MAP.replace("GS", "G?"), r"unknown terrain '\?'"),
        (MAP.replace("height 5", "height 99999999"), "past the limit"),
        ("#" * 40_000 + "\n# #" * 1000, "past the limit"),
        ("#\n" * 100_001, "limit of 100,000 lines"),
        ("format = 1\ngrid = '''\n" + ("~" * 1000 + "\n") * 501, "besides walls and floor"),
        ("%PDF-1.4", "PDF is cut short"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_not_one_clear_maze_is_refused_with_the_cause(text, cause):
    with pytest.raises(MazeError, match=cause):
        opened(text)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_another_encoding_is_refused_by_name(encoding):
    with pytest.raises(MazeError, match="UTF-16, so save it again as UTF-8"):
        read_any(TILES.encode(encoding), "maze")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("7 5\n1 1\n" + TILES, "skipped lines 1 (7 5), 2 (1 1)"),
        (SPELLINGS["JSON"], 'skipped line 1 ({"start": [1, 1]'),
        (TILES.replace("#S  #", "#S$$#"), "took '$' for floor"),
        (TILES.replace("#    E", "#_=:oE"), "took ':', '=' for floor"),
        ("1,1,1,1\n1,0,0,1\n1,0,0,1\n1,l,1,1\n", "took 'l' for an end"),
        ("######\n#S #E#\n######\n", "walls part the start"),
        ("#" * 24 + "\n#S" + " " * 19 + "#E#\n" + "#" * 24, "walls part the start"),
    ],
)
def test_what_was_skipped_or_inferred_is_said(text, note):
    level = opened(text)
    assert any(note in said for said in level.notes), level.notes
    assert level.maze.is_plain


@pytest.mark.parametrize("spelling", ["hashes", "emoji", "table split by ','", "percent signs", "boxes", "pyamaze"])
def test_a_clear_file_has_no_notes(spelling):
    assert opened(SPELLINGS[spelling]).notes == ()


def picture(level):
    return "/".join("".join(".#"[tile] for tile in row) for row in level.maze.walls.tolist())


def test_bit_masks_are_read_in_any_order_of_bits_as_walls_or_as_ways():
    doors = LARGER.copy()
    doors[0, 1] = doors[-2, -1] = False
    for bits in permutations([1, 2, 4, 8]):
        for flags in (flags_of(doors), ~flags_of(doors)):
            assert np.array_equal(opened(as_csv(flags @ bits)).maze.walls, doors), bits
    assert np.array_equal(opened(json.dumps({"cells": (flags @ bits).tolist()})).maze.walls, doors)


@pytest.mark.parametrize("text", ["1111112001111011300111111", "[1,1,1,1,1,1,2,0,0,1,1,1,1,0,1,1,3,0,0,1,1,1,1,1,1]"])
def test_a_square_grid_on_one_line(text):
    level = opened(text)
    assert (picture(level), level.maze.exits) == ("#####/#...#/###.#/#...#/#####", ((1, 3),))


@pytest.mark.parametrize(
    ("rows", "walls"),
    [
        ("0010/0100/0000", "..#./.#../...."),  # custom, since the 1s lead nowhere
        ("1000/1101/0100/1111", ".###/..#./#.##/...."),  # the 1s lead from corner to corner
        ("SFFF/FHFH/FFFH/HFFG", "..../.#.#/...#/#..."),
        ("0000000/0211000/0001000/0001130/0000000", "#######/#...###/###.###/###...#/#######"),  # a path in a ring
        ("0000000/0200100/0010000/0000130/0000000", "......./....#../..#..../....#../......."),  # obstacles
        ("#####/#S,,#/# #,#/#  E#/#####", "#####/#...#/#.#.#/#...#/#####"),  # a drawn route
    ],
)
def test_the_evidence_decides_the_wall(rows, walls):
    assert picture(opened(rows.replace("/", "\n"))) == walls


@pytest.mark.parametrize(
    ("text", "options", "answer"),
    [
        (swapped(BARE, "# ", ".#"), "--wall '#' / '.'", {"wall": "."}),
        ("0000000\n0111000\n0001000\n0001000\n0001110\n0000000\n0000000\n", "--wall '0' / '1'", {"wall": "0"}),
        (BROKEN_PATHS, "--wall '0' / '1'", {"wall": "0"}),
        ("2110\n0010\n1013\n", "--wall '1' / '0'", {"wall": "0"}),
        (TILES.replace("### #", "#?# #"), "--wall '#' / '#,?'", {"wall": "#,?"}),
        (table(",").replace("1,1,1,0,1", "-1,-1,-1,0,1"), "--wall '1' / '1,-1'", {"wall": "1,-1"}),
        (
            swapped(TILES, "SE", "DS").replace("# #\n", "#F#\n", 1),
            "--from 1,1 / 5,1 / 5,3, --to",
            {"start": (1, 1), "goal": (5, 3)},
        ),
        (TILES.replace("# #\n", "#G#\n", 1), "with --to 1,1 / 5,1 / 5,3", {"goal": (5, 3)}),
        (BARE.replace("#     #", "#  ?  #"), "--from 3,3, --to 3,3", {"start": (3, 3), "goal": (1, 1)}),
        ("start = (1, 3)\n" + BARE, "with --from 3,1 / 1,3", {"start": (1, 3)}),
        ("goal = (-2, -2)\n" + BARE, "with --to X,Y", {"goal": (5, 3)}),
        ("5 7\n2 2\n4 6\n" + BARE, "with --from 1,1, --to 5,3", {"start": (1, 1), "goal": (5, 3)}),
        ("start, end = (1, 5), (3, 2)\n" + BARE, "with --from X,Y, --to X,Y", {"start": (5, 1), "goal": (2, 3)}),
        (
            "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n",
            "only opens as tiles; choose with --wall",
            {"wall": "1"},
        ),
        ("goal: 9, 9\n" + BARE, "with --to X,Y", {"goal": (1, 3)}),
    ],
)
def test_what_the_evidence_leaves_open_is_refused_until_an_option_decides(text, options, answer):
    with pytest.raises(MazeError, match=re.escape(options)):
        opened(text)
    maze = opened(text, **answer).maze
    assert (maze.start, maze.exits[0]) == (answer.get("start", maze.start), answer.get("goal", maze.exits[0]))


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"start": [1, 5], "end": [3, 2], "maze": WALLS.tolist()}),
        json.dumps({"maze": WALLS.tolist(), "start": {"x": 5.0, "y": 1.0}, "goal": {"row": 3, "col": 2}}, indent=2),
        json.dumps({"maze": WALLS.tolist(), "startRow": 1, "startCol": 5, "endRow": 3, "endCol": 2}),
        f"maze = {WALLS.tolist()}\nsrc: Point = Point(5, 1)\nend_row, end_col = 3, 2\n",
        "7 5\n5 1\n2 3\n" + BARE,
        "7 5 5 1 2 3\n" + BARE,
    ],
)
def test_coordinates_are_the_ends_if_only_one_order_fits(text):
    maze = opened(text).maze
    assert (maze.start, maze.exits) == ((5, 1), ((2, 3),))


def test_load_names_a_way_to_give_an_option(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "open.txt").write_text("2110\n0010\n1013\n")
    with pytest.raises(MazeError, match=r"--wall '1' / '0'; .* `mazedash export FILE -o maze.toml` and load that"):
        game.load("open.txt")
    assert main(["export", "open.txt", "-o", "maze.toml", "--wall", "0"]) == 0
    assert game.solve(game.load("maze.toml")).ticks == 5


def test_the_wall_can_be_named():
    field = "0 0 1 0\n0 1 0 0\n0 0 0 1\n"
    assert opened(field, wall="0").maze.walls.tolist() == (~opened(field).maze.walls).tolist()
    assert opened(TILES.replace("### #", "#~~ #"), wall="#~").maze.walls.tolist() == WALLS.tolist()
    assert opened(SPELLINGS["table of -1"], wall="-1").maze.walls.tolist() == WALLS.tolist()
    with pytest.raises(MazeError, match="--wall names 'dark', but the grid is made of '#', ' '"):
        opened(TILES, wall="dark")


def test_a_ring_of_floor_round_obstacles_or_a_maze_is_no_wall():
    for walls in (np.pad(np.eye(6, dtype=bool), 1), np.pad(game.generate(6, 6, seed=1).walls, 1)):
        assert np.array_equal(read_any(npy(walls), "field")[0].maze.walls, walls)


def test_one_mark_and_one_opening_are_the_two_ends():
    assert opened("### #\n#S  #\n#   #\n#####\n").maze.exits == ((3, 0),)
    assert opened("#####\n# E #\n#   #\n# ###\n").maze.start == (1, 3)


def npy(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


@pytest.mark.parametrize(
    "array",
    [WALLS, ~WALLS * 255, WALLS.astype(">f4"), np.asfortranarray(WALLS), WALLS[..., None], np.where(WALLS, "#", " ")],
)
def test_arrays(array):
    assert np.array_equal(read_any(npy(array), "array")[0].maze.walls, WALLS)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (npy(WALLS.astype(object)), "no 2-D grid of numbers"),
        (npy(np.zeros((3, 3, 3))), "no 2-D grid"),
        (npy(WALLS)[:-1], "cut short"),
        (npy(WALLS).replace(b"(5, 7), }      ", b"(99999, 9999),}"), "past the limit"),
    ],
    ids=range(4),
)
def test_bad_arrays(data, cause):
    with pytest.raises(MazeError, match=cause):
        read_any(data, "array")


@pytest.mark.parametrize(
    ("marks", "legend"),
    [
        *((pair, "") for pair in ("IO", "DA", "EX", "mc", "OX", "89")),
        ("ES", "E = entrada, S = salida"),
        ("XE", "X: start"),
        ("32", "START = 3, END = 2"),
    ],
)
@pytest.mark.parametrize("text", [TILES, POSTS.replace("G", "E")])
def test_a_legend_or_a_usual_pair_of_marks_outweighs_reading_order(marks, legend, text):
    maze = read_any(f"{swapped(text, 'ES', marks)}\n{legend}".encode(), "")[0].maze
    assert (maze.start, maze.exits) == ((5, 3), ((1, 1),))


def test_a_lone_unknown_mark_on_the_first_floor_tile_is_the_start():
    maze = read_any(swapped(TILES, "SE", "2 ").encode(), "")[0].maze
    assert (maze.start, maze.exits) == ((1, 1), ((5, 3),))


def test_two_usual_starts_do_not_show_which_is_the_exit():
    with pytest.raises(MazeError, match="which is the start"):
        read_any(swapped(TILES, "SE", "a@").encode(), "")


def test_doubled_hashes_stay_two_tiles_as_in_the_first_release():
    text = b"##########\n##S     ##\n######  ##\n##E     ##\n##########\n"
    assert read_any(text, "wide")[0].maze.start == (2, 1)
