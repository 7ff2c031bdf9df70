"""Runs people's own search files, each in a process of its own. This contains accidents; it is not a sandbox."""

from typing import NamedTuple

WORKER_FLAG = "--search-worker"  # makes `mazedash` that process, so that a build with no Python can start one
# The files in the folder that the two processes share.
JOB, STARTED, REPORT = "job.pickle", "started", "report.json"


class Limits(NamedTuple):
    """What one file may use on one maze."""

    seconds: float = 10
    megabytes: int = 1024


DEFAULT_LIMITS = Limits()
