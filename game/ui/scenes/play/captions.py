"""The texts around a run: the key prompts, the lesson, and the banner over the maze."""

from collections.abc import Callable

from game.core.i18n import phrase, tr
from game.core.level import Level
from game.core.modes.mode import Mode, ModeConfig
from game.core.run.closeness import captor
from game.core.run.run import HINT_TICKS, Run, time_text
from game.ui.input.actions import Action
from game.ui.look.canvas import sentence
from game.ui.look.sprites import FOE_LOOKS
from game.ui.scenes.play.player_controller import PlayerController
from game.ui.scenes.play.scoreboard import Scoreboard
from game.ui.widgets.prompts import ARROWS, Prompt

_LESSON_KEYS = {"{move}": ARROWS, "{dash}": (Action.DASH,), "{hint}": (Action.HINT,), "{rewind}": (Action.REWIND,)}


def prompts(controller: PlayerController, mode: Mode, scoreboard: Scoreboard, offers_rewind: bool) -> list[Prompt]:
    """Return the keys that are of use now, each with what it costs."""
    config, run, camera = mode.config, controller.live.run, controller.run_view.board.camera
    retry, pause = Prompt(Action.RETRY, tr(config.retry_label)), Prompt(Action.BACK, tr("Pause"))
    if controller.assistance.driving:
        return [Prompt(ARROWS, tr("Take over")), retry, pause]
    has_moved, is_first = run.has_moved, scoreboard.is_first_level
    is_stuck = not controller.is_lost and (run.hints_taken > 1 or (run.rewound and not run.turn_based))
    has_time_to_beat = scoreboard.won_before or config.is_trial or run.turn_based
    is_told_to_wait = controller.assistance.ticks_to_wait and not controller.live.started
    must_wait = (run.maze.sentries or run.state.has_foes) if run.turn_based else is_told_to_wait
    cost = rewind_cost(mode, run, scoreboard)
    rewind = tr("Rewind ({cost})", cost=cost) if cost else tr("Undo") if run.turn_based else tr("Rewind")
    offers = [
        (Prompt(ARROWS, _moving_label(controller)), not (is_first and has_moved)),
        (Prompt(Action.DASH, tr("Dash")), run.state.movement.dashes and not run.state.caught),
        (Prompt(Action.WAIT, tr("Wait")), must_wait),
        (Prompt(Action.HINT, _hint_label(mode, run)), config.has_hints),
        (Prompt(Action.REWIND, rewind), config.has_rewind and run.moves and offers_rewind),
        (Prompt(Action.AUTOPILOT, _autopilot_label(mode)), config.has_autopilot and is_stuck),
        (retry, controller.is_lost or (has_moved and has_time_to_beat)),
        (Prompt((Action.ZOOM_OUT, Action.ZOOM_IN), tr("Zoom")), camera.zoom or not camera.shows_all),
        (pause, has_moved or not is_first),
    ]
    return [prompt for prompt, is_useful in offers if is_useful]


def rewind_cost(mode: Mode, run: Run, scoreboard: Scoreboard) -> str:
    """Return what a rewind would give up, or "" if it is free."""
    if run.turn_based or not (run.moves and mode.config.has_rewind and mode.counts_as_record(run)):
        return ""
    return tr("no medal") if scoreboard.earns_medal(run) else tr("no record")


def _hint_label(mode: Mode, run: Run) -> str:
    if mode.config.arcade:
        return tr("Hint −3 s")
    if mode.config.free_hints and not mode.counts_as_record(run):
        return tr("Hint")
    return tr("Hint +{time}", time=time_text(HINT_TICKS, turn_based=True)) if run.turn_based else tr("Hint +3 s")


def _autopilot_label(mode: Mode) -> str:
    return tr("Autopilot (does not count)") if mode.config.keeps_records else tr("Autopilot")


def _moving_label(controller: PlayerController) -> str:
    run = controller.live.run
    if run.turn_based and (run.state.has_foes or run.state.movement.dashes):
        return tr("Step, or hold to run")
    return tr("Step") if controller.live.steering.single_steps else tr("Run")


def lesson(text: str, key_name: Callable[..., str]) -> str:
    """Return the lesson with its key names filled in. It is users' text, so it is not given to `format`."""
    for placeholder, actions in _LESSON_KEYS.items():
        text = text.replace(placeholder, key_name(*actions))
    return text


def notes(level: Level) -> str:
    """Return what the level's reader had to guess, or what its recipe could not place."""
    return "  ·  ".join(map(sentence, filter(None, (level.ends_note, *level.notes))))


def banner_text(
    controller: PlayerController, config: ModeConfig, key_name: Callable[..., str], awaits_retry: bool, cost: str
) -> str:
    """Return the banner's text: what has happened, then the key that helps. `cost` is that of a rewind."""
    assistance, shown = controller.assistance, controller.run_view.state
    rewinds = phrase("{key} rewinds ({cost}).") if cost else phrase("{key} rewinds.")
    going_back = phrase("{key} undoes a move.") if controller.live.run.turn_based else rewinds
    if assistance.is_slow:
        return tr(
            "Searching… {seconds:.1f} s.  {key} cancels.", seconds=assistance.search_seconds, key=key_name(Action.BACK)
        )
    if controller.rewinding.searching:
        return tr("Looking for your last chance…")
    if shown.caught:
        said = [tr(FOE_LOOKS[kind].caught) if (kind := captor(controller.run_view.maze, shown)) else tr("Caught!")]
        said += [tr(going_back, key=key_name(Action.REWIND), cost=cost)] * config.has_rewind
        return "  ".join(said + [tr("Press a direction to go again.")] * awaits_retry)
    if controller.is_lost and not controller.live.run.state.ending:
        cause = _trapped_text(controller.live.run) if controller.is_trapped else tr("No way to win from here.")
        if config.has_rewind:
            return "  ".join((cause, tr(going_back, key=key_name(Action.REWIND), cost=cost)))
        return "  ".join((cause, tr("{key} to retry.", key=key_name(Action.RETRY))))
    if assistance.shows_unproven_route:
        return tr("Best route found, unproven")
    if controller.rewinding.holding:
        return tr("Rewound.  Move, or {key} to let time run.", key=key_name(Action.WAIT))
    return ""


def _trapped_text(run: Run) -> str:
    """Return the words for a runner whom the foes have trapped, naming the foe if only one is left."""
    kinds = [foe.kind for foe, tile in zip(run.maze.foes, run.state.foes.tiles, strict=True) if tile]
    return tr(FOE_LOOKS[kinds[0]].trapped) if len(kinds) == 1 else tr("The foes have you trapped.")
