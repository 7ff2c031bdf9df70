"""The race scene: two players on one maze, race after race until they leave."""

import math
from functools import partial
from operator import attrgetter

from pygame import FRect

from game.core.i18n import phrase, tr
from game.core.model.rules import TICKS_PER_SECOND
from game.core.modes.mode import ModeConfig
from game.core.versus.match import PERSON, WINS, Match, PreparedRace
from game.core.versus.race import PLAYERS
from game.storage.levels.my_levels import save_race_replays
from game.storage.records.daily_results import note_help
from game.storage.records.latest_win import keep_latest_win
from game.ui.actors.run_view import RunView
from game.ui.input.actions import ACCEPTING, STEERING, Action, Input, Pointer, Press, Release
from game.ui.look.canvas import CachedLayer, Canvas, Size
from game.ui.look.theme import Colour
from game.ui.scenes.play.pause import PauseMenu
from game.ui.scenes.play.player_controller import PlayerController
from game.ui.scenes.race import banner, panes
from game.ui.scenes.race.players import colour_of, name_of
from game.ui.scenes.race.results import RaceResults
from game.ui.shell.scene import Scene, Shell, Show
from game.ui.shell.setting_rows import movement_row
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Button, Row

_CONFIG = ModeConfig(has_hints=False, has_autopilot=False)
_RESUME_SECONDS, _CHEER_SECONDS = 1.0, 0.8
_KEYS_HEIGHT = 36
_LOADING_LABEL = phrase("Making the maze, and proving its par")


def start_match(shell: Shell, match: Match, show: Show) -> None:
    shell.stack.load(
        tr(_LOADING_LABEL), partial(match.prepared, 0), lambda prepared: show(Racing(shell, match, prepared))
    )


