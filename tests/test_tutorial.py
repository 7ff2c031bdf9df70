"""Runs the code of the tutorial and of the page on bots, and checks what they say it prints."""

import re
import shlex

import pytest

from game.cli import main
from tests.support.tutorial import blocks, search_files


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for name, code in search_files().items():
        (tmp_path / name).write_text(code, "utf-8")


def test_the_marks_are_those_shown(capsys):
    shown = re.findall(r"^\$ mazedash (mark .*)\n([^$]*)", "".join(blocks("tutorial.md", "console")), re.M)
    assert len(shown) == 3
    for command, table in shown:
        main(shlex.split(command))
        assert capsys.readouterr().out == table


@pytest.mark.parametrize("page", ["tutorial.md", "bots.md"])
def test_the_scripts_print_what_they_say(page, capsys):
    (script,) = set(blocks(page, "python")) - set(search_files().values())
    exec(script, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print.*  # (.*)", script)
