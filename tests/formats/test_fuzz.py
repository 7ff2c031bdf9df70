"""Every reader, fed damaged files: each gives a maze or a refusal of one line. FUZZ_ROUNDS makes it longer."""

import os
import random
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.core.model.errors import MazeError
from game.formats import share_code
from game.formats.any_file import read_any
from tests.formats.test_maze_text import SPELLINGS, WALLS, npy
from tests.formats.test_svg_reading import STYLES
from tests.support.pictures import MazeImage, saved, walls_of

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "120"))
SAMPLES = Path(__file__).parents[1] / "samples"
TEXTS = {
    "other people's": list(SPELLINGS.values()),
    "cells and maps": [SPELLINGS["map"], SPELLINGS["pyamaze"]],
    "drawings": [text for name, text in SPELLINGS.items() if re.search("posts|boxes|underscores", name)],
    "levels": [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob("*.toml"))],
    "replays": [(SAMPLES / "format-1.replay").read_text(encoding="utf-8")],
}
ODDITIES = [
    *"\n\r\t\0 #█+-|oSE01,;[]{}\"'=.\xa0\u2028٣²",
    "-1",
    "1e999",
    "nan",
    "9" * 30,
    "9" * 5000,
    "true",
    "\\ud800",
]


def damaged(text, chance):
    for _ in range(chance.choice([1, 1, 2, 6])):
        pieces = re.findall(chance.choice([r"(?s).", r"(?s)\w+|.", r".*\n|.+"]), text) or [""]
        at = chance.randrange(len(pieces))
        pieces[at : at + chance.choice([0, 1, 1, 1, 3, 999])] = chance.choice(
            [[], [chance.choice(ODDITIES)], [chance.choice(pieces)], [pieces[at]] * 2]
        )
        text = "".join(pieces)
    return text


def opens(read, *arguments):
    try:
        read(*arguments)
    except MazeError as refusal:
        assert len(str(refusal).splitlines()) == 1, arguments
        return False
    return True


@pytest.mark.parametrize("kind", TEXTS)
def test_damaged_text(kind):
    chance = random.Random(kind)
    texts = (damaged(chance.choice(TEXTS[kind]), chance) for _ in range(ROUNDS))
    assert {opens(read_any, text.encode(), "fuzz") for text in texts} == {True, False}


def test_damaged_svg(monkeypatch):
    monkeypatch.setattr("sys.frozen", True, raising=False)  # which spares a process for each
    monkeypatch.setattr("game.formats.picture.svg._AMPLE_SIDE", 320)
    chance = random.Random(4)
    texts = (damaged(chance.choice([*STYLES.values()]).decode(), chance) for _ in range(ROUNDS // 10))
    assert {opens(read_any, text.encode(), "fuzz") for text in texts} == {True, False}


def test_damaged_arrays():
    chance, files = random.Random(5), [npy(WALLS.astype(kind)).decode("latin-1") for kind in ("?", "f4", "U1", "S2")]
    texts = (damaged(chance.choice(files), chance) for _ in range(ROUNDS))
    assert {opens(read_any, text.encode("latin-1", "replace"), "fuzz") for text in texts} == {True, False}


def test_damaged_picture_files():
    chance, outcomes = random.Random(1), set()
    files = [saved(MazeImage(walls_of(4, 3), 2, 6).image, kind) for kind in ("PNG", "JPEG", "GIF", "BMP", "WEBP")]
    for _ in range(ROUNDS):
        data = bytearray(chance.choice(files))
        for _ in range(chance.choice([1, 4])):
            data[chance.randrange(chance.choice([40, len(data)]))] = chance.choice([0, 1, chance.randrange(256)])
        outcomes.add(opens(read_any, bytes(data[: chance.choice([None, None, 20, 100])]), "fuzz"))
    assert outcomes == {True, False}


def test_scribbled_pictures():
    chance, outcomes = random.Random(2), set()
    for seed in range(ROUNDS // 3):  # a picture takes far longer to read than a text
        walls = walls_of(chance.randint(2, 6), chance.randint(2, 6), seed)
        sheet = MazeImage(walls, chance.randint(1, 5), chance.randint(1, 9), chance.choice([0, 3, 12]))
        pixels = np.array(sheet.image)
        for _ in range(chance.choice([0, 1, 3, 10])):
            top, left = (chance.randrange(side) for side in pixels.shape[:2])
            height, width = (chance.choice([1, 2, 5, 99]) for _ in range(2))
            colour = chance.choice([0, 100, 255, (0, 200, 0), (255, 0, 0)])
            pixels[top : top + height, left : left + width] = colour
        part = pixels[: chance.choice([None, None, 1, 2, 9]), : chance.choice([None, None, 1, 3, 9])]
        outcomes.add(opens(read_any, saved(Image.fromarray(part)), "fuzz"))
    assert outcomes == {True, False}


def test_made_up_codes_with_every_check_symbol():
    chance, outcomes = random.Random(3), set()
    for _ in range(ROUNDS):
        body = list(chance.choice(["M8J43005", "M8SCAWYPCSQH4P0C", "M" + "Z" * 39, "M8J4" + "ZZZ0" * 6])[:-1])
        for _ in range(chance.randint(1, 5)):
            body[chance.randrange(1, len(body))] = chance.choice(share_code.ALPHABET)
        outcomes |= {opens(share_code.decode, "".join(body) + check) for check in share_code.ALPHABET}
    assert outcomes == {True, False}
