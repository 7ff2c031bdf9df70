"""Mazes on paper: our own book, worksheets, scans, photographs and PDFs."""

import io
import sys

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

import game
from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.errors import MazeError
from game.core.model.maze import Maze
from game.formats.export.book import write_book
from game.formats.export.drawing import trail
from game.formats.picture.decode import pdf_pages
from game.formats.picture.grid_fit import Axis, TileGrid
from game.formats.picture.ink import FULL
from game.formats.picture.reader import read_picture, thumbnail
from game.formats.picture.walls import read_walls
from tests.support.pictures import MazeImage, saved, scaled, walls_of
from tests.tools.benchmarks import camera, drawings

WALLS = walls_of(11, 8)
RECIPES = [Recipe("prim", 7, 9, seed=2), Recipe("kruskal", 16, 16, seed=3, shape="skull")]


def assert_reads(image, walls=WALLS, ends=(None, ())):
    grid = read_picture(saved(image))
    assert np.array_equal(grid.walls, walls)
    assert (grid.start, grid.exits) == ends


def as_pdf(*pages):
    return saved(pages[0], "PDF", save_all=True, append_images=pages[1:])


@pytest.fixture(scope="module")
def book():
    data, _ = write_book([build(recipe) for recipe in RECIPES], "", "a4", 1, lambda *_: None)
    return [page.reduce(3) for page in pdf_pages(data)]


@pytest.mark.parametrize("number", [0, 1])
@pytest.mark.parametrize(("mode", "tilt"), [("L", 0), ("RGB", 0.2)])
def test_a_page_of_our_book_is_its_maze_with_a_door_at_each_end(book, number, mode, tilt):
    maze = build(RECIPES[number]).maze
    page = book[1 + number].convert(mode).rotate(tilt, Image.Resampling.BICUBIC, fillcolor="white")
    read = read_picture(saved(page)).level("").maze
    assert np.count_nonzero(~read.walls) == np.count_nonzero(~maze.walls) + 2
    assert len(game.solve(read).moves) == len(game.solve(maze).moves) + 2


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_page_of_solutions_is_several_mazes(book, mode):
    with pytest.raises(MazeError, match="more than one maze"):
        read_picture(saved(book[3].convert(mode)))


def test_mazes_side_by_side_on_a_dark_page_are_several():
    one = np.pad(walls_of(5, 4, doors=False), 1, constant_values=True)
    with pytest.raises(MazeError, match="more than one maze"):
        read_picture(saved(MazeImage(np.hstack((one, one)), 4, 4).image))


@pytest.mark.parametrize(("simulate", "seed"), [(camera.scan, 527), (camera.scan, 1300074), (camera.photograph, 2096)])
def test_simulated_scans_and_photographs(simulate, seed):
    walls, page = camera.worksheet(seed)
    assert np.array_equal(read_picture(simulate(page, seed)).walls, walls)


@pytest.mark.parametrize(("simulate", "seed"), [(camera.photograph, 1036), (camera.scan, 2087)])
def test_a_narrow_shadow_or_a_slight_tilt_is_not_misread(simulate, seed):
    assert camera.outcome(camera.sample(simulate, seed)) != "misread"


@pytest.mark.parametrize("style", [(2, 14), (10, 10)])
@pytest.mark.parametrize("tilt", [0.5, -5, 20])
def test_a_tilted_drawing_is_straightened(style, tilt):
    assert_reads(MazeImage(WALLS, *style, 9).image.rotate(tilt, Image.Resampling.BICUBIC, True, fillcolor="white"))


@pytest.mark.parametrize("colour", ["black", "red", "blue"])
def test_an_arrow_in_an_opening_is_neither_a_wall_nor_an_exit(colour):
    page = MazeImage(WALLS, 2, 24, 40)
    x, y = page.centre((1, 0))
    page.pen.line((x, y - 25, x, y), colour, 4)
    page.pen.polygon([(x - 8, y - 2), (x + 8, y - 2), (x, y + 10)], colour)
    assert_reads(page.image)


def test_a_word_in_a_room_is_floor():
    walls = WALLS.copy()
    walls[1:4, 1:6] = False
    walls[::2, ::2] = True
    page = MazeImage(walls, 2, 24, 10)
    page.pen.rectangle((page.xs[1], page.ys[1], page.xs[6] - 1, page.ys[4] - 1), "white")
    page.pen.text(page.centre((3, 2)), "Start", "black", ImageFont.load_default(22), anchor="mm")
    assert_reads(page.image, walls)


