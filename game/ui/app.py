"""The main loop: it hands input to the top scene, updates it and draws it."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Surface
from pygame.event import Event

from game.core.i18n import set_language, tr
from game.core.model.rules import TICKS_PER_SECOND
from game.storage.languages import ENGLISH, choose_catalogue
from game.storage.levels.drafts import Drafts
from game.storage.save.store import Store
from game.ui.failures import explain
from game.ui.feedback import TOAST_SECONDS, Feedback
from game.ui.input.actions import STEERING, Action, Input, OtherButton, Pointer, Press, Release
from game.ui.input.controls import Controls
from game.ui.jobs import Job, jobs_paused
from game.ui.look.canvas import Canvas
from game.ui.look.theme import theme_for
from game.ui.scenes.menu.main_menu import MainMenu
from game.ui.shell import destinations as to
from game.ui.shell.dialog import NotSaved
from game.ui.shell.scene import Scene, Shell, Show
from game.ui.shell.stack import Stack
from game.ui.widgets.prompts import PromptBar
from game.ui.window import FrameLimiter, Placement, frame_seconds, is_minimised, waiting_events

LONGEST_FRAME = 1 / TICKS_PER_SECOND  # time lost to a stall or a dragged window is not played
SMALLEST_SCALE = 0.2  # a tiling desktop may ignore the window's minimum size
FADE_SECONDS = 0.14
LATE_KEY_SECONDS = 0.6  # how long a player may go on steering after a screen has interrupted play


class App:
    """The running game: its window, its stack of scenes and the services that they share."""

    def __init__(self, window: pygame.Window, store: Store) -> None:
        self.window, self.store = window, store
        self.settings = store.settings()
        self._apply_language()
        self.controls = Controls(self.settings)
        self.feedback = Feedback()
        self.stack = Stack(self._open, self._begin_fade)
        self.drafts = Drafts(store)
        self.shell = Shell(
            self.stack, self.feedback, store, self.settings, self.change_setting, self.controls, self.drafts
        )
        self._has_drawn = self._warned_of_loss = False
        self._focused = True
        self._prompt_bar = PromptBar()
        self._fading: Surface | None = None
        self._fade_until = 0.0
        self._placement = Placement(window, store)
        self._full_screen = False
        self._configured_for: Scene | None = None
        self._guarded: Scene | None = None  # the latest screen to interrupt play
        self._late_keys_until = 0.0
        self._apply_full_screen()
        self.stack.push(MainMenu(self.shell))
        if self.drafts.kept():
            self.feedback.say(tr("A level that you had not saved is waiting in My levels."), 3 * TOAST_SECONDS)

    @property
    def scenes(self) -> list[Scene]:
        return self.stack.scenes

    @property
    def scene(self) -> Scene:
        return self.stack.top

    def canvas(self) -> Canvas:
        theme = theme_for(self.settings.theme, self.stack.world)
        return Canvas(self.window.get_surface(), theme, self.settings.text_size / 100)

    def run(self) -> None:
        limiter = FrameLimiter()
        while self.scenes:
            Job.frame_seconds = frame_seconds(self.window)
            self.frame(limiter.wait(Job.frame_seconds))

    def frame(self, seconds: float) -> None:
        """Run one frame: take input, update and draw. Both the real loop and the tests call this."""
        seconds = min(seconds, LONGEST_FRAME)
        self.feedback.time += seconds
        events = waiting_events()
        for event in events:
            if self.scenes:
                self._on_event(event)
        # Files that are dropped together arrive as one event each, in the same frame.
        if self.scenes and (dropped := [Path(event.file) for event in events if event.type == pygame.DROPFILE]):
            with self._showing_errors():
                self.stack.go_from_home(to.Pack(dropped) if dropped[1:] else to.File(dropped[0]))
        self._send(self.controls.repeats(seconds))
        self._placement.update(seconds)
        is_visible = not is_minimised(self.window)
        if self.scenes and is_visible:
            self._update(seconds)
        if not (self.scenes or self._warned_of_loss) and (cause := self.store.flush()):
            self._warned_of_loss, self.store.notice = True, ""
            self.stack.push(NotSaved(self.shell, cause))
        if self.store.notice:
            self.feedback.say(self.store.notice, 2 * TOAST_SECONDS)
            self.store.notice = ""
        if self.scenes:
            with jobs_paused():
                if self._has_drawn:  # opening a sound device can be slow, so the first frame goes before it
                    self.feedback.update_audio(self.settings, self.scene.world, self.scene.urgent)
                if is_visible:
                    self._draw()
            if is_visible:
                self.window.flip()  # it may wait for the display, and the jobs run meanwhile
                self._has_drawn = True

    def close(self) -> None:
        self._placement.save()
        self.stack.close_above(0)
        if cause := self.store.close():  # after a signal there is no window to say it in
            print(f"mazedash: the latest play could not be saved ({cause})", file=sys.stderr)
        self.drafts.close()
        self.feedback.close()
        self.window.destroy()  # left to the collector, it would take the focus from a later window
        set_language(choose_catalogue(ENGLISH, ()))

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self._apply_language()
        self._apply_full_screen()
        self.store.save_settings(self.settings)

    def _open(self, destination: to.Destination, show: Show) -> None:
        from game.ui.routes import open_destination  # it would delay the first frame

        open_destination(self.shell, destination, show)

    def _update(self, seconds: float) -> None:
        scene = self.scene
        with self._guarding_late_keys(), self._showing_errors():
            scene.update(seconds)
            if self.scenes and self.scene is not scene and not self._focused:
                self.scene.interrupt()  # no clock starts while the player is away

    @contextmanager
    def _guarding_late_keys(self) -> Iterator[None]:
        """Keep steering keys, for a moment, from any screen that interrupts play within this block."""
        was_playing = self.scene.is_gameplay
        yield
        if was_playing and self.scenes and not self.scene.is_gameplay:
            self._guarded, self._late_keys_until = self.scene, self.feedback.time + LATE_KEY_SECONDS

    def _is_late(self, action: Action) -> bool:
        return action in STEERING and self.scene is self._guarded and self.feedback.time < self._late_keys_until

    def _apply_language(self) -> None:
        system_languages = [locale["language"] for locale in pygame.system.get_pref_locales()]
        set_language(choose_catalogue(self.settings.language, system_languages))

    def _apply_full_screen(self) -> None:
        try:
            if self.settings.full_screen != self._full_screen:
                self._placement.set_full_screen(self.settings.full_screen)
        except pygame.error as error:
            self.settings.full_screen = self._full_screen
            self.feedback.say(tr("The window cannot change ({error}).", error=error))
        self._full_screen = self.settings.full_screen

    def _on_event(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.stack.quit()
            case pygame.JOYDEVICEADDED:
                self.controls.pads.plug(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self.controls.pads.unplug(event.instance_id)
                self.controls.using_pad = False
                self._interrupt()
            case pygame.WINDOWMOVED | pygame.WINDOWRESIZED | pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self._placement.changed()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._focused = False
                self._interrupt()
            case pygame.WINDOWFOCUSGAINED:
                self._focused = True
                self.controls.expect_resting_pointer()
            case _:
                self._configure_controls()
                # On a high-DPI screen the mouse moves in points, of which there are fewer than pixels.
                self._send(self.controls.translate(event, self.canvas().width / self.window.size[0]))

    def _configure_controls(self) -> None:
        if self.scene is not self._configured_for:
            self._configured_for = self.scene
            self.controls.stop_repeating()  # a key held through the exit must not spin the results' menu
        self.controls.configure(self.scene.typing, self.scene.listening, self.scene.pad_meanings, self.scene.for_two)

    def _interrupt(self) -> None:
        self._send(self.controls.release_all())
        with self._guarding_late_keys():
            self.scene.interrupt()

    def _send(self, events: Iterable[Input]) -> None:
        for event in events:
            if not self.scenes:
                return
            if isinstance(event, Press) or (isinstance(event, Pointer) and event.kind == "down"):
                self.feedback.dismiss()
            match event:
                case Press(action) if self._is_late(action):
                    pass
                case Press(Action.MUTE):
                    self.change_setting("muted", not self.settings.muted)
                    self.feedback.say(tr("Sound off") if self.settings.muted else tr("Sound on"), 1.5)
                case Press(Action.FULL_SCREEN):
                    self.change_setting("full_screen", not self.settings.full_screen)
                case Press(Action.HELP) if not self.scene.is_help:
                    self.scene.interrupt()
                    self.stack.go(to.Screen.HELP)
                case Press(Action.PASTE) if not (self.scene.typing or self.scene.takes_paste):
                    with self._showing_errors():
                        self.stack.go_from_home(to.Screen.PASTED)
                case OtherButton(pad) if not self.scene.listening and self.controls.pads.needs_learning(pad):
                    with self._guarding_late_keys():
                        self.scene.interrupt()
                        self.stack.go(to.Screen.NEW_PAD)
                case Pointer("down", at, 1) if not self.feedback.toast and (clicked := self._prompt_bar.action_at(at)):
                    self._send([Press(clicked), Release(clicked)])
                case _:
                    with self._showing_errors():
                        self.scene.handle(event)

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """Show any error as a message, and leave the player where they were. A scene refuses by raising."""
        try:
            yield
        except Exception as error:  # a library that reads a damaged file may raise anything
            self.feedback.complain(explain(error))

    def _begin_fade(self) -> None:
        if not self.settings.reduced_motion:
            self._fading, self._fade_until = self.window.get_surface().copy(), self.feedback.time + FADE_SECONDS

    def _draw(self) -> None:
        self._configure_controls()
        canvas = self.canvas()
        if canvas.scale < SMALLEST_SCALE:
            return
        canvas.clear_around(canvas.pixels(self.scene.covers(canvas)))
        self.scene.draw(canvas)
        if self.feedback.toast:
            canvas.toast(self.feedback.toast)
        else:
            self._prompt_bar.draw(canvas, self.controls, self.scene.prompts())
        if self._fading and self.feedback.time < self._fade_until:
            self._fading.set_alpha(round(255 * (self._fade_until - self.feedback.time) / FADE_SECONDS))
            canvas.surface.blit(self._fading)
        else:
            self._fading = None
