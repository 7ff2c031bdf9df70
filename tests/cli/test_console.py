import io
import re
import threading

import pytest

from game.cli import console


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.has_two_dots = threading.Event()

    def isatty(self):
        return True

    def flush(self):
        if ".." in self.getvalue():
            self.has_two_dots.set()


def test_slow_work_shows_dots_and_ends_their_line_before_an_error(monkeypatch):
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    monkeypatch.setattr(console, "DOT_SECONDS", 0.001)
    with pytest.raises(KeyError), console.showing_progress("Opening"):
        raise KeyError(terminal.has_two_dots.wait(30))
    assert re.fullmatch(r"Opening\.{2,}\n", terminal.getvalue())


def test_quick_work_shows_nothing(monkeypatch):
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    monkeypatch.setattr(console, "DOT_SECONDS", 30)
    with console.showing_progress("Opening"):
        pass
    assert terminal.getvalue() == ""
