"""Whether the word pack is of any use with a deck."""

from functools import lru_cache

from ..words.lexicon import mostly_english
from .deck import Deck


@lru_cache(maxsize=8)
def is_english(deck: Deck) -> bool:
    """For any deck but the project's own this reads the pack, and may raise Unavailable."""
    return deck == Deck() or mostly_english(deck.words)
