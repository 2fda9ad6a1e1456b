"""The suspicion graph."""

from .screen import SuspicionScreen

__all__ = ["SuspicionScreen"]
