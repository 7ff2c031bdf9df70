"""Posts random input at the real app: `python -m tests.tools.monkey [EVENTS] [SEED]`."""

import ctypes
import gc
import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import pygame

from game.core.level import Level
from game.core.modes.level_mode import LevelMode
from game.core.modes.registry import ARCADE_MODES
from game.core.modes.rush import RushMode
from game.core.run.run import Run
from game.core.versus.match import WINS
from game.core.versus.race import LAST_CALL_TICKS
from game.formats.replay import write_replay
from game.storage.files import export
from game.storage.levels.campaign import campaign
from game.ui.scenes.arcade.arcade import Arcade
from game.ui.scenes.auto_solve.auto_solve import AutoSolve
from game.ui.scenes.campaign.world_map import WorldMap
from game.ui.scenes.editor.editor import Editor
from game.ui.scenes.menu.records import Records
from game.ui.scenes.play.play import Play
from game.ui.scenes.race.racing import Racing
from game.ui.shell import destinations as to
from game.ui.shell.scene import Scene
from tests.support.drawing import make_pack
from tests.support.driver import Driver
from tests.support.maps import drawn

KEYS = [
    *("up", "down", "left", "right") * 6,
    *("return", "space") * 4,
    "escape",
    "escape",
    "tab",
    "backspace",
    "equals",
    "minus",
    "leftbracket",
    "rightbracket",
    "f1",
    "f2",
    "f11",
    *"wasdhrnviepzycm",
]
TEXTS = ["7", "12x8", "0", "999999999999999999999", "1,1 3,3", "../a/b", "迷路", "\u0301", " ", "MHCR-AJ00-000P"]
NEED_A_CAUSE = (to.Screen.QUIT, to.Screen.PASTED)
HAS_AN_END = (Arcade, Racing, Play, Records, AutoSolve, WorldMap)
SIZES = [(800, 600), (1280, 720), (801, 900), (1500, 600)]


def droppable_files(folder):
    level = Level("Dropped", drawn("S.*.a\n#~#.#\n1.A.1\n#>#.E", dashes=1, sentries=[[(3, 1), (3, 2)]]))
    plain = Level("Plain", drawn("#####\n#S..#\n###.#\n#E..#\n#####"))
    export(level, folder / "level.toml")
    export(plain, folder / "maze.png")
    (folder / "run.replay").write_text(write_replay(level, Run(level.maze, "RRRR..")))
    (folder / "sealed.txt").write_text("#####\n#S#E#\n#####\n")
    (folder / "thin.txt").write_text("#" * 3001 + "\n#S" + " " * 2997 + "E#\n" + "#" * 3001)
    (folder / "prose.txt").write_text("Not a maze at all.\n")
    make_pack(folder / "pack")
    return [*folder.iterdir(), folder, folder / "missing"]


def act(driver, rng, files):
    """Post one event."""
    width, height = driver.app.window.size
    place = rng.randrange(-20, width + 20), rng.randrange(-20, height + 20)
    key, pad = rng.choice(KEYS), {"instance_id": rng.randrange(2)}
    acts = [
        (
            300,
            lambda: (
                driver.down(key, rng.choice([0] * 18 + [pygame.KMOD_LCTRL, pygame.KMOD_LCTRL, pygame.KMOD_LGUI])),
                driver.up(key),
            ),
        ),
        (20, lambda: driver.down(key)),
        (60, lambda: driver.up(key)),
        (40, lambda: driver.post(pygame.MOUSEBUTTONDOWN, pos=place, button=rng.choice([1, 1, 1, 2, 3, 4]))),
        (30, lambda: driver.post(pygame.MOUSEBUTTONUP, pos=place, button=1)),
        (50, lambda: driver.post(pygame.MOUSEMOTION, pos=place, buttons=[rng.random() < 0.3 for _ in range(3)])),
        (10, lambda: driver.post(pygame.MOUSEWHEEL, y=rng.randint(-3, 3))),
        (20, lambda: driver.post(pygame.TEXTINPUT, text=rng.choice(TEXTS))),
        (15, lambda: driver.post(pygame.CONTROLLERBUTTONDOWN, button=rng.randrange(21), **pad)),
        (40, lambda: driver.post(pygame.CONTROLLERBUTTONUP, button=rng.randrange(21), **pad)),
        (8, lambda: driver.post(pygame.JOYAXISMOTION, axis=rng.randrange(6), value=rng.uniform(-1, 1) ** 3, **pad)),
        (4, lambda: driver.post(pygame.JOYHATMOTION, hat=0, value=rng.choice([(0, 0), (0, 0), (1, -1)]), **pad)),
        (1, lambda: driver.post(pygame.JOYDEVICEADDED, device_index=0)),
        (2, lambda: driver.post(pygame.JOYDEVICEREMOVED, **pad)),
        (2, lambda: driver.post(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]))),
        (2, lambda: driver.resize(rng.choice(SIZES))),
        (0.6, lambda: driver.post(pygame.DROPFILE, file=str(rng.choice(files)))),
        (0.1, lambda: driver.post(pygame.QUIT)),
        (2, lambda: jump(driver, rng)),
        (20 if driver.screen in HAS_AN_END else 2, lambda: hurry(driver, rng)),
        (40 * (driver.screen == Editor), lambda: use_the_toolbar(driver, rng)),
    ]
    rng.choices([do for _, do in acts], [weight for weight, _ in acts])[0]()


