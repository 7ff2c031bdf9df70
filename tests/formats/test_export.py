import io
import random
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import game
from game.core.generate.puzzles import graded, recipes_of_one_size
from game.core.generate.recipe import Recipe
from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS
from game.core.model.maze import Maze
from game.formats.any_file import read_any
from game.formats.export.book import write_book
from game.formats.export.by_suffix import exported
from game.formats.export.drawing import drawing_of, trail
from game.formats.export.paper import figure_of
from game.formats.share_code import decode
from game.storage.levels.campaign import campaign
from tests.support.maps import drawn

NAME = "Żółć <b> & café"
SHAPES = 60


def plain_maze(seed):
    """Carved, carved and then widened or broken into, or a field of scattered walls."""
    chance = random.Random(seed)
    width, height = chance.randint(2, 9), chance.randint(2, 9)
    walls = game.generate(width, height, seed=seed, loops=chance.choice([0, 0.2, 1])).walls.copy()
    if seed % 4 == 1:
        walls = walls.repeat([1, 2] * height + [1], 0).repeat([1, 2] * width + [1], 1)
    elif seed % 4 == 2:
        walls[0, 1] = walls[-2, -1] = walls[chance.randrange(2 * height), 0] = False
    elif seed % 4 == 3:
        walls = np.random.default_rng(seed).random(walls.shape) < chance.choice([0.05, 0.3])
        walls[1, 1] = True
    floor = [(x, y) for y, x in np.argwhere(~walls).tolist() if seed % 4 or x & y & 1]
    start, *exits = chance.sample(floor, chance.choice([2, 2, 4]))
    return Maze(walls, start, tuple(exits))


def par(maze):
    route = game.solve(maze)
    return route and route.ticks


