import pytest
from PIL import Image, ImageDraw

from game.core.generate.recipe import Recipe
from game.core.model.errors import MazeError
from game.storage.levels.library import with_shape


def shaped(path):
    return with_shape(Recipe(width=3, height=2), str(path)).shape


@pytest.mark.parametrize(
    ("mode", "paper", "ink", "suffix"),
    [
        ("L", 255, 0, "png"),
        ("RGB", "white", "red", "jpg"),
        ("RGB", "white", "orange", "gif"),
        ("RGBA", (0, 0, 0, 0), "black", "png"),
        ("L", 110, 20, "bmp"),
    ],
)
def test_the_dark_part_of_a_picture_is_inside(tmp_path, mode, paper, ink, suffix):
    image = Image.new(mode, (90, 80), paper)
    ImageDraw.Draw(image).polygon([(0, 0), (30, 0), (30, 40), (90, 40), (90, 80), (0, 80)], ink)
    image.save(path := tmp_path / f"Boot.{suffix}")
    assert shaped(path) == ("#..", "###")


def test_a_name_needs_no_file():
    assert (shaped("Heart"), shaped("word:Hi"), shaped("")) == ("heart", "word:hi", "")


def test_a_blank_damaged_or_missing_picture_is_refused_by_name(tmp_path):
    Image.new("L", (9, 9), 255).save(tmp_path / "blank.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "blank.png").read_bytes()[:40])
    for name, cause in {"blank.png": "is empty", "cut.png": "damaged", "hart": "the shapes are ring"}.items():
        with pytest.raises(MazeError, match=f"{name}.*{cause}"):
            shaped(tmp_path / name)