class Racing(Scene):
    """The scene in which the races of a match are run."""

    is_gameplay = True

    def __init__(self, shell: Shell, match: Match, prepared: PreparedRace) -> None:
        super().__init__(shell)
        self.match, self._number = match, 0
        self.for_two = len(match.setup.people) == 2
        self.controllers: list[PlayerController] = []
        self._keys = CachedLayer()
        self._enter(prepared)

    def next_race(self) -> None:
        if self.match.winner is not None:
            self.match.rematch()
        if self._next_races:
            self._start_next(self._next_races[0])
        else:
            self._job.cancel()
            self.stack.load(tr(_LOADING_LABEL), partial(self.match.prepared, self._number + 1), self._start_next)

    def handle(self, event: Input) -> None:
        people = self.match.setup.people
        if event == Press(Action.BACK):
            self.interrupt()
        elif isinstance(event, Press) and event.action in ACCEPTING and self._only_the_computer_is_left:
            self._end()
        elif isinstance(event, Press | Release) and event.action in STEERING and people:
            self.controllers[people[0] if event.player is None else event.player].handle(event)
        elif isinstance(event, Pointer) and people:
            self.controllers[people[-1]].handle(event)

    def interrupt(self) -> None:
        self.stack.push(RacePause(self), fade=False)

    def uncovered(self) -> None:
        self._frozen = _RESUME_SECONDS if self.race.clock > 0 else 0
        for controller in self.controllers:
            controller.resume()

    def update(self, seconds: float) -> None:
        self._job.poll(0)
        if self._frozen:
            self._frozen = max(0, self._frozen - seconds)
            return
        for player, controller in enumerate(self.controllers):
            if self.race.over and not controller.live.run.won:
                continue
            if wait := self.race.wait(player):  # a pause may have changed the speed
                controller.live.countdown = wait / self._ticks_per_second
            controller.update(seconds)
        if self.race.over:
            self._over_for += seconds
            if self._over_for >= _CHEER_SECONDS:
                self._end()
            return
        for player in self.race.advance(seconds * self._ticks_per_second):
            self._put_at_start(player, self.controllers[player])
        self._count_down()
        self.urgent = max(
            self.race.last_call is not None, *(controller.run_view.dread for controller in self.controllers)
        )

    def prompts(self) -> list[Prompt]:
        skip = [Prompt(Action.CONFIRM, tr("Results"))] * self._only_the_computer_is_left
        return [*skip, Prompt(Action.BACK, tr("Pause"))]

    def covers(self, canvas: Canvas) -> FRect:
        return FRect(0, 0, canvas.width, canvas.body.bottom)

    def draw(self, canvas: Canvas) -> None:
        box = canvas.body.move_to(height=canvas.body.height - _KEYS_HEIGHT)
        shared = panes.shares_a_view(self.prepared.solved.level, box)
        (panes.draw_together if shared else panes.draw_apart)(canvas, box, self.controllers)
        count = 1 if self._frozen else _whole_seconds(max(0, -self.race.clock))
        self._banner.draw(canvas, self.match, self.race, count)
        self._draw_captions(canvas, FRect(box.bottomleft, (box.width, _KEYS_HEIGHT)))

    def news(self, player: int) -> str:
        """Return the message for this player, if any."""
        race, lane = self.race, self.race.lanes[player]
        if lane.finish:
            return tr("{name} wins!", name=name_of(self.match.setup, player)) if race.winner == player else tr("Home!")
        if lane.lost_at is not None:
            return tr("Caught! Back to the start") if lane.run.state.caught else tr("No way out! Back to the start")
        if race.last_call is not None:
            return tr("{seconds} s to finish", seconds=_whole_seconds(race.last_call))
        if race.wait(player) and race.clock >= 0 and not lane.earlier:
            return tr("Starts in {seconds}", seconds=_whole_seconds(race.wait(player)))
        return tr("Match point") if race.clock < 0 and self.match.wins[player] == WINS - 1 else ""

    @property
    def _ticks_per_second(self) -> float:
        """Return the game's speed in ticks a second."""
        return TICKS_PER_SECOND * self.settings.speed

    @property
    def _only_the_computer_is_left(self) -> bool:
        people = self.match.setup.people
        return len(people) == 1 and self.race.winner == people[0]

    def _start_next(self, prepared: PreparedRace) -> None:
        self._number += 1
        self._enter(prepared)
        self.stack.back_to(self)

    def _enter(self, prepared: PreparedRace) -> None:
        self.prepared, self.race, self.world = prepared, self.match.race(prepared), prepared.solved.level.world
        note_help(self.store, prepared.solved.level)  # the rival shows a way
        self._banner, self._count = banner.Banner(), 0
        self._frozen = self._over_for = 0.0
        before, self.controllers = self.controllers, [self._new_controller(player) for player in PLAYERS]
        for player in PLAYERS:
            self._put_at_start(player, before[player] if before else None)
        self._next_races: list[PreparedRace] = []
        # If it fails, it is tried again when it is wanted, and the cause is told then.
        self._job = self.jobs.start(
            partial(self.match.prepared, self._number + 1), self._next_races.append, lambda _: None
        )

    def _new_controller(self, player: int) -> PlayerController:
        solved, is_person = self.prepared.solved, self.match.setup.drivers[player] == PERSON
        view = RunView(solved.level, self.settings, self.feedback, audible=is_person, player=player)
        is_down = partial(self.shell.controls.is_down, player=player if self.for_two else None)
        return PlayerController(solved, self.settings, self.feedback, self.jobs, is_down, view)

    def _put_at_start(self, player: int, before: PlayerController | None) -> None:
        controller, timing_model = self.controllers[player], before.live.steering.timing if before else None
        controller.begin(
            self.race.lanes[player].run, _CONFIG, self.race.wait(player) / self._ticks_per_second, timing_model
        )
        controller.run_view.announce()
        if plan := self.prepared.plans[player]:
            controller.live.hand_over(plan.moves)

    def _count_down(self) -> None:
        """Sound the countdowns to the start, to the end of a head start, and to the end of the race."""
        race = self.race
        waits = (race.wait(player) for player in self.match.setup.people if not race.lanes[player].earlier)
        ticks = -race.clock if race.clock < 0 else max(waits, default=0)
        if (count := _whole_seconds(race.last_call or ticks)) != self._count:
            is_off = self._count == 1 and race.last_call is None
            self.feedback.play(Cue.GO if is_off else Cue.COUNT)
            self._count = count
            for player in filter(race.wait, PLAYERS):
                self.controllers[player].run_view.announce()

    def _end(self) -> None:
        self.match.score(self.race)
        finishers = [lane for player in self.match.setup.people if (lane := self.race.lanes[player]).finish]
        if finishers:
            keep_latest_win(self.store, self.prepared.solved.level, min(finishers, key=attrgetter("finish")).run)
        self.stack.push(RaceResults(self, self.match, self.race, self.prepared.solved, self.next_race))
        save_race_replays(self.prepared.solved.level, [lane.last_attempt for lane in self.race.lanes])

    def _draw_captions(self, canvas: Canvas, strip: FRect) -> None:
        """Draw each player's message, or else their keys, under their side of the maze."""
        shown = 2 if self.prepared.solved.level.maze.dashes else 1
        keys = [banner.keys_of(self.shell.controls, self.match.setup, player)[:shown] for player in PLAYERS]
        news = [self.news(player) for player in PLAYERS]

        def paint() -> None:
            for player, half in enumerate(panes.halves(strip)):
                if news[player]:
                    canvas.pill(news[player], half.center, self._message_colour(player, canvas), Size.BODY, half.width)
                else:
                    banner.draw_keys(canvas, keys[player], half.center, half.width)

        self._keys.draw(canvas, strip, (keys, news), paint)

    def _message_colour(self, player: int, canvas: Canvas) -> Colour:
        return colour_of(player, canvas.theme) if self.race.lanes[player].lost_at is None else canvas.theme.bad


def _whole_seconds(ticks: float) -> int:
    return math.ceil(ticks / TICKS_PER_SECOND)


class RacePause(PauseMenu):
    """The pause menu of a race."""

    _game: Racing

    def subject(self) -> str:
        return "{} – {}".format(*self._game.match.wins)

    def own_rows(self) -> list[Row]:
        return [Button(tr("Skip this race"), self._game.next_race), movement_row(self.shell)]
