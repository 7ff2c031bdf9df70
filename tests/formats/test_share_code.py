import random

import pytest

from game.core.generate.generators import GENERATORS
from game.core.generate.recipe import ENDS, MAX_COUNTS, PRESETS, Recipe
from game.core.generate.rng import MAX_SEED
from game.core.generate.shapes.named import SHAPES
from game.core.generate.weights import GRAINS
from game.core.level import build
from game.core.model.errors import MazeError
from game.core.model.foes import FOE_KINDS
from game.formats.share_code import ALPHABET, code_of, decode, encode, find_code

PINNED = {
    "M8J4-3005": Recipe(seed=7),
    "MJEC-GZ89-0001": Recipe("kruskal", 30, 12, 999_999),
    "M8SC-AWYP-CSQH-4P0C": Recipe("prim", 22, 11, 5, "weave", 0.12, "farthest", 4, 1, 6, 3, 1, 1, 2, True),
    "MKYZ-02S0-0000-0000-0000-3HZ9-HZTN-ANAN-ANAN-AW0G-ZXXF-3008": Recipe(
        "kruskal", 2000, 2, MAX_SEED, "rings", 1 / 3, ((1, 1), (3999, 3))
    ),
    "N8J4-0G11-E6CV-000A": Recipe(dashes=1, ice=2, gates=3, chargers=4, hunter=1, hunter_pace=6),
    "NSH4-8606-800E": Recipe("wilson", seed=7, shape="heart"),
    "N8J4-302A-EG0K": Recipe(seed=7, shape="word:hi"),
    "N8J4-302H-H00C-000W": Recipe(seed=7, shape=("#.#", "###")),
    "P8J4-3015-000B": Recipe(seed=7, minotaur=1),
    "P8J4-304S-400C": Recipe(seed=7, hunter=1, pellets=1),
    "P8J4-305V-DD0Z": Recipe(seed=7, hunter=2, hunter_pace=6, wraith=1, wraith_pace=5),
    "P8J4-3036-9JCN-0009": Recipe(seed=7, minotaur=1, minotaur_pace=1, guard=2, pellets=2, shape="heart"),
}


def any_recipe(chance):
    furnished = chance.random() < 0.5
    algorithm = chance.choice(list(GENERATORS))
    mask = tuple("".join(chance.choices("#.", k=7)) for _ in range(5))
    shape = chance.choice(["", "", "word:a 9", chance.choice(list(SHAPES)), mask])
    side = 50 if furnished or shape else GENERATORS[algorithm].max_side
    width, height = chance.randint(2, side), chance.randint(2, side)
    counts = {thing: chance.randint(0, most) for thing, most in MAX_COUNTS.items() if furnished}
    if counts.get("chargers"):
        counts["dashes"] = 1
    foes = chance.choices(list(FOE_KINDS.values()), k=counts.get("hunter", 0))
    for kind in FOE_KINDS.values():
        counts |= {kind.name: foes.count(kind), kind.pace_key: chance.choice(kind.paces)}
    if not foes:
        counts["pellets"] = 0
    return Recipe(
        algorithm,
        width,
        height,
        chance.getrandbits(chance.randint(0, 64)),
        chance.choice(list(GRAINS)),
        chance.choice([0, 1, 0.07, 5e-324, chance.random()]),
        chance.choice([*ENDS, ((1, 1), (2 * width - 1, 2 * chance.randrange(height) + 1))]),
        fog=chance.random() < 0.5,
        shape=shape,
        **counts,
    )


@pytest.mark.parametrize("code", PINNED)
def test_codes_hold_for_ever(code):
    assert encode(PINNED[code]) == code
    assert decode(code) == PINNED[code]


def test_every_recipe_has_a_code():
    chance = random.Random(1)
    most = MAX_COUNTS | {kind.name: int(kind in list(FOE_KINDS.values())[-3:]) for kind in FOE_KINDS.values()}
    longest = Recipe("kruskal", 50, 50, MAX_SEED, "weave", 0.123, ((99, 97), (99, 99)), **most, fog=True)
    for recipe in [longest, *PRESETS.values(), *(any_recipe(chance) for _ in range(1000))]:
        assert decode(encode(recipe)) == recipe


def test_an_ordinary_code_is_three_groups():
    assert len(encode(Recipe("kruskal", 40, 40, 999_999))) == len("XXXX-XXXX-XXXX")


@pytest.mark.parametrize("code", PINNED)
def test_a_code_survives_being_typed(code):
    for typed in (
        code.lower(),
        f"  {code.replace('-', ' ')}\n",
        code.replace("-", ""),
        code.replace("-", "–"),
        code.replace("0", "O").replace("1", "l"),
        code.replace("0", "o").replace("1", "I"),
    ):
        assert decode(typed) == PINNED[code]


def slips(symbols):
    for at, symbol in enumerate(symbols):
        before, after = symbols[:at], symbols[at + 1 :]
        yield from (before + other + after for other in ALPHABET + "U? -")
        yield from (before + other + symbol + after for other in ALPHABET)
        yield before + after[:1] + symbol + after[1:]
        yield before


@pytest.mark.parametrize("code", PINNED)
def test_every_wrong_added_lost_or_swapped_character_and_every_cut_is_refused(code):
    symbols = code.replace("-", "")
    for slip in set(slips(symbols)) - {symbols}:
        with pytest.raises(MazeError):
            decode(slip)


def test_of_all_check_symbols_one_fits_and_a_later_version_is_named():
    causes = []
    for check in ALPHABET:
        with pytest.raises(MazeError) as refusal:
            decode("Q000-000" + check)
        causes.append(str(refusal.value))
    assert sum("newer" in cause for cause in causes) == 1


def test_a_mask_too_intricate_for_a_code_has_none():
    comb = ("#" * 60, *["#." * 30] * 19)
    assert code_of(build(Recipe(width=60, shape=comb))) == ""


@pytest.mark.parametrize("text", ["Try M8J4-3005 with me, it's hard!", "code: m8j4 3oo5 have fun", "(M8J43005)."])
def test_a_code_is_found_in_a_sentence(text):
    assert find_code(text) == "M8J4-3005"


def test_a_mistyped_code_is_found_too_but_none_in_a_path():
    assert find_code("Try M8J4-3006 today") == "M8J4-3006"
    assert find_code("my M8J4-3005.png") == "my M8J4-3005.png"
