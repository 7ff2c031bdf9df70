"""Places a recipe's foes and power pellets. What a seed gives must never change.

Foes are added one at a time. Each should catch the careful player's plan against those before it, from a side of its
own, and it stays only if that player finds a new win. No choice depends on the solver, which may be tuned.
"""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.core.generate.place.floor_plan import FloorPlan
from game.core.generate.place.hunter_spawn import HEAD_START
from game.core.generate.place.trials import Trials
from game.core.generate.recipe import Recipe
from game.core.generate.rng import Rng
from game.core.model.errors import TooHardError
from game.core.model.foes import FOE_KINDS
from game.core.model.maze import Maze
from game.core.model.rules import COMMANDS, POWER_TICKS, WAIT, begin, play, step
from game.core.model.state import FoeState, State
from game.core.model.tiles import DIRECTIONS, Kind, Point, ahead, manhattan
from game.core.search.astar import NEVER
from game.core.search.careful import PAUSE
from game.core.search.careful_graph import CarefulGraph, Node
from game.core.search.heuristic import Heuristic

Spawns: TypeAlias = dict[int, Point]  # by the foe's index in `Maze.foes`

GRACE_TICKS = 32  # for which a player can stand at the start and look at the maze
CLEARANCE = 6  # tiles from the start, walls or no walls
ATTEMPTS = 3  # to place them all
SPAWNS = 12  # that are compared for each foe
SPARE_SPAWNS = 24  # of which, if none of those is fair, any will do
SEARCHES = 2  # for the careful player's win, for each foe
FORESIGHT = 80  # commands before a capture, at least, at which the careful player changes its plan
SPARE_STATES = 600  # that such a search may take, beyond `STATES_A_TICK` for each tick that is left to run
STATES_A_TICK = 4
BLOCK = 8  # tiles a side
NEAR = 5  # tiles; a foe's side is where it is when it last comes this near
DETOUR = 8  # steps from the fastest route to a pellet, at most, wherever there is such a site
PELLET_SITES = 10  # looked at for each pellet
PELLETS_APART = 12  # tiles


class _Threat(NamedTuple):
    """What a foe would do from one spawn. Of two, the greater is the better."""

    catches_careful: bool
    has_own_side: bool
    catches_fastest: bool
    is_apart: bool


def with_foes(foeless: Maze, recipe: Recipe) -> Maze:
    """Add as many of a recipe's foes and pellets as leave the careful player a win."""
    heuristic = Heuristic.of(foeless, keep=True)
    if not (plan := _careful_win(CarefulGraph(foeless, heuristic), begin(foeless))):
        return foeless
    floor = FloorPlan(foeless)
    fastest = "".join(_fastest_run(foeless, heuristic, begin(foeless)))
    level, plan = _Spawner(foeless, floor, heuristic, recipe, plan, fastest).place_all(Rng("foes", recipe.seed))
    rng = Rng("pellets", recipe.seed)
    for _ in range(recipe.pellets if level.foes else 0):
        level = _with_pellet(level, plan, fastest, floor, heuristic, rng)
    return level


