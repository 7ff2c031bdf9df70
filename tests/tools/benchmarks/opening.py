"""Time opening a Free play level: making it from its recipe, and finding its par."""

import gc
import random
import time
from dataclasses import replace

import numpy as np

from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import ENDS, MAX_COUNTS, PRESETS, Recipe
from game.core.generate.shapes.named import SHAPES
from game.core.generate.weights import GRAINS
from game.core.level import build
from game.core.model.foes import FOE_KINDS, MAX_FOES
from game.core.run.solved_level import prepare_to_play
from game.formats import share_code
from tests.tools.benchmarks.measure import SEEDS, Row, megabytes, milliseconds, peak_bytes, verdict

SAMPLES = 100
SIZES = [(6, 4), (12, 7), (18, 9), (22, 11), (28, 14)]
LOOPS = [0, 0.02, 0.03, 0.05, 0.06, 0.08, 0.1, 0.12, 0.15, 0.18, 0.2, 0.25, 0.3, 0.5, 1]
EVERYTHING = "N9HR-5RXC-WE7Q-YQ73-DHHK-6800"  # 28x14 cells, with the most of every thing


def random_recipe(seed):
    """Every option is drawn evenly from what Free play offers, but only one maze in four has a shape."""
    rng = random.Random(seed)
    counts = {thing: rng.randint(0, most) for thing, most in MAX_COUNTS.items()}
    counts["chargers"] *= counts["dashes"] > 0
    foes = rng.choices(list(FOE_KINDS.values()), k=rng.randint(0, MAX_FOES))
    for kind in FOE_KINDS.values():
        counts |= {kind.name: foes.count(kind), kind.pace_key: rng.choice(kind.paces)}
    counts["pellets"] *= bool(foes)
    return Recipe(
        rng.choice(list(GENERATORS)),
        *rng.choice(SIZES),
        seed=seed,
        grain=rng.choice(list(GRAINS)),
        loops=rng.choice(LOOPS),
        ends=rng.choice(ENDS),
        shape=rng.choice(list(SHAPES)) if seed % 4 == 0 else "",
        **counts,
    )


def open_recipe(recipe):
    return prepare_to_play(build(recipe))


def seconds_to_open(recipe):
    began = time.process_time()
    open_recipe(recipe)
    return time.process_time() - began


def survey(work, recipes):
    times = {recipe: seconds_to_open(recipe) for recipe in recipes}
    median, most, longest = np.percentile(list(times.values()), [50, 95, 100])
    slowest = max(times, key=times.get)
    figures = f"median {milliseconds(median)}, 95% {milliseconds(most)}, slowest {milliseconds(longest)}"
    memory = f"the slowest, {share_code.encode(slowest)}, peaks at {megabytes(peak_bytes(open_recipe, slowest))}"
    goals = [verdict("95% in 1 s", most <= 1)] * (len(times) > 1) + [verdict("all in 5 s", longest <= 5)]
    return Row(f"Open {work}", figures, result=memory, goal="; ".join(goals))


def rows():
    gc.freeze()  # as at launch
    presets = [replace(each, seed=seed, hunter=n) for each in PRESETS.values() for seed in SEEDS for n in (0, 1)]
    yield survey(f"{len(presets)} presets, with and without a hunter", presets)
    yield survey(f"{SAMPLES} random Free play levels", map(random_recipe, range(SAMPLES)))
    yield survey("the most of everything", [share_code.decode(EVERYTHING)])
