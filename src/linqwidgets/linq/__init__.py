"""LINQ: a word game of bluffing and inference."""

from .._files import UnreadableFile
from .deck import Deck
from .game import Game

__all__ = ["Deck", "Game", "UnreadableFile"]
