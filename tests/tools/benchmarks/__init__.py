"""Measurements of speed and memory. Run `python -m tests.tools.benchmarks`."""
