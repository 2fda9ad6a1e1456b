"""The LINQ table."""

from .screen import LinqScreen

__all__ = ["LinqScreen"]
