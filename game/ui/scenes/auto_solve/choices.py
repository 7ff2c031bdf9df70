"""The views that the tabs and the two adjusting keys lead to."""

from game.core.generate.generators import GENERATORS
from game.core.i18n import phrase, tr
from game.core.watch.views import FIRST_VIEW, RACE, SEARCHES, WEIGHTS, View, can_carve
from game.ui.scenes.auto_solve.stage import Stage, can_trace
from game.ui.widgets.rows import along


def tabs_of(stage: Stage) -> dict[str, View]:
    """By title, which is a phrase. The view on show is always one of them."""
    view, recipe = stage.view, stage.recipe
    tabs = {SEARCHES["astar"]: FIRST_VIEW}
    if can_trace(stage.solved):
        tabs = {title: View((name,)) for name, title in SEARCHES.items()} | {phrase("Race"): RACE}
    if recipe and can_carve(recipe):
        first = view.names[0] if view.carves else recipe.algorithm
        second = "prim" if first == "backtracker" else "backtracker"
        tabs |= {phrase("Carve"): View((first,)), phrase("Compare"): View((first, second))}
    tabs = {title: tab._replace(weight=view.weight) for title, tab in tabs.items()}
    if view not in tabs.values():
        tabs[phrase("Compare") if view.carves else phrase("Race")] = view
    return tabs


def next_view(stage: Stage) -> View:
    return along(list(tabs_of(stage).values()), stage.view, 1)


def dial(stage: Stage) -> str:
    """What the adjusting keys change, or "" if nothing."""
    if stage.view.carves:
        return tr("Generator")
    has_estimate = "astar" in stage.view.names and can_trace(stage.solved)
    return tr("Weight of h: {weight:g}", weight=stage.view.weight) if has_estimate else ""


def adjusted(view: View, steps: int) -> View:
    """Of two generators, each key changes the one on its own side."""
    if not view.carves:
        return view._replace(weight=along(WEIGHTS, view.weight, steps))
    if len(view.names) == 1:
        return view._replace(names=(along(list(GENERATORS), view.names[0], steps),))
    names, side = list(view.names), int(steps > 0)
    names[side] = along(list(GENERATORS), names[side], 1)
    return view._replace(names=tuple(names))
