"""The views to which auto-solve's tabs and its two adjusting keys lead."""

from pathlib import Path

from game.core.generate.generators import GENERATORS
from game.core.i18n import tr
from game.core.watch.views import FIRST_VIEW, OWN, RACE, SEARCHES, WEIGHTS, View, can_carve
from game.ui.scenes.auto_solve.stage import Stage, can_trace
from game.ui.widgets.rows import along


def tabs_of(stage: Stage) -> dict[str, View]:
    """Return each tab's view by its title. The current view is always among them."""
    view, recipe = stage.view, stage.recipe
    tabs = {SEARCHES["astar"]: FIRST_VIEW}
    if can_trace(stage.solved):
        tabs = {tr(title): View((name,)) for name, title in SEARCHES.items()} | {tr("Race"): RACE}
    if view.search_file:
        del tabs[tr("Race")]
        tabs = {Path(view.search_file).name: View((OWN,)), tr("Race"): View((OWN, "astar"))} | tabs
    elif recipe and can_carve(recipe):
        first = view.names[0] if view.carves else recipe.algorithm
        second = "prim" if first == "backtracker" else "backtracker"
        tabs |= {tr("Carve"): View((first,)), tr("Compare"): View((first, second))}
    tabs = {title: view._replace(names=tab.names) for title, tab in tabs.items()}
    if view not in tabs.values():
        tabs[tr("Compare") if view.carves else tr("Race")] = view
    return tabs


def next_view(stage: Stage) -> View:
    return along(list(tabs_of(stage).values()), stage.view, 1)


def adjustment_label(stage: Stage) -> str:
    """Return the name of what the adjusting keys change, or "" if they change nothing."""
    if stage.view.carves:
        return tr("Generator")
    has_heuristic = "astar" in stage.view.names and can_trace(stage.solved)
    return tr("Weight of h: {weight:g}", weight=stage.view.weight) if has_heuristic else ""


def adjusted(view: View, steps: int) -> View:
    """Return the view with another weight or generator. Of two generators, each key changes one."""
    if not view.carves:
        return view._replace(weight=along(WEIGHTS, view.weight, steps))
    if len(view.names) == 1:
        return view._replace(names=(along(list(GENERATORS), view.names[0], steps),))
    names, side = list(view.names), int(steps > 0)
    names[side] = along(list(GENERATORS), names[side], 1)
    return view._replace(names=tuple(names))