def use_the_toolbar(driver, rng):
    """Its buttons are too small for chance."""
    if buttons := driver.scene.toolbar.buttons:
        box, _ = rng.choice(rng.choice([buttons, buttons[-9:]]))
        driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.pixel(box.center), button=1)


def jump(driver, rng):
    """Chance alone would spend its time a few keys from the main menu."""
    places = [*(screen for screen in to.Screen if screen not in NEED_A_CAUSE), to.Draw(6, 4), to.Race()]
    places += map(to.Arcade, ARCADE_MODES)
    places += [to.Race(Level("Short", drawn("S.*\nH#E", dashes=1)), at_once=True)]
    driver.app.stack.go_from_home(rng.choice(places))


def hurry(driver, rng):
    """Chance alone would never reach the end of a game, a race or the campaign, nor find its keys once rebound."""
    driver.app.controls.bindings.reset()
    mode = driver.scene.mode if driver.screen == Arcade else None
    if isinstance(mode, RushMode):
        mode.rush.ticks_left //= 20
    elif mode:
        mode.lives = min(mode.lives, 1)
    elif driver.screen == Racing:
        racing, player = driver.scene, rng.randrange(2)
        racing.match.wins[player] = rng.randrange(WINS)
        racing.race.clock += run_to_the_exit(racing.race.lanes[player].run, racing.prepared.solved) + LAST_CALL_TICKS
        racing.update(1)
    elif driver.screen == Play and (best := driver.scene.solved.best):
        driver.scene.begin(0)
        driver.scene.live.plan.extend(best.moves)
        driver.scene.live.advance(best.ticks)
        driver.scene.update(1)
    elif driver.screen == Records:
        driver.down("tab")
    elif driver.screen == AutoSolve:
        driver.down("s", pygame.KMOD_LCTRL)
        driver.down("down")
        driver.down("return")
    elif driver.screen == WorldMap:
        level_id = rng.choice([driver.scene.progress.road[-1].level_id, rng.choice(list(campaign()))])
        driver.app.stack.go(to.Play(Level("Short", drawn("SE")), LevelMode(rng.random() < 0.5, level_id)))


def run_to_the_exit(run, solved):
    """If it can be done from there. Gives the ticks so far."""
    route = None if run.state.ending else solved.solver.solve(run.state).route
    for command in route.moves if route else "":
        run.apply(command)
    return run.ticks


@patch("game.ui.scenes.library.book.show_folder", str)
@patch("game.ui.scenes.editor.panels.show_folder", str)  # or it would open file managers
def monkey(events, seed, folder, report=lambda count: None):
    """Gives how many frames each screen had. When the monkey quits the game, it is started again."""
    rng, files, driver, screens = random.Random(seed), droppable_files(folder), Driver((800, 600)), Counter()
    for count in range(1, events + 1):
        act(driver, rng, files)
        if rng.random() < 0.4:
            driver.app.frame(rng.choice([0, 1 / 60, 1 / 60, 0.06, 5]))
            if not driver.app.scenes:
                driver.close()
                driver = Driver((800, 600))
            screens[driver.screen.__name__] += 1
        report(count)
    driver.close()
    return screens


def last_kinds(kind):
    """The names of the classes under this one that have no subclass."""
    return {name for child in kind.__subclasses__() for name in last_kinds(child)} or {kind.__name__}


def print_memory(count):
    if count % 20_000 == 0:
        gc.collect()
        ctypes.CDLL("libc.so.6").malloc_trim(0)  # or freed memory that glibc keeps for later would count
        resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        print(f"{count:,} events: {resident >> 20} MiB resident, {len(gc.get_objects()):,} objects", flush=True)


if __name__ == "__main__":
    given = [int(word) for word in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as os.environ["MAZEDASH_HOME"], tempfile.TemporaryDirectory() as files:
        seen = monkey(*given, *(200_000, 0)[len(given) :], Path(files), print_memory)
    print(dict(seen), f"never reached: {sorted(last_kinds(Scene) - seen.keys())}", sep="\n")
