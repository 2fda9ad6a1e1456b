"""A progress bar that works in a terminal, in Jupyter and in JupyterLite."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

_QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.2
_WIDTH = 24


def progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Yield the items, and show how far they have got once that has taken half a second."""
    due, shown, done = monotonic() + _QUIET_SECONDS, False, 0
    try:
        for item in items:
            yield item
            done += 1
            if monotonic() >= due:
                due, shown = monotonic() + _REDRAW_SECONDS, True
                _draw(done, total, label, end="")
    finally:
        if shown:
            _draw(done, total, label, end="\n")


def _draw(done: int, total: int, label: str, end: str) -> None:
    filled = min(_WIDTH, _WIDTH * done // max(total, 1))
    bar = "#" * filled + "." * (_WIDTH - filled)
    print(f"\r{label} [{bar}] {done:,}/{total:,}", end=end, flush=True)
