import struct

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageFont, ImageOps

import game
from game.core.model.errors import MazeError
from game.core.model.maze import Maze
from game.formats.export.drawing import trail
from game.formats.picture.reader import read_picture, thumbnail
from tests.support.pictures import MazeImage, photograph, round_maze, saved, scaled, walls_of

WALLS = walls_of(11, 8)
CLOSED = walls_of(11, 8, doors=False)
START, EXIT = (1, 1), (21, 15)
ROOMY = [(10, 10), (1, 12), (2, 14), (6, 18)]
STYLES = [(1, 1), (2, 2), (3, 3), (1, 3), (9, 5), *ROOMY]


def assert_reads(image, walls=WALLS, ends=(None, ()), **saving):
    grid = read_picture(saved(image, **saving))
    assert np.array_equal(grid.walls, walls)
    assert (grid.start, grid.exits) == ends
    assert not grid.questions


def solution():
    maze = Maze(WALLS.copy(), START, (EXIT,))
    return trail(maze, game.solve(maze))[0]


@pytest.mark.parametrize("style", STYLES)
class TestEveryWidthOfWallAndCorridor:
    def test_margins(self, style):
        for margin in (0, 1, 23):
            assert_reads(MazeImage(WALLS, *style, margin).image)

    def test_transparent_is_floor(self, style):
        assert_reads(MazeImage(WALLS, *style, 3, paper=(0, 0, 0, 0), mode="RGBA").image)

    def test_other_inks_and_papers(self, style):
        for ink, paper in (("navy", "ivory"), ("#666", "#eee"), ("darkgreen", "wheat")):
            assert_reads(MazeImage(WALLS, *style, 4, ink, paper).image)

    def test_frames(self, style):
        for colour, gap in (("black", 31), ("gray", 0), ("blue", 0), ("gray", 31)):
            assert_reads(ImageOps.expand(ImageOps.expand(MazeImage(WALLS, *style, gap).image, 3, colour), 5, "white"))

    def test_green_and_red_are_the_ends(self, style):
        sheet = MazeImage(WALLS, *style)
        sheet.fill(START, "green")
        sheet.fill(EXIT, "red")
        assert_reads(sheet.image, ends=(START, (EXIT,)))

    def test_no_outer_wall(self, style):
        sheet = MazeImage(WALLS, *style)
        inside = sheet.image.crop((sheet.xs[1], sheet.ys[1], sheet.xs[-2], sheet.ys[-2]))
        for margin in (0, 20):
            assert_reads(ImageOps.expand(inside, margin, "white"), WALLS[1:-1, 1:-1])

    def test_solid_shapes(self, style):
        walls = WALLS.copy()
        walls[4:11, 6:15] = True
        assert_reads(MazeImage(walls, *style, 2).image, walls)


@pytest.mark.parametrize("style", ROOMY)
class TestPicturesFromTheWeb:
    def test_rescaled(self, style):
        for factor in (1.13, 1.5, 2.37):
            for resample in (Image.Resampling.NEAREST, Image.Resampling.LANCZOS):
                assert_reads(scaled(MazeImage(WALLS, *style, 9).image, factor, resample))

    def test_jpeg(self, style):
        assert_reads(MazeImage(WALLS, *style, 9).image, kind="JPEG", quality=50)

    def test_captions_letters_and_arrows(self, style):
        sheet, font = MazeImage(WALLS, *style, 50), ImageFont.load_default(14)
        sheet.pen.text((50, 4), "11 by 8 maze", "black", font)
        sheet.pen.text((50, sheet.ys[-1] + 20), "Print and enjoy", "black", font)
        sheet.pen.text(sheet.centre(START), "S", "black", ImageFont.load_default(9), anchor="mm")
        x, y = sheet.centre((1, 0))
        sheet.pen.line((x, y - 20, x, y), "black")
        assert_reads(sheet.image)

    @pytest.mark.parametrize("colour", ["red", "green", "blue"])
    def test_a_solution_is_floor_and_marks_nothing(self, style, colour):
        sheet = MazeImage(WALLS, *style, 5)
        sheet.line(solution(), colour, 3)
        assert_reads(sheet.image)
        sheet.fill(START, "lime")
        sheet.fill(EXIT, "red")
        assert_reads(sheet.image, ends=(START, (EXIT,)))


def test_a_solution_that_fills_its_tiles_marks_nothing():
    sheet = MazeImage(WALLS, 1, 1)
    for tile in solution():
        sheet.fill(tile, "red")
    assert_reads(sheet.image)