def test_a_chequered_flag_in_an_opening_is_floor():
    page = MazeImage(WALLS, 16, 16)
    flag = Image.fromarray(np.indices((4, 4)).sum(0) % 2 == 0).resize((16, 16))
    page.image.paste(flag, page.box((21, 16))[:2])
    assert_reads(page.image)


def test_a_mark_over_two_cells_is_one_end():
    walls = walls_of(11, 8, doors=False)
    walls[8, 9] = False
    page = MazeImage(walls, 2, 18, 8)
    page.fill((1, 1), "red")
    for y in (7, 8, 9):
        page.fill((9, y), "blue")
    assert_reads(page.image, walls, ((9, 7), ((1, 1),)))


@pytest.mark.parametrize(("inset", "colour"), [(6, "white"), (0, "#b8b8b8")])
def test_a_broken_or_faint_wall_is_never_taken_for_floor(inset, colour):
    page = MazeImage(WALLS, 2, 24, 10)
    left, top, right, bottom = page.box((2 * int(WALLS[8, 1::2].argmax()) + 1, 8))
    page.pen.rectangle((left + inset, top, right - inset, bottom), colour)
    if inset:
        with pytest.raises(MazeError, match="cannot be made out"):
            read_picture(saved(page.image))
    else:
        assert_reads(page.image)


@pytest.mark.parametrize("style", [(2, 24, 2), (3, 3, 1), (1, 12, 2), (4, 12, 4)])
def test_a_route_in_the_walls_own_ink_is_not_taken_for_walls(style):
    maze, page = Maze(WALLS.copy(), (1, 1), ((21, 15),)), MazeImage(WALLS, *style[:2], 10)
    page.line(trail(maze, game.solve(maze))[0], "black", style[2])
    with pytest.raises(MazeError, match="drawn over"):
        read_picture(saved(page.image))


@pytest.mark.parametrize("style", [(2, 14), (6, 6)])
@pytest.mark.parametrize("past_wall", [-1, 2, 5])
def test_a_maze_that_the_picture_cuts_off_is_refused_as_that(style, past_wall):
    page = MazeImage(WALLS, *style, 10)
    with pytest.raises(MazeError, match="runs off the edge"):
        read_picture(saved(page.image.crop((0, 0, page.xs[15] + past_wall, page.image.height))))


def test_the_edge_of_the_picture_may_stand_for_two_outer_walls():
    page = MazeImage(WALLS, 2, 14)
    assert_reads(page.image.crop((0, 0, page.xs[-2], page.ys[-2])), WALLS[:-1, :-1])


@pytest.mark.parametrize("kind", drawings.KINDS)
def test_awkward_drawings_are_not_misread(kind):
    is_spoilt = kind in ("cut_off", "route_in_ink", "bold_route")
    expected = "refused" if is_spoilt else "asked" if kind == "small_cave" else "right"
    assert camera.outcome(drawings.drawing(kind, 1)) == expected


@pytest.mark.parametrize(
    ("kind", "seeds", "outcome"),
    [
        ("tiny", (28, 37, 112, 219, 10122, 500140, 1200219), "right"),
        ("tiny", (1000567,), "refused"),
        ("small_and_crisp", (950002, 1000351), "right"),
        ("small_cave", (1000222, 1001274, 1003135), "asked"),
        ("small_cave", (1000819,), "refused"),
        ("dark_page", (1000818, 1100455), "right"),
        ("dark_page", (1000468, 1200742, 1200776), "refused"),
        ("ordinary", (1100833,), "refused"),
        ("no_outer_wall", (1100048, 1100498), "refused"),
        ("framed", (39, 1071), "right"),
        ("no_outer_wall", (52, 238, 538, 9036, 100819, 700192), "right"),
        ("marks_in_jpeg", (22, 84), "right"),
        ("marks_in_jpeg", (1103, 9033, 30188), "refused"),
        ("route_in_ink", (1060, 30176, 40111, 100603, 950093, 1400156), "refused"),
        ("bold_route", (12, 26), "refused"),
        ("coloured_jpeg", (34, 900076, 900176, 920114, 1200264), "refused"),
        ("coloured_jpeg", (75, 1200811), "right"),
        ("cut_off", (1181, 11018, 11164, 11183, 11328, 11446, 11455, 30149, 40450, 101012), "refused"),
        ("cut_off", (1071,), "right"),  # a whole maze, pixel for pixel
        ("ordinary", (201230, 400093), "right"),
        ("thick_walls", (200075, 201034), "right"),
        ("loose_shapes", (200305, 202453, 202566, 1400318), "right"),
        ("loose_shapes", (200299, 200389, 300046), "asked"),
    ],
)
def test_drawings_that_nearly_fit_another_maze(kind, seeds, outcome):
    assert {camera.outcome(drawings.drawing(kind, seed)) for seed in seeds} == {outcome}


