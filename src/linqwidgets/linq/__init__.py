"""LINQ: a word game of bluffing and inference."""

from .._data import Unavailable
from .._files import UnreadableFile
from .deck import Deck
from .game import Game
from .players import Computer, Player, simulate
from .reasoning import suspicion

__all__ = [
    "Computer",
    "Deck",
    "Game",
    "Player",
    "Unavailable",
    "UnreadableFile",
    "simulate",
    "suspicion",
]