@pytest.mark.parametrize("kind", ["GIF", "BMP", "WEBP"])
def test_other_kinds_of_file(kind):
    for mode in ("1", "RGB"):
        assert_reads(MazeImage(WALLS, 2, 8, 3).image.convert(mode), kind=kind, lossless=True)


@pytest.mark.parametrize("side", [1, 4])
def test_round_an_open_field_the_page_is_floor(side):
    walls = np.zeros((14, 20), bool)
    walls[2:9, 4] = walls[8, 4:12] = walls[3:6, 13:18] = walls[11, 9] = True
    assert_reads(MazeImage(walls, side, side).image, walls)


def test_a_corridor_right_round_or_straight_through_belongs_to_the_maze():
    ringed = np.pad(np.pad(WALLS, 1), 1, constant_values=True)
    assert_reads(MazeImage(ringed, 4, 4, 6).image, ringed)
    halved = WALLS.copy()
    halved[7] = False
    assert_reads(MazeImage(halved, 2, 10, 6).image, halved)


def test_a_dark_page_is_cropped():
    assert_reads(ImageOps.expand(MazeImage(WALLS, 5, 5).image, 20, "black"))


@pytest.mark.parametrize("cells", [(2, 2), (2, 5), (3, 2), (5, 3), (7, 7)])
@pytest.mark.parametrize(("stroke", "pitch"), [(3, (10, 10)), (10, (20, 20)), (2, (20, 30))])
def test_small_mazes_in_lines_that_end_at_the_middle_of_a_post(cells, stroke, pitch):
    for seed in range(4):
        walls = walls_of(*cells, seed)
        image = Image.new("L", (cells[0] * pitch[0] + 30, cells[1] * pitch[1] + 30), "white")
        for y, x in np.argwhere(walls).tolist():
            if (x + y) % 2:
                width, height = (pitch[0], stroke) if x % 2 else (stroke, pitch[1])
                left, top = 15 + (x * pitch[0] - width) // 2, 15 + (y * pitch[1] - height) // 2
                image.paste(0, (left, top, left + width, top + height))
        assert_reads(image, walls)


@pytest.mark.parametrize("cells", [(2, 2), (3, 4), (11, 8)])
def test_a_plot_with_axes_ticks_and_small_dots(cells):
    walls = walls_of(*cells)
    sheet, goal = MazeImage(walls, 40, 40, 30), (walls.shape[1] - 2, walls.shape[0] - 2)
    sheet.pen.rectangle((29, 29, sheet.xs[-1], sheet.ys[-1]), outline="black")
    for number, y in enumerate(sheet.ys[:-1]):
        sheet.pen.line((24, y + 20, 29, y + 20), "black")
        sheet.pen.text((8, y + 14), str(number), "black")
    for tile, colour in ((START, "green"), (goal, "red")):
        sheet.pen.ellipse(sheet.box(tile, inset=17), colour)
    assert_reads(sheet.image, walls, (START, (goal,)))


def test_smoothly_enlarged_pixels():
    for factor in (7.3, 13.6):
        assert_reads(scaled(MazeImage(WALLS, 1, 1).image, factor, Image.Resampling.BILINEAR))


def test_corridors_two_pixels_wide_are_two_tiles_wide():
    image = MazeImage(WALLS, 1, 2, mode="L").image
    assert_reads(image, np.asarray(image) == 0)


def test_a_solution_that_fades_from_blue_to_red_marks_nothing():
    sheet = MazeImage(WALLS, 1, 1)
    for tile, red in zip(solution()[::-1], range(255, 0, -35), strict=False):
        sheet.fill(tile, (red, 0, 255 - red))
    assert_reads(sheet.image)


def prose():
    image = Image.new("1", (300, 120), 1)
    ImageDraw.Draw(image).text((5, 5), "It was a dark and stormy night\n" * 5, 0)
    return image


def two_mazes():
    one = MazeImage(WALLS, 2, 10, 30).image
    return Image.fromarray(np.hstack((one, one)))


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (lambda: photograph(120), "no square grid"),
        (lambda: photograph(120).convert("L"), "no square grid"),
        (lambda: photograph(120).convert("1"), "no square grid"),
        (lambda: round_maze(400, 1), "round"),
        (lambda: round_maze(400, 4), "round"),
        (prose, "no square grid"),
        (two_mazes, "more than one maze"),
        (lambda: Image.new("RGB", (50, 50), "white"), "no walls"),
        (lambda: Image.new("RGB", (50, 50), "black"), "no walls"),
    ],
)
def test_what_is_no_square_maze_is_refused(image, cause):
    with pytest.raises(MazeError, match=cause):
        read_picture(saved(image()))


