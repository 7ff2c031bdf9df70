"""The words around a run: the keys that work, the lesson, and what needs saying over the maze."""

from collections.abc import Callable

from game.core.play.mode import Terms
from game.core.words import tr
from game.ui.input.actions import Action
from game.ui.scenes.play.seat import Seat
from game.ui.widgets.prompts import ARROWS, Prompt


def prompts(seat: Seat, terms: Terms) -> list[Prompt]:
    retry, pause = Prompt(Action.RETRY, tr("Retry")), Prompt(Action.BACK, tr("Pause"))
    if seat.assistance.driving:
        return [Prompt(ARROWS, tr("Take over")), retry, pause]
    camera = seat.run_view.board.camera
    hint = tr("Hint") if terms.free_hints else tr("Hint −3 s") if terms.arcade else tr("Hint +3 s")
    offers = [
        (Prompt(ARROWS, tr("Step") if seat.live.steering.single_steps else tr("Run")), True),
        (Prompt(Action.DASH, tr("Dash")), seat.live.run.state.dashes),
        (Prompt(Action.HINT, hint), True),
        (Prompt(Action.AUTOPILOT, tr("Autopilot")), terms.has_autopilot),
        (retry, True),
        (Prompt((Action.ZOOM_OUT, Action.ZOOM_IN), tr("Zoom")), camera.zoom or not camera.shows_all),
        (pause, True),
    ]
    return [prompt for prompt, works in offers if works]


def lesson(text: str, key_name: Callable[..., str]) -> str:
    """A level's lesson is anyone's text, so it is not given to `format`."""
    for placeholder, actions in {"{move}": ARROWS, "{dash}": (Action.DASH,), "{hint}": (Action.HINT,)}.items():
        text = text.replace(placeholder, key_name(*actions))
    return text


def search_news(seat: Seat, key_name: Callable[..., str]) -> str:
    assistance = seat.assistance
    if assistance.is_slow:
        return tr("Searching… {seconds:.1f} s.  {key} cancels.", seconds=assistance.waited, key=key_name(Action.BACK))
    return tr("No way to win from here.  {key} to retry.", key=key_name(Action.RETRY)) if assistance.hopeless else ""
