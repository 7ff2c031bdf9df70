import random

import pytest

from game.ui.jobs import Job
from tests.support.driver import Driver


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
