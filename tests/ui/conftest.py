import pytest

from tests.driver import Driver


@pytest.fixture
def driver(home):
    driver = Driver((800, 600))
    driver.app.change_setting("muted", True)  # composing music would only slow the tests
    yield driver
    driver.close()
