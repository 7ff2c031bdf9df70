from itertools import combinations

import numpy as np
import pygame
import pytest

from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.tiles import KIND_OF
from game.storage.languages import languages
from game.storage.save.settings import TEXT_SIZES, Settings
from game.ui.board.board import Board
from game.ui.look import canvas, sprites
from game.ui.look.theme import load_theme, theme_names
from tests.support.maps import drawn
from tests.tools import tour


def contrast(a, b):
    """The ratio that WCAG defines."""
    channels = np.array([a, b]) / 255
    light = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )
    return (light.max() + 0.05) / (light.min() + 0.05)


@pytest.mark.parametrize("name", theme_names())
def test_all_text_has_a_contrast_of_four_and_a_half(name):
    theme = load_theme(name)
    inks = [theme.text, theme.dim, theme.accent, theme.good, theme.bad, theme.hint, *theme.medals]
    worst = min(
        (contrast(ink, paper), ink, paper) for ink in inks for paper in (theme.background, theme.panel, theme.focus)
    )
    assert worst[0] >= 4.5, worst


def bodies(theme):
    """Each sprite's outline in grey, with no glow, on a field of 3 x 3 tiles."""
    pictures = {glyph: sprites.thing(glyph, 40, theme) for glyph in KIND_OF if glyph not in "#. 3456789"}
    pictures |= {"sentry": sprites.sentry(40, theme), "flipped": sprites.switch(40, theme, True)}
    pictures |= {shape: sprites.runner(40, theme, shape=shape) for shape in sprites.RUNNERS}
    pictures |= {glyph * 2: sprites.gate(glyph, 40, theme, flipped=1) for glyph in "=:"}
    pictures |= {"shut": sprites.shut_exit(40, theme), "ghost": sprites.ghost(40, theme)}
    for name, picture in pictures.items():
        field = pygame.Surface((120, 120))
        field.blit(picture, picture.get_rect(center=(60, 60)))
        yield name, pygame.surfarray.array3d(field).max(axis=2) > 90


def test_things_differ_in_shape_and_stay_on_their_tile():
    pygame.font.init()
    shapes = dict(bodies(load_theme("high-contrast")))
    for name, shape in shapes.items():
        assert 100 < shape.sum() == shape[37:83, 37:83].sum(), name
    for a, b in combinations(shapes, 2):
        assert (shapes[a] != shapes[b]).sum() > 25, (a, b)


def assert_tidy(driver, name):
    for size in ((1280, 720), (2520, 720), (800, 600)):
        driver.resize(size)
        assert [misfit for misfit in tour.misfits(driver.app) if not misfit.startswith("cut")] == [], name


def test_the_check_sees_text_that_overlaps_leaves_the_window_or_is_missing(driver, monkeypatch):
    places = {"one": (50, 50), "two": (55, 50), "away": (-5, 200)}
    monkeypatch.setattr(driver.scene, "draw", lambda canvas: [canvas.text(*line) for line in places.items()])
    assert tour.misfits(driver.app) == ["off the window: away", "overlap: one | two"]
    places.clear()
    box = pygame.FRect(300, 300, 20, 40)
    monkeypatch.setattr(driver.scene, "draw", lambda on: (on.panel(box), on.text("wide", box.center, anchor="center")))
    assert tour.misfits(driver.app) == ["off its panel: wide"]
    monkeypatch.setattr(driver.scene, "draw", lambda canvas: None)
    monkeypatch.setattr(driver.scene, "prompts", list)
    assert tour.misfits(driver.app) == ["hardly any text"]


@pytest.fixture
def alpha_window(monkeypatch):
    """A window's surface has an alpha channel, as on macOS."""

    class AlphaWindow(pygame.Window):
        surface = pygame.Surface((0, 0))

        def get_surface(self):
            if self.surface.size != (size := super().get_surface().size):
                self.surface = pygame.Surface(size, pygame.SRCALPHA)
            return self.surface

    monkeypatch.setattr(pygame, "Window", AlphaWindow)


def assert_opaque(driver, name):
    driver.app.frame(0)
    assert pygame.surfarray.array_alpha(driver.app.window.get_surface()).min() == 255, name


@pytest.mark.parametrize("chapter", tour.CHAPTERS)
def test_every_screen_is_opaque_and_no_text_clips_or_overlaps(alpha_window, driver, chapter, monkeypatch):
    def uncut(words, pixels, colour, widest):
        """Only the player's own words, which in the tour are Greek, may end in an ellipsis."""
        assert canvas._width(words, pixels) <= widest or "ύ" in words, words
        return render(words, pixels, colour, widest)

    render = canvas._render
    monkeypatch.setattr(canvas, "_render", uncut)
    driver.app.change_setting("reduced_motion", True)
    for name in tour.tour(driver, [chapter]):
        assert_opaque(driver, name)
        assert_tidy(driver, name)


