import random
from itertools import count
from types import SimpleNamespace

import pytest

from tests.driver import Driver


@pytest.fixture(autouse=True)
def _repeatable(monkeypatch):
    """Fresh seeds are the same each time, and a job's slice is a number of steps, however busy the machine."""
    dice = random.Random(0)
    monkeypatch.setattr("secrets.randbelow", dice.randrange)
    monkeypatch.setattr("secrets.randbits", dice.getrandbits)
    monkeypatch.setattr("game.ui.jobs.time", SimpleNamespace(perf_counter=count(0, 0.0001).__next__))


@pytest.fixture
def driver(home):
    driver = Driver((800, 600))
    driver.app.change_setting("muted", True)  # composing music would only slow the tests
    yield driver
    driver.close()
