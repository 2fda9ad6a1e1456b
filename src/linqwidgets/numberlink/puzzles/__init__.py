"""Puzzles, each generated from a seed and proved by the solver."""

from .puzzle import Puzzle

__all__ = ["Puzzle"]
