"""The campaign, a world a row, each maze in miniature."""

from functools import lru_cache
from itertools import groupby

from pygame import FRect, Surface

from game.core.generate.recipe import Recipe
from game.core.model.maze import Maze
from game.core.play.level_mode import LevelMode
from game.core.play.run import clock_text
from game.core.words import tr
from game.storage.campaign import WORLDS, campaign_faults
from game.storage.progress import Standing, bare_walls, campaign_progress
from game.ui.board.walls import miniature
from game.ui.input.actions import ACCEPTING, Action, Input, Pointer, Press, Wheel
from game.ui.look import sprites
from game.ui.look.canvas import Canvas, Size
from game.ui.look.theme import Theme, theme_for
from game.ui.shell import destinations as to
from game.ui.shell.scene import Scene, Shell
from game.ui.sound.cues import Cue
from game.ui.widgets.prompts import ARROWS, Prompt
from game.ui.widgets.trophies import MEDAL_NAMES, draw_medal_counts, medal_goal

COLUMNS, ROWS_IN_SIGHT = 6, 5
_ROW_HEIGHT, _GAP = 104, 8


class LevelSelect(Scene):
    def __init__(self, shell: Shell, timed: bool) -> None:
        super().__init__(shell, 0)
        self._timed = timed
        self._cards: list[tuple[FRect, int]] = []
        self._top = 0
        self._standings = campaign_progress(shell.store, shell.settings.slow)
        self._rows: list[list[int]] = []
        for _, world in groupby(range(len(self._standings)), lambda index: self._standings[index].file.world):
            indices = list(world)
            self._rows += [indices[start : start + COLUMNS] for start in range(0, len(indices), COLUMNS)]
        self.index = self._first_to_do()
        if faults := campaign_faults():
            shell.feedback.complain(tr("Left out: {faults}", faults="; ".join(faults.values())))

    def uncovered(self) -> None:
        """After a win the focus moves on, from the level just played."""
        before, self._standings = self._standings, campaign_progress(self.store, self.settings.slow)
        if changed := [
            index for index, standing in enumerate(self._standings) if standing.fastest != before[index].fastest
        ]:
            self.index = min(changed[-1] + 1, len(before) - 1)

    def handle(self, event: Input) -> None:
        match event:
            case Press(Action.BACK):
                self.feedback.play(Cue.BACK)
                self.stack.close(self)
            case Press(Action.LEFT | Action.RIGHT as action):
                self._focus((self.index + (1 if action is Action.RIGHT else -1)) % len(self._standings))
            case Press(Action.UP | Action.DOWN as action):
                self._move_rows(1 if action is Action.DOWN else -1)
            case Wheel(steps):
                self._move_rows(-steps)
            case Press(Action.AUTOPILOT):
                self._timed = not self._timed
            case Press(action) if action in ACCEPTING:
                self._play()
            case Pointer(kind, at, button) if hit := [index for card, index in self._cards if card.collidepoint(at)]:
                self._focus(hit[0])
                if (kind, button) == ("down", 1):
                    self._play()

    def prompts(self) -> list[Prompt]:
        other = Prompt(Action.AUTOPILOT, tr("Campaign") if self._timed else tr("Time trial"))
        return [
            Prompt(ARROWS, tr("Choose")),
            Prompt(Action.CONFIRM, tr("Play")),
            other,
            Prompt(Action.BACK, tr("Back")),
        ]

    def draw(self, canvas: Canvas) -> None:
        column = canvas.column()
        canvas.heading(tr("Time trial") if self._timed else tr("Campaign"))
        draw_medal_counts(canvas, [one.trial for one in self._standings if one.trial], (column.right, 54))
        self._top = min(max(self._top, self._row - ROWS_IN_SIGHT + 1), self._row)
        width, self._cards = (column.width + _GAP) / COLUMNS, []
        for place, row in enumerate(self._rows[self._top : self._top + ROWS_IN_SIGHT]):
            for slot, index in enumerate(row):
                card = FRect(
                    column.left + slot * width, column.top - 8 + place * _ROW_HEIGHT, width - _GAP, _ROW_HEIGHT - _GAP
                )
                self._cards.append((card, index))
                self._draw_card(canvas, card, index)
        self._draw_details(canvas, FRect(column.left, column.bottom - 42, column.width, 46))

    @property
    def _row(self) -> int:
        return next(number for number, row in enumerate(self._rows) if self.index in row)

    def _first_to_do(self) -> int:
        to_do = (
            index
            for index, one in enumerate(self._standings)
            if one.unlocked and not (one.trial if self._timed else one.fastest)
        )
        return next(to_do, 0)

    def _focus(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self.feedback.play(Cue.MOVE)

    def _move_rows(self, rows: int) -> None:
        slot = self._rows[self._row].index(self.index)
        self._focus(self._rows[(self._row + rows) % len(self._rows)][: slot + 1][-1])

    def _play(self) -> None:
        standing = self._standings[self.index]
        self.feedback.play(Cue.SELECT if standing.unlocked else Cue.BUMP)
        if standing.unlocked:
            self.stack.go(to.Play(standing.file.level, LevelMode(self._timed, standing.level_id)))

    def _draw_card(self, canvas: Canvas, card: FRect, index: int) -> None:
        standing, theme = self._standings[index], canvas.theme
        colours = theme_for(self.settings.theme, standing.file.world)
        if index == self.index:
            canvas.panel(card.inflate(7, 7), theme.accent, radius=13)
        canvas.panel(card, colours.background, colours.line, radius=10)
        middle = card.centerx, card.top + 38
        if standing.file.fog and not standing.fastest:  # its map is the secret
            canvas.text("?", middle, Size.TITLE, colours.accent if standing.unlocked else theme.dim, "center")
        else:
            size = round((card.width - 16) * canvas.scale), round(62 * canvas.scale)
            picture = _thumbnail(standing.file.source, size, colours)
            picture.set_alpha(None if standing.unlocked else 70)
            canvas.image(picture, middle)
        y = card.bottom - 14
        canvas.text(str(index + 1), (card.left + 10, y), Size.SMALL, theme.text if standing.unlocked else theme.dim)
        best = standing.trial if self._timed else standing.fastest
        words = clock_text(best.ticks) if best else "" if standing.unlocked else tr("Locked")
        canvas.text(words, (card.centerx, y), Size.LABEL, theme.text if best else theme.dim, "center")
        if standing.trial and standing.trial.medal:
            canvas.image(sprites.medal(standing.trial.medal, round(19 * canvas.scale), theme), (card.right - 18, y - 1))

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        standing = self._standings[self.index]
        world = standing.file.world
        canvas.label(
            tr("World {number}  ·  {name}", number=world, name=tr(WORLDS[world - 1])) if world else tr("Extra"),
            (box.left, box.top + 7),
        )
        canvas.text(standing.file.name, (box.left, box.top + 31), Size.HEADING, width=box.width * 0.4)
        canvas.text(
            _status(standing), (box.right, box.top + 31), Size.SMALL, canvas.theme.dim, "midright", box.width * 0.58
        )


def _status(standing: Standing) -> str:
    if not standing.fastest:
        return tr("Not finished yet") if standing.unlocked else tr("Finish one of the three levels before it")
    trial, par = standing.trial, standing.fastest.par
    parts = [tr(MEDAL_NAMES[trial.medal])] if trial and trial.medal else []
    parts += [tr("Assisted")] * standing.fastest.assisted
    goal = medal_goal(trial.ticks if trial else None, par)
    parts += [tr("Par {time}", time=clock_text(par)), goal if trial else tr("{goal} in time trial", goal=goal)]
    return "  ·  ".join(parts)


@lru_cache(48)
def _thumbnail(source: Maze | Recipe, size: tuple[int, int], theme: Theme) -> Surface:
    return miniature(bare_walls(source), size, theme)
