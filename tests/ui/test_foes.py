"""How the foes, power and knockouts look and sound."""

from dataclasses import replace
from itertools import combinations, pairwise, product

import numpy as np
import pygame
import pytest

from game.core.level import Level
from game.core.model.foes import FOE_KINDS, GUARD_REACH
from game.core.model.rules import POWER_TICKS
from game.core.run.closeness import tiles_within
from game.core.run.run import Run
from game.ui.actors.power import WARNING_TICKS, power_cue
from game.ui.board.preview import Preview
from game.ui.look import sprites
from game.ui.look.canvas import Canvas
from game.ui.look.sprites import FOE_LOOKS, Mood
from game.ui.look.theme import load_theme
from game.ui.sound.cues import Cue
from tests.support.maps import drawn

KINDS = list(FOE_KINDS.values())
POSTS = """
    #####################
    #S.................*#
    #.#########.#######.#
    #.#*#.......#...G...#
    #.#.#.#######.#####.#
    #..................E#
    #####################
"""


def grey(picture):
    field = pygame.Surface((60, 60))
    field.blit(picture, picture.get_rect(center=(30, 30)))
    return pygame.surfarray.array3d(field).max(axis=2).astype(int)


def play_out(driver, commands):
    driver.steer(commands)
    driver.until(lambda: driver.scene.run_view.state.tick >= len(commands) or driver.scene.run_view.state.ending)


def test_each_kind_has_its_own_outline_footprint_and_sound_at_the_smallest_size():
    pygame.font.init()
    theme = load_theme("high-contrast")
    for a, b in combinations(KINDS, 2):
        bodies = [grey(sprites.foe(kind, 18, theme, Mood.RECOVERING)) > 90 for kind in (a, b)]
        prints = [grey(sprites.footprint(kind, 14, theme, "R")) > 90 for kind in (a, b)]
        assert (bodies[0] != bodies[1]).sum() > 60 and (prints[0] != prints[1]).sum() > 12, (a.name, b.name)
        assert FOE_LOOKS[a].alert != FOE_LOOKS[b].alert
    for kind in KINDS:
        dangerous, frightened = (grey(sprites.foe(kind, 18, theme, mood)) for mood in (Mood.HUNTING, Mood.FRIGHTENED))
        assert (abs(dangerous - frightened) > 50).sum() > 100


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_foe_walks_its_footprints_and_is_named_when_it_catches(driver, heard, kind):
    maze = drawn(f"E.S....#\n####...#\n####..{kind.glyph}#")
    driver.play(maze)
    shown = [tile for tile, _, _ in driver.scene.run_view.foes[0].footprints()]
    walked = list(dict.fromkeys(state.foes.tiles[0] for state in Run(maze, "." * 99).states))
    assert len(shown) >= 3 and shown == walked[1 : len(shown) + 1]
    driver.tap("right")
    driver.until(lambda: driver.scene.run_view.state.caught)
    assert driver.scene.banner().startswith(f"Caught by the {kind.name}!")
    assert FOE_LOOKS[kind].alert in heard


def test_a_minotaur_behind_a_wall_fumes_once(driver, heard):
    driver.play(drawn("S.#.M\n.####\n....E"))
    driver.tap("right")
    driver.wait(1.5)
    assert (driver.scene.run_view.foes[0].mood, heard.count(Cue.MINOTAUR_SNORTS)) == (Mood.STUMPED, 1)


def test_the_lit_floor_is_where_the_rules_make_a_guard_give_chase():
    maze = drawn(POSTS)
    terrain, floor = maze.terrain(False), [(int(x), int(y)) for y, x in np.argwhere(~maze.walls)]
    for guard, runner in product(floor[::5], floor):
        assert (runner in tiles_within(terrain, guard, GUARD_REACH)) == terrain.is_within(guard, runner, GUARD_REACH)


