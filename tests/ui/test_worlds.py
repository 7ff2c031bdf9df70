"""The worlds' looks, and the baking of walls, floor and ice."""

from itertools import combinations

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.foes import HUNTER
from game.core.run.run import Run
from game.storage.levels.campaign import campaign_worlds
from game.ui.actors.runner import TRAILS, Trail
from game.ui.board.baking import bake, patch_of
from game.ui.board.board import Board
from game.ui.board.walls import miniature
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.scenery import backdrop
from game.ui.look.theme import WORLD_THEMES, load_theme, theme_names
from tests.support.maps import drawn
from tests.ui.test_look import contrast

WORLDS = [world.name for world in sorted(campaign_worlds(), key=lambda world: world.look)]
THEMES = [load_theme(name) for name in WORLD_THEMES[1:]]
TILE = 20


def walls_of(*rows):
    return np.array([[glyph == "#" for glyph in row] for row in rows])


def baked(walls, theme, ice=None, squares=(0, 0, 99, 99)):
    return bake(patch_of(walls, ice, Rect(squares)), walls.shape[1], TILE, theme)


def at(picture, x, y):
    return picture.get_at((round((x + 1) * TILE), round((y + 1) * TILE)))


def pixels(picture):
    return pygame.surfarray.array3d(picture)


def shot(board, theme, seconds=0):
    canvas = Canvas(Surface((1280, 720)), theme)
    with board.showing(canvas, canvas.body):
        board.draw_particles(seconds)
    return pixels(canvas.surface)


def test_every_world_has_its_own_walls_floor_scenery_and_life():
    for part in (
        lambda t: (t.walls.edge, t.walls.grain),
        lambda t: t.walls.floor,
        lambda t: t.scenery,
        lambda t: t.life,
    ):
        assert len(set(map(part, THEMES))) == len(WORLDS)


def test_backdrops_differ_in_grey_and_keep_text_readable():
    pictures = [pixels(backdrop((320, 180), theme)) for theme in THEMES]
    for a, b in combinations(pictures, 2):
        assert np.corrcoef(a.sum(axis=2).ravel(), b.sum(axis=2).ravel())[0, 1] < 0.8
    for theme, picture in zip(THEMES, pictures, strict=True):
        colours = picture.reshape(-1, 3)
        assert contrast(theme.dim, colours[(colours @ (2, 7, 1)).argmax()]) >= 4.5


@pytest.mark.parametrize("name", theme_names())
def test_every_wall_stands_out_from_the_floor(name):
    walls = build(Recipe(width=5, height=5, seed=1, loops=0.5)).maze.walls
    picture = pixels(baked(walls, load_theme(name)))
    for y, x in np.ndindex(walls.shape):
        middle = picture[(x + 1) * TILE - 4 :, (y + 1) * TILE - 4 :][:8, :8].reshape(-1, 3)
        boldest = max(contrast(colour, load_theme(name).background) for colour in middle[::3])
        assert boldest > 3 if walls[y, x] else np.median(abs(middle - np.array(load_theme(name).background))) < 25


def test_only_walls_beside_floor_are_drawn():
    walls, theme = walls_of("#######", "#..####", "#######", "#######", "#######"), load_theme("neon")
    picture = baked(walls, theme)
    assert [at(picture, x, 1).a for x in range(7)] == [255, 255, 255, 255, 0, 0, 0]
    assert contrast(at(picture, 3, 2)[:3], theme.background) > 3
    small = miniature(walls, (70, 50), theme)
    assert (small.get_at((15, 15)).a, small.get_at((60, 40)).a) == (255, 0)


def test_a_rink_is_one_sheet_that_ends_at_bare_floor():
    walls, theme = walls_of("######", "#....#", "#....#", "######"), load_theme("high-contrast")
    picture = baked(walls, theme, ice=walls_of("......", ".##...", ".##...", "......"))
    places = (1, 1), (1.5, 1), (1.5, 1.5), (2.3, 2), (2.7, 2), (4, 1)
    assert [at(picture, *place).b > 80 for place in places] == [True] * 4 + [False] * 2


@pytest.mark.parametrize("theme", THEMES, ids=WORLDS)
def test_chunks_meet_without_a_seam(theme):
    walls = build(Recipe(width=5, height=5, seed=2)).maze.walls
    part = baked(walls, theme, squares=(3, 5, 4, 4))
    assert np.array_equal(pixels(part), pixels(baked(walls, theme).subsurface((3 * TILE, 5 * TILE), part.size)))


def test_a_view_at_rest_shows_each_change_and_life_only_with_motion():
    walls, theme = walls_of("#####", "#...#", "#####"), load_theme("marsh")
    board = Board(walls)
    first = shot(board, theme)
    assert not np.array_equal(shot(board, theme, seconds=3), first)
    assert np.array_equal(shot(board, theme), first)
    board.set_glyphs([((2, 1), "_")])
    assert not np.array_equal(shot(board, theme), first)


@pytest.mark.parametrize("cells", [(20, 20), (30, 15), (40, 24), (90, 90)])
def test_the_runner_is_never_tiny(cells):
    board = Board.of(build(Recipe(width=cells[0], height=cells[1])).maze)
    shot(board, THEMES[0])
    assert board.figure_size >= 18


def test_each_mood_and_look_of_the_hunter_shows_in_grey():
    pygame.font.init()
    looks = [(mood, "D") for mood in sprites.Mood] + [(sprites.Mood.HUNTING, way) for way in "ULR"]
    greys = [pixels(sprites.foe(HUNTER, 26, load_theme("neon"), *look)).mean(axis=2) for look in looks]
    assert all((abs(a - b) > 60).sum() > 15 for a, b in combinations(greys, 2))


def test_each_trail_has_a_look_of_its_own():
    run, looks = Run(drawn("S..........E"), "R" * 9), set()
    for style in TRAILS:
        board, canvas = Board.of(run.maze), Canvas(Surface((500, 360)), THEMES[0])
        with board.showing(canvas, canvas.body):
            looks.add(pixels(canvas.surface).tobytes())
            Trail(run, 9, style).draw(canvas, board.camera, 9)
        looks.add(pixels(canvas.surface).tobytes())
    assert len(looks) == len(TRAILS) + 1
