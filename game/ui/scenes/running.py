"""The player at the controls. What a win or a capture then leads to is left to Play and Rush."""

import json
import math
from abc import abstractmethod
from contextlib import suppress

from pygame import FRect

from game.core.model.errors import MazeError
from game.core.model.rules import DASHES, WAIT, target
from game.core.model.tiles import ahead
from game.core.play.corridors import open_ways
from game.core.play.live_run import LiveRun
from game.core.play.run import Run
from game.core.play.solved_level import SolvedLevel
from game.formats.replay import write_replay
from game.storage.store import Suspended
from game.ui.app import App
from game.ui.board.carving import CARVING_SECONDS, Carving
from game.ui.board.guide import Guide
from game.ui.board.runner import between
from game.ui.board.stage import Stage
from game.ui.input.actions import DIRECTION_OF, ZOOM_OF, Action, Input, OtherKey, Pointer, Press, Release, Wheel
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.scene import Scene
from game.ui.scenes.pause import Pause
from game.ui.sound.cues import Cue
from game.ui.widgets import hud
from game.ui.widgets.prompts import ARROWS, Prompt

COUNT_SECONDS = 0.6  # for each of three, two, one
_GRACE_EVERY_TICKS = 80
_LESSON_HEIGHT = 32
_SLOW_SEARCH_SECONDS = 0.25