@pytest.mark.parametrize(("gap", "desktop"), [(0, 0), (4, 0), (12, 60)])
def test_a_window_round_the_maze_is_cropped(gap, desktop):
    window = ImageOps.expand(MazeImage(WALLS, 5, 22, gap).image, (1, 30, 1, 1), "#2b2b2b")
    ImageDraw.Draw(window).text((40, 8), "Maze", "white")
    assert_reads(ImageOps.expand(window, (desktop, 0, 0, desktop), "#222"))


@pytest.mark.parametrize("seed", [131, 700120])
def test_a_dark_page_that_hides_the_openings_is_named(seed):
    with pytest.raises(MazeError, match="dark page"):
        read_picture(drawings.drawing("dark_page", seed).data)


def test_columns_of_thick_walls_are_no_border():
    walls = walls_of(14, 4, doors=False)
    walls[2:-1:2, 1:4], walls[1::2, 2], walls[1::2, 4] = True, False, [True, False, True, False]
    assert np.array_equal(read_picture(saved(MazeImage(walls, 9, 5, 30).image)).walls, walls)


@pytest.mark.parametrize(
    ("shape", "rocks"),
    [((13, 10), [np.s_[:6, 7]]), ((14, 13), [np.s_[8:, 6], np.s_[9, 5]])],
    ids=["cells of nearly the blocks' size", "cells with thin walls"],
)
def test_a_small_cave_is_not_forced_onto_a_grid_of_cells(shape, rocks):
    walls = np.pad(np.zeros(np.subtract(shape, 2), bool), 1, constant_values=True)
    for rock in rocks:
        walls[rock] = True
    assert np.array_equal(read_picture(saved(MazeImage(walls, 4, 4, 0).image)).walls, walls)


def test_a_light_cave_on_a_dark_page_could_be_dark_shapes_in_a_room():
    walls = np.ones((10, 12), bool)
    walls[1, 1] = walls[6:9, 1:6] = walls[7:9, 7:11] = False
    assert read_picture(saved(MazeImage(walls, 2, 2, 5, "white", "black").image)).questions


def test_light_pixels_under_a_caption_are_not_read_inside_out():
    walls = walls_of(4, 16)
    page = MazeImage(walls, 1, 1, 1, "white", "black")
    maze = Maze(walls.copy(), (1, 1), ((7, 31),))
    page.line(trail(maze, game.solve(maze))[0], "orange", 1)
    page.fill((1, 1), "lime")
    page.fill((7, 31), "red")
    page = ImageOps.expand(page.image, (0, 26, 0, 0), "black")
    ImageDraw.Draw(page).text((4, 2), "Maze", "white", font_size=14)
    assert np.array_equal(read_picture(saved(page)).walls, walls)


def test_a_light_cave_could_be_a_dark_shape_on_a_light_page():
    walls = np.pad(np.zeros((9, 11), bool), 1, constant_values=True)
    walls[2:7, 4:10] = walls[8:, 8:10] = walls[6:9, 11] = True
    assert read_picture(saved(MazeImage(walls, 3, 3, 0, "white", "black").image)).questions


def test_a_speck_at_the_edge_of_a_tile_is_no_exit():
    page = MazeImage(WALLS, 4, 16)
    left, top, *_ = page.box((5, 5), 2)
    page.pen.rectangle((left, top, left + 1, top + 1), "red")
    assert_reads(page.image)


def test_an_exit_beside_an_opening_is_no_arrow_though_its_colour_shows_far_off():
    page = MazeImage(WALLS, 2, 16, 80)
    page.fill((1, 1), "lime")
    page.fill((21, 15), "red")
    page.pen.rectangle((0, 0, 60, 10), "red")
    assert_reads(page.image, ends=((1, 1), ((21, 15),)))


def test_the_lines_of_squared_paper_are_not_walls():
    page = MazeImage(np.indices(WALLS.shape).prod(0) % 2 == 0, 2, 20, 10, ink="#b0b0b0")
    for y, x in np.argwhere(WALLS).tolist():
        page.fill((x, y), "black")
    assert_reads(page.image)


