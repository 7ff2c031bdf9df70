import pytest

from game.formats.toml_table import comments_in, read_table


@pytest.mark.parametrize("inside", ["#.#", '#"#""#', r'#\"""#', r"#\\", '#""'])
def test_a_double_quoted_grid_ends_where_toml_ends_it(inside):
    dots = "." * 40
    text = f'grid = """\n{dots}\n{inside}"""  # a note\nname = "x"'
    assert read_table(text)["name"] == "x"
    assert comments_in(text) == ("# a note",)
