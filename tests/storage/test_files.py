import contextvars
import errno
import os
import threading

import pytest

from game.core.model.errors import CancelledError, MazeError, cancel_token
from game.storage import files


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_bytes(b"old")
    return path


def failing(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(old, monkeypatch, step):
    monkeypatch.setattr(os, step, failing(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(MazeError, match=r"maze\.txt: No space left"):
        files.write_file(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


def test_so_does_an_interrupted_one(old, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        files.write_file(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


def test_a_read_only_file_is_not_replaced(old):
    old.chmod(0o444)
    if os.access(old, os.W_OK):
        pytest.skip("this user may write anything")
    with pytest.raises(MazeError, match="read-only"):
        files.write_file(old, b"new")
    assert old.read_bytes() == b"old"


@pytest.mark.skipif(os.name == "nt", reason="links and modes are those of POSIX")
def test_a_link_stays_a_link_and_a_private_file_private(old):
    old.chmod(0o600)
    link = old.with_name("link.txt")
    link.symlink_to(old)
    files.write_file(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_a_file_past_the_limit_is_refused(old, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 2)
    with pytest.raises(MazeError, match="past the limit"):
        files.read_file(old)


@pytest.mark.parametrize("name", ["maze.txt", "new.txt"])
def test_a_save_that_is_cancelled_half_way_is_not_written(old, monkeypatch, name):
    cancelled, job = threading.Event(), contextvars.copy_context()
    job.run(cancel_token.set, cancelled.is_set)
    monkeypatch.setattr(os, "fsync", lambda _: cancelled.set())
    with pytest.raises(CancelledError):
        job.run(files.write_file, old.with_name(name), b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]