class _Spawner:
    """Chooses the foes' spawns.

    Trials share one maze that holds every foe, so that its cached walks are shared too. They differ in their first
    state, which says where each foe starts and leaves out those that have no spawn yet.
    """

    def __init__(
        self, foeless: Maze, floor: FloorPlan, heuristic: Heuristic, recipe: Recipe, plan: str, fastest: str
    ) -> None:
        self._foeless = foeless
        self._direct = plan  # the careful player's win without foes
        self._plan = plan  # the careful player's win against the foes so far
        self._fastest = fastest
        steps = floor.distances([foeless.start])
        self._cells = [
            cell
            for cell in floor.free_cells(sorted(steps))
            if steps[cell] >= HEAD_START
            and manhattan(cell, foeless.start) >= CLEARANCE
            and cell not in foeless.patrolled
        ]
        glyphs = dict(zip(self._cells, (kind.glyph for kind in recipe.foes), strict=False))
        paces = {kind.name: getattr(recipe, kind.pace_key) for kind in FOE_KINDS.values() if kind in recipe.foes}
        self._maze = replace(foeless, things={**foeless.things, **glyphs}, paces=paces)
        self._careful = CarefulGraph(self._maze, heuristic)
        self._trials: dict[str, Trials] = {}  # by their commands
        self._spawns: Spawns = {}

    def place_all(self, rng: Rng) -> tuple[Maze, str]:
        """Return the level with as many foes as can be placed, and the careful player's win of it."""
        foes = self._maze.foes
        order = sorted(range(len(foes)), key=lambda index: not foes[index].kind.heeds_gems)  # ambushers first
        best: tuple[Spawns, str] = {}, self._direct
        for _ in range(ATTEMPTS):
            self._spawns, self._plan = {}, self._direct
            for index in order:
                self._place(index, rng.shuffled(cell for cell in self._cells if cell not in self._spawns.values()))
            best = max(best, (self._spawns, self._plan), key=lambda attempt: len(attempt[0]))
            if len(self._spawns) == len(foes):
                break
            order.sort(key=self._spawns.__contains__)  # a foe that found no spawn goes first next time
        glyphs = {tile: foes[index].kind.glyph for index, tile in best[0].items()}
        return replace(self._maze, things={**self._foeless.things, **glyphs}), best[1]

    def _place(self, index: int, cells: list[Point]) -> None:
        """Give a foe the most threatening spawn that is fair. Failing that, try those that catch the plan latest."""
        searches, caught_at = 0, {}
        for cell, run in self._best_first(index, cells):
            searches += run[-1].caught
            if run[-1].caught and searches > SEARCHES:
                caught_at[cell] = len(run)
            elif self._try_spawn(index, cell):
                return
        for cell in sorted(caught_at, key=caught_at.__getitem__, reverse=True)[:SEARCHES]:
            if self._try_spawn(index, cell):
                return

    def _try_spawn(self, index: int, cell: Point) -> bool:
        """Keep a spawn if the plan still wins, or can be mended from a pause some time before the capture."""
        run = self._run(self._plan, self._spawns | {index: cell})
        if run[-1].caught:
            pauses = (pause.start() for pause in re.finditer(r"\.+", self._plan) if len(pause[0]) >= PAUSE)
            kept = max((at for at in pauses if at < len(run) - FORESIGHT), default=0)
            if not (rest := _careful_win(self._careful, run[kept])):
                return False
            self._plan = self._plan[:kept] + rest
        self._spawns[index] = cell
        return True

    def _best_first(self, index: int, cells: list[Point]) -> Iterator[tuple[Point, list[State]]]:
        """Yield cells as spawns, the most threatening first, each with the plan's run against that foe alone."""
        together = self._run(self._plan, self._spawns)
        taken_sides = {"", *(_side_of_approach(together, other) for other in self._spawns)}
        apart = (self._maze.width + self._maze.height) // 4
        fair_cells = (cell for cell in cells if self._gives_grace(index, cell))
        flawed = []
        for cell in islice(fair_cells, SPAWNS):
            alone = {index: cell}
            run = self._run(self._plan, alone)
            threat = _Threat(
                run[-1].caught or (self._plan != self._direct and self._run(self._direct, alone)[-1].caught),
                _side_of_approach(run, index) not in taken_sides,
                self._run(self._fastest, alone)[-1].caught,
                all(manhattan(cell, other) >= apart for other in self._spawns.values()),
            )
            if all(threat):  # it cannot be bettered, so the rest may need no look
                yield cell, run
            else:
                flawed.append((threat, cell, run))
        yield from (option[1:] for option in sorted(flawed, key=lambda option: option[0], reverse=True))
        for cell in islice(fair_cells, SPARE_SPAWNS):
            yield cell, self._run(self._plan, {index: cell})

    def _gives_grace(self, index: int, cell: Point) -> bool:
        """Return whether a foe from this cell lets the player stand at the start for `GRACE_TICKS`."""
        return not self._run(WAIT * GRACE_TICKS, {index: cell})[-1].caught

    def _run(self, commands: str, spawns: Spawns) -> list[State]:
        """Return the start and the state after each command, with only these foes in play."""
        if commands not in self._trials:
            self._trials[commands] = Trials(self._maze, commands)
        return self._trials[commands].run(FoeState(tuple(map(spawns.get, range(len(self._maze.foes))))))


def _side_of_approach(run: Sequence[State], index: int) -> str:
    """Return the direction from which a foe last closed in on the runner, or "" if it never came near."""
    side, was_near = "", False
    for state in run:
        foe = state.foes.tiles[index] or state.at
        is_near = manhattan(foe, state.at) <= NEAR
        if is_near and not was_near:
            dx, dy = foe[0] - state.at[0], foe[1] - state.at[1]
            side = "LR"[dx > 0] if abs(dx) >= abs(dy) else "UD"[dy > 0]
        was_near = is_near
    return side