@pytest.mark.parametrize("factor", [1, 1.17])
def test_a_few_blocks_in_a_walled_room_are_not_marks_in_large_cells(factor):
    walls = np.pad(np.zeros((11, 31), bool), 1, constant_values=True)
    walls[7:, 10:12] = walls[10, 12:17] = walls[9, 29] = True
    assert_reads(scaled(MazeImage(walls, 8, 8, 8).image, factor), walls)


def test_a_letter_in_every_cell_is_floor():
    page = MazeImage(WALLS, 3, 36, 10)
    for y, x in np.ndindex(8, 11):
        centre = page.centre((2 * x + 1, 2 * y + 1))
        page.pen.text(centre, "ATHBELM"[(x + 3 * y) % 7], "black", ImageFont.load_default(18), anchor="mm")
    assert_reads(page.image)


def test_a_crease_along_a_line_of_walls_shuts_no_passage():
    page = MazeImage(WALLS, 2, 24, 30)
    page.pen.rectangle((0, page.ys[8], page.image.width, page.ys[9] - 1), "#444")
    assert camera.outcome(camera.Sample(saved(page.image, "JPEG"), WALLS)) == "refused"


def test_a_blot_that_may_hide_a_wall_is_refused():
    page = MazeImage(WALLS, 2, 24, 10)
    y, x = next((y, x) for y, x in np.argwhere(WALLS[2:-2:2, 3:-3:2]) * 2 + (2, 3) if WALLS[y, x - 2 : x + 3].all())
    x, y = page.centre((x, y))
    page.pen.ellipse((x - 11, y - 11, x + 11, y + 11), "black")
    assert camera.outcome(camera.Sample(saved(page.image), WALLS)) == "refused"


@pytest.mark.parametrize(("wall_colour", "outcome"), [("black", "right"), ("#f0f0e8", "refused")])
def test_a_wall_that_glare_has_washed_out_does_not_become_a_way(wall_colour, outcome):
    page = MazeImage(WALLS, 4, 30, 40, paper="#d8d0b8")
    page.fill((2 * int(WALLS[8, 3::2].argmax()) + 3, 8), wall_colour)
    grain = np.random.default_rng(1).normal(0, 4, (page.image.height, page.image.width, 1))
    photograph = Image.fromarray((np.asarray(page.image) + grain).clip(0, 255).astype(np.uint8))
    assert camera.outcome(camera.Sample(saved(photograph, "JPEG", quality=90), WALLS)) == outcome


def test_the_darkest_of_many_shaded_cells_is_not_taken_for_wall():
    page, floor = MazeImage(WALLS, 2, 24, 10), np.argwhere(~WALLS).tolist()
    end_y, end_x = next((y, x) for y, x in floor if x > 9 and WALLS[y - 1 : y + 2, x - 1 : x + 2].sum() == 7)
    for y, x in floor:
        page.fill((x, y), "#00003c" if abs(x - end_x) + abs(y - end_y) < 2 else "#c8c8ff" if x > 6 else "white")
    assert camera.outcome(camera.Sample(saved(page.image), WALLS)) == "refused"


