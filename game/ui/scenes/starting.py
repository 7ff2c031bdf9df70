"""Opens the play scene, after making and solving the level behind a loading screen."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from game.core.i18n import tr
from game.core.modes.level_mode import with_daily_mode
from game.core.modes.mode import ArcadeMode, Mode
from game.core.modes.registry import ArcadeInfo
from game.core.run.run import Run
from game.core.run.solved_level import LevelSource, SolvedLevel, prepare_to_play
from game.storage.levels.level_names import shown_name
from game.storage.records.autosave import summary
from game.storage.records.games import restore_game, saved_game_key
from game.storage.records.pars import save_par
from game.storage.records.progress import note_played
from game.storage.save.rows import SavedGame
from game.storage.today import today
from game.ui.scenes.arcade.arcade import Arcade
from game.ui.scenes.play.play import Play
from game.ui.shell import destinations as to
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Shell, Show
from game.ui.widgets.rows import Button

_Loaded: TypeAlias = tuple[SolvedLevel, Mode, Run | None]


class ResumeOffer(Dialog):
    """Asks before a new game replaces one that was left half way."""

    def __init__(self, shell: Shell, game: SavedGame, resume: Callable[[], None], restart: Callable[[], None]) -> None:
        title, time = summary(game)
        mode = "" if title in game.name else tr(title)  # an arcade game is named after its mode
        words = "  ·  ".join(filter(None, [shown_name(game.name), mode, time]))
        rows = [Button(tr("Continue"), self.close_then(resume)), Button(tr("Start again"), self.close_then(restart))]
        super().__init__(shell, tr("You left a game here"), words, rows, tr("Starting again replaces that game."))


def start_play(shell: Shell, game: to.Play, show: Show) -> None:
    """Open a new game, after offering to resume any that it would replace."""

    def begin(loaded: _Loaded) -> None:
        show(_scene(shell, *loaded, game.friend))

    def offer_or_begin(loaded: _Loaded) -> None:
        solved, mode, _ = loaded
        if mode.config.can_continue and (suspended := shell.store.suspended_in(saved_game_key(mode, solved.level))):
            on_resume = partial(resume, shell, suspended, show, game.friend)
            shell.stack.push(ResumeOffer(shell, suspended, on_resume, partial(begin, loaded)))
        else:
            begin(loaded)

    note_played(shell.store, game.mode.level_id)
    label = tr("Making the maze, and proving its par")
    shell.stack.load(label, partial(_load, game.mode, game.source), offer_or_begin)


def start_arcade(shell: Shell, info: ArcadeInfo, show: Show) -> None:
    mode = info.mode_class(secrets.randbits(32))
    start_play(shell, to.Play(mode.first_level, mode), show)


def resume(shell: Shell, suspended: SavedGame, show: Show, friend: Run | None = None) -> None:
    def on_resume(loaded: _Loaded) -> None:
        solved, mode, _ = loaded
        if (
            slot := saved_game_key(mode, solved.level)
        ) != suspended.key:  # the first release kept a Rush under its maze
            shell.store.suspend(suspended._replace(key=slot))
            shell.store.forget_suspended(suspended.key)
        note_played(shell.store, mode.level_id)
        show(_scene(shell, *loaded, friend))

    shell.stack.load(
        tr("Opening {name}", name=shown_name(suspended.name)), lambda: _load(*restore_game(suspended)), on_resume
    )


def _scene(shell: Shell, solved: SolvedLevel, mode: Mode, run: Run | None, friend: Run | None) -> Play:
    if solved.par and shell.store.has_won(solved.level.maze):
        save_par(shell.store, solved.level.maze.fingerprint, solved.par)
    return Arcade(shell, solved, mode, run) if isinstance(mode, ArcadeMode) else Play(shell, solved, mode, run, friend)


def _load(mode: Mode, source: LevelSource, run: Run | None = None) -> _Loaded:
    day, solved = today(), prepare_to_play(source)
    return solved, with_daily_mode(mode, solved.level, day), run