def _with_pellet(level: Maze, plan: str, fastest: str, floor: FloorPlan, heuristic: Heuristic, rng: Rng) -> Maze:
    """Add a pellet a few steps off the fastest route, where a runner who fetches it can knock out a foe.

    Of such sites, prefer the one that lets that runner get farthest along the route. The careful player's `plan` must
    not pass over it, so that it still wins.
    """
    foeless = level.without_foes()
    route = [state.at for state in _states(foeless, fastest, begin(foeless))]
    blocked = floor.barriers() | set(level.places(Kind.ICE))
    off_route = floor.distances(route, blocked)
    run = [state for state in _states(level, fastest, begin(level)) if not state.ending]
    # A detour leaves the route before the foes would catch a runner who keeps to it.
    reached = floor.distances((state.at for state in run), blocked)
    taken = {*level.things, *level.patrolled, *(state.at for state in _states(level, plan, begin(level)))}
    cells = [
        cell
        for cell in floor.free_cells(sorted(off_route))
        if cell not in taken
        and off_route[cell]
        and all(manhattan(cell, other) >= PELLETS_APART for other in level.pellet_bits)
        and manhattan(cell, level.start) >= CLEARANCE
    ]
    sites = sorted(rng.shuffled(cells), key=lambda cell: max(reached.get(cell, NEVER), DETOUR))[:PELLET_SITES]
    options = []
    for cell in sites:
        trial = replace(level, things={**level.things, cell: Kind.PELLET.value})
        steps = floor.distances([cell], blocked)
        turn = min(reversed(run), key=lambda state: steps.get(state.at, NEVER))
        path = floor.path(turn.at, cell, blocked)
        state = _states(trial, map(_command_to, path, path[1:]), turn)[-1]
        has_power = state.at == cell and not state.ending
        onward = (
            _states(trial, _fastest_run(foeless, heuristic, state.without_foes()), state)
            if has_power
            else [begin(trial)]
        )
        left = 0 if onward[-1].won else heuristic.ticks_left(onward[-2:][0])
        options.append(((left, off_route[cell]), trial, state if has_power else None))
    options.sort(key=lambda option: option[0])
    useful = (trial for _, trial, powered in options if powered and _can_knock_out(trial, powered))
    return next(useful, options[0][1] if options else level)


def _can_knock_out(maze: Maze, start: State) -> bool:
    """Return whether running straight at some foe knocks one out with a quarter of the power to spare."""
    for index in range(len(maze.foes)):
        state = start
        while (foe := state.foes.tiles[index]) and not state.ending and state.foes.power > POWER_TICKS // 4:
            towards = maze.terrain(state.movement.flipped).first_step(state.at, foe)
            state = step(maze, state, _command_to(state.at, towards)).state
            if state.foes.tiles.count(None) > start.foes.tiles.count(None):
                return True
    return False


def _careful_win(careful: CarefulGraph, start: State) -> str | None:
    """Return a careful player's win that is easy to find, or None.

    This is the greedy search of `has_an_easy_win`, except that states count as one if their foes are in the same
    blocks of tiles. Where a foe bars the way, it therefore soon tries another way, as a person does.
    """
    if (ticks_left := careful.heuristic.ticks_left(start)) >= NEVER:
        return None

    def likeness(node: Node) -> Hashable:
        runner, foes, tick = node
        blocks = [tile and (tile[0] // BLOCK, tile[1] // BLOCK) for tile in foes.tiles]
        return runner, tick % careful.maze.period, *blocks

    with suppress(TooHardError):
        route = careful.search(start, "greedy", likeness).run(SPARE_STATES + STATES_A_TICK * ticks_left).route
        return route and route.moves
    return None


def _fastest_run(foeless: Maze, heuristic: Heuristic, state: State) -> Iterator[str]:
    """Yield the fastest win without foes; of equals, the first in command order. A sentry may cut it short."""
    end = state.tick + heuristic.ticks_left(state)
    while not state.ending and end < NEVER:
        options = ((command, step(foeless, state, command).state) for command in COMMANDS)
        if not (best := next((o for o in options if o[1].tick + heuristic.ticks_left(o[1]) <= end), None)):
            break
        command, state = best
        yield command


def _states(maze: Maze, commands: Iterable[str], start: State) -> list[State]:
    """Return the start, and the state after each command."""
    return [start, *(taken.state for taken in play(maze, commands, start))]


def _command_to(tile: Point, neighbour: Point) -> str:
    """Return the command that leads from a tile to its neighbour, or a wait if it is no neighbour."""
    return next((way for way in DIRECTIONS if ahead(tile, way) == neighbour), WAIT)