class Running(Scene):
    hint_label = "Hint"
    has_autopilot = True
    on_the_clock = True

    def __init__(self, app: App, course: SolvedLevel, run: Run | None, countdown: float, carve: bool) -> None:
        super().__init__(app, course.level.world)
        self._hud = hud.Hud()
        self.enter(course, run, countdown, carve)

    def enter(self, course: SolvedLevel, run: Run | None, countdown: float, carve: bool) -> None:
        self.course, self.level = course, course.level
        self.stage = Stage(self.app, course.level)
        self._carving = Carving(course.carving, self.stage) if carve and course.carving else None
        self.begin(countdown, run)

    def begin(self, countdown: float, run: Run | None = None) -> None:
        self.race = LiveRun(run or Run(self.level.maze), self.app.settings.single_steps, countdown)
        self.guide = Guide(self.app, self.course.solver, self.race)
        self.stage.start(self.race.run, self.race.clock)
        self.ended_for = 0.0
        self._ending_noted = False
        self._next_grace = 0.0
        self._count = 0  # the number of the countdown that is showing
        self._sync_keys()
        if not self._carving:
            self.stage.announce()

    @property
    def ghost(self) -> Run | None:
        return None

    @property
    def has_moved(self) -> bool:
        return bool(self.race.run.commands.strip(WAIT))

    def suspend(self, name: str, **mode: object) -> None:
        """Store the run for the menu's Continue. A run too long for a replay is let go."""
        with suppress(MazeError):
            replay = write_replay(self.level, self.race.run)
            self.app.store.suspend(Suspended(self.level.maze.fingerprint, name, json.dumps(mode), replay))

    @abstractmethod
    def retry(self) -> None: ...

    @abstractmethod
    def on_ending(self) -> None:
        """Called once, in the frame in which the rules end the run."""

    @abstractmethod
    def readings(self) -> hud.Readings: ...

    def handle(self, event: Input) -> None:
        if isinstance(event, Press | OtherKey) or (isinstance(event, Pointer) and event.kind == "down"):
            self._carve(CARVING_SECONDS)
        match event:
            case Press(action, repeat=False):
                self.press(action)
            case Release(Action.DASH):
                self.race.steering.release_dash()
            case Release(action) if action in DIRECTION_OF:
                self.race.steering.release(DIRECTION_OF[action])
            case Wheel(steps):
                self.stage.board.camera.zoom_by(steps)

    def press(self, action: Action) -> None:
        race, guide = self.race, self.guide
        match action:
            case Action.BACK if guide.searching and guide.waited > _SLOW_SEARCH_SECONDS:
                guide.let_go()
            case Action.BACK:
                self.interrupt()
            case Action.RETRY:
                self.retry()
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                self.stage.board.camera.zoom_by(ZOOM_OF[action])
            case Action.DASH:
                race.steering.press_dash(race.now)
            case Action.HINT if not (race.countdown or race.run.state.ending):
                guide.ask_for_hint()
            case Action.AUTOPILOT if self.has_autopilot and not race.run.state.ending:
                (guide.let_go if guide.driving else guide.take_over)()
            case _ if action in DIRECTION_OF:
                if guide.driving:
                    guide.let_go()
                race.press(DIRECTION_OF[action])

    def interrupt(self) -> None:
        self.app.push(Pause(self.app, self.level, self.retry), fade=False)  # a fade would show the maze

    def uncovered(self) -> None:
        self.race.steering.single_steps = self.app.settings.single_steps
        self.race.steering.release_all()
        # A moment to find the runner again, but not so often that pausing becomes a way to study the maze.
        if self.on_the_clock and not self.race.run.state.ending and self.race.clock >= self._next_grace:
            self.race.countdown = max(self.race.countdown, COUNT_SECONDS)
            self._next_grace = self.race.clock + _GRACE_EVERY_TICKS

    def update(self, seconds: float) -> None:
        if self._carving:
            self._carve(seconds)
            return
        race = self.race
        self.guide.update(seconds)
        if not self.guide.taking_over:
            for direction in race.advance(seconds, self.app.settings.slow):
                self.stage.bump(direction)
        self.stage.update(seconds, race.clock)
        self._count_down()
        if race.run.state.ending and not self._ending_noted:
            self._ending_noted = True
            self.on_ending()
        self.ended_for += seconds if race.over else 0

    def prompts(self) -> list[Prompt]:
        if self.guide.driving:
            return [Prompt(ARROWS, "Take over"), Prompt(Action.RETRY, "Retry"), Prompt(Action.BACK, "Pause")]
        prompts = [
            (Prompt(ARROWS, "Step" if self.app.settings.single_steps else "Run"), True),
            (Prompt(Action.DASH, "Dash"), self.race.run.state.dashes),
            (Prompt(Action.HINT, self.hint_label), True),
            (Prompt(Action.AUTOPILOT, "Autopilot"), self.has_autopilot),
            (Prompt(Action.RETRY, "Retry"), True),
            (Prompt((Action.ZOOM_OUT, Action.ZOOM_IN), "Zoom"), self._can_use_zoom),
            (Prompt(Action.BACK, "Pause"), True),
        ]
        return [prompt for prompt, works in prompts if works]

    def banner(self) -> str:
        """What needs saying over the maze."""
        guide, name = self.guide, self.app.controls.name
        if guide.searching and guide.waited > _SLOW_SEARCH_SECONDS:
            return f"Searching… {guide.waited:.1f} s.  {name(Action.BACK)} cancels."
        if self.course.best is None:
            return "This maze has no route to its exit."
        return f"No way to win from here.  {name(Action.RETRY)} to retry." if guide.hopeless else ""

    def covers(self, canvas: Canvas) -> FRect:
        return FRect(0, 0, canvas.width, self._maze_box(canvas).bottom)

    def draw(self, canvas: Canvas) -> None:
        box = self._maze_box(canvas)
        if self.level.lesson:
            middle = (box.centerx, box.bottom + _LESSON_HEIGHT / 2 + 2)
            canvas.text(self._lesson(), middle, Size.BODY, canvas.theme.accent, "center", box.width - 32)
        if self._carving:
            self._carving.draw(canvas, box)
        else:
            with self.stage.showing(canvas, box, self.ghost):
                self.guide.draw(canvas, self.stage.board)
                self._draw_choices(canvas)
        # The count stands in for the clock, where it hides none of the maze.
        self._hud.draw(canvas, self.readings()._replace(clock=str(self._count)) if self._count else self.readings())
        if banner := self.banner():
            canvas.pill(banner, (box.centerx, box.top + 34), canvas.theme.text, Size.BODY)

    @property
    def _can_use_zoom(self) -> bool:
        camera = self.stage.board.camera
        return bool(camera.zoom) or not camera.shows_all

    def _maze_box(self, canvas: Canvas) -> FRect:
        return canvas.body.move_to(height=canvas.body.height - (_LESSON_HEIGHT if self.level.lesson else 0))

    def _lesson(self) -> str:
        name = self.app.controls.name
        keys = {"{move}": name(*ARROWS), "{dash}": name(Action.DASH), "{hint}": name(Action.HINT)}
        lesson = self.level.lesson
        for placeholder, key in keys.items():
            lesson = lesson.replace(placeholder, key)
        return lesson

    def _sync_keys(self) -> None:
        """A key that is down as a run begins counts as held from now."""
        for action, direction in DIRECTION_OF.items():
            if self.app.controls.is_down(action):
                self.race.steering.hold(direction, self.race.now)

    def _carve(self, seconds: float) -> None:
        if self._carving:
            self._carving.advance(seconds)
            if self._carving.done:
                self._carving = None
                self.stage.announce()

    def _count_down(self) -> None:
        count = math.ceil(self.race.countdown / COUNT_SECONDS)
        if count != self._count:
            self._count = count
            self.app.play(Cue.COUNT if count else Cue.GO)
            self.stage.announce()

    def _draw_choices(self, canvas: Canvas) -> None:
        """Standing still, the runner shows its open ways; aiming, where it could land."""
        race, board, maze = self.race, self.stage.board, self.level.maze
        state = race.run.state
        if state.ending or self.guide.driving or state.at != self.stage.state.at or not race.steering.stopped:
            return
        for direction in open_ways(maze, state):
            place = between(state.at, ahead(state.at, direction), 0.9)
            board.put(sprites.arrow(board.sprite_size, canvas.theme.runner, direction), place)
        for dash in DASHES if race.steering.aiming else ():
            if landing := target(maze, state, dash):
                board.put(sprites.target(board.sprite_size, canvas.theme.trail), landing)
