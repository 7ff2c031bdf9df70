"""The campaign's map, on which a level is chosen: for play at leisure, or for a time trial."""

from pygame import FRect

from game.core.campaign.campaign_map import Stop
from game.core.campaign.milestones import Milestone, next_reward
from game.core.i18n import tr
from game.core.modes.level_mode import LevelMode
from game.core.run.run import clock_text
from game.storage.levels.campaign import campaign, campaign_faults, world_name
from game.storage.records.progress import campaign_map, source_of, take_news, where_left_off
from game.ui.input.actions import ACCEPTING, STEP_OF, Action, Input, Pointer, Press, Wheel
from game.ui.look import sprites
from game.ui.look.canvas import FOOTER, Canvas, Size
from game.ui.look.theme import theme_for
from game.ui.scenes.campaign import wording
from game.ui.scenes.campaign.fanfare import Fanfare
from game.ui.scenes.campaign.islands import ISLANDS
from game.ui.scenes.campaign.map_view import MapView
from game.ui.scenes.campaign.wardrobe import Wardrobe
from game.ui.shell import destinations as to
from game.ui.shell.par_check import ParCheck
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import ARROWS, Prompt
from game.ui.widgets.rows import along
from game.ui.widgets.trophies import draw_medal_counts, medal_goal

_CARD_HEIGHT, _PICTURE_WIDTH, _REWARD_WIDTH = 96, 150, 290
_MAP_TOP = 72
_WHEEL_STEP, _EDGE_STEP = 160, 470