def test_oblong_blocks_are_not_doubled():
    image = MazeImage(WALLS, 20, 20, 20).image
    wide = image.resize((image.width * 8 // 5, image.height), Image.Resampling.NEAREST)
    assert camera.outcome(camera.Sample(saved(wide), WALLS)) != "misread"


def test_blocks_may_have_gaps_between_them():
    walls = walls_of(20, 3)
    page = MazeImage(np.zeros_like(walls), 10, 10)
    for y, x in np.argwhere(walls).tolist():
        page.pen.rectangle((10 * x, 10 * y, 10 * x + 8, 10 * y + 8), "black")
    assert_reads(page.image, walls)


def test_a_tilted_maze_keeps_its_coloured_walls_and_broad_blocks():
    walls = walls_of(11, 8, loops=0.4)
    walls[4:9, 8:13] = True
    assert_reads(
        MazeImage(walls, 12, 12, 30, "indigo").image.rotate(3, Image.Resampling.BICUBIC, fillcolor="white"), walls
    )


def test_a_frame_that_passes_close_to_the_openings_does_not_shut_them():
    framed = ImageOps.expand(ImageOps.expand(MazeImage(WALLS, 4, 30, 1).image, 4, "black"), 4, "white")
    assert camera.outcome(camera.Sample(saved(scaled(framed, 2.11, Image.Resampling.BILINEAR)), WALLS)) != "misread"


def test_a_frame_round_a_nearly_empty_room_is_not_read_as_the_maze():
    walls = np.pad(np.zeros((15, 25), bool), 1, constant_values=True)
    walls[4:6, 6:8] = walls[7:12, 9] = True
    framed = ImageOps.expand(ImageOps.expand(MazeImage(walls, 1, 1).image, 11, "white"), 6, "black")
    assert camera.outcome(camera.Sample(saved(framed), walls)) != "misread"


def test_walls_of_a_strong_light_colour_are_not_taken_for_the_page():
    walls = np.pad(np.zeros((23, 21), bool), 1, constant_values=True)
    walls[1:7, 9:15] = walls[12, 5:7] = walls[18:21, 2:8] = True
    picture = MazeImage(walls, 4, 4, 0, "gold", "indigo").image
    assert camera.outcome(camera.Sample(saved(picture), walls)) != "misread"


@pytest.mark.parametrize(
    ("style", "ink", "paper", "quality"),
    [((20, 20), "#444", "#ddd", 60), ((20, 20), "#444", "#ddd", 75), ((1, 23), "gold", "indigo", 90)],
)
def test_an_orange_route_in_a_jpeg_is_neither_an_exit_nor_a_wall(style, ink, paper, quality):
    page, maze = MazeImage(WALLS, *style, 30, ink, paper), Maze(WALLS.copy(), (1, 1), ((len(WALLS[0]) - 2, 1),))
    page.line(trail(maze, game.solve(maze))[0], "orange", 7)
    assert camera.outcome(camera.Sample(saved(page.image, "JPEG", quality=quality), WALLS)) != "misread"


def test_a_red_exit_is_found_among_brown_walls():
    page = MazeImage(WALLS, 9, 9, 5, "#8b4513", "#f5f0dc")
    page.fill((1, 1), "lime")
    page.fill((21, 15), "red")
    assert camera.outcome(camera.Sample(saved(page.image, "JPEG"), WALLS, ((1, 1), (21, 15)))) == "right"


def test_light_walls_under_a_dark_title_bar_are_not_read_inside_out():
    walls = game.generate(10, 11, algorithm="backtracker", seed=510027).walls
    page = MazeImage(walls, 8, 14, 10, "white", "black")
    page.fill((1, 1), "lime")
    page.pen.ellipse(page.box((19, 21), 2), "red")
    assert np.array_equal(read_picture(saved(ImageOps.expand(page.image, (0, 26, 0, 0), "black"))).walls, walls)


def test_dense_shapes_with_no_outer_wall_could_be_light_or_dark():
    walls = np.zeros((12, 15), bool)
    walls[:4, 3:12] = walls[4:, 2:9] = walls[6:9, 9:] = True
    data = saved(MazeImage(walls, 4, 4, 0, "white", "black").image)
    assert [question.option for question in read_picture(data).questions] == ["--wall"]
    assert np.array_equal(read_picture(data, "light").walls, walls)


def test_blocks_are_not_read_on_a_grid_that_is_finer_than_they_need():
    page = MazeImage(WALLS, 12, 12).image
    fine = TileGrid(*(Axis(np.arange(0, side + 1, 6), 6, 6) for side in page.size[::-1]))
    assert read_walls((np.asarray(page.convert("L")) == 0) * np.int8(FULL), FULL, fine, True) is None


def test_a_tiff_opens():
    data = saved(MazeImage(WALLS, 2, 8, 3).image.convert("1"), "TIFF", compression="group4")
    assert np.array_equal(read_picture(data).walls, WALLS)


def test_a_pdf_is_read_and_shown_at_its_first_page_with_a_maze():
    cover = Image.new("L", (300, 400), "white")
    ImageDraw.Draw(cover).text((30, 30), "Mazes", font=ImageFont.load_default(40))
    ImageDraw.Draw(cover).rectangle((20, 100, 280, 380), outline="black", width=3)
    data = as_pdf(cover, MazeImage(WALLS, 4, 30, 40).image.convert("L"))
    grid = read_picture(data)
    assert np.array_equal(grid.walls, WALLS)
    assert grid.notes == ("page 2 was read",)
    assert thumbnail(data, 100).shape[1] == 100


def test_a_refused_pdf_is_told_why(monkeypatch):
    blank, locked = as_pdf(Image.new("L", (30, 40), "white")), io.BytesIO()
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(blank))
    writer.encrypt("secret", algorithm="RC4-128")
    writer.write(locked)
    for data, cause in ((blank, "no maze"), (locked.getvalue(), "password"), (blank[:60], "damaged")):
        with pytest.raises(MazeError, match=cause):
            read_picture(data)
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    with pytest.raises(MazeError, match='extra "pdf"'):
        read_picture(blank)
