"""Which words WordNet ties together. Vectors miss many of these, such as "ice" and "cream"."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from .vocabulary import inflected_from
from .wordnet import WordNet

Links = dict[int, dict[int, float]]

# Opposites, parents, likenesses and parts. Other pointers count for less.
_POINTER_WEIGHTS = {"!": 1.0, "@": 0.7, "&": 0.6, "=": 0.7, "%p": 0.6, "#p": 0.6}
_OTHER_POINTER = 0.3
_SYNONYM, _DEFINITION, _EXAMPLE, _COMPOUND = 0.8, 0.8, 0.25, 0.6


def link_strengths(words: Sequence[str], wordnet: WordNet) -> Links:
    """Each word's neighbours, by their places in `words`. Every link runs both ways."""
    places = {word: place for place, word in enumerate(words)}
    strongest: dict[tuple[int, int, str], float] = defaultdict(float)
    for word, other, kind, weight in _ties(places, wordnet):
        if word != other and word in places and other in places:
            first, second = sorted((places[word], places[other]))
            strongest[first, second, kind] = max(weight, strongest[first, second, kind])
    links: Links = {place: defaultdict(float) for place in places.values()}
    for (first, second, _), weight in strongest.items():
        links[first][second] += weight
        links[second][first] += weight
    return links


def _ties(places: dict[str, int], wordnet: WordNet) -> Iterator[tuple[str, str, str, float]]:
    def bases(text: str) -> set[str]:
        found = set()
        for token in re.findall("[a-z]{3,}", text):
            found.add(token if token in places else [*inflected_from(token, wordnet), [""]][0][0])
        return found

    glosses = Counter(
        word for synset in wordnet.synsets.values() for word in bases(synset.definition)
    )

    def telling(word: str) -> float:
        """Near 0 for a word like "the", which is in every definition."""
        return min(1.0, max(0.0, math.log(4000 / (glosses[word] + 1)) / 2))

    for word in places:
        for synset, weight in wordnet.weighted_senses(word):
            for other in synset.words:
                yield word, other, f"synonym of {word}", weight * _SYNONYM / 2
            for symbol, other in wordnet.related(word, synset):
                yield word, other, "pointer", weight * _POINTER_WEIGHTS.get(symbol, _OTHER_POINTER)
            for other in bases(synset.definition):
                yield word, other, f"defines {word}", weight * _DEFINITION * telling(other)
            if word in synset.examples:
                for other in bases(synset.examples):
                    yield word, other, "example", weight * _EXAMPLE * telling(other)
    for word in wordnet.senses:
        if "n" in wordnet.parts_of_speech(word):
            for first, second in _halves(word, places):
                yield first, second, "compound", _COMPOUND * (1 if wordnet.uses(word) else 0.6)


def _halves(word: str, places: dict[str, int]) -> list[tuple[str, str]]:
    if len(parts := re.split("[_-]", word)) == 2:
        return [(parts[0], parts[1])]
    cuts = range(4, len(word) - 3) if word in places else ()
    return [(word[:cut], word[cut:]) for cut in cuts]