@pytest.mark.parametrize("suffix", [".txt", ".toml", ".png"])
def test_a_plain_maze_opens_again_with_the_same_par(suffix):
    for seed in range(SHAPES // 3 if suffix == ".png" else SHAPES):  # a picture is slow to read
        maze = plain_maze(seed)
        data, _ = exported(Level("Plain", maze), suffix, True, game.solve(maze) if seed % 3 else None)
        assert par(read_any(data, "again")[0].maze) == par(maze), seed


@pytest.mark.parametrize("suffix", [".txt", ".png"])
def test_a_bare_maze_opens_again_the_same(suffix):
    for seed, size in enumerate([(2, 2), (2, 2), (2, 7), (9, 2), (3, 3), (20, 20)]):
        for loops in (0, 0.5, 1):
            maze = game.generate(*size, seed=seed, loops=loops)
            again = read_any(exported(Level("Bare", maze), suffix, False, None)[0], "again")[0].maze
            assert again.fingerprint == maze.fingerprint, (size, loops)


@pytest.mark.parametrize("seed", [2, 74, 298, 783])
def test_our_png_opens_even_if_it_would_be_a_maze_inside_out(seed):
    maze = plain_maze(seed)
    assert par(read_any(exported(Level("", maze), ".png", True, game.solve(maze))[0], "")[0].maze) == par(maze)


@pytest.mark.parametrize("name", ["wrong-key", "43-first-slide", "decoy", "38-forked-lightning"])
def test_our_png_of_a_level_with_solid_cells_keeps_its_walls_and_ends(name):
    level = campaign()[name].level()
    again = read_any(exported(level, ".png", True, None)[0], "again")[0].maze
    assert np.array_equal(again.walls, level.maze.walls)
    assert (again.start, again.exits) == (level.maze.start, level.maze.exits)


def test_our_pdf_is_read_whole_or_refused():
    level = campaign()["07-wet-feet"].level()  # its title lies close to the maze
    assert read_any(exported(level, ".pdf", True, None)[0], "")[0].maze.walls.shape == level.maze.walls.shape
    with pytest.raises(MazeError):  # a corridor runs right round the rest, as the floor in a frame does
        read_any(exported(campaign()["wrong-key"].level(), ".pdf", True, None)[0], "")


def test_a_png_is_black_on_white_until_ends_are_asked_for():
    level = Level("", game.generate(4, 4, seed=1))

    def colours(ends):
        picture = Image.open(io.BytesIO(exported(level, ".png", ends, None)[0]))
        return {colour for _, colour in picture.convert("RGB").getcolors()}

    assert colours(False) == {(0, 0, 0), (255, 255, 255)}
    assert colours(True) - colours(False) == {(0, 170, 60), (225, 30, 30)}


def test_the_bars_cover_the_walls_and_nothing_else():
    for seed in range(12):
        drawing = drawing_of(Level("", plain_maze(seed)), ends=False)
        painted = np.zeros(drawing.size[::-1], bool)
        for x, y, width, height in drawing.wall_boxes():
            painted[y : y + height, x : x + width] = True
        assert np.array_equal(painted, drawing.walls.repeat(np.diff(drawing.ys), 0).repeat(np.diff(drawing.xs), 1))


def test_a_drawn_route_breaks_at_a_portal():
    maze = drawn("S1#1E")
    assert trail(maze, game.solve(maze)) == [[(0, 0), (1, 0)], [(3, 0), (4, 0)]]


def test_a_name_stays_text():
    level = Level(NAME + "\0", drawn("S.#\n#.E"))
    svg = ElementTree.fromstring(exported(level, ".svg", True, None)[0])
    assert svg.findtext("{*}title").strip() == svg.findtext("{*}text").strip() == NAME
    assert NAME in PdfReader(io.BytesIO(exported(level, ".pdf", True, None)[0])).pages[0].extract_text()


def test_letters_that_the_pdf_font_lacks_are_left_out_and_named():
    level = Level("Café 迷路 Ж", drawn("S.E"))
    for (data, note), letters in [
        (exported(level, ".pdf", True, None), "迷 路"),
        (write_book([level], "Book 🙂", "a4", 1, max), "🙂 迷 路"),
    ]:
        assert note.endswith(f"left out: {letters}")
        assert "Café  Ж" in "".join(page.extract_text() for page in PdfReader(io.BytesIO(data)).pages)
    assert exported(replace(level, name="Café Ж"), ".pdf", True, None)[1] == ""


def test_what_a_format_cannot_hold_is_said():
    level = Level("Rich", drawn("S*aA~.E\n#.....#", dashes=1))
    for suffix in (".txt", ".svg", ".png", ".pdf"):
        assert "(gem, key, door, mud, dashes)" in exported(level, suffix, True, None)[1]
    assert "(fog)" in exported(replace(level, maze=drawn("S.E"), fog=True), ".svg", True, None)[1]
    data, note = exported(level, ".toml", True, None)
    assert (read_any(data, "")[0].maze.fingerprint, note) == (level.maze.fingerprint, "")


def test_a_book_rises_in_difficulty_and_has_codes_and_solutions():
    steps = []
    data, _ = write_book(
        recipes_of_one_size(7, (8, 10), 1), "Class 3b", "letter", 4, lambda done, total: steps.append(done / total)
    )
    pages = PdfReader(io.BytesIO(data)).pages
    assert [page.extract_text().split()[0] for page in pages] == ["Class", "Maze", "Maze", "Solution", "Solution"]
    assert pages[0].mediabox[2:] == [612, 792]
    lines = [line for page in pages for line in page.extract_text().splitlines()]
    pars = [par(build(decode(line)).maze) for line in lines if line.startswith("M") and "-" in line]
    assert len(pars) == 7
    assert pars == sorted(pars) == [2 * int(line.split()[0]) for line in lines if line.endswith("steps")]
    assert pars[0] < pars[-1]
    assert steps == sorted(steps)
    assert steps[-1] == 1


def test_a_vector_file_has_a_limit():
    walls = np.ones((2100, 2100), bool)
    walls[1, 1:3] = False
    with pytest.raises(MazeError, match="write a PNG"):
        exported(Level("", Maze(walls, (1, 1), ((2, 1),))), ".svg", True, None)


def test_a_printed_recipe_carries_its_code():
    data, _ = exported(build(Recipe(seed=7)), ".pdf", False, None)
    assert "M8J4-3005" in PdfReader(io.BytesIO(data)).pages[0].extract_text()


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_a_graded_book_grows_and_has_shapes(per_page):
    recipes = graded(12, per_page, seed=3)
    assert 5 * recipes[0].width * recipes[0].height < recipes[-2].width * recipes[-2].height
    assert any(recipe.shape for recipe in recipes)
    assert all(len(figure_of(build(recipe)).arrows) == 2 for recipe in recipes)


def test_a_book_of_levels_keeps_their_order_and_explains_their_things():
    levels = [Level("Cafe\u0301", drawn("S.+_*H\n.....E", dashes=1)), Level("Short", drawn("SE"))]
    cover, first, second, _ = (
        page.extract_text() for page in PdfReader(io.BytesIO(write_book(levels, "", "a4", 1, max)[0])).pages
    )
    assert ("2 mazes" in cover, "Caf\xe9" in first, "Short" in second, "Gem" in second) == (True, True, True, False)
    assert all(word in first for word in ("Gem", "Charger", "Ice", "Hunter", "Dashes: 1"))
    with pytest.raises(MazeError, match="Shut: it cannot be won"):
        write_book([Level("Shut", drawn("S#E"))], "", "a4", 1, max)


@pytest.mark.parametrize("suffix", [".svg", ".png"])
def test_a_picture_with_a_legend_opens_again(suffix, tmp_path):
    maze = drawn("#########\n#S.P#..*#\n#.###.#.#\n#M..#G.W#\n#.#.###.#\n#.#....E#\n#########")
    game.save(maze, path := tmp_path / f"foes{suffix}")
    assert np.array_equal(game.load(path).walls, maze.walls)


def test_a_legend_gives_each_foes_rule_and_pace():
    svg = ElementTree.fromstring(exported(Level("", drawn("SP.M.G.E", pace=3)), ".svg", True, None)[0])
    words = " ".join(text.text or "" for text in svg.iterfind("{*}text"))
    for told in ("Minotaur (moves once in 3 turns): Steps left or right", "at most 8 steps", "For 80 turns"):
        assert told in words
    assert "Wraith" not in words


@pytest.mark.parametrize("glyph", FOE_KINDS)
def test_every_foe_has_a_rule_for_paper_since_its_help_text_is_not_exact(glyph):
    legend = " ".join(figure_of(Level("", drawn(f"S.{glyph}.E"))).legend)
    assert FOE_KINDS[glyph].tile.title in legend
    assert FOE_KINDS[glyph].tile.about not in legend


def test_the_note_on_lost_rules_names_each_once():
    assert "(gem, foe)" in exported(Level("", drawn("S*.M.G.E")), ".txt", True, None)[1]
