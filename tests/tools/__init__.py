"""Programs for developers: the tour, the monkey, the kill test and the benchmarks."""
