import random

import pytest

from game.core.generate.place.trials import Trials
from game.core.generate.recipe import Recipe
from game.core.level import build
from game.core.model.rules import begin, play
from game.core.model.state import FoeState
from game.core.search.solver import Solver


@pytest.mark.parametrize("seed", range(4))
def test_trials_give_what_play_gives(seed):
    rng = random.Random(seed)
    foes = dict.fromkeys(rng.sample(["hunter", "minotaur", "guard", "wraith"], 2), 1)
    maze = build(Recipe(width=9, height=6, seed=seed, loops=0.3, gems=2, mud=4, gates=1, sentries=1, **foes)).maze
    commands = Solver(maze).careful(enough=0).route.moves
    trials, cells = Trials(maze, commands), [(x, y) for x in range(3, 19, 2) for y in range(1, 13, 2)]
    for _ in range(40):
        start = begin(maze)._replace(foes=FoeState(tuple(rng.choice([None, rng.choice(cells)]) for _ in maze.foes)))
        assert trials.run(start.foes) == [start, *(taken.state for taken in play(maze, commands, start))]
