import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game.core.generate.recipe import Recipe
from game.core.level import Level
from game.core.model.errors import MazeError
from game.formats.any_file import read_any
from game.formats.drawn_level import LEVEL_FORMAT
from game.formats.level_file import read_level, write_level
from tests.support.maps import drawn

SAMPLES = Path(__file__).parent.parent / "samples"
DRAWN = (SAMPLES / "drawn-1.toml").read_text(encoding="utf-8")
RECIPE = (SAMPLES / "recipe-1.toml").read_text(encoding="utf-8")
SHAPED = (SAMPLES / "shape-2.toml").read_text(encoding="utf-8")
DRAWN_2 = (SAMPLES / "drawn-2.toml").read_text(encoding="utf-8")
RECIPE_2 = (SAMPLES / "recipe-2.toml").read_text(encoding="utf-8")


def opened(text):
    return read_level(text).level()


def whole(level):
    return level.name, level.world, level.lesson, level.fog, level.maze.fingerprint


def test_the_samples_of_format_1_open_as_they_always_have():
    assert whole(opened(DRAWN)) == ("Back Stairs", 0, "", False, "c28353906a453695e95d2fb2a49ef9aa")
    assert whole(opened(RECIPE)) == (
        "A Bit of Everything",
        2,
        "Mind the mud.",
        True,
        "9b61f16583aa4f4a43a15b5cb66b36c3",
    )


def test_a_recipe_needs_only_an_algorithm_a_size_and_a_seed():
    text = 'format = 1\nname = "x"\nalgorithm = "prim"\nsize = [4, 3]\nseed = 5\n'
    assert read_level(text).source == Recipe("prim", 4, 3, 5)
    assert opened(text + "ends = [[3, 1], [1, 5]]").maze.exits == ((1, 5),)


@pytest.mark.parametrize("text", [DRAWN, RECIPE, SHAPED, DRAWN_2, RECIPE_2])
def test_any_level_is_written_whole(text):
    level = opened(text)
    assert whole(opened(write_level(level))) == whole(level)


@pytest.mark.parametrize("name", ["", 'a "b" \\n', "'''", "two\nlines\r\t\0\x7f", "迷路 🙂", "../a/b"])
def test_any_name_survives(name):
    assert opened(write_level(Level(name, drawn("SE")))).name == name


