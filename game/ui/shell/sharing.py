"""Copies or saves what a player can share: a level's code, its picture, a result or a replay."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from game.core.generate.recipe import Recipe
from game.core.i18n import tr
from game.core.level import Level
from game.core.run.medals import Medal, medal_for
from game.core.run.run import Run, clock_text
from game.formats import replay, share_code
from game.storage.files import export, write_file
from game.storage.folder import unused_path
from game.storage.levels.my_levels import REPLAYS
from game.storage.records.daily_results import DailyResult
from game.ui.feedback import Feedback
from game.ui.input import clipboard
from game.ui.input.actions import Action
from game.ui.shell.scene import Shell
from game.ui.widgets.rows import Button, Row
from game.ui.widgets.trophies import MEDAL_NAMES

_EMOJI = {Medal.BRONZE: "🥉", Medal.SILVER: "🥈", Medal.GOLD: "🥇", Medal.PERFECT: "💎"}


def code_rows(feedback: Feedback, level: Level) -> list[Row]:
    if not (code := share_code.code_of(level)):
        return []
    return [Button(tr("Copy share code"), lambda: copy_code(feedback, code), shortcut=Action.COPY)]


def copy_code(feedback: Feedback, code: str) -> None:
    clipboard.copy(code)
    feedback.say(tr("Copied {code}", code=code))


def copy_result(feedback: Feedback, day: date, result: DailyResult, par: int) -> None:
    """Copy a daily maze's first finish. It tells nothing of the route, and claims no medal after help."""
    medal = None if result.helped else medal_for(result.ticks, par)
    parts = [f"{_EMOJI[medal]} {tr(MEDAL_NAMES[medal])}"] if medal else []
    parts += [clock_text(result.ticks), tr("par {time}", time=clock_text(par)), *[tr("assisted")] * result.slow]
    if result.tries:
        story = [tr("First finish, on try {number}", number=result.tries)]
        story.append(tr("with help") if result.helped else tr("no help"))
    else:
        story = [tr("Best time; tries and help were not counted")]
    heading = tr("Maze Dash, daily maze {day}", day=day.isoformat())
    clipboard.copy("\n".join([heading, " · ".join(parts), " · ".join(story)]))
    feedback.say(tr("Copied your result. It does not give the route away."))


def pasted_recipe() -> Recipe:
    return share_code.decode(share_code.find_code(clipboard.paste()))


def save_picture(shell: Shell, level: Level) -> None:
    save_with(shell, unused_path("pictures", level.name, ".png"), lambda path: export(level, path))


def save_replay(shell: Shell, level: Level, run: Run) -> None:
    path = unused_path(REPLAYS, level.name, replay.SUFFIX)
    save_with(shell, path, lambda path: write_file(path, replay.write_replay(level, run).encode()))


def save_with(shell: Shell, path: Path, write: Callable[[Path], str | None]) -> None:
    def saved(note: str | None) -> None:
        shell.feedback.say("  ".join(filter(None, [tr("Saved as {path}", path=path), note])), 8)

    shell.stack.load(tr("Saving"), lambda: write(path), saved)
