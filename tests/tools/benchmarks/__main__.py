"""Print the table of docs/performance.md. The peers come from the extra `bench`."""

import argparse
import platform
from importlib import import_module
from importlib.metadata import version

# Each is a module here whose `rows()` yields `measure.Row`s.
SUITES = ["generation", "search", "opening", "scaling", "files", "sound", "frames", "launch", "environment"]
PACKAGES = ["numpy", "pygame-ce", "scipy", "mazelib", "pyastar2d", "pathfinding", "gymnasium", "minigrid"]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.tools.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SUITES, default=SUITES)
    suites = parser.parse_args().only
    versions = ", ".join(f"{package} {version(package)}" for package in PACKAGES)
    print(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}, {versions}\n")
    print("| Work | Ours | Beside | Result | Goal |\n| --- | --- | --- | --- | --- |")
    for suite in suites:
        for row in import_module(f"tests.tools.benchmarks.{suite}").rows():
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