class WorldMap(Scene):
    def __init__(self, shell: Shell, timed: bool) -> None:
        super().__init__(shell, 0)
        self._timed = timed
        self._reward_box = FRect()
        self._news: list[Milestone] = []
        self._par_check = ParCheck(self.store)
        self._read_progress()
        self.focus = self._left_off = where_left_off(self.store, self.chart)
        self.view = MapView(self.chart, self.focus, self.settings)
        if faults := campaign_faults():
            shell.feedback.complain(tr("Left out: {faults}", faults="; ".join(faults.values())))

    def uncovered(self) -> None:
        """The focus follows a player who has played on, from maze to maze."""
        self._read_progress()
        before, self._left_off = self._left_off, where_left_off(self.store, self.chart)
        self.view.chart = self.chart
        self.focus = self.chart.stops[self.focus.level_id] if before == self._left_off else self._left_off
        self.view.aim = self.view.spots[self.focus.level_id].x

    def handle(self, event: Input) -> None:
        match event:
            case Press(Action.BACK):
                self.feedback.play(Cue.BACK)
                self.stack.close(self)
            case Press(Action.LEFT | Action.RIGHT as action):
                self.go_to(along(self._lane(ISLANDS[self.focus.world].lane), self.focus, STEP_OF[action]))
            case Press(Action.UP | Action.DOWN as action):
                self.go_to(self._across(int(action is Action.DOWN)))
            case Press(Action.AUTOPILOT):
                self._timed = not self._timed
            case Press(Action.RETRY):
                self.stack.push(Wardrobe(self.shell))
            case Press(action) if action in ACCEPTING:
                self._play()
            case Wheel(steps):
                self.view.aim -= steps * _WHEEL_STEP
            case Pointer():
                self._point(event)

    def go_to(self, stop: Stop) -> None:
        self._set_focus(stop)
        self.view.aim = self.view.spots[stop.level_id].x

    def update(self, seconds: float) -> None:
        self._par_check.update(self._read_medals)
        self.view.update(seconds, self.focus)
        if self._news:
            news, self._news = self._news, []
            self.stack.push(Fanfare(self.shell, news, self._timed))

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
        draw_medal_counts(canvas, self.chart.medals, (page.right, 54))
        self._reward_box = FRect(page.right - _REWARD_WIDTH, top, _REWARD_WIDTH, _CARD_HEIGHT)
        self._draw_level(canvas, FRect(page.left, top, page.width - _REWARD_WIDTH - 12, _CARD_HEIGHT))
        self._draw_reward(canvas, self._reward_box)

    def status(self) -> str:
        """Of the level in focus."""
        stop, source, slow = self.focus, source_of(campaign()[self.focus.level_id]), self.settings.slow
        if not self.chart.is_open(stop):
            return wording.lock_text(stop, self.chart)
        rated = self.store.rated(source, slow)
        best = self.store.best(source, True, slow) if self._timed else rated or self.store.best(source, False, slow)
        parts = [clock_text(best.ticks), *[tr("Assisted")] * best.assisted] if best else []
        if known := rated or best:
            parts += [tr("Par {time}", time=clock_text(known.par)), medal_goal(rated and rated.ticks, known.par)]
        return "  ·  ".join(parts) or (tr("Won, with no time yet") if stop.won else tr("Not finished yet"))

    def _read_progress(self) -> None:
        self.chart = campaign_map(self.store, self.settings.slow)
        self._news, self._reward = take_news(self.store, self.chart), next_reward(self.chart)

    def _read_medals(self) -> None:
        self.chart = self.view.chart = campaign_map(self.store, self.settings.slow)
        self.focus = self.chart.stops[self.focus.level_id]

    def _lane(self, lane: int) -> list[Stop]:
        stops = (stop for stop in self.chart.stops.values() if ISLANDS[stop.world].lane == lane)
        return sorted(stops, key=lambda stop: self.view.spots[stop.level_id].x)

    def _across(self, lane: int) -> Stop:
        """The nearest level of a lane, an open one if there is any close by."""
        spots = self.view.spots

        def distance(stop: Stop) -> float:
            return abs(spots[stop.level_id].x - spots[self.focus.level_id].x) + 200 * (not self.chart.is_open(stop))

        return (
            self.focus
            if lane == ISLANDS[self.focus.world].lane
            else min(self._lane(lane) or [self.focus], key=distance)
        )

    def _set_focus(self, stop: Stop) -> None:
        if stop != self.focus:
            self.focus = stop
            self.feedback.play(Cue.MOVE)

    def _point(self, pointer: Pointer) -> None:
        """Pointing never scrolls, or a level would slide away from the click that is meant for it."""
        clicked = (pointer.kind, pointer.button) == ("down", 1)
        if way := self.view.edge_at(pointer.at):
            self.view.aim += _EDGE_STEP * way * clicked
        elif stop := self.view.stop_at(pointer.at):
            self._set_focus(stop)
            if clicked:
                self._play()
        elif clicked and self._reward_box.collidepoint(pointer.at):
            self.stack.push(Wardrobe(self.shell))

    def _play(self) -> None:
        level_id, is_open = self.focus.level_id, self.chart.is_open(self.focus)
        self.feedback.play(Cue.SELECT if is_open else Cue.BUMP)
        if is_open:
            self.stack.go(to.Play(campaign()[level_id].level, LevelMode(self._timed, level_id)))

    def _draw_level(self, canvas: Canvas, box: FRect) -> None:
        stop, file, is_open = self.focus, campaign()[self.focus.level_id], self.chart.is_open(self.focus)
        theme = theme_for(self.settings.theme, stop.world)
        canvas.panel(box, theme.background, theme.line, radius=16)
        frame = FRect(box.left + 10, box.top + 8, _PICTURE_WIDTH, box.height - 16)
        if file.fog and not stop.won:  # its map is the secret
            canvas.text("?", frame.center, Size.CLOCK, theme.accent, "center")
        else:
            picture = wording.thumbnail(file.source, canvas.pixels(frame).size, theme)
            canvas.image(picture if is_open else sprites.faded(picture, 0.35), frame.center)
        left, room = frame.right + 14, box.right - frame.right - 28
        number = tr("Bonus level") if stop.is_bonus else tr("Level {number}", number=stop.number)
        canvas.label(f"{world_name(stop.world)}  ·  {number}", (left, box.top + 20), width=room)
        name = canvas.text(tr(file.name), (left, box.top + 46), Size.HEADING, width=room - 40)
        if stop.medal:
            canvas.image(sprites.medal(stop.medal, round(24 * canvas.scale), theme), (name.right + 22, name.centery))
        canvas.text(self.status(), (left, box.top + 75), Size.SMALL, theme.dim if is_open else theme.hint, width=room)

    def _draw_reward(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, radius=16)
        left, room = box.left + 18, box.width - 36
        if not self._reward:
            canvas.paragraph(tr("Every reward is yours."), box.inflate(-36, -64), Size.BODY, centred=True)
            return
        milestone, price = self._reward
        kind, name = wording.kind_and_name(milestone)
        canvas.label(tr("Next: {reward}", reward=kind), (left, box.top + 20), width=room)
        canvas.text(name, (left, box.top + 42), width=room)
        canvas.text(
            wording.price_text(price, self.chart), (left, box.top + 65), Size.SMALL, canvas.theme.hint, width=room
        )
        bar, share = FRect(left, box.top + 80, room, 6), 1 - price.missing(self.chart.medals) / price.number
        canvas.panel(bar, canvas.theme.line)
        canvas.panel(bar.move_to(width=max(6, room * share)), sprites.medal_colour(price.least, canvas.theme))
