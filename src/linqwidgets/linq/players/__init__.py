"""Computer players, and matches between them."""

from .computer import Computer, Player
from .simulation import simulate

__all__ = ["Computer", "Player", "simulate"]
