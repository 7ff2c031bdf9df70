"""After a race: who won, the score, and both routes beside the best one."""

from collections.abc import Callable
from random import Random

from pygame import FRect

from game.core.i18n import phrase, tr
from game.core.model.rules import TICKS_PER_SECOND
from game.core.run.run import clock_text
from game.core.run.solved_level import SolvedLevel
from game.core.versus.match import Match
from game.core.versus.race import PLAYERS, Race
from game.ui.board.preview import RouteMap
from game.ui.input.actions import Action
from game.ui.look.canvas import Canvas, Size
from game.ui.look.effects import Effects
from game.ui.look.theme import theme_for
from game.ui.scenes.race.players import colour_of, crown, draw_wins, figure, name_of
from game.ui.shell.dialog import MenuScene
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import code_rows
from game.ui.sound.cues import Cue
from game.ui.widgets.menu import ROW_HEIGHT
from game.ui.widgets.rows import Button

_PANEL_WIDTH = 380
_FIREWORKS_SECONDS, _BETWEEN_FIREWORKS = 5, 0.3


class RaceResults(MenuScene):
    """The screen that shows how one race ended."""

    back_label = phrase("Menu")

    def __init__(
        self, racing: Scene, match: Match, race: Race, solved: SolvedLevel, next_race: Callable[[], None]
    ) -> None:
        shell, decided = racing.shell, match.winner is not None
        rows = [
            Button(tr("Rematch") if decided else tr("Next race"), next_race, shortcut=Action.RETRY),
            *code_rows(shell.feedback, solved.level),
            Button(tr("Menu"), self.back),
        ]
        super().__init__(shell, rows)
        assert solved.best
        self._racing, self._race, self._best_ticks, self._proven = racing, race, solved.best.ticks, solved.proven
        self._setup, self._wins, self._matches, self._champion = match.setup, match.wins, match.matches, match.winner
        self._head_start = match.head_start
        first, second = (lane.last_attempt.commands for lane in race.lanes)
        self._routes = RouteMap(solved.level.maze, first, solved.best.moves, second)
        self._effects, self._rng, self._age = Effects(), Random(0), 0.0
        self.feedback.play(Cue.WORLD_CLEARED if decided else Cue.MEDAL)

    @property
    def verdict(self) -> str:
        if self._race.winner is None:
            return tr("A dead heat!")
        name = name_of(self._setup, self._race.winner)
        return tr("{name} wins!", name=name) if self._champion is None else tr("{name} wins the match!", name=name)

    def back(self) -> None:
        self.stack.close(self._racing)

    def update(self, seconds: float) -> None:
        is_due = self._age // _BETWEEN_FIREWORKS != (self._age + seconds) // _BETWEEN_FIREWORKS
        self._age += seconds
        if is_due and self._champion is not None and self._age < _FIREWORKS_SECONDS:
            theme = theme_for(self.settings.theme, self.world)
            colour = self._rng.choice((colour_of(self._champion, theme), theme.hint, theme.gem))
            self._effects.burst((self._rng.uniform(-12, 12), self._rng.uniform(-8, 6)), colour, 60, 34)
        self._effects.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        whole, theme, winner = canvas.page, canvas.theme, self._race.winner
        panel = whole.move_to(width=canvas.sidebar(_PANEL_WIDTH)).move_to(right=whole.right)
        left = whole.move_to(width=panel.left - whole.left - 20)
        colour = theme.text if winner is None else colour_of(winner, theme)
        canvas.text(self.verdict, (whole.centerx, 50), Size.CLOCK, colour, "center", whole.width)
        self._routes.draw(canvas, left.move_to(height=left.height - 32), {})
        if not self.settings.reduced_motion:
            self._effects.draw(canvas, [at * canvas.scale for at in left.center], 22 * canvas.scale)
        self._draw_legend(canvas, left.midbottom)
        canvas.panel(panel, radius=18)
        inner = panel.inflate(-40, -40)
        for player in PLAYERS:
            self._draw_player(canvas, player, inner.left + inner.width * (0.25 + 0.5 * player), inner.top)
        for row, note in enumerate(self._notes()):
            canvas.text(note, (inner.centerx, inner.top + 284 + 24 * row), Size.SMALL, theme.dim, "center", inner.width)
        height = len(self.menu.rows) * ROW_HEIGHT
        self.menu.draw(canvas, FRect(inner.left, inner.bottom - height, inner.width, height))

    def _notes(self) -> list[str]:
        notes = []
        if self._head_start:
            name, seconds = name_of(self._setup, int(self._head_start < 0)), abs(self._head_start) // TICKS_PER_SECOND
            notes.append(tr("Next, {name} starts {seconds} s ahead", name=name, seconds=seconds))
        if sum(self._matches) > (self._champion is not None):
            notes.append(tr("Matches: {first} – {second}", first=self._matches[0], second=self._matches[1]))
        return notes

    def _draw_player(self, canvas: Canvas, player: int, x: float, top: float) -> None:
        theme, lane, won = canvas.theme, self._race.lanes[player], self._race.winner == player
        room = canvas.sidebar(_PANEL_WIDTH) / 2 - 26
        hop = 0 if self.settings.reduced_motion or not won else 40 * (self._age * 2 % 1) * (1 - self._age * 2 % 1)
        canvas.image(figure(player, 72 * canvas.scale, theme), (x, top + 84 - hop))
        if won:
            canvas.image(crown(round(46 * canvas.scale), theme), (x, top + 38 - hop))
        canvas.text(name_of(self._setup, player), (x, top + 144), Size.BODY, colour_of(player, theme), "center", room)
        draw_wins(canvas, player, self._wins[player], (x, top + 182), 14)
        if lane.finish:
            canvas.text(clock_text(lane.finish), (x, top + 230), Size.HEADING, anchor="center")
        else:
            short = tr("{seconds:.1f} s to go", seconds=self._race.way_left(player) / TICKS_PER_SECOND)
            canvas.text(short, (x, top + 230), Size.BODY, theme.dim, "center", room)

    def _draw_legend(self, canvas: Canvas, bottom: tuple[float, float]) -> None:
        keys = [(name_of(self._setup, player), colour_of(player, canvas.theme)) for player in PLAYERS]
        label = phrase("Best route, {time}") if self._proven else phrase("Unproven route, {time}")
        keys.append((tr(label, time=clock_text(self._best_ticks)), canvas.theme.text))
        x, y = bottom[0] - sum(canvas.measure(words, Size.SMALL) + 56 for words, _ in keys) / 2 + 12, bottom[1] - 14
        for words, colour in keys:
            canvas.panel(FRect(x, y - 2, 24, 5), colour, radius=2)
            x = canvas.text(words, (x + 32, y), Size.SMALL, canvas.theme.dim).right + 24
