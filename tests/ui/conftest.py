import random
from functools import cache

import pytest

from game.core.generate.make import make_maze
from game.core.modes.hunt_rounds import hunt_level
from game.ui.jobs import Job
from tests.support.driver import Driver

_make_maze, _hunt_level = cache(make_maze), cache(hunt_level)


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    """Each maze is made once for all the tests, and most frames that nobody looks at are not drawn."""
    monkeypatch.setattr("game.core.generate.make.make_maze", _make_maze)
    monkeypatch.setattr("game.core.modes.hunt_rounds.hunt_level", _hunt_level)
    monkeypatch.setattr(Driver, "draws_every", 15)  # which comes round to each of a tick's four frames


@pytest.fixture(autouse=True)
def _repeatable(monkeypatch):
    """Fresh seeds are the same each time, and a job is done by its first poll, however busy the machine."""
    rng = random.Random(0)
    monkeypatch.setattr("secrets.randbelow", rng.randrange)
    monkeypatch.setattr("secrets.randbits", rng.getrandbits)
    poll = Job.poll
    monkeypatch.setattr(Job, "poll", lambda job, patience=None: poll(job, 600))


@pytest.fixture
def driver(home):
    driver = Driver((800, 600))
    driver.app.change_setting("muted", True)  # composing music would only slow the tests
    yield driver
    driver.close()
