import subprocess
import sys

from game.storage.levels.drafts import Drafts
from tests.storage.saves import opened

EDITOR = """
from game.storage.levels.drafts import Drafts
from game.storage.save.store import Store
drafts = Drafts(store := Store())
drafts.keep("key", "text")
print(store.flush(), flush=True)
input()
"""


def test_a_draft_is_its_windows_until_that_is_killed_and_then_one_later_windows(home):
    with subprocess.Popen([sys.executable, "-c", EDITOR], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        with opened() as store:
            second, third, fourth = Drafts(store), Drafts(store), Drafts(store)
            assert second.kept() == {}
            first.kill()
            first.wait()
            assert [second.kept(), third.kept(), fourth.kept()] == [{}, {"key": "text"}, {}]
            third.close()
    assert not list((home / "locks").iterdir())


def test_where_no_lock_can_be_made_a_draft_is_still_offered(home):
    with opened() as store:
        (home / "locks").touch()
        Drafts(store).keep("key", "text")
        assert Drafts(store).kept() == {"key": "text"}
