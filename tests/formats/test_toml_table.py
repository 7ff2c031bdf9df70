import pytest

from game.core.model.errors import MazeError
from game.formats.toml_table import comments_in, read_table


@pytest.mark.parametrize("inside", ["#.#", '#"#""#', r'#\"""#', r"#\\", '#""'])
def test_a_double_quoted_grid_ends_where_toml_ends_it(inside):
    dots = "." * 40
    text = f'grid = """\n{dots}\n{inside}"""  # a note\nname = "x"'
    assert read_table(text)["name"] == "x"
    assert comments_in(text) == ("# a note",)


@pytest.mark.parametrize("line", ["{} = 1", "[{}]", "x = {{ y = 1, {} = 1 }}"])
@pytest.mark.parametrize("part", ["a", ' "a.b" ', "'a'"])
def test_a_very_long_dotted_key_is_refused_before_it_is_parsed(line, part):
    with pytest.raises(MazeError, match="limit of 100 parts"):
        read_table(line.format(".".join([part] * 101)))


def test_a_walled_row_of_things_and_floor_is_no_dotted_key():
    row = "#" + "_." * 500 + "#"
    assert read_table(f"grid = '''\n{row}'''")["grid"] == row
