"""Uses each part of a built game that packing could have lost, then reports its size and its time to a first frame."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(sys.argv[1]).resolve()
WINDOW, TERMINAL = ("mazedash.exe", "mazedash.com") if sys.platform == "win32" else ("mazedash", "mazedash")
PATIENCE_SECONDS = 60


def run(*arguments: str, program: str = TERMINAL) -> str:
    done = subprocess.run([FOLDER / program, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, f"{arguments} failed: {done.stderr}"
    return done.stdout


def check_data() -> None:
    for source in (*ROOT.glob("assets/**/*"), *ROOT.glob("levels/**/*")):
        if source.is_file() and source.suffix not in (".py", ".pyc"):
            assert (FOLDER / "_internal/game" / source.relative_to(ROOT)).exists(), f"{source} was left out"


def check_commands() -> None:
    assert run("--version").startswith("mazedash ")
    assert json.loads(run("records", "--json")) == []
    assert json.loads(run("solve", min(ROOT.glob("levels/*.toml")).stem, "--json"))["solvable"]
    run("book", "--count", "1", "--seed", "1", "-o", "book.pdf")
    assert Path("book.pdf").read_bytes().startswith(b"%PDF")


def check_search_files() -> None:
    moves = json.loads(run("solve", "01-first-steps", "--json"))["moves"]
    Path("right.py").write_text(f"import game, heapq, queue\ndef search(problem):\n    return {moves!r}")
    Path("greedy.py").write_text("def search(problem):\n    return b'x' * 2**31")
    command = [FOLDER / TERMINAL, "mark", "01-first-steps", "--search", "right.py", "greedy.py", "--json"]
    right, greedy = json.loads(subprocess.run(command, capture_output=True).stdout)
    assert right["won"], right
    assert "memory limit" in greedy["error"], greedy


def check_pictures() -> None:
    for name in ("maze.txt", "maze.png", "maze.svg"):
        run("generate", "--size", "8x6", "--seed", "1", "--ends", "-o", name)
    converted = [f"maze.{ending}" for ending in ("jpg", "gif", "bmp", "webp", "tiff", "pdf")]
    with Image.open("maze.png") as picture:
        for name in converted:
            picture.convert("RGB").save(name)
    route = run("solve", "maze.txt")
    for name in ("maze.png", "maze.svg", *converted):
        assert run("solve", name, program=WINDOW) == route, f"{name} was misread"


def seconds_to_first_frame() -> float:
    """SDL's driver for no display can save each frame as a file."""
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
    with TemporaryDirectory(ignore_cleanup_errors=True) as frames:
        began = time.perf_counter()
        with subprocess.Popen([FOLDER / WINDOW], cwd=frames, env=os.environ | unseen) as game:
            try:
                while not any(Path(frames).iterdir()):
                    assert game.poll() is None, "the game ended before its first frame"
                    assert time.perf_counter() - began < PATIENCE_SECONDS, "the game drew no frame"
                    time.sleep(0.005)
                return time.perf_counter() - began
            finally:
                game.kill()


with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    os.chdir(scratch)
    os.environ["MAZEDASH_HOME"] = scratch
    check_data()
    check_commands()
    check_search_files()
    check_pictures()
    seconds = statistics.median(seconds_to_first_frame() for _ in range(5))
    os.chdir(ROOT)
size = sum(path.lstat().st_size for path in FOLDER.rglob("*") if not path.is_dir())
print(f"{FOLDER}: {size / 2**20:.0f} MiB, first frame after {seconds:.2f} s (median of 5, with no display)")
