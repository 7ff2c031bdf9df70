import random

import pytest

from game.core.edit.areas import Box, moved, resized
from game.core.edit.draft import Draft
from game.core.edit.patrols import repeats_too_late, with_routes_fitted, with_sentry
from game.core.edit.tools import TOOLS, EditorState, Shape
from game.core.model.errors import MazeError
from game.formats.drawn_level import write_draft
from game.formats.level_file import read_draft, read_level


def draft_of(text):
    return Draft("Test", tuple(text.split()))


def outcome(make_maze):
    try:
        return make_maze().fingerprint
    except MazeError as error:
        return str(error)


@pytest.mark.parametrize(
    ("size", "rows"),
    [
        ((7, 5), "####### #S....# #.#.#.# #*.E..# #######"),
        ((5, 7), "##### #S..# #.#.# #*.E# #.#.# #...# #####"),
        ((4, 4), "#### #SE# #.## ####"),
    ],
)
def test_the_outer_wall_moves_with_the_edge_and_a_cut_off_exit_comes_inside(size, rows):
    assert resized(draft_of("##### #S..# #.#.# #*.E# #####"), *size) == draft_of(rows)


def test_a_maze_with_no_outer_wall_grows_by_floor():
    assert resized(draft_of("S# .E"), 3, 3) == draft_of("S#. .E. ...")


def test_a_selection_covers_anything_but_an_end():
    draft = draft_of("S*~.aE")
    assert moved(draft, Box(1, 0, 2, 0), Box(4, 0, 5, 0)) == draft_of("S...*E")
    assert moved(draft, Box(0, 0, 0, 0), Box(5, 0, 5, 0)) == draft


@pytest.mark.parametrize("seed", range(20))
def test_any_routes_can_be_made_to_fit_and_keep_their_tiles(seed):
    rng, draft = random.Random(seed), draft_of("SE" + "." * 48 + (" " + "." * 50) * 6)
    for y in range(1, rng.randint(3, 7)):
        draft = with_sentry(draft, [(x, y) for x in range(rng.randint(1, 40))])
    fitted = with_routes_fitted(draft)
    assert not repeats_too_late(fitted)
    assert list(map(set, fitted.maze().sentries)) == [set(patrol[:31]) for patrol in draft.sentries]


@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_drawn_reopens_whole_and_reads_as_a_level_only_if_it_is_one(seed):
    rng, editing = random.Random(seed), EditorState(blank := Draft.blank(5, 4))
    for _ in range(60):
        editing.pick_tool(rng.choice(list(TOOLS)))
        if rng.random() < 0.4:
            editing.pick_shape(rng.choice(list(Shape)))
        for _ in range(2):
            first, last = (tuple(map(rng.randrange, editing.draft.size)) for _ in range(2))
            editing.begin_stroke(first, erasing=rng.random() < 0.1)
            editing.extend_stroke(last)
            editing.end_stroke()
        if rng.random() < 0.1:
            editing.change(resized(editing.draft, rng.randint(5, 14), rng.randint(5, 14)))
        draft, text = editing.draft, write_draft(editing.draft)
        assert (len(draft.places("S")), read_draft(text)) == (1, draft)
        assert outcome(lambda text=text: read_level(text).source) == outcome(draft.maze)
    for _ in range(200):
        editing.undo()
    assert editing.draft == blank


def test_a_comment_is_told_from_a_wall_and_from_a_name():
    text = '# top\nformat = 1\nname = "a \\" # b" # side\ngrid = """\n#SE#\n"""\n'
    assert read_draft(text).comments == ("# top", "# side")
