"""The words that a game deals from."""

import pkgutil
from collections.abc import Iterable
from typing import Self

from .._files import FilePath, read_text
from .._prose import counted
from ..words.lists import read_words
from ..words.spelling import MAX_LETTERS, fold, tidy

MAX_WORDS = 10_000


class Deck:
    """A list of secret words. With none given, the project's own 120."""

    def __init__(self, words: Iterable[str] | None = None) -> None:
        if isinstance(words, str):
            raise TypeError("Give a list of words. To read a file, use Deck.load(path).")
        if words is None:
            words = (pkgutil.get_data(__package__, "decks/everyday.txt") or b"").decode().split()
        unique: dict[str, str] = {}
        for number, word in enumerate(words, 1):
            if number > MAX_WORDS:
                raise ValueError(f"A deck holds at most {MAX_WORDS:,} words.")
            word = card_word(word, f"Word {number} of the deck")
            unique.setdefault(fold(word), word)
        if not unique:
            raise ValueError("A deck needs at least one word.")
        self._words = tuple(unique.values())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Read a text file of words: one a line, or separated by commas."""
        return cls(read_words(read_text(path)))

    @property
    def words(self) -> list[str]:
        """The words as they were listed, which is not the order of the deal."""
        return list(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def __eq__(self, other: object) -> bool:
        return self._words == other._words if isinstance(other, Deck) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._words)

    def __repr__(self) -> str:
        return f"<Deck of {counted(len(self), 'word')}>"


def card_word(word: object, subject: str) -> str:
    """A word fit for a card. The error doesn't quote it, since it may be a secret."""
    if not isinstance(word, str) or not any(character.isalpha() for character in word):
        raise ValueError(f"{subject} must be text with letters in it.")
    word = tidy(word)
    if len(word) > MAX_LETTERS:
        raise ValueError(f"{subject} is longer than {MAX_LETTERS} letters.")
    if not word.replace("\u200c", "").replace("\u200d", "").isprintable():
        raise ValueError(f"{subject} has a character in it that can't be printed.")
    return word
