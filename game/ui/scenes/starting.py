"""The ways into the play scene. Each makes the maze and proves its par first."""

import secrets
from functools import partial
from typing import TypeAlias

from game.core.i18n import tr
from game.core.modes.arcade import ArcadeMode
from game.core.modes.daily_mode import daily_if_it_is
from game.core.modes.mode import Mode
from game.core.modes.registry import ArcadeInfo
from game.core.run.run import Run
from game.core.run.solved_level import LevelSource, SolvedLevel, prepare_to_play
from game.storage.levels.level_names import shown_name
from game.storage.records.games import resumed, slot_of
from game.storage.records.pars import keep_par
from game.storage.records.progress import note_played
from game.storage.save.rows import Suspended
from game.storage.today import today
from game.ui.scenes.arcade.arcade import Arcade
from game.ui.scenes.play.play import Play
from game.ui.scenes.play.resume_offer import ResumeOffer
from game.ui.shell import destinations as to
from game.ui.shell.scene import Shell, Show

_Ready: TypeAlias = tuple[SolvedLevel, Mode, Run | None]


def start_play(shell: Shell, game: to.Play, show: Show) -> None:
    """Open a new game, after offering to resume any that it would replace."""

    def begin(ready: _Ready) -> None:
        show(_scene(shell, *ready, game.friend))

    def offer_or_begin(ready: _Ready) -> None:
        solved, mode, _ = ready
        if mode.config.can_continue and (left_off := shell.store.suspended_in(slot_of(mode, solved.level))):
            go_on = partial(resume, shell, left_off, show, game.friend)
            shell.stack.push(ResumeOffer(shell, left_off, go_on, partial(begin, ready)))
        else:
            begin(ready)

    note_played(shell.store, game.mode.level_id)
    label = tr("Making the maze, and proving its par")
    shell.stack.load(label, partial(_ready, game.mode, game.source), offer_or_begin)


def start_arcade(shell: Shell, info: ArcadeInfo, show: Show) -> None:
    mode = info.mode_class(secrets.randbits(32))
    start_play(shell, to.Play(mode.first_level, mode), show)


def resume(shell: Shell, left_off: Suspended, show: Show, friend: Run | None = None) -> None:
    def go_on(ready: _Ready) -> None:
        solved, mode, _ = ready
        if (slot := slot_of(mode, solved.level)) != left_off.key:  # the first release kept a Rush under its maze
            shell.store.suspend(left_off._replace(key=slot))
            shell.store.forget_suspended(left_off.key)
        note_played(shell.store, mode.level_id)
        show(_scene(shell, *ready, friend))

    shell.stack.load(tr("Opening {name}", name=shown_name(left_off.name)), lambda: _ready(*resumed(left_off)), go_on)


def _scene(shell: Shell, solved: SolvedLevel, mode: Mode, run: Run | None, friend: Run | None) -> Play:
    if solved.par and shell.store.has_won(solved.level.maze):
        keep_par(shell.store, solved.level.maze.fingerprint, solved.par)
    return Arcade(shell, solved, mode, run) if isinstance(mode, ArcadeMode) else Play(shell, solved, mode, run, friend)


def _ready(mode: Mode, source: LevelSource, run: Run | None = None) -> _Ready:
    day, solved = today(), prepare_to_play(source)
    return solved, daily_if_it_is(mode, solved.level, day), run
