"""The screen on which a campaign level is chosen, for untimed play or a time trial."""

from pygame import FRect

from game.core.campaign.campaign_map import Stop, next_reward
from game.core.i18n import tr
from game.core.modes.level_mode import LevelMode
from game.core.run.run import time_text
from game.storage.levels.campaign import campaign, campaign_faults
from game.storage.records.progress import campaign_map, current_campaign_stop, record_source
from game.ui.input.actions import ACCEPTING, STEP_OF, Action, Input, Pointer, Press, Wheel
from game.ui.look import sprites
from game.ui.look.canvas import FOOTER, Canvas, Size
from game.ui.look.theme import theme_for
from game.ui.scenes.campaign import wording
from game.ui.scenes.campaign.map_view import MapView
from game.ui.scenes.campaign.wardrobe import Wardrobe
from game.ui.shell import destinations as to
from game.ui.shell.par_check import ParCheck
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import ARROWS, Prompt
from game.ui.widgets.rows import along
from game.ui.widgets.trophies import draw_medal_counts, look_kind, medal_goal

_CARD_HEIGHT, _PICTURE_WIDTH, _REWARD_WIDTH = 96, 150, 290
_FOE_SIZE, _FOE_SPACING = 28, 42
_MAP_TOP = 72
_WHEEL_STEP, _EDGE_STEP = 160, 470


