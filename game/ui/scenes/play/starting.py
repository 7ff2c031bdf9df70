"""The ways into the play scene. Each makes the maze and proves its par first."""

import secrets
from functools import partial

from game.core.model.errors import MazeError
from game.core.play.mode import Mode
from game.core.play.run import Run
from game.core.play.rush_mode import RushMode, rush_level
from game.core.play.solved_level import LevelSource, SolvedLevel, prepare
from game.core.words import tr
from game.storage.games import resumed
from game.storage.progress import has_fog_lifted
from game.ui.scenes.play.play import Play
from game.ui.shell import destinations as to
from game.ui.shell.scene import Shell, Show


def start_play(shell: Shell, game: to.Play, show: Show) -> None:
    shell.stack.load(
        tr("Making the maze, and proving its par"),
        partial(_ready, game.mode, game.source),
        lambda ready: show(Play(shell, *ready, friend=game.friend)),
    )


def start_rush(shell: Shell, show: Show) -> None:
    seed = secrets.randbits(32)
    start_play(shell, to.Play(partial(rush_level, seed, 0), RushMode(seed)), show)


def resume(shell: Shell, show: Show) -> None:
    if not (left_off := shell.store.suspended()):
        raise MazeError(tr("another window has finished that game"))
    label = tr("Opening {name}", name=left_off.name)
    shell.stack.load(label, lambda: _ready(*resumed(left_off)), lambda ready: show(Play(shell, *ready)))


def _ready(mode: Mode, source: LevelSource, run: Run | None = None) -> tuple[SolvedLevel, Mode, Run | None]:
    solved = prepare(source)
    return solved, mode.with_fog_lifted() if has_fog_lifted(solved.level) else mode, run
