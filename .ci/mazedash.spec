"""What PyInstaller puts in the built folder. Run by .ci/build."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

import pygame
from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from game.ui.look.logo import icon

WORK, FOLDER = Path(CONF["workpath"]), Path(CONF["distpath"]) / "mazedash"
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "readline", "tkinter", "setuptools", "pkg_resources", "pydoc", "doctest", "unittest"),
    *("numpy.f2py", "numpy.testing", "charset_normalizer"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageTk"),
]
# What people's own searches are likely to import. The build has no other Python to find them in.
FOR_SEARCH_FILES = [
    *("bisect", "collections", "copy", "dataclasses", "enum", "functools"),
    *("heapq", "itertools", "math", "queue", "random", "typing"),
]
# The book is set in the game's own font, and the second names the builder's folder.
UNUSED_FILES = ("reportlab/fonts/*", "*.dist-info/direct_url.json")
# Every Linux desktop or Windows 10 has these, and its drivers may need newer ones than the builder's.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "ucrtbase.dll", "api-ms-win-")


def analyse():
    found = Analysis(
        [str(Path(CONF["specpath"]) / "built_main.py")],
        hiddenimports=collect_submodules("game", lambda name: name != "game.gym", on_error="raise") + FOR_SEARCH_FILES,
        datas=collect_data_files("game") + copy_metadata("mazedash"),
        excludes=UNUSED_MODULES,
    )
    for name in UNUSED_MODULES:
        if users := [user for user, _ in found.graph.get_importers(name) if user.startswith("game.")]:
            sys.exit(f"{name} is listed as unused, but {users[0]} imports it")
    found.binaries = sorted({in_place(*entry) for entry in found.binaries if not entry[0].startswith(SYSTEM_LIBRARIES)})
    found.datas = [entry for entry in found.datas if not any(map(Path(entry[0]).match, UNUSED_FILES))]
    return found


def in_place(name, source, kind):
    """pygame's DLLs would be packed twice, and the game would then load two SDLs."""
    if name.endswith(".dll") and Path(source).parent.name == "pygame":
        name = str(Path("pygame", Path(name).name))
    return name, source, kind


def draw_icon():
    path, size = WORK / "mazedash.ico", (256, 256)
    Image.frombytes("RGBA", size, pygame.image.tobytes(icon(size[0]), "RGBA")).save(path)
    return str(path)


def pack(found):
    modules = PYZ(found.pure)

    def program(name, **settings):
        return EXE(modules, found.scripts, exclude_binaries=True, name=name, **settings)

    if sys.platform == "win32":
        # A double click runs the .exe, which opens no console. A terminal prefers the .com, and waits for it.
        picture = draw_icon()
        programs = program("mazedash", console=False, icon=picture), program("terminal", icon=picture)
        COLLECT(*programs, found.binaries, found.datas, name=FOLDER.name)
        (FOLDER / "terminal.exe").rename(FOLDER / "mazedash.com")
    else:
        COLLECT(program("mazedash"), found.binaries, found.datas, name=FOLDER.name)
    if sys.platform == "linux":
        # Only Python's own files: strip corrupts the libraries that wheels bring.
        for path in (*FOLDER.glob("_internal/libpython*"), *FOLDER.glob("_internal/**/lib-dynload/*.so")):
            subprocess.run(["strip", "--strip-debug", path], check=True)


def add_licences(found):
    """Those of every package that has a module in the build."""
    owners = packages_distributions()
    names = {owner for module, *_ in found.pure for owner in owners.get(module.partition(".")[0], [])}
    for name in (names | {"pyinstaller"}) - {"mazedash"}:
        package = distribution(name)
        texts = [path for path in package.files if "licenses" in path.parts or path.name == "LGPL.txt"]
        if not texts:
            sys.exit(f"found no licence for {name}")
        write_licence(f"{name}-{package.version}", {path: path.locate() for path in texts})
    places = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    own = next(path for place in places for path in place.glob("LICENSE*.txt"))
    write_licence(f"python-{sysconfig.get_python_version()}", {own.name: own})
    shutil.copy(Path(CONF["specpath"]) / "licences.txt", FOLDER / "licences" / "README.txt")


def write_licence(title, files):
    (FOLDER / "licences").mkdir(exist_ok=True)
    parts = (f"==== {name} ====\n\n".encode() + path.read_bytes() for name, path in files.items())
    (FOLDER / "licences" / f"{title}.txt").write_bytes(b"\n\n".join(parts))


analysis = analyse()
pack(analysis)
add_licences(analysis)