class WorldMap(Scene):
    """The scene that moves the focus over the campaign's map, and opens the focused level."""

    def __init__(self, shell: Shell, timed: bool) -> None:
        super().__init__(shell, 0)
        self._timed = timed
        self._reward_box = FRect()
        self._par_check = ParCheck(self.store)
        self._read_progress()
        self.focus = self._left_off = current_campaign_stop(self.store, self.progress)
        self.view = MapView(self.progress, self.focus, self.settings)
        if faults := campaign_faults():
            shell.feedback.complain(tr("Left out: {faults}", faults="; ".join(faults.values())))

    def uncovered(self) -> None:
        """Reload the progress, and move the focus if the player has gone on to other levels."""
        self._read_progress()
        before, self._left_off = self._left_off, current_campaign_stop(self.store, self.progress)
        self.view.progress = self.progress
        self.focus = self.progress.stops[self.focus.level_id] if before == self._left_off else self._left_off
        self.view.scroll_target = self.view.positions[self.focus.level_id].x

    def handle(self, event: Input) -> None:
        match event:
            case Press(Action.BACK):
                self.feedback.play(Cue.BACK)
                self.stack.close(self)
            case Press(Action.LEFT | Action.RIGHT as action):
                self.go_to(along(self._lane(is_side=not self.focus.number), self.focus, STEP_OF[action]))
            case Press(Action.UP | Action.DOWN as action):
                self.go_to(self._nearest_in_lane(is_side=action is Action.DOWN))
            case Press(Action.AUTOPILOT):
                self._timed = not self._timed
            case Press(Action.RETRY):
                self.stack.push(Wardrobe(self.shell))
            case Press(action) if action in ACCEPTING:
                self._play()
            case Wheel(steps):
                self.view.scroll_target -= steps * _WHEEL_STEP
            case Pointer():
                self._handle_pointer(event)

    def go_to(self, stop: Stop) -> None:
        self._set_focus(stop)
        self.view.scroll_target = self.view.positions[stop.level_id].x

    def update(self, seconds: float) -> None:
        self._par_check.update(self._read_medals)
        self.view.update(seconds, self.focus)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(ARROWS, tr("Choose")),
            Prompt(Action.CONFIRM, tr("Play")),
            Prompt(Action.AUTOPILOT, tr("Campaign") if self._timed else tr("Time trial")),
            Prompt(Action.RETRY, tr("Runners")),
            Prompt(Action.BACK, tr("Back")),
        ]

    def draw(self, canvas: Canvas) -> None:
        page, top = canvas.page, canvas.height - FOOTER - _CARD_HEIGHT
        self.view.draw(canvas, FRect(0, _MAP_TOP, canvas.width, top - _MAP_TOP), self.focus)
        canvas.heading(tr("Time trial") if self._timed else tr("Campaign"), column=page)
        draw_medal_counts(canvas, self.progress.medals, (page.right, 54))
        self._reward_box = FRect(0, top, canvas.sidebar(_REWARD_WIDTH), _CARD_HEIGHT).move_to(right=page.right)
        self._draw_level(canvas, FRect(page.left, top, page.width - self._reward_box.width - 12, _CARD_HEIGHT))
        self._draw_reward(canvas, self._reward_box)

    def status(self) -> str:
        """Return the focused level's best time and par, or what would unlock it."""
        stop, source, slow = self.focus, record_source(campaign()[self.focus.level_id]), self.settings.slow
        if needed := self.progress.level_needed(stop):
            return tr("Opens when you win level {number}", number=needed.number)
        rated = self.store.rated(source, slow)
        untimed = rated or self.store.best(source, False, slow)
        best = self.store.best_in_real_time(source, slow) if self._timed else untimed
        in_turns = bool(best and best.turn_based)
        parts = [time_text(best.ticks, in_turns), *[tr("Assisted")] * best.assisted] if best else []
        if known := rated or best:
            goal = medal_goal(rated and rated.ticks, known.par, in_turns)
            parts += [tr("Par {time}", time=time_text(known.par, in_turns)), goal]
        return "  ·  ".join(parts) or (tr("Won, with no time yet") if stop.won else tr("Not finished yet"))

    def _read_progress(self) -> None:
        self.progress = campaign_map(self.store, self.settings.slow)
        self._reward = next_reward(self.progress)

    def _read_medals(self) -> None:
        self.progress = self.view.progress = campaign_map(self.store, self.settings.slow)
        self.focus = self.progress.stops[self.focus.level_id]

    def _lane(self, is_side: bool) -> list[Stop]:
        """Return the levels of the main road, or of all the side roads, from left to right."""
        return [stop for stop in self.progress.stops.values() if (not stop.number) == is_side]

    def _nearest_in_lane(self, is_side: bool) -> Stop:
        """Return the level of a lane that is nearest the focus, preferring an open one close by."""
        positions = self.view.positions

        def distance(stop: Stop) -> float:
            return abs(positions[stop.level_id].x - positions[self.focus.level_id].x) + 200 * (
                not self.progress.is_open(stop)
            )

        if is_side == (not self.focus.number):
            return self.focus
        return min(self._lane(is_side), key=distance, default=self.focus)

    def _set_focus(self, stop: Stop) -> None:
        if stop != self.focus:
            self.focus = stop
            self.feedback.play(Cue.MOVE)

    def _handle_pointer(self, pointer: Pointer) -> None:
        """Focus or play the level under the pointer. Hovering never scrolls, or a level would dodge its click."""
        clicked = (pointer.kind, pointer.button) == ("down", 1)
        if side := self.view.edge_at(pointer.at):
            self.view.scroll_target += _EDGE_STEP * side * clicked
        elif stop := self.view.stop_at(pointer.at):
            self._set_focus(stop)
            if clicked:
                self._play()
        elif clicked and self._reward_box.collidepoint(pointer.at):
            self.stack.push(Wardrobe(self.shell))

    def _play(self) -> None:
        level_id, is_open = self.focus.level_id, self.progress.is_open(self.focus)
        self.feedback.play(Cue.SELECT if is_open else Cue.BUMP)
        if is_open:
            self.stack.go(to.Play(campaign()[level_id].level, LevelMode(self._timed, level_id)))

    def _draw_level(self, canvas: Canvas, box: FRect) -> None:
        stop, file, is_open = self.focus, campaign()[self.focus.level_id], self.progress.is_open(self.focus)
        theme = theme_for(self.settings.theme, stop.world.look)
        canvas.panel(box, theme.background, theme.line, radius=16)
        frame = FRect(box.left + 10, box.top + 8, _PICTURE_WIDTH, box.height - 16)
        if file.fog and not stop.won:  # its map is the secret
            canvas.text("?", frame.center, Size.CLOCK, theme.accent, "center")
        else:
            picture = wording.thumbnail(file.source, canvas.pixels(frame).size, theme)
            canvas.image(picture if is_open else sprites.faded(picture, 0.35), frame.center)
        foes = wording.foes_of(file.source)
        for place, kind in enumerate(reversed(foes)):
            picture = sprites.foe(kind, round(_FOE_SIZE * canvas.scale), theme)
            canvas.image(picture, (box.right - 30 - _FOE_SPACING * place, box.top + 36))
        left, room = frame.right + 14, box.right - frame.right - 28
        room_by_foes = room - _FOE_SPACING * len(foes)
        number = tr("Level {number}", number=stop.number) if stop.number else tr("Side road")
        labels = [tr(stop.world.name), number, *[tr("Puzzle")] * (file.puzzle and not self._timed)]
        canvas.label("  ·  ".join(labels), (left, box.top + 20), width=room_by_foes)
        name = canvas.text(tr(file.name), (left, box.top + 46), Size.HEADING, width=room_by_foes - 40)
        if stop.medal:
            canvas.image(sprites.medal(stop.medal, round(24 * canvas.scale), theme), (name.right + 22, name.centery))
        canvas.text(self.status(), (left, box.top + 75), Size.SMALL, theme.dim if is_open else theme.hint, width=room)

    def _draw_reward(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, radius=16)
        left, room = box.left + 18, box.width - 36
        if not self._reward:
            canvas.paragraph(tr("Every reward is yours."), box.inflate(-36, -64), Size.BODY, centred=True)
            return
        kind, name, price = look_kind(self._reward), tr(self._reward.title), self._reward.price
        canvas.label(tr("Next: {reward}", reward=kind), (left, box.top + 20), width=room)
        canvas.text(name, (left, box.top + 42), width=room)
        missing = wording.price_text(price, self.progress)
        canvas.text(missing, (left, box.top + 65), Size.SMALL, canvas.theme.hint, width=room)
        bar, share = FRect(left, box.top + 80, room, 6), 1 - price.missing(self.progress.medals) / price.number
        canvas.panel(bar, canvas.theme.line)
        canvas.panel(bar.move_to(width=max(6, room * share)), sprites.medal_colour(price.least, canvas.theme))