@pytest.mark.parametrize("size", [(12000, 9000), (40000, 9000), (60000, 2)])
def test_the_size_is_read_before_any_pixel(size):
    data = bytearray(saved(Image.new("L", (2, 2)), "BMP"))
    struct.pack_into("<ii", data, 18, *size)
    with pytest.raises(MazeError, match="past the limit"):
        read_picture(bytes(data))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "WEBP"])
def test_a_cut_picture_is_refused(kind):
    data = saved(MazeImage(WALLS, 8, 8).image, kind)
    for share in (0.5, 0.8):
        with pytest.raises(MazeError, match="cut short"):
            read_picture(data[: int(len(data) * share)])


def test_a_gif_with_an_undefined_code_is_refused():
    data = bytearray(saved(MazeImage(WALLS, 2, 6).image.convert("L"), "GIF"))
    data[-40:-36] = b"\xff" * 4
    with pytest.raises(MazeError, match="damaged"):
        read_picture(bytes(data))


def test_a_damaged_png_prints_nothing(capfd):
    data = bytearray(saved(MazeImage(WALLS, 2, 6).image))
    data[60] ^= 1
    with pytest.raises(MazeError, match="damaged"):
        read_picture(bytes(data))
    assert capfd.readouterr().err == ""


def test_a_field_of_scattered_obstacles_is_read_but_noise_is_not():
    chances = np.random.default_rng(1).random((120, 150))
    for share in (0.2, 0.33):
        assert_reads(Image.fromarray(chances > share), chances <= share)
    with pytest.raises(MazeError):
        read_picture(saved(Image.fromarray(chances > 0.5)))


@pytest.mark.parametrize("colour", ["black", "gray", "silver"])
def test_blocks_may_have_a_line_round_each(colour):
    sheet = MazeImage(WALLS, 12, 12, 6)
    for x in sheet.xs:
        sheet.pen.line((x, 6, x, sheet.ys[-1]), colour)
    for y in sheet.ys:
        sheet.pen.line((6, y, sheet.xs[-1], y), colour)
    assert_reads(sheet.image)


@pytest.mark.parametrize("style", [(1, 1), (8, 8), (1, 12), (4, 14)])
@pytest.mark.parametrize(
    ("ink", "paper"), [("white", "black"), ("white", "#333"), ("blue", "black"), ("gold", "indigo"), ("#aaa", "white")]
)
def test_the_wall_is_the_colour_that_draws_the_maze(style, ink, paper):
    for walls, margin in ((WALLS, 0), (WALLS, 20), (CLOSED, 20)):
        assert_reads(MazeImage(walls, *style, margin, ink, paper).image, walls)


@pytest.mark.parametrize("style", [(8, 8), (2, 14)])
@pytest.mark.parametrize(("frame", "paper"), [("black", "white"), ("white", "black")])
def test_inner_walls_may_differ_from_the_frame(style, frame, paper):
    sheet = MazeImage(WALLS, *style, 10, frame, paper)
    for y, x in np.argwhere(WALLS[1:-1, 1:-1]).tolist():
        sheet.fill((x + 1, y + 1), "dodgerblue")
    assert_reads(sheet.image)


def test_a_title_bar_in_the_colour_of_the_walls_is_cropped():
    assert_reads(ImageOps.expand(MazeImage(WALLS, 12, 12, 0, "white", "black").image, (0, 24, 0, 0), "white"))


def test_two_plausible_readings_are_named_and_either_can_be_asked_for():
    ringed = np.pad(np.pad(CLOSED, 1), 1, constant_values=True)
    ringed[2, 3] = False
    data = saved(MazeImage(ringed, 4, 4).image)
    with pytest.raises(MazeError, match="light or the dark could be the wall; choose with --wall 'dark' / 'light'"):
        read_picture(data).level("")
    assert np.array_equal(read_picture(data, "dark").walls, ringed)
    assert np.array_equal(read_picture(data, "light").walls, ~ringed[1:-1, 1:-1])
    assert not read_picture(data, "dark").questions
    assert not read_picture(saved(MazeImage(WALLS, 4, 4, 8).image)).questions


