"""Numberlink: a duel of letters on number pairs."""

from .._files import UnreadableFile
from .game import Game
from .position import Position
from .rules import Rules
from .turns import IllegalTurn, UnreadableTurn

__all__ = ["Game", "IllegalTurn", "Position", "Rules", "UnreadableFile", "UnreadableTurn"]
