"""LINQ and Numberlink: two table games for a class to play with and take apart."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .widgets.linq import LinqTable
    from .widgets.numberlink import NumberlinkBoard
    from .widgets.rulelab import RuleLab
    from .widgets.suspicion import SuspicionGraph

__all__ = ["LinqTable", "NumberlinkBoard", "RuleLab", "SuspicionGraph"]

# Widgets load on first use, so that the games can be imported without Jupyter.
_WIDGET_MODULES = {
    "LinqTable": ".widgets.linq",
    "NumberlinkBoard": ".widgets.numberlink",
    "RuleLab": ".widgets.rulelab",
    "SuspicionGraph": ".widgets.suspicion",
}


def __getattr__(name: str) -> object:
    if name not in _WIDGET_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_WIDGET_MODULES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
