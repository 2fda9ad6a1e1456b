"""The plain words that a word calls to mind, for a computer to choose its clues from."""

from functools import cache, lru_cache
from heapq import nlargest

from .association import associations
from .meanings import BITS, meanings
from .referee import judge

_HINTS = 20
# In agreeing bits, by grade. Where WordNet and the bits both see a tie, a person usually does.
_LINK_BONUSES = (0, 30, 52, 66)
_CROWDING_PENALTY = 0.5
_SHARED_START = 4


@cache
def _speakable() -> list[tuple[int, int, float]]:
    pack = meanings()
    return [
        (place, pack.bits(place), _CROWDING_PENALTY * pack.crowding[place])
        for place in sorted(associations().plain)
    ]


@lru_cache(maxsize=1024)
def hints(word: int) -> tuple[int, ...]:
    """The best hints first. None is a form or a rhyme of the word, or even looks like one."""
    pack = meanings()
    bits, links = pack.bits(word), pack.links(word)
    ranked = nlargest(
        2 * _HINTS,
        (
            (_LINK_BONUSES[links.get(place, 0)] - (bits ^ other).bit_count() - handicap, place)
            for place, other, handicap in _speakable()
        ),
    )
    fair = [place for _, place in ranked if not too_alike(pack.words[word], pack.words[place])]
    return tuple(fair[:_HINTS])


def too_alike(word: str, other: str) -> bool:
    """Whether anyone might object to one as a clue to the other."""
    if word[:_SHARED_START] == other[:_SHARED_START] or word in other or other in word:
        return True
    return judge(word, other) is not None


def likeness(word: int, other: int) -> int:
    """In agreeing bits beyond the half that any two words share."""
    pack = meanings()
    return BITS // 2 - (pack.bits(word) ^ pack.bits(other)).bit_count()