@pytest.mark.parametrize("start", [(1, 0), (2, 0), (3, 0)])
def test_an_end_moved_onto_something_else_is_not_drawn_over_it(start):
    maze = replace(drawn("S*.E", sentries=[[(2, 0)]]), start=start)
    with pytest.raises(MazeError, match="cannot be drawn"):
        write_level(Level("x", maze))


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (DRAWN, "\n", "\r\n"),
        (DRAWN, ".", " "),
        (DRAWN, "1#\n", "1#  \n"),
        (DRAWN, "\n'''", "\n\n  '''"),
        (DRAWN, "= '''", "= '''\n\n"),
        (SHAPED, ".###.", " ###"),
        (SHAPED, "#\n", "#  \r\n"),
        (RECIPE, "kruskal", "Kruskal"),
        (RECIPE, "14x7", "14 X 7"),
        (RECIPE, '"14x7"', "[14, 7]"),
    ],
    ids=lambda value: repr(value)[:12],
)
def test_a_file_as_people_save_it_is_the_same_level(text, old, new):
    assert old in text
    assert whole(opened(text.replace(old, new))) == whole(opened(text))


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (DRAWN, "#S", "#.", "there is no start"),
        (DRAWN, "#a", "#S", "second start at (1, 3)"),
        (DRAWN, "#E", "#.", "there is no exit"),
        (DRAWN, "#1", "#.", "portal 1 at (9, 1) has no twin"),
        (DRAWN, "~", "?", "unknown glyph '?' at (4, 1)"),
        (DRAWN, "#S..~..>.", "#S*******", "the gem at (3, 5) is one too many"),
        (DRAWN, "[5, 3]", "[4, 4]", "sentry 1 leaves bare floor at (4, 4)"),
        (DRAWN, "[5, 3]", "[5, 1]", "sentry 1 jumps from (4, 3) to (5, 1)"),
        (DRAWN, "[5, 3]", "[5, true]", "route of sentry 1 must be [x, y]"),
        (DRAWN, "route", "path", "unknown key 'path' in sentry 1"),
        (DRAWN, "[[sentries]]", "[sentries]", "sentries must be a list"),
        (DRAWN, "1#\n", "1#\n\n", "row at y = 2 is empty"),
        (DRAWN, "format = 1", "format = 4\nlasers = 3", "format 4 is newer"),
        (DRAWN, "format = 1", "format = true", "format must be a whole number"),
        (DRAWN, "format = 1", "", "'format' is missing"),
        (DRAWN, "dashes = 1", "dashes = 4", "dashes must be from 0 to 3"),
        (DRAWN, "dashes = 1", "seed = 1", "unknown key 'seed' in a drawn level"),
        (DRAWN, "dashes = 1", "dashes = ", "line 3"),
        (DRAWN, "dashes = 1", "dashes = " + "[" * 5000, "not valid TOML"),
        (DRAWN, "grid", "map", "either a grid or an algorithm"),
        (RECIPE, "gems", "gem", "unknown key 'gem' in a recipe"),
        (RECIPE, "gems = 3", 'gems = "3"', "gems must be a whole number"),
        (RECIPE, '"14x7"', "14", "size must be"),
        (RECIPE, "seed = 12", "", "'seed' is missing"),
        (RECIPE, "world = 2", "world = 11", "world must be from 1 to 10"),
        (SHAPED, "gems = 2", 'shape = "ring"', "either a shape or a mask"),
        (SHAPED, ".###.", ".#o#.", "the mask has 'o' at (2, 3)"),
        (DRAWN_2, "#+#*", "#HWM", "the foe at (3, 3) is one too many"),
        (DRAWN_2, "pace = 3", "pace = 9", "hunter_pace must be from 2 to 8, not 9"),
        (DRAWN_2, "pace = 3", "pace = 0", "hunter_pace must be from 2 to 8, not 0"),
        (RECIPE_2, "hunter = true", "hunter = 4", "hunter must be a whole number from 0 to 3"),
        (SHAPED, "#", ".", "the mask is empty"),
        (RECIPE, '"farthest"', "[1, 1]", "ends must be"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_level_is_refused_with_the_place_and_the_cause(text, old, new, message):
    with pytest.raises(MazeError) as refusal:
        read_level(text.replace(old, new))
    assert message in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_ragged_grid_past_the_limit_is_refused_before_it_is_padded():
    with pytest.raises(MazeError, match="the limit is"):
        read_level(DRAWN.replace("#####.###A#\n", "#" * 50_000 + "\n#" * 50_000 + "\n"))


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_any_line_ends_give_the_same_level(line_end):
    text = "format = 1\nname = 'Lane'\ngrid = '''\nS.*\n#.E\n'''\n"
    level, _ = read_any(text.replace("\n", line_end).encode(), "lane")
    assert level.maze.fingerprint == read_level(text).source.fingerprint


def test_the_sample_of_a_shape_opens_as_it_always_has():
    assert whole(opened(SHAPED)) == ("Horseshoe", 6, "", False, "72fa9ca334c4364b30802792d6f9ebb8")
    assert opened(SHAPED.replace('size = "15x8"', "")).maze.walls.shape == (9, 11)


def test_only_the_newest_format_is_written():
    assert write_level(opened(DRAWN)).startswith(f"format = {LEVEL_FORMAT}\n")


@pytest.mark.parametrize("text", [DRAWN_2, RECIPE_2, SHAPED])
def test_newer_keys_are_read_under_an_older_format(text):
    assert whole(opened(text.replace("format = 2", "format = 1"))) == whole(opened(text))


@pytest.mark.parametrize("indent", [" ", "    ", "\t"])
@pytest.mark.parametrize("text", [DRAWN, DRAWN.replace(".", " "), SHAPED], ids=["dots", "spaces", "mask"])
def test_an_indented_level_is_the_same_level(text, indent):
    assert whole(opened(textwrap.indent(text, indent))) == whole(opened(text))


def test_an_indent_is_no_corridor_but_other_spaces_are_floor():
    def par(*rows):
        return game.solve(opened("format = 1\nname = ''\ngrid = '''\n" + "\n".join(rows) + "\n'''").maze).ticks

    assert par("    S##", "    ...", "    ##.", "    ...", "    E##") == 8
    assert par("  S##", "     ", "  ##E") == 4
    assert par(" S", " #", "E#") == 3


def test_the_samples_of_the_new_rules_open_as_they_always_have():
    assert whole(opened(DRAWN_2)) == ("Cold Pursuit", 0, "", False, "1f9f0b48f84dad64918bcde3510ee829")
    assert whole(opened(RECIPE_2)) == ("All Four", 0, "", False, "71517d2f4bc8d731c989afadcd9f5631")


def test_the_recipe_of_format_3_opens_as_it_always_has():
    level = opened((SAMPLES / "recipe-3.toml").read_text(encoding="utf-8"))
    assert whole(level) == ("The Pack", 0, "", False, "fb9763c6c4d6a33da0f84c8a35818fa3")
    assert whole(opened(write_level(level))) == whole(level)


def test_the_sample_of_format_3_opens_and_is_written_back_the_same():
    text = (SAMPLES / "drawn-3.toml").read_text(encoding="utf-8")
    level = read_level(text).level()
    assert [(foe.kind.name, foe.start, foe.pace) for foe in level.maze.foes] == [
        ("minotaur", (9, 1), 3),
        ("guard", (6, 3), 5),
        ("wraith", (1, 5), 7),
    ]
    assert (level.maze.fingerprint, write_level(level)) == ("0e524a51b6efc28c236a875e2a044101", text)
