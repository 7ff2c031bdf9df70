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
from game.ui.board.run_view import RunView
from game.ui.board.runner import between
from game.ui.input.actions import DIRECTION_OF, ZOOM_OF, Action, Input, OtherKey, Pointer, Press, Release, Wheel
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.scenes.play import hud
from game.ui.scenes.play.assistance import Assistance
from game.ui.scenes.play.pause import Pause
from game.ui.shell.scene import Scene
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import ARROWS, Prompt

COUNT_SECONDS = 0.6  # for each of three, two, one
_GRACE_EVERY_TICKS = 80
_LESSON_HEIGHT = 32
_SLOW_SEARCH_SECONDS = 0.25


class Running(Scene):
    hint_label = "Hint"
    has_autopilot = True
    on_the_clock = True

    def __init__(self, app: App, solved: SolvedLevel, run: Run | None, countdown: float, carve: bool) -> None:
        super().__init__(app, solved.level.world)
        self._hud = hud.Hud()
        self.enter(solved, run, countdown, carve)

    def enter(self, solved: SolvedLevel, run: Run | None, countdown: float, carve: bool) -> None:
        self.solved, self.level = solved, solved.level
        self.run_view = RunView(self.app, solved.level)
        self._carving = Carving(solved.carving, self.run_view) if carve and solved.carving else None
        self.begin(countdown, run)

    def begin(self, countdown: float, run: Run | None = None) -> None:
        self.live = LiveRun(run or Run(self.level.maze), self.app.settings.single_steps, countdown)
        self.assistance = Assistance(self.app, self.solved.solver, self.live)
        self.run_view.start(self.live.run, self.live.clock)
        self.ended_for = 0.0
        self._ending_noted = False
        self._next_grace = 0.0
        self._count = 0  # the number of the countdown that is showing
        self._sync_keys()
        if not self._carving:
            self.run_view.announce()

    @property
    def ghost(self) -> Run | None:
        return None

    @property
    def has_moved(self) -> bool:
        return bool(self.live.run.commands.strip(WAIT))

    def suspend(self, name: str, **mode: object) -> None:
        """Store the run for the menu's Continue. A run too long for a replay is let go."""
        with suppress(MazeError):
            replay = write_replay(self.level, self.live.run)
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
                self.live.steering.release_dash()
            case Release(action) if action in DIRECTION_OF:
                self.live.steering.release(DIRECTION_OF[action])
            case Wheel(steps):
                self.run_view.board.camera.zoom_by(steps)

    def press(self, action: Action) -> None:
        live, assistance = self.live, self.assistance
        match action:
            case Action.BACK if assistance.searching and assistance.waited > _SLOW_SEARCH_SECONDS:
                assistance.let_go()
            case Action.BACK:
                self.interrupt()
            case Action.RETRY:
                self.retry()
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                self.run_view.board.camera.zoom_by(ZOOM_OF[action])
            case Action.DASH:
                live.steering.press_dash(live.now)
            case Action.HINT if not (live.countdown or live.run.state.ending):
                assistance.ask_for_hint()
            case Action.AUTOPILOT if self.has_autopilot and not live.run.state.ending:
                (assistance.let_go if assistance.driving else assistance.take_over)()
            case _ if action in DIRECTION_OF:
                if assistance.driving:
                    assistance.let_go()
                live.press(DIRECTION_OF[action])

    def interrupt(self) -> None:
        self.app.push(Pause(self.app, self.level, self.retry), fade=False)  # a fade would show the maze

    def uncovered(self) -> None:
        self.live.steering.single_steps = self.app.settings.single_steps
        self.live.steering.release_all()
        # A moment to find the runner again, but not so often that pausing becomes a way to study the maze.
        if self.on_the_clock and not self.live.run.state.ending and self.live.clock >= self._next_grace:
            self.live.countdown = max(self.live.countdown, COUNT_SECONDS)
            self._next_grace = self.live.clock + _GRACE_EVERY_TICKS

    def update(self, seconds: float) -> None:
        if self._carving:
            self._carve(seconds)
            return
        live = self.live
        self.assistance.update(seconds)
        if not self.assistance.taking_over:
            for direction in live.advance(seconds, self.app.settings.slow):
                self.run_view.bump(direction)
        self.run_view.update(seconds, live.clock)
        self._count_down()
        if live.run.state.ending and not self._ending_noted:
            self._ending_noted = True
            self.on_ending()
        self.ended_for += seconds if live.over else 0

    def prompts(self) -> list[Prompt]:
        if self.assistance.driving:
            return [Prompt(ARROWS, "Take over"), Prompt(Action.RETRY, "Retry"), Prompt(Action.BACK, "Pause")]
        prompts = [
            (Prompt(ARROWS, "Step" if self.app.settings.single_steps else "Run"), True),
            (Prompt(Action.DASH, "Dash"), self.live.run.state.dashes),
            (Prompt(Action.HINT, self.hint_label), True),
            (Prompt(Action.AUTOPILOT, "Autopilot"), self.has_autopilot),
            (Prompt(Action.RETRY, "Retry"), True),
            (Prompt((Action.ZOOM_OUT, Action.ZOOM_IN), "Zoom"), self._can_use_zoom),
            (Prompt(Action.BACK, "Pause"), True),
        ]
        return [prompt for prompt, works in prompts if works]

    def banner(self) -> str:
        """What needs saying over the maze."""
        assistance, name = self.assistance, self.app.controls.name
        if assistance.searching and assistance.waited > _SLOW_SEARCH_SECONDS:
            return f"Searching… {assistance.waited:.1f} s.  {name(Action.BACK)} cancels."
        if self.solved.best is None:
            return "This maze has no route to its exit."
        return f"No way to win from here.  {name(Action.RETRY)} to retry." if assistance.hopeless else ""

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
            with self.run_view.showing(canvas, box, self.ghost):
                self.assistance.draw(canvas, self.run_view.board)
                self._draw_choices(canvas)
        # The count stands in for the clock, where it hides none of the maze.
        self._hud.draw(canvas, self.readings()._replace(clock=str(self._count)) if self._count else self.readings())
        if banner := self.banner():
            canvas.pill(banner, (box.centerx, box.top + 34), canvas.theme.text, Size.BODY)

    @property
    def _can_use_zoom(self) -> bool:
        camera = self.run_view.board.camera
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
                self.live.steering.hold(direction, self.live.now)

    def _carve(self, seconds: float) -> None:
        if self._carving:
            self._carving.advance(seconds)
            if self._carving.done:
                self._carving = None
                self.run_view.announce()

    def _count_down(self) -> None:
        count = math.ceil(self.live.countdown / COUNT_SECONDS)
        if count != self._count:
            self._count = count
            self.app.play(Cue.COUNT if count else Cue.GO)
            self.run_view.announce()

    def _draw_choices(self, canvas: Canvas) -> None:
        """Standing still, the runner shows its open ways; aiming, where it could land."""
        live, board, maze = self.live, self.run_view.board, self.level.maze
        state = live.run.state
        if state.ending or self.assistance.driving or state.at != self.run_view.state.at or not live.steering.stopped:
            return
        for direction in open_ways(maze, state):
            place = between(state.at, ahead(state.at, direction), 0.9)
            board.put(sprites.arrow(board.sprite_size, canvas.theme.runner, direction), place)
        for dash in DASHES if live.steering.aiming else ():
            if landing := target(maze, state, dash):
                board.put(sprites.target(board.sprite_size, canvas.theme.trail), landing)
