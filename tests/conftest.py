import gc
import os

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or idle threads spin in each process that is started


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One worker more than there are cores uses the time in which a save file waits for the disk."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """The collector need not walk all the modules and tests again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MAZEDASH_HOME", str(folder))
    return folder


@pytest.fixture
def heard(driver, monkeypatch):
    """The cues that the game has played."""
    cues = []
    monkeypatch.setattr(driver.app.feedback, "play", lambda cue, pitch=0: cues.append(cue))
    return cues
