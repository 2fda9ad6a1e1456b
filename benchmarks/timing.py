"""Reporting shared by the benchmarks."""

import statistics
from collections.abc import Sequence


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def report(name: str, seconds: Sequence[float]) -> None:
    median, slow = statistics.median(seconds) * 1000, percentile(seconds, 0.95) * 1000
    print(f"{name:<44} n={len(seconds):<6} median {median:7.2f} ms   95th {slow:7.2f} ms")
