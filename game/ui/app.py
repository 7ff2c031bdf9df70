"""The one main loop, and the stack of scenes that it drives."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface
from pygame.event import Event

from game.core.model.errors import MazeError
from game.core.model.rules import TICKS_PER_SECOND
from game.storage.settings import LOUDEST
from game.storage.store import Store
from game.ui.input.actions import Action, Input, Pointer, Press, Release
from game.ui.input.controls import Controls
from game.ui.input.keyboard import Bindings
from game.ui.look.canvas import Canvas, sentence
from game.ui.look.theme import theme_for
from game.ui.shell.scene import Scene
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import PromptBar

if TYPE_CHECKING:
    from game.ui.sound.audio import Audio

FRAMES_PER_SECOND = 60
LONGEST_FRAME = 1 / TICKS_PER_SECOND  # time lost to a stall or a dragged window is not played
SMALLEST_SCALE = 0.2  # a tiling desktop may ignore the window's minimum size
FADE_SECONDS = 0.14
TOAST_SECONDS, TOAST_LINGER = 5.0, 0.8


class App:
    def __init__(
        self,
        window: pygame.Window,
        store: Store,
        show_help: Callable[["App"], None],
        open_dropped: Callable[["App", Path], None],
    ) -> None:
        """What F1 and a dropped file open is handed in, so that the loop knows no scene by name."""
        self.window, self.store = window, store
        self._show_help, self._open_dropped = show_help, open_dropped
        self.settings = store.settings()
        self.controls = Controls(Bindings(self.settings.keys))
        self._audio: Audio | None = None
        self._has_drawn = False
        self.scenes: list[Scene] = []
        self.time = 0.0
        self.focused = True
        self.toast, self._toast_until = "", 0.0
        self._prompt_bar = PromptBar()
        self._fading: Surface | None = None
        self._fade_until = 0.0
        self._full_screen = False
        self._suited: Scene | None = None
        self._match_full_screen()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def world(self) -> int:
        return self.scene.world if self.scenes else 0

    def canvas(self) -> Canvas:
        return Canvas(self.window.get_surface(), theme_for(self.settings.theme, self.world))

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.scenes:
            self.frame(clock.tick(FRAMES_PER_SECOND) / 1000)

    def frame(self, seconds: float) -> None:
        """What both the real loop and the tests call."""
        seconds = min(seconds, LONGEST_FRAME)
        self.time += seconds
        for event in pygame.event.get():
            if self.scenes:
                self._on_event(event)
        self._send(self.controls.repeats(seconds))
        if self.scenes:
            self.scene.update(seconds)
        if self.store.notice:
            self.say(self.store.notice, 2 * TOAST_SECONDS)
            self.store.notice = ""
        if self.scenes:
            if self._has_drawn:  # opening a sound device can be slow, so the first frame goes before it
                self._keep_sounding()
            self._draw()
            self._has_drawn = True

    def push(self, scene: Scene, fade: bool = True) -> None:
        if fade and self.scenes:
            self._begin_fade()
        self.scenes.append(scene)

    def pop(self, fade: bool = True) -> None:
        if fade:
            self._begin_fade()
        self.scenes.pop().closed()
        if self.scenes:
            self.scene.uncovered()

    def replace(self, scene: Scene) -> None:
        self._begin_fade()
        self.scenes.pop().closed()
        self.scenes.append(scene)

    def unwind(self, keep: int, then: Callable[[], object] = lambda: None) -> None:
        """Leave all but the bottom scenes, unless one with unsaved work objects."""

        def leave() -> None:
            while len(self.scenes) > keep:
                self.scenes.pop().closed()
            if self.scenes:
                self.scene.uncovered()
            then()

        if not any(scene.objects_to_leaving(leave) for scene in reversed(self.scenes[keep:])):
            leave()

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().closed()
        if self._audio:
            self._audio.close()
        self.store.close()

    def play(self, cue: Cue, pitch: int = 0) -> None:
        if self._audio:
            self._audio.play(cue, pitch)

    def say(self, message: str, seconds: float = TOAST_SECONDS) -> None:
        """It stays for `seconds`, or for a moment after the next press."""
        self.toast, self._toast_until = sentence(message), self.time + seconds

    def complain(self, cause: str) -> None:
        self.play(Cue.BUMP)
        self.say(cause, 1.5 * TOAST_SECONDS)

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self._match_full_screen()
        self.store.save_settings(self.settings)

    def _keep_sounding(self) -> None:
        if not self._audio:
            from game.ui.sound.audio import Audio

            self._audio = Audio()
        loudness = 0 if self.settings.muted else 1 / LOUDEST
        self._audio.set_volumes(self.settings.music * loudness, self.settings.effects * loudness)
        self._audio.music(self.world, self.scene.urgent)
        self._audio.update()

    def _match_full_screen(self) -> None:
        try:
            if self.settings.full_screen and not self._full_screen:
                self.window.set_fullscreen(desktop=True)
            elif self._full_screen and not self.settings.full_screen:
                self.window.set_windowed()
        except pygame.error as error:
            self.settings.full_screen = self._full_screen
            self.say(f"The window cannot change ({error}).")
        self._full_screen = self.settings.full_screen

    def _on_event(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.unwind(keep=0)
            case pygame.DROPFILE:
                self._open_dropped(self, Path(event.file))
            case pygame.JOYDEVICEADDED:
                self.controls.pads.plug(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self.controls.pads.unplug(event.instance_id)
                self.controls.using_pad = False
                self._interrupt()
            case pygame.WINDOWFOCUSLOST:
                self.focused = False
                self._interrupt()
            case pygame.WINDOWFOCUSGAINED:
                self.focused = True
            case _:
                self._suit_controls()
                # On a high-DPI screen the mouse moves in points, of which there are fewer than pixels.
                self._send(self.controls.translate(event, self.canvas().width / self.window.size[0]))

    def _suit_controls(self) -> None:
        if self.scene is not self._suited:
            self._suited = self.scene
            self.controls.stop_repeating()  # a key held through the exit must not spin the results' menu
        self.controls.suit(self.scene.typing, self.scene.listening, self.scene.pad_meanings)

    def _interrupt(self) -> None:
        self._send(self.controls.release_all())
        self.scene.interrupt()

    def _send(self, events: Iterable[Input]) -> None:
        for event in events:
            if not self.scenes:
                return
            if isinstance(event, Press) or (isinstance(event, Pointer) and event.kind == "down"):
                self._toast_until = min(self._toast_until, self.time + TOAST_LINGER)
            match event:
                case Press(Action.MUTE):
                    self.change_setting("muted", not self.settings.muted)
                    self.say("Sound off" if self.settings.muted else "Sound on", 1.5)
                case Press(Action.FULL_SCREEN):
                    self.change_setting("full_screen", not self.settings.full_screen)
                case Press(Action.HELP):
                    self._show_help(self)
                case Pointer("down", at, 1) if not self.toast and (action := self._prompt_bar.action_at(at)):
                    self._send([Press(action), Release(action)])
                case _:
                    self._hand_to_scene(event)

    def _hand_to_scene(self, event: Input) -> None:
        try:
            self.scene.handle(event)
        except MazeError as error:
            self.complain(str(error))

    def _begin_fade(self) -> None:
        if not self.settings.reduced_motion:
            self._fading, self._fade_until = self.window.get_surface().copy(), self.time + FADE_SECONDS

    def _draw(self) -> None:
        self._suit_controls()
        canvas = self.canvas()
        if canvas.scale < SMALLEST_SCALE:
            return
        canvas.clear_around(canvas.pixels(self.scene.covers(canvas)))
        self.scene.draw(canvas)
        if self.time >= self._toast_until:
            self.toast = ""
        if self.toast:
            canvas.toast(self.toast)
        else:
            self._prompt_bar.draw(canvas, self.controls, self.scene.prompts())
        if self._fading and self.time < self._fade_until:
            self._fading.set_alpha(round(255 * (self._fade_until - self.time) / FADE_SECONDS))
            canvas.surface.blit(self._fading)
        else:
            self._fading = None
        self.window.flip()