def drawn_text(monkeypatch, draw):
    """Return the size in pixels of each text that `draw` renders."""
    sizes, render = {}, canvas._render
    with monkeypatch.context() as patch:
        patch.setattr(canvas, "_render", lambda words, *rest: (sizes.update({words: rest[0]}), render(words, *rest))[1])
        draw()
    return sizes


def test_text_gives_up_its_growth_before_it_is_narrowed_or_cut():
    pygame.font.init()
    normal, large = (canvas.Canvas(pygame.Surface((1280, 720)), load_theme(theme_names()[0]), one) for one in (1, 1.3))
    words = "Every maze has a perfect run"
    plain, grown = (one.text(words, (0, 50)) for one in (normal, large))
    assert grown.width > 1.25 * plain.width and grown.height > 1.25 * plain.height
    between = large.text(words, (0, 50), width=1.15 * plain.width)
    assert plain.width < between.width <= 1.15 * plain.width and plain.height < between.height < grown.height
    for width in (plain.width + 1, 0.8 * plain.width, 0.3 * plain.width):
        assert large.text(words, (0, 50), width=width) == normal.text(words, (0, 50), width=width)


def main_screens(driver):
    """Give the name of each screen that every player meets, while it is shown."""
    yield "menu"
    driver.play(drawn("S.*#.E", dashes=1), timed=True)
    yield "play"
    driver.tap("escape")
    yield "pause"
    driver.tap("escape")
    driver.skip_to_the_win()
    yield "results"
    driver.tap("f1")
    for page in ("keys", "tiles", "foes"):
        yield f"help on {page}"
        driver.tap("right")
    driver.home()


def test_the_largest_text_size_is_a_quarter_larger_at_once(driver, monkeypatch):
    driver.resize((1280, 720))
    for name in main_screens(driver):
        sizes = []
        for size in (TEXT_SIZES[0], TEXT_SIZES[-1]):
            driver.app.change_setting("text_size", size)
            sizes.append(drawn_text(monkeypatch, lambda: driver.app.frame(0)))
        small = [words for words, pixels in sizes[0].items() if words and pixels <= canvas.Size.BODY]
        assert len(small) > 3, name
        assert [words for words in small if sizes[1].get(words, 99) < 1.25 * sizes[0][words]] == [], name


def test_the_text_size_is_chosen_in_settings_and_kept(driver):
    driver.choose("Settings")
    driver.choose("Text size")
    assert driver.app.store.settings().text_size == 115 == round(100 * driver.app.canvas().growth)
    assert [Settings(text_size=size).text_size for size in (-5, 0, 120, 9000)] == [100, 100, 115, 130]


@pytest.mark.parametrize("language", languages())
def test_no_text_clips_at_the_largest_size(driver, language):
    driver.app.change_setting("language", language)
    driver.app.change_setting("text_size", TEXT_SIZES[-1])
    driver.scene.uncovered()
    driver.resize((800, 600))  # the narrowest shape
    for name in main_screens(driver):
        assert tour.misfits(driver.app) == [], name


@pytest.mark.parametrize("name", ["W" * 400, "迷路" * 50, "مَتاهة \u202e\0\n\U0001f600\udc80", "\u0301", ""], ids=ascii)
def test_no_name_breaks_a_layout(driver, name):
    driver.play(drawn("S.*#.E", dashes=3), timed=True, name=name)
    assert_tidy(driver, "play")
    driver.tap("escape")
    assert_tidy(driver, "pause")
    driver.tap("escape")
    driver.skip_to_the_win()
    assert_tidy(driver, "results")
    driver.tap("escape")
    driver.choose("Records")
    assert_tidy(driver, "records")


def test_reduced_motion_keeps_the_walls_still(driver):
    for reduced in (False, True):
        driver.app.change_setting("reduced_motion", reduced)
        driver.play(drawn("S#...E", dashes=1))
        origins = set()
        driver.steer("r....", lambda origins=origins: origins.add(driver.scene.run_view.board.camera.origin))
        assert (len(origins) == 1) == reduced


def test_cached_drawing_is_bounded_however_far_the_camera_goes(driver):
    board, canvas = Board.of(build(Recipe(width=300, height=300)).maze), driver.app.canvas()
    for place in range(0, 600, 20):
        board.camera.centre = place, place
        with board.showing(canvas, canvas.body):
            assert len(board._layer._chunks) < 100


@pytest.mark.parametrize(("size", "cells"), [((800, 600), 400), ((1281, 721), 70), ((1281, 721), 3), ((2333, 777), 70)])
def test_play_leaves_nothing_of_the_frame_before(driver, size, cells):
    stale = (1, 254, 3)
    driver.app.change_setting("reduced_motion", True)
    driver.resize(size)
    driver.play(build(Recipe(width=cells, height=cells, seed=1, ends="random")))
    for key in ["minus"] * 12 + ["equals"] * 18:
        driver.app.window.get_surface().fill(stale)
        driver.tap(key)
        assert not pygame.mask.from_threshold(driver.app.window.get_surface(), stale, (1, 1, 1)).count()
