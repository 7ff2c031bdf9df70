import gzip

import pytest

from game.core.model.errors import MazeError
from game.formats.any_file import read_any

MAZE = "Café\n#####\n#S.E#\n#####\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\0\0\0", "ZIP archive"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC and AVIF"),
        (b"\0\0\0\x1cftypavif\0\0\0\0", "HEIC and AVIF"),
        (b"%PDF-1.4\n", "PDF"),
        (b"\0\0\0\x18ftypmp42\0\0\0\0", "binary file"),
        (gzip.compress(MAZE.encode(), mtime=0), "binary file"),
        (bytes(100), "binary file"),
    ],
)
def test_a_binary_file_is_not_told_to_change_its_encoding(data, cause):
    with pytest.raises(MazeError, match=cause) as refusal:
        read_any(data, "maze")
    assert "UTF" not in str(refusal.value)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_text_in_another_encoding_is_told_to(encoding):
    with pytest.raises(MazeError, match="save it again as UTF-8"):
        read_any(MAZE.encode(encoding), "maze")
