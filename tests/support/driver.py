"""Drives the real app through posted events, for the tests, the tour, the monkey and the benchmarks."""

import pygame

from game.core.i18n import tr
from game.core.level import Level
from game.core.modes.level_mode import LevelMode
from game.ui import failures
from game.ui.launch import make_app
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.scenes.results.results import Results
from game.ui.scenes.starting import ResumeOffer
from game.ui.shell import destinations as to
from game.ui.shell.gallery import Gallery
from game.ui.shell.loading import Loading

FRAME = 1 / 64  # four to a tick, and exact in binary
ARROW = {"U": "up", "D": "down", "L": "left", "R": "right"}
_MOST_FRAMES = 20_000


def _raise(error):
    raise error


LOG, failures.log = failures.log, _raise  # an error that the game would survive still fails a test


def _codes(name):
    return getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}"), getattr(pygame, f"KSCAN_{name.upper()}")


def _way_to(label, entries):
    for entry in entries:
        if entry.label == label:
            return [label]
        if isinstance(entry.leads_to, list) and (way := _way_to(label, entry.leads_to)):
            return [entry.label, *way]
    return []


class Driver:
    draws_every = 1  # of the frames that only pass time, since drawing is most of a frame's cost
    _is_passing, _undrawn, _last_drawn = False, 0, None

    def __init__(self, size=(1280, 720)):
        self.app = make_app()
        self._draw, self.app._draw = self.app._draw, self._draw_if_due
        self.resize(size)
        pygame.event.clear()
        self.frames()

    def close(self):
        self.app.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def screen(self):
        return type(self.scene)

    @property
    def run(self):
        return self.scene.live.run

    def home(self):
        """Back to the main menu."""
        self.app.stack.back_to(self.app.scenes[0])
        self.app.feedback.say("")
        self.frames()

    def resize(self, size):
        self.app.window.size = size
        pygame.event.pump()

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, fields))

    def frames(self, count=1):
        for _ in range(count):
            self._pass_a_frame()
        self._catch_up()

    def _pass_a_frame(self):
        """Run a frame that nobody looks at. It is drawn only now and then, or if it shows a new screen."""
        self._is_passing = True
        try:
            self.app.frame(FRAME)
        finally:
            self._is_passing = False

    def _draw_if_due(self):
        self._undrawn += 1
        if not self._is_passing or self._undrawn >= self.draws_every or self.screen is not self._last_drawn:
            self._draw()
            self._undrawn, self._last_drawn = 0, self.screen

    def _catch_up(self):
        """Draw the latest frame, if it was not drawn."""
        if self._undrawn and self.app.scenes:
            self.app._draw()

    def wait(self, seconds):
        self.frames(round(seconds / FRAME))

    def until(self, condition):
        for _ in range(_MOST_FRAMES):
            if condition():
                self._catch_up()
                return
            self._pass_a_frame()
        raise AssertionError(f"still waiting, on {self.screen.__name__}")

    def settle(self):
        """One frame, and then as many as any loading takes."""
        self.frames()
        self.until(lambda: not self.app.scenes or not isinstance(self.scene, Loading))

    def down(self, name, mod=0):
        key, scancode = _codes(name)
        self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)

    def up(self, name):
        key, scancode = _codes(name)
        self.post(pygame.KEYUP, key=key, scancode=scancode, mod=0)

    def tap(self, *names, mod=0):
        """Each tap begins and ends between two frames."""
        for name in names:
            self.down(name, mod)
            self.up(name)
            self.settle()

    def ctrl(self, name):
        self.tap(name, mod=pygame.KMOD_LCTRL)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frames()

    def focus(self, label):
        self.until(lambda: self.scene.menu.focused.label in (label, tr(label)) or self.tap("down"))

    def choose(self, *labels):
        for label in labels:
            if self.screen == MainMenu:
                self._turn_to(label)
            elif self.screen == Results and not self._offers(label):
                self.choose("More…")
            if isinstance(self.scene, Gallery):
                titles = [self.scene.card(item).title for item in self.scene.items]
                self.scene.index = titles.index(label if label in titles else tr(label))
            else:
                assert self._offers(label), label
                self.focus(label)
            self.tap("return")

    def _offers(self, label):
        """Tests name rows in English, whatever language the window speaks."""
        return any(row.label in (label, tr(label)) for row in self.scene.menu.rows)

    def _turn_to(self, label):
        """Open whichever page of the main menu holds an entry."""
        if not self._offers(label):
            self.home()
            self.choose(*_way_to(label, [row.entry for row in self.scene.menu.rows])[:-1])

    def fill_in(self, label, text):
        self.choose(label)
        self.type(text)
        self.tap("return")

    def pixel(self, at):
        return tuple(round(units * self.app.canvas().scale) for units in at)

    def click(self, pixel, button=1):
        self.drag(pixel, button=button)

    def point(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel, buttons=(0, 0, 0))
        self.frames()

    def drag(self, *pixels, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button)
        for pixel in pixels[1:]:
            self.post(pygame.MOUSEMOTION, pos=pixel, buttons=[held == button for held in (1, 2, 3)])
        self.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button)
        self.settle()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    def play(self, source, timed=False, name="Test"):
        """Open a maze or a level, and wait until its runner may move."""
        self.app.stack.go(to.Play(Level(name, source) if hasattr(source, "walls") else source, LevelMode(timed)))
        self.settle()
        if self.screen == ResumeOffer:
            self.choose("Start again")
        self.ready()

    def ready(self):
        self.tap("f2")
        self.until(lambda: self.scene.live.countdown <= 2 * FRAME)

    def steer(self, moves, each_frame=None):
        """Press what a route needs, each key in the frame before its tick."""
        scene = self.scene
        live, first = scene.live, len(scene.live.run.moves)
        for index, command in enumerate(moves):
            if command.islower():
                self.down("space")
            if command != "." and (command.islower() or live.steering.course != command):
                self.down(ARROW[command.upper()])
                self.up(ARROW[command.upper()])
            if command.islower():
                self.up("space")
            if command == "." and live.run.turn_based:
                self.down("x")
                self.up("x")
            while len(live.run.moves) <= first + index and not live.run.state.ending:
                if each_frame:
                    self.frames()
                    each_frame()
                else:
                    self._pass_a_frame()
        self._catch_up()

    def skip_to_the_win(self):
        """Run the best route in one frame, for when the way there does not matter."""
        live = self.scene.live
        live.plan.extend(self.scene.solved.best.moves)
        while not live.over:
            live.advance(1)
        self.until(lambda: self.screen == Results)

    def win(self):
        self.steer(self.scene.solved.best.moves)
        self.until(lambda: self.screen == Results)
