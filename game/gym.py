"""Maze Dash as a Gymnasium environment: `gymnasium.make("game.gym:MazeDash-v0", maze=MAZE)`. See docs/bots.md."""

import os
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import game
from game.core.level import Level
from game.core.model.errors import MazeError
from game.core.model.maze import Maze
from game.core.model.observation import PLANES, Planes
from game.core.model.rules import COMMANDS, TICKS_PER_SECOND
from game.core.run.run import Run
from game.core.run.solved_level import prepare_to_play
from game.storage.levels.library import open_level

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('the environment needs Gymnasium: pip install "mazedash[gym]"', name=error.name) from None

if TYPE_CHECKING:
    from pygame.time import Clock

    from game.ui.scenes.play.film import RunPainter

__all__ = ["PLANES", "MazeDashEnv"]

_MIN_TICKS, _TIMES_PAR = 1000, 10  # an episode's default length is the greater
_SEED_TRIES = 20
_COMMAND_OF = dict(enumerate(COMMANDS))


class _Prepared(NamedTuple):
    """A level, with what its episodes need."""

    level: Level
    planes: Planes
    par: int | None
    max_ticks: int


class MazeDashEnv(gymnasium.Env[NDArray[np.uint8], np.int64]):
    """One step is one command.

    Each tick costs 1 / max_ticks, a win pays 1 and a capture costs 1. So a faster win returns more than a slower one,
    any win at least 0, running out of time -1, and any capture less than that.
    """

    metadata: dict[str, Any] = {"render_modes": ["rgb_array", "human"], "render_fps": TICKS_PER_SECOND}  # noqa: RUF012

    def __init__(
        self,
        maze: "Maze | str | os.PathLike[str] | None" = None,
        render_mode: str | None = None,
        max_ticks: int | None = None,
        pool: int | None = None,
        **recipe: Any,
    ) -> None:
        """Play one maze or, given the keys of `game.generate` in its place, a new maze for each seed.

        With a `pool`, the mazes are those of that many seeds, and each is made only once.
        """
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise MazeError(f"render_mode must be rgb_array, human or None, not {render_mode!r:.40}")
        for name, count in (("max_ticks", max_ticks), ("pool", pool)):
            if count is not None and not (isinstance(count, int | np.integer) and count > 0):
                raise MazeError(f"{name} must be a whole number above 0, not {count!r:.40}")
        if maze is not None and recipe:
            raise MazeError(f"an environment takes a maze or a recipe's keys, not both maze and {', '.join(recipe)}")
        seed = recipe.pop("seed", None)
        self._recipe, self._varies = recipe, maze is None and seed is None
        if pool and not self._varies:
            raise MazeError("pool must be given with a recipe's keys, and no maze or seed")
        self.render_mode, self._asked_ticks, self._pool_size = render_mode, max_ticks, pool
        self._pool: dict[int, _Prepared] = {}
        self._painter: RunPainter | None = None
        self._clock: Clock | None = None  # while a window is open
        if self._varies:
            self._prepared = self._for_seed(0)
        else:
            self._prepared = self._prepare(_level_of(game.generate(**recipe, seed=seed) if maze is None else maze))
        self._run = Run(self.maze)
        self.action_space = gymnasium.spaces.Discrete(len(COMMANDS))
        self.observation_space = gymnasium.spaces.Box(0, 255, (len(PLANES), *self.maze.walls.shape), np.uint8)

    @property
    def maze(self) -> Maze:
        """The maze of this episode."""
        return self._prepared.level.maze

    @property
    def moves(self) -> str:
        """The commands of this episode so far, as `game.save` takes them."""
        return self._run.commands

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        super().reset(seed=seed)
        if self._varies:
            self._prepared = self._for_seed(int(self.np_random.integers(2**31)) if seed is None else seed)
        self._run, self._painter = Run(self.maze), None
        if self.render_mode == "human":
            self.render()
        _, planes, par, _ = self._prepared
        return planes.encode(self._run.state), {"ticks": 0, "par": par, "won": self._run.won}

    def step(self, action: np.int64) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        try:
            command = _COMMAND_OF[index(action)]
        except (KeyError, TypeError):
            raise MazeError(f"an action must be an index into {COMMANDS!r}, not {action!r:.40}") from None
        _, planes, par, limit = self._prepared
        state, reward = self._run.state, 0.0
        if not state.ending and state.tick < limit:
            before, state = state.tick, self._run.apply(command).state
            reward = (before - min(state.tick, limit)) / limit
            if state.ending:
                reward += 1 if state.won else -1
        if self.render_mode == "human":
            self.render()
        is_over = state.ending is not None
        info = {"ticks": state.tick, "par": par, "won": is_over and state.won}
        return planes.encode(state), reward, is_over, not is_over and state.tick >= limit, info

    def render(self) -> Any:
        """Return the picture as an array [y, x, RGB] or, for a human, show it in a window at the game's speed."""
        if self.render_mode is None:
            return None
        import pygame

        from game.ui.scenes.play.film import RunPainter

        self._painter = self._painter or RunPainter(self._prepared.level, self._run, "Gymnasium")
        picture = self._painter.paint(self._run.state.tick)
        if self.render_mode == "rgb_array":
            return pygame.surfarray.array3d(picture).transpose(1, 0, 2).copy()
        if not (self._clock and (window := pygame.display.get_surface())):
            window = pygame.display.set_mode(picture.get_size())
            pygame.display.set_caption("Maze Dash")
            self._clock = pygame.time.Clock()
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self.close()
            self.render_mode = None  # the program goes on without its window
        else:
            window.blit(picture)
            pygame.display.flip()
            self._clock.tick(self.metadata["render_fps"])
        return None

    def close(self) -> None:
        if self._clock:
            import pygame

            pygame.display.quit()
            self._clock = None

    def _for_seed(self, seed: int) -> _Prepared:
        if not self._pool_size:
            return self._prepare(_generated(self._recipe, seed))
        if (seed := seed % self._pool_size) not in self._pool:
            self._pool[seed] = self._prepare(_generated(self._recipe, seed))
        return self._pool[seed]

    def _prepare(self, level: Level) -> _Prepared:
        solved = prepare_to_play(level)
        best = solved.best.ticks if solved.best else None
        max_ticks = int(self._asked_ticks or max(_MIN_TICKS, _TIMES_PAR * (best or 0)))
        return _Prepared(level, Planes(level.maze), best if solved.proven else None, max_ticks)


def _level_of(maze: object) -> Level:
    if isinstance(maze, Maze):
        return Level("Maze Dash", maze)
    if isinstance(maze, str | os.PathLike):
        return open_level(os.fsdecode(maze))
    raise MazeError(f"maze must be a maze, or the name of one, not {type(maze).__name__}")


def _generated(recipe: dict[str, Any], seed: int, tries: int = _SEED_TRIES) -> Level:
    """Return the recipe's level for a seed. The rare seed that makes no level gives way to the next."""
    try:
        return Level(f"Seed {seed}", game.generate(**recipe, seed=seed))
    except MazeError:
        if tries == 1:
            raise
    return _generated(recipe, seed + 1, tries - 1)


gymnasium.register("MazeDash-v0", "game.gym:MazeDashEnv")
