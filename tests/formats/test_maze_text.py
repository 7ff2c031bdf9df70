"""Tile text, number tables, post drawings and Moving AI maps."""

from textwrap import dedent

import numpy as np
import pytest

import game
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


def table(separator, cell="{}", row="{}"):
    return "".join(row.format(separator.join(cell.format(int(t)) for t in tiles)) + "\n" for tiles in WALLS)


def opened(text, start=None, goal=None):
    return read_any(dedent(text).encode(), "maze", start, goal)[0]


def swapped(text, old, new):
    return text.translate(str.maketrans(old, new))


SPELLINGS = {
    "hashes": TILES,
    "bare": BARE,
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
    **{f"table split by {separator!r}": table(separator) for separator in (",", ";", "\t", " ", ", ", "")},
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
    "round posts": swapped(POSTS, "+", "o"),
    "narrow posts": "+-+-+-+\n|s  | |\n+-+ + +\n|    e|\n+-+-+-+\n",
    "tall posts": "+--+--+--+\n|S    |  |\n|     |  |\n+--+  +  +\n|        |\n|       E|\n+--+--+--+\n",
    "posts with a route": POSTS.replace("S    ", "S * *").replace("+---+   +", "+---+ * +"),
    "map": MAP,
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
        ("S\n## #\n   E\n", "..../##.#/...."),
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
        ("1,2,3\n4,5,6\n7,8,9\n", "line 1 has '2'"),
        ("1,1,1\n1,0.5,1\n1,1,1\n", "line 2 has '0.5'"),
        ("1,1,1\n1,0\n1,1,1\n", "line 2 has 2 cells"),
        ("1,1,1,1\n1,,0,1\n1,1,1,1\n", "line 2 has an empty cell"),
        ("1,1,1,1\n1,0,0,1\n1,0,0,1\n1,l,1,1\n", "line 4 has 'l'"),
        ("+----+-----+\n| id | age |\n+----+-----+\n| 1  | 30  |\n+----+-----+\n", "no post, wall"),
        ("+---+---+\n| 7 | 9 |\n+---+---+\n| k | w |\n+---+---+\n", "line 2 has '7'"),
        (TILES.replace("### #", "##? #"), "line 3 has '?'"),
        (TILES.replace("#######", "###3###", 1), "line 1 has '3'"),
        (TILES.replace("#    E", "#S   E"), r"second start at \(1, 3\)"),
        (TILES.replace("#    E", "#a   E"), "keys and doors need a TOML level"),
        (TILES.replace("#    E", "#X   E"), "mixes wall characters"),
        (swapped(TILES, "SE", " *"), "S and E for the ends"),
        ("S..#\n.#..\n...T\n", "line 3 has 'T'"),
        (TILES + "\n" + BARE, "more than one maze"),
        (TILES + "Solution\n" + BARE, "one maze"),
        (POSTS + "\n" + POSTS, "one maze"),
        (POSTS.replace("     |   |", "    |    |"), "line 2 does not line up"),
        (POSTS[:-14], "line 4"),
        ("###\n###\n###\n", "all wall"),
        (MAP[:-8], "4 rows, and its header says 5"),
        (MAP.replace("GS", "G?"), r"unknown terrain '\?' at \(3, 1\)"),
        (MAP.replace("height 5", "height 99999999"), "past the limit"),
        ("#" * 40_000 + "\n# #" * 1000, "past the limit"),
        ("#\n" * 100_001, "limit of 100,000 lines"),
        ("format = 1\ngrid = '''\n" + ("~" * 1000 + "\n") * 501, "besides walls and floor"),
        ("%PDF-1.4", "save the maze as a PNG"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_not_one_clear_maze_is_refused_with_the_cause(text, cause):
    with pytest.raises(MazeError, match=cause):
        opened(text)


def test_another_encoding_is_refused_by_name():
    with pytest.raises(MazeError, match="UTF-8"):
        read_any(TILES.encode("utf-16"), "maze")
