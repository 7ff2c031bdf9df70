import contextlib
import random
import struct
import warnings
import zipfile

import pytest

from game.core.model.errors import MazeError
from game.formats import pack_archive
from game.storage.levels import packs
from game.storage.levels.library import open_level, open_levels
from game.storage.levels.packs import read_pack
from tests.support.drawing import make_pack


def level(name):
    return f"format = 1\nname = '{name}'\ngrid = '''\nS.E\n'''\n"


def archive(path, entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as file, warnings.catch_warnings(action="ignore"):
        for name, text in entries:
            file.writestr(name, text)
    return path


def names(path):
    return [opened.name for _, opened in open_levels([str(path)])]


def patched(path, offset, layout, value):
    """Change a field of the first entry in the archive's directory."""
    data = bytearray(path.read_bytes())
    struct.pack_into(layout, data, data.index(b"PK\x01\x02") + offset, value)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("top", ["", "Class 4/", "./", "Class 4\\", "../../", "/", "C:\\levels\\"])
def test_an_archive_as_people_make_it_opens_like_a_clean_one(tmp_path, top):
    entries = [
        (f"{top}10.toml", level("Ten").replace("\n", "\r\n")),
        (f"{top}2.TOML", "\ufeff" + level("Two")),
        (f"{top}1.toml", f"```toml\n{level('One')}```"),
        (f"{top}README.txt", "Have fun!"),
        (f"{top}search.py", "raise SystemExit"),
        (f"{top}old.toml/", ""),
        (f"{top}.trash/3.toml", level("Deleted")),
        (f"__MACOSX/{top}._1.toml", "\0\5\26\7"),
    ]
    assert names(archive(tmp_path / "pack.ZIP", entries)) == ["One", "Two", "Ten"]
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == ["pack.ZIP"]


def test_folders_play_in_order_and_entries_of_one_name_are_all_kept(tmp_path):
    entries = [
        ("w10/1.toml", level("D")),
        ("w2/1.toml", level("B")),
        ("w2/1.toml", level("C")),
        ("w1/9.toml", level("A")),
    ]
    assert names(archive(tmp_path / "pack.zip", entries)) == list("ABCD")


def test_a_written_archive_keeps_its_order(tmp_path):
    order = [f"{number}" for number in range(120, 0, -1)]
    (tmp_path / "a.zip").write_bytes(pack_archive.write_archive([(name, level(name).encode()) for name in order]))
    assert names(tmp_path / "a.zip") == order


@pytest.mark.parametrize(
    "entries",
    [
        [("a.toml", "#" * (2**20 + 1))],
        [(f"{number}.toml", "") for number in range(501)],
        [(f"{number}", "") for number in range(10_001)],
    ],
    ids=["size", "levels", "entries"],
)
def test_an_archive_past_a_limit_is_refused_before_it_is_unpacked(tmp_path, monkeypatch, entries):
    path = archive(tmp_path / "big.zip", entries)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(MazeError, match=r"big\.zip: a pack holds at most"):
        read_pack([path])


def test_an_entry_that_is_larger_than_it_claims_is_refused(tmp_path):
    path = archive(tmp_path / "a.zip", [("a.toml", level("A") + "#" * 2**22)])
    with pytest.raises(MazeError, match="damaged"):
        read_pack([patched(path, 24, "<I", len(level("A")))])


def test_a_password_and_an_unusual_compression_are_named(tmp_path):
    with pytest.raises(MazeError, match="password"):
        read_pack([patched(archive(tmp_path / "a.zip", [("a.toml", level("A"))]), 8, "<H", 1)])
    with pytest.raises(MazeError, match="Deflate"):
        read_pack([archive(tmp_path / "b.zip", [("a.toml", level("A"))], zipfile.ZIP_BZIP2)])


def test_damage_gives_a_message_or_the_true_content(tmp_path):
    data, rng = pack_archive.write_archive([("a", level("A").encode())]), random.Random(1)
    for _ in range(2000):
        damaged = bytearray(data)
        for _ in range(rng.randint(1, 3)):
            damaged[rng.randrange(len(data))] = rng.randrange(256)
        with contextlib.suppress(MazeError):
            assert all(found == level("A").encode() for _, found in pack_archive.read_archive(bytes(damaged)))


@pytest.mark.parametrize(
    ("module", "limit", "most"),
    [
        (pack_archive, "MAX_ENTRIES", 4),
        (pack_archive, "MAX_LEVELS", 3),
        (pack_archive, "MAX_MIB", 0),
        (packs, "MAX_SECONDS", -1),
        (packs, "MAX_TILES", -1),
    ],
)
def test_a_folder_past_a_limit_is_refused(tmp_path, monkeypatch, module, limit, most):
    monkeypatch.setattr(module, limit, most)
    with pytest.raises(MazeError, match=r"Class 4: .*(holds at most|too large)"):
        read_pack([make_pack(tmp_path / "Class 4")])


def test_a_folder_with_no_level_is_refused(tmp_path):
    (tmp_path / "inner.toml").mkdir()
    with pytest.raises(MazeError, match="has none"):
        read_pack([tmp_path])
    (tmp_path / "dotted.toml").write_text("a." * 100_000 + "a = 1")
    with pytest.raises(MazeError, match="100 parts joined by dots"):
        read_pack([tmp_path])


def test_a_command_never_passes_over_a_broken_level(tmp_path):
    with pytest.raises(MazeError, match=r"Class 4: 3 broken\.toml: not valid TOML"):
        names(make_pack(tmp_path / "Class 4"))


def test_a_pack_is_not_one_maze_and_a_folder_hides_no_level_id(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(MazeError, match="is a pack"):
        open_level(str(archive(tmp_path / "a.zip", [("a.toml", level("A"))])))
    make_pack(tmp_path / "01-first-steps")
    assert names("01-first-steps") == ["First Steps"]


def test_several_archives_share_one_limit(tmp_path):
    paths = [archive(tmp_path / name, [("a.toml", level("A") + "#" * 600_000)]) for name in ("a.zip", "b.zip")]
    with pytest.raises(MazeError, match="at most 1 MiB"):
        read_pack(paths)
