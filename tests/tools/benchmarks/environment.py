"""The Gymnasium environment's steps a second, beside Minigrid's."""

import time

import gymnasium
import minigrid  # noqa: F401  (which registers its environments)
import numpy as np

from tests.tools.benchmarks.measure import Row, medians, verdict

OURS = "game.gym:MazeDash-v0"
PEERS = ["MiniGrid-DoorKey-16x16-v0", "MiniGrid-Dynamic-Obstacles-16x16-v0"]
BATCH, SECONDS, POOL = 500, 0.5, 10
CHASE = {"width": 8, "height": 8, "loops": 0.2, "gems": 3, "keys": 1, "hunter": True}  # 17x17 tiles
CASES = [
    ("step 17x17 tiles with a hunter", CHASE | {"seed": 1}, 3),
    ("the same with three foes and sentries", CHASE | {"seed": 1, "minotaur": True, "guard": True, "sentries": 2}, 3),
    ("step 41x41 tiles with a hunter", CHASE | {"width": 20, "height": 20, "seed": 1}, 3),
    ("step 17x17 tiles with a hunter, in a pool of 10 mazes that are already made", CHASE | {"pool": POOL}, 3),
    ("step 17x17 tiles with a hunter, making and solving a new maze for each episode", CHASE, None),
]


def steps_a_second(environment, seed):
    """Random actions through `gymnasium.make`'s usual wrappers, in CPU time, with the resets that they lead to."""
    chance, steps = np.random.default_rng(seed), 0
    environment.reset(seed=seed)
    began = time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        for action in chance.integers(environment.action_space.n, size=BATCH):
            _, _, terminated, truncated, _ = environment.step(action)
            if terminated or truncated:
                environment.reset()
        steps += BATCH
    return steps / spent


def rows():
    environments = [*map(gymnasium.make, PEERS), *(gymnasium.make(OURS, **keys) for _, keys, _ in CASES)]
    for environment, (_, keys, _) in zip(environments[len(PEERS) :], CASES, strict=True):
        for seed in range(keys.get("pool", 0)):
            environment.reset(seed=seed)
    rates = medians(lambda seed: [steps_a_second(environment, seed) for environment in environments])
    peers, ours = rates[: len(PEERS)], rates[len(PEERS) :]
    beside = "; ".join(f"{name.removesuffix('-v0')}, {rate:,.0f}" for name, rate in zip(PEERS, peers, strict=True))
    for (work, _, goal), rate in zip(CASES, ours, strict=True):
        ratio = rate / max(peers)
        aim = verdict(f"{goal}x", ratio >= goal) if goal else ""
        yield Row(work, f"{rate:,.0f} steps/s", beside, f"{ratio:.2f}x the faster", aim)