def test_a_guard_shows_its_post_and_whistles_only_when_the_runner_is_in_reach(driver, heard):
    driver.play(drawn(POSTS, pace=8))
    guard = driver.scene.run_view.foes[0]
    play_out(driver, "RR")
    assert (guard.post, guard.mood, Cue.GUARD_WHISTLES in heard) == ((3, 3), Mood.WATCHING, False)
    driver.scene.live.plan.extend("R" * 16)
    driver.until(lambda: Cue.GUARD_WHISTLES in heard)
    assert driver.scene.run_view.state.at in guard.reach


def test_a_frightened_guard_shows_the_gem_under_it(driver, monkeypatch):
    driver.play(drawn("ESP..G*", pace=2))
    view, sizes, thing = driver.scene.run_view, set(), sprites.thing
    play_out(driver, "R")
    driver.until(lambda: view.state.foes.tiles == ((6, 0),))
    driver.frames(2)
    monkeypatch.setattr(
        sprites,
        "thing",
        lambda glyph, size, *rest, **more: (sizes.add((glyph, size)), thing(glyph, size, *rest, **more))[1],
    )
    view.foes[0].draw(view.board, view._theme, False, pygame.Vector2())
    assert view.foes[0].mood is Mood.FRIGHTENED and [glyph for glyph, _ in sizes] == ["*"]


@pytest.mark.parametrize("stride", [1, 3])
def test_power_warns_three_times_and_then_ends_even_in_mud(stride):
    powers = [*range(POWER_TICKS, 0, -stride), 0]
    cues = [cue for pair in pairwise(powers) if (cue := power_cue(*pair))]
    assert cues == [Cue.POWER_WANES] * 3 + [Cue.POWER_ENDS]
    assert power_cue(WARNING_TICKS, POWER_TICKS - 1) is None


def test_foes_are_frightened_then_recovering_then_dangerous(driver):
    driver.play(drawn("SP.E#...W"))
    view, moods = driver.scene.run_view, []
    play_out(driver, "R")
    while view.state.tick <= POWER_TICKS + 1:
        moods.append(view.foes[0].mood)
        driver.app.frame(1 / 16)
    assert list(dict.fromkeys(moods))[:3] == [Mood.FRIGHTENED, Mood.RECOVERING, Mood.HUNTING]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_knockouts_rise_in_pitch_fling_the_foe_and_are_undone_by_a_rewind(driver, monkeypatch, reduced_motion):
    played = []
    monkeypatch.setattr(driver.app.feedback, "play", lambda cue, pitch=0: played.append((cue, pitch)))
    driver.play(drawn("E#######\nSP.H.M..", pace=8))
    view = driver.scene.run_view
    view._settings = replace(view._settings, reduced_motion=reduced_motion)
    play_out(driver, "RRRRR")
    assert ([pitch for cue, pitch in played if cue is Cue.KNOCKOUT], view.foes) == ([0, 2], [])
    assert sum(bool(thrown.velocity) for thrown in view._effects._thrown) == (0 if reduced_motion else 2)
    driver.tap("z")
    driver.until(lambda: len(view.foes) == 2)


def test_foes_on_one_tile_are_drawn_apart(driver):
    driver.play(drawn("E#######\nSP#.HMG.", pace=2))
    play_out(driver, "R")
    driver.wait(1)
    pack = driver.scene.run_view.foes
    assert len({foe.way[0] for foe in pack}) == 1
    assert all(a.aside(pack).distance_to(b.aside(pack)) > 0.4 for a, b in combinations(pack, 2))


def test_a_preview_shows_each_kind_of_foe_in_its_own_way(driver):
    def preview(glyph):
        canvas = Canvas(pygame.Surface((250, 180), depth=32), driver.app.canvas().theme)
        Preview(Level("", drawn(f"S..{glyph}..E"))).draw(canvas, pygame.FRect(0, 0, canvas.width, canvas.height))
        return pygame.image.tobytes(canvas.surface, "RGB")

    assert len({preview(glyph) for glyph in (".", *FOE_KINDS)}) == 1 + len(KINDS)