@pytest.mark.parametrize(
    ("first", "second", "ends"),
    [
        *((colour, colour, (START, (EXIT,))) for colour in ("red", "lime", "blue", "black")),
        ("blue", "orange", (START, (EXIT,))),
        ("yellow", "lime", (EXIT, (START,))),
        ("red", "blue", (EXIT, (START,))),
    ],
)
def test_two_dots_are_the_ends_by_colour_or_else_in_reading_order(first, second, ends):
    sheet = MazeImage(CLOSED, 2, 18, 8)
    sheet.pen.ellipse(sheet.box(START, 4), first)
    sheet.pen.ellipse(sheet.box(EXIT, 4), second)
    assert_reads(sheet.image, CLOSED, ends)


def test_dots_that_jpeg_has_smeared_over_two_hues_count_once():
    sheet = MazeImage(CLOSED, 2, 18, 8)
    for end in (START, EXIT):
        sheet.pen.ellipse(sheet.box(end, 4), "magenta")
    assert_reads(sheet.image, CLOSED, (START, (EXIT,)), kind="JPEG")


@pytest.mark.parametrize("style", [(1, 25), (3, 14)])
@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("#40e0ff", "#202040"), ("#8b4513", "#f5f0dc")])
def test_the_fringes_of_a_jpeg_are_neither_walls_nor_ends(style, ink, paper):
    sheet = MazeImage(CLOSED, *style, 12, ink, paper)
    assert_reads(sheet.image, CLOSED, kind="JPEG")
    sheet.pen.ellipse(sheet.box(START, style[1] // 4), "green" if paper == "white" else "magenta")
    assert read_picture(saved(sheet.image, "JPEG")).exits == ()


@pytest.mark.parametrize("style", [(5, 5), (4, 18)])
def test_a_small_light_maze_on_a_dark_page_is_read_rightly_or_doubted(style):
    for seed in range(12):
        walls = walls_of(3, 3, seed, doors=False)
        walls[1, 0] = seed % 2
        grid = read_picture(saved(MazeImage(walls, *style, 5, "white", "black").image))
        assert np.array_equal(grid.walls, walls) or grid.questions


def test_a_lone_dot_is_an_end_if_there_is_one_opening():
    walls = CLOSED.copy()
    walls[0, 1] = False
    sheet = MazeImage(walls, 2, 18, 8)
    sheet.pen.ellipse(sheet.box(EXIT, 4), "blue")
    assert_reads(sheet.image, walls, (EXIT, ()))


def test_arrows_through_the_openings_mark_nothing():
    sheet = MazeImage(WALLS, 2, 18, 30)
    for x, y in map(sheet.centre, [(1, 0), (21, 16)]):
        sheet.pen.line((x, y - 12, x, y + 12), "blue", 3)
    assert_reads(sheet.image)


def test_files_as_cameras_and_other_programs_save_them():
    image = MazeImage(WALLS, 4, 12, 6).image
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert_reads(image.rotate(90, expand=True), kind="JPEG", exif=exif)
    assert_reads(image.convert("CMYK"), kind="JPEG")
    assert_reads(Image.fromarray(np.asarray(image.convert("L")).astype(np.uint16) * 200 + 3000))
    all_black = Image.fromarray(np.uint8(np.asarray(image.convert("L")) == 0))
    all_black.putpalette([0] * 6)
    assert_reads(all_black, transparency=0)
    assert_reads(MazeImage(WALLS, 2, 12, 6, "white", (0, 0, 0, 0), "RGBA").image)
    assert np.array_equal(read_picture(saved(image, "JPEG") + b"\xff\xda and more").walls, WALLS)


def test_a_rotated_jpeg_with_a_tag_of_the_wrong_type_is_turned_upright():
    orientation, resolution_as_text = struct.pack("<HHII", 0x112, 3, 1, 6), struct.pack("<HHI4s", 0x11A, 2, 3, b"72")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + resolution_as_text + bytes(4)
    assert_reads(MazeImage(WALLS, 4, 12, 6).image.rotate(90, expand=True), kind="JPEG", exif=exif)


def test_a_thumbnail_keeps_its_shape_and_colours():
    small = thumbnail(saved(Image.new("RGB", (400, 200), "red")), 50)
    assert small.shape == (25, 50, 3)
    assert (small == (255, 0, 0)).all()


@pytest.mark.parametrize("style", [(4, 16), (10, 30)])
def test_a_canvas_may_cut_off_half_of_the_outer_wall(style):
    assert_reads(ImageOps.crop(MazeImage(WALLS, *style).image, style[0] // 2))
