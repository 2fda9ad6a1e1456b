"""Numberlink: a duel of letters on number pairs."""

from importlib import import_module
from typing import TYPE_CHECKING

from .._data import Unavailable
from .._files import UnreadableFile
from .game import Game
from .position import Position
from .rules import Rules
from .turns import IllegalTurn, UnreadableTurn

if TYPE_CHECKING:
    from .conjectures import check_conjecture
    from .players import Computer
    from .puzzles import Puzzle
    from .solver.results import solved_readings
    from .solver.solution import Solution
    from .solver.sources import solve
    from .starts import siege_start

__all__ = [
    "Computer",
    "Game",
    "IllegalTurn",
    "Position",
    "Puzzle",
    "Rules",
    "Solution",
    "Unavailable",
    "UnreadableFile",
    "UnreadableTurn",
    "check_conjecture",
    "siege_start",
    "solve",
    "solved_readings",
]

# These load on first use, so that a plain game starts quickly.
_LATE_MODULES = {
    "Computer": ".players",
    "Puzzle": ".puzzles",
    "Solution": ".solver.solution",
    "check_conjecture": ".conjectures",
    "siege_start": ".starts",
    "solve": ".solver.sources",
    "solved_readings": ".solver.results",
}


def __getattr__(name: str) -> object:
    if name not in _LATE_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LATE_MODULES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
