import pytest

from tests.tools.monkey import monkey


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(tmp_path, seed):
    files = tmp_path / "files"
    files.mkdir()
    assert len(monkey(1000, seed, files)) >= 5
