"""The ways in which a level arrives from outside: a command, a dropped file, a pasted code, a game left half way."""

import json
from functools import partial
from pathlib import Path

from game.core.level import Level, build
from game.core.model.errors import MazeError
from game.core.play.run import Run
from game.core.play.rush import Rush
from game.core.play.solved_level import SolvedLevel, prepare
from game.formats.replay import read_replay
from game.storage.campaign import campaign
from game.storage.library import open_file
from game.ui.app import App
from game.ui.scenes.menu.opened_level import OpenedLevel
from game.ui.scenes.play.play import Mode, Play, start_play
from game.ui.scenes.play.replay import Replay
from game.ui.scenes.play.rush import RushPlay
from game.ui.shell.loading import Loading, load
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import pasted_recipe


def open_dropped(app: App, path: Path) -> None:
    """What was on screen is left only once the file has proved good."""

    def show(opened: tuple[Level, Run | None]) -> None:
        level, run = opened
        app.unwind(keep=1, then=lambda: app.push(Replay(app, level, run) if run else OpenedLevel(app, level)))

    if isinstance(app.scene, Loading):
        app.pop(fade=False)  # of several files dropped at once, the last is opened
    app.scene.interrupt()
    load(app, f"Opening {path.name}", lambda: open_file(path), show)


def open_pasted_code(app: App) -> None:
    load(app, "Carving", partial(build, pasted_recipe()), lambda level: app.push(OpenedLevel(app, level)))


def open_to_play(app: App, level: Level, timed: bool) -> None:
    """From the command line. A campaign level leads on to the next, as it does from the menu."""
    ids = (level_id for level_id, file in campaign().items() if file.source in (level.recipe, level.maze))
    start_play(app, level, Mode(timed, next(ids, "")))


def resume(app: App) -> None:
    if not (left_off := app.store.suspended()):
        raise MazeError("another window has finished that game")

    def work() -> tuple[SolvedLevel, Run]:
        level, run = read_replay(left_off.replay)
        return prepare(level), run

    def scene(solved: SolvedLevel, run: Run) -> Scene:
        try:
            mode = json.loads(left_off.mode)
            if "rush" in mode:
                return RushPlay(app, solved, mode["seed"], Rush(**mode["rush"]), run, mode["tried"])
            return Play(app, solved, Mode(**mode["play"]), run)
        except (KeyError, TypeError, json.JSONDecodeError) as error:
            raise MazeError("the game that was left half way is damaged") from error

    load(app, f"Opening {left_off.name}", work, lambda ready: app.push(scene(*ready)))
