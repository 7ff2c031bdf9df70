"""Draws the header of a race (who holds what, and who leads) and each player's keys."""

from pygame import FRect

from game.core.i18n import tr
from game.core.model.rules import TICKS_PER_SECOND
from game.core.versus.match import PERSON, Match, Setup
from game.core.versus.race import PLAYERS, Race
from game.ui.input.actions import Action
from game.ui.input.controls import Controls
from game.ui.input.gamepad import button_name
from game.ui.look import sprites
from game.ui.look.canvas import HEADER, CachedLayer, Canvas, Size
from game.ui.scenes.race.players import colour_of, crown, draw_wins, figure, name_of
from game.ui.widgets.hud import counts_held
from game.ui.widgets.prompts import keycap

_TRACK, _HELD_WIDTH = 300, 76
_SMALLEST_LEAD = 3  # a smaller lead comes and goes with every step


class Banner:
    """Draws the header above a race."""

    def __init__(self) -> None:
        self._layer = CachedLayer()

    def draw(self, canvas: Canvas, match: Match, race: Race, count: int) -> None:
        """Draw the header. A countdown replaces the progress track, where it hides none of the maze."""
        held = [counts_held(lane.run.maze, lane.run.state) for lane in race.lanes]
        names, box = [name_of(match.setup, player) for player in PLAYERS], FRect(0, 0, canvas.width, HEADER)
        self._layer.draw(canvas, box, (names, held, match.wins[:]), lambda: _draw_players(canvas, match, held))
        if count:
            canvas.text(str(count), (box.centerx, box.centery + 4), Size.HUGE, anchor="center")
        else:
            _draw_track(canvas, race)


def _draw_players(canvas: Canvas, match: Match, held: list[dict[str, str]]) -> None:
    theme, room = canvas.theme, (canvas.page.width - _TRACK) / 2 - 84
    pitch = canvas.sidebar(_HELD_WIDTH)
    for player, edge, inwards, anchor in ((0, canvas.page.left, 1, "midleft"), (1, canvas.page.right, -1, "midright")):
        canvas.image(figure(player, 34 * canvas.scale, theme), (edge + 22 * inwards, 40))
        x, colour = edge + 58 * inwards, colour_of(player, theme)
        name = canvas.text(name_of(match.setup, player), (x, 31), Size.HEADING, colour, anchor, room - 76)
        draw_wins(canvas, player, match.wins[player], (x + (name.width + 42) * inwards, 31), 7.5)
        left = x - player * pitch * len(held[player])
        for index, (glyph, count) in enumerate(held[player].items()):
            place = left + pitch * index + 10 + 10 * player
            canvas.image(sprites.thing(glyph, round(22 * canvas.scale), theme), (place, 61))
            canvas.text(count, (place + 15, 61), Size.SMALL, theme.dim, width=pitch - 32)


def _draw_track(canvas: Canvas, race: Race) -> None:
    """Draw each player's progress, measured by the solver's estimate of the time left."""
    theme, lead = canvas.theme, race.lead
    left = (canvas.width - _TRACK) / 2
    leader = int(lead < 0) if abs(lead) >= _SMALLEST_LEAD and race.clock > 0 else None
    canvas.image(sprites.thing("E", round(30 * canvas.scale), theme), (left + _TRACK, 44))
    for player in PLAYERS:
        rail = FRect(left, 28 + 28 * player, _TRACK - 26, 4)
        x = left + rail.width * race.progress(player)
        canvas.panel(rail, theme.line, radius=2)
        canvas.panel(rail.move_to(width=x - left), colour_of(player, theme), radius=2)
        canvas.image(figure(player, 20 * canvas.scale, theme, "R"), (x, rail.centery))
        if player == leader:
            canvas.image(crown(round(16 * canvas.scale), theme), (x, rail.centery - 14))
    if leader is not None:
        words = tr("{seconds:.1f} s ahead", seconds=abs(lead) / TICKS_PER_SECOND)
        canvas.text(words, (left + _TRACK / 2 - 13, 76), Size.LABEL, colour_of(leader, theme), "center")


def keys_of(controls: Controls, setup: Setup, player: int) -> tuple[str, ...]:
    """Return the names of a player's run and dash keys. The computer has none."""
    if setup.drivers[player] != PERSON:
        return ()
    if len(setup.people) == 1:
        return controls.name(Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT), controls.name(Action.DASH)
    if controls.pads.has_pad(player):
        return tr("Pad {number}", number=player + 1), button_name(controls.buttons.keys(Action.DASH)[0])
    return controls.keys_of(player)


def draw_keys(canvas: Canvas, keys: tuple[str, ...], middle: tuple[float, float], room: float) -> None:
    pairs = list(zip(keys, (tr("Run"), tr("Dash")), strict=False))

    def width(canvas: Canvas) -> float:
        return sum(canvas.measure(key + label, Size.SMALL) + 46 for key, label in pairs) - 20

    canvas = canvas.fitting(lambda canvas: width(canvas) <= room)
    x, y = middle[0] - width(canvas) / 2, middle[1]
    for key, label in pairs:
        x = canvas.text(label, (keycap(canvas, key, x, y).right + 8, y), Size.SMALL, canvas.theme.dim).right + 20
