from pypdf import PdfReader

from game.core.level import Level
from game.formats.level_file import write_level
from tests.support.maps import drawn


def pages_made(driver, home):
    driver.choose("Make the book")
    (book,) = (home / "books").iterdir()
    return [page.extract_text() for page in PdfReader(book).pages]


def test_a_book_is_made_with_its_title(driver, home):
    driver.choose("Make a book")
    driver.fill_in("Title", "Class 3b")
    cover, *pages = pages_made(driver, home)
    assert "Class 3b" in cover
    assert sum(page.startswith("Maze") for page in pages) == 12


def test_a_book_can_hold_the_players_own_levels(driver, home):
    driver.choose("Make a book")
    driver.focus("Contents")
    driver.tap("right")
    driver.choose("Make the book")
    assert "no levels" in driver.app.feedback.toast
    (home / "levels").mkdir()
    (home / "levels" / "mine.toml").write_text(write_level(Level("Mine", drawn("S*E"))))
    assert "Mine" in pages_made(driver, home)[1]


def test_a_count_is_offered_only_for_new_mazes(driver, home):
    driver.choose("Make a book")
    driver.focus("Contents")
    driver.tap("right", "down", "right", "up", "right", "down", "left")
    assert sum(page.startswith("Maze") for page in pages_made(driver, home)) == 8
